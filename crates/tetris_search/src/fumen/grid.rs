//! The cells of one page.

use super::action::Action;
use super::{COLOURS, Error, ROWS, WIDTH, colour_of};

type Row = [u8; WIDTH];

/// Rows from the top down. The last is the garbage row.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Grid(Vec<Row>);

impl Grid {
    pub fn empty(rows: usize) -> Self {
        Self(vec![Row::default(); rows])
    }

    pub fn from_picture(picture: &[impl AsRef<str>]) -> Result<Self, Error> {
        let colour = |letter: u8| match letter {
            b'_' => Some(0),
            _ => colour_of(letter.to_ascii_uppercase()),
        };
        let row = |text: &str| -> Option<Row> {
            let colours: Option<Vec<_>> = text.trim().bytes().map(colour).collect();
            colours?.try_into().ok()
        };
        let above = (ROWS - 1).checked_sub(picture.len());
        let mut page = Self::empty(above.ok_or(Error::DoesNotFit)?);
        for text in picture {
            page.0.push(row(text.as_ref()).ok_or(Error::DoesNotFit)?);
        }
        page.0.push(Row::default());
        Ok(page)
    }

    /// The rows from the top of the stack to the floor.
    pub fn picture(&self) -> Vec<String> {
        let letters = |row: &Row| row.map(|colour| char::from(COLOURS[usize::from(colour)]));
        let rows = self.0[..self.0.len() - 1].iter();
        rows.skip_while(|row| **row == Row::default())
            .map(|row| letters(row).iter().collect())
            .collect()
    }

    pub fn cells(&self) -> &[u8] {
        self.0.as_flattened()
    }

    pub fn cells_mut(&mut self) -> &mut [u8] {
        self.0.as_flattened_mut()
    }

    /// Draws the action's piece. Gives none if it lies outside the page.
    pub fn fill(&mut self, action: Action) -> Option<()> {
        for (x, row) in action.cells().into_iter().flatten() {
            *self.0.get_mut(row as usize)?.get_mut(x as usize)? = action.colour;
        }
        Some(())
    }

    /// Turns it into the page that follows. There is none if the piece lies outside it.
    pub fn lock(&mut self, action: Action) -> Option<()> {
        let floor = self.0.len() - 1;
        self.fill(action)?;
        let mut garbage = self.0.pop()?;
        self.0.retain(|row| row.contains(&0));
        if action.rises {
            self.0.push(std::mem::take(&mut garbage));
        }
        if action.mirrors {
            self.0.iter_mut().for_each(|row| row.reverse());
        }
        self.0.reverse();
        self.0.resize(floor, Row::default());
        self.0.reverse();
        self.0.push(garbage);
        Some(())
    }
}
