//! Reading and importing replays, which may be slow, and the screen that waits for it.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use ratatui::buffer::Buffer;
use tetris_profile::{Error, Profile};
use tetris_session::{Phrase, Viewer, import, sum_up, text};

use crate::tui::context::{Context, Notice};
use crate::tui::keyboard::Stroke;
use crate::tui::screen::{Next, Place, Screen, Source};
use crate::tui::widgets::dialog;

/// What loads within this time is shown with no waiting screen, which would only flicker.
const BRIEFLY: Duration = Duration::from_millis(150);
const POLL_MS: u32 = 20;

/// Where to go and what to say there, or why there is nothing to show.
type Loaded = Result<(Place, Vec<Notice>), Phrase>;

pub struct Loading(Receiver<Loaded>);

impl Loading {
    pub fn start(context: &Context, source: Source) -> Self {
        let (sender, receiver) = mpsc::channel();
        let (saver, name) = (context.saver.clone(), context.settings.name.clone());
        thread::spawn(move || sender.send(load(saver.profile(), &name, source)).ok());
        Self(receiver)
    }

    pub fn wait_briefly(&self, context: &mut Context) -> Option<Result<Place, Phrase>> {
        self.wait(context, BRIEFLY)
    }

    fn wait(&self, context: &mut Context, time: Duration) -> Option<Result<Place, Phrase>> {
        match self.0.recv_timeout(time) {
            Ok(loaded) => Some(announce(context, loaded)),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Err(text!("term-not-loaded"))),
        }
    }
}

impl Screen for Loading {
    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (words, keys) = (text!("term-loading"), [("escape", text!("term-back"))]);
        let title = Default::default();
        dialog(&context.theme, buffer, title, &words.to_string(), &keys);
    }

    fn key(&mut self, _: &mut Context, stroke: &Stroke) -> Next {
        match stroke.in_menu() {
            "escape" | "keyq" => Next::Back,
            _ => Next::Stay,
        }
    }

    fn due(&self) -> Option<u32> {
        Some(POLL_MS)
    }

    fn advance(&mut self, context: &mut Context, _: u32) -> Next {
        match self.wait(context, Duration::ZERO) {
            None => Next::Stay,
            Some(Ok(place)) => Next::Replace(place),
            Some(Err(cause)) => {
                context.warn([cause]);
                Next::Back
            }
        }
    }
}

/// Loads on this thread, before there is a screen to wait on.
pub fn load_now(context: &mut Context, source: Source) -> Result<Place, Phrase> {
    let loaded = load(context.profile(), &context.settings.name, source);
    announce(context, loaded)
}

fn announce(context: &mut Context, loaded: Loaded) -> Result<Place, Phrase> {
    let (place, notices) = loaded?;
    context.notices.extend(notices);
    Ok(place)
}

/// `name` is the player's in imported matches.
fn load(profile: &Profile, name: &str, source: Source) -> Loaded {
    let describe = |error: Error| sum_up(&[error]).unwrap_or_default();
    let (mut problems, mut names) = (Vec::new(), Vec::new());
    let mut import = |paths: &[PathBuf]| {
        let report = import::import(profile, paths);
        let new = report.imported.iter().map(|file| &file.imported);
        names = import::names_to_ask(name, new);
        report
    };
    let watch = |replay| {
        let viewer = Viewer::new(replay, name).map_err(describe)?;
        Ok::<_, Phrase>((viewer.mods(), Place::Viewer(viewer.into())))
    };
    let (news, mut place) = match source {
        Source::Replay(replay) => watch(replay)?,
        Source::File(path) => {
            let opened = import::open(&path).map_err(describe)?;
            problems.extend(sum_up(&opened.problems).map(|cause| text!("left-out", cause = cause)));
            if opened.replay.imported.is_some()
                && !path.starts_with(profile.folder().join("imports"))
            {
                let refused = sum_up(&import(&[path]).refused);
                problems.extend(refused.map(|cause| text!("not-imported", cause = cause)));
            }
            watch(Arc::new(opened.replay))?
        }
        Source::Imports(paths) => {
            let report = import(&paths);
            problems = report.warnings();
            let news = report.news().ok_or_else(|| problems.remove(0))?;
            (Some(news), Place::Replays { imported: true })
        }
    };
    if !names.is_empty() {
        place = Place::Name(names, Some(place.into()));
    }
    let problems = problems.into_iter().map(Notice::Problem);
    let notices = news.map(Notice::News).into_iter().chain(problems);
    Ok((place, notices.collect()))
}
