//! The first screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};
use tetris_logic::{Family, Piece, Ruleset};
use tetris_profile::{Choice, Opponent};

use super::history::History;
use super::replays::Replays;
use super::settings::Options;
use super::{Next, Screen, moved, start, turned};
use crate::play::context::Context;
use crate::play::keyboard::Stroke;
use crate::play::widgets::{PAGE, centred, choices, hints, pair, panel, put, rows, wrapped};

const LOGO: [(Piece, [&str; 3]); 8] = [
    (Piece::Z, ["█   █", "█ █ █", "▀▄▀▄▀"]),
    (Piece::L, ["▄▀▀▄", "█▄▄█", "█  █"]),
    (Piece::O, ["█  ", "█  ", "█▄▄"]),
    (Piece::S, ["█  ", "█  ", "█▄▄"]),
    (Piece::I, ["█ ▄▀", "██  ", "█ ▀▄"]),
    (Piece::J, ["█", "█", "█"]),
    (Piece::T, ["▄▀▀▀", "█   ", "▀▄▄▄"]),
    (Piece::Z, ["█ ▄▀", "██  ", "█ ▀▄"]),
];
/// What follows the modes: a title, a sentence, and where it leads.
const PLACES: [(&str, &str, fn(&mut Context) -> Next); 4] = [
    (
        "Records",
        "Your finished games, and the best of each mode.",
        |_| Next::Open(Box::new(History::default())),
    ),
    (
        "Replays",
        "Watch any game again, or take it over.",
        |context| Next::Open(Box::new(Replays::new(context))),
    ),
    (
        "Settings",
        "Handling, keys and look. The desktop game shares them.",
        |context| Next::Open(Box::new(Options::new(context))),
    ),
    (
        "Quit",
        "Ctrl-C also quits, from any screen, and keeps the replay.",
        |_| Next::Back,
    ),
];
const LIST_WIDTH: u16 = 18;

pub struct Menu {
    cursor: usize,
    /// For each family, its chosen variant and the ruleset of its own, if it has one.
    setups: Vec<(usize, Option<Ruleset>)>,
    rulesets: Vec<Ruleset>,
    rules: usize,
    level: Option<u32>,
    opponent: Opponent,
}

impl Menu {
    /// Opens on what the flags ask for.
    pub fn new(context: &mut Context, flags: &Choice) -> Self {
        let (mut rulesets, problems) = context.profile.rulesets();
        context.report(problems);
        let given = context.launch.rules.is_some().then_some(&flags.rules);
        rulesets.extend(given.filter(|rules| !rulesets.contains(rules)).cloned());
        let asked = |family: &Family| {
            family
                .variants()
                .iter()
                .position(|(_, mode)| *mode == flags.mode)
        };
        let setup = |family: &Family| {
            let own = family.rules.filter(|_| given.is_none());
            let own = own.and_then(|name| Ruleset::preset(name).ok());
            (asked(family).unwrap_or(family.usual()), own)
        };
        let families = &context.families;
        Self {
            cursor: families
                .iter()
                .position(|family| asked(family).is_some())
                .unwrap_or(0),
            setups: families.iter().map(setup).collect(),
            rules: rulesets
                .iter()
                .position(|rules| Some(rules) == given)
                .unwrap_or(0),
            rulesets,
            level: flags.level,
            opponent: flags.opponent.clone(),
        }
    }

    /// None, unless the cursor is on a mode.
    fn choice(&self, context: &Context) -> Option<Choice> {
        let (variant, own) = self.setups.get(self.cursor)?;
        let (_, mode) = &context.families[self.cursor].variants()[*variant];
        let rules = own.as_ref().unwrap_or(&self.rulesets[self.rules]);
        let mut choice = Choice::new(mode.clone(), rules.clone());
        choice.level = self
            .level
            .filter(|level| rules.start_levels().contains(level));
        choice.seed = context.launch.seed;
        choice.opponent = self.opponent.clone();
        Some(choice)
    }

    fn step_level(&mut self, choice: &Choice, up: bool) {
        let (mut levels, now) = (choice.rules.menu_levels().into_iter(), level(choice));
        let next = match up {
            true => levels.find(|level| *level > now),
            false => levels.rfind(|level| *level < now),
        };
        let first = *choice.rules.start_levels().start();
        self.level = Some(next.unwrap_or(now)).filter(|level| *level != first);
    }

    fn step_opponent(&mut self, context: &Context, up: bool) {
        let mut bots = Opponent::all(&context.settings);
        bots.retain(|opponent| opponent.pace().is_some());
        let now = bots
            .iter()
            .position(|bot| *bot == self.opponent)
            .unwrap_or(0);
        let key = if up { "arrowright" } else { "arrowleft" };
        self.opponent = bots.swap_remove(turned(now, bots.len(), key));
    }

