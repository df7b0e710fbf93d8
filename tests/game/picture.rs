//! What the sprites show.

use bevy::prelude::{KeyCode::*, *};
use tetris_play::PlayerSettings;
use tetris_profile::Look;
use tetris_view::{Debris, Flash, PieceSprite};
use wallkick::prelude::*;

use crate::rig::{FRAME_MS, Rig};

fn cells_of<C: Component>(rig: &mut Rig) -> Vec<Vec2> {
    let world = rig.app.world_mut();
    world
        .query_filtered::<&Transform, With<C>>()
        .iter(world)
        .map(|place| place.translation.xy())
        .collect()
}

fn set_look(rig: &mut Rig, change: impl FnOnce(&mut Look)) {
    change(&mut rig.app.world_mut().resource_mut::<PlayerSettings>().look);
    rig.frame();
}

/// The sheet frames of the sprites in view on the stack's layer, and of their glyphs.
fn stack_frames(rig: &mut Rig) -> (Vec<usize>, Vec<usize>) {
    let world = rig.app.world_mut();
    let mut tiles = world.query::<(Entity, &Transform, &Children)>();
    let frame = |entity: Entity| {
        let shown = world.get::<Visibility>(entity) != Some(&Visibility::Hidden);
        Some(world.get::<Sprite>(entity)?.texture_atlas.as_ref()?.index).filter(|_| shown)
    };
    let tiles: Vec<_> = tiles
        .iter(world)
        .filter(|(_, place, _)| place.translation.z == Layer::Tiles.z())
        .collect();
    (
        tiles.iter().filter_map(|(tile, ..)| frame(*tile)).collect(),
        tiles
            .iter()
            .filter_map(|(_, _, glyph)| frame(glyph[0]))
            .collect(),
    )
}

#[test]
fn a_key_read_in_a_frame_has_moved_the_sprites_by_the_end_of_that_frame() {
    let mut rig = Rig::playing("marathon");
    let before = cells_of::<PieceSprite>(&mut rig);
    rig.tap(&[ArrowLeft]);
    let shifted: Vec<_> = before.iter().map(|cell| cell - Vec2::X).collect();
    assert_eq!(
        (before.len(), cells_of::<PieceSprite>(&mut rig)),
        (4, shifted)
    );

    rig.tap(&[Space]);
    assert_eq!(stack_frames(&mut rig).0.len(), 4);
}

/// The sheet frame of each piece in the HUD's card with this title, from the top.
fn card_frames(rig: &mut Rig, title: &str) -> Vec<usize> {
    let card = rig.after_title(title);
    let world = rig.app.world();
    let children = |entity| world.get::<Children>(entity);
    let places = children(card).unwrap();
    let tiles = places.iter().filter_map(|place| Some(children(place)?[0]));
    let atlases = tiles.filter_map(|tile| world.get::<ImageNode>(tile)?.texture_atlas.as_ref());
    atlases.map(|atlas| atlas.index).collect()
}

#[test]
fn the_hud_follows_the_queue_and_hold_through_repeats_and_jumps() {
    let mut rig = Rig::playing("marathon");
    rig.set_up(&["I........."], "OOOTOOOITITISZZS");
    let first = stack_frames(&mut rig).0[0] - Tile::from(Piece::I).index();
    let frame = |tile: Tile| first + tile.index();
    let turns: [&[_]; 6] = [
        &[Space],
        &[KeyC],
        &[Space],
        &[Space, Space],
        &[KeyC],
        &[Space],
    ];
    for (keys, most) in turns.into_iter().zip([5, 5, 3, 3, 5, 5]) {
        set_look(&mut rig, |look| look.previews = most);
        rig.tap(keys);
        let game = rig.game().clone();
        let queue = game.previews().take(most.into());
        let queue: Vec<_> = queue.map(|piece| frame(piece.into())).collect();
        assert_eq!(card_frames(&mut rig, "NEXT"), queue);
        let tile = |piece: Piece| {
            if game.can_hold() {
                piece.into()
            } else {
                Tile::Garbage
            }
        };
        let held = game.hold().map(tile).map(frame);
        assert_eq!(card_frames(&mut rig, "HOLD"), held.as_slice());
    }
}

