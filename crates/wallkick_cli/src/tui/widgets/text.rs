//! Lines and paragraphs.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Alignment, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::{Options, WordSplitter};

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

pub fn span(words: impl Into<String>, style: Style) -> Span<'static> {
    Span::styled(words.into(), style)
}

/// Its style covers its text, and not the rest of the row. A line that is too long ends in `…`.
pub fn put<'a>(buffer: &mut Buffer, area: Rect, row: u16, line: impl Into<Line<'a>>) {
    let (line, area) = (line.into(), rows(area, row, 1).intersection(buffer.area));
    if area.is_empty() {
        return;
    }
    let width = line.iter().map(|span| width(&span.content)).sum();
    let spare = usize::from(area.width).saturating_sub(width) as u16;
    let mut x = match line.alignment {
        Some(Alignment::Right) => area.x + spare,
        Some(Alignment::Center) => area.x + spare / 2,
        _ => area.x,
    };
    for span in &line.spans {
        let (text, style) = (&span.content, line.style.patch(span.style));
        if is_plain(text) {
            for (column, symbol) in (x..area.right()).zip(text.chars()) {
                buffer[(column, area.y)].set_char(symbol).set_style(style);
                x += 1;
            }
        } else {
            let start = x;
            (x, _) = buffer.set_stringn(x, area.y, text, (area.right() - x).into(), style);
            // The second half of a wide symbol has lost its colours, and a dialog may uncover it.
            for column in start + 1..x {
                if buffer[(column - 1, area.y)].cell_width() > 1 {
                    buffer[(column, area.y)].bg = buffer[(column - 1, area.y)].bg;
                }
            }
        }
    }
    if width > area.width.into() {
        buffer[(area.right() - 1, area.y)].set_char('…');
    }
}

/// Splitting text into graphemes is slow, and ASCII needs none of it.
fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}

/// In columns.
pub fn width(text: &str) -> usize {
    match is_plain(text) {
        true => text.len(),
        false => Span::raw(text).width(),
    }
}

/// One thing at each end of a row. If they do not both fit, the left one is cut.
pub fn pair(buffer: &mut Buffer, area: Rect, row: u16, left: Span, right: Span) {
    let room = usize::from(area.width).saturating_sub(width(&right.content));
    let width = room as u16;
    put(buffer, Rect { width, ..area }, row, left);
    put(buffer, area, row, right.into_right_aligned_line());
}

/// Breaks text into lines where Unicode allows, which in Chinese is between most characters, and
/// inside a word that is longer than a line.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    let options = Options::new(columns.into()).word_splitter(WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(&text, options).into_iter();
    Vec::from_iter(lines.filter(|line| !line.is_empty()).map(String::from))
}

/// Draws each below the last. One after the first is left out unless all of it fits.
/// Returns the rows that they took.
pub fn paragraphs<'a>(
    buffer: &mut Buffer,
    area: Rect,
    paragraphs: impl IntoIterator<Item = Span<'a>>,
) -> u16 {
    let mut row = 0;
    for paragraph in paragraphs {
        let (mut lines, room) = (wrap(&paragraph.content, area.width), area.height - row);
        if lines.len() > room.into() {
            lines.truncate(if row == 0 { room.into() } else { 0 });
            lines.last_mut().into_iter().for_each(|last| last.push('…'));
        }
        for line in lines {
            put(buffer, area, row, span(line, paragraph.style));
            row += 1;
        }
    }
    row
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn chinese_fills_each_line_and_begins_none_with_punctuation() {
        assert_eq!(
            wrap("把 T 块转进去，消除两行。", 14),
            ["把 T 块转进", "去，消除两行。"]
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..Default::default() })]

        #[test]
        fn wrapped_lines_fit_and_lose_no_letter(text in "[ab é界]{0,60}", columns in 2..20u16) {
            let lines = wrap(&text, columns);
            prop_assert!(lines.iter().all(|line| width(line) <= columns.into()));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
