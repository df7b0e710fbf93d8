use std::num::NonZeroUsize;

use serde::Deserialize;
use tetris_logic::{Matrix, Piece, Ruleset};
use tetris_search::{Board, Search, Vectors, perft};

use crate::positions::{custom, picture, preset};

const ONE: NonZeroUsize = NonZeroUsize::MIN;

#[derive(Debug, Deserialize)]
struct Case {
    rules: String,
    board: Vec<String>,
    queue: String,
    nodes: u64,
}

fn cases() -> impl Iterator<Item = (Case, Ruleset, Matrix, Vec<Piece>)> {
    include_str!("fixtures/perft.jsonl").lines().map(|line| {
        let case: Case = serde_json::from_str(line).unwrap();
        let rules = preset(&case.rules);
        let matrix = rules.empty_matrix().with_picture(&case.board).unwrap();
        let queue = Piece::parse_queue(&case.queue).unwrap();
        (case, rules, matrix, queue)
    })
}

fn count(rules: &Ruleset, matrix: &Matrix, queue: &str) -> u64 {
    let queue = Piece::parse_queue(queue).unwrap();
    perft(rules, matrix, &queue, ONE, |_, _| {})
}

#[test]
fn every_known_count_holds_on_every_vector_path() {
    for (case, rules, matrix, queue) in cases() {
        let board = Board::from_matrix(&matrix).unwrap();
        for vectors in Vectors::available() {
            let search = Search::with_vectors(&rules, vectors).unwrap();
            assert!(search.is_tuned());
            let nodes = search.perft(&board, &queue, ONE);
            assert_eq!(nodes, case.nodes, "{case:?} on {}", vectors.name());
        }
    }
}

#[test]
fn the_plain_search_finds_the_smaller_counts_too() {
    for (case, _, _, _) in cases().filter(|(case, ..)| case.nodes < 30_000) {
        // A field too high for a `Board`, and otherwise the same.
        let rules = custom(&format!("base = '{}'\nfield.rows = 31", case.rules));
        assert!(Search::new(&rules).is_none());
        let matrix = rules.empty_matrix().with_picture(&case.board).unwrap();
        assert_eq!(count(&rules, &matrix, &case.queue), case.nodes, "{case:?}");
    }
}

#[test]
fn the_count_does_not_depend_on_the_threads() {
    let threads = NonZeroUsize::new(3).unwrap();
    for (case, rules, matrix, queue) in cases().filter(|(case, ..)| case.nodes < 5_000_000) {
        let nodes = perft(&rules, &matrix, &queue, threads, |done, of| {
            assert!(done <= of)
        });
        assert_eq!(nodes, case.nodes, "{case:?}");
    }
}

#[test]
fn an_empty_queue_has_one_sequence_and_a_block_out_has_none() {
    let rules = preset("guideline");
    assert_eq!(count(&rules, &rules.empty_matrix(), ""), 1);
    assert_eq!(
        count(&rules, &picture(&rules, &["....X....."; 21]), "TIO"),
        0
    );
}
