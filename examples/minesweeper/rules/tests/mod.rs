//! In a picture, `*` is a covered mine, `.` a covered safe cell and `o` a cell that is revealed.

mod logic;
mod play;

use super::minefield::Minefield;
use super::*;

fn at(x: i32, y: i32) -> Cell {
    Cell::new(x, y)
}

fn game(picture: &str) -> Game {
    let rows: Vec<_> = picture.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(
        rows[0].len() as i32,
        rows.len() as i32,
        picture.matches('*').count(),
    )
    .unwrap();
    let marked = |mark| {
        let has_mark = |cell: &Cell| rows[cell.y as usize][cell.x as usize] == mark;
        size.cells().filter(has_mark).collect::<Vec<_>>()
    };
    let mut game = Game::on(Minefield::new(size, &marked(b'*')));
    for cell in marked(b'o') {
        game.play(Action::Reveal(cell)).unwrap();
    }
    game
}

/// The rows as the player sees them, with a space between.
fn shown(game: &Game) -> String {
    let mark = |cell| match game.face(cell) {
        Face::Covered => '.',
        Face::Flag => 'F',
        Face::Open(number) => char::from(b'0' + number),
        Face::Mine => '*',
        Face::Exploded => '!',
        Face::WrongFlag => 'X',
    };
    let row = |y| {
        (0..game.size().width())
            .map(|x| mark(at(x, y)))
            .collect::<String>()
    };
    (0..game.size().height())
        .map(row)
        .collect::<Vec<_>>()
        .join(" ")
}
