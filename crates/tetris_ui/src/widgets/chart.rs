//! Small charts, made of UI nodes.

use arcade::prelude::*;
use bevy::ecs::spawn::SpawnIter;
use bevy::prelude::*;

const DOT: f32 = 8.0;

/// The labels of a chart's corners.
pub struct Axes {
    pub top: String,
    pub bottom: String,
    pub left: String,
    pub right: String,
}

/// Bars side by side, each a share of the height.
pub fn bars(height: f32, shares: Vec<f32>, axes: &Axes) -> impl Bundle + use<> {
    let bars = shares.into_iter().map(|share| {
        let node = Node {
            flex_grow: 1.0,
            height: percent(100.0 * share),
            min_height: px(1),
            border_radius: BorderRadius::top(px(3)),
            ..default()
        };
        (node, BackgroundColor(theme::ACCENT.with_alpha(0.75)))
    });
    framed(height, axes, bars.collect())
}

/// Dots at shares of the width and the height. Those marked true stand out.
pub fn dots(height: f32, points: Vec<(Vec2, bool)>, axes: &Axes) -> impl Bundle + use<> {
    let dots = points.into_iter().map(|(point, marked)| {
        let node = Node {
            position_type: PositionType::Absolute,
            left: percent(3.0 + 94.0 * point.x),
            bottom: percent(6.0 + 88.0 * point.y),
            width: px(DOT),
            height: px(DOT),
            margin: UiRect::all(px(-DOT / 2.0)),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        (
            node,
            BackgroundColor(if marked {
                theme::GOLD
            } else {
                theme::ACCENT.with_alpha(0.55)
            }),
        )
    });
    framed(height, axes, dots.collect())
}

/// A line through values at even steps, with no axes. It has this size, and spans their range.
pub fn line(size: Vec2, values: &[f32]) -> impl Bundle + use<> {
    let least = values.iter().copied().fold(f32::MAX, f32::min);
    let span = values.iter().map(|value| value - least).fold(0.0, f32::max);
    let point = |(index, value): (usize, &f32)| {
        let across = index as f32 / (values.len() - 1).max(1) as f32;
        let up = if span > 0.0 {
            (value - least) / span
        } else {
            0.5
        };
        DOT + (size - 2.0 * DOT) * Vec2::new(across, 1.0 - up)
    };
    let points: Vec<_> = values.iter().enumerate().map(point).collect();
    let rounded = |middle: Vec2, size: Vec2, angle: f32| {
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(middle.x - size.x / 2.0),
            top: px(middle.y - size.y / 2.0),
            width: px(size.x),
            height: px(size.y),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let turned = UiTransform::from_rotation(Rot2::radians(angle));
        (node, turned, BackgroundColor(theme::ACCENT))
    };
    let segments = points.array_windows().map(|&[from, to]| {
        let size = Vec2::new(from.distance(to) + 2.0, 2.0);
        rounded(from.midpoint(to), size, (to - from).to_angle())
    });
    let latest = points
        .last()
        .map(|last| rounded(*last, Vec2::splat(DOT), 0.0));
    let plot = Node {
        width: px(size.x),
        height: px(size.y),
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    let marks = Children::spawn(Vec::from_iter(segments.chain(latest)));
    (plot, BackgroundColor(theme::BOARD), marks)
}

fn framed(height: f32, axes: &Axes, marks: Vec<(Node, BackgroundColor)>) -> impl Bundle + use<> {
    let small = |words: &str| {
        widgets::text(
            words,
            theme::tabular_font(15.0, FontWeight::MEDIUM),
            theme::TEXT_DIM,
        )
    };
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: vec![GridTrack::auto(), GridTrack::flex(1.0)],
        column_gap: px(8),
        row_gap: px(4),
        ..default()
    };
    let apart = |node: Node| Node {
        justify_content: JustifyContent::SpaceBetween,
        ..node
    };
    let scale = Node {
        align_items: AlignItems::End,
        ..apart(widgets::column(0.0))
    };
    let plot = Node {
        height: px(height),
        padding: UiRect::new(px(6), px(6), px(6), px(0)),
        align_items: AlignItems::End,
        border_radius: BorderRadius::all(px(6)),
        ..widgets::row(2.0)
    };
    (
        grid,
        children![
            (scale, children![small(&axes.top), small(&axes.bottom)]),
            (
                plot,
                BackgroundColor(theme::BOARD),
                Children::spawn(SpawnIter(marks.into_iter()))
            ),
            Node::default(),
            (
                apart(widgets::row(0.0)),
                children![small(&axes.left), small(&axes.right)]
            ),
        ],
    )
}
