//! The board on the title page, which the bot plays.

use arcade::prelude::*;
use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use tetris_logic::{Mode, Piece, Ruleset, Start};
use tetris_play::{Board, Bot, Paused, Unmodded};
use tetris_profile::Opponent;
use tetris_session::BotPlayer;
use tetris_view::{BoardView, Muted};

use crate::nav::Page;

const AREA: Rect = Rect {
    min: Vec2::new(200.0, -262.0),
    max: Vec2::new(460.0, 336.0),
};
/// A game in progress, with a T-spin to come, so that the page is whole even while nothing moves.
const STACK: [&str; 9] = [
    "I.........",
    "I.......OO",
    "I.SS..J.OO",
    "ISS...JJJI",
    "LOOZ.ZZLLI",
    "LOOZ.TZZLI",
    "LLJJ.TTTLI",
    "TSSJ.OOZZJ",
    "TTSJ.OOJJJ",
];
/// Quick enough to be worth watching, and light on the processor.
const LEVEL: u8 = 5;
/// The bot is not even made until the page has been up for this long.
const SETTLE_SECONDS: f32 = 0.8;
/// A page that is left open this long stops using the processor.
const LONGEST_SECONDS: f32 = 180.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Main), open)
        .add_systems(Update, play_or_rest);
}

/// The time since the page opened.
#[derive(Component, Default)]
struct Demo(f32);

fn open(mut commands: Commands) -> Result {
    let start = Start::new(Ruleset::default(), Mode::zen(), Dice::fresh_seed())
        .with_board(&STACK)?
        .with_queue([Piece::T]);
    commands.spawn((
        (Name::new("Demo"), Demo::default(), Unmodded),
        (Board::new(&start), BoardView::new(AREA), Muted, Paused),
        DespawnOnExit(Page::Main),
    ));
    Ok(())
}

fn play_or_rest(
    mut commands: Commands,
    time: Res<Time<Real>>,
    reduced: Res<ReducedMotion>,
    windows: Query<&Window, With<PrimaryWindow>>,
    demo: Single<(Entity, &mut Demo, &Board, Has<Paused>)>,
) -> Result {
    let (entity, mut demo, board, resting) = demo.into_inner();
    demo.0 += time.delta_secs();
    let watched = windows.iter().any(|window| window.focused);
    let plays = watched && !reduced.0 && (SETTLE_SECONDS..LONGEST_SECONDS).contains(&demo.0);
    if plays && resting {
        let bot = BotPlayer::new(&Opponent::Bot(LEVEL), board.rules(), "".as_ref());
        if let Some(bot) = bot.map_err(String::from)? {
            commands.entity(entity).remove::<Paused>().insert(Bot(bot));
        }
    } else if !plays && !resting {
        commands.entity(entity).remove::<Bot>().insert(Paused);
    }
    Ok(())
}
