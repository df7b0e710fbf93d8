//! The language: the one to start in, and the row that changes it.

use std::path::Path;

use bevy::prelude::*;
use wording::{Language, LanguageFlag, UnknownLanguage};

use super::save::Preferences;
use super::{CommonFlags, Save, Screen, choice};
use crate::prelude::*;

impl CommonFlags {
    /// Reads the player's own languages from their data folder, and sets the one to start in.
    /// Call it before anything is worded. Returns a warning of each file that is at fault.
    ///
    /// # Errors
    ///
    /// If the flag names no language.
    pub fn start_language<S: Default>(
        &self,
        data_folder: &Path,
        saved: Option<&Save<S>>,
    ) -> Result<Vec<Notice>, UnknownLanguage> {
        let faults = wording::add_languages(data_folder);
        let setting = saved.map_or("", |saved| &saved.preferences.language);
        self.language.apply(setting)?;
        Ok(Vec::from_iter(
            faults
                .iter()
                .map(|fault| Notice::warning(fault.to_string())),
        ))
    }
}

#[derive(Resource)]
pub struct Flag(pub LanguageFlag);

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow.after(super::flow::follow_shortcuts));
}

pub fn row() -> impl Bundle {
    let show = |chosen: &Preferences| {
        let named = Language::named(&chosen.language);
        named.map_or_else(|| text!("language-of-the-system").into(), Language::name)
    };
    choice(text!("language"), show, |chosen, by| {
        chosen.language = wording::step_setting(&chosen.language, by);
        Ok(())
    })
}

/// Opens the title screen again in the new language, on the same row.
fn follow(
    (flag, chosen): (Res<Flag>, Res<Preferences>),
    mut last: Local<Option<String>>,
    mut focus: ResMut<Focus>,
    mut screen: ResMut<NextState<Screen>>,
) {
    if last
        .replace(chosen.language.clone())
        .is_some_and(|last| last != chosen.language)
    {
        flag.0.follow(&chosen.language);
        if let Some(index) = focus.index() {
            focus.open_next_at(index);
        }
        screen.set(Screen::Title);
    }
}
