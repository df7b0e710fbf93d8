//! How long the records page takes to open, with no window.

#[allow(dead_code)]
#[path = "../tests/game/rig.rs"]
mod rig;

use std::time::Instant;

use bevy::prelude::KeyCode;
use rig::Rig;

fn main() {
    let mut one_game = Rig::playing("marathon");
    one_game.lose();
    let line = std::fs::read_to_string(one_game.folder.path().join("records.jsonl")).unwrap();

    for games in [10_000, 100_000] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("records.jsonl"), line.repeat(games)).unwrap();
        let mut rig = Rig::with(folder, None, |app, wallkick| app.add_plugins(wallkick));
        let open = |rig: &mut Rig| {
            rig.focus("Records");
            let began = Instant::now();
            rig.choose("Records");
            let (took, filled) = (began.elapsed(), rig.shows(",000 games"));
            rig.tap(&[KeyCode::Escape]);
            filled.then_some(took)
        };
        rig.until("the records to be read", |rig| open(rig).is_some());
        let mut times: Vec<_> = (0..9).filter_map(|_| open(&mut rig)).collect();
        times.sort();
        println!(
            "{games} games: the records page opens in {:.1?} at the median",
            times[times.len() / 2]
        );
    }
}
