use serde_json::json;
use tetris_logic::{Command, Match, Mode, Ruleset, Start};
use tetris_profile::{Action, Opponent, Played, Replay, Settings, Versus};

use crate::replays::{gzip, json_of, read};
use crate::{as_people_save, fixtures, new_profile, player, put};

/// Both sides stack until lines have been sent, and then each round's loser drops pieces blindly.
pub fn played(opponent: Opponent, losers: &[usize]) -> Played {
    let start = Start::new(Ruleset::default(), Mode::versus(2), 5).with_countdown(100);
    let mut versus = Match::new([start.clone(), start]);
    for &loser in losers {
        versus.next_round();
        for side in [0, 1, 0].into_iter().cycle() {
            (0..100).for_each(|_| versus.tick(|_, _| ()));
            let games = versus.games();
            if versus.round_is_over() {
                break;
            }
            let gives_up = side == loser && games[0].tally().attack > 1;
            let keys = player::best_keys(games[side]);
            for key in &keys[if gives_up { keys.len() - 1 } else { 0 }..] {
                versus.send(side, Command::Step(key.tap()));
            }
        }
    }
    Played::of_match(Versus::new(opponent, versus.rounds()).unwrap())
}

#[test]
fn a_match_is_one_replay_that_verifies_and_one_record() {
    let (_folder, profile) = new_profile();
    let kept = profile.keep(played(Opponent::Bot(4), &[1, 0, 1]));
    let (record, replay) = (
        kept.record.unwrap(),
        Replay::read(kept.path.unwrap()).unwrap(),
    );
    assert_eq!(replay, *kept.replay);
    assert!(replay.verify() && !replay.needs_mods && !kept.is_best);
    assert_eq!(
        (record.opponent, record.standing.unwrap().wins()),
        (Some(Opponent::Bot(4)), [2, 1])
    );
    assert!(record.tally.pieces > replay.summary.tally.pieces);
    assert_eq!(profile.replays().unwrap()[0].name[..6], *"versus");
}

#[test]
fn seeking_in_a_match_finds_the_garbage_that_was_waiting() {
    let versus = read(&fixtures::bytes("replays/versus.wkr"))
        .unwrap()
        .versus
        .unwrap();
    let second = &versus.timelines().unwrap()[0][1];
    let (tick, _) = second.recording().arrivals()[0];
    let waiting = |ticks| second.seek(ticks).game().incoming().count();
    assert_eq!([waiting(tick), waiting(tick + 1)], [0, 1]);
}

#[test]
fn records_count_wins_and_losses_for_each_opponent_but_not_a_match_that_was_left() {
    let (_folder, profile) = new_profile();
    for (level, losers) in [(4, &[1, 1][..]), (4, &[0, 0]), (4, &[1, 1]), (5, &[0, 0])] {
        profile.keep(played(Opponent::Bot(level), losers));
    }
    let left = profile.keep(played(Opponent::Bot(4), &[1]));
    assert!(left.record.is_none() && left.path.is_some() && !left.replay.needs_mods);

    let (records, _) = profile.records();
    let against = [4, 5, 6].map(|level| {
        records
            .against(&Mode::versus(5), &Opponent::Bot(level), &Ruleset::default())?
            .wins_and_losses()
    });
    assert_eq!(against, [Some([2, 1]), Some([0, 1]), None]);
}

#[test]
fn a_match_whose_boards_do_not_fit_together_does_not_verify() {
    let json = json_of(&fixtures::bytes("replays/versus.wkr"));
    let boards = &json["boards"];
    for (pointer, value) in [
        ("/boards/1/arrivals/0/1", json!({"attack": 9})),
        ("/boards/3/result/tally/score", json!(1)),
        ("/boards/2/start/seed", json!(99)),
        ("/boards", json!([boards[0], boards[3]])),
    ] {
        let mut forged = json.clone();
        *forged.pointer_mut(pointer).unwrap() = value;
        let replay = read(&gzip(forged.to_string())).unwrap();
        assert!(!replay.verify(), "{pointer}");
        assert!(replay.versus.unwrap().timelines().is_err());
    }
    let mut odd = json.clone();
    odd["boards"] = json!([boards[0]]);
    assert!(
        read(&gzip(odd.to_string()))
            .unwrap_err()
            .contains("two for each")
    );
}

#[test]
fn two_players_share_no_key_that_moves_a_piece() {
    let Settings {
        player1, player2, ..
    } = Settings::default();
    for &action in Action::ALL.iter().filter(|action| action.key().is_some()) {
        for (own, other) in [
            (&player1.keys, &player2.keys),
            (&player2.keys, &player1.keys),
        ] {
            assert_eq!(own.conflicts(action), []);
            assert_eq!(own.get(action).is_empty(), action == Action::SoftDrop2);
            assert!(
                own.get(action)
                    .iter()
                    .all(|key| other.actions(key).count() == 0)
            );
        }
    }
}

#[test]
fn the_second_player_has_their_own_keys_and_handling() {
    let (_folder, profile) = new_profile();
    let text = "[player2.keys]\nhold = 'n'\n[player2.handling]\ndas = 80\n";
    for bytes in as_people_save(text) {
        put(&profile, "settings.toml", bytes);
        let settings = profile.settings().unwrap();
        let keys = [Action::Hold, Action::HardDrop].map(|action| settings.player2.keys.get(action));
        assert_eq!(keys, [["keyn"], ["arrowup"]]);
        assert_eq!(settings.player2.handling.das, 80);
    }
}

#[test]
fn an_opponent_is_a_level_a_bot_in_the_settings_or_a_player() {
    let (_folder, profile) = new_profile();
    put(&profile, "settings.toml", "[bots]\nRival = 'bots/rival'\n");
    let chosen = |name: &str| Opponent::named(name, &profile.settings().unwrap());
    assert_eq!(chosen("10"), Ok(Opponent::Bot(10)));
    assert_eq!(chosen("Player"), Ok(Opponent::Player));
    assert_eq!(chosen("RIVAL"), Ok(Opponent::Outside("rival".into())));
    assert!(
        chosen("11")
            .unwrap_err()
            .to_string()
            .contains("1 to 10, rival, player")
    );

    let path = profile.bot_path(&profile.settings().unwrap(), "rival");
    assert_eq!(path, Some(profile.folder().join("bots/rival")));
}
