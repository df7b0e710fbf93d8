//! The play screen for a match: seating both sides, and the way from round to round.

mod arena;
mod controls;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Ruleset;
use tetris_play::{Board, Bot, Disk, Keep, Player, PlayerSettings, Rivals, Seat};
use tetris_profile::{Choice, Opponent, Profile, Settings};
use tetris_search::bot::{Aim, Driver, Engine, Level, Unmodelled};
use tetris_view::Muted;

pub(crate) use arena::{Scoreboard, spawn_arena};
pub(crate) use controls::Seating;

use crate::pausing::InPlay;
use crate::play::{Chosen, spawn_hints};
use crate::states::go;
use crate::{Launched, Page, Screen};

/// How long the end of a round is left in view.
const INTERVAL_SECONDS: f32 = 2.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((arena::plugin, controls::plugin))
        .add_systems(OnEnter(Screen::Play), start.run_if(is_chosen))
        .add_systems(Update, (move_on, keep_score).chain());
}

/// Whether the game to start is a match.
pub(crate) fn is_chosen(chosen: Res<Chosen>) -> bool {
    chosen.mode.rounds().is_some()
}

fn pace(opponent: &Opponent) -> Option<Level> {
    opponent.pace().and_then(Level::new)
}

/// Why this match cannot be played, if it cannot.
pub(crate) fn refusal(choice: &Choice) -> Option<String> {
    choice.mode.rounds().and(pace(&choice.opponent))?;
    let cause = Engine::new(&choice.rules, Aim::Attack).err()?;
    Some(format!("Choose other rules: {cause}."))
}

/// What to expect of the chosen opponent.
pub(crate) fn describe(choice: &Choice) -> String {
    refusal(choice).unwrap_or_else(|| match pace(&choice.opponent) {
        Some(level) => format!(
            "It places {:.1} pieces a second.",
            1000.0 / level.piece_ms() as f32
        ),
        None => "Each player's controls are shown under their board.".into(),
    })
}

/// The bot for one round, if the opponent is one.
fn bot(
    opponent: &Opponent,
    rules: &Ruleset,
    profile: &Profile,
    settings: &Settings,
) -> Result<Option<Bot>, Unmodelled> {
    let driver = match (opponent, pace(opponent)) {
        (_, None) => return Ok(None),
        (Opponent::Outside(name), Some(pace)) => {
            let path = profile.bot_path(settings, name);
            Driver::outside(rules, pace, path.unwrap_or_default())
        }
        (_, Some(level)) => Driver::new(rules, level, Aim::Attack),
    };
    Ok(Some(Bot(driver?)))
}

fn start(
    mut commands: Commands,
    chosen: Res<Chosen>,
    launch: Res<Launched>,
    settings: Res<PlayerSettings>,
    disk: Res<Disk>,
    seating: Seating,
) {
    let bot = match bot(&chosen.opponent, &chosen.rules, disk.profile(), &settings) {
        Ok(bot) => bot,
        Err(cause) => {
            commands.write_message(Notice::warning(format!("Choose other rules: {cause}.")));
            return commands.queue(go(Screen::Title, Page::Main));
        }
    };
    let (starts, warning) = disk.profile().starts(&chosen, &settings);
    if let Some(warning) = warning {
        commands.write_message(Notice::warning(warning.to_string()));
    }
    let scope = || (InPlay, DespawnOnExit(Screen::Play));
    let root = (scope(), Transform::default(), Visibility::default());
    let root = commands.spawn(root).id();
    let boards = starts.map(|start| {
        commands
            .spawn((Board::new(&start), InPlay, ChildOf(root)))
            .id()
    });
    let rivals = Rivals::new(boards, &chosen.mode, chosen.opponent.clone());
    let arena = spawn_arena(
        &mut commands,
        boards,
        &chosen.opponent,
        rivals.standing(),
        scope,
    );
    let mut keep = Keep::default();
    keep.record_to = launch.record.clone();
    commands.entity(root).insert((rivals, keep));

    if let Some(bot) = bot {
        commands.entity(boards[0]).insert(Player);
        commands.entity(boards[1]).insert((bot, Muted));
        commands
            .entity(arena)
            .with_children(|arena| spawn_hints(arena, &chosen.rules, Screen::Play));
    } else {
        for (board, seat) in boards.into_iter().zip(Seat::both(seating.sharing())) {
            commands.entity(board).insert(seat);
        }
        commands
            .entity(arena)
            .with_children(|arena| controls::spawn_legends(arena, boards));
    }
}

/// A while after a round ends, starts the next one or shows the result.
fn move_on(
    mut commands: Commands,
    time: Res<Time>,
    mut waited: Local<f32>,
    page: Res<State<Page>>,
    mut next: ResMut<NextState<Page>>,
    settings: Res<PlayerSettings>,
    disk: Res<Disk>,
    mut rivals: Single<&mut Rivals, With<InPlay>>,
    mut boards: Query<&mut Board>,
) -> Result {
    if !rivals.round_is_over() || **page != Page::None {
        *waited = 0.0;
        return Ok(());
    }
    let second = rivals.boards()[1];
    commands.entity(second).remove::<Bot>();
    *waited += time.delta_secs();
    if *waited < INTERVAL_SECONDS {
        return Ok(());
    }
    if rivals.standing().is_over() {
        next.set(Page::Result);
        return Ok(());
    }
    let both = boards.get_many_mut(rivals.boards())?.map(Mut::into_inner);
    if let Some(bot) = bot(
        rivals.opponent(),
        both[1].rules(),
        disk.profile(),
        &settings,
    )? {
        commands.entity(second).insert(bot);
    }
    rivals.next_round(both);
    Ok(())
}

fn keep_score(rivals: Single<&Rivals, With<InPlay>>, mut scoreboard: Single<&mut Scoreboard>) {
    scoreboard.standing = rivals.standing();
}
