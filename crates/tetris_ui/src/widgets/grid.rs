//! Menu items in columns. Up and down go along a column, and left and right go to the next.

use arcade::prelude::*;
use bevy::prelude::*;

#[derive(Component)]
struct GridItem {
    column: i32,
    row: usize,
}

/// Gives a menu's item its place. A page has one grid, and spawns it a column at a time.
pub fn in_grid(column: usize, row: usize) -> impl Bundle {
    let column = column as i32;
    (GridItem { column, row }, Steppable, on_step(cross))
}

fn cross(
    stepped: On<Stepped>,
    items: Query<(Entity, &GridItem)>,
    mut focus: ResMut<Focus>,
) -> Result {
    let (_, from) = items.get(stepped.entity)?;
    let beside = (items.iter()).filter(|(_, to)| to.column == from.column + stepped.by);
    if let Some((nearest, _)) = beside.min_by_key(|(_, to)| to.row.abs_diff(from.row)) {
        focus.set(nearest);
    }
    Ok(())
}
