//! One board in the middle of the window, with its figures beside it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use tetris_logic::{Game, Goal, Piece, Rank, Ruleset, Tally};
use tetris_profile::{Record, figures};

use super::{Board, PAGE, centred, pair, put, rows};

const SIDE: u16 = 21;
/// A column for keys, which is left out of a narrow window.
const KEYS: u16 = 16;
const COUNT_MS: u32 = 500;

/// A label and its value.
pub type Figure = (&'static str, String);

/// Changes whenever anything outside the well does, apart from the count of keys, which can wait
/// for the clock.
#[derive(Clone, Copy, PartialEq)]
pub struct Surround(Tally, u32, Option<Piece>, [bool; 3], (usize, usize));

impl Surround {
    /// There is none without a piece in play, since the next spawn moves the queue.
    pub fn of(Board { game, effects, .. }: Board) -> Option<Self> {
        let mut tally = *game.tally();
        tally.keys = 0;
        let calls_out = effects.award.is_some() || effects.level.is_some();
        let marks = [game.can_hold(), game.in_danger(), calls_out];
        let surround = Self(tally, shown_ms(game), game.hold(), marks, game.undo_depth());
        game.active().map(|_| surround)
    }
}

/// Where things go. The areas that [`Stage::draw`] leaves empty are the screen's own.
pub struct Stage {
    pub well: Rect,
    /// Above the queue.
    pub status: Rect,
    /// Beside the queue.
    pub keys: Rect,
    /// Below the queue.
    pub notes: Rect,
    title: Rect,
    left: Rect,
    queue: Rect,
}

impl Stage {
    pub fn needs(rules: &Ruleset) -> Size {
        let well = Board::well_size(rules);
        Size::new(
            (well.width + 2 * SIDE).max(PAGE.width),
            well.height.max(PAGE.height),
        )
    }

    pub fn new(rules: &Ruleset, window: Rect) -> Self {
        let (needs, well) = (Self::needs(rules), Board::well_size(rules));
        // Two columns to the left of the middle, so that the keys fit in 80.
        let area = centred(
            window,
            Size::new(well.width + 2 * SIDE + 4, needs.height + 1),
        );
        let spare = area.height - needs.height;
        let well = Rect::new(area.x + SIDE, area.y, well.width, well.height + spare);
        let (x, top) = (well.right() + 1, area.y + 2 + spare);
        let keys_x = x + Board::BOX_WIDTH + 1;
        let keys_width = if keys_x + KEYS <= window.right() {
            KEYS
        } else {
            0
        };
        let width = (window.right() - x).min(Board::BOX_WIDTH + 1 + KEYS);
        Self {
            well,
            status: Rect::new(x, top - 2, width, 2),
            keys: Rect::new(keys_x, top + 1, keys_width, 15),
            notes: Rect::new(x, top + 16, width, 5),
            title: Rect::new(area.x, top - 2, SIDE - 1, 2),
            left: Rect::new(area.x, top, SIDE - 1, 21),
            queue: Rect::new(x, top, Board::BOX_WIDTH, 16),
        }
    }

    /// `best` is the game to race against, and `wasted` the key presses wasted, if they are known.
    pub fn draw(
        &self,
        buffer: &mut Buffer,
        board: Board,
        best: Option<&Record>,
        wasted: Option<u32>,
    ) {
        let Board { game, theme, .. } = board;
        let title = Line::styled(savefile::printable(&game.mode().title), theme.accent);
        let rules = Line::styled(savefile::printable(game.rules().name()), theme.dim);
        put(buffer, self.title, 0, title.right_aligned());
        put(buffer, self.title, 1, rules.right_aligned());

        board.well(buffer, self.well);
        board.queue(buffer, self.queue);
        let mut hold = rows(self.left, 0, 6);
        (hold.x, hold.width) = (hold.right() - Board::BOX_WIDTH, Board::BOX_WIDTH);
        board.hold(buffer, hold);
        board.call_outs(buffer, rows(self.left, 5, 5));
        countdown(board, buffer, self.well);

        let mut area = rows(self.left, 10, 11);
        (area.x, area.width) = (area.x + 1, area.width - 1);
        let (main, mut minor) = (
            main_figures(game),
            rates(game.tally(), shown_ms(game)).to_vec(),
        );
        minor.extend(wasted.map(wasted_keys));
        minor.extend(best.map(|best| ("Best", best.headline())));
        let main = main.into_iter().map(|figure| (figure, theme.strong));
        let minor = (6..).zip(minor.into_iter().map(|figure| (figure, theme.dim)));
        for (row, ((label, value), style)) in (1..).zip(main).chain(minor) {
            let (label, value) = (Span::styled(label, theme.dim), Span::styled(value, style));
            pair(buffer, area, row, label, value);
        }
        let lead = best.zip(board.effects.last_clear_ms);
        if let Some(lead) = lead.and_then(|(best, ms)| best.lead_ms(game.tally().lines, ms)) {
            let (label, style) = match lead > 0 {
                true => ("Ahead", theme.good),
                false => ("Behind", theme.danger),
            };
            let lead = Span::styled(figures::lead(lead), style);
            pair(buffer, area, 5, Span::styled(label, theme.dim), lead);
        }
    }
}

pub(super) fn countdown(Board { game, theme, .. }: Board, buffer: &mut Buffer, well: Rect) {
    if game.countdown_ms() > 0 {
        let count = format!("  {}  ", game.countdown_ms().div_ceil(COUNT_MS));
        let count = Line::from(Span::styled(count, theme.focus)).centered();
        put(buffer, well, well.height / 2, count);
    }
}

pub fn wasted_keys(presses: u32) -> Figure {
    ("Wasted keys", presses.to_string())
}

pub fn rates(tally: &Tally, time_ms: u32) -> [Figure; 3] {
    [
        (
            "Pieces/s",
            format!("{:.2}", figures::pieces_a_second(tally, time_ms)),
        ),
        ("Keys/piece", format!("{:.2}", figures::keys_a_piece(tally))),
        (
            "Attack/min",
            format!("{:.1}", figures::attack_a_minute(tally, time_ms)),
        ),
    ]
}

/// The milliseconds until the countdown or the clock reads differently.
pub fn clock_due(game: &Game) -> u32 {
    match game.countdown_ms().checked_sub(1) {
        Some(left) => left % COUNT_MS + 1,
        None => clock_step(game) - game.time_ms() % clock_step(game),
    }
}

/// Tenths of a second where time counts, and otherwise seconds, so that the program can sleep.
fn clock_step(game: &Game) -> u32 {
    match (game.mode().rank, game.mode().goal) {
        (Rank::Fastest | Rank::Longest | Rank::Level, _) | (_, Goal::Time(_)) => 100,
        _ => 1000,
    }
}

fn shown_ms(game: &Game) -> u32 {
    match game.over() {
        Some(_) => game.time_ms(),
        None => game.time_ms() - game.time_ms() % clock_step(game),
    }
}

fn main_figures(game: &Game) -> [Figure; 4] {
    let (tally, ms) = (game.tally(), shown_ms(game));
    let time = |ms| match clock_step(game) {
        _ if game.over().is_some() => figures::clock(ms),
        1000 => figures::short_clock(ms),
        _ => format!("{}.{}", figures::short_clock(ms), ms % 1000 / 100),
    };
    let [mut clock, mut lines, mut level] = [
        ("Time", time(ms)),
        ("Lines", figures::grouped(tally.lines)),
        ("Level", tally.level.to_string()),
    ];
    match game.mode().goal {
        Goal::Time(limit) => clock = ("Time left", time(limit.saturating_sub(ms))),
        Goal::Lines(goal) => lines.1 = format!("{} / {goal}", tally.lines),
        Goal::Dug(goal) => lines = ("Garbage", format!("{} / {goal}", tally.dug)),
        Goal::Level(goal) => level.1 = format!("{} / {goal}", tally.level),
        _ => {}
    }
    [
        clock,
        lines,
        level,
        ("Score", figures::grouped(tally.score)),
    ]
}