#[test]
fn colour_is_never_the_only_signal() {
    let mut rig = Rig::playing("marathon");
    rig.set_up(&["IJLOSTZX.."], "");
    let (usual, no_glyphs) = stack_frames(&mut rig);
    set_look(&mut rig, |look| {
        (look.colour_blind, look.glyphs) = (true, true)
    });
    let (colour_blind, mut glyphs) = stack_frames(&mut rig);

    assert!(no_glyphs.is_empty() && colour_blind.iter().all(|frame| !usual.contains(frame)));
    glyphs.dedup();
    assert_eq!(glyphs.len(), 8);
}

#[test]
fn an_invisible_stack_is_shown_when_the_game_ends() {
    let mut rig = Rig::playing("invisible");
    rig.tap(&[Space]);
    assert!(stack_frames(&mut rig).0.is_empty());
    rig.lose();
    assert!(stack_frames(&mut rig).0.len() > 20);
}

#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    let mut rig = Rig::playing("marathon");
    rig.set_up(&["XXX....XXX"; 16], &"I".repeat(16));
    let (mut seen, mut starts) = (Vec::new(), Vec::new());
    for frame in 0..100 {
        rig.tap(&[if frame % 5 == 0 { Space } else { KeyQ }]);
        let world = rig.app.world_mut();
        let flashes: Vec<_> = world
            .query_filtered::<Entity, With<Flash>>()
            .iter(world)
            .collect();
        if flashes.iter().any(|flash| !seen.contains(flash)) {
            starts.push(frame * FRAME_MS);
        }
        seen = flashes;
    }
    assert!(starts.len() > 3, "{starts:?}");
    assert!(
        starts.windows(4).all(|four| four[3] - four[0] > 1000),
        "{starts:?}"
    );
}

#[test]
fn one_switch_turns_off_flashes_debris_and_shake() {
    let mut rig = Rig::playing("marathon");
    set_look(&mut rig, |look| look.reduced_motion = true);
    rig.set_up(&["XXX....XXX"], "I");
    let at_rest = cells_of::<Player>(&mut rig);
    rig.tap(&[Space]);
    assert_eq!(rig.count::<Or<(With<Flash>, With<Debris>)>>(), 0);
    assert_eq!(cells_of::<Player>(&mut rig), at_rest);

    // Nor do the effects that were skipped come late.
    set_look(&mut rig, |look| look.reduced_motion = false);
    assert_eq!(rig.count::<Or<(With<Flash>, With<Debris>)>>(), 0);
}

#[test]
fn debris_bounces_off_the_walls_and_the_stack_and_then_goes() {
    let mut rig = Rig::playing("marathon");
    rig.set_up(&["XXX....XXX", ".XXXXXXXXX", "XXXXXXXXX."], "I");
    rig.tap(&[Space]);
    assert_eq!(rig.count::<With<Debris>>(), 10);
    for _ in 0..70 {
        rig.frame();
        for chip in cells_of::<Debris>(&mut rig) {
            let floor = if chip.x < 1.0 { 1.0 } else { 2.0 };
            assert!((0.0..10.0).contains(&chip.x) && chip.y > floor, "{chip}");
        }
    }
    assert_eq!(rig.count::<With<Debris>>(), 0);
}

