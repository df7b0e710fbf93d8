//! Real frames, drawn off screen at full effect strength. They need a GPU driver, and no display.
//!
//! `WALLKICK_FRAMES=FOLDER` keeps every frame, and `WALLKICK_FRAMES_SIZE=1280x720` sets their size.

mod frame;
mod reels;
mod studio;

use arcade::Scenery;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use wallkick::prelude::*;

use frame::{Frame, most_flashes};
use studio::{FRAME_MS, Studio};

const A_SECOND: usize = 1000 / FRAME_MS as usize;
const WELL: &str = ".JJLLSSZOO";
/// Stands an I in that well.
const QUAD: &str = "cw left left left left left drop";
/// A flat I drops straight into this row.
const GAP: &str = "JJL....SSZ";
const T_SLOT: [&str; 4] = ["LLOO......", "LLO...SSZZ", "JJJJ.SSIZZ", "XXXXXXXX.X"];
const T_SPIN: &str = "cw floor cw drop";

fn assert_safe(frames: &[Frame]) {
    let faults = Vec::from_iter(
        frames
            .iter()
            .filter_map(|frame| frame.check_legible().err()),
    );
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(most_flashes(frames, A_SECOND) <= 3, "{}", frames[0].name);
}

/// A quad, an all clear while the quad still shows, and a garbage rise while that does.
fn film_the_big_three(studio: &mut Studio, take: &str) -> Vec<Frame> {
    studio.set_up(0, &[WELL; 8], "IIOT");
    studio.skip(1000);
    studio.play(0, QUAD);
    let mut frames = studio.film(take, 520);
    studio.play(0, QUAD);
    frames.extend(studio.film(take, 200));
    let board = studio.boards()[0];
    let attack = move |mut boards: Boards| boards.one(board, |game, _| game.receive(4));
    let attack = studio.world().register_system(attack);
    studio.world().run_system(attack).unwrap();
    frames.extend(studio.film(take, 720));
    studio.play(0, "drop");
    frames.extend(studio.film(take, 480));

    let game = studio.board(0);
    let (tally, height) = (game.tally(), game.matrix().stack_height());
    assert_eq!((tally.quads, tally.all_clears, height), (2, 1, 6));
    frames
}

#[test]
fn the_board_is_legible_in_every_frame_of_a_quad_an_all_clear_and_a_rise_on_each_backdrop() {
    let mut studio = Studio::new("marathon");
    let forced = studio.world().spawn_empty().id();
    for &scenery in Scenery::ALL {
        studio.world().entity_mut(forced).insert(scenery);
        assert_safe(&film_the_big_three(&mut studio, scenery.name()));
    }
    studio.set_look(|look| look.colour_blind = true);
    assert_safe(&film_the_big_three(&mut studio, "colour-blind"));
}

#[test]
fn both_boards_are_legible_while_attacks_cross_and_clears_come_five_a_second() {
    let mut studio = Studio::new("versus");
    studio.set_up(0, &[WELL; 12], "IIIT");
    studio.set_up(1, &[GAP; 3], "IIIT");
    studio.skip(1000);
    let mut frames = Vec::new();
    for _ in 0..3 {
        for (side, steps) in [(0, QUAD), (1, "drop")] {
            studio.play(side, steps);
            frames.extend(studio.film("crossing", 200));
        }
    }
    frames.extend(studio.film("crossing", 800));
    assert!([0, 1].map(|side| studio.board(side).tally().all_clears) == [1, 1]);
    assert_safe(&frames);
}

#[test]
fn no_call_out_of_a_clear_with_many_is_cut_off() {
    for (mode, words) in [
        ("marathon", &["QUAD", "COMBO", "ALL CLEAR", "LEVEL 2"][..]),
        ("versus", &["QUAD", "COMBO", "ALL CLEAR", "SPIKE"]),
    ] {
        let mut studio = Studio::new(mode);
        studio.set_up(0, &[WELL; 12], "IIIT");
        for _ in 0..3 {
            studio.play(0, QUAD);
            studio.skip(600);
        }
        studio.film(mode, FRAME_MS);
        let world = studio.world();
        let mut texts =
            world.query::<(&Text, &ComputedNode, &UiGlobalTransform, &CalculatedClip)>();
        for words in words {
            let found = texts.iter(world).find(|(text, ..)| text.contains(words));
            let (_, node, place, room) = found.expect(words);
            let bottom = place.transform_point2(node.size / 2.0).y;
            assert!(bottom <= room.clip.max.y + 1.0, "{words} in {mode}");
        }
    }
}

