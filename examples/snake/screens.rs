//! What Snake puts on the title screen, in the HUD and in the result.

use arcade::cabinet::*;
use arcade::cycle;
use bevy::prelude::*;

use crate::Choices;
use crate::play::{self, Round};
use crate::rules::{Layout, Status};

pub fn plugin(app: &mut App) {
    let finish = finish.run_if(in_state(Phase::Playing));
    app.add_systems(OnEnter(Screen::Title), spawn_title)
        .add_systems(OnEnter(Screen::Game), spawn_hud)
        .add_systems(Update, finish.in_set(CabinetSystems::Show));
}

fn best() -> Live {
    Live::new(|world| {
        let name = world.resource::<Choices>().best_name();
        world.resource::<Bests>().score(&name).to_string()
    })
}

fn spawn_title(art: Art, mut commands: Commands) {
    let layout = choice(
        "Layout",
        |choices: &Choices| choices.layout.name(),
        |choices, by| {
            choices.layout = cycle(&Layout::ALL, &choices.layout, by);
            Ok(())
        },
    );
    commands.spawn(title(&art, children![layout], best()));
}

fn spawn_hud(mut commands: Commands) {
    commands.spawn(hud(
        children![
            readout("Score", Live::of(|round: &Round| round.game.score())),
            readout(
                "Length",
                Live::of(|round: &Round| round.game.snake().length())
            ),
            readout("Best", best()),
        ],
        Live::of(|round: &Round| {
            if round.waiting {
                "Press a direction to set off"
            } else {
                " "
            }
        }),
        children![legend(&play::keymap(), &play::TURNS, "Steer")],
    ));
}

fn finish(
    round: Res<Round>,
    choices: Res<Choices>,
    mut bests: ResMut<Bests>,
    mut commands: Commands,
) {
    let (game, name) = (&round.game, choices.best_name());
    let (headline, won) = match game.status() {
        Status::Playing => return,
        Status::Dead => ("Game over", false),
        Status::Won => ("Field filled!", true),
    };
    commands.trigger(RoundOver {
        headline,
        won,
        best: bests.offer_score(&name, game.score()),
        figures: vec![
            ("Score", game.score().to_string()),
            ("Length", game.snake().length().to_string()),
            ("Best", bests.score(&name).to_string()),
        ],
        note: format!("{} · seed {}", choices.layout.name(), round.seed),
    });
}
