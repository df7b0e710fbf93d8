//! The pipes to a bot. Threads read and write them, so that no bot can block its front end.

use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use process_wrap::std::ProcessGroup;
use process_wrap::std::{ChildWrapper, CommandWrap};
#[cfg(windows)]
use process_wrap::std::{CreationFlags, JobObject};
use tetris_logic::Ruleset;

use super::message::{self, Received, Reply, Request};
use super::{Forfeit, serve};

/// The messages that may wait in either direction.
const BACKLOG: usize = 16;
/// How long a bot has to act on `quit` before it is killed.
const TIME_TO_QUIT: Duration = Duration::from_millis(10);
/// Without this, Windows opens a console beside the desktop game for each bot.
#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

pub(super) struct Link {
    requests: SyncSender<Request>,
    replies: Receiver<Received<Reply>>,
    child: Option<Box<dyn ChildWrapper>>,
}

impl Link {
    pub fn program(path: &Path) -> io::Result<Self> {
        // Windows would hand these to its shell.
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if extension == "bat" || extension == "cmd" {
            return Err(io::Error::other("a batch file is not a program"));
        }
        let ((its_input, input), (output, its_output)) = (io::pipe()?, io::pipe()?);
        // A bare name is a file here too, and is not looked for along PATH.
        let mut command = CommandWrap::with_new(std::path::absolute(path)?, |command| {
            command
                .stdin(its_input)
                .stdout(its_output)
                .stderr(Stdio::null());
        });
        // A bot is often a script around the real program, which must end with it.
        #[cfg(unix)]
        command.wrap(ProcessGroup::leader());
        #[cfg(windows)]
        command
            .wrap(CreationFlags(CREATE_NO_WINDOW))
            .wrap(JobObject);
        Ok(Self::over(input, output, Some(command.spawn()?)))
    }

    /// Our own bot, behind the same pipes as any other.
    pub fn builtin(rules: Ruleset) -> io::Result<Self> {
        let ((its_input, input), (output, its_output)) = (io::pipe()?, io::pipe()?);
        thread::spawn(move || serve(&rules, BufReader::new(its_input), its_output));
        Ok(Self::over(input, output, None))
    }

    fn over(
        mut input: impl Write + Send + 'static,
        output: impl Read + Send + 'static,
        child: Option<Box<dyn ChildWrapper>>,
    ) -> Self {
        let (requests, to_write) = mpsc::sync_channel(BACKLOG);
        thread::spawn(move || {
            let mut requests = to_write.into_iter();
            requests.try_for_each(|request| message::write(&mut input, &request))
        });
        let (heard, replies) = mpsc::sync_channel(BACKLOG);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while let Ok(line) = message::read(&mut output)
                && !matches!(line, Received::End)
                && heard.send(line).is_ok()
            {}
        });
        Self {
            requests,
            replies,
            child,
        }
    }

    /// Returns whether there was room. A bot that has gone shows in what it says, or fails to.
    pub fn send(&self, request: Request) -> bool {
        !matches!(self.requests.try_send(request), Err(TrySendError::Full(_)))
    }

    /// The next message, if one comes in time. A blank line is an unknown message.
    pub fn receive(&self, patience: Duration) -> Result<Option<Reply>, Forfeit> {
        match self.replies.recv_timeout(patience) {
            Ok(Received::Message(reply)) => Ok(Some(reply)),
            Ok(Received::Blank) => Ok(Some(Reply::Unknown)),
            Ok(Received::Nonsense(line)) => Err(Forfeit::Nonsense(line)),
            Ok(Received::TooLong) => Err(Forfeit::Flooded),
            Ok(Received::End) | Err(RecvTimeoutError::Disconnected) => Err(Forfeit::Quit),
            Err(RecvTimeoutError::Timeout) => Ok(None),
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.send(Request::Quit);
        if let Some(child) = &mut self.child {
            let deadline = Instant::now() + TIME_TO_QUIT;
            while matches!(child.try_wait(), Ok(None)) && Instant::now() < deadline {
                thread::sleep(TIME_TO_QUIT / 10);
            }
            child.start_kill().ok();
            child.wait().ok();
        }
    }
}
