//! The two boards of a match, side by side.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use tetris_logic::{Ruleset, Standing};
use tetris_session::{Figure, Phrase, Totals, names, text};

use super::board::Board;
use super::frames::PAGE;
use super::text::{centred, pair, put, rows, span};

/// The least width of the column for the near side's hold, call-outs and keys.
const LEFT: u16 = 19;

/// Where things go. The areas that [`Arena::draw`] leaves empty are the screen's own.
pub struct Arena {
    pub wells: [Rect; 2],
    /// Above the hold.
    pub status: Rect,
    /// Below the call-outs.
    pub keys: Rect,
    /// Above the queue. Its second row is taken.
    pub caption: Rect,
    left: Rect,
    middle: Rect,
}

impl Arena {
    pub fn needs(rules: &Ruleset) -> Size {
        let well = Board::well_size(rules);
        let width = LEFT + 1 + 2 * (well.width + 1) + Board::BOX_WIDTH;
        Size::new(width.max(PAGE.width), well.height.max(PAGE.height))
    }

    pub fn new(rules: &Ruleset, window: Rect) -> Self {
        let (needs, well) = (Self::needs(rules), Board::well_size(rules));
        let area = centred(window, Size::new(needs.width + 2, needs.height + 1));
        let (left, spare) = (LEFT + area.width - needs.width, area.height - needs.height);
        let first = Rect::new(area.x + left + 1, area.y, well.width, well.height + spare);
        let top = area.y + 2 + spare;
        let middle = Rect::new(first.right() + 1, top, Board::BOX_WIDTH, 21);
        let second = Rect::new(middle.right() + 1, first.y, first.width, first.height);
        Self {
            wells: [first, second],
            status: Rect::new(area.x, top - 2, left, 2),
            keys: Rect::new(area.x + 1, top + 11, left, 10),
            caption: Rect::new(middle.x - 1, top - 2, middle.width + 2, 2),
            left: Rect::new(area.x, top, left, 11),
            middle,
        }
    }

    /// The side `near` is drawn on the left, with its hold and its queue.
    pub fn draw(
        &self,
        buffer: &mut Buffer,
        mut boards: [Board; 2],
        mut players: [Phrase; 2],
        (standing, near): (Standing, usize),
    ) {
        let mut wins = standing.wins();
        boards.swap(0, near);
        players.swap(0, near);
        wins.swap(0, near);
        let (own, theme) = (boards[0], boards[0].theme);
        let mut hold = rows(self.left, 0, 6);
        (hold.x, hold.width) = (hold.right() - Board::BOX_WIDTH, Board::BOX_WIDTH);
        own.hold(buffer, hold);
        own.call_outs(buffer, rows(self.left, 5, 6));
        own.queue(buffer, rows(self.middle, 0, 16), &own.previews());

        let goal = span(text!("first-to", rounds = standing.first_to()), theme.dim);
        put(buffer, self.caption, 1, goal.into_centered_line());
        let below = rows(self.middle, 16, 5);
        let score = span(format!("{} – {}", wins[0], wins[1]), theme.strong);
        put(buffer, below, 0, score.into_centered_line());
        for (row, figure) in (1..).step_by(2).zip(Figure::IN_MATCH) {
            let title = span(figure.title(), theme.dim);
            put(buffer, below, row, title.into_centered_line());
            let [left, right] = boards.map(|board| {
                // Rates at whole seconds are steady enough to read, and cost fewer bytes.
                let mut totals = Totals::of(board.game, None);
                totals.time_ms = totals.time_ms.next_multiple_of(1000);
                span(figure.read(&totals), theme.text)
            });
            pair(buffer, below, row + 1, left, right);
        }
        for (side, name) in players.into_iter().enumerate() {
            let (well, style) = (self.wells[side], [theme.accent, theme.gold][side]);
            boards[side].well(buffer, well);
            let plate = span(format!(" {name} "), style).into_centered_line();
            put(
                buffer,
                well.inner(Margin::new(1, 0)),
                well.height - 1,
                plate,
            );
            let endings = [side, 1 - side].map(|side| boards[side].game.over());
            if let Some(verdict) = names::round_verdict(endings[0], endings[1]) {
                boards[side].banner(buffer, well, verdict);
            }
        }
    }
}
