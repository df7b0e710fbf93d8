//! The randomizers, and hold.

use tetris_logic::{Event, Mode, Piece, Ruleset, Start};

use crate::table::{Table, start};

pub fn is_bag(pieces: &[Piece]) -> bool {
    let mut sorted = pieces.to_vec();
    sorted.sort();
    sorted == Piece::ALL
}

fn dealt(preset: &str, seed: u64, count: usize) -> Vec<Piece> {
    let start = Start::new(Ruleset::preset(preset).unwrap(), Mode::zen(), seed);
    let mut table = Table::new(start);
    let mut next = || (table.piece(), table.play("drop")).0;
    (0..count).map(|_| next()).collect()
}

#[test]
fn a_seed_deals_the_same_pieces_for_ever() {
    let letters = |preset| String::from_iter(dealt(preset, 1, 21).iter().map(|p| p.letter()));
    let pinned = [
        "JIOSLZTJOZSILTZSTILJO",
        "ZSLZLSISZSLJSOITZIOTJ",
        "TOLLJSZTLISZOJTLZOSJI",
    ];
    assert_eq!(["modern", "classic", "master"].map(letters), pinned);
}

#[test]
fn a_seed_digs_the_same_holes_for_ever() {
    let table = Table::new(Start::new(Ruleset::default(), Mode::dig(10), 1));
    let holes = table.board().into_iter().map(|row| row.find('.').unwrap());
    assert_eq!(holes.collect::<Vec<_>>(), [1, 3, 9, 8, 4, 8, 0, 8, 3, 1]);
}

#[test]
fn a_fresh_bag_follows_the_given_pieces_whatever_garbage_comes() {
    let mut table = Table::new(start("modern", &[], "TT").with_mode(Mode::zen()));
    table.game.receive(40);
    table.run(500).play(&"drop ".repeat(16));
    let locked = table.events.iter().filter_map(|event| match event {
        Event::Locked { piece, .. } => Some(*piece),
        _ => None,
    });
    assert_eq!(locked.skip(2).collect::<Vec<_>>(), dealt("modern", 0, 14));
}

#[test]
fn classic_repeats_a_piece_one_time_in_28() {
    let pieces = dealt("classic", 0, 28_000);
    let repeats = pieces.windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!((900..1100).contains(&repeats), "{repeats}");
}

#[test]
fn master_tries_six_times_for_a_piece_outside_the_last_four() {
    let pieces = dealt("master", 0, 40_000);
    let (mut expected, mut repeats) = (0.0, 0.0);
    for run in pieces.windows(5) {
        let kinds = Piece::ALL.iter().filter(|piece| run[..4].contains(piece));
        expected += (kinds.count() as f64 / 7.0).powi(6);
        repeats += f64::from(run[..4].contains(&run[4]));
    }
    assert!(
        (0.9..1.1).contains(&(repeats / expected)),
        "{repeats} of {expected}"
    );
}

#[test]
fn master_never_opens_with_s_z_or_o_and_starts_with_s_and_z_in_its_history() {
    let openings: Vec<_> = (0..300).map(|seed| dealt("master", seed, 3)).collect();
    let snake = |piece: &&Piece| [Piece::S, Piece::Z].contains(piece);
    assert!(
        openings
            .iter()
            .all(|pieces| "IJLT".contains(pieces[0].letter()))
    );
    assert!(openings.iter().flatten().filter(snake).count() < 20);
}

#[test]
fn hold_works_once_for_each_lock_and_the_piece_comes_back_at_its_spawn() {
    let mut table = Table::new(start("modern", &[], "TIO"));
    let spawned = table.game.active();
    assert_eq!(table.play("cw wall_left down hold hold").piece(), Piece::I);
    assert!(!table.game.can_hold());
    assert_eq!(table.play("drop hold").game.active(), spawned);
    assert_eq!(table.game.hold(), Some(Piece::O));
}
