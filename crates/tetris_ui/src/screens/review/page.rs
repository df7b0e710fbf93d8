//! The review's page: its layout, the accuracy, and the ways from move to move.

use arcade::prelude::*;
use bevy::ecs::spawn::SpawnIter;
use bevy::prelude::*;
use tetris_search::review::{Review, Verdict, accuracy, purpose};

use super::retry::retry;
use super::{Reviewed, badge, detail, graph};
use crate::hint::{Hint, hint_bar};
use crate::shortcut::shortcut;
use crate::states::go;
use crate::{Page, Screen};

const HEADING: Rect = rect(-512.0, 302.0, 512.0, 354.0);
const BOARDS: Rect = rect(-512.0, -198.0, 70.0, 296.0);
const SIDE: Rect = rect(88.0, -200.0, 512.0, 296.0);
const GRAPH: Rect = rect(-512.0, -318.0, 512.0, -212.0);

pub(super) fn plugin(app: &mut App) {
    let shown = in_state(Page::Review).and_then(resource_exists::<Reviewed>);
    app.add_systems(OnEnter(Page::Review), open)
        .add_systems(Update, (show_figures, show_place).run_if(shown));
}

const fn rect(left: f32, bottom: f32, right: f32, top: f32) -> Rect {
    Rect {
        min: Vec2::new(left, bottom),
        max: Vec2::new(right, top),
    }
}

#[derive(Component)]
enum Figure {
    Accuracy,
    Progress,
    Count(Verdict),
}

/// What a stepper goes through.
#[derive(Component, Clone, Copy)]
enum Through {
    Errors,
    Moves,
}

fn open(mut commands: Commands, reviewed: Res<Reviewed>) {
    let placed = |area, node: Node| Node {
        flex_direction: node.flex_direction,
        align_items: node.align_items,
        row_gap: node.row_gap,
        column_gap: node.column_gap,
        ..Stage::node(area)
    };
    let review = &reviewed.game.review;
    let start = reviewed.game.timeline.recording().start();
    let mut about = format!(
        "{} · judged for {}",
        start.mode().title,
        purpose(review.aim())
    );
    if review.turns().len() == Review::MAX_MOVES {
        about += &format!(" · the first {} moves", Review::MAX_MOVES);
    }
    let about = widgets::text(
        &about,
        theme::font(19.0, FontWeight::MEDIUM),
        theme::TEXT_DIM,
    );
    let stepper = |name, through: Through| (widgets::stepper(name, ""), through, on_step(step));
    let arrows = [GamepadButton::DPadUp, GamepadButton::DPadDown];
    commands.spawn((
        (stage_root(), Menu::default(), DespawnOnExit(Page::Review)),
        on_cancel(leave::<Cancelled>),
        children![
            (
                placed(HEADING, widgets::row(20.0)),
                children![widgets::heading("Review"), about]
            ),
            (detail::Boards, placed(BOARDS, widgets::row(0.0))),
            (
                placed(SIDE, widgets::column(6.0)),
                children![
                    summary(),
                    detail::words(),
                    stepper("Move", Through::Moves),
                    (stepper("Mistake", Through::Errors), FirstFocus),
                    (widgets::button("Retry from here"), on_activate(retry)),
                ]
            ),
            graph::graph(&reviewed, Stage::node(GRAPH)),
            (
                hint_bar(),
                children![
                    Hint::sideways("Step"),
                    Hint::fixed(&[KeyCode::ArrowUp, KeyCode::ArrowDown], &arrows, "Choose"),
                    (
                        shortcut(KeyCode::KeyR, GamepadButton::North, "Retry from here"),
                        on_activate(retry)
                    ),
                    (Hint::back("Back"), on_activate(leave::<Activated>)),
                ]
            ),
        ],
    ));
}

