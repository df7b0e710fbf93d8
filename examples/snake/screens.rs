//! What Snake puts on the title screen, in the HUD and in the result.

use arcade::cabinet::*;
use arcade::{cycle, stage_root, theme, widgets};
use bevy::prelude::*;
use wording::Phrase;

use crate::Choices;
use crate::play::{self, Round};
use crate::rules::{Layout, Status};

pub fn plugin(app: &mut App) {
    let finish = finish.run_if(in_state(Phase::Playing));
    app.add_systems(OnEnter(Screen::Title), spawn_title)
        .add_systems(OnEnter(Screen::Game), spawn_hud)
        .add_systems(OnEnter(Phase::Playing), spawn_countdown)
        .add_systems(Update, finish.in_set(CabinetSystems::Show));
}

fn layout_name(choices: &Choices) -> Phrase {
    match choices.layout {
        Layout::Walls => text!("layout-walls"),
        Layout::Wrap => text!("layout-wrap"),
        Layout::Pillars => text!("layout-pillars"),
        Layout::Tunnels => text!("layout-tunnels"),
        Layout::Rooms => text!("layout-rooms"),
    }
}

fn best() -> Live {
    Live::new(|world| {
        let name = world.resource::<Choices>().best_name();
        world.resource::<Bests>().score(name).to_string()
    })
}

fn spawn_title(art: Art, mut commands: Commands) {
    let layout = choice(text!("layout"), layout_name, |choices, by| {
        choices.layout = cycle(&Layout::ALL, &choices.layout, by);
        Ok(())
    });
    commands.spawn(title(&art, children![layout], best()));
}

fn spawn_hud(mut commands: Commands) {
    commands.spawn(hud(
        children![
            readout(text!("score"), Live::of(|round: &Round| round.game.score())),
            readout(
                text!("length"),
                Live::of(|round: &Round| round.game.snake().length())
            ),
            readout(text!("best"), best()),
        ],
        Live::of(|round: &Round| {
            if round.waiting {
                text!("set-off")
            } else {
                " ".into()
            }
        }),
        children![legend(&play::keymap(), &play::TURNS, text!("steer"))],
    ));
}

/// It is faint, so that the snake can be seen through it.
fn spawn_countdown(mut commands: Commands) {
    let font = theme::font(160.0, FontWeight::BOLD);
    let count = Live::of(|round: &Round| round.count().map_or(String::new(), |n| n.to_string()));
    commands.spawn((
        Name::new("Countdown"),
        DespawnOnExit(Phase::Playing),
        stage_root(),
        children![(widgets::text("", font, theme::TEXT.with_alpha(0.12)), count)],
    ));
}

fn finish(round: Res<Round>, choices: Res<Choices>, bests: Res<Bests>, mut commands: Commands) {
    let (game, name) = (&round.game, choices.best_name());
    let (headline, won) = match game.status() {
        Status::Playing => return,
        Status::Dead => (text!("game-over"), false),
        Status::Won => (text!("field-filled"), true),
    };
    commands.trigger(RoundOver {
        headline,
        won,
        best: round.new_best,
        figures: vec![
            (text!("score"), game.score().to_string()),
            (text!("length"), game.snake().length().to_string()),
            (text!("best"), bests.score(name).to_string()),
        ],
        note: text!(
            "layout-and-seed",
            layout = layout_name(&choices),
            seed = round.seed
        ),
    });
}
