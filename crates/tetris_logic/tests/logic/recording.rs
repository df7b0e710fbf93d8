//! Playing a game again, and seeking in it.

use tetris_logic::{Command, Mode, Move, Playback, Recording, Ruleset, Start, Timeline};

use crate::table::Table;

/// 70 seconds of play, with the whole state of the game after each piece.
fn recorded(preset: &str, mode: Mode) -> (Table, Vec<(u32, String)>) {
    let start = Start::new(Ruleset::preset(preset).unwrap(), mode, 5);
    let mut table = Table::new(start.with_countdown(Start::COUNTDOWN_MS));
    let mut moments = Vec::new();
    while table.game.ticks() < 70_000 {
        let game = &table.stack(1).run(400).game;
        moments.push((game.ticks(), format!("{game:?}")));
    }
    (table, moments)
}

#[test]
fn a_recording_plays_the_same_game_with_the_same_events() {
    for preset in Ruleset::PRESETS {
        let (table, _) = recorded(preset, Mode::endless());
        let mut events = Vec::new();
        let again = table.recording.play(|_, event| events.push(event));
        assert_eq!(
            (again.summary(), events),
            (table.game.summary(), table.events)
        );
    }
}

#[test]
fn a_seek_equals_straight_play() {
    for (preset, mode) in [("modern", Mode::survival()), ("classic", Mode::classic())] {
        let (table, moments) = recorded(preset, mode);
        let timeline = Timeline::new(table.recording.clone());
        for (ticks, state) in moments.iter().rev() {
            assert_eq!(format!("{:?}", timeline.seek(*ticks).game()), *state);
        }
        let mut straight = Playback::new(&table.recording);
        for ticks in [0, 29_999, 30_000, 30_001, 60_000, u32::MAX] {
            straight.run_to(&table.recording, ticks, |_, _| ());
            assert_eq!(
                timeline.seek(ticks).game().summary(),
                straight.game().summary()
            );
        }
    }
}

#[test]
fn a_seek_finds_the_commands_that_were_still_waiting() {
    let mut recording = Recording::new(Start::new(Ruleset::default(), Mode::zen(), 1));
    let steps = [Move::Left, Move::Drop, Move::Clockwise, Move::Drop];
    for step in steps.into_iter().cycle().take(70_000) {
        recording.push(0, Command::Step(step));
    }
    recording.extend_to(35_000);
    let timeline = Timeline::new(recording.clone());
    let mut straight = Playback::new(&recording);
    for ticks in [30_000, 30_001, 35_000] {
        straight.run_to(&recording, ticks, |_, _| ());
        let sought = timeline.seek(ticks);
        assert!(format!("{sought:?}") == format!("{straight:?}"), "{ticks}");
    }
    assert_eq!(straight.game().tally().pieces, 35_000);
}

#[test]
fn stepping_by_piece_stops_at_each_spawn() {
    let timeline = Timeline::new(recorded("guideline", Mode::zen()).0.recording);
    let mut ticks = 0;
    for pieces in 0..30 {
        let next = timeline.next_piece(ticks);
        let game = timeline.seek(next).into_game();
        assert!(game.active().is_some() && game.tally().pieces == pieces);
        assert_eq!(timeline.previous_piece(next), ticks);
        ticks = next;
    }
}

#[test]
fn a_truncated_recording_ends_where_a_seek_would() {
    let mut recording = recorded("modern", Mode::zen()).0.recording;
    let cut = recording.commands()[100].0;
    let sought = Timeline::new(recording.clone()).seek(cut);
    recording.truncate(cut);
    assert_eq!(recording.play(|_, _| ()).summary(), sought.game().summary());
    assert!(recording.commands().iter().all(|(tick, _)| *tick < cut));
}
