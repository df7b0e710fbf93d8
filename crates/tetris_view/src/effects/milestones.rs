//! The events of a whole game: a new level, the last ten lines, the end, and a new best.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Ending, Goal, Piece};
use tetris_play::{Board, GameKept, GameOver, LevelUp, PuzzleAttempt};
use tetris_session::{last_lines, text};

use super::animated::on_floor;
use super::banner::Banners;
use super::canvas::{Canvases, rainbow};
use super::flashes::Priority;
use crate::lettering::lettering;
use crate::{BoardView, Skin, ViewSystems};

/// How opaque the count of the last lines is. The stack is read through it.
const WATERMARK: f32 = 0.035;

pub(super) fn plugin(app: &mut App) {
    let systems = (level_up, count_last_lines, end, new_best);
    app.add_message::<GameKept>()
        .register_required_components::<BoardView, LastLines>()
        .add_systems(PostUpdate, systems.in_set(ViewSystems::Follow));
}

fn level_up(
    mut canvases: Canvases,
    mut banners: Banners,
    skin: Skin,
    mut levels: MessageReader<LevelUp>,
) {
    for up in levels.read() {
        let colour = skin.colour(Piece::I).mix(&Color::WHITE, 0.4);
        banners.show(
            up.board,
            text!("level-number", level = up.level),
            1.9,
            colour,
        );
        if let Some(mut canvas) = canvases.of(up.board, Priority::Low) {
            canvas.chevrons(colour);
        }
    }
}

/// The count that a board shows of its last lines, and the entity that shows it.
#[derive(Component, Default)]
struct LastLines(Option<(u32, Entity)>);

fn count_last_lines(
    mut commands: Commands,
    mut canvases: Canvases,
    mut banners: Banners,
    skin: Skin,
    strength: Res<EffectStrength>,
    mut boards: Query<(Entity, &Board, &mut LastLines)>,
) {
    for (board, game, mut shown) in &mut boards {
        let left = last_lines(game).filter(|_| strength.0 > 0.0);
        if left == shown.0.map(|(left, _)| left) {
            continue;
        }
        let gold = skin.colour(Piece::O);
        if let Some((_, count)) = shown.0 {
            commands.entity(count).despawn();
        } else if let Some(lines) = left {
            banners.show(board, text!("last-lines", lines = lines), 2.0, gold);
            if let Some(mut canvas) = canvases.of(board, Priority::High) {
                canvas.flare(9.0, gold);
            }
        }
        shown.0 = left.map(|left| {
            let field = IVec2::new(game.rules().width(), game.rules().visible_rows()).as_vec2();
            let room = field * Vec2::new(0.8, 0.35);
            let count = lettering(left.to_string(), room, gold.with_alpha(WATERMARK));
            let place = (
                on_floor(field * Vec2::new(0.5, 0.82)),
                Visibility::Inherited,
            );
            let count = (place, Grow::pop(), ChildOf(board), children![count]);
            (left, commands.spawn(count).id())
        });
    }
}

fn end(
    mut canvases: Canvases,
    mut banners: Banners,
    skin: Skin,
    boards: Query<(&Board, Has<PuzzleAttempt>)>,
    mut endings: MessageReader<GameOver>,
) {
    let [gold, red] = [Piece::O, Piece::Z].map(|piece| skin.colour(piece));
    for &GameOver { board, ending, .. } in endings.read() {
        let Ok((game, is_puzzle)) = boards.get(board) else {
            continue;
        };
        let (has_won, goal) = (ending == Ending::Goal, game.mode().goal);
        // A puzzle or a lesson has its own verdict, and the player will want to look at its board.
        if is_puzzle || (has_won && goal == Goal::Endless) {
            if let Some(mut canvas) = canvases.of(board, Priority::Low).filter(|_| has_won) {
                canvas.confetti(20, &rainbow(&skin));
            }
            continue;
        }
        match (has_won, goal) {
            // In a match, the HUD announces who won the round.
            (_, Goal::Rounds(_)) => {}
            (true, Goal::Time(_)) => banners.show(board, text!("ending-time"), 2.2, gold),
            (true, _) => banners.show(board, text!("ending-complete"), 2.2, gold),
            (false, _) => banners.show(board, text!("ending-game-over"), 2.2, red),
        }
        let Some(mut canvas) = canvases.of(board, Priority::Highest) else {
            continue;
        };
        if has_won {
            canvas.rays(6, 44.0, &[gold.with_alpha(0.7)], 1.5);
            canvas.confetti(50, &[gold, Color::WHITE, skin.colour(Piece::L)]);
            canvas.pulse(0.9, gold);
        } else {
            canvas.shatter(game.matrix(), &skin);
            canvas.flare(12.0, red);
        }
    }
}

fn new_best(
    mut canvases: Canvases,
    mut banners: Banners,
    skin: Skin,
    mut saved: MessageReader<GameKept>,
) {
    for GameKept { board, kept, .. } in saved.read() {
        if kept.is_best && kept.previous_best.is_some() {
            banners.show(*board, text!("new-best-banner"), 5.6, skin.colour(Piece::O));
            if let Some(mut canvas) = canvases.of(*board, Priority::Highest) {
                canvas.stars(canvas.field / 2.0, 36, skin.colour(Piece::O));
                canvas.confetti(70, &rainbow(&skin));
            }
        }
    }
}
