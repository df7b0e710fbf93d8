//! The review of a game: judged on a thread of its own, and shown as the verdicts arrive.

mod badge;
mod detail;
mod graph;
mod page;
mod retry;

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;

use arcade::prelude::*;
use bevy::prelude::*;
use jiff::Timestamp;
use tetris_logic::{Recording, Timeline};
use tetris_play::{Disk, Viewer};
use tetris_profile::{Blunder, Error, Profile};
use tetris_search::bot::Unmodelled;
use tetris_search::review::{Judgement, Review, Verdict};

use crate::shortcut::shortcut;
use crate::states::go;
use crate::{Page, Screen};

pub(crate) use detail::sentence;
pub(crate) use retry::{Retrying, back_to_review};

const KEY: KeyCode = KeyCode::KeyV;
const BUTTON: GamepadButton = GamepadButton::West;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, detail::plugin, graph::plugin, retry::plugin))
        .add_systems(First, receive.run_if(resource_exists::<Reviewed>))
        .add_systems(OnExit(Page::Review), forget);
}

/// The game under review. Dropping it stops the judging.
#[derive(Resource)]
struct Reviewed {
    game: Arc<Subject>,
    /// The moves judged so far, from the first.
    judged: Vec<Judged>,
    arriving: Mutex<Receiver<Judged>>,
    /// The move that the player has chosen to look at.
    chosen: Option<usize>,
    from_replay: bool,
}

struct Subject {
    timeline: Timeline,
    review: Review,
}

#[derive(Deref)]
struct Judged {
    #[deref]
    judgement: Judgement,
    /// Whether it is among the puzzles.
    kept: Result<bool, Error>,
}

impl Reviewed {
    fn moves(&self) -> usize {
        self.game.review.turns().len()
    }

    /// The mistakes and blunders so far.
    fn errors(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.judged.len()).filter(|index| self.judged[*index].verdict >= Verdict::Mistake)
    }

    /// The move on show: the first error, until the player chooses.
    fn shown(&self) -> usize {
        self.chosen.or_else(|| self.errors().next()).unwrap_or(0)
    }
}

/// A button that opens the review of this game. It also has a key of its own, which it shows.
pub(crate) fn spawn_button(row: &mut ChildSpawnerCommands, recording: &Recording) {
    let opens = |recording: Recording| {
        on_activate(move |_: On<Activated>, disk: Res<Disk>| open(&disk, recording.clone()))
    };
    row.spawn((widgets::button("Review"), opens(recording.clone())))
        .with_child((shortcut(KEY, BUTTON, ""), opens(recording.clone())));
}

/// The hint for the key that opens the review of the replay on show.
pub(crate) fn replay_key() -> impl Bundle {
    let opens = |_: On<Activated>, viewer: Single<&Viewer>, disk: Res<Disk>| {
        open(&disk, viewer.timeline().recording().clone());
    };
    (shortcut(KEY, BUTTON, "Review"), on_activate(opens))
}

fn open(disk: &Disk, recording: Recording) {
    let prepare = |_: &Profile| {
        let review = Review::new(&recording)?;
        let timeline = Timeline::new(recording);
        Ok(Subject { timeline, review })
    };
    disk.run(prepare, show);
}

fn show(game: Result<Subject, Unmodelled>, world: &mut World) {
    let game = match game {
        Ok(game) if !game.review.turns().is_empty() => Arc::new(game),
        refused => {
            let cause = refused.err().map(|error| sentence(&error));
            world.write_message(Notice::warning(
                cause.unwrap_or("No piece was placed in this game.".into()),
            ));
            return;
        }
    };
    let (results, arriving) = channel();
    let (subject, profile) = (game.clone(), world.resource::<Disk>().profile().clone());
    thread::spawn(move || judge(&subject, &profile, &results));
    world.insert_resource(Reviewed {
        game,
        judged: Vec::new(),
        arriving: Mutex::new(arriving),
        chosen: None,
        from_replay: **world.resource::<State<Screen>>() == Screen::Watch,
    });
    go(Screen::Title, Page::Review).apply(world);
}

/// Judges each move and keeps the blunders, for as long as anyone is listening.
fn judge(game: &Subject, profile: &Profile, results: &Sender<Judged>) {
    let turns = game.review.turns();
    for ((turn, judgement), number) in turns.iter().zip(game.review.judgements()).zip(1..) {
        let mut kept = Ok(false);
        if judgement.verdict == Verdict::Blunder {
            let start = game.timeline.seek(turn.ticks).game().resume(0);
            let fault = judgement.reason.to_string();
            let blunder = Blunder::new(start, number, fault, Timestamp::now());
            kept = profile.keep_blunder(&blunder).map(|_| true);
        }
        if results.send(Judged { judgement, kept }).is_err() {
            return;
        }
    }
}

fn receive(
    mut reviewed: ResMut<Reviewed>,
    mut pace: ResMut<Pace>,
    mut notices: MessageWriter<Notice>,
) {
    let arrived = reviewed.arriving.lock().map(|all| all.try_iter().collect());
    let arrived: Vec<_> = arrived.unwrap_or_default();
    for judged in arrived {
        if let Err(error) = &judged.kept
            && reviewed.judged.iter().all(|earlier| earlier.kept.is_ok())
        {
            notices.write(Notice::warning(format!("Not kept as a puzzle. {error}")));
        }
        reviewed.judged.push(judged);
        pace.set_changed();
    }
}

fn forget(mut commands: Commands, page: Res<State<Page>>, retrying: Option<Res<Retrying>>) {
    if **page != Page::Review && retrying.is_none() {
        commands.remove_resource::<Reviewed>();
    }
}
