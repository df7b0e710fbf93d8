//! Describes the top menu to a screen reader, through AccessKit, and obeys its requests.
//!
//! Bevy builds AccessKit's tree from parents and children that both have an `AccessibilityNode`,
//! and puts all others under the window in no order. A menu's items lie at any depth, so each gets
//! a stand-in under one parent, in reading order.

use accesskit::{Action, Node as Description, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest};
use bevy::ecs::entity::EntityHashMap;
use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusSystems};
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::WidgetsSystems;
use super::items::{Stepper, ValueText};
use crate::menu::StepArrow;
use crate::{Activated, Focus, Focusable, Menu, MenuSystems, Slider, Stepped};

pub(super) fn plugin(app: &mut App) {
    let is_heard = |asked: Option<Res<AccessibilityRequested>>| asked.is_some_and(|it| it.get());
    let describe = (describe.after(WidgetsSystems).after(UiSystems::PostLayout))
        .before(InputFocusSystems::FocusChangeEvents)
        .before(AccessibilitySystems::Update);
    app.add_message::<ActionRequest>()
        .add_systems(PostUpdate, describe.run_if(is_heard))
        .add_systems(
            PreUpdate,
            obey.in_set(MenuSystems::Navigate)
                .ambiguous_with(MenuSystems::Navigate),
        );
}

/// On a stand-in: the item or the text that it describes.
#[derive(Component)]
struct Describes(Entity);

#[derive(SystemParam)]
struct Screen<'w, 's> {
    nodes: Query<
        'w,
        's,
        (
            &'static Node,
            &'static Visibility,
            Option<&'static Children>,
        ),
    >,
    items: Query<'w, 's, (Option<&'static Stepper>, Option<&'static Slider>), With<Focusable>>,
    texts: Query<'w, 's, &'static Text>,
    not_of_a_name: Query<'w, 's, (), Or<(With<ValueText>, With<StepArrow>)>>,
    places: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
}

impl Screen<'_, '_> {
    /// Visits the visible nodes in reading order. `visit` says whether to go into their children.
    fn walk(&self, entity: Entity, visit: &mut impl FnMut(Entity) -> bool) {
        if let Ok((node, visibility, children)) = self.nodes.get(entity)
            && node.display != Display::None
            && visibility != Visibility::Hidden
            && visit(entity)
        {
            (children.into_iter().flatten()).for_each(|child| self.walk(*child, visit));
        }
    }

    fn words(&self, entity: Entity) -> Option<&str> {
        Some(self.texts.get(entity).ok()?.trim()).filter(|words| !words.is_empty())
    }

    /// Each item of the menu, and each text between them.
    fn read(&self, menu: Entity) -> Vec<(Entity, Description)> {
        let mut all = Vec::new();
        self.walk(menu, &mut |entity| {
            let Some(mut found) = self.item(entity).or_else(|| self.label(entity)) else {
                return true;
            };
            if let Ok((node, place)) = self.places.get(entity) {
                let Rect { min, max } = Rect::from_center_size(place.translation, node.size);
                let (min, max) = (min.as_dvec2(), max.as_dvec2());
                found.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
            }
            all.push((entity, found));
            false
        });
        all
    }

    fn label(&self, entity: Entity) -> Option<Description> {
        let mut label = Description::new(Role::Label);
        label.set_value(self.words(entity)?);
        Some(label)
    }

    fn item(&self, entity: Entity) -> Option<Description> {
        let (stepper, slider) = self.items.get(entity).ok()?;
        let mut item = Description::new(match (stepper, slider) {
            (_, Some(_)) => Role::Slider,
            (Some(_), None) => Role::SpinButton,
            (None, None) => Role::Button,
        });
        let mut name = Vec::new();
        self.walk(entity, &mut |part| {
            let is_of_the_name = !self.not_of_a_name.contains(part);
            name.extend(self.words(part).filter(|_| is_of_the_name));
            is_of_the_name
        });
        item.add_action(Action::Focus);
        item.add_action(Action::Click);
        if let Some(Stepper(value)) = stepper {
            // AT-SPI has no place for a value in words, so the name ends with it.
            name.push(value);
            item.set_value(value.as_str());
            item.add_action(Action::Increment);
            item.add_action(Action::Decrement);
        }
        if let Some(slider) = slider {
            item.set_numeric_value(slider.value);
            item.set_min_numeric_value(slider.min);
            item.set_max_numeric_value(slider.max);
            item.set_numeric_value_step(slider.step);
        }
        item.set_label(name.join(", "));
        Some(item)
    }
}

fn describe(
    mut commands: Commands,
    (focus, screen): (Res<Focus>, Screen),
    stand_ins: Query<(Entity, &Describes)>,
    mut parent: Local<Option<Entity>>,
    mut input_focus: If<ResMut<InputFocus>>,
) {
    let parent = *parent.get_or_insert_with(|| {
        let group = AccessibilityNode(Description::new(Role::Group));
        commands.spawn((Name::new("Spoken menu"), group)).id()
    });
    let mut unused = EntityHashMap::from_iter(stand_ins.iter().map(|(own, of)| (of.0, own)));
    let (mut in_order, mut focused) = (Vec::new(), None);
    for (entity, description) in focus.menu().into_iter().flat_map(|menu| screen.read(menu)) {
        let own =
            (unused.remove(&entity)).unwrap_or_else(|| commands.spawn(Describes(entity)).id());
        commands.entity(own).insert(AccessibilityNode(description));
        in_order.push(own);
        focused = focused.or((focus.item() == Some(entity)).then_some(own));
    }
    (unused.values()).for_each(|own| commands.entity(*own).despawn());
    commands.entity(parent).replace_children(&in_order);
    match focused {
        Some(own) if input_focus.get() != focused => input_focus.set(own, FocusCause::Navigated),
        None if input_focus.get().is_some_and(|old| stand_ins.contains(old)) => input_focus.clear(),
        _ => {}
    }
}

fn obey(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    (stand_ins, menus): (Query<&Describes>, Query<&Menu>),
    mut focus: ResMut<Focus>,
) {
    for request in requests.read() {
        let target = Entity::try_from_bits(request.target_node.0);
        let item = target.and_then(|own| Some(stand_ins.get(own).ok()?.0));
        let Some(entity) = item.filter(|item| focus.can_use(*item, &menus)) else {
            continue;
        };
        focus.set(entity);
        match request.action {
            Action::Click => commands.trigger(Activated { entity }),
            Action::Increment => commands.trigger(Stepped { entity, by: 1 }),
            Action::Decrement => commands.trigger(Stepped { entity, by: -1 }),
            _ => {}
        }
    }
}
