//! The result of a match.

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Tally;
use tetris_play::{Board, BotFailed, Rivals};
use tetris_profile::{Opponent, Versus, figures};

use super::result::Saved;
use super::{cell, dialog, note, to_title, value};
use crate::Page;
use crate::library::Library;
use crate::pausing::InPlay;
use crate::play::{Chosen, play, retry};
use crate::review;
use crate::watch;

const FIGURES: [(&str, fn(&Tally, u32) -> String); 6] = [
    ("Attack", |tally, _| figures::grouped(tally.attack)),
    ("Attack / min", |tally, time| {
        format!("{:.1}", figures::attack_a_minute(tally, time))
    }),
    ("Pieces / s", |tally, time| {
        format!("{:.2}", figures::pieces_a_second(tally, time))
    }),
    ("Garbage cleared", |tally, _| figures::grouped(tally.dug)),
    ("Quads", |tally, _| figures::grouped(tally.quads)),
    ("Spins", |tally, _| figures::grouped(tally.spins)),
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Page::Result), open);
}

fn open(
    mut commands: Commands,
    rivals: Single<(&Rivals, Option<&Saved>), With<InPlay>>,
    boards: Query<&Board>,
    failures: Query<&BotFailed>,
    library: Res<Library>,
    chosen: Res<Chosen>,
) {
    let (rivals, saved) = *rivals;
    let Some(versus) = rivals.versus(&boards) else {
        return;
    };
    let name = versus.opponent().name();
    let remark = match (failures.get(rivals.boards()[1]), saved) {
        (Ok(failure), _) => Some((format!("{name} {}", failure.0), theme::DANGER)),
        (_, Some(saved)) if saved.replay.needs_mods => Some((
            "A mod changed this match, so it sets no record".into(),
            theme::TEXT_DIM,
        )),
        _ => (library
            .records
            .against(&chosen)
            .and_then(|group| group.headline()))
        .map(|record| (format!("Against {name}: {record}"), theme::TEXT_DIM)),
    };
    let column = Node {
        min_width: px(780),
        max_width: px(1000),
        align_items: AlignItems::Center,
        ..widgets::column(16.0)
    };
    let cancel = on_cancel(to_title::<Cancelled>);
    dialog(&mut commands, Page::Result, cancel, column).with_children(|panel| {
        panel.spawn(headline(&versus, chosen.rules.name()));
        if let Some((words, colour)) = remark {
            let text = widgets::text(&words, theme::font(20.0, FontWeight::SEMIBOLD), colour);
            panel.spawn((
                text,
                TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
            ));
        }
        panel
            .spawn(widgets::column(6.0))
            .with_children(|table| fill_table(table, &versus));
        panel
            .spawn(widgets::row(12.0))
            .with_children(|row| spawn_buttons(row, &versus, saved));
    });
}

fn headline(versus: &Versus, rules: &str) -> impl Bundle + use<> {
    let standing = versus.standing();
    let verdict = match (standing.winner(), versus.opponent()) {
        (None, _) => "A draw".into(),
        (Some(0), Opponent::Bot(_) | Opponent::Outside(_)) => "You win".into(),
        (Some(side), opponent) => format!("{} wins", opponent.names()[side]),
    };
    let time = figures::short_clock(versus.totals(0).1);
    let score = standing.wins().map(|wins| wins.to_string()).join(" – ");
    (
        Node {
            align_items: AlignItems::Center,
            ..widgets::column(0.0)
        },
        children![
            widgets::caption(&format!(
                "First to {} · {rules} rules · {time}",
                standing.first_to()
            )),
            widgets::text(&verdict, theme::font(30.0, FontWeight::BOLD), theme::TEXT),
            widgets::text(
                &score,
                theme::tabular_font(64.0, FontWeight::EXTRA_BOLD),
                theme::ACCENT
            ),
        ],
    )
}

fn fill_table(table: &mut ChildSpawnerCommands, versus: &Versus) {
    let mut row = |title, [first, second]: [String; 2], colours: [Color; 2]| {
        table.spawn((
            widgets::row(0.0),
            children![
                cell(200.0, JustifyContent::End, value(&first, colours[0])),
                cell(200.0, JustifyContent::Center, note(title)),
                cell(200.0, JustifyContent::Start, value(&second, colours[1])),
            ],
        ));
    };
    row("", versus.opponent().names(), [theme::ACCENT, theme::GOLD]);
    let totals = [0, 1].map(|side| versus.totals(side));
    for (title, figure) in FIGURES {
        row(
            title,
            totals.map(|(tally, time)| figure(&tally, time)),
            [theme::TEXT; 2],
        );
    }
}

fn spawn_buttons(row: &mut ChildSpawnerCommands, versus: &Versus, saved: Option<&Saved>) {
    row.spawn((widgets::button("Rematch"), on_activate(retry::<Activated>)));
    if let Opponent::Bot(level) = *versus.opponent()
        && versus.standing().winner() == Some(0)
        && level < *Opponent::LEVELS.end()
    {
        let next = Opponent::Bot(level + 1);
        let button = widgets::button(&format!("Play {}", next.name()));
        let step_up =
            move |_: On<Activated>, mut chosen: ResMut<Chosen>, mut commands: Commands| {
                chosen.opponent = next.clone();
                commands.queue(play());
            };
        row.spawn((button, on_activate(step_up)));
    }
    if let Some(replay) = saved
        .map(|saved| saved.replay.clone())
        .filter(|replay| !replay.needs_mods)
    {
        if let Some(last) = versus.rounds().last() {
            review::spawn_button(row, &last.recordings[0]);
        }
        row.spawn(watch::button(replay));
    }
    row.spawn((
        widgets::button("Main menu"),
        on_activate(to_title::<Activated>),
    ));
}
