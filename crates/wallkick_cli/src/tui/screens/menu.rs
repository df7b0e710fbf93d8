//! The first screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use tetris_session::coach::PuzzleRequest;
use tetris_session::{Alternatives, GameRequest, Phrase, Setup, text};

use crate::tui::context::Context;
use crate::tui::keyboard::Stroke;
use crate::tui::paths;
use crate::tui::screen::{Next, Place, Screen, Source, moved};
use crate::tui::widgets::{choices, logo, page_area, pair, panel, paragraphs, rows, span};

/// One line of the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    /// The game that was cut short.
    Continue,
    /// The family at this place in the catalogue.
    Mode(usize),
    Puzzles,
    Insights,
    Records,
    Replays,
    Settings,
    Quit,
}

impl Item {
    fn all(context: &Context) -> Vec<Self> {
        let offer = context.recovery.offer.as_ref().map(|_| Self::Continue);
        let modes = (0..context.setups.all().len()).map(Self::Mode);
        let rest = [
            Self::Puzzles,
            Self::Insights,
            Self::Records,
            Self::Replays,
            Self::Settings,
            Self::Quit,
        ];
        offer.into_iter().chain(modes).chain(rest).collect()
    }

    /// Its title, and a sentence about it.
    fn describe(self, context: &Context) -> (Phrase, Phrase) {
        match self {
            Self::Continue => {
                let news = context.recovery.news.clone();
                (text!("term-continue"), news.unwrap_or_default())
            }
            Self::Mode(index) => {
                let family = &context.setups.all()[index].family;
                (family.title.clone(), family.about.clone())
            }
            Self::Puzzles => (text!("term-puzzles"), text!("term-puzzles-about")),
            Self::Insights => (text!("term-insights"), text!("term-insights-about")),
            Self::Records => (text!("records"), text!("term-records-about")),
            Self::Replays => (text!("replays"), text!("term-replays-about")),
            Self::Settings => (text!("settings"), text!("term-settings-about")),
            Self::Quit => (text!("quit"), text!("term-quit-about")),
        }
    }
}

pub struct Menu {
    item: Item,
    /// Which of the mode's fields Left and Right change.
    field: usize,
}

impl Menu {
    /// Opens on the game that was cut short, or else on what the flags ask for.
    pub fn new(context: &Context) -> Self {
        let item = match context.recovery.offer {
            Some(_) => Item::Continue,
            None => Item::Mode(context.setups.selected_index()),
        };
        Self { item, field: 0 }
    }

    fn cursor(&self, items: &[Item]) -> usize {
        let cursor = items.iter().position(|item| *item == self.item);
        cursor.unwrap_or(0)
    }

    fn setup<'a>(&self, context: &'a Context) -> Option<&'a Setup> {
        matches!(self.item, Item::Mode(_)).then(|| context.setups.selected())
    }

    fn choose(&mut self, context: &mut Context) -> Next {
        Next::Open(match self.item {
            Item::Continue => {
                self.item = Item::Mode(context.setups.selected_index());
                let offer = std::mem::take(&mut context.recovery).offer;
                return offer.map_or(Next::Stay, |(_, game)| Next::Open(Place::Game(game)));
            }
            Item::Mode(_) => {
                Place::Game(GameRequest::New(context.setups.selected().choice.clone()))
            }
            Item::Puzzles => Place::Loading(Source::Puzzle(PuzzleRequest::agenda())),
            Item::Insights => Place::Loading(Source::Insights),
            Item::Records => Place::Records,
            Item::Replays => Place::Replays { imported: false },
            Item::Settings => Place::Settings,
            Item::Quit => return Next::Back,
        })
    }

    fn step(&self, context: &mut Context, by: i32) {
        let among = Alternatives {
            profile: context.saver.profile(),
            library: &context.library,
            settings: &context.settings,
            two_players: false,
        };
        if let Some(field) = context.setups.selected().fields().get(self.field) {
            context.setups.step(*field, by, among);
        }
    }

    fn draw_setup(&self, context: &Context, setup: &Setup, buffer: &mut Buffer, area: Rect) {
        let (theme, fields) = (&context.theme, setup.fields());
        for (index, field) in fields.iter().enumerate() {
            let value = match index == self.field {
                true => span(format!("‹ {:.24} ›", setup.value(*field)), theme.focus),
                false => span(format!("{:.24}  ", setup.value(*field)), theme.strong),
            };
            let title = span(field.title(), theme.text);
            pair(buffer, area, index as u16, title, value);
        }
        let notes = setup.notes(&context.library.records).into_iter();
        let area = rows(area, fields.len() as u16 + 1, area.height);
        paragraphs(buffer, area, notes.map(|note| span(note, theme.gold)));
    }
}

impl Screen for Menu {
    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, setup) = (&context.theme, self.setup(context));
        let mut keys = vec![("enter", text!("hint-choose"))];
        if setup.is_some() {
            keys = vec![
                ("enter", text!("term-play")),
                ("arrowleft arrowright", text!("hint-change")),
                ("tab", text!("term-next-option")),
            ];
        }
        keys.push(("keyq", text!("quit")));
        let area = page_area(theme, buffer, &keys);
        let (mut left, mut right) = (area, area);
        left.width = area.width / 4 + 2;
        (right.x, right.width) = (left.right() + 1, area.width - left.width - 1);
        let items = Item::all(context);
        let titles = Vec::from_iter(items.iter().map(|item| item.describe(context).0));
        let left = panel(theme, buffer, left, Span::default());
        choices(theme, buffer, left, self.cursor(&items), &titles);

        logo(context, buffer, right);
        let (title, about) = match (self.item, &context.recovery.offer) {
            (Item::Continue, Some((title, _))) => (title.clone(), self.item.describe(context).1),
            _ => self.item.describe(context),
        };
        let right = rows(right, 5, right.height);
        let right = panel(theme, buffer, right, span(title, theme.accent));
        let right = right.inner(Margin::new(2, 1));
        paragraphs(buffer, rows(right, 0, 4), [span(about, theme.dim)]);
        if let Some(setup) = setup {
            self.draw_setup(context, setup, buffer, rows(right, 4, right.height));
        }
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        match (stroke.in_menu(), self.setup(context)) {
            ("keyq", _) => return Next::Back,
            ("enter" | "space", _) => return self.choose(context),
            ("escape", _) => self.item = Item::Quit,
            ("arrowleft", Some(_)) => self.step(context, -1),
            ("arrowright", Some(_)) => self.step(context, 1),
            ("tab", Some(setup)) => self.field = (self.field + 1) % setup.fields().len().max(1),
            (key, _) => {
                let items = Item::all(context);
                let item = items[moved(self.cursor(&items), items.len(), key)];
                if item != self.item {
                    (self.item, self.field) = (item, 0);
                    self.refresh(context);
                }
            }
        }
        Next::Stay
    }

    fn paste(&mut self, _: &mut Context, text: &str) -> Next {
        let paths = Some(paths::read(text)).filter(|paths| !paths.is_empty());
        paths.map_or(Next::Stay, |paths| {
            Next::Open(Place::Loading(Source::Files(paths)))
        })
    }

    fn refresh(&mut self, context: &mut Context) {
        if let Item::Mode(index) = self.item {
            context.setups.select(index, context.saver.profile());
        }
    }
}
