//! Lines, lists and panels.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Widget, Wrap};

use crate::play::theme::Theme;

/// What a menu needs. It leaves a row of 24 for the status line of tmux.
pub const PAGE: Size = Size::new(64, 23);

pub fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    let (x, y) = ((area.width - width) / 2, (area.height - height) / 2);
    Rect::new(area.x + x, area.y + y, width, height)
}

/// Up to `count` rows of an area, from its row `first`.
pub fn rows(area: Rect, first: u16, count: u16) -> Rect {
    let height = count.min(area.height.saturating_sub(first));
    Rect::new(area.x, area.y + first, area.width, height)
}

/// Its style covers its text, and not the rest of the row.
pub fn put<'a>(buffer: &mut Buffer, area: Rect, row: u16, line: impl Into<Line<'a>>) {
    let (line, area) = (line.into(), rows(area, row, 1).intersection(buffer.area));
    if area.is_empty() {
        return;
    }
    let spare = || usize::from(area.width).saturating_sub(line.width()) as u16;
    let mut x = match line.alignment {
        Some(Alignment::Right) => area.x + spare(),
        Some(Alignment::Center) => area.x + spare() / 2,
        _ => area.x,
    };
    for span in &line.spans {
        let (text, style) = (&span.content, line.style.patch(span.style));
        // Splitting text into graphemes is slow, and ASCII needs none of it.
        if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            for (column, symbol) in (x..area.right()).zip(text.chars()) {
                buffer[(column, area.y)].set_char(symbol).set_style(style);
                x += 1;
            }
        } else {
            (x, _) = buffer.set_stringn(x, area.y, text, (area.right() - x).into(), style);
        }
    }
}

/// One thing at each end of a row.
pub fn pair(buffer: &mut Buffer, area: Rect, row: u16, left: Span, right: Span) {
    put(buffer, area, row, left);
    put(buffer, area, row, right.into_right_aligned_line());
}

pub fn wrapped<'a>(buffer: &mut Buffer, area: Rect, text: impl Into<Text<'a>>) {
    let paragraph = Paragraph::new(text).wrap(Wrap { trim: true });
    paragraph.render(area, buffer);
}

/// Draws an empty box, and returns its inside.
pub fn panel(theme: &Theme, buffer: &mut Buffer, area: Rect, title: Span) -> Rect {
    let mut block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.border)
        .style(theme.backdrop);
    if !title.content.is_empty() {
        block = block.title(Line::from_iter([" ".into(), title, " ".into()]));
    }
    Clear.render(area, buffer);
    block.render(area, buffer);
    area.inner(Margin::new(1, 1))
}

/// Draws the frame of a menu with its keys below, and returns its inside.
pub fn page(theme: &Theme, buffer: &mut Buffer, title: &str, keys: &[(&str, &str)]) -> Rect {
    let area = centred(buffer.area, PAGE);
    put(buffer, area, PAGE.height - 1, hints(theme, keys));
    let frame = rows(area, 0, PAGE.height - 1);
    panel(theme, buffer, frame, Span::styled(title, theme.accent)).inner(Margin::new(1, 1))
}

/// Keys, each with what it does.
pub fn hints<'a>(theme: &Theme, keys: &[(&'a str, &str)]) -> Line<'a> {
    let hint = |&(key, does): &(&'a str, &str)| {
        let does = Span::styled(format!(" {does} "), theme.dim);
        [" ".into(), Span::styled(key, theme.text), does]
    };
    Line::from_iter(keys.iter().flat_map(hint)).centered()
}

/// A key and what it does, for a column of them.
pub fn key_line(theme: &Theme, key: &str, does: &str) -> Line<'static> {
    let key = Span::styled(format!("{key:<5} "), theme.text);
    Line::from_iter([key, Span::styled(does.to_owned(), theme.dim)])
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
        let (mark, style, faint) = match index == cursor {
            true => ('›', theme.focus, theme.focus),
            false => (' ', Style::new(), theme.dim),
        };
        buffer.set_style(rows(area, row, 1), style);
        let right = Span::styled(format!(" {right} "), faint);
        pair(buffer, area, row, format!("{mark} {left}").into(), right);
    }
}

pub fn choices(theme: &Theme, buffer: &mut Buffer, area: Rect, cursor: usize, items: &[&str]) {
    let item = |index: usize| (items[index].into(), String::new());
    list(theme, buffer, area, (cursor, items.len()), item);
}

pub fn notice(theme: &Theme, text: &str, buffer: &mut Buffer) {
    // What is behind it takes no keys, so it fades.
    buffer.set_style(buffer.area, theme.border);
    let height = (text.len() / 40).min(16) as u16 + 7;
    let area = centred(buffer.area, Size::new(PAGE.width - 4, height));
    let inside = panel(theme, buffer, area, Span::styled("Problem", theme.danger));
    wrapped(buffer, inside.inner(Margin::new(1, 1)), text);
    let keys = hints(theme, &[("Enter", "continue")]);
    put(buffer, inside, inside.height.saturating_sub(1), keys);
}

pub fn too_small(theme: &Theme, needed: Size, buffer: &mut Buffer) {
    let area = buffer.area;
    let text = Text::from_iter([
        Line::styled(
            format!("Needs {}×{}", needed.width, needed.height),
            theme.gold,
        ),
        format!("This window is only {}×{}.", area.width, area.height).into(),
        "Make it larger to go on.".into(),
        Line::default(),
        hints(theme, &[("Esc", "leave")]),
    ]);
    let area = centred(area, Size::new(area.width, 7));
    wrapped(buffer, area, text.centered());
}
