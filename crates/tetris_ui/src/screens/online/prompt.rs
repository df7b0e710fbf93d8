//! The dialog in which an invitation, a name or a relay is typed or pasted.

use arcade::prelude::*;
use bevy::clipboard::ClipboardRead;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use tetris_play::{PlayerSettings, RoomControl};
use tetris_profile::Settings;
use tetris_session::online::{Chosen, Question};
use tetris_session::{Phrase, text};

use super::OnlinePage;
use crate::nav::Page;
use crate::widgets::{note, paragraph};

/// In characters. It is several times the longest invitation.
const MOST_TEXT: usize = 1024;
/// Of a longer text, only this many of the last characters are shown.
const SHOWN: usize = 220;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_message::<Ime>()
        // The keys of a frame are typed before its Enter is obeyed.
        .add_systems(PreUpdate, type_keys.before(MenuSystems::Navigate))
        .add_systems(Update, (compose, take_paste, show).chain());
}

/// Spawn it to ask.
#[derive(Component)]
pub(super) struct Prompt {
    question: Question,
    text: String,
    /// What an input method has not yet turned into text, such as pinyin.
    composing: String,
    refusal: Phrase,
    pasting: Option<ClipboardRead>,
}

impl Prompt {
    pub fn new(question: Question, settings: &Settings) -> Self {
        Self {
            question,
            text: question.current(settings).into(),
            composing: String::new(),
            refusal: Phrase::default(),
            pasting: None,
        }
    }

    fn add(&mut self, text: &str) {
        let room = MOST_TEXT.saturating_sub(self.text.chars().count());
        let typed = text.chars().filter(|one| !one.is_control());
        for one in typed.take(room) {
            self.text.push(one);
            self.refusal = Phrase::default();
        }
    }

    fn paste(&mut self, clipboard: Option<&mut Clipboard>) {
        self.pasting = clipboard.map(Clipboard::fetch_text);
        if self.pasting.is_none() {
            self.refusal = text!("no-clipboard");
        }
    }
}

#[derive(Component)]
enum Line {
    Typed,
    Refusal,
}

fn open(added: On<Add, Prompt>, prompts: Query<&Prompt>, mut commands: Commands) -> Result {
    let (dialog, question) = (added.entity, prompts.get(added.entity)?.question);
    let root = (Name::new("Prompt"), widgets::overlay(), Menu::default());
    let scope = (DespawnOnExit(Page::Online), on_cancel(close::<Cancelled>));
    commands.entity(dialog).insert((root, scope));

    let field = Node {
        min_height: px(48),
        padding: UiRect::axes(px(14), px(10)),
        border_radius: theme::corners(theme::RADIUS),
        ..widgets::column(0.0)
    };
    let anywhere = TextLayout::new(Justify::Left, LineBreak::AnyCharacter);
    let typed = (Line::Typed, widgets::label(""), anywhere);
    let buttons = children![
        (widgets::button(text!("online-paste")), on_activate(paste)),
        (
            widgets::button(text!("done")),
            FirstFocus,
            on_activate(done)
        ),
        (
            widgets::button(text!("back")),
            on_activate(close::<Activated>)
        ),
    ];
    let column = Node {
        width: px(680),
        padding: UiRect::all(px(28)),
        ..widgets::column(14.0)
    };
    let parts = children![
        widgets::heading(question.title()),
        note(question.about()),
        (field, BackgroundColor(theme::RAISED), children![typed]),
        (Line::Refusal, paragraph(default(), theme::DANGER)),
        (widgets::row(12.0), buttons),
    ];
    commands
        .spawn((widgets::panel_with(column), ChildOf(dialog), parts))
        .insert(BackgroundColor(theme::PANEL.with_alpha(1.0)));
    Ok(())
}

fn close<E: EntityEvent>(_: On<E>, prompt: Single<Entity, With<Prompt>>, mut commands: Commands) {
    commands.entity(*prompt).despawn();
}

