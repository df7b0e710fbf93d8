//! The review that is being read. It is kept on its visit, so it is still there after a retry.

use std::sync::Arc;

use arcade::prelude::*;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use tetris_logic::{Move, Recording};
use tetris_play::GameControl;
use tetris_session::coach::{GameReview, Place, ReviewCommand, Trial, Verdict};
use tetris_session::{Background, GameRequest, text};
use tetris_view::Skin;

use crate::nav::{CurrentVisit, Screen};

/// How long each piece of the lines is shown when they play by themselves. The first and the last
/// stay for twice as long.
const PIECE_SECONDS: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    use ReviewSystems::*;
    let sets = (Follow, Open, Draw).chain();
    app.configure_sets(Update, sets.run_if(in_state(Screen::Review)))
        .add_systems(Update, (poll, play_lines).chain().in_set(Follow));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum ReviewSystems {
    /// Brings the [`Reading`] up to date.
    Follow,
    /// Spawns the empty parts of its view.
    Open,
    /// Fills them.
    Draw,
}

/// Which of the review's pages is on show.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum View {
    Moves,
    Trial,
    Overview,
}

/// Whether the two lines go from piece to piece by themselves.
#[derive(Clone, Copy, PartialEq)]
enum Playback {
    /// They will if the move proves worth a look.
    Undecided,
    /// The piece on show has been there for this many seconds.
    Playing(f32),
    Stopped,
}

#[derive(Component, Deref)]
pub(super) struct Reading {
    #[deref]
    review: GameReview,
    pub shows_overview: bool,
    playback: Playback,
    retry: Option<Background<Arc<Recording>>>,
    revision: usize,
}

/// The reading that is on screen.
pub(super) type Shown<'w, 's> = Single<'w, 's, &'static Reading, With<CurrentVisit>>;
/// The same, to change it.
pub(super) type ShownMut<'w, 's> = Single<'w, 's, &'static mut Reading, With<CurrentVisit>>;

impl Reading {
    pub fn new(review: GameReview) -> Self {
        Self {
            review,
            shows_overview: false,
            playback: Playback::Undecided,
            retry: None,
            revision: 0,
        }
    }

    pub fn view(&self) -> View {
        match (self.shows_overview, self.trial()) {
            (true, _) => View::Overview,
            (false, Some(_)) => View::Trial,
            (false, None) => View::Moves,
        }
    }

    pub fn is_match(&self) -> bool {
        self.rounds().any(|boards| boards.len() > 1)
    }

    /// A number that changes whenever the boards or the verdict on show do.
    pub fn revision(&self) -> usize {
        self.revision
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.playback, Playback::Playing(_))
    }

    /// Goes to the page of the move that the command leads to.
    pub fn obey(&mut self, command: ReviewCommand) {
        self.review.obey(command);
        self.playback = match command {
            ReviewCommand::PreviousPiece | ReviewCommand::NextPiece => Playback::Stopped,
            _ => Playback::Undecided,
        };
        (self.shows_overview, self.revision) = (false, self.revision + 1);
    }

    pub fn play_or_stop(&mut self) {
        self.playback = match self.playback {
            Playback::Playing(_) => Playback::Stopped,
            _ => Playback::Playing(2.0 * PIECE_SECONDS),
        };
    }

    pub fn begin_trial(&mut self) {
        self.obey(ReviewCommand::Go(self.place()));
        self.review.begin_trial();
        self.playback = Playback::Stopped;
    }

    pub fn end_trial(&mut self) {
        self.review.end_trial();
        self.revision += 1;
    }

    pub fn steer(&mut self, step: Move) {
        if let Some(trial) = self.review.trial_mut() {
            trial.steer(step);
            self.revision += 1;
        }
    }

    /// Starts a game from the move on show, once that has been worked out.
    pub fn retry(&mut self) {
        self.retry = self.review.retry();
    }

    /// All of the move on show that a verdict's arrival can change.
    fn status(&self) -> (Place, [bool; 3]) {
        let (place, tried) = (self.place(), self.trial().and_then(Trial::judgement));
        let is_judged = self.judgement().is_some();
        (place, [is_judged, tried.is_some(), self.is_puzzle(place)])
    }
}

