//! Mods that declare themselves: where they apply, their settings and their actions.

use std::marker::PhantomData;

use arcade::prelude::*;
use bevy::prelude::*;
use tetris_logic::Mode;
use tetris_profile::Device;
use tetris_session::settings::Bindable;
use tetris_session::{Mod, ModAction};

use crate::board::{Board, Running, Unmodded};
use crate::control::{Player, PlayerSystems, Seat, controls_named};
use crate::data::PlayerSettings;

/// Adds a mod's description to the game.
pub trait AddMod {
    /// Gives the mod its rows in the settings, and its name in replays.
    ///
    /// `M` is a component of the mod's own, which is put on each board to which the mod applies.
    /// It also tells apart its [`ModSettings<M>`] and its [`ModActionChanged<M>`] messages.
    fn add_mod<M: Component + Default>(&mut self, description: Mod) -> &mut Self;
}

impl AddMod for App {
    fn add_mod<M: Component + Default>(&mut self, description: Mod) -> &mut Self {
        let mut mods = self.world_mut().get_resource_or_init::<Mods>();
        mods.descriptions.push(description.clone());
        mods.markers.push(|board| _ = board.insert(M::default()));
        let settings = ModSettings::<M> {
            description,
            values: Vec::new(),
            keymap: default(),
            marker: PhantomData,
        };
        let systems = (follow_settings::<M>, report_actions::<M>).chain();
        self.insert_resource(settings)
            .add_message::<ModActionChanged<M>>()
            .add_message::<Notice>()
            .add_systems(PreUpdate, systems.after(PlayerSystems))
    }
}

/// The mods that were [added](AddMod).
#[derive(Resource, Default)]
pub struct Mods {
    descriptions: Vec<Mod>,
    markers: Vec<fn(&mut EntityCommands)>,
}

impl Mods {
    /// What each says of itself.
    pub fn descriptions(&self) -> &[Mod] {
        &self.descriptions
    }

    /// Marks a new board for the mods that apply to its mode, or as [`Unmodded`] if none does.
    ///
    /// With no description at all, there may still be a mod that has given none.
    pub(crate) fn mark(&self, board: &mut EntityCommands, mode: &Mode) {
        let mut is_modded = self.descriptions.is_empty() && Mod::usually_applies_to(mode);
        for (description, mark) in self.descriptions.iter().zip(&self.markers) {
            if (description.applies_to)(mode) {
                mark(board);
                is_modded = true;
            }
        }
        board.insert_if(Unmodded, || !is_modded);
    }

    /// What a replay of this mode calls the mods, should they change it. One that has not
    /// described itself goes by its program's name.
    pub(crate) fn names(&self, mode: &Mode) -> Vec<String> {
        if self.descriptions.is_empty() {
            let program = std::env::current_exe().unwrap_or_default();
            return Vec::from_iter(
                program
                    .file_stem()
                    .map(|name| name.to_string_lossy().into()),
            );
        }
        let applying = self
            .descriptions
            .iter()
            .filter(|one| (one.applies_to)(mode));
        applying.map(|one| one.title.english()).collect()
    }
}

/// The values that the player has given to the settings of the mod whose marker is `M`.
#[derive(Resource)]
pub struct ModSettings<M: Component> {
    description: Mod,
    values: Vec<i32>,
    keymap: Keymap<&'static str>,
    marker: PhantomData<M>,
}

impl<M: Component> ModSettings<M> {
    /// The value of a [number](Mod::with_number).
    ///
    /// # Panics
    /// If the mod's description has no setting with this key.
    pub fn number(&self, key: &str) -> i32 {
        let settings = &self.description.settings;
        let index = (settings.iter().position(|setting| setting.key == key))
            .unwrap_or_else(|| panic!("the mod {} has no setting {key:?}", self.description.name));
        // Before the first frame, the player's settings have not been looked at.
        (self.values.get(index).copied()).unwrap_or_else(|| settings[index].value(&default()))
    }

    /// Whether a [switch](Mod::with_switch) is on. It panics as [`Self::number`] does.
    pub fn is_on(&self, key: &str) -> bool {
        self.number(key) != 0
    }
}

/// The player pressed or released an [action](Mod::with_action) of the mod whose marker is `M`.
/// Between two players, it is the first player's.
#[derive(Message, Debug)]
pub struct ModActionChanged<M: Component> {
    /// The player's board, whose clock runs and to which the mod applies.
    pub board: Entity,
    /// The action's name.
    pub action: &'static str,
    /// Whether it was pressed.
    pub down: bool,
    marker: PhantomData<M>,
}

fn follow_settings<M: Component>(
    player: Res<PlayerSettings>,
    mut own: ResMut<ModSettings<M>>,
    mut notices: MessageWriter<Notice>,
) {
    if !player.is_changed() {
        return;
    }
    let is_first_time = own.is_added();
    let ModSettings {
        description,
        values,
        keymap,
        ..
    } = &mut *own;
    let settings = || description.settings.iter();
    *values = settings().map(|setting| setting.value(&player)).collect();
    let controls = |action: &ModAction| {
        let bound = |device| Bindable::Mod(action.clone()).bound(&player, device);
        let (keys, buttons) = (bound(Device::Keyboard), bound(Device::Gamepad));
        Vec::from_iter(controls_named(&keys, &buttons).map(|control| (control, action.name)))
    };
    keymap.rebind(description.actions.iter().flat_map(controls));
    if is_first_time {
        notices.write_batch(
            description
                .problems(&player)
                .into_iter()
                .map(Notice::warning),
        );
    }
}

fn report_actions<M: Component>(
    mut controls: MessageReader<ControlChanged>,
    mut own: ResMut<ModSettings<M>>,
    boards: Query<(Entity, AnyOf<(&Player, &Seat)>), (With<Board>, With<M>, Running)>,
    mut actions: MessageWriter<ModActionChanged<M>>,
) {
    for change in controls.read() {
        for action in own.bypass_change_detection().keymap.apply(change) {
            let steered = boards
                .iter()
                .filter(|(_, (_, seat))| seat.is_none_or(|seat| seat.is_first()));
            actions.write_batch(steered.map(|(board, _)| ModActionChanged {
                board,
                action,
                down: change.down,
                marker: PhantomData,
            }));
        }
    }
}
