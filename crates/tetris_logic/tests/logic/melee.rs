use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tetris_logic::{Arrival, Command, Ending, Melee, Mode, Move, Round, Ruleset, Scores, Start};

/// Four columns and only flat pieces: each drop clears a line, and sends two.
fn melee(seats: usize) -> Melee {
    let piece = |name| {
        format!("[pieces.{name}]\nstates = [['....', 'XXXX', '....', '....']]\nspawn = [0, 0]\n")
    };
    let pieces: String = "JLOSTZ".chars().map(piece).collect();
    let rules =
        "field.width = 4\nattack = { plain = [0, 2, 2, 2, 2], combo = [0], all_clear = 0 }\n";
    let rules = Ruleset::from_toml(&(rules.to_owned() + &pieces)).unwrap();
    Melee::new(&Start::new(rules, Mode::versus(2), 1), seats)
}

fn wait(melee: &mut Melee, seat: usize, ticks: u32) {
    (0..ticks).for_each(|_| _ = melee.tick(seat, None, |_| ()));
}

/// Returns the target, unless the lines went to cancel those that waited.
fn attack(melee: &mut Melee, seat: usize) -> Option<usize> {
    melee.send(seat, Command::Step(Move::Drop));
    melee.tick(seat, None, |_| ()).map(|attack| attack.to)
}

/// Runs a board past all the others, and lets it hear the oldest of its notices.
fn hear(melee: &mut Melee, seat: usize) -> bool {
    let ticks = |melee: &Melee, seat: usize| melee.contenders()[seat].board().ticks();
    let latest = (0..melee.contenders().len())
        .map(|seat| ticks(melee, seat))
        .max();
    wait(melee, seat, latest.unwrap() - ticks(melee, seat));
    let notice = melee.next_notice(&melee.contenders()[seat]);
    melee.tick(seat, notice, |_| ());
    notice.is_some()
}

fn waiting(melee: &Melee, seat: usize) -> u32 {
    melee.contenders()[seat]
        .board()
        .incoming()
        .map(|(lines, _)| lines)
        .sum()
}

#[test]
fn attacks_that_cross_cancel() {
    let mut melee = melee(2);
    for seat in [0, 0, 1] {
        attack(&mut melee, seat);
    }
    (0..2).for_each(|seat| while hear(&mut melee, seat) {});
    assert_eq!([waiting(&melee, 0), waiting(&melee, 1)], [0, 2]);
}

#[test]
fn an_attack_cannot_be_heard_before_its_tick() {
    let mut melee = melee(2);
    wait(&mut melee, 0, 10);
    attack(&mut melee, 0);
    wait(&mut melee, 1, 10);
    assert_eq!(melee.notice(0, &melee.contenders()[1]), None);
    wait(&mut melee, 1, 1);
    assert!(melee.notice(0, &melee.contenders()[1]).is_some());
}

#[test]
fn attacks_go_to_each_opponent_in_turn_and_pass_over_one_who_is_out() {
    let mut melee = melee(4);
    let targets = |melee: &mut Melee| [(); 4].map(|()| attack(melee, 1).unwrap());
    assert_eq!(targets(&mut melee), [2, 3, 0, 2]);
    melee.forfeit(3);
    hear(&mut melee, 1);
    assert_eq!(targets(&mut melee), [0, 2, 0, 2]);
}

fn top_out(melee: &mut Melee, seat: usize) {
    while melee.contenders()[seat].board().over().is_none() {
        attack(melee, seat);
    }
}

/// Each board waits for its ticks and then tops out, which takes them all equally long.
fn ended_at<const SEATS: usize>(ticks: [u32; SEATS]) -> Melee {
    let mut melee = Melee::new(&Start::new(Ruleset::default(), Mode::versus(2), 1), SEATS);
    for (seat, ticks) in ticks.into_iter().enumerate() {
        wait(&mut melee, seat, ticks);
        top_out(&mut melee, seat);
    }
    melee
}

#[test]
fn the_latest_tick_wins_and_a_tie_for_it_is_a_draw() {
    let melee = ended_at([50, 90, 70]);
    assert_eq!([0, 1, 2].map(|seat| melee.place(seat).unwrap()), [3, 1, 2]);
    let round = melee.round();
    let last_tick = melee.contenders()[2].board().ticks() - 1;
    assert_eq!(round.recordings[1].arrivals(), [(last_tick, Arrival::Win)]);
    assert_eq!(round.summaries[1].over, Some(Ending::Goal));

    let melee = ended_at([50, 90, 90]);
    assert_eq!((melee.is_decided(), melee.winner()), (true, None));
}

#[test]
fn of_boards_that_leave_together_none_takes_the_round() {
    let mut melee = Melee::new(&Start::new(Ruleset::default(), Mode::versus(2), 1), 3);
    top_out(&mut melee, 0);
    let fell_at = melee.contenders()[0].board().ticks();
    for (seat, longer) in [(1, 50), (2, 90)] {
        wait(&mut melee, seat, fell_at + longer);
        melee.forfeit(seat);
    }
    assert_eq!((melee.is_decided(), melee.winner()), (true, None));
    assert_eq!([0, 1, 2].map(|seat| melee.place(seat).unwrap()), [3, 2, 2]);
    assert!(holds(&melee.round()));
}

#[test]
fn a_seat_that_forfeits_cannot_win_the_match() {
    let mut scores = Scores::new(&Mode::versus(2), 3);
    scores.count(&ended_at([90, 50, 50]).round());
    scores.forfeit(1);
    scores.forfeit(2);
    assert_eq!((scores.wins(), scores.winner()), (&[1, 0, 0][..], Some(0)));
    scores.forfeit(0);
    assert_eq!(scores.winner(), None);
}

fn holds(round: &Round) -> bool {
    Melee::play_again(round, |_| true).is_some_and(|again| again.round() == *round)
}

#[test]
fn a_round_with_an_attack_that_no_key_made_does_not_hold() {
    let mut melee = melee(2);
    attack(&mut melee, 0);
    hear(&mut melee, 1);
    let mut round = melee.round();
    assert!(holds(&round));
    round.recordings[1].push_arrival(1, Arrival::Attack(4));
    round.summaries[1] = round.recordings[1].play(|_, _| ()).summary();
    assert!(!holds(&round));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn however_attacks_cross_each_side_cancels_as_many_lines(steps: Vec<(bool, bool)>) {
        let (mut melee, mut sent) = (melee(2), [0; 2]);
        for (seat, attacks) in steps {
            let seat = usize::from(seat);
            match attacks {
                true => sent[seat] += 2 * u32::from(attack(&mut melee, seat).is_some()),
                false => _ = hear(&mut melee, seat),
            }
        }
        (0..2).for_each(|seat| while hear(&mut melee, seat) {});
        let round = melee.round();
        let arrived = [0, 1].map(|seat| {
            let lines = round.recordings[seat].arrivals().iter().map(|(_, arrival)| match arrival {
                Arrival::Attack(lines) => *lines,
                other => panic!("{other:?}"),
            });
            lines.sum::<u32>()
        });
        prop_assert_eq!(sent[0] - arrived[1], sent[1] - arrived[0]);
        prop_assert!(holds(&round) && holds(&round.seen_from(1)));
    }
}
