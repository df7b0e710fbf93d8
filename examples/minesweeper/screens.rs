//! What Minesweeper puts on the title screen, in the HUD and in the result.

use std::time::Duration;

use arcade::cabinet::*;
use bevy::prelude::*;
use wording::Phrase;

use crate::choices::{self, Choices};
use crate::input::{self, Key};
use crate::play::Round;
use crate::rules::{Status, Tally};
use crate::{hints, zoom};

pub fn plugin(app: &mut App) {
    let finish = finish.run_if(in_state(Phase::Playing));
    app.add_systems(OnEnter(Screen::Title), spawn_title)
        .add_systems(OnEnter(Screen::Game), spawn_hud)
        .add_systems(Update, finish.in_set(CabinetSystems::Show));
}

fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

fn exact(time: Duration) -> String {
    format!("{}.{:02}", clock(time), time.subsec_millis() / 10)
}

fn best() -> Live {
    Live::new(|world| {
        let name = world.resource::<Choices>().best_name();
        world
            .resource::<Bests>()
            .time(&name)
            .map_or("–".into(), exact)
    })
}

fn spawn_title(art: Art, mut commands: Commands) {
    commands.spawn(title(&art, choices::rows(), best()));
}

fn spawn_hud(choices: Res<Choices>, mut commands: Commands) {
    let keymap = input::keymap();
    let zoom: &[_] = if zoom::is_needed(choices.size) {
        &[Key::Zoom]
    } else {
        &[]
    };
    commands.spawn(hud(
        children![
            readout(
                text!("mines"),
                Live::of(|round: &Round| round.game.mines_left())
            ),
            readout(text!("time"), Live::of(|round: &Round| clock(round.time))),
            readout(text!("best"), best()),
        ],
        Live::of(advice),
        children![
            legend(&keymap, &input::MOVES, text!("move")),
            legend(&keymap, &[Key::Reveal], text!("open")),
            legend(&keymap, &[Key::Flag], text!("flag")),
            legend(&keymap, &[Key::Hint], text!("hint")),
            legend(&keymap, zoom, text!("zoom")),
        ],
    ));
}

fn advice(round: &Round) -> Phrase {
    match (&round.hint, round.game.status()) {
        (Some(hint), _) => hints::explain(hint),
        (None, Status::Ready) => text!("first-click"),
        (None, _) => " ".into(),
    }
}

fn finish(
    round: Res<Round>,
    choices: Res<Choices>,
    mut bests: ResMut<Bests>,
    mut commands: Commands,
) {
    let (headline, won) = match round.game.status() {
        Status::Ready | Status::Playing => return,
        Status::Won => (text!("cleared"), true),
        Status::Lost => (text!("boom"), false),
    };
    let tally: Tally = round.game.tally();
    let done = if won {
        String::new()
    } else {
        format!("{}/", tally.solved)
    };
    let speed = tally.per_second(round.time);
    let hinted = round.hints_taken > 0;
    let (level, seed) = (choices.level_name(), round.seed);
    let note = if won && hinted {
        text!("result-note-hinted", level = level, seed = seed)
    } else {
        text!("result-note", level = level, seed = seed)
    };
    commands.trigger(RoundOver {
        headline,
        won,
        best: won && !hinted && bests.offer_time(&choices.best_name(), round.time),
        figures: vec![
            (text!("time"), exact(round.time)),
            (text!("three-bv"), format!("{done}{}", tally.three_bv)),
            (
                text!("three-bv-rate"),
                speed.map_or("–".into(), |speed| format!("{speed:.2}")),
            ),
            (
                text!("efficiency"),
                format!("{:.0}%", 100.0 * tally.efficiency()),
            ),
        ],
        note,
    });
}
