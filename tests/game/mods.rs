//! Each example mod has its effect. Their `main` functions are not called here.

#[expect(dead_code)]
#[path = "../../examples/cascade.rs"]
mod cascade;
#[expect(dead_code)]
#[path = "../../examples/drought.rs"]
mod drought;
#[expect(dead_code)]
#[path = "../../examples/free_fall.rs"]
mod free_fall;
#[expect(dead_code)]
#[path = "../../examples/spin_rush.rs"]
mod spin_rush;

use bevy::prelude::KeyCode::*;
use wallkick::prelude::*;

use crate::rig::Rig;

#[test]
fn a_listener_adds_a_panel_and_leaves_the_record_standing() {
    let mut rig = Rig::modded("marathon", |app, wallkick| {
        app.add_plugins((wallkick, drought::Drought))
    });
    rig.set_up(&["XXXXX.XXXX"; 4], "IOO");
    rig.tap(&[KeyX, Space, Space, Space]);
    assert!(rig.shows("2 · 100%"), "{:?}", rig.texts());

    rig.tap(&[KeyR]);
    rig.lose();
    assert!(rig.shows("Your first record"));
}

#[test]
fn another_gravity_speeds_pieces_up_and_sets_no_record() {
    let mut rig = Rig::modded("marathon", |app, wallkick| {
        app.add_plugins((wallkick.disable::<GravityPlugin>(), free_fall::FreeFall))
    });
    let mut heights = Vec::new();
    for _ in 0..4 {
        heights.push(rig.game().active().unwrap().corner.y);
        rig.wait(1000);
    }
    let falls: Vec<_> = heights.windows(2).map(|pair| pair[0] - pair[1]).collect();
    assert!(falls.is_sorted() && falls[2] > falls[0] + 4, "{falls:?}");
    rig.lose();
    assert!(rig.shows("A mod changed this game"));
}

#[test]
fn loose_cells_fall_and_chain() {
    let mut rig = Rig::modded("marathon", |app, wallkick| {
        app.add_plugins((wallkick, cascade::Cascade))
    });
    rig.set_up(&["TT........", "XXX....XXX", ".XXXXXXXXX"], "I");
    rig.tap(&[Space]);
    assert_eq!((rig.game().tally().lines, rig.game().active()), (1, None));
    rig.wait(200);
    assert_eq!(rig.game().matrix().picture(), [".T........"]);
    assert_eq!(
        (rig.game().tally().lines, rig.game().tally().best_combo),
        (2, 1)
    );
    assert!(rig.game().active().is_some());
}

#[test]
fn a_new_mode_has_its_own_pieces_goal_and_records() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::with(folder, None, |app, wallkick| {
        app.add_plugins((wallkick, spin_rush::SpinRush))
    });
    rig.choose("Modes");
    rig.choose("Spin Rush");
    rig.choose("Start");
    rig.wait(1500);
    let is_t: Vec<_> = rig
        .game()
        .previews()
        .map(|piece| piece == Piece::T)
        .collect();
    assert_eq!(is_t, [false, true, false, false, true]);

    // The overhang comes down onto the next slot as each is cleared.
    let slot = ["XXX...XXXX", "XXXX.XXXXX"];
    rig.set_up(&[&["XXXX......"][..], &slot, &slot, &slot].concat(), "TTT");
    for _ in 0..3 {
        assert_eq!(rig.game().over(), None);
        rig.tap(&[KeyX]);
        rig.game().send(GameCommand::Step(GameMove::Floor));
        rig.tap(&[KeyX, Space]);
    }
    assert_eq!(rig.game().over(), Some(Ending::Goal));
    rig.exit();
    assert_eq!(rig.profile().records().0.all()[0].mode, "spin-rush");
}
