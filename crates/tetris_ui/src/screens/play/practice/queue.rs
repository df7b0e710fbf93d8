//! The page on which a queue is typed.

use arcade::prelude::*;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use tetris_logic::Piece;
use tetris_play::UseTool;
use tetris_session::practice::Tool;
use tetris_session::text;

use crate::nav::{Go, Page};
use crate::widgets::{dialog, note};

/// As many as fit on the page.
const MOST_PIECES: usize = 42;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Queue), open)
        .add_systems(Update, (type_letters, show).chain());
}

#[derive(Component, Default)]
struct Typed(Vec<Piece>);

impl Typed {
    fn push(&mut self, piece: Piece) {
        self.0.push(piece);
        self.0.truncate(MOST_PIECES);
    }
}

fn open(mut commands: Commands) {
    let column = Node {
        width: px(620),
        ..widgets::column(14.0)
    };
    dialog(&mut commands, Page::Queue, Go::Back, column).with_children(|panel| {
        panel.spawn(widgets::heading(text!("tool-queue")));
        let how = text!("queue-about");
        panel.spawn(note(how));
        let letters = widgets::text("", theme::font(30.0, FontWeight::BOLD), theme::ACCENT);
        panel.spawn((
            Typed::default(),
            letters,
            Node {
                min_height: px(76),
                ..default()
            },
        ));
        panel.spawn(widgets::row(8.0)).with_children(|row| {
            for piece in Piece::ALL {
                let add = move |_: On<Activated>, mut typed: Single<&mut Typed>| typed.push(piece);
                let mut button = row.spawn((widgets::button(piece.to_string()), on_activate(add)));
                button
                    .entry::<Node>()
                    .and_modify(|mut node| (node.min_width, node.flex_grow) = (px(0), 1.0));
            }
        });
        let delete = |_: On<Activated>, mut typed: Single<&mut Typed>| _ = typed.0.pop();
        panel.spawn((
            Node {
                justify_content: JustifyContent::Center,
                ..widgets::row(12.0)
            },
            children![
                (widgets::button(text!("delete")), on_activate(delete)),
                (
                    widgets::button(text!("done")),
                    FirstFocus,
                    on_activate(done)
                )
            ],
        ));
    });
}

fn type_letters(mut keys: MessageReader<KeyboardInput>, mut fields: Query<&mut Typed>) {
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        for mut typed in &mut fields {
            match &key.logical_key {
                Key::Backspace => _ = typed.0.pop(),
                Key::Character(text) => text
                    .chars()
                    .flat_map(Piece::from_letter)
                    .for_each(|piece| typed.push(piece)),
                _ => {}
            }
        }
    }
}

fn show(mut fields: Query<(&Typed, &mut Text), Changed<Typed>>) {
    for (typed, mut text) in &mut fields {
        text.0 = typed
            .0
            .iter()
            .map(|piece| format!("{piece} "))
            .chain(["_".into()])
            .collect();
    }
}

fn done(_: On<Activated>, typed: Single<&Typed>, mut commands: Commands) {
    commands.write_message(UseTool(Tool::Queue(typed.0.clone())));
    commands.write_message(Go::Back);
}
