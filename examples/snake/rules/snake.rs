//! The snake's body, on the grid and between steps.

use std::collections::VecDeque;
use std::f32::consts::FRAC_PI_2;

use super::{Cell, Direction, Field};

const START_LENGTH: usize = 3;

/// Which sprite a cell of the snake shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Unturned, it faces right.
    Head,
    /// Unturned, it joins left and right.
    Straight,
    /// Unturned, it joins left and top.
    Corner,
    /// Unturned, it joins the body on its right.
    Tail,
}

/// One cell of the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// Where it is.
    pub cell: Cell,
    /// Which sprite it shows.
    pub part: Part,
    /// Turn the sprite by this direction's [`Direction::angle`].
    pub facing: Direction,
}

/// A point on the snake's spine, in cells, where whole numbers are the centres of cells.
///
/// It is never more than half a cell from a centre on the field, so it jumps at a wrap. A sprite that
/// hangs over an edge needs a copy at the opposite one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The column.
    pub x: f32,
    /// The row, growing downward.
    pub y: f32,
    /// The way it travels, as in [`Direction::angle`].
    pub angle: f32,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    cell: Cell,
    /// The way the head was going when it came here.
    entered: Direction,
}

/// How the last step changed the snake.
#[derive(Clone, Copy, Debug)]
enum Motion {
    Still,
    Grew,
    Slid { vacated: Link },
}

/// The snake. `progress` is always the share of the time from the last step to the next, 0 to 1.
#[derive(Clone, Debug)]
pub struct Snake {
    /// Head first.
    links: VecDeque<Link>,
    motion: Motion,
}

impl Snake {
    pub(super) fn new(field: &Field) -> Self {
        let cells = std::iter::successors(Some(field.start), |&cell| {
            Some(field.next(cell, Direction::Left))
        });
        let links = cells.map(|cell| Link {
            cell,
            entered: Direction::Right,
        });
        Self {
            links: links.take(START_LENGTH).collect(),
            motion: Motion::Still,
        }
    }

    /// The cell of the head.
    pub fn head(&self) -> Cell {
        self.links[0].cell
    }

    /// The way it last moved.
    pub fn heading(&self) -> Direction {
        self.links[0].entered
    }

    /// How many cells it covers.
    pub fn length(&self) -> usize {
        self.links.len()
    }

    /// Its cells and their sprites, head first.
    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        self.links.iter().enumerate().map(|(index, link)| {
            let left = self.exit(index);
            let (part, facing) = match index {
                0 => (Part::Head, left),
                _ if index + 1 == self.length() => (Part::Tail, left),
                _ if left == link.entered => (Part::Straight, left),
                _ if left == link.entered.turned_left() => (Part::Corner, link.entered),
                // A right turn is a left turn travelled backward.
                _ => (Part::Corner, left.opposite()),
            };
            Segment {
                cell: link.cell,
                part,
                facing,
            }
        })
    }

    /// How far the centre of the tail is behind that of the head, in cells. It grows smoothly.
    pub fn reach(&self, progress: f32) -> f32 {
        let growing = if let Motion::Grew = self.motion {
            self.lag(progress)
        } else {
            0.0
        };
        (self.length() - 1) as f32 - growing
    }

    /// The point `behind` cells back from the centre of the head, up to half a cell past
    /// [`Snake::reach`]. It moves smoothly, and rounds corners on the arc of the corner sprite.
    ///
    /// Draw the head at `behind` 0. The first two and the last two segments are partly covered between
    /// steps: for those, lay thin slices of the straight and tail sprites along the spine.
    pub fn pose(&self, progress: f32, behind: f32) -> Pose {
        let along = behind + self.lag(progress);
        let nearest = along.round() as usize;
        let (index, link) = match (self.links.get(nearest), self.motion) {
            (Some(&link), _) => (nearest, link),
            (None, Motion::Slid { vacated }) => (self.length(), vacated),
            (None, _) => (self.length() - 1, self.links[self.length() - 1]),
        };
        // From -0.5 where the snake comes into the cell to 0.5 where it leaves.
        let through = index as f32 - along;
        let left = self.exit(index);
        let (mut inward, mut outward) = (through.min(0.0), through.max(0.0));
        let mut angle = link.entered.angle();
        if left != link.entered {
            // The head came straight to this cell's centre before it turned, so the arc eases in.
            let bend = if index == 1 {
                (2.0 - 2.0 * self.lag(progress)).min(1.0)
            } else {
                1.0
            };
            let swept = (through + 0.5).clamp(0.0, 1.0) * FRAC_PI_2;
            inward += bend * ((swept.sin() - 1.0) / 2.0 - inward);
            outward += bend * ((1.0 - swept.cos()) / 2.0 - outward);
            angle += bend
                * if left == link.entered.turned_left() {
                    swept
                } else {
                    -swept
                };
        }
        let ((in_x, in_y), (out_x, out_y)) = (link.entered.offset(), left.offset());
        Pose {
            x: link.cell.x as f32 + inward * in_x as f32 + outward * out_x as f32,
            y: link.cell.y as f32 + inward * in_y as f32 + outward * out_y as f32,
            angle,
        }
    }

    /// How far the drawn snake is behind its cells.
    fn lag(&self, progress: f32) -> f32 {
        match self.motion {
            Motion::Still => 0.0,
            _ => 1.0 - progress.clamp(0.0, 1.0),
        }
    }

    /// The way the snake leaves the cell at `index`.
    fn exit(&self, index: usize) -> Direction {
        self.links[index.saturating_sub(1)].entered
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.links.iter().map(|link| link.cell)
    }

    pub(super) fn advance(&mut self, cell: Cell, entered: Direction, grow: bool) {
        self.links.push_front(Link { cell, entered });
        let vacated = self.links.pop_back_if(|_| !grow);
        self.motion = vacated.map_or(Motion::Grew, |vacated| Motion::Slid { vacated });
    }

    pub(super) fn stop(&mut self) {
        self.motion = Motion::Still;
    }
}
