//! The one mapping from cells to the screen.

use bevy::prelude::*;

use crate::{ReducedMotion, Stage};

/// Makes one unit of this entity's children one cell. It must have no parent that moves it.
///
/// The origin is the bottom left corner of cell (0, 0), and y is up. Cells are square and a whole
/// number of pixels wide, so that every tile is drawn alike.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform, Visibility)]
#[non_exhaustive]
pub struct Grid {
    /// Cells across.
    pub columns: u32,
    /// Cells up.
    pub rows: u32,
    /// The part of the stage that it is centred in, as large as fits.
    pub area: Rect,
    /// An offset in stage units, for shaking. It moves the picture, not the pointer's cells.
    pub nudge: Vec2,
}

impl Grid {
    /// A grid that fits in `area`.
    pub fn new(columns: u32, rows: u32, area: Rect) -> Self {
        Self {
            columns,
            rows,
            area,
            nudge: Vec2::ZERO,
        }
    }

    /// Where a child goes to be in the middle of a cell.
    pub fn centre(cell: IVec2) -> Vec2 {
        cell.as_vec2() + 0.5
    }

    /// The side of a cell in stage units.
    pub fn cell_size(&self, stage: &Stage) -> f32 {
        let fits = (self.area.size() / self.size()).min_element() * stage.pixels_per_unit;
        // An exact fit must not lose a pixel to rounding.
        (fits + 1e-3).floor().max(1.0) / stage.pixels_per_unit
    }

    /// What the cells cover, in stage units.
    pub fn rect(&self, stage: &Stage) -> Rect {
        let size = self.size() * self.cell_size(stage);
        let min = stage.snap_point(self.area.center() - size / 2.0);
        Rect {
            min,
            max: min + size,
        }
    }

    /// The point on the stage of a point given in cells.
    pub fn to_stage(&self, stage: &Stage, cells: Vec2) -> Vec2 {
        self.rect(stage).min + cells * self.cell_size(stage)
    }

    /// The cell at a point on the stage.
    pub fn cell_at(&self, stage: &Stage, point: Vec2) -> Option<IVec2> {
        let cell = ((point - self.rect(stage).min) / self.cell_size(stage)).floor();
        (cell.cmpge(Vec2::ZERO).all() && cell.cmplt(self.size()).all()).then(|| cell.as_ivec2())
    }

    fn size(&self) -> Vec2 {
        uvec2(self.columns, self.rows).max(UVec2::ONE).as_vec2()
    }
}

pub fn place_grids(
    stage: Res<Stage>,
    reduced: Res<ReducedMotion>,
    mut grids: Query<(&Grid, &mut Transform)>,
) {
    for (grid, mut transform) in &mut grids {
        let nudge = if reduced.0 { Vec2::ZERO } else { grid.nudge };
        let origin = stage.snap_point(grid.rect(&stage).min + nudge);
        let placed = Transform::from_translation(origin.extend(transform.translation.z))
            .with_scale(Vec2::splat(grid.cell_size(&stage)).extend(1.0));
        transform.set_if_neq(placed);
    }
}
