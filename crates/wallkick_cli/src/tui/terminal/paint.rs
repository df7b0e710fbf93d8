//! Turns a frame into the bytes that change the last frame into it.
//!
//! ratatui's own backend sends both colours at each change, a reset even when nothing changed,
//! and the 16 colours in the notation of the 256. Its diff was also half the cost of a frame.

use std::fmt::{self, Write};
use std::mem;

use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier};

use crate::tui::theme::{self, Theme};

/// Past this, a window has margins that nothing is drawn in.
const LARGEST: Size = Size::new(1000, 500);

pub struct Painter {
    frame: Buffer,
    /// What each cell of the terminal shows, where that is known.
    shown: Vec<Option<Shown>>,
    /// The colours and modifiers in force. There are none before the first frame.
    pen: Option<Cell>,
    bytes: String,
}

#[derive(Clone, Copy)]
struct Shown {
    print: Print,
    width: u8,
}

/// A cell in a form that is quick to compare. The number is its symbol's bytes.
type Print = (u64, Color, Color, Modifier);

impl Painter {
    pub fn new(size: Size) -> Self {
        let frame = Buffer::empty(Rect::from(size).intersection(LARGEST.into()));
        Self {
            shown: vec![None; frame.content.len()],
            frame,
            pen: None,
            bytes: String::new(),
        }
    }

    pub fn size(&self) -> Size {
        self.frame.area.as_size()
    }

    /// Changes parts of the last frame, if there is one and `touch_up` says which parts it drew.
    pub fn touch_up(
        &mut self,
        theme: &Theme,
        touch_up: impl FnOnce(&mut Buffer) -> Option<Vec<Rect>>,
    ) -> Option<&str> {
        self.pen.as_ref()?;
        let parts = touch_up(&mut self.frame)?;
        Some(self.changes(theme, &parts))
    }

    pub fn paint(&mut self, theme: &Theme, draw: impl FnOnce(&mut Buffer)) -> &str {
        let mut blank = Cell::EMPTY;
        blank.set_style(theme.backdrop);
        for cell in &mut self.frame.content {
            *cell = Cell::EMPTY;
            (cell.fg, cell.bg) = (blank.fg, blank.bg);
        }
        draw(&mut self.frame);
        self.changes(theme, &[self.frame.area])
    }

    fn changes(&mut self, theme: &Theme, parts: &[Rect]) -> &str {
        self.bytes.clear();
        self.write_changes(theme.ascii, parts)
            .expect("a string takes any text");
        &self.bytes
    }

    fn write_changes(&mut self, ascii: bool, parts: &[Rect]) -> fmt::Result {
        let out = &mut self.bytes;
        let pen = self.pen.get_or_insert_with(|| {
            out.push_str("\x1b[0m\x1b[2J");
            Cell::EMPTY
        });
        let columns = usize::from(self.frame.area.width);
        let mut cursor = None;
        for part in parts.iter().flat_map(|part| part.rows()) {
            let (y, mut free) = (usize::from(part.y), 0);
            let (cells, row) = (
                &self.frame.content[y * columns..],
                &mut self.shown[y * columns..],
            );
            for x in usize::from(part.x)..part.right().into() {
                let (cell, shown) = (&cells[x], &mut row[x]);
                if x < free {
                    // A wide symbol covers it.
                    *shown = None;
                    continue;
                }
                // A dialog's border may stand on the second half of a wide symbol, and must show.
                let blank;
                let is_cut = || cells.get(x + 1).is_some_and(|next| next.symbol() != " ");
                let cell = if cell.symbol().len() > 2 && cell.cell_width() > 1 && is_cut() {
                    blank = cell.clone().set_char(' ').clone();
                    &blank
                } else {
                    cell
                };
                let print = print(cell);
                if let Some(same) = shown.filter(|shown| shown.print == print) {
                    free = x + usize::from(same.width);
                    continue;
                }
                if cursor != Some((x, y)) {
                    write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
                }
                restyle(out, pen, cell)?;
                let width = if ascii && !cell.symbol().is_ascii() {
                    out.push(theme::plain(cell.symbol()));
                    1
                } else {
                    out.push_str(cell.symbol());
                    cell.cell_width() as u8
                };
                *shown = Some(Shown { print, width });
                (free, cursor) = (x + usize::from(width), Some((x + 1, y)));
            }
        }
        Ok(())
    }
}

fn print(cell: &Cell) -> Print {
    let bytes = cell.symbol().bytes();
    let symbol = bytes.fold(0, |all: u64, byte| all.rotate_left(8) ^ u64::from(byte));
    (symbol, cell.fg, cell.bg, cell.modifier)
}

fn restyle(out: &mut String, pen: &mut Cell, cell: &Cell) -> fmt::Result {
    let start = out.len();
    out.push_str("\x1b[");
    for (modifier, on, off) in [(Modifier::BOLD, 1, 22), (Modifier::REVERSED, 7, 27)] {
        let wanted = cell.modifier.contains(modifier);
        if wanted != pen.modifier.contains(modifier) {
            write!(out, "{};", if wanted { on } else { off })?;
        }
    }
    pen.modifier = cell.modifier;
    let shows_ink = cell.symbol() != " " || cell.modifier.contains(Modifier::REVERSED);
    if shows_ink && mem::replace(&mut pen.fg, cell.fg) != cell.fg {
        colour(out, 30, cell.fg)?;
    }
    if mem::replace(&mut pen.bg, cell.bg) != cell.bg {
        colour(out, 40, cell.bg)?;
    }
    match out.pop() {
        Some(';') => out.push('m'),
        _ => out.truncate(start),
    }
    Ok(())
}

/// `base` is 30 for the foreground and 40 for the background.
fn colour(out: &mut String, base: u8, colour: Color) -> fmt::Result {
    match colour {
        Color::Rgb(r, g, b) => write!(out, "{};2;{r};{g};{b};", base + 8),
        Color::Indexed(index @ 0..8) => write!(out, "{};", base + index),
        Color::Indexed(index @ 8..16) => write!(out, "{};", base + 52 + index),
        Color::Indexed(index) => write!(out, "{};5;{index};", base + 8),
        _ => write!(out, "{};", base + 9),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use ratatui::style::Style;

    use super::*;
    use crate::tui::theme::Colours;

    #[test]
    fn a_border_on_half_of_a_wide_symbol_stays_straight() {
        let mut terminal = vt100::Parser::new(1, 8, 0);
        let draw = |buffer: &mut Buffer| {
            buffer.set_string(0, 0, "方块游戏", Style::new());
            buffer.set_string(3, 0, "││", Style::new());
        };
        let (theme, mut painter) = (
            Theme::new(Colours::True, false),
            Painter::new(Size::new(8, 1)),
        );
        terminal.process(painter.paint(&theme, draw).as_bytes());
        assert_eq!(terminal.screen().contents(), "方 ││ 戏");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..Default::default() })]

        #[test]
        fn the_changes_bring_any_frame_to_the_next(frames in prop::collection::vec("[ab █界]{0,6}", 1..5)) {
            let theme = Theme::new(Colours::True, false);
            let mut painter = Painter::new(Size::new(14, 2));
            let mut terminal = vt100::Parser::new(2, 14, 0);
            for text in frames {
                let draw = |buffer: &mut Buffer| buffer.set_string(0, 0, &text, Style::new());
                terminal.process(painter.paint(&theme, draw).as_bytes());
                let shown = terminal.screen().contents();
                prop_assert_eq!(shown.trim_end(), text.trim_end());
                prop_assert_eq!(painter.paint(&theme, draw), "");
            }
        }
    }
}
