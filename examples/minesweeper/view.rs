//! Draws the cells, the cursor and the hint.

use arcade::cabinet::*;
use arcade::prelude::*;
use bevy::prelude::*;

use crate::coordinates::centre;
use crate::input::Aim;
use crate::play::{self, Round};
use crate::rules::{Cell, Face, Hint};

pub fn plugin(app: &mut App) {
    // The clock stops in a pause, so the board is not there to study.
    let show = |shown| move |mut board: Single<&mut Visibility, With<Grid>>| **board = shown;
    app.add_systems(OnEnter(Phase::Paused), show(Visibility::Hidden))
        .add_systems(OnExit(Phase::Paused), show(Visibility::Inherited))
        .add_systems(
            Update,
            spawn_board
                .after(play::new_round)
                .in_set(CabinetSystems::NewRound),
        )
        .add_systems(
            Update,
            (draw_cells, draw_cursor, draw_hint).in_set(CabinetSystems::Show),
        );
}

#[derive(Component)]
struct Tile(Cell);

#[derive(Component)]
struct Cursor;

/// One of the marks of a hint.
#[derive(Component)]
pub struct Mark;

fn spawn_board(round: Res<Round>, screen: Res<State<Screen>>, art: Art, mut commands: Commands) {
    let size = round.game.size();
    let mut board = commands.spawn(board(size.width() as u32, size.height() as u32, **screen));
    board.with_child((Cursor, art.sprite("cursor")));
    for cell in size.cells() {
        board.with_child((
            Tile(cell),
            art.sprite("covered"),
            Layer::Tiles.at(centre(size, cell)),
        ));
    }
}

fn draw_cells(
    round: Res<Round>,
    aim: Res<Aim>,
    focus: Res<Focus>,
    art: Art,
    mut tiles: Query<(&Tile, &mut Sprite)>,
) {
    let over = aim.over.filter(|_| focus.menu().is_none() && !aim.by_keys);
    let held = aim.mouse.pressed(aim.over, &round.game);
    let [
        open,
        covered,
        hovered,
        pressed,
        flag,
        wrong_flag,
        mine,
        exploded,
    ] = [
        "open",
        "covered",
        "hovered",
        "pressed",
        "flag",
        "wrong_flag",
        "mine",
        "exploded",
    ]
    .map(|name| art.sheet().clip(name));
    for (&Tile(cell), sprite) in &mut tiles {
        let index = match round.game.face(cell) {
            Face::Open(number) => open.index(number.into()),
            Face::Covered if held.contains(&cell) => pressed.index(0),
            Face::Covered if over == Some(cell) => hovered.index(0),
            Face::Covered => covered.index(0),
            Face::Flag => flag.index(0),
            Face::WrongFlag => wrong_flag.index(0),
            Face::Mine => mine.index(0),
            Face::Exploded => exploded.index(0),
        };
        if let Some(atlas) = sprite.filter_map_unchanged(|sprite| sprite.texture_atlas.as_mut()) {
            atlas
                .map_unchanged(|atlas| &mut atlas.index)
                .set_if_neq(index);
        }
    }
}

fn draw_cursor(
    round: Res<Round>,
    aim: Res<Aim>,
    focus: Res<Focus>,
    cursor: Single<(&mut Transform, &mut Visibility), With<Cursor>>,
) {
    let (mut transform, mut visibility) = cursor.into_inner();
    let shown = aim.by_keys && focus.menu().is_none();
    *transform = Layer::Piece.at(centre(round.game.size(), aim.cursor()));
    *visibility = if shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    };
}

fn draw_hint(
    round: Res<Round>,
    art: Art,
    board: Single<Entity, With<Grid>>,
    marks: Query<Entity, With<Mark>>,
    mut commands: Commands,
) {
    let Some(Hint {
        safe,
        numbers,
        mines,
        support,
        ..
    }) = &round.hint
    else {
        return marks
            .iter()
            .for_each(|mark| commands.entity(mark).despawn());
    };
    if !marks.is_empty() {
        return;
    }
    let safe = std::slice::from_ref(safe);
    for (cells, sprite) in [
        (safe, art.tinted("hint", theme::GOOD)),
        (
            safe,
            Sprite::from_color(theme::GOOD.with_alpha(0.5), Vec2::splat(0.8)),
        ),
        (numbers, art.tinted("cursor", theme::GOLD)),
        (support, art.tinted("cursor", theme::GOLD.with_alpha(0.2))),
        (mines, art.tinted("mine", theme::DANGER.with_alpha(0.8))),
    ] {
        for &cell in cells {
            let place = Layer::Marks.at(centre(round.game.size(), cell));
            commands.spawn((Mark, sprite.clone(), place, ChildOf(*board)));
        }
    }
}