    fn draw_choice(&self, context: &Context, choice: &Choice, buffer: &mut Buffer, area: Rect) {
        let theme = &context.theme;
        let ((variant, own), family) = (&self.setups[self.cursor], &context.families[self.cursor]);
        let length = format!("‹ {} ›", family.variants()[*variant].0);
        let lines = [
            (family.variants().len() > 1).then_some(("Length", "Left/Right", length)),
            Some((
                "Rules",
                own.as_ref().map_or("Tab", |_| ""),
                savefile::printable(choice.rules.name()),
            )),
            Some(match choice.mode.rounds() {
                Some(_) => ("Against", "- +", choice.opponent.name()),
                None => ("Level", "- +", level(choice).to_string()),
            }),
            choice.seed.map(|seed| ("Seed", "", seed.to_string())),
        ];
        for (row, (title, keys, value)) in (5..).zip(lines.into_iter().flatten()) {
            let line = [
                Span::raw(format!("{title:<8}")),
                Span::styled(keys, theme.dim),
            ];
            put(buffer, area, row, Line::from_iter(line));
            let value = Line::styled(format!(" {value:.20}"), theme.strong);
            put(buffer, area, row, value.right_aligned());
        }
        if let Some(best) = context.records.best(&choice.mode, &choice.rules) {
            pair(
                buffer,
                area,
                10,
                "Best".into(),
                Span::styled(best.headline(), theme.gold),
            );
        }
        let matches = choice.mode.rounds().and_then(|_| {
            context
                .records
                .against(&choice.mode, &choice.opponent, &choice.rules)
        });
        if let Some(record) = matches.and_then(|group| group.headline()) {
            pair(
                buffer,
                area,
                10,
                "Matches".into(),
                Span::styled(record, theme.gold),
            );
        }
        if choice.rules.fixes_handling() {
            put(
                buffer,
                area,
                12,
                Line::styled("These rules fix the handling.", theme.dim),
            );
        }
    }
}

impl Screen for Menu {
    fn draw(&self, context: &Context, buffer: &mut Buffer) {
        let (theme, area) = (&context.theme, centred(buffer.area, PAGE));
        draw_logo(context, buffer, area);
        let modes = context
            .families
            .iter()
            .map(|family| (&*family.title, &*family.about));
        let places = PLACES.iter().map(|&(title, about, _)| (title, about));
        let (titles, abouts): (Vec<_>, Vec<_>) = modes.chain(places).unzip();
        let (mut left, mut right) = (rows(area, 4, 18), rows(area, 4, 18));
        left.width = LIST_WIDTH;
        (right.x, right.width) = (left.right() + 1, area.width - LIST_WIDTH - 1);
        let left = panel(theme, buffer, left, Span::default());
        choices(theme, buffer, left, self.cursor, &titles);

        let title = Span::styled(titles[self.cursor], theme.accent);
        let right = panel(theme, buffer, right, title).inner(Margin::new(2, 1));
        wrapped(
            buffer,
            rows(right, 0, 4),
            Text::styled(abouts[self.cursor], theme.dim),
        );
        let choice = self.choice(context);
        if let Some(choice) = &choice {
            self.draw_choice(context, choice, buffer, right);
        }
        let enter = ("Enter", choice.map_or("go", |_| "play"));
        put(
            buffer,
            area,
            22,
            hints(theme, &[("Up/Down", "choose"), enter, ("Q", "quit")]),
        );
    }

    fn key(&mut self, context: &mut Context, stroke: &Stroke) -> Next {
        let modes = self.setups.len();
        match (stroke.in_menu(), self.choice(context)) {
            ("keyq", _) => return Next::Back,
            ("escape", _) => self.cursor = modes + PLACES.len() - 1,
            ("enter" | "space", None) => return PLACES[self.cursor - modes].2(context),
            ("enter" | "space", Some(choice)) => match start(context, choice) {
                Ok(screen) => return Next::Open(screen),
                Err(error) => context.report([error]),
            },
            (key @ ("arrowleft" | "arrowright"), Some(_)) => {
                let variant = &mut self.setups[self.cursor].0;
                *variant = turned(
                    *variant,
                    context.families[self.cursor].variants().len(),
                    key,
                );
            }
            ("tab", Some(_)) if self.setups[self.cursor].1.is_none() => {
                self.rules = (self.rules + 1) % self.rulesets.len();
            }
            (key @ ("equal" | "minus"), Some(choice)) if choice.mode.rounds().is_some() => {
                self.step_opponent(context, key == "equal");
            }
            (key @ ("equal" | "minus"), Some(choice)) => self.step_level(&choice, key == "equal"),
            (key, _) => self.cursor = moved(self.cursor, modes + PLACES.len(), key),
        }
        Next::Stay
    }
}

fn level(choice: &Choice) -> u32 {
    choice.level.unwrap_or(*choice.rules.start_levels().start())
}

fn draw_logo(context: &Context, buffer: &mut Buffer, area: Rect) {
    let theme = &context.theme;
    if theme.ascii {
        return put(
            buffer,
            area,
            2,
            Line::styled("W A L L K I C K", theme.accent).centered(),
        );
    }
    for row in 0..3 {
        let letters = LOGO.iter().map(|(piece, letter)| {
            let tint = theme.tint((*piece).into(), &context.settings.look);
            Span::styled(format!(" {}", letter[usize::from(row)]), tint)
        });
        put(buffer, area, row + 1, Line::from_iter(letters).centered());
    }
}
