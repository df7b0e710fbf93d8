//! The list of saved replays.

use serde_json::json;
use tetris_profile::{Profile, Record};
use tetris_session::{Library, ReplayList, Shelf};

use super::{sprint, versus};
use crate::{new_profile, put};

fn store(profile: &Profile, games: &[Record]) {
    let line = |game| format!("{}\n", json!({"version": 2, "entry": game}));
    put(
        profile,
        "records.jsonl",
        String::from_iter(games.iter().map(line)),
    );
}

#[test]
fn replays_are_filtered_by_mode_and_by_best_and_a_best_is_marked() {
    let (_folder, profile) = new_profile();
    let mut games = [
        sprint(0, 90_000),
        sprint(1, 50_000),
        sprint(2, 70_000),
        versus(3, 4, true),
    ];
    for (minute, game) in games.iter_mut().enumerate() {
        let name = format!("2026-12-25-000{minute}00_{}_game.wkr", game.mode);
        put(&profile, &format!("replays/{name}"), "");
        game.replay = Some(name);
    }
    store(&profile, &games);
    let (library, mut list) = (Library::read(&profile).0, ReplayList::read(&profile));
    let results = |list: &ReplayList| {
        let rows = (0..list.count()).map(|index| list.row(index, &library).unwrap());
        Vec::from_iter(
            rows.map(|row| row.result.english() + ["", " best"][usize::from(row.is_best)]),
        )
    };
    list.filter_by(Default::default(), &library.progress);
    assert_eq!(
        results(&list),
        ["Won 2–1", "1:10.000", "0:50.000 best", "1:30.000"]
    );
    assert!(list.row(0, &library).unwrap().path.exists());
    list.step_mode(-1, &library.progress);
    assert_eq!(results(&list), ["Won 2–1"]);
    list.step_mode(-1, &library.progress);
    assert_eq!(results(&list).len(), 3);
    list.step_shelf(1, &library.progress);
    assert_eq!(
        (list.filter().shelf, results(&list)),
        (Shelf::Bests, vec!["0:50.000 best".into()])
    );
}
