//! The two boards of a match, side by side.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use tetris_logic::{Ending, Ruleset, Standing};
use tetris_profile::{Opponent, figures};

use super::stage::countdown;
use super::{Board, PAGE, centred, pair, put, rows};

/// The column for the first side's hold, call-outs and keys.
const LEFT: u16 = 19;

/// Where things go. The areas that [`Arena::draw`] leaves empty are the screen's own.
pub struct Arena {
    pub wells: [Rect; 2],
    /// Above the hold.
    pub status: Rect,
    /// Below the call-outs.
    pub keys: Rect,
    /// Above the queue.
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
        let area = centred(window, Size::new(needs.width, needs.height + 1));
        let spare = area.height - needs.height;
        let first = Rect::new(area.x + LEFT + 1, area.y, well.width, well.height + spare);
        let top = area.y + 2 + spare;
        let middle = Rect::new(first.right() + 1, top, Board::BOX_WIDTH, 21);
        let second = Rect::new(middle.right() + 1, first.y, first.width, first.height);
        Self {
            wells: [first, second],
            status: Rect::new(area.x, top - 2, LEFT, 2),
            keys: Rect::new(area.x + 1, top + 11, LEFT - 1, 10),
            caption: Rect::new(middle.x - 1, top - 1, middle.width + 2, 1),
            left: Rect::new(area.x, top, LEFT, 11),
            middle,
        }
    }

    pub fn draw(
        &self,
        buffer: &mut Buffer,
        boards: [Board; 2],
        opponent: &Opponent,
        standing: Standing,
    ) {
        let [own, _] = boards;
        let theme = own.theme;
        let mut hold = rows(self.left, 0, 6);
        (hold.x, hold.width) = (hold.right() - Board::BOX_WIDTH, Board::BOX_WIDTH);
        own.hold(buffer, hold);
        own.call_outs(buffer, rows(self.left, 5, 5));
        own.queue(buffer, rows(self.middle, 0, 16));

        let score = rows(self.middle, 16, 5);
        let goal = format!("First to {}", standing.first_to());
        put(buffer, score, 0, Line::styled(goal, theme.dim));
        let time = figures::short_clock(own.game.time_ms());
        pair(
            buffer,
            score,
            3,
            Span::styled("Time", theme.dim),
            Span::styled(time, theme.dim),
        );
        for (side, name) in opponent.names().into_iter().enumerate() {
            let (well, style) = (self.wells[side], [theme.accent, theme.gold][side]);
            boards[side].well(buffer, well);
            countdown(boards[side], buffer, well);
            let plate = Line::from(Span::styled(format!(" {name:.16} "), style));
            put(buffer, well, well.height - 1, plate.centered());
            let wins = Span::styled(standing.wins()[side].to_string(), theme.strong);
            pair(
                buffer,
                score,
                1 + side as u16,
                Span::styled(format!("{name:.9}"), style),
                wins,
            );

            let verdict = match (boards[side].game.over(), boards[1 - side].game.over()) {
                (None, _) => continue,
                (Some(Ending::Goal), _) => "WIN",
                (Some(Ending::Forfeit), _) => "FORFEIT",
                (_, Some(Ending::Goal)) => "LOSS",
                _ => "DRAW",
            };
            let verdict = Line::from(Span::styled(format!("  {verdict}  "), theme.focus));
            put(buffer, well, well.height / 2, verdict.centered());
        }
    }
}
