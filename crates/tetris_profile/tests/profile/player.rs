//! A stand-in for a player: it stacks greedily, and presses and releases keys at an uneven pace.

use tetris_logic::{Command, Game, Key, Move, Recording, Start};
use tetris_profile::Played;

/// Plays until the game is over or `ms` have passed. Keys are about `gap` ms apart, and held as long.
pub fn play(start: Start, ms: u32, gap: u32) -> Played {
    let mut game = Game::new(&start);
    let mut recording = Recording::new(start);
    let mut noise = 1_u32;
    while game.over().is_none() && game.time_ms() < ms {
        if game.active().is_none() {
            game.tick(|_| ());
            continue;
        }
        for key in best_keys(&game) {
            for command in [Command::Press(key), Command::Release(key)] {
                recording.send(&mut game, command);
                noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                (0..gap / 2 + (noise >> 16) % gap).for_each(|_| game.tick(|_| ()));
            }
        }
    }
    Played::new(recording, game.summary())
}

pub fn best_keys(game: &Game) -> Vec<Key> {
    let turns: [&[Key]; 4] = [&[], &[Key::Clockwise], &[Key::Anticlockwise], &[Key::Flip]];
    let plans = turns.iter().flat_map(|turn| {
        (-5_i32..=5).map(move |columns| {
            let side = if columns < 0 { Key::Left } else { Key::Right };
            [turn, &*vec![side; columns.unsigned_abs() as usize]].concat()
        })
    });
    let best = plans.min_by_key(|keys| {
        let mut game = game.clone();
        keys.iter().for_each(|key| game.play(key.tap(), |_| ()));
        game.play(Move::Drop, |_| ());
        (roughness(&game), keys.len())
    });
    [best.unwrap(), vec![Key::HardDrop]].concat()
}

fn roughness(game: &Game) -> u32 {
    let mut heights = vec![0_u32; game.matrix().width() as usize];
    let mut cells = 0;
    for (cell, _) in game.matrix().tiles() {
        let height = &mut heights[cell.x as usize];
        *height = (cell.y as u32 + 1).max(*height);
        cells += 1;
    }
    let total: u32 = heights.iter().sum();
    let steps = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1]));
    3 * total + 6 * (total - cells) + steps.sum::<u32>()
}
