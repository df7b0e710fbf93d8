//! The title screen, the bars above and below the board, and the pause menu.

use bevy::prelude::*;
use wording::Phrase;

use super::flow::{self, Shortcut, then};
use super::save::Preferences;
use super::{Art, Live, Phase, Screen, choice, legend};
use crate::prelude::*;
use crate::widgets::*;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Paused), spawn_pause_menu)
        .add_observer(start_on_click);
}

/// Where a click starts a round: all of the title screen but its menu.
#[derive(Component)]
struct ClickToPlay;

/// The title screen. `choices` are the children that set the game up, and `best` is the record.
pub fn title<C: Bundle>(art: &Art, choices: C, best: Live) -> impl Bundle + use<C> {
    let quit = |_: On<Activated>, mut exit: MessageWriter<AppExit>| {
        exit.write(AppExit::Success);
    };
    let menu = (
        panel_with(Node {
            width: percent(100),
            padding: UiRect::all(px(16)),
            ..column(6.0)
        }),
        Menu::default(),
        children![
            (button(text!("play")), on_activate(then(flow::start))),
            (column(2.0), choices),
            (
                column(2.0),
                children![preferences(), super::language::row()]
            ),
            (button(text!("quit")), on_activate(quit)),
        ],
    );
    let logo = (
        art.logo(),
        Node {
            height: px(120),
            ..default()
        },
        Pickable::IGNORE,
    );
    let play = Keymap::default().with(
        (),
        [Control::from(KeyCode::Enter), GamepadButton::South.into()],
    );
    let stage = children![
        (
            centred(Rect::new(-500.0, 220.0, 500.0, 345.0)),
            children![logo]
        ),
        (
            centred(Rect::new(-500.0, -300.0, -50.0, 210.0)),
            children![menu]
        ),
        (
            centred(Rect::new(-20.0, -300.0, 500.0, -226.0)),
            children![readout(text!("best"), best)]
        ),
        (
            centred(Rect::new(-500.0, -350.0, 500.0, -305.0)),
            children![legend(&play, &[()], text!("click-to-play"))]
        ),
    ];
    (
        Name::new("Title"),
        DespawnOnExit(Screen::Title),
        ClickToPlay,
        Node {
            width: percent(100),
            height: percent(100),
            ..default()
        },
        children![(stage_root(), stage)],
    )
}

fn start_on_click(
    press: On<Pointer<Press>>,
    titles: Query<(), With<ClickToPlay>>,
    mut commands: Commands,
) {
    if press.button == PointerButton::Primary && titles.contains(press.original_event_target()) {
        commands.run_system_cached(flow::start);
    }
}

/// What is round the board in play. `readouts` and `legends` are children, and `advice` is a line
/// or two under the board.
pub fn hud(readouts: impl Bundle, advice: Live, legends: impl Bundle) -> impl Bundle {
    let keymap = flow::shortcuts();
    let shortcuts = children![
        legend(&keymap, &[Shortcut::Pause], text!("pause")),
        legend(&keymap, &[Shortcut::Retry], text!("retry")),
        legend(&keymap, &[Shortcut::Mute], text!("mute")),
    ];
    let muted = Live::of(|chosen: &Preferences| {
        if chosen.mute {
            text!("muted")
        } else {
            default()
        }
    });
    let corner = (
        Node {
            min_width: px(0),
            align_items: AlignItems::End,
            ..column(2.0)
        },
        children![
            (legend_row(20.0), shortcuts),
            (small_print(default()), muted)
        ],
    );
    let advice = (
        text("", theme::font(19.0, FontWeight::MEDIUM), theme::TEXT),
        TextLayout {
            justify: Justify::Center,
            ..default()
        },
        ShrinkToFit,
        Node {
            overflow: Overflow::hidden_y(),
            ..default()
        },
        advice,
    );
    (
        Name::new("HUD"),
        DespawnOnExit(Screen::Game),
        DespawnOnEnter(Phase::Over),
        stage_root(),
        children![
            (bar(ABOVE), children![(row(24.0), readouts), corner]),
            (
                centred(BELOW),
                children![advice, (legend_row(24.0), legends)]
            ),
        ],
    )
}

/// A row whose legends shrink when there is no room for them.
fn legend_row(gap: f32) -> Node {
    Node {
        max_width: percent(100),
        ..row(gap)
    }
}

/// A figure under its name.
pub fn readout(name: Phrase, value: Live) -> impl Bundle {
    (
        Node {
            min_width: px(110),
            align_items: AlignItems::Center,
            ..column(0.0)
        },
        Pickable::IGNORE,
        children![caption(name), (figure(""), value)],
    )
}

fn spawn_pause_menu(mut commands: Commands) {
    let menu = children![
        (button(text!("resume")), on_activate(then(flow::resume))),
        (button(text!("retry")), on_activate(then(flow::start))),
        preferences(),
        (
            button(text!("main-menu")),
            on_activate(then(flow::show_title))
        ),
    ];
    commands.spawn((
        Name::new("Pause menu"),
        DespawnOnExit(Phase::Paused),
        overlay(),
        Menu::default(),
        on_cancel(then(flow::resume)),
        children![heading(text!("paused")), (panel(), menu)],
    ));
}

fn preferences() -> impl Bundle {
    let sound = choice(
        text!("sound"),
        |chosen: &Preferences| {
            if chosen.mute {
                text!("sound-off")
            } else {
                text!("sound-on")
            }
        },
        |chosen, _| {
            chosen.mute ^= true;
            Ok(())
        },
    );
    let motion = choice(
        text!("motion"),
        |chosen: &Preferences| {
            if chosen.reduced_motion {
                text!("motion-reduced")
            } else {
                text!("motion-full")
            }
        },
        |chosen, _| {
            chosen.reduced_motion ^= true;
            Ok(())
        },
    );
    (column(2.0), children![sound, motion])
}

pub const ABOVE: Rect = Rect {
    min: vec2(-420.0, 278.0),
    max: vec2(420.0, 356.0),
};
pub const BELOW: Rect = Rect {
    min: vec2(-504.0, -358.0),
    max: vec2(504.0, -274.0),
};

/// Children spread from the left of a rectangle to its right.
pub fn bar(rect: Rect) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::SpaceBetween,
        column_gap: px(16),
        ..Stage::node(rect)
    }
}

/// Children in a column, in the middle of a rectangle.
pub fn centred(rect: Rect) -> impl Bundle {
    let node = Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::Center,
        row_gap: px(4),
        ..bar(rect)
    };
    (node, Pickable::IGNORE)
}

pub fn small_print(words: Phrase) -> impl Bundle {
    text(
        words,
        theme::font(17.0, FontWeight::MEDIUM),
        theme::TEXT_DIM,
    )
}
