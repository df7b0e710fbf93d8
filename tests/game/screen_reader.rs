//! What a screen reader is told, and what it can do.

use accesskit::{Action, NodeId, Role, TreeId};
use arcade::Focus;
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use tetris_play::PlayerSettings;
use wallkick::prelude::*;

use crate::rig::Rig;

fn listened_to(more: fn(&mut App)) -> Rig {
    let requested = AccessibilityRequested::default();
    requested.set(true);
    Rig::with(tempfile::tempdir().unwrap(), None, |app, wallkick| {
        app.insert_resource(requested).init_resource::<InputFocus>();
        app.add_plugins((wallkick, more))
    })
}

impl Rig {
    /// The role and the name of what has the focus.
    fn spoken(&self) -> (Role, &str) {
        let world = self.app.world();
        let focused = world.resource::<InputFocus>().get().unwrap();
        let node = world.get::<AccessibilityNode>(focused).unwrap();
        (node.role(), node.label().unwrap())
    }

    fn ask(&mut self, action: Action, name: &str) {
        let world = self.app.world_mut();
        let mut nodes = world.query::<(Entity, &AccessibilityNode)>();
        let is_named =
            |node: &AccessibilityNode| node.label().is_some_and(|it| it.starts_with(name));
        let (target, _) = nodes.iter(world).find(|(_, node)| is_named(node)).unwrap();
        world.write_message(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree: TreeId::ROOT,
            target_node: NodeId(target.to_bits()),
            data: None,
        }));
        self.wait(60);
    }
}

#[test]
fn every_item_of_every_menu_has_a_name_and_a_role() {
    fn check(
        page: Res<State<Page>>,
        focus: Res<Focus>,
        heard: Res<InputFocus>,
        nodes: Query<&AccessibilityNode>,
    ) {
        assert_eq!(
            focus.item().is_some(),
            heard.get().is_some(),
            "{:?}",
            **page
        );
        let roles = [Role::Button, Role::Slider, Role::SpinButton];
        assert!(
            nodes
                .iter_many(heard.get())
                .all(|node| roles.contains(&node.role()))
        );
        for node in nodes.iter().filter(|node| roles.contains(&node.role())) {
            assert!(
                node.label().is_some_and(|name| !name.is_empty()),
                "{:?}",
                **page
            );
        }
    }
    let mut rig = listened_to(|app| {
        app.add_plugins(crate::tour::plugin)
            .add_systems(Last, check);
    });
    rig.tour(1);
    assert!(rig.log().seen.len() > 15);
}

#[test]
fn a_screen_reader_follows_the_focus_and_works_the_menus() {
    let mut rig = listened_to(|_| ());
    rig.ask(Action::Click, "Settings");
    assert_eq!(rig.page(), Page::Settings);
    rig.ask(Action::Increment, "DAS");
    assert_eq!(
        rig.app.world().resource::<PlayerSettings>().handling.das,
        168
    );
    let (role, name) = rig.spoken();
    assert!(role == Role::Slider && name.ends_with("168 ms"), "{name}");
    rig.tap(&[KeyCode::ArrowUp]);
    assert_eq!(rig.spoken().0, Role::SpinButton);
}
