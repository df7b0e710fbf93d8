//! Which menu, and which of its items, has the focus.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{FirstFocus, Focusable, Menu};

/// Where menu input goes.
#[derive(Resource, Debug, Default)]
pub struct Focus {
    menu: Option<Entity>,
    item: Option<Entity>,
    /// The visible items of `menu`, in order.
    pub(super) items: Vec<Entity>,
    pub(super) took_input: bool,
    /// Whether the mouse put the focus where it is, in which case no list should scroll to it.
    pub(crate) by_mouse: bool,
    open_next_at: Option<usize>,
}

impl Focus {
    /// The top menu, if any is open.
    pub fn menu(&self) -> Option<Entity> {
        self.menu
    }

    /// The focused item.
    pub fn item(&self) -> Option<Entity> {
        self.item
    }

    /// The focused item's place among the visible items of its menu.
    pub fn index(&self) -> Option<usize> {
        self.items.iter().position(|&item| Some(item) == self.item)
    }

    /// Makes the next menu that opens begin on the item at this [`index`](Self::index), and not on
    /// its [`FirstFocus`]. It is how Back returns to the item that was chosen.
    pub fn open_next_at(&mut self, index: usize) {
        self.open_next_at = Some(index);
    }

    /// Whether `item` is in the top menu, and that menu takes input.
    pub(crate) fn can_use(&self, item: Entity, menus: &Query<&Menu>) -> bool {
        let menu = self.menu.and_then(|menu| menus.get(menu).ok());
        menu.is_some_and(|menu| !menu.suspended) && self.items.contains(&item)
    }

    /// Focuses an item of the top menu.
    pub fn set(&mut self, item: Entity) {
        (self.item, self.by_mouse) = (Some(item), false);
    }

    /// Whether a menu acted on a press in this frame.
    ///
    /// The game should then skip the frame's presses, or the Esc that closed a menu would open it
    /// again.
    pub fn took_input(&self) -> bool {
        self.took_input
    }
}

#[derive(SystemParam)]
pub struct Tree<'w, 's> {
    nodes: Query<'w, 's, (&'static Node, &'static Visibility)>,
    parents: Query<'w, 's, &'static ChildOf>,
    children: Query<'w, 's, &'static Children>,
    depths: Query<'w, 's, &'static GlobalZIndex>,
    items: Query<'w, 's, Has<FirstFocus>, With<Focusable>>,
}

impl Tree<'_, '_> {
    fn lineage(&self, entity: Entity) -> impl Iterator<Item = Entity> {
        std::iter::once(entity).chain(self.parents.iter_ancestors(entity))
    }

    /// Worked out here, as Bevy's own answer comes later in the frame.
    fn is_shown(&self, entity: Entity) -> bool {
        (self.nodes.iter_many(self.lineage(entity))).all(|(node, visibility)| {
            node.display != Display::None && visibility != Visibility::Hidden
        })
    }

    fn depth(&self, entity: Entity) -> i32 {
        self.depths
            .iter_many(self.lineage(entity))
            .next()
            .map_or(0, |depth| depth.0)
    }

    fn items_of(&self, menu: Entity) -> impl Iterator<Item = Entity> {
        (self.children.iter_descendants_depth_first(menu))
            .filter(|&entity| self.items.contains(entity) && self.is_shown(entity))
    }
}

pub fn find_focus(
    mut menus: Query<(Entity, &mut Menu)>,
    tree: Tree,
    mut oldest_first: Local<Vec<Entity>>,
    mut focus: ResMut<Focus>,
) {
    if let Some((_, mut menu)) = focus.menu.and_then(|menu| menus.get_mut(menu).ok()) {
        menu.bypass_change_detection().last_focus = focus.item.zip(focus.index());
    }
    oldest_first.retain(|&menu| menus.contains(menu));
    for (menu, _) in &menus {
        if !oldest_first.contains(&menu) {
            oldest_first.push(menu);
        }
    }
    let shown = oldest_first
        .iter()
        .copied()
        .filter(|&menu| tree.is_shown(menu));
    let top = shown.max_by_key(|&menu| tree.depth(menu));
    let items: Vec<_> = top
        .into_iter()
        .flat_map(|menu| tree.items_of(menu))
        .collect();

    // A new menu may get its items a frame after it opens.
    let opens = !items.is_empty() && (top != focus.menu || focus.items.is_empty());
    let asked_for = (focus.bypass_change_detection().open_next_at).take_if(|_| opens);
    let item = top.and_then(|top| {
        let (_, menu) = menus.get(top).ok()?;
        let index_of = |item| items.iter().position(|&other| other == item);
        let index = (focus.item.and_then(index_of))
            .or_else(|| index_of(menu.last_focus?.0))
            .or_else(|| Some(asked_for?.min(items.len() - 1)))
            .or_else(|| {
                items
                    .iter()
                    .position(|&item| tree.items.get(item) == Ok(true))
            })
            // When the focused item goes, the one that takes its place is next.
            .or_else(|| Some(menu.last_focus?.1.min(items.len().checked_sub(1)?)))
            .unwrap_or(0);
        items.get(index).copied()
    });
    if (focus.menu, focus.item, &focus.items) != (top, item, &items) {
        *focus = Focus {
            menu: top,
            item,
            items,
            took_input: focus.took_input,
            by_mouse: false,
            open_next_at: focus.open_next_at,
        };
    }
}
