//! The page of one move: its heading, and the keys that lead elsewhere.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_session::coach::ReviewCommand;
use tetris_session::{Phrase, text};

use super::look::{about, heading, placed};
use super::reading::{Reading, ReviewSystems, Shown, ShownMut, obeys};
use crate::nav::{Go, goes, going};
use crate::widgets::{Hint, hint_bar, shortcut};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_place.in_set(ReviewSystems::Draw));
}

/// The menu's only item, so left and right always step through the moves, and repeat when held.
#[derive(Component)]
struct MoveStepper;

/// The hint for the key that plays the lines.
#[derive(Component, Default)]
struct PlayKey {
    is_playing: bool,
}

pub(super) fn spawn(root: &mut EntityCommands, reading: &Reading) {
    let step = |stepped: On<Stepped>, mut reading: ShownMut| {
        reading.obey(match stepped.by > 0 {
            true => ReviewCommand::NextMove,
            false => ReviewCommand::PreviousMove,
        });
    };
    let stepper = (
        (MoveStepper, widgets::stepper(text!("review-move"), "")),
        (on_step(step), obeys(ReviewCommand::NextMoment)),
    );
    root.insert((Menu::default(), on_cancel(going::<Cancelled>(Go::Back))))
        .with_children(|root| {
            root.spawn(heading(text!("open-review"), about(reading), 160.0));
            let corner = placed([172.0, 312.0, 512.0, 358.0], widgets::column(0.0));
            root.spawn((corner, children![stepper]));
            let centred = Node {
                justify_content: JustifyContent::Center,
                ..widgets::row(14.0)
            };
            root.spawn(placed([-512.0, -262.0, 196.0, -232.0], centred))
                .with_children(spawn_line_keys);
            root.spawn(hint_bar())
                .with_children(|bar| spawn_keys(bar, reading.is_match()));
        });
}

#[rustfmt::skip]
fn spawn_line_keys(row: &mut ChildSpawnerCommands) {
    use ReviewCommand::{NextPiece, PreviousPiece};
    use {GamepadButton::*, KeyCode::*};
    let play = |_: On<Activated>, mut reading: ShownMut| reading.play_or_stop();
    row.spawn((shortcut(KeyZ, LeftTrigger, text!("viewer-previous")), obeys(PreviousPiece)));
    row.spawn((shortcut(KeyX, RightTrigger, text!("viewer-next")), obeys(NextPiece)));
    row.spawn((shortcut(Space, North, text!("review-play")), PlayKey::default(), on_activate(play)));
}

#[rustfmt::skip]
fn spawn_keys(bar: &mut ChildSpawnerCommands, is_match: bool) {
    use ReviewCommand::{NextError, NextMoment, PreviousError};
    use {GamepadButton::*, KeyCode::*};
    let try_a_move = |_: On<Activated>, mut reading: ShownMut| reading.begin_trial();
    let retry = |_: On<Activated>, mut reading: ShownMut| reading.retry();
    let overview = |_: On<Activated>, mut reading: ShownMut| reading.shows_overview = true;
    bar.spawn((Hint::choose(text!("review-next-moment")), obeys(NextMoment)));
    bar.spawn(Node { min_width: px(0), ..widgets::row(4.0) }).with_children(|pair| {
        let up = shortcut(ArrowUp, DPadUp, Phrase::default());
        pair.spawn((up, obeys(PreviousError))).insert(Node { flex_shrink: 0.0, ..default() });
        pair.spawn((shortcut(ArrowDown, DPadDown, text!("review-next-error")), obeys(NextError)));
    });
    bar.spawn((shortcut(KeyT, West, text!("review-try")), on_activate(try_a_move)));
    bar.spawn((shortcut(KeyR, GamepadButton::Select, text!("review-retry")), on_activate(retry)));
    if is_match {
        bar.spawn((shortcut(Tab, Start, text!("review-overview")), on_activate(overview)));
    }
    bar.spawn((Hint::back(text!("back")), goes(Go::Back)));
}

fn show_place(
    reading: Shown,
    mut stepper: Single<&mut Stepper, With<MoveStepper>>,
    play_key: Single<(&mut PlayKey, &mut Hint)>,
) {
    let moves = reading.board().moves().len();
    let number = moves.min(reading.place().index + 1);
    stepper.set_if_neq(Stepper(
        text!("count-of", count = number, of = moves).into(),
    ));

    let (mut key, mut hint) = play_key.into_inner();
    if key.is_playing != reading.is_playing() {
        key.is_playing = reading.is_playing();
        let words = match key.is_playing {
            true => text!("review-stop"),
            false => text!("review-play"),
        };
        *hint = Hint::fixed(&[KeyCode::Space], &[GamepadButton::North], words);
    }
}
