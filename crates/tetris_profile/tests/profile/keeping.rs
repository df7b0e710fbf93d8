use std::{fs, thread};

use tetris_logic::{Goal, Mode, Piece, Ruleset, Start};
use tetris_profile::{Daily, Replay};

use crate::player::play;
use crate::{new_profile, put, sprint};

#[test]
fn only_a_better_game_becomes_the_best() {
    let (_folder, profile) = new_profile();
    let kept = [40, 60, 20, 20].map(|gap| profile.keep(sprint(Ruleset::default(), gap)));
    let bests = kept.each_ref().map(|kept| kept.is_best);
    assert_eq!(bests, [true, false, true, false]);
    assert_eq!(kept[2].previous_best, kept[0].record);

    let (records, problems) = profile.records();
    assert_eq!((records.all().len(), problems), (4, vec![]));
    let best = records.best(&Mode::sprint(20), &Ruleset::default());
    assert_eq!(best, kept[2].record.as_ref());
    assert_eq!(records.groups()[0].best, best);
    assert_eq!(records.best(&Mode::sprint(40), &Ruleset::default()), None);
}

#[test]
fn splits_and_pace_agree_with_the_result() {
    let (_folder, profile) = new_profile();
    let kept = profile.keep(sprint(Ruleset::default(), 40));
    let record = kept.record.unwrap();
    assert_eq!(record.splits.len(), 20);
    assert_eq!(record.lead_ms(22, record.time_ms - 250), Some(250));
    assert_eq!(record.lead_ms(1, record.splits[0] + 9), Some(-9));
    assert_eq!(record.lead_ms(0, 0), None);
    assert_eq!(kept.pace.points.last().unwrap().score, record.tally.score);
    let mean = kept.pace.pieces_a_second(8).iter().sum::<f32>() / 8.0;
    let pieces = mean * record.time_ms as f32 / 1000.0;
    assert_eq!(pieces.round() as u32, record.tally.pieces);
}

#[test]
fn rulesets_of_one_name_do_not_share_bests() {
    let (_folder, profile) = new_profile();
    let impostor = |width| Ruleset::from_toml(&format!("name='modern'\nfield.width={width}"));
    assert!(profile.keep(sprint(Ruleset::default(), 20)).is_best);
    assert!(profile.keep(sprint(impostor(9).unwrap(), 60)).is_best);
    assert!(profile.keep(sprint(impostor(11).unwrap(), 90)).is_best);
    assert_eq!(profile.records().0.groups().len(), 3);
}

#[test]
fn each_day_has_its_own_daily_best() {
    let (_folder, profile) = new_profile();
    let is_best = |day, gap| {
        let start = Start::new(Ruleset::default(), Mode::daily(), day);
        profile.keep(play(start, u32::MAX, gap)).is_best
    };
    assert!(is_best(20200101, 60) && !is_best(20200101, 200) && is_best(20200102, 200));
    let (records, _) = profile.records();
    assert_eq!(records.best(&Mode::daily(), &Ruleset::default()), None);
}

#[test]
fn a_game_taken_over_or_set_up_is_kept_but_is_no_best() {
    let (_folder, profile) = new_profile();
    let mut taken_over = sprint(Ruleset::default(), 20);
    taken_over.details.taken_over = true;
    let set_up = taken_over.recording.start().clone().with_queue([Piece::I]);
    for played in [taken_over, play(set_up, u32::MAX, 20)] {
        let kept = profile.keep(played);
        assert!(kept.record.unwrap().assisted && !kept.is_best);
    }
    assert!(profile.keep(sprint(Ruleset::default(), 60)).is_best);
}

#[test]
fn a_mod_sets_records_only_in_a_mode_of_its_own() {
    let (_folder, profile) = new_profile();
    let keep = |mode, bonus| {
        let mut played = play(Start::new(Ruleset::default(), mode, 1), u32::MAX, 20);
        played.summary.tally.score += bonus;
        let kept = profile.keep(played);
        let saved = Replay::read(kept.path.unwrap()).unwrap();
        (saved.needs_mods, kept.record.is_some())
    };
    assert_eq!(keep(Mode::sprint(20), 1), (true, false));
    assert_eq!(
        keep(Mode::sprint(20).with_goal(Goal::Lines(2)), 0),
        (false, false)
    );
    assert_eq!(
        keep(Mode::new("../dash", "Dash").with_goal(Goal::Lines(2)), 1),
        (true, true)
    );
    assert_eq!(profile.replays().unwrap().len(), 3);
}

#[test]
fn a_game_that_is_left_has_a_replay_once_a_piece_is_placed() {
    let (folder, profile) = new_profile();
    for (ms, saved) in [(0, false), (2000, true)] {
        let mut played = play(Start::new(Ruleset::default(), Mode::marathon(), 1), ms, 40);
        let asked_for = folder.path().join(format!("new/{ms}.wkr"));
        played.details.record_to = Some(asked_for.clone());
        let kept = profile.keep(played);
        assert_eq!((kept.path.is_some(), kept.record), (saved, None));
        assert!(Replay::read(asked_for).unwrap().verify());
    }
}

#[test]
fn one_failure_to_save_stops_none_of_the_rest() {
    let (_folder, profile) = new_profile();
    let mut played = sprint(Ruleset::default(), 20);
    played.details.record_to = Some(put(&profile, "replays", "a file in the way").join("game.wkr"));
    let kept = profile.keep(played);
    assert_eq!((kept.problems.len(), kept.path), (2, None));
    assert_eq!(profile.records().0.all(), [kept.record.unwrap()]);
}

#[test]
fn two_copies_that_keep_games_at_once_lose_none() {
    let (_folder, profile) = new_profile();
    let played = sprint(Ruleset::default(), 20);
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| (0..15).for_each(|_| drop(profile.keep(played.clone()))));
        }
    });
    let (records, problems) = profile.records();
    let files = profile.replays().unwrap();
    assert_eq!(
        (records.all().len(), files.len(), problems),
        (30, 30, vec![])
    );
    for file in files {
        assert_eq!(records.of_replay(&file.file_name).unwrap().date, file.date);
        assert_eq!(file.name, "sprint-20");
    }
}

#[test]
fn a_daily_on_a_chosen_seed_takes_no_best_even_if_it_is_todays() {
    let (_folder, profile) = new_profile();
    let keep = |seed_chosen, seed, gap| {
        let mut played = play(
            Start::new(Ruleset::default(), Mode::daily(), seed),
            u32::MAX,
            gap,
        );
        played.details.seed_chosen = seed_chosen;
        profile.keep(played)
    };
    let today = Daily::seed(jiff::Timestamp::now());
    let fair = keep(false, today, 400);
    assert!(fair.is_best && !keep(true, today, 150).is_best && !keep(true, 7, 150).is_best);
    assert_eq!(profile.records().0.groups()[0].best, fair.record.as_ref());
}

#[test]
fn a_cut_line_is_reported_once_even_if_a_game_is_kept_first() {
    let (_folder, profile) = new_profile();
    put(&profile, "records.jsonl", "{\"version\":1,");
    profile.keep(sprint(Ruleset::default(), 20));
    let read = [(); 2].map(|()| profile.records());
    let counts = read.map(|(records, problems)| (records.all().len(), problems.len()));
    assert_eq!(counts, [(1, 1), (1, 0)]);
    let stored = fs::read_to_string(profile.folder().join("records.jsonl")).unwrap();
    assert!(!stored.contains("title"), "{stored}");
}
