use tetris_coach::insights::{Digest, Insights, Measure};
use tetris_coach::review::Review;
use tetris_logic::{Command, Mode, Move, Piece, Recording, Ruleset, Start};

use super::Table;

fn digest(recording: &Recording, time_ms: u32) -> Digest {
    let review = Review::new(recording, None).unwrap();
    Digest::new(&review, &Vec::from_iter(review.judgements()), time_ms)
}

fn short_game(mode: Mode, moves: &str) -> Recording {
    let start = Start::new(Ruleset::default(), mode, 1).with_queue([Piece::O, Piece::I]);
    let rows = [
        "X.........",
        "XXXXXXXXX.",
        "XXXXXXXXX.",
        "XXXXXXXXX.",
        "XXXXXXXXX.",
    ];
    let mut recording = Recording::new(start.with_board(&rows).unwrap());
    for word in moves.split(' ') {
        recording.push(0, Command::Step(word.parse::<Move>().unwrap()));
    }
    recording.extend_to(100);
    recording
}

#[test]
fn each_measure_is_the_figure_that_players_know() {
    // The O wastes two presses, and the I makes a quad of garbage rows.
    let moves = "left right drop cw wall_right drop";
    let totals = digest(&short_game(Mode::versus(1), moves), 2000).totals;
    let [_, pps, attack, versus, finesse, digging] = Measure::ALL.map(|one| one.of(&totals));
    assert_eq!([pps, attack, versus], [1.0, 2.0, 400.0].map(Some));
    assert_eq!([finesse, digging], [50.0, 2.0].map(Some));

    let sprint = digest(&short_game(Mode::sprint(40), moves), 2000).totals;
    assert_eq!(Measure::VsScore.of(&sprint), None);
}

#[test]
fn a_trend_sets_the_latest_games_against_those_before() {
    let game = short_game(Mode::sprint(40), "drop");
    let [slow, fast] = [1000, 250].map(|time_ms| [digest(&game, time_ms)]);
    let insights = Insights::of(&[&slow, &slow, &fast, &fast]);
    let pps = insights
        .trends
        .iter()
        .find(|one| one.measure == Measure::Pps)
        .unwrap();
    assert_eq!(
        (pps.earlier, pps.recent, pps.points.len()),
        (Some(1.0), 4.0, 4)
    );
    assert_eq!(Insights::of(&[]), Insights::default());
}

#[test]
fn habits_come_costliest_first_with_examples_of_their_own_fault() {
    let tables =
        [1, 2].map(|seed| Table::sloppy(Start::new(Ruleset::default(), Mode::versus(1), seed), 50));
    let digests = tables
        .each_ref()
        .map(|table| [digest(&table.recording, 1000)]);
    let judged = tables.each_ref().map(Table::review);
    let insights = Insights::of(&[&digests[0], &digests[1]]);

    assert!(insights.habits.len() >= 2);
    assert!(
        insights
            .habits
            .is_sorted_by(|a, b| a.loss_per_100_pieces >= b.loss_per_100_pieces)
    );
    let errors = judged
        .iter()
        .flatten()
        .filter(|one| one.verdict.is_error())
        .count();
    assert_eq!(
        insights
            .habits
            .iter()
            .map(|habit| habit.count)
            .sum::<usize>(),
        errors
    );
    for habit in &insights.habits {
        assert!(!habit.examples.is_empty());
        for example in &habit.examples {
            let judged = &judged[example.game][example.error.index as usize];
            assert_eq!(judged.reason.fault(), Some(habit.fault));
        }
    }
}