/// Makes a button or a hint give a command.
pub(super) fn obeys(command: ReviewCommand) -> impl Bundle {
    on_activate(move |_: On<Activated>, mut reading: ShownMut| reading.obey(command))
}

/// On a node whose children are spawned again whenever some numbers change: those numbers.
#[derive(Component, Default)]
pub(super) struct Drawn(Option<Vec<usize>>);

/// Empties nodes that are out of date, so that they can be filled again.
#[derive(SystemParam)]
pub(super) struct Redraw<'w, 's> {
    commands: Commands<'w, 's>,
    drawn: Query<'w, 's, &'static mut Drawn>,
    skin: Skin<'w>,
    stage: Res<'w, Stage>,
}

impl Redraw<'_, '_> {
    /// Runs `fill` on the emptied node, unless it was last filled for these numbers.
    pub fn if_changed(
        &mut self,
        node: Entity,
        numbers: &[usize],
        fill: impl FnOnce(&mut ChildSpawnerCommands, &Skin, &Stage),
    ) {
        let Ok(mut drawn) = self.drawn.get_mut(node) else {
            return;
        };
        let looks_different = self.skin.is_changed() || self.stage.is_changed();
        if looks_different || drawn.0.as_deref() != Some(numbers) {
            drawn.0 = Some(numbers.into());
            let mut node = self.commands.entity(node);
            node.despawn_children()
                .with_children(|node| fill(node, &self.skin, &self.stage));
        }
    }
}

fn poll(mut commands: Commands, mut reading: ShownMut, mut pace: ResMut<Pace>) {
    let before = reading.status();
    if reading.review.poll() && reading.status() != before {
        reading.revision += 1;
    }
    if let Some(warning) = reading.review.take_warning() {
        commands.write_message(Notice::warning(warning));
    }
    if reading.is_working() || reading.is_playing() || reading.retry.is_some() {
        pace.set_changed();
    }
    let ready = reading.retry.take_if(|retry| !retry.is_running());
    if let Some(recording) = ready.as_ref().and_then(Background::get) {
        let number = reading.place().index + 1;
        commands.write_message(Notice::info(text!("review-retrying", number = number)));
        commands.write_message(GameControl::Start(GameRequest::Retry(recording.clone())));
    }
}

/// Plays the lines through once, and ends on their first piece, which has the marks.
fn play_lines(time: Res<Time>, reduced: Res<ReducedMotion>, mut reading: ShownMut) {
    let reading = &mut **reading;
    match reading.playback {
        _ if reading.view() != View::Moves => {}
        // Until the board is judged, the move on show may yet change to its first key moment.
        Playback::Undecided if reading.board().is_done() => {
            let is_notable = reading
                .judgement()
                .is_some_and(|one| one.verdict >= Verdict::Inaccuracy || one.praise.is_some());
            reading.playback = match is_notable && !reduced.0 {
                true => Playback::Playing(-PIECE_SECONDS),
                false => Playback::Stopped,
            };
        }
        Playback::Playing(seconds) if seconds < PIECE_SECONDS => {
            reading.playback = Playback::Playing(seconds + time.delta_secs());
        }
        Playback::Playing(_) => {
            reading.obey(ReviewCommand::NextPiece);
            let shown = reading.comparison();
            if let Some(shown) = shown.filter(|shown| shown.piece > 0) {
                let is_last = shown.piece + 1 == shown.pieces;
                reading.playback = Playback::Playing(if is_last { -PIECE_SECONDS } else { 0.0 });
            }
        }
        Playback::Undecided | Playback::Stopped => {}
    }
}