#[test]
fn a_spin_is_heard_at_once_and_called_out() {
    let mut rig = Rig::playing("marathon");
    rig.set_up(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "T");
    let turn_sound = |rig: &mut Rig| {
        rig.app
            .world_mut()
            .resource_mut::<Messages<PlaySound>>()
            .clear();
        rig.tap(&[KeyX]);
        let mut sounds = rig.app.world_mut().resource_mut::<Messages<PlaySound>>();
        sounds
            .drain()
            .next()
            .unwrap()
            .handle
            .path()
            .unwrap()
            .to_string()
    };
    assert!(turn_sound(&mut rig).ends_with("turn.wav"));
    rig.game().send(GameCommand::Step(GameMove::Floor));
    rig.frame();
    assert!(turn_sound(&mut rig).ends_with("spin.wav"));

    rig.tap(&[Space]);
    assert!(rig.shows("T-SPIN") && rig.shows("DOUBLE"));
}

#[test]
fn the_sparks_of_a_spin_never_land_on_the_next_piece() {
    let mut rig = Rig::playing("marathon");
    rig.set_up(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "T");
    for step in ["cw", "floor", "cw", "drop"] {
        rig.game().send(GameCommand::Step(step.parse().unwrap()));
    }
    rig.frame();
    assert_eq!(rig.game().tally().spins, 1);
    let drifting = cells_of::<arcade::Drift>(&mut rig);
    assert!(drifting.iter().all(|at| at.y < 10.0), "{drifting:?}");
}

/// The row of each sprite in view on the stack's layer.
fn stack_rows(rig: &mut Rig) -> Vec<i32> {
    let world = rig.app.world_mut();
    let mut tiles = world.query_filtered::<(&Transform, &Visibility), With<Sprite>>();
    (tiles.iter(world))
        .filter(|(place, shown)| {
            place.translation.z == Layer::Tiles.z() && **shown != Visibility::Hidden
        })
        .map(|(place, _)| place.translation.y.floor() as i32)
        .collect()
}

#[test]
fn a_cleared_row_leaves_a_gap_until_the_clear_delay_ends() {
    let mut rig = Rig::playing("marathon");
    let start = Start::new(Ruleset::preset("guideline").unwrap(), Mode::marathon(), 1);
    let start = start.with_board(&["J.........", "JJJ....JJJ"]).unwrap();
    *rig.game() = Board::new(&start.with_queue([Piece::I]).with_countdown(0));
    rig.frame();

    rig.tap(&[Space]);
    rig.frame();
    assert_eq!(stack_rows(&mut rig), [1]);
    rig.wait(1000);
    assert_eq!(stack_rows(&mut rig), [0]);
}

/// The row, the depth and the opacity of each flash that is in view.
fn flashes(rig: &mut Rig) -> Vec<(i32, f32, f32)> {
    let world = rig.app.world_mut();
    let mut flashes = world.query_filtered::<(&Transform, &Sprite), With<Flash>>();
    let describe = |(place, sprite): (&Transform, &Sprite)| {
        let at = place.translation;
        (at.y.floor() as i32, at.z, sprite.color.alpha())
    };
    flashes.iter(world).map(describe).collect()
}

#[test]
fn with_no_clear_delay_a_burst_is_faint_and_behind_the_stack_and_the_ghost() {
    let mut rig = Rig::playing("marathon");
    rig.set_up(&["J.........", "JJJ....JJJ"], "IT");
    rig.tap(&[Space]);
    assert_eq!(flashes(&mut rig).len(), 10);
    for _ in 0..15 {
        for (_, depth, opacity) in flashes(&mut rig) {
            assert!(depth < Layer::Ghost.z().min(Layer::Tiles.z()) && opacity < 0.1);
        }
        rig.frame();
    }
}

#[test]
fn a_locks_flash_rises_with_its_piece() {
    let mut rig = Rig::playing("marathon");
    let mode = Mode::survival().with_garbage(Garbage::Flood(100));
    let start = Start::new(Ruleset::default(), mode, 1).with_queue([Piece::I]);
    *rig.game() = Board::new(&start);
    rig.wait(1000);
    rig.tap(&[Space]);
    let top = stack_rows(&mut rig).into_iter().max().unwrap();
    let rows: Vec<_> = flashes(&mut rig).iter().map(|(row, ..)| *row).collect();
    assert!(top > 0);
    assert_eq!(rows, [top; 4]);
}
