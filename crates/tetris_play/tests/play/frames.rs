//! When, within a frame, its keys act.

use tetris_logic::{Key, Mode, Piece, Ruleset, Start};
use tetris_play::Paused;

use crate::rig::{Rig, handling, start};

#[test]
fn a_tap_that_straddles_a_slow_frame_shifts_once() {
    let mut rig = Rig::new(&start().with_handling(handling(70, 0)));
    rig.keys().press(Key::Left);
    rig.frame(100);
    assert_eq!(rig.corner().0, 2);
    rig.keys().release(Key::Left);
    rig.frame(100);
    assert_eq!(rig.corner().0, 2);
}

#[test]
fn a_key_that_stays_down_repeats() {
    let mut rig = Rig::new(&start().with_handling(handling(70, 0)));
    rig.keys().press(Key::Left);
    rig.frame(100);
    rig.frame(100);
    assert_eq!(rig.corner().0, 0);
}

#[test]
fn every_key_of_a_frame_acts_within_it_and_in_order() {
    let mut rig = Rig::new(&start());
    for key in [
        Key::Left,
        Key::Left,
        Key::HardDrop,
        Key::Right,
        Key::HardDrop,
        Key::Right,
    ] {
        rig.keys().press(key);
        rig.keys().release(key);
    }
    rig.frame(16);
    assert_eq!(rig.game().matrix().picture(), ["..T.......", ".TTTIIII.."]);
    assert_eq!(rig.corner(), (5, 19));
}

#[test]
fn under_frame_rules_a_key_acts_on_the_last_game_frame_of_its_own_frame() {
    let classic = Start::new(Ruleset::preset("classic").unwrap(), Mode::classic(), 1);
    let mut rig = Rig::new(&classic.with_queue([Piece::T]));
    rig.keys().press(Key::Left);
    rig.frame(30);
    assert_eq!(rig.corner().0, 3);
}

#[test]
fn a_frame_counts_as_100_ms_at_most() {
    let mut rig = Rig::new(&start());
    rig.frame(5000);
    assert_eq!(rig.game().ticks(), 100);
}

#[test]
fn a_pause_stops_the_clock_and_lets_go_of_every_key() {
    let mut rig = Rig::new(&start());
    rig.keys().press(Key::Right);
    rig.keys().press(Key::SoftDrop);
    rig.frame(10);
    let before = rig.corner();

    rig.entity().insert(Paused);
    rig.wait(2000);
    assert_eq!(rig.game().ticks(), 10);

    rig.entity().remove::<Paused>();
    rig.wait(500);
    assert_eq!(rig.corner(), before);
}
