//! The sounds, ripples and sparks that answer each move.

use std::time::Duration;

use arcade::cabinet::*;
use arcade::prelude::*;
use bevy::prelude::*;

use crate::coordinates::centre;
use crate::play::{Happened, Round};
use crate::rules::{Face, Opened, Outcome, Status};
use crate::view::Mark;

/// A ripple takes this long to cross a cell, unless it would then outlast [`LONGEST_RIPPLE`].
const RIPPLE_STEP: Duration = Duration::from_millis(28);
const LONGEST_RIPPLE: Duration = Duration::from_millis(600);
const MOST_FIREWORKS: usize = 100;

pub fn plugin(app: &mut App) {
    let show_effects = show_effects.run_if(resource_equals(ReducedMotion(false)));
    app.load_collection::<Sounds>().add_systems(
        Update,
        (play_sounds, show_effects).in_set(CabinetSystems::Show),
    );
}

#[derive(AssetCollection, Resource)]
struct Sounds {
    #[asset(path = "embedded://game/reveal.wav")]
    reveal: Handle<AudioSource>,
    #[asset(path = "embedded://game/flood.wav")]
    flood: Handle<AudioSource>,
    #[asset(path = "embedded://game/chord.wav")]
    chord: Handle<AudioSource>,
    #[asset(path = "embedded://game/flag.wav")]
    flag: Handle<AudioSource>,
    #[asset(path = "embedded://game/unflag.wav")]
    unflag: Handle<AudioSource>,
    #[asset(path = "embedded://game/hint.wav")]
    hint: Handle<AudioSource>,
    #[asset(path = "embedded://game/boom.wav")]
    boom: Handle<AudioSource>,
    #[asset(path = "embedded://game/win.wav")]
    win: Handle<AudioSource>,
}

fn play_sounds(
    mut happened: MessageReader<Happened>,
    new_marks: Query<(), Added<Mark>>,
    round: Res<Round>,
    sounds: Res<Sounds>,
    mut play: MessageWriter<PlaySound>,
) {
    if !new_marks.is_empty() {
        play.write(PlaySound::new(&sounds.hint));
    }
    if let Some(Happened(outcome)) = happened.read().last() {
        play.write(PlaySound::new(match (round.game.status(), outcome) {
            (Status::Won, _) => &sounds.win,
            (Status::Lost, _) => &sounds.boom,
            (_, Outcome::Flagged(_)) => &sounds.flag,
            (_, Outcome::Unflagged(_)) => &sounds.unflag,
            (_, Outcome::Opened { chord: true, .. }) => &sounds.chord,
            (_, Outcome::Opened { cells, .. }) if cells.len() > 1 => &sounds.flood,
            _ => &sounds.reveal,
        }));
    }
}

fn show_effects(
    mut happened: MessageReader<Happened>,
    round: Res<Round>,
    art: Art,
    board: Single<Entity, With<Grid>>,
    mut commands: Commands,
) {
    let (game, size) = (&round.game, round.game.size());
    let showing = |face| size.cells().filter(move |&cell| game.face(cell) == face);
    let once = |clip, layer: Layer, cell, delay, scale| {
        let animation = SpriteAnimation::once(art.sheet().clip(clip));
        let place = layer.at(centre(size, cell)).with_scale(Vec3::splat(scale));
        (
            art.sprite(clip),
            animation.after(delay).then_despawn(),
            place,
            ChildOf(*board),
        )
    };
    for Happened(outcome) in happened.read() {
        let Outcome::Opened { cells, .. } = outcome else {
            continue;
        };
        let mut ripple = cells.clone();
        if let Some(blast) = cells.iter().find(|it| game.face(it.cell) == Face::Exploded) {
            commands.spawn(once(
                "explosion",
                Layer::Effects,
                blast.cell,
                Duration::ZERO,
                3.5,
            ));
            ripple.extend(showing(Face::Mine).map(|cell| Opened {
                cell,
                distance: cell.distance(blast.cell),
            }));
        }
        // The rules have opened them all. Each wears a cover until the ripple gets there.
        let reach = ripple.iter().map(|it| it.distance).fold(1, u32::max);
        let step = RIPPLE_STEP.min(LONGEST_RIPPLE / reach);
        for Opened { cell, distance } in ripple {
            commands.spawn(once("reveal", Layer::Marks, cell, step * distance, 1.0));
        }
        if game.status() == Status::Won {
            for cell in showing(Face::Flag).step_by(size.mines().div_ceil(MOST_FIREWORKS)) {
                commands.spawn_batch(sparks(&art, *board, centre(size, cell), theme::GOLD));
            }
        }
    }
}
