//! The ladder and the rating.

use tetris_profile::Opponent;
use tetris_session::names;
use tetris_session::progress::{Progress, Rung};

use super::{after, random, versus};

#[test]
fn a_win_moves_the_player_up_the_ladder_and_a_loss_does_not() {
    let games = [versus(0, 1, true), versus(1, 2, false), versus(2, 1, true)];
    let progress = after(&games);
    let [first, second] = [1, 2].map(|level| Rung::of(&Opponent::Bot(level)).unwrap());
    assert_eq!(
        (progress.next_rung(), progress.score_against(second)),
        (second, [0, 1])
    );
    let earned = games
        .each_ref()
        .map(|game| progress.earned_by(game).unwrap());
    assert_eq!(
        earned.map(|earned| earned.beaten),
        [Some(first), None, None]
    );
    // By hand: E = 0.640, so the variance is 63,300, and 500 gains 0.005756 × 63,300 × 0.360.
    assert_eq!(
        earned[0].rating.unwrap().line().english(),
        "Rating 631 (+131)"
    );
    assert!(earned[1].rating.unwrap().after < 631);
}

#[test]
fn the_rating_finds_a_player_of_known_strength() {
    for strength in [450.0, 1100.0, 1900.0] {
        let (mut random, mut progress, mut sum) = (random(2), Progress::default(), 0.0);
        for minute in 0..200 {
            let rating = progress.rating().unwrap_or(0);
            let rung = Rung::all()
                .min_by_key(|rung| rung.rating().abs_diff(rating))
                .unwrap();
            let chance = 1.0 / (1.0 + 10_f64.powf((f64::from(rung.rating()) - strength) / 400.0));
            let won = (random(1000) as f64) < 1000.0 * chance;
            progress.add(&versus(minute, rung.number() as u8, won));
            sum += if minute >= 100 {
                f64::from(rating)
            } else {
                0.0
            };
        }
        assert!(
            (sum / 100.0 - strength).abs() < 100.0,
            "{strength}: {}",
            sum / 100.0
        );
    }
}

#[test]
fn any_match_counts_in_the_totals_but_only_a_fair_one_against_the_bot_is_rated() {
    let mut games = [0, 1, 2].map(|minute| versus(minute, 9, true));
    games[0].opponent = Some(Opponent::Player);
    games[1].seed_chosen = true;
    games[2].fingerprint = Some("44ab".into());
    let progress = after(&games);
    assert_eq!(
        (progress.lifetime().matches_won, progress.lifetime().lines),
        (3, 120)
    );
    assert_eq!(
        (progress.rating(), progress.next_rung()),
        (None, Rung::FIRST)
    );
}

#[test]
fn a_bot_has_a_name_for_players_and_keeps_its_level_for_programs() {
    let game = versus(0, 4, true);
    assert_eq!(names::record(&game).english(), "Versus Turret");
    assert_eq!(names::record_by_level(&game).english(), "Versus Bot 4");
}
