//! The question of which name in an imported match is the player's.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_play::PlayerSettings;
use tetris_session::text;

use crate::widgets::note;

/// The most frequent names are first, and the player's is in every one of their matches.
const MOST_NAMES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
}

/// Spawn it to ask. It is a dialog over whatever is on screen, and not a page of its own.
#[derive(Component)]
pub(super) struct AskName {
    names: Vec<String>,
    then: Box<dyn FnOnce(&mut World) + Send + Sync>,
}

impl AskName {
    /// `then` runs once the player has answered.
    pub fn new(names: Vec<String>, then: impl FnOnce(&mut World) + Send + Sync + 'static) -> Self {
        let then = Box::new(then);
        Self { names, then }
    }
}

fn open(added: On<Add, AskName>, questions: Query<&AskName>, mut commands: Commands) -> Result {
    let dialog = added.entity;
    let names = &questions.get(dialog)?.names;
    let column = Node {
        width: px(460),
        padding: UiRect::all(px(28)),
        ..widgets::column(10.0)
    };
    commands
        .entity(dialog)
        .insert((
            Name::new("Name question"),
            widgets::overlay(),
            Menu::default(),
        ))
        .insert((
            GlobalZIndex(20),
            on_cancel(answering::<Cancelled>(dialog, None)),
        ));
    commands
        .spawn((widgets::panel_with(column), ChildOf(dialog)))
        .with_children(|panel| {
            panel.spawn(widgets::heading(text!("name-question")));
            panel.spawn(note(text!("name-about")));
            for name in names.iter().take(MOST_NAMES) {
                let answer = on_activate(answering::<Activated>(dialog, Some(name.clone())));
                panel.spawn((widgets::button(savefile::printable(name)), answer));
            }
            panel.spawn((
                widgets::button(text!("name-none")),
                on_activate(answering::<Activated>(dialog, None)),
            ));
        });
    Ok(())
}

fn answering<E: EntityEvent>(
    dialog: Entity,
    name: Option<String>,
) -> impl FnMut(On<E>, ResMut<PlayerSettings>, Commands) {
    move |_, mut settings, mut commands| {
        if let Some(name) = &name {
            settings.name.clone_from(name);
        }
        commands.queue(move |world: &mut World| {
            let question = world
                .get_entity_mut(dialog)
                .ok()
                .and_then(|mut dialog| dialog.take::<AskName>());
            if let Some(question) = question {
                world.despawn(dialog);
                (question.then)(world);
            }
        });
    }
}
