//! A still picture of a position, made of UI nodes, with pieces marked on it.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Cell, Matrix, Piece, Ruleset};
use tetris_session::Phrase;
use tetris_view::Skin;

use super::page::card;
use super::piece::spawn_piece;

/// The stack is shaded, so that the marked pieces stand out.
const STACK_SHADE: Color = Color::srgb(0.5, 0.5, 0.54);

pub struct Diagram<'a> {
    pub matrix: &'a Matrix,
    pub rows: i32,
    /// The side of a cell, in stage units.
    pub cell: f32,
    /// The first is drawn solid. If there are more, all are numbered.
    pub pieces: Vec<(Piece, [Cell; 4])>,
    /// Empty cells to put a cross in.
    pub crosses: &'a [Cell],
}

impl Diagram<'_> {
    pub fn spawn(&self, parent: &mut ChildSpawnerCommands, skin: &Skin) {
        let field = Node {
            width: px(self.cell * self.matrix.width() as f32),
            height: px(self.cell * self.rows as f32),
            overflow: Overflow::clip(),
            flex_shrink: 0.0,
            ..default()
        };
        let edge = Outline::new(px(2), px(0), theme::BORDER);
        let mut field = parent.spawn((field, BackgroundColor(theme::BOARD), edge));
        field.with_children(|field| {
            for (cell, tile) in self.matrix.tiles() {
                self.tile(field, skin, cell, tile.index(), STACK_SHADE);
            }
            for (index, (piece, cells)) in self.pieces.iter().enumerate().rev() {
                let (tint, edge) = match index {
                    0 => (Color::WHITE, Color::WHITE),
                    _ => (Color::WHITE.with_alpha(0.1), skin.colour(*piece)),
                };
                for cell in *cells {
                    self.tile(field, skin, cell, piece.index(), tint);
                    field.spawn((self.outline(cell, cells), BorderColor::all(edge)));
                }
                if self.pieces.len() > 1 {
                    let ink = if index == 0 {
                        Color::BLACK
                    } else {
                        theme::TEXT
                    };
                    field.spawn(self.sign(cells[1], &(index + 1).to_string(), 0.75, ink));
                }
            }
            for cell in self.crosses {
                field.spawn(self.sign(*cell, "×", 1.1, theme::DANGER));
            }
        });
    }

    fn place(&self, cell: Cell) -> Node {
        Node {
            position_type: PositionType::Absolute,
            left: px(self.cell * cell.x as f32),
            bottom: px(self.cell * cell.y as f32),
            width: px(self.cell),
            height: px(self.cell),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..default()
        }
    }

    fn tile(
        &self,
        field: &mut ChildSpawnerCommands,
        skin: &Skin,
        cell: Cell,
        frame: usize,
        tint: Color,
    ) {
        for clip in [Some(skin.tiles()), skin.glyphs()].into_iter().flatten() {
            let image = skin.sheet().image_node(clip, frame).with_color(tint);
            field.spawn((self.place(cell), image));
        }
    }

    /// A border on each side of the cell that is an outer side of its piece.
    fn outline(&self, cell: Cell, piece: &[Cell; 4]) -> Node {
        let side = |right, up| {
            px(if piece.contains(&cell.moved(right, up)) {
                0
            } else {
                2
            })
        };
        Node {
            border: UiRect::new(side(-1, 0), side(1, 0), side(0, 1), side(0, -1)),
            ..self.place(cell)
        }
    }

    fn sign(&self, cell: Cell, sign: &str, size: f32, ink: Color) -> impl Bundle + use<> {
        let font = theme::font(self.cell * size, FontWeight::BOLD);
        (self.place(cell), children![widgets::text(sign, font, ink)])
    }
}

/// A titled card of pieces, one under another. With none, it keeps the room for one.
pub fn spawn_pieces(
    parent: &mut ChildSpawnerCommands,
    (skin, rules): (&Skin, &Ruleset),
    title: Phrase,
    pieces: &[Piece],
    cell: f32,
) {
    parent.spawn(card()).with_children(|card| {
        card.spawn((widgets::caption(title), widgets::one_line()));
        card.spawn(widgets::column(0.0)).with_children(|list| {
            for index in 0..pieces.len().max(1) {
                let place = Node {
                    width: px(4.0 * cell),
                    height: px(2.5 * cell),
                    ..default()
                };
                list.spawn(place).with_children(|place| {
                    if let Some(&piece) = pieces.get(index) {
                        spawn_piece(place, skin, rules, piece, piece.into(), cell);
                    }
                });
            }
        });
    });
}
