//! Counts the clears in TETR.IO's files for which Wallkick's rules give the same attack, and the
//! turns for which they give the same kick and spin.
//!
//! ```text
//! cargo run -p tetris_import --example agreement -- FILE…
//! ```

use std::error::Error;

use tetris_import::Import;
use tetris_logic::{Command, Event, Game, Recording, ScriptStep};

/// How many agreed, out of how many.
#[derive(Default)]
struct Count(u32, u32);

impl Count {
    fn add(&mut self, agrees: bool) {
        self.0 += u32::from(agrees);
        self.1 += 1;
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    for path in std::env::args_os().skip(1) {
        let import = Import::read(&std::fs::read(&path)?)?;
        let (mut clears, mut turns, mut rules) = (Count::default(), Count::default(), "none");
        for game in import.rounds.iter().flatten().flat_map(|board| &board.game) {
            compare(&game.recording, &mut clears, &mut turns);
            rules = game.recording.start().rules().name();
        }
        let (Count(same_clears, clears), Count(same_turns, turns)) = (clears, turns);
        println!(
            "{} ({rules}): {same_clears} of {clears} clears, {same_turns} of {turns} turns",
            path.display()
        );
    }
    Ok(())
}

/// Follows the script a step at a time, but leaves each attack to the ruleset.
fn compare(recording: &Recording, clears: &mut Count, turns: &mut Count) {
    let mut game = Game::new(recording.start());
    for (tick, command) in recording.commands() {
        while game.ticks() < *tick {
            game.advance_clock();
        }
        let (mut command, mut their_attack) = (command.clone(), None);
        match &mut command {
            Command::Script(ScriptStep::Lock(_, attack)) => their_attack = attack.take(),
            Command::Script(ScriptStep::Turn(turn, kick, spin)) => {
                let turned = |pose| game.rules().turn(game.matrix(), pose, *turn);
                let ours = game.active().and_then(turned);
                let ours = ours.map(|ours| (<[i32; 2]>::from(ours.kick), ours.spin));
                turns.add(ours == Some((kick.map(i32::from), *spin)));
            }
            _ => {}
        }
        game.push(command);
        game.run_phases(|event| {
            if let (Event::Scored(award), Some(theirs)) = (event, their_attack) {
                clears.add(award.attack == theirs);
            }
        });
    }
}
