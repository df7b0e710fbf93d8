//! A sound for each thing that happens on a board.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Cause, Ending, Spin};
use tetris_play::*;
use tetris_session::Pause;

use crate::{BoardView, ViewSystems};

/// The steps of the sounds' pentatonic scale, in semitones, which a combo climbs.
const COMBO_SCALE: [f32; 8] = [0.0, 3.0, 5.0, 7.0, 10.0, 12.0, 15.0, 17.0];

/// Plays the sounds of every board that is in view and not [`Muted`], and the music.
pub struct BoardSoundPlugin;

impl Plugin for BoardSoundPlugin {
    fn build(&self, app: &mut App) {
        app.load_collection::<Sounds>()
            .register_required_components::<BoardView, Heard>()
            .add_systems(OnEnter(Loading::Done), start_music)
            .add_systems(
                PostUpdate,
                (moves, results, states).in_set(ViewSystems::Follow),
            );
    }
}

/// Keeps a board quiet.
#[derive(Component, Debug, Default)]
pub struct Muted;

/// What has been announced of the things that last.
#[derive(Component, Default)]
struct Heard {
    count: u32,
    danger: bool,
}

macro_rules! sounds {
    ($($name:ident = $path:literal,)*) => {
        #[derive(AssetCollection, Resource)]
        struct Sounds {
            $(#[asset(path = $path)] $name: Handle<AudioSource>,)*
        }
    };
}

sounds! {
    shift = "embedded://wallkick/shift.wav",
    turn = "embedded://wallkick/turn.wav",
    spin = "embedded://wallkick/spin.wav",
    hold = "embedded://wallkick/hold.wav",
    soft_drop = "embedded://wallkick/soft_drop.wav",
    hard_drop = "embedded://wallkick/hard_drop.wav",
    lock = "embedded://wallkick/lock.wav",
    clear_1 = "embedded://wallkick/clear_1.wav",
    clear_2 = "embedded://wallkick/clear_2.wav",
    clear_3 = "embedded://wallkick/clear_3.wav",
    quad = "embedded://wallkick/quad.wav",
    spin_clear = "embedded://wallkick/spin_clear.wav",
    all_clear = "embedded://wallkick/all_clear.wav",
    combo = "embedded://wallkick/combo.wav",
    back_to_back = "embedded://wallkick/back_to_back.wav",
    level_up = "embedded://wallkick/level_up.wav",
    garbage = "embedded://wallkick/garbage.wav",
    danger = "embedded://wallkick/danger.wav",
    count = "embedded://wallkick/count.wav",
    go = "embedded://wallkick/go.wav",
    win = "embedded://wallkick/win.wav",
    lose = "embedded://wallkick/lose.wav",
    music = "embedded://wallkick/music.wav",
}

type Audible<'w, 's> = Query<'w, 's, (), (With<BoardView>, Without<Muted>)>;

fn start_music(sounds: Res<Sounds>, mut music: ResMut<Music>) {
    music.play(&sounds.music);
}

/// However many moves a frame holds, each sound starts once in it.
fn moves(
    sounds: Res<Sounds>,
    audible: Audible,
    mut moved: MessageReader<PieceMoved>,
    mut rotated: MessageReader<PieceRotated>,
    mut held: MessageReader<PieceHeld>,
    mut dropped: MessageReader<HardDropped>,
    mut locked: MessageReader<PieceLocked>,
    mut play: MessageWriter<PlaySound>,
) {
    let moved = moved.read().filter_map(|moved| match moved.cause {
        Cause::Shift => Some((moved.board, &sounds.shift)),
        Cause::SoftDrop => Some((moved.board, &sounds.soft_drop)),
        _ => None,
    });
    let rotated = rotated.read().map(|rotated| match rotated.spin {
        Spin::None => (rotated.board, &sounds.turn),
        Spin::Mini | Spin::Full => (rotated.board, &sounds.spin),
    });
    let all = moved
        .chain(rotated)
        .chain(held.read().map(|held| (held.board, &sounds.hold)))
        .chain(
            dropped
                .read()
                .map(|dropped| (dropped.board, &sounds.hard_drop)),
        )
        .chain(locked.read().map(|locked| (locked.board, &sounds.lock)));

    let mut started = Vec::new();
    for (board, sound) in all {
        if audible.contains(board) && !started.contains(&sound) {
            started.push(sound);
            play.write(PlaySound::new(sound));
        }
    }
}

fn results(
    sounds: Res<Sounds>,
    audible: Audible,
    mut scored: MessageReader<Scored>,
    mut levels: MessageReader<LevelUp>,
    mut garbage: MessageReader<GarbageRose>,
    mut endings: MessageReader<GameOver>,
    mut play: MessageWriter<PlaySound>,
) {
    for Scored { award, .. } in scored
        .read()
        .filter(|scored| audible.contains(scored.board))
    {
        let clear = match (award.lines, award.spin) {
            (0, _) => continue,
            _ if award.all_clear => &sounds.all_clear,
            (_, Spin::Mini | Spin::Full) => &sounds.spin_clear,
            (1, _) => &sounds.clear_1,
            (2, _) => &sounds.clear_2,
            (3, _) => &sounds.clear_3,
            _ => &sounds.quad,
        };
        play.write(PlaySound::new(clear));
        if award.back_to_back {
            play.write(PlaySound::new(&sounds.back_to_back));
        }
        if let Some(step) = (award.combo as usize).checked_sub(1) {
            let semitones = COMBO_SCALE[step.min(COMBO_SCALE.len() - 1)];
            play.write(PlaySound::new(&sounds.combo).with_speed((semitones / 12.0).exp2()));
        }
    }
    let endings = endings.read().map(|over| match over.ending {
        Ending::Goal => (over.board, &sounds.win),
        _ => (over.board, &sounds.lose),
    });
    let all = endings
        .chain(levels.read().map(|level| (level.board, &sounds.level_up)))
        .chain(garbage.read().map(|rose| (rose.board, &sounds.garbage)));
    let heard = all.filter(|(board, _)| audible.contains(*board));
    play.write_batch(heard.map(|(_, sound)| PlaySound::new(sound)));
}

fn states(
    sounds: Res<Sounds>,
    mut boards: Query<(&Board, Option<&BoardOf>, &mut Heard), Without<Muted>>,
    games: Query<&CurrentGame>,
    mut play: MessageWriter<PlaySound>,
) {
    for (board, of, mut heard) in &mut boards {
        let game = of.and_then(|of| games.get(of.0).ok());
        let pause = game.map(|game| game.pause).unwrap_or_default();
        if pause == Pause::Paused {
            continue;
        }
        let now = Heard {
            count: pause.count(board),
            danger: board.in_danger(),
        };
        if now.count != heard.count {
            play.write(PlaySound::new(if now.count == 0 {
                &sounds.go
            } else {
                &sounds.count
            }));
        }
        if now.danger && !heard.danger {
            play.write(PlaySound::new(&sounds.danger));
        }
        *heard = now;
    }
}
