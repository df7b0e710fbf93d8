//! The game as a graph: the stack's height at each move, with its verdict.

use std::ops::Range;

use arcade::prelude::*;
use bevy::ecs::spawn::SpawnIter;
use bevy::prelude::*;
use tetris_search::review::Verdict;

use super::{Reviewed, badge};
use crate::Page;

/// In a longer game a bar stands for several moves, and shows the worst.
const MOST_BARS: usize = 130;
/// In stage units. The signs need the room above.
const TALLEST_BAR: f32 = 62.0;

pub(super) fn plugin(app: &mut App) {
    let shown = in_state(Page::Review).and_then(resource_exists::<Reviewed>);
    app.add_systems(Update, paint.run_if(shown))
        .add_observer(choose);
}

/// The moves of one column. Its children are its sign and its bar.
#[derive(Component)]
struct Moves(Range<usize>);

impl Moves {
    fn worst(&self, reviewed: &Reviewed) -> Option<(usize, Verdict)> {
        let judged = self.0.clone().zip(reviewed.judged.get(self.0.start..)?);
        let worst = judged.max_by_key(|(_, judged)| judged.loss);
        worst.map(|(index, judged)| (index, judged.verdict))
    }
}

pub(super) fn graph(reviewed: &Reviewed, place: Node) -> impl Bundle + use<> {
    let turns = reviewed.game.review.turns();
    let each = turns.len().div_ceil(MOST_BARS);
    let highest = turns.iter().map(|turn| turn.height).fold(8, u32::max);
    let columns = turns.chunks(each).enumerate().map(|(index, turns)| {
        let height = turns.iter().map(|turn| turn.height).fold(0, u32::max);
        let column = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            padding: UiRect::horizontal(px(1)),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::End,
            ..widgets::column(0.0)
        };
        let bar = Node {
            width: percent(100),
            height: px(3.0 + TALLEST_BAR * height as f32 / highest as f32),
            border_radius: BorderRadius::top(px(2)),
            ..default()
        };
        let sign = widgets::text("", theme::font(15.0, FontWeight::EXTRA_BOLD), theme::TEXT);
        (
            Moves(index * each..index * each + turns.len()),
            column,
            children![(sign, TextLayout::no_wrap()), (bar, Pickable::IGNORE)],
        )
    });
    let columns: Vec<_> = columns.collect();
    let title = format!("Height of the stack, move by move: up to {highest} rows");
    let title = widgets::text(
        &title,
        theme::font(15.0, FontWeight::MEDIUM),
        theme::TEXT_DIM,
    );
    let corner = Node {
        position_type: PositionType::Absolute,
        left: px(10),
        top: px(3),
        ..default()
    };
    let plot = Node {
        padding: UiRect::horizontal(px(8)),
        border_radius: BorderRadius::all(px(8)),
        ..place
    };
    (
        plot,
        BackgroundColor(theme::BOARD),
        Children::spawn((SpawnIter(columns.into_iter()), Spawn((title, corner)))),
    )
}

fn paint(
    reviewed: Res<Reviewed>,
    mut columns: Query<(Ref<Moves>, &Children, &mut BackgroundColor)>,
    mut signs: Query<(&mut Text, &mut TextColor)>,
    mut bars: Query<&mut BackgroundColor, Without<Moves>>,
) {
    let shown = reviewed.shown();
    for (moves, parts, mut behind) in &mut columns {
        if !reviewed.is_changed() && !moves.is_added() {
            continue;
        }
        let is_shown = moves.0.contains(&shown);
        behind.0 = if is_shown { theme::BORDER } else { Color::NONE };
        let verdict = moves.worst(&reviewed).map(|(_, verdict)| verdict);
        let bad = verdict.filter(|verdict| *verdict >= Verdict::Inaccuracy);
        let colour = verdict.map_or(theme::RAISED, badge::colour);
        if let Ok((mut sign, mut ink)) = signs.get_mut(parts[0]) {
            sign.set_if_neq(Text::new(bad.map_or("", badge::sign)));
            ink.set_if_neq(TextColor(colour));
        }
        if let Ok(mut bar) = bars.get_mut(parts[1]) {
            let stands_out = is_shown || bad.is_some() || verdict.is_none();
            bar.0 = colour.with_alpha(if stands_out { 1.0 } else { 0.25 });
        }
    }
}

fn choose(press: On<Pointer<Press>>, columns: Query<&Moves>, reviewed: Option<ResMut<Reviewed>>) {
    if let Some((moves, mut reviewed)) = columns.get(press.entity).ok().zip(reviewed) {
        let worst = moves.worst(&reviewed);
        reviewed.chosen = Some(worst.map_or(moves.0.start, |(index, _)| index));
    }
}