#[test]
fn the_title_of_the_review_graph_is_centred_on_its_own_height() {
    let mut studio = Studio::of_size("marathon", uvec2(1280, 720));
    studio.skip(Start::COUNTDOWN_MS.into());
    let rig = &mut studio.rig;
    rig.lose();
    rig.until("the game to be saved", |rig| rig.shows("Watch replay"));
    rig.choose("Review");
    rig.until("the review", |rig| rig.shows("Accuracy"));
    studio.skip(300);
    let world = studio.world();
    let mut texts = world.query::<(&Text, &ComputedNode, &TextLayoutInfo)>();
    let title = (texts.iter(world)).find(|(text, ..)| text.0 == "Stack and garbage");
    let (_, node, drawn) = title.unwrap();
    assert!(node.size.y <= drawn.size.y + 2.0, "{node:?}");
}

#[test]
fn the_checks_fail_on_a_veil_over_the_field_and_on_a_strobe() {
    let mut studio = Studio::new("marathon");
    studio.set_up(0, &[WELL; 4], "T");
    studio.skip(1000);
    assert_safe(&studio.film("plain", FRAME_MS));

    let board = studio.boards()[0];
    let mut with_light = |colour: Color, size: Vec2, place: Transform, ms| {
        let light = (Sprite::from_color(colour, size), place, ChildOf(board));
        let light = studio.world().spawn(light).id();
        let frames = studio.film("faulty", ms);
        studio.world().despawn(light);
        frames
    };
    let faults = [
        // A bright burst in an empty row, a dark cover over one tile, and another over the ghost.
        (
            Color::WHITE.with_alpha(0.4),
            vec2(10.0, 1.0),
            Layer::Grid.at(vec2(5.0, 9.5)),
        ),
        (Color::BLACK, Vec2::ONE, Layer::Effects.at(vec2(2.5, 1.5))),
        (
            Color::BLACK,
            vec2(10.0, 2.0),
            Layer::Effects.at(vec2(5.0, 5.0)),
        ),
    ];
    for (colour, size, place) in faults {
        assert!(
            with_light(colour, size, place, FRAME_MS)[0]
                .check_legible()
                .is_err()
        );
    }
    let mut strobe = Vec::new();
    for alpha in [0.0, 0.3].repeat(4) {
        let (colour, place) = (
            Color::WHITE.with_alpha(alpha),
            Layer::Backdrop.at(Vec2::ZERO),
        );
        strobe.extend(with_light(colour, Vec2::splat(30.0), place, 3 * FRAME_MS));
    }
    assert_eq!(most_flashes(&strobe, A_SECOND), 4);
}

/// A position, the steps that lead up to a clear, and those that make it.
type Clear = (
    &'static str,
    &'static [&'static str],
    &'static str,
    &'static str,
    &'static str,
);

const CLEARS: [Clear; 6] = [
    ("single", &[GAP; 2], "I", "left right", "drop"),
    ("quad", &[WELL; 5], "I", "left right", QUAD),
    ("spin", &T_SLOT, "T", "left right", T_SPIN),
    ("back-to-back", &[WELL; 9], "II", QUAD, QUAD),
    (
        "combo",
        &[GAP; 8],
        "IIIIII",
        "drop drop drop drop drop",
        "drop",
    ),
    ("all-clear", &[WELL; 4], "I", "left right", QUAD),
];

/// The light that each of [`CLEARS`] adds to the sides of the picture, summed over its frames.
fn added_light(studio: &mut Studio, clears: &[Clear]) -> Vec<f32> {
    let film = |&(name, rows, queue, before, clear): &Clear| {
        studio.set_up(0, rows, queue);
        studio.play(0, before);
        studio.skip(2500);
        let calm = studio.film("calm", FRAME_MS)[0].luminance();
        studio.play(0, clear);
        let frames = studio.film(name, 1000);
        assert_safe(&frames);
        let added = |frame: &Frame| {
            let blocks = frame.luminance().into_iter().zip(&calm).enumerate();
            let sides = blocks.filter(|(block, _)| !matches!(block % 6, 2 | 3));
            sides
                .map(|(_, (now, calm))| (now - calm).abs())
                .sum::<f32>()
        };
        frames.iter().map(added).sum()
    };
    clears.iter().map(film).collect()
}

#[test]
fn each_rank_of_clear_lights_more_of_the_picture_and_the_settings_turn_that_down() {
    let mut studio = Studio::new("marathon");
    // A living backdrop would add light of its own.
    studio.set_look(|look| look.backdrop = tetris_profile::BackdropChoice::Still);
    let light = added_light(&mut studio, &CLEARS);
    println!("{light:?}");
    assert!(
        light.is_sorted_by(|less, more| 1.2 * less < *more),
        "{light:?}"
    );

    studio.set_look(|look| look.effect_strength = 40);
    let weaker = added_light(&mut studio, &CLEARS[5..])[0];
    studio.set_look(|look| (look.effect_strength, look.reduced_motion) = (100, true));
    let reduced = added_light(&mut studio, &CLEARS[5..])[0];
    assert!(
        2.0 * reduced < weaker && 2.0 * weaker < light[5],
        "{reduced} {weaker}"
    );
}
