//! What a menu tells its game.

use std::marker::PhantomData;

use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::system::IntoObserverSystem;
use bevy::ecs::world::DeferredWorld;
use bevy::prelude::*;

/// An item was chosen, with Enter, the south button or a click.
#[derive(EntityEvent, Clone, Copy, Debug)]
pub struct Activated {
    /// The item.
    pub entity: Entity,
}

/// A [`Steppable`](crate::Steppable) item was stepped.
#[derive(EntityEvent, Clone, Copy, Debug)]
pub struct Stepped {
    /// The item.
    pub entity: Entity,
    /// -1 for left, 1 for right.
    pub by: i32,
}

/// The player gave a [`Slider`](crate::Slider) a new value.
#[derive(EntityEvent, Clone, Copy, Debug)]
pub struct Slid {
    /// The item.
    pub entity: Entity,
    /// The value, which is within the slider's range.
    pub value: f64,
}

/// The choice `by` places on from `current`, going round. From any other value, it is the first.
pub fn cycle<T: Clone + PartialEq>(choices: &[T], current: &T, by: i32) -> T {
    let index = choices.iter().position(|choice| choice == current);
    let next = index.map_or(0, |index| {
        (index as i32 + by).rem_euclid(choices.len() as i32)
    });
    choices.get(next as usize).unwrap_or(current).clone()
}

/// The player went back, with Esc or the east button.
#[derive(EntityEvent, Clone, Copy, Debug)]
pub struct Cancelled {
    /// The menu.
    pub entity: Entity,
}

/// The player moved the focus.
#[derive(Event)]
pub struct FocusMoved;

/// Runs an observer when this item is [`Activated`].
pub fn on_activate<M>(handler: impl IntoObserverSystem<Activated, (), M>) -> impl Bundle {
    Handler::<Activated>(Some(Observer::new(handler)), PhantomData)
}

/// Runs an observer when this item is [`Stepped`].
pub fn on_step<M>(handler: impl IntoObserverSystem<Stepped, (), M>) -> impl Bundle {
    Handler::<Stepped>(Some(Observer::new(handler)), PhantomData)
}

/// Runs an observer when this item has [`Slid`].
pub fn on_slide<M>(handler: impl IntoObserverSystem<Slid, (), M>) -> impl Bundle {
    Handler::<Slid>(Some(Observer::new(handler)), PhantomData)
}

/// Runs an observer when this menu is [`Cancelled`].
pub fn on_cancel<M>(handler: impl IntoObserverSystem<Cancelled, (), M>) -> impl Bundle {
    Handler::<Cancelled>(Some(Observer::new(handler)), PhantomData)
}

/// Carries an observer in a bundle, until there is an entity for it to watch.
#[derive(Component)]
#[component(on_insert = watch::<E>)]
pub struct Handler<E: EntityEvent>(Option<Observer>, PhantomData<E>);

fn watch<E: EntityEvent>(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    if let Some(observer) = world
        .get_mut::<Handler<E>>(entity)
        .and_then(|mut handler| handler.0.take())
    {
        world.commands().spawn(observer.with_entity(entity));
    }
}