fn summary() -> impl Bundle {
    let text = |size, weight, colour| {
        let text = widgets::text("", theme::tabular_font(size, weight), colour);
        (text, TextLayout::no_wrap())
    };
    let counts = Verdict::ALL.map(|verdict| {
        let name = theme::font(15.0, FontWeight::MEDIUM);
        let count = (
            Figure::Count(verdict),
            text(20.0, FontWeight::SEMIBOLD, theme::TEXT),
        );
        (
            Node {
                align_items: AlignItems::Center,
                ..widgets::column(2.0)
            },
            children![
                (
                    widgets::row(6.0),
                    children![badge::badge(verdict, 24.0), count]
                ),
                widgets::text(badge::name(verdict), name, theme::TEXT_DIM),
            ],
        )
    });
    let panel = Node {
        padding: UiRect::axes(px(18), px(10)),
        ..widgets::column(6.0)
    };
    let apart = Node {
        justify_content: JustifyContent::SpaceBetween,
        ..widgets::row(0.0)
    };
    (
        widgets::panel_with(panel),
        children![
            (
                apart.clone(),
                children![
                    (
                        Figure::Progress,
                        text(21.0, FontWeight::MEDIUM, theme::TEXT)
                    ),
                    (
                        Figure::Accuracy,
                        text(44.0, FontWeight::EXTRA_BOLD, theme::ACCENT)
                    ),
                ]
            ),
            (apart, Children::spawn(SpawnIter(counts.into_iter()))),
        ],
    )
}

fn show_figures(reviewed: Res<Reviewed>, mut figures: Query<(Ref<Figure>, &mut Text)>) {
    let judged = || reviewed.judged.iter().map(|judged| &judged.judgement);
    for (figure, mut text) in &mut figures {
        if !reviewed.is_changed() && !figure.is_added() {
            continue;
        }
        text.set_if_neq(Text(match *figure {
            Figure::Accuracy => {
                accuracy(judged()).map_or("…".into(), |share| format!("{share:.1}%"))
            }
            Figure::Progress if judged().len() == reviewed.moves() => "Accuracy".into(),
            Figure::Progress => format!("Judging {} of {}", judged().len() + 1, reviewed.moves()),
            Figure::Count(verdict) => {
                let alike = judged().filter(|judged| judged.verdict == verdict);
                alike.count().to_string()
            }
        }));
    }
}

fn show_place(reviewed: Res<Reviewed>, mut steppers: Query<(&Through, &mut Stepper)>) {
    let (shown, errors) = (reviewed.shown(), reviewed.errors());
    for (through, mut stepper) in &mut steppers {
        let place = errors.clone().position(|error| error == shown);
        stepper.set_if_neq(Stepper(match (through, place, errors.clone().count()) {
            (Through::Moves, ..) => format!("{} of {}", shown + 1, reviewed.moves()),
            (Through::Errors, _, 0) => "None".into(),
            (Through::Errors, Some(place), all) => format!("{} of {all}", place + 1),
            (Through::Errors, None, all) => format!("{all} in all"),
        }));
    }
}

fn step(stepped: On<Stepped>, steppers: Query<&Through>, mut reviewed: ResMut<Reviewed>) {
    let (shown, mut errors) = (reviewed.shown(), reviewed.errors());
    let error = match stepped.by > 0 {
        true => errors
            .clone()
            .find(|error| *error > shown)
            .or(errors.next()),
        false => (errors.clone().rfind(|error| *error < shown)).or(errors.next_back()),
    };
    drop(errors);
    let neighbour = shown.saturating_add_signed(stepped.by as isize);
    reviewed.chosen = Some(match (steppers.get(stepped.entity), error) {
        (Ok(Through::Errors), Some(error)) => error,
        _ => neighbour.min(reviewed.moves() - 1),
    });
}

fn leave<E: EntityEvent>(_: On<E>, mut commands: Commands, reviewed: Res<Reviewed>) {
    commands.queue(match reviewed.from_replay {
        true => go(Screen::Watch, Page::None),
        false => go(Screen::Title, Page::Main),
    });
}
