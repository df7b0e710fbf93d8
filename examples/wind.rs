//! A mod with a setting, an action and its own text: wind blows the piece aside, unless you brace.

use bevy::prelude::*;
use wallkick::prelude::*;

/// Each language is one more pair.
static TEXT: TextCatalogue = TextCatalogue::new(&[(
    "en",
    "
wind = Wind
gusts = Gusts a second
gusts-about = How often the wind blows the piece one column aside.
brace = Brace
braced = Braced
",
)]);

/// The wind turns round after this many pieces.
const PIECES_A_SIDE: u32 = 5;

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, WallkickPlugins, Wind))
        .run()
}

/// Describes the mod, which gives it a row in the settings and a key that can be rebound.
pub struct Wind;

impl Plugin for Wind {
    fn build(&self, app: &mut App) {
        let (title, about) = (phrase!(TEXT, "gusts"), phrase!(TEXT, "gusts-about"));
        let description = Mod::new("wind", phrase!(TEXT, "wind"))
            .applying_to(|mode| !mode.sandbox && mode.rounds().is_none())
            .with_number("gusts", title, about, 1..=10, 2)
            .with_action("brace", phrase!(TEXT, "brace"), &["b"], &["west"]);
        let with_gravity = blow.after(TickSystems::Gravity).before(TickSystems::Lock);
        app.add_mod::<Windy>(description)
            .add_observer(add_panel)
            .add_systems(Update, (brace, show).chain())
            .add_systems(FixedUpdate, with_gravity);
    }
}

/// The game puts it on each board to which the mod applies.
#[derive(Component, Default)]
struct Windy;

/// On a board while its player holds the key.
#[derive(Component)]
struct Braced;

#[derive(Component)]
struct Vane(Entity);

fn direction(game: &Game) -> i32 {
    [1, -1][(game.tally().pieces / PIECES_A_SIDE % 2) as usize]
}

fn blow(settings: Res<ModSettings<Windy>>, mut boards: Boards<(With<Windy>, Without<Braced>)>) {
    let interval_ms = 1000 / settings.number("gusts").unsigned_abs();
    boards.each(|game, report| {
        if game.time_ms() % interval_ms == interval_ms - 1 {
            game.nudge(direction(game), 0, report);
        }
    });
}

fn brace(mut commands: Commands, mut actions: MessageReader<ModActionChanged<Windy>>) {
    for action in actions.read() {
        let mut board = commands.entity(action.board);
        match action.down {
            true => board.try_insert(Braced),
            false => board.try_remove::<Braced>(),
        };
    }
}

fn add_panel(
    added: On<Add, HudSlot>,
    slots: Query<&HudSlot>,
    windy: Query<(), With<Windy>>,
    mut commands: Commands,
) {
    if let Ok(slot) = slots.get(added.entity)
        && windy.contains(slot.board)
    {
        let panel = hud_panel(&phrase!(TEXT, "wind").to_string(), Vane(slot.board));
        commands.entity(added.entity).with_child(panel);
    }
}

fn show(boards: Query<(&Board, Has<Braced>)>, mut vanes: Query<(&Vane, &mut Text)>) {
    for (vane, mut text) in &mut vanes {
        if let Ok((board, is_braced)) = boards.get(vane.0) {
            text.set_if_neq(match (is_braced, direction(board)) {
                (true, _) => Text::new(phrase!(TEXT, "braced")),
                (false, 1) => Text::new("→"),
                (false, _) => Text::new("←"),
            });
        }
    }
}
