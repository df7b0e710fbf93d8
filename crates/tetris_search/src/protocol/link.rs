//! The pipes to a bot. Threads read and write them, so that no bot can block its front end.

use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use super::message::{self, Heard, Reply, Request};
use super::{Forfeit, serve};

/// The messages that may wait in either direction.
const BACKLOG: usize = 16;
/// How long a bot has to act on `quit` before it is killed.
const FAREWELL: Duration = Duration::from_millis(10);

pub(super) struct Link {
    requests: SyncSender<Request>,
    replies: Receiver<Heard<Reply>>,
    child: Option<Child>,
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
        let child = Command::new(std::path::absolute(path)?)
            .stdin(its_input)
            .stdout(its_output)
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Self::over(input, output, Some(child)))
    }

    /// Our own bot, behind the same pipes as any other.
    pub fn builtin() -> io::Result<Self> {
        let ((its_input, input), (output, its_output)) = (io::pipe()?, io::pipe()?);
        thread::spawn(move || serve(BufReader::new(its_input), its_output));
        Ok(Self::over(input, output, None))
    }

    fn over(
        mut input: impl Write + Send + 'static,
        output: impl Read + Send + 'static,
        child: Option<Child>,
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
                && !matches!(line, Heard::End)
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
            Ok(Heard::Message(reply)) => Ok(Some(reply)),
            Ok(Heard::Blank) => Ok(Some(Reply::Unknown)),
            Ok(Heard::Nonsense(line)) => Err(Forfeit::Nonsense(line)),
            Ok(Heard::TooLong) => Err(Forfeit::Flooded),
            Ok(Heard::End) | Err(RecvTimeoutError::Disconnected) => Err(Forfeit::Quit),
            Err(RecvTimeoutError::Timeout) => Ok(None),
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.send(Request::Quit);
        if let Some(child) = &mut self.child {
            let deadline = Instant::now() + FAREWELL;
            while matches!(child.try_wait(), Ok(None)) && Instant::now() < deadline {
                thread::sleep(FAREWELL / 10);
            }
            child.kill().ok();
            child.wait().ok();
        }
    }
}
