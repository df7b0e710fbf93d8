//! What holds of every verdict, checked on sloppy games with no help from the coach's own geometry.

use tetris_coach::Step;
use tetris_coach::review::{Fault, Judgement, Review, Verdict, key_moments};
use tetris_logic::{Cell, Mode, Ruleset, Spin, Start};
use tetris_search::Search;
use tetris_search::bot::{Aim, Engine, Limit, Position};

use super::Table;

fn sloppy_games() -> impl Iterator<Item = Table> {
    let games = [
        ("modern", Mode::versus(1)),
        ("league", Mode::versus(1)),
        ("modern", Mode::sprint(40)),
        ("guideline", Mode::dig(18)),
    ];
    games.into_iter().zip(1..).map(|((rules, mode), seed)| {
        Table::sloppy(Start::new(Ruleset::preset(rules).unwrap(), mode, seed), 50)
    })
}

fn lies_over(step: &Step, marks: &[Cell]) -> bool {
    let cells = step.placement.cells();
    let is_under = |mark: &Cell| cells.iter().any(|cell| cell.x == mark.x && cell.y > mark.y);
    marks
        .iter()
        .any(|mark| is_under(mark) && !cells.contains(mark))
}

fn assert_fair(played: &Step, judged: &Judgement) {
    let line = &judged.best;
    let before_a_clear = || line.iter().take_while(|step| step.award.lines == 0);
    let repeats = before_a_clear().any(|step| step.placement == played.placement);
    assert!(!repeats, "a reordering: {judged:?}");
    let mut soon = line.iter().take(3);
    let is_fair = match judged.reason.fault().unwrap() {
        Fault::LeavesHole | Fault::CoversWell => {
            let is_open = |mark: &&Cell| played.board.heights()[mark.x as usize] <= mark.y as u32;
            let open = Vec::from_iter(judged.marks.iter().filter(is_open).copied());
            !judged.marks.is_empty() && !lies_over(&line[0], &open) || line[0].award.lines > 0
        }
        Fault::BuriesHole => {
            let piles = |step| lies_over(step, &judged.marks);
            piles(played) && !before_a_clear().take(3).any(piles)
        }
        Fault::TooHigh => soon.all(|s| s.after().stack_height() < played.after().stack_height()),
        Fault::BreaksChain => {
            let burns = |s: &Step| (1..4).contains(&s.award.lines) && s.award.spin == Spin::None;
            burns(played) && !soon.any(burns)
        }
        _ => line.iter().any(|step| step.award.lines > 0),
    };
    assert!(is_fair, "{played:?}\n{judged:?}");
}

#[test]
fn each_error_has_a_playable_better_line_that_does_not_do_what_is_blamed() {
    let mut errors = 0;
    for table in sloppy_games() {
        let review = Review::new(&table.recording, None).unwrap();
        let (search, mut list) = (Search::new(review.rules()).unwrap(), Vec::new());
        for (played, judged) in review.moves().iter().zip(review.judgements()) {
            assert_eq!(judged.cost.is_some(), judged.verdict.is_error());
            assert_eq!(
                judged.reason.fault().is_some(),
                judged.verdict > Verdict::Good
            );
            if !judged.verdict.is_error() {
                continue;
            }
            errors += 1;
            assert_fair(&played.step, &judged);
            let mut seen = played.position.queue.clone();
            seen.extend(played.position.hold);
            for step in &judged.best {
                let piece = step.placement.piece();
                seen.remove(seen.iter().position(|one| *one == piece).unwrap());
                search.placements(&step.board, piece, &mut list);
                assert!(list.contains(&step.placement));
            }
        }
    }
    assert!(errors >= 15, "{errors}");
}

#[test]
fn a_game_gets_the_same_review_on_any_number_of_threads() {
    let table = sloppy_games().next().unwrap();
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap().install(|| table.review())
    });
    assert_eq!(one, three);
}

#[test]
fn the_key_moments_are_three_errors_apart_and_include_the_costliest() {
    let judged = sloppy_games().next().unwrap().review();
    let moments = key_moments(&judged);
    assert_eq!(moments.len(), 3);
    assert!(moments.windows(2).all(|pair| pair[0] + 4 <= pair[1]));
    assert!(
        moments
            .iter()
            .all(|index| judged[*index].verdict.is_error())
    );
    let worst = judged.iter().map(|one| one.loss).max();
    assert_eq!(moments.iter().map(|index| judged[*index].loss).max(), worst);
}

#[test]
fn strong_play_earns_praise_now_and_then() {
    let engine = Engine::new(&Ruleset::default(), Aim::Attack).unwrap();
    let mut table = Table::new(Start::new(Ruleset::default(), Mode::versus(1), 5));
    for _ in 0..100 {
        let line = engine.best(&Position::of(&table.game).unwrap(), Limit::nodes(30_000));
        table.place(line.unwrap().steps[0].placement);
    }
    let judged = table.review();
    let praised = Vec::from_iter(judged.iter().filter(|one| one.praise.is_some()));
    assert!((1..=20).contains(&praised.len()), "{}", praised.len());
    assert!(praised.iter().all(|one| one.verdict == Verdict::Best));
}
