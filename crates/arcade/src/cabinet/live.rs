//! Text and menu rows that keep up with the world by themselves.

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use wording::Phrase;

use crate::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, refresh.before(MenuSystems::Focus));
}

/// Keeps this entity's `Text`, or its [`Stepper`], up to date.
#[derive(Component)]
pub struct Live(Box<dyn Fn(&World) -> String + Send + Sync>);

impl Live {
    /// Words that come from any part of the world.
    pub fn new(words: impl Fn(&World) -> String + Send + Sync + 'static) -> Self {
        Self(Box::new(words))
    }

    /// Words that come from one resource.
    pub fn of<R: Resource, S: ToString + 'static>(words: fn(&R) -> S) -> Self {
        Self::new(move |world| words(world.resource()).to_string())
    }
}

/// A menu row that shows a part of a resource, and steps it by -1 or 1. A click steps it forward.
///
/// If `step` refuses, the player is told why.
pub fn choice<R: Resource<Mutability = Mutable>, S: ToString + 'static>(
    name: Phrase,
    show: fn(&R) -> S,
    step: impl Fn(&mut R, i32) -> Result<(), Phrase> + Send + Sync + 'static,
) -> impl Bundle {
    let stepped = move |stepped: On<Stepped>, mut value: ResMut<R>, mut commands: Commands| {
        if let Err(reason) = step(&mut value, stepped.by) {
            commands.write_message(Notice::info(reason));
        }
    };
    let activated = |activated: On<Activated>, mut commands: Commands| {
        let entity = activated.entity;
        commands.trigger(Stepped { entity, by: 1 });
    };
    (
        widgets::stepper(name, ""),
        Live::of(show),
        on_step(stepped),
        on_activate(activated),
    )
}

fn refresh(
    world: &World,
    lives: Query<(Entity, &Live, AnyOf<(&Text, &Stepper)>)>,
    mut commands: Commands,
) {
    for (entity, live, shown) in &lives {
        let words = live.0(world);
        match shown {
            (Some(text), _) if text.0 != words => _ = commands.entity(entity).insert(Text(words)),
            (_, Some(row)) if row.0 != words => _ = commands.entity(entity).insert(Stepper(words)),
            _ => {}
        }
    }
}
