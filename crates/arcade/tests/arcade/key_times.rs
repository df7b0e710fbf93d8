use std::cmp::Reverse;
use std::sync::mpsc::Sender;
use std::time::Duration;

use arcade::prelude::*;
use bevy::prelude::KeyCode::{ArrowLeft, KeyA, KeyX};
use bevy::prelude::*;
use proptest::prelude::*;

use crate::{FRAME, app, frame, key, run, seeded, tap};

fn with_listener() -> (App, Sender<KeyStamp>) {
    let (mut app, (stamps, times)) = (app(), KeyTimes::channel());
    run(app.insert_resource(times), 2);
    (app, stamps)
}

/// Stamps a change that happens this long after the last frame.
fn stamp(app: &App, stamps: &Sender<KeyStamp>, code: KeyCode, down: bool, after_ms: u64) {
    let last_frame = app.world().resource::<Time<Real>>().last_update().unwrap();
    let at = last_frame + Duration::from_millis(after_ms);
    stamps.send(KeyStamp { code, down, at }).unwrap();
}

/// For each change in the next frame, its milliseconds ago, and whether they were measured.
fn times(app: &mut App) -> Vec<(u128, bool)> {
    let time = |change: ControlChanged| (change.at.ago.as_millis(), change.at.exact);
    frame(app).into_iter().map(time).collect()
}

#[test]
fn keys_keep_their_own_times_within_a_frame() {
    let (mut app, stamps) = with_listener();
    for (down, after_ms) in [(true, 1), (false, 4), (true, 8)] {
        stamp(&app, &stamps, KeyX, down, after_ms);
        key(&mut app, KeyX, down);
    }
    assert_eq!(times(&mut app), [(9, true), (6, true), (2, true)]);
}

#[test]
fn a_stamp_is_never_a_press_and_an_old_one_times_no_later_key() {
    let (mut app, stamps) = with_listener();
    stamp(&app, &stamps, KeyX, true, 1);
    assert_eq!(times(&mut app), []);
    run(&mut app, 20);
    stamp(&app, &stamps, KeyX, true, 7);
    key(&mut app, KeyX, true);
    assert_eq!(times(&mut app), [(3, true)]);
}

#[test]
fn without_stamps_a_slow_frame_never_lengthens_a_press() {
    let mut app = app();
    key(&mut app, KeyA, true);
    run(&mut app, 2);
    tap(&mut app, &[KeyX]);
    key(&mut app, KeyA, false);
    assert_eq!(times(&mut app), [(0, false), (0, false), (10, false)]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..seeded() })]

    /// Two keys share an action, and only some of their changes are stamped.
    #[test]
    fn sorting_by_time_never_reorders_an_action(
        frames in prop::collection::vec(prop::collection::vec((0..2_usize, any::<bool>()), 0..8), 3)
    ) {
        let (mut app, stamps) = with_listener();
        let keys = [KeyA, ArrowLeft];
        app.add_plugins(KeymapPlugin::<()>::default());
        app.world_mut().spawn(Keymap::default().with((), keys));
        let mut held = [false; 2];
        for changes in frames {
            for (after_ms, (index, stamped)) in (1..).zip(changes) {
                held[index] ^= true;
                key(&mut app, keys[index], held[index]);
                if stamped {
                    stamp(&app, &stamps, keys[index], held[index], after_ms);
                }
            }
            let actions = frame::<ActionChanged<()>>(&mut app);
            prop_assert!(actions.is_sorted_by_key(|change| Reverse(change.at.ago)));
            prop_assert!(actions.iter().all(|change| change.at.ago <= FRAME));
        }
    }
}
