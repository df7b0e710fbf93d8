//! The page before a game: its length, its rules, its start level and its opponent.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::{Family, Mode, Ruleset};
use tetris_play::PlayerSettings;
use tetris_profile::{Choice, Opponent};

use super::{note, opening, opens};
use crate::Page;
use crate::launch::Modes;
use crate::library::Library;
use crate::play::{Chosen, play};
use crate::versus::{self, Seating};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Setup), open)
        .add_systems(Update, refresh.run_if(in_state(Page::Setup)));
}

/// The game that is being set up.
#[derive(Resource, Clone)]
pub(super) struct Draft {
    family: Family,
    pub choice: Choice,
}

impl Draft {
    /// The family's usual game, keeping what fits of the player's last choice.
    pub fn new(family: &Family, last: &Choice, modes: &Modes) -> Self {
        let mut choice = last.clone();
        if family.find(&last.mode.name).is_none() {
            let last_family = modes
                .iter()
                .find(|family| family.find(&last.mode.name).is_some());
            let rules_were_free = last_family.is_some_and(|family| family.rules.is_none());
            choice.mode = family.variants()[family.usual()].1.clone();
            choice.level = None;
            // Daily's seed is the date's, whatever `--seed` said.
            choice.seed.take_if(|_| choice.mode == Mode::daily());
            match family.rules.and_then(|name| Ruleset::preset(name).ok()) {
                Some(own) => choice.rules = own,
                None if !rules_were_free => choice.rules = Ruleset::default(),
                None => {}
            }
        }
        let family = family.clone();
        Self { family, choice }
    }

    fn level(&self) -> u32 {
        self.choice
            .level
            .unwrap_or(*self.choice.rules.start_levels().start())
    }
}

/// A part of the page that shows something of the draft.
#[derive(Component, Clone, Copy)]
enum Field {
    Opponent,
    Controls,
    Length,
    Rules,
    Level,
    Notes,
}

fn open(mut commands: Commands, draft: Res<Draft>) {
    let (family, mode) = (&draft.family, &draft.choice.mode);
    let root = (
        stage_root(),
        Menu::default(),
        DespawnOnExit(Page::Setup),
        on_cancel(opening::<Cancelled>(Page::Modes)),
    );
    let root = commands.spawn(root).id();
    let panel = Node {
        width: px(540),
        padding: UiRect::all(px(28)),
        ..widgets::column(10.0)
    };
    commands
        .spawn((widgets::panel_with(panel), ChildOf(root)))
        .with_children(|panel| {
            panel.spawn(widgets::heading(&family.title));
            panel.spawn((
                note(&family.about),
                Node {
                    margin: UiRect::bottom(px(8)),
                    ..default()
                },
            ));
            let is_match = mode.rounds().is_some();
            let fields = [
                (Field::Opponent, "Opponent", is_match),
                (Field::Controls, "Controls", is_match),
                (Field::Length, "Length", family.variants().len() > 1),
                (Field::Rules, "Rules", family.rules.is_none()),
                (Field::Level, "Start level", mode.offers_levels()),
            ];
            for (field, name, _) in fields.into_iter().filter(|(.., offered)| *offered) {
                panel.spawn((field, widgets::stepper(name, ""), on_step(step)));
            }
            panel.spawn((
                Field::Notes,
                note(""),
                Node {
                    min_height: px(48),
                    margin: UiRect::vertical(px(6)),
                    ..default()
                },
            ));
            let start = |_: On<Activated>, draft: Res<Draft>, mut commands: Commands| {
                if let Some(refusal) = versus::refusal(&draft.choice) {
                    commands.write_message(Notice::warning(refusal));
                    return;
                }
                commands.insert_resource(Chosen(draft.choice.clone()));
                commands.queue(play());
            };
            panel.spawn((widgets::button("Start"), FirstFocus, on_activate(start)));
            panel.spawn((widgets::button("Back"), opens(Page::Modes)));
        });
}

fn step(
    stepped: On<Stepped>,
    fields: Query<&Field>,
    library: Res<Library>,
    settings: Res<PlayerSettings>,
    mut seating: Seating,
    draft: ResMut<Draft>,
) {
    let level = draft.level();
    let Draft { family, choice } = draft.into_inner();
    match fields.get(stepped.entity) {
        Ok(Field::Opponent) => {
            choice.opponent = cycle(&Opponent::all(&settings), &choice.opponent, stepped.by);
        }
        Ok(Field::Controls) => {
            seating.prefer(cycle(seating.choices(), &seating.sharing(), stepped.by));
        }
        Ok(Field::Length) => {
            let modes: Vec<_> = family
                .variants()
                .iter()
                .map(|(_, mode)| mode.clone())
                .collect();
            choice.mode = cycle(&modes, &choice.mode, stepped.by);
        }
        Ok(Field::Rules) => {
            choice.rules = cycle(&library.rulesets, &choice.rules, stepped.by);
            choice.level = None;
        }
        Ok(Field::Level) => {
            choice.level = Some(cycle(&choice.rules.menu_levels(), &level, stepped.by))
        }
        _ => {}
    }
}

fn refresh(
    draft: Res<Draft>,
    library: Res<Library>,
    seating: Seating,
    mut fields: Query<(Ref<Field>, &mut Node, AnyOf<(&mut Stepper, &mut Text)>)>,
) {
    let Choice { mode, rules, .. } = &draft.choice;
    for (field, mut node, (stepper, text)) in fields.iter_mut().filter(|(field, ..)| {
        field.is_added() || draft.is_changed() || matches!(**field, Field::Controls)
    }) {
        let words = match *field {
            Field::Opponent => draft.choice.opponent.name().chars().take(20).collect(),
            Field::Controls => {
                let offered = draft.choice.opponent == Opponent::Player;
                node.display = if offered {
                    Display::Flex
                } else {
                    Display::None
                };
                seating.title().into()
            }
            Field::Notes if mode.rounds().is_some() => {
                let record = library
                    .records
                    .against(&draft.choice)
                    .and_then(|group| group.headline());
                let record = record.map(|record| format!("Your matches: {record}\n"));
                record.unwrap_or_default() + &versus::describe(&draft.choice)
            }
            Field::Length => {
                let variant = draft
                    .family
                    .variants()
                    .iter()
                    .find(|(_, variant)| variant == mode);
                variant.map(|(label, _)| label.clone()).unwrap_or_default()
            }
            Field::Rules => rules.name().to_owned(),
            Field::Level => draft.level().to_string(),
            Field::Notes => {
                let best = library.records.best(mode, rules);
                let best = best.map(|best| format!("Your best: {}\n", best.headline()));
                let handling = match rules.fixes_handling() {
                    true => "These rules set their own handling.",
                    false => "Your own handling applies.",
                };
                best.unwrap_or_default() + handling
            }
        };
        match (stepper, text) {
            (Some(mut stepper), _) => stepper.0 = words,
            (_, Some(mut text)) => text.0 = words,
            _ => {}
        }
    }
}
