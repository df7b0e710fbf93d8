//! The Daily's streak, its par and its line to share.

use jiff::civil::date;

use super::{after, daily_game};

#[test]
fn a_streak_lasts_through_the_next_day_whatever_order_its_games_came_in() {
    let progress = after(&[1, 2, 4, 5, 3, 5, 8].map(|day| daily_game(day, 1000)));
    let streaks = [2, 5, 6, 7, 8].map(|day| progress.daily(date(2026, 12, day)).streak);
    assert_eq!(streaks, [2, 5, 5, 0, 1]);
}

#[test]
fn the_line_to_share_has_the_best_of_the_day_against_a_par_that_follows_the_pieces() {
    let progress = after(&[
        daily_game(24, 500),
        daily_game(25, 100_000),
        daily_game(25, 2000),
    ]);
    let pars = [24, 25, 26].map(|day| progress.daily(date(2026, 12, day)).par.unwrap());
    assert!(
        pars.iter().all(|par| (15_000..60_000).contains(par)),
        "{pars:?}"
    );
    assert!(pars[0] != pars[1] && pars[1] != pars[2], "{pars:?}");
    let over = tetris_session::numbers::grouped(100_000 - pars[1]);
    assert_eq!(
        progress
            .daily(date(2026, 12, 25))
            .share_line()
            .unwrap()
            .english(),
        format!("Wallkick Daily 2026-12-25: 100,000 · {over} over par · Gold · 2-day streak")
    );
    assert_eq!(progress.daily(date(2026, 12, 26)).share_line(), None);
}
