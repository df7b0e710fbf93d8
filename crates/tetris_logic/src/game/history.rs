//! Every position that a sandbox has been in.

use std::fmt;
use std::sync::Arc;

use rpds::StackSync;

use super::Position;

type Steps = StackSync<Arc<Position>>;

/// Each position is one just before a piece is dealt.
///
/// Copies share their steps, so a game is as quick to clone after an hour as at its start.
#[derive(Clone)]
pub(super) struct History {
    past: Steps,
    present: Arc<Position>,
    future: Steps,
}

impl History {
    pub fn new(position: &Position) -> Self {
        Self {
            past: Steps::new_sync(),
            present: Arc::new(position.clone()),
            future: Steps::new_sync(),
        }
    }

    /// How many steps can be undone, and how many redone.
    pub fn depth(&self) -> (usize, usize) {
        (self.past.size(), self.future.size())
    }

    pub fn push(&mut self, position: Position) {
        let before = std::mem::replace(&mut self.present, Arc::new(position));
        self.past.push_mut(before);
        self.future = Steps::new_sync();
    }

    pub fn undo(&mut self) -> Option<Position> {
        step(&mut self.past, &mut self.present, &mut self.future)
    }

    pub fn redo(&mut self) -> Option<Position> {
        step(&mut self.future, &mut self.present, &mut self.past)
    }
}

fn step(ahead: &mut Steps, present: &mut Arc<Position>, behind: &mut Steps) -> Option<Position> {
    let next = ahead.peek()?.clone();
    ahead.pop_mut();
    behind.push_mut(std::mem::replace(present, next));
    Some(Position::clone(present))
}

/// The derived `Debug` would recurse once for each step, and overflow the stack in a long game.
impl fmt::Debug for History {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("History").field(&self.depth()).finish()
    }
}
