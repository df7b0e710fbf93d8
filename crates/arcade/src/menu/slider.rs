//! An item that holds a number.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::Steppable;
use super::events::{Slid, Stepped};
use super::focus::Focus;

/// Values are rounded to this many parts of one, so that three steps of 0.1 make 0.3.
const PRECISION: f64 = 1e6;
const MAX_TYPED: usize = 8;

/// A number that the player can step, drag or type. Each change triggers [`Slid`].
///
/// The game may set any field, which triggers nothing.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Steppable, TypedNumber)]
pub struct Slider {
    /// The number.
    pub value: f64,
    /// The least value.
    pub min: f64,
    /// The greatest value.
    pub max: f64,
    /// Keys and the mouse give `min` plus a whole number of these. A typed value may lie between.
    pub step: f64,
}

impl Slider {
    /// A slider at the start of its range.
    pub fn new(range: RangeInclusive<f64>, step: f64) -> Self {
        let (min, max) = range.into_inner();
        Self {
            value: min,
            min,
            max,
            step,
        }
    }

    /// The same, at this value.
    pub fn with_value(self, value: f64) -> Self {
        Self { value, ..self }
    }

    /// How far along its range the value is, from 0 to 1.
    pub(crate) fn fraction(&self) -> f32 {
        let range = (self.max - self.min).max(f64::MIN_POSITIVE);
        ((self.value - self.min) / range).clamp(0.0, 1.0) as f32
    }

    /// The step nearest to this fraction of the range.
    pub(super) fn value_at(&self, fraction: f32) -> f64 {
        let steps = f64::from(fraction) * (self.max - self.min) / self.step;
        self.min + steps.round() * self.step
    }

    /// From between two steps, it goes to the nearer one in that direction.
    fn stepped(&self, by: i32) -> f64 {
        let steps = rounded((self.value - self.min) / self.step);
        let from = if by > 0 { steps.floor() } else { steps.ceil() };
        self.min + (from + f64::from(by)) * self.step
    }
}

fn rounded(value: f64) -> f64 {
    (value * PRECISION).round() / PRECISION
}

/// What has been typed into a [`Slider`] and not yet entered.
#[derive(Component, Default)]
pub struct TypedNumber(pub String);

impl TypedNumber {
    /// The digit or the decimal point that a key types. Digits are in one place in every layout.
    pub(super) fn character_of(key: KeyCode) -> Option<char> {
        use KeyCode::*;
        let row = [
            Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        ];
        let pad = [
            Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8,
            Numpad9,
        ];
        match key {
            Period | Comma | NumpadDecimal | NumpadComma => Some('.'),
            _ => ('0'..='9')
                .zip(row.into_iter().zip(pad))
                .find_map(|(digit, (row, pad))| (key == row || key == pad).then_some(digit)),
        }
    }

    pub(super) fn push(&mut self, character: char) {
        if self.0.len() < MAX_TYPED && !(character == '.' && self.0.contains('.')) {
            self.0.push(character);
        }
    }

    /// Gives the number to the slider `item`. A lone point is no number, and is dropped.
    pub(super) fn enter(&mut self, item: Entity, commands: &mut Commands) {
        if let Ok(value) = std::mem::take(&mut self.0).parse() {
            commands.run_system_cached_with(slide_to, (item, value));
        }
    }
}

pub fn slide_to(
    In((entity, value)): In<(Entity, f64)>,
    mut sliders: Query<(&mut Slider, &mut TypedNumber)>,
    mut commands: Commands,
) {
    if let Ok((mut slider, mut typed)) = sliders.get_mut(entity) {
        typed.0.clear();
        let value = rounded(value).max(slider.min).min(slider.max);
        if slider.set_if_neq(slider.with_value(value)) {
            commands.trigger(Slid { entity, value });
        }
    }
}

pub fn step(stepped: On<Stepped>, sliders: Query<&Slider>, mut commands: Commands) {
    if let Ok(slider) = sliders.get(stepped.entity) {
        commands.run_system_cached_with(slide_to, (stepped.entity, slider.stepped(stepped.by)));
    }
}

pub fn enter_when_left(
    focus: Res<Focus>,
    mut sliders: Query<(Entity, &mut TypedNumber)>,
    mut commands: Commands,
) {
    for (item, mut typed) in &mut sliders {
        if !typed.0.is_empty() && focus.item() != Some(item) {
            typed.enter(item, &mut commands);
        }
    }
}
