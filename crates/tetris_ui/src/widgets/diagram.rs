//! A still picture of a position, made of UI nodes, with pieces marked on it.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Cell, Matrix, Piece, Ruleset, Tile};
use tetris_view::{Joins, Skin};

/// Under a marked piece the stack is shaded, so that the piece stands out.
const STACK_SHADE: Color = Color::srgb(0.62, 0.62, 0.66);
/// Every other column has it, so that columns can be counted.
const STRIPE: Color = Color::srgb_u8(0x0f, 0x13, 0x1f);
const CLEARING: Color = Color::srgba(1.0, 1.0, 1.0, 0.07);

pub struct Diagram<'a> {
    pub matrix: &'a Matrix,
    pub rows: i32,
    /// A line is drawn over this many rows, if there are more.
    pub ceiling: i32,
    /// The side of a cell, in stage units.
    pub cell: f32,
    /// The first is drawn solid. If there are more, all are numbered, and if not, the rows that
    /// it completes are lit.
    pub pieces: Vec<(Piece, [Cell; 4])>,
    /// Where the first piece would land.
    pub ghost: Option<[Cell; 4]>,
    /// Cells to put a cross in.
    pub crosses: &'a [Cell],
    /// The lines of garbage that wait, for a meter at the left.
    pub incoming: Option<u32>,
}

impl<'a> Diagram<'a> {
    /// The bare stack.
    pub fn new(rules: &Ruleset, matrix: &'a Matrix, rows: i32, cell: f32) -> Self {
        Self {
            matrix,
            rows,
            ceiling: rules.visible_rows(),
            cell,
            pieces: Vec::new(),
            ghost: None,
            crosses: &[],
            incoming: None,
        }
    }

    pub fn spawn(&self, parent: &mut ChildSpawnerCommands, skin: &Skin) {
        let field = Node {
            width: px(self.cell * self.matrix.width() as f32),
            height: px(self.cell * self.rows as f32),
            overflow: Overflow::clip(),
            flex_shrink: 0.0,
            ..default()
        };
        let edge = Outline::new(px(2), px(0), theme::BORDER);
        let beside = Node {
            align_items: AlignItems::End,
            flex_shrink: 0.0,
            ..widgets::row(4.0)
        };
        parent.spawn(beside).with_children(|row| {
            if let Some(lines) = self.incoming {
                let meter = Node {
                    width: px(6),
                    height: px(self.cell * lines.min(self.rows as u32) as f32),
                    border_radius: BorderRadius::all(px(2)),
                    ..default()
                };
                row.spawn((meter, BackgroundColor(theme::DANGER)));
            }
            row.spawn((field, BackgroundColor(theme::BOARD), edge))
                .with_children(|field| {
                    self.spawn_stack(field, skin);
                    self.spawn_marks(field, skin);
                });
        });
    }

    fn spawn_stack(&self, field: &mut ChildSpawnerCommands, skin: &Skin) {
        for x in (1..self.matrix.width()).step_by(2) {
            let stripe = Node {
                height: percent(100),
                ..self.place(Cell::new(x, 0))
            };
            field.spawn((stripe, BackgroundColor(STRIPE)));
        }
        let ceiling = Node {
            height: px(1),
            ..self.whole_row(self.ceiling)
        };
        field.spawn((ceiling, BackgroundColor(theme::DANGER.with_alpha(0.4))));
        let shade = if self.pieces.is_empty() {
            Color::WHITE
        } else {
            STACK_SHADE
        };
        for (cell, tile) in self.matrix.tiles().filter(|(cell, _)| cell.y < self.rows) {
            let joins = Joins::of(cell, |other| self.matrix.get(other) == Some(tile));
            self.tile(field, skin, cell, tile, joins, shade);
        }
    }

    fn spawn_marks(&self, field: &mut ChildSpawnerCommands, skin: &Skin) {
        if let Some((ghost, (piece, _))) = self.ghost.zip(self.pieces.first()) {
            for cell in ghost {
                field.spawn((
                    self.outline(cell, &ghost),
                    BorderColor::all(skin.colour(*piece)),
                ));
            }
        }
        if let ([(_, cells)], None) = (&self.pieces[..], self.ghost) {
            let is_filled = |cell| self.matrix.is_solid(cell) || cells.contains(&cell);
            let is_full = |y: &i32| (0..self.matrix.width()).all(|x| is_filled(Cell::new(x, *y)));
            for y in (0..self.rows).filter(is_full) {
                field.spawn((self.whole_row(y), BackgroundColor(CLEARING)));
            }
        }
        for (index, (piece, cells)) in self.pieces.iter().enumerate().rev() {
            let (tint, edge, ink) = match index {
                0 => (Color::WHITE, Color::WHITE, Color::BLACK),
                _ => (
                    Color::WHITE.with_alpha(0.1),
                    skin.colour(*piece),
                    theme::TEXT,
                ),
            };
            for cell in *cells {
                let joins = Joins::of(cell, |other| cells.contains(&other));
                self.tile(field, skin, cell, (*piece).into(), joins, tint);
                field.spawn((self.outline(cell, cells), BorderColor::all(edge)));
            }
            if self.pieces.len() > 1 {
                field.spawn(self.sign(cells[1], &(index + 1).to_string(), 0.75, ink));
            }
        }
        for cell in self.crosses {
            field.spawn(self.sign(*cell, "×", 1.1, theme::DANGER));
        }
    }

    fn whole_row(&self, y: i32) -> Node {
        Node {
            width: percent(100),
            ..self.place(Cell::new(0, y))
        }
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
        tile: Tile,
        joins: Joins,
        tint: Color,
    ) {
        field.spawn((self.place(cell), skin.joined_node(tile, joins, tint)));
        if let Some(glyphs) = skin.glyphs() {
            let glyph = skin.sheet().image_node(glyphs, tile.index());
            field.spawn((self.place(cell), glyph.with_color(tint)));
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
