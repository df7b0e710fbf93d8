//! The result, above and below the board so that it hides nothing.

use bevy::prelude::*;
use wording::Phrase;

use super::flow::{self, then};
use super::screens::{ABOVE, BELOW, bar, small_print};
use super::{Live, Phase, Screen, readout};
use crate::prelude::*;
use crate::widgets::*;

/// The result's menu ignores input for this long, so that a press meant for the game cannot skip it.
const INPUT_DELAY_SECONDS: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_observer(show_result).add_systems(
        Update,
        accept_input_after_delay.run_if(in_state(Phase::Over)),
    );
}

/// Trigger it to end the round and show its result.
#[derive(Event, Clone, Debug, Default)]
pub struct RoundOver {
    /// A word or two on how it ended.
    pub headline: Phrase,
    /// Whether that is a win.
    pub won: bool,
    /// Whether it set a record.
    pub best: bool,
    /// Figures and their names.
    pub figures: Vec<(Phrase, String)>,
    /// Small print, such as the seed.
    pub note: Phrase,
}

#[derive(Component)]
struct InputDelay(Timer);

fn show_result(over: On<RoundOver>, mut phase: ResMut<NextState<Phase>>, mut commands: Commands) {
    phase.set(Phase::Over);
    if over.won || over.best {
        commands.write_message(BackdropPulse {
            strength: 1.0,
            colour: theme::GOLD,
        });
    }
    let bold = |words: Phrase, size, colour| (display(words, size, colour), one_line());
    let headline = bold(
        over.headline.clone(),
        36.0,
        if over.won { theme::GOOD } else { theme::DANGER },
    );
    let figures = (over.figures.clone().into_iter())
        .map(|(name, value)| readout(name, Live::new(move |_| value.clone())));
    let record = over
        .best
        .then(|| bold(text!("new-best"), 24.0, theme::GOLD));
    let notes = (
        SpawnIter(record.into_iter()),
        Spawn(small_print(over.note.clone())),
    );
    let buttons = children![
        (button(text!("play-again")), on_activate(then(flow::start))),
        (
            button(text!("main-menu")),
            on_activate(then(flow::show_title))
        ),
    ];
    let mut menu = Menu::default();
    menu.suspended = true;
    let below = Rect::new(ABOVE.min.x, BELOW.min.y, ABOVE.max.x, BELOW.max.y);
    commands.spawn((
        Name::new("Result"),
        DespawnOnExit(Screen::Game),
        stage_root(),
        // Hidden at first, since the HUD stays on screen until the phase changes.
        Visibility::Hidden,
        menu,
        InputDelay(Timer::from_seconds(INPUT_DELAY_SECONDS, TimerMode::Once)),
        on_cancel(then(flow::show_title)),
        children![
            (
                bar(ABOVE),
                children![headline, (row(32.0), Children::spawn(SpawnIter(figures)))]
            ),
            (
                bar(below),
                children![(column(0.0), Children::spawn(notes)), (row(12.0), buttons)]
            ),
        ],
    ));
}

fn accept_input_after_delay(
    time: Res<Time>,
    result: Single<(&mut Menu, &mut InputDelay, &mut Visibility)>,
) {
    let (mut menu, mut delay, mut visibility) = result.into_inner();
    visibility.set_if_neq(Visibility::Inherited);
    menu.suspended = !delay.0.tick(time.delta()).is_finished();
}