fn paste(
    _: On<Activated>,
    mut prompt: Single<&mut Prompt>,
    mut clipboard: Option<ResMut<Clipboard>>,
) {
    prompt.paste(clipboard.as_deref_mut());
}

fn done(
    _: On<Activated>,
    mut commands: Commands,
    prompt: Single<(Entity, &mut Prompt)>,
    mut page: Single<&mut OnlinePage>,
    mut settings: ResMut<PlayerSettings>,
) {
    let (dialog, mut prompt) = prompt.into_inner();
    match page.answer(prompt.question, &prompt.text, &mut settings) {
        Err(refusal) => return prompt.refusal = refusal,
        Ok(Chosen::Enter(room)) => _ = commands.write_message(RoomControl::Enter(room.into())),
        Ok(_) => {}
    }
    commands.entity(dialog).despawn();
}

/// Ctrl-V or Cmd-V pastes, and on the page itself it asks for an invitation first.
fn type_keys(
    mut commands: Commands,
    mut keys: MessageReader<KeyboardInput>,
    mut is_command_down: Local<bool>,
    mut prompts: Query<&mut Prompt>,
    (page, settings): (Res<State<Page>>, Res<PlayerSettings>),
    mut clipboard: Option<ResMut<Clipboard>>,
) {
    for key in keys.read() {
        if matches!(key.logical_key, Key::Control | Key::Super) {
            *is_command_down = key.state.is_pressed();
        }
        if !key.state.is_pressed() || **page != Page::Online {
            continue;
        }
        let is_v = key.key_code == KeyCode::KeyV || key.logical_key == Key::Character("v".into());
        let pastes = *is_command_down && is_v;
        match (prompts.single_mut(), &key.logical_key) {
            (Ok(mut prompt), _) if pastes => prompt.paste(clipboard.as_deref_mut()),
            (Ok(mut prompt), Key::Backspace) if *is_command_down => prompt.text.clear(),
            (Ok(mut prompt), Key::Backspace) => _ = prompt.text.pop(),
            (Ok(mut prompt), _) => key.text.iter().for_each(|text| prompt.add(text)),
            (Err(_), _) if pastes => {
                let mut prompt = Prompt::new(Question::Invitation, &settings);
                prompt.paste(clipboard.as_deref_mut());
                commands.spawn(prompt);
                return;
            }
            (Err(_), _) => {}
        }
    }
}

/// Input methods are on only in this dialog. In play they would swallow the keys.
fn compose(
    mut messages: MessageReader<Ime>,
    mut prompt: Option<Single<&mut Prompt>>,
    mut windows: Query<&mut Window>,
) {
    for mut window in windows
        .iter_mut()
        .filter(|it| it.ime_enabled != prompt.is_some())
    {
        window.ime_position = window.size() / 2.0;
        window.ime_enabled = prompt.is_some();
    }
    for message in messages.read() {
        match (message, &mut prompt) {
            (Ime::Preedit { value, .. }, Some(prompt)) => prompt.composing.clone_from(value),
            (Ime::Commit { value, .. }, Some(prompt)) => prompt.add(value),
            _ => {}
        }
    }
}

fn take_paste(mut prompt: Single<&mut Prompt>) {
    let Some(pasted) = prompt.pasting.as_mut().and_then(ClipboardRead::poll_result) else {
        return;
    };
    prompt.pasting = None;
    match pasted {
        Ok(text) => {
            prompt.text.clear();
            prompt.add(&text);
        }
        Err(error) => prompt.refusal = text!("not-pasted", cause = error.to_string()),
    }
}

fn show(prompt: Single<&Prompt>, mut lines: Query<(&Line, &mut Text)>) {
    let hidden = prompt.text.chars().count().saturating_sub(SHOWN);
    for (line, mut text) in &mut lines {
        text.set_if_neq(Text(match line {
            Line::Typed => {
                let typed = prompt.text.chars().skip(hidden);
                typed.chain(prompt.composing.chars()).chain(['_']).collect()
            }
            Line::Refusal => prompt.refusal.to_string(),
        }));
    }
}
