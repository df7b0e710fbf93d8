//! A card for each measure, with its value of late and a small chart of the games.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_session::coach::{Measure, PlayerInsights, Trend, words};
use tetris_session::text;

use crate::widgets::chart;

/// With more games than this, a point is the mean of a stretch of them.
const MOST_POINTS: usize = 24;
const CHART: Vec2 = Vec2::new(112.0, 60.0);

pub(super) fn spawn(body: &mut ChildSpawnerCommands, found: &PlayerInsights) {
    body.spawn((
        widgets::caption(text!("insights-trends")),
        widgets::one_line(),
    ));
    let cards = Node {
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(8),
        justify_content: JustifyContent::SpaceBetween,
        ..widgets::row(0.0)
    };
    body.spawn(cards).with_children(|cards| {
        for measure in Measure::ALL {
            let trend = (found.insights().trends.iter()).find(|trend| trend.measure == measure);
            let card = Node {
                width: px(312),
                height: px(84),
                padding: UiRect::horizontal(px(14)),
                ..widgets::row(8.0)
            };
            let mut card = cards.spawn(widgets::panel_with(card));
            card.with_child(figures(measure, trend));
            if let Some(trend) = trend.filter(|trend| trend.points.len() > 1) {
                card.with_child(chart::line(CHART, &means(trend)));
            }
        }
    });
}

fn figures(measure: Measure, trend: Option<&Trend>) -> impl Bundle + use<> {
    let shown = |value| words::measure_value(measure, value);
    let now = trend.map(|trend| shown(trend.recent));
    let (change, colour) = match trend.map(|trend| (trend.recent, trend.earlier)) {
        None => (text!("insights-no-games"), theme::TEXT_DIM),
        Some((_, None)) => (text!("insights-one-game"), theme::TEXT_DIM),
        Some((recent, Some(earlier))) => match shown(earlier) {
            before if before == shown(recent) => (text!("insights-steady"), theme::TEXT_DIM),
            before if recent > earlier => (text!("insights-up-from", before = before), theme::GOOD),
            before => (text!("insights-down-from", before = before), theme::GOLD),
        },
    };
    let line = |words: String, size, weight, colour| {
        let text = widgets::text(words, theme::tabular_font(size, weight), colour);
        (text, widgets::one_line())
    };
    let column = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        ..widgets::column(0.0)
    };
    (
        column,
        children![
            line(
                words::measure(measure).into(),
                15.0,
                FontWeight::MEDIUM,
                theme::TEXT_DIM
            ),
            line(
                now.unwrap_or("–".into()),
                26.0,
                FontWeight::BOLD,
                theme::TEXT
            ),
            line(change.into(), 15.0, FontWeight::MEDIUM, colour),
        ],
    )
}

fn means(trend: &Trend) -> Vec<f32> {
    let stretches = trend
        .points
        .chunks(trend.points.len().div_ceil(MOST_POINTS));
    let mean = |games: &[(usize, f64)]| {
        games.iter().map(|(_, value)| value).sum::<f64>() / games.len() as f64
    };
    stretches.map(|games| mean(games) as f32).collect()
}
