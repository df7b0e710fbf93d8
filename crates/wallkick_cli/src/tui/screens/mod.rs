//! The screens. None imports another: each names a [`Place`], and [`open`] makes its screen.

mod insights;
mod ladder;
mod lessons;
mod loading;
mod menu;
mod name;
mod online;
mod openers;
mod playing;
mod profile;
mod puzzles;
mod records;
mod replays;
mod result;
mod review;
mod room;
mod settings;
mod viewer;
mod welcome;

use tetris_session::Phrase;

pub use loading::load_now;
pub use playing::play_timed;

use super::context::Context;
use super::screen::{Place, Screen};

/// The screen for a place, or why there is none.
pub fn open(context: &mut Context, place: Place) -> Result<Box<dyn Screen>, Phrase> {
    let mut screen: Box<dyn Screen> = match place {
        Place::Menu => Box::new(menu::Menu::new(context, None)),
        Place::Hub(hub) => Box::new(menu::Menu::new(context, Some(hub))),
        Place::Game(request) => Box::new(playing::Playing::start(context, request)?),
        Place::Result(outcome) => Box::new(result::ResultScreen::new(*outcome)),
        Place::Online => Box::new(online::Online::new(context)),
        Place::Room(request) => Box::new(room::RoomScreen::enter(context, *request)?),
        Place::Lessons(course) => Box::new(lessons::Lessons::new(context, *course)),
        Place::Welcome => Box::new(welcome::Welcome::default()),
        Place::Profile => Box::new(profile::Overview::default()),
        Place::Medals => Box::new(profile::Medals::default()),
        Place::Achievements => Box::new(profile::Achievements::default()),
        Place::Ladder => Box::new(ladder::Ladder::default()),
        Place::Records => Box::new(records::Records::default()),
        Place::Replays { imported } => Box::new(replays::Replays::new(imported)),
        Place::Settings => Box::new(settings::SettingsScreen::new(context, 0)),
        Place::Puzzles => Box::new(puzzles::Puzzles::default()),
        Place::Viewer(viewer) => Box::new(viewer::Watching::new(context, *viewer)),
        Place::Review(review) => Box::new(review::Review::new(*review)),
        Place::Insights(insights) => Box::new(insights::Insights::new(*insights)),
        Place::Openers(menu) => Box::new(openers::Openers::new(*menu)),
        Place::Name(names, then) => Box::new(name::Name::new(names, then)),
        Place::Loading(source) => {
            let loading = loading::Loading::start(context, source);
            match loading.wait_briefly(context) {
                Some(place) => return place.and_then(|place| open(context, place)),
                None => Box::new(loading),
            }
        }
    };
    screen.refresh(context);
    Ok(screen)
}
