//! The title page: the name, the ways in, and the controls.

mod demo;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Ruleset;
use tetris_play::{GameSetups, Unfinished};
use tetris_profile::Action;
use tetris_session::coach::PuzzleRequest;
use tetris_session::{GameRequest, names, text};
use tetris_view::Art;

use crate::nav::{Go, Page, Place, TitlePage, goes, starts};
use crate::widgets::{Hint, hint_bar, note, opens_puzzle};

pub(super) fn plugin(app: &mut App) {
    let offer = offer_unfinished.run_if(in_state(Page::Main));
    app.add_plugins(demo::plugin)
        .add_systems(OnEnter(Page::Main), open)
        .add_systems(Update, offer);
}

/// The column of buttons.
#[derive(Component)]
struct Buttons;

fn open(mut commands: Commands, art: Res<Art>, setups: Res<GameSetups>) {
    let logo = Node {
        width: px(640),
        height: px(140),
        ..default()
    };
    let choice = &setups.selected().choice;
    let page = |words, page| (widgets::button(words), goes(Go::To(Place::Title(page))));
    let quit =
        |_: On<Activated>, mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success);
    let play = widgets::button(text!("play-mode", mode = names::mode(&choice.mode)));
    let buttons = (
        Buttons,
        Node {
            width: px(300),
            ..widgets::column(6.0)
        },
        children![
            (play, starts(GameRequest::New(choice.clone()))),
            page(text!("modes"), TitlePage::Modes),
            (
                widgets::button(text!("puzzles")),
                opens_puzzle(PuzzleRequest::agenda())
            ),
            page(text!("insights"), TitlePage::Insights),
            page(text!("records"), TitlePage::Records),
            page(text!("replays"), TitlePage::Replays),
            page(text!("settings"), TitlePage::Settings),
            (widgets::button(text!("quit")), on_activate(quit)),
        ],
    );

    let card = Node {
        width: px(260),
        padding: UiRect::axes(px(24), px(20)),
        justify_content: JustifyContent::SpaceBetween,
        ..widgets::column(7.0)
    };
    let mut controls = names::controls(&Ruleset::default());
    controls.push((&[Action::Pause], names::action(Action::Pause)));
    controls.push((&[Action::Retry], names::action(Action::Retry)));
    let controls = controls
        .into_iter()
        .map(|(actions, words)| Hint::bound(actions, words));
    let controls = Children::spawn((
        Spawn(widgets::caption(text!("controls"))),
        SpawnIter(controls),
    ));

    let left_of_demo = Node {
        align_items: AlignItems::Center,
        margin: UiRect::new(px(0), px(330), px(0), px(30)),
        ..widgets::column(0.0)
    };
    let above_the_menu = Node {
        margin: UiRect::bottom(px(20)),
        max_width: px(640),
        ..default()
    };
    let side_by_side = Node {
        align_items: AlignItems::Stretch,
        ..widgets::row(24.0)
    };
    commands.spawn((
        (
            Name::new("Title page"),
            stage_root(),
            Menu::default(),
            DespawnOnExit(Page::Main),
        ),
        children![
            (
                left_of_demo,
                children![
                    (logo, ImageNode::new(art.logo.clone())),
                    (
                        note(text!("title-about")),
                        TextLayout::new(Justify::Center, LineBreak::WordBoundary),
                        above_the_menu
                    ),
                    (
                        side_by_side,
                        children![buttons, (widgets::panel_with(card), controls)]
                    ),
                ]
            ),
            (
                hint_bar(),
                children![
                    Hint::up_and_down(text!("hint-move")),
                    Hint::choose(text!("hint-choose"))
                ]
            ),
        ],
    ));
}

/// What was cut short is found on another thread, which may finish after the page has opened.
fn offer_unfinished(
    mut commands: Commands,
    unfinished: Res<Unfinished>,
    buttons: Single<(Entity, Ref<Buttons>)>,
    mut focus: ResMut<Focus>,
) {
    let (column, buttons) = buttons.into_inner();
    if let Some((words, request)) = &unfinished.0
        && (unfinished.is_changed() || buttons.is_added())
    {
        let button = commands
            .spawn((widgets::button(words), starts(request.clone())))
            .id();
        commands.entity(column).insert_child(0, button);
        if unfinished.is_changed() {
            focus.set(button);
        }
    }
}
