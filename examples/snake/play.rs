//! Gives the rules their keys and their time.

use std::time::Duration;

use arcade::cabinet::*;
use arcade::prelude::*;
use bevy::prelude::*;

use crate::Choices;
use crate::rules::{Direction, Event, Game, Status};

/// After a pause the snake counts down from three, with this long for each number.
const COUNT: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.add_plugins(ActionsPlugin(keymap()))
        .add_message::<Happened>()
        .add_systems(OnEnter(Phase::Playing), |mut pace: ResMut<Pace>| {
            *pace = Pace::Busy
        })
        .add_systems(OnExit(Phase::Playing), prepare_to_resume)
        .add_systems(Update, new_round.in_set(CabinetSystems::NewRound))
        .add_systems(
            Update,
            (steer, advance, keep_best)
                .chain()
                .in_set(CabinetSystems::Play),
        );
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Turn(Direction),
    /// Sets off without turning.
    Go,
}

pub const TURNS: [Action; 4] = [
    Action::Turn(Direction::Left),
    Action::Turn(Direction::Up),
    Action::Turn(Direction::Down),
    Action::Turn(Direction::Right),
];

pub fn keymap() -> Keymap<Action> {
    directions(TURNS)
        .with(Action::Go, [KeyCode::Enter, KeyCode::Space])
        .with(Action::Go, [GamepadButton::South])
}

/// An event of the rules, for the effects to answer.
#[derive(Message)]
pub struct Happened(pub Event);

#[derive(Resource)]
pub struct Round {
    pub game: Game,
    pub seed: u64,
    /// At the start, the snake waits for the player.
    pub waiting: bool,
    /// Whether the score has passed the best of earlier rounds.
    pub new_best: bool,
    countdown: Duration,
    since_step: Duration,
}

impl Round {
    pub fn step_time(&self) -> Duration {
        Duration::from_millis(self.game.step_ms().into())
    }

    /// The number on show while the snake is about to move again.
    pub fn count(&self) -> Option<u128> {
        Some(self.countdown.as_nanos().div_ceil(COUNT.as_nanos())).filter(|&count| count > 0)
    }

    /// How far it is from the last step to the next.
    pub fn progress(&self) -> f32 {
        match self.game.status() {
            Status::Playing => self.since_step.div_duration_f32(self.step_time()),
            Status::Dead | Status::Won => 1.0,
        }
    }
}

pub fn new_round(choices: Res<Choices>, seeds: Res<Seeds>, mut commands: Commands) {
    let seed = seeds.draw();
    let game = Game::new(choices.layout, seed);
    // A step is due, so that the first key moves the snake at once.
    let since_step = Duration::from_millis(game.step_ms().into());
    commands.insert_resource(Round {
        game,
        seed,
        waiting: true,
        new_best: false,
        countdown: Duration::ZERO,
        since_step,
    });
}

fn prepare_to_resume(mut round: ResMut<Round>, mut pace: ResMut<Pace>) {
    if !round.waiting {
        round.countdown = 3 * COUNT;
    }
    *pace = Pace::Idle;
}

fn steer(
    mut actions: MessageReader<ActionChanged<Action>>,
    mut clicks: MessageReader<PointerChanged>,
    mut round: ResMut<Round>,
) {
    for press in actions.read().filter(|change| change.down) {
        round.waiting = false;
        if let Action::Turn(direction) = press.action {
            round.game.turn(direction);
        }
    }
    if clicks
        .read()
        .any(|click| click.down && click.at.cell.is_some())
    {
        round.waiting = false;
    }
}

fn advance(time: Res<Time>, mut round: ResMut<Round>, mut happened: MessageWriter<Happened>) {
    if round.waiting {
        return;
    }
    if !round.countdown.is_zero() {
        round.countdown = round.countdown.saturating_sub(time.delta());
        return;
    }
    // At most one step a frame, so that a hitch cannot run the snake into a wall unseen.
    let step = round.step_time();
    round.since_step += time.delta().min(step);
    if let Some(late) = round.since_step.checked_sub(step) {
        round.since_step = late.min(step);
        happened.write_batch(round.game.step().into_iter().map(Happened));
    }
}

/// A best is saved as it is earned, so that it is kept however the round or the program ends.
fn keep_best(choices: Res<Choices>, mut round: ResMut<Round>, mut bests: ResMut<Bests>) {
    round.new_best |= bests.offer_score(choices.best_name(), round.game.score());
}
