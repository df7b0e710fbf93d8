//! Panels, pages, lists and dialogs.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use tetris_session::{Phrase, text};

use super::hints::{Hint, hint_lines};
use super::text::{centred, pair, paragraphs, put, rows, span, wrap};
use crate::tui::theme::Theme;

/// What a menu needs. It leaves a row of 24 for the status line of tmux.
pub const PAGE: Size = Size::new(64, 23);
/// What a menu takes if the window has it.
const FULL_PAGE: Size = Size::new(80, 24);

/// Draws an empty box, and returns its inside.
pub fn panel(theme: &Theme, buffer: &mut Buffer, area: Rect, title: Span) -> Rect {
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.border)
        .style(theme.backdrop);
    Clear.render(area, buffer);
    block.render(area, buffer);
    if !title.content.is_empty() {
        let title = span(format!(" {} ", title.content), title.style);
        put(buffer, area.inner(Margin::new(1, 0)), 0, title);
    }
    area.inner(Margin::new(1, 1))
}

/// Draws the keys at the foot of a page, and returns the area above them.
pub fn page_area(theme: &Theme, buffer: &mut Buffer, keys: &[Hint]) -> Rect {
    let area = centred(buffer.area, FULL_PAGE);
    footer(theme, buffer, area, keys)
}

/// Draws the keys at the foot of an area, and returns what is left above them.
pub fn footer(theme: &Theme, buffer: &mut Buffer, area: Rect, keys: &[Hint]) -> Rect {
    let lines = hint_lines(theme, keys, area.width);
    let above = area.height.saturating_sub(lines.len() as u16);
    for (row, line) in (above..).zip(lines) {
        put(buffer, area, row, line);
    }
    rows(area, 0, above)
}

/// Draws the frame of a menu with its keys below, and returns its inside.
pub fn page(theme: &Theme, buffer: &mut Buffer, title: Phrase, keys: &[Hint]) -> Rect {
    let frame = page_area(theme, buffer, keys);
    panel(theme, buffer, frame, span(title, theme.accent)).inner(Margin::new(1, 0))
}

/// A row of titles, one of which is chosen.
pub fn tabs(theme: &Theme, buffer: &mut Buffer, area: Rect, titles: &[Phrase], chosen: usize) {
    let tabs = titles.iter().enumerate().map(|(index, title)| {
        let style = [theme.dim, theme.focus][usize::from(index == chosen)];
        span(format!("  {title}  "), style)
    });
    put(buffer, area, 0, Line::from_iter(tabs).centered());
}

/// `count` items, scrolled to show the cursor. `item` gives the text for each end of a row.
pub fn list(
    theme: &Theme,
    buffer: &mut Buffer,
    area: Rect,
    (cursor, count): (usize, usize),
    item: impl Fn(usize) -> (String, String),
) {
    let height = usize::from(area.height);
    let first = (cursor.saturating_sub(height / 2)).min(count.saturating_sub(height));
    for (row, index) in (0..area.height).zip(first..count) {
        let (left, right) = item(index);
        let has_more = (row == 0 && first > 0) || (row + 1 == area.height && index + 1 < count);
        let (mark, style, faint) = match index == cursor {
            true => ('›', theme.focus, theme.focus),
            false => (if has_more { ':' } else { ' ' }, Style::new(), theme.dim),
        };
        buffer.set_style(rows(area, row, 1), style);
        let right = match right.is_empty() {
            true => Span::default(),
            false => span(format!(" {right} "), faint),
        };
        pair(buffer, area, row, format!("{mark} {left}").into(), right);
    }
}

pub fn choices(theme: &Theme, buffer: &mut Buffer, area: Rect, cursor: usize, items: &[Phrase]) {
    let item = |index: usize| (items[index].to_string(), String::new());
    list(theme, buffer, area, (cursor, items.len()), item);
}

/// A box of text over the screen.
pub fn dialog(theme: &Theme, buffer: &mut Buffer, title: Span, words: &str, keys: &[Hint]) {
    // What is behind it takes no keys, so it fades.
    buffer.set_style(buffer.area, theme.border);
    let width = PAGE.width - 4;
    let height = wrap(words, width - 4).len().min(16) as u16 + 5;
    let area = centred(buffer.area, Size::new(width, height));
    let inside = panel(theme, buffer, area, title);
    let inside = footer(theme, buffer, inside, keys).inner(Margin::new(1, 1));
    paragraphs(buffer, inside, [span(words, theme.text)]);
}

pub fn too_small(theme: &Theme, needed: Size, buffer: &mut Buffer) {
    let size = |size: Size| format!("{}×{}", size.width, size.height);
    let window = buffer.area.as_size();
    let lines = [
        (text!("term-needs", size = size(needed)), theme.gold),
        (text!("term-too-small", size = size(window)), theme.text),
    ];
    let area = centred(buffer.area, Size::new(PAGE.width / 2, 7));
    let lines = lines.map(|(words, style)| span(words, style));
    let used = paragraphs(buffer, area, lines);
    let keys = [("escape", text!("term-leave"))];
    footer(theme, buffer, rows(area, used + 1, 1), &keys);
}
