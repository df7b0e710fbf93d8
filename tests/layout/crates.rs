//! Imports run one way, from the rules up to the front ends.

use std::fs;

use crate::crate_folders;

/// A crate imports only those of lower layers. The window's and the terminal's share the top.
const LAYERS: [&[&str]; 8] = [
    &["anycase", "netlab"],
    &["savefile", "tetris_logic"],
    &["tetris_search", "wording"],
    &[
        "arcade",
        "tetris_coach",
        "tetris_import",
        "tetris_net",
        "tetris_profile",
    ],
    &["tetris_session"],
    &["tetris_play", "wallkick_cli"],
    &["tetris_view"],
    &["tetris_ui"],
];
const KNOW_NO_GAME: [&str; 4] = ["anycase", "arcade", "savefile", "wording"];
const USE_BEVY: [&str; 4] = ["arcade", "tetris_play", "tetris_view", "tetris_ui"];

fn layer(name: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&name))
}

/// Why one crate may not import another, unless it may.
fn objection(name: &str, import: &str) -> Option<&'static str> {
    let is_bevy = import.starts_with("bevy") || USE_BEVY.contains(&import);
    let is_below_words = name.starts_with("tetris_") && layer(name) < layer("tetris_session");
    match layer(import) {
        _ if is_bevy && !USE_BEVY.contains(&name) => Some("it must build without Bevy"),
        _ if import == "wording" && is_below_words => Some("it returns values, not words"),
        None => None,
        other if other >= layer(name) => Some("that is not in a lower layer"),
        _ if KNOW_NO_GAME.contains(&name) && !KNOW_NO_GAME.contains(&import) => {
            Some("it must know no game")
        }
        _ if import == "wallkick_cli" => Some("the front ends do not import each other"),
        _ if (name, import) == ("tetris_logic", "savefile") => Some("the rules do no I/O"),
        _ => None,
    }
}

#[test]
fn crates_import_only_what_their_layer_allows() {
    for (name, folder) in crate_folders() {
        assert!(layer(&name).is_some(), "give {name} a layer");
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        let manifest: toml::Table = manifest.parse().unwrap();
        let imports = manifest.get("dependencies").and_then(|it| it.as_table());
        for import in imports.into_iter().flat_map(|table| table.keys()) {
            assert_eq!(objection(&name, import), None, "{name} imports {import}");
        }
    }
}

#[test]
fn imports_that_run_the_wrong_way_are_objected_to() {
    for (name, import) in [
        ("tetris_search", "tetris_coach"),
        ("tetris_coach", "tetris_profile"),
        ("tetris_session", "bevy"),
        ("tetris_logic", "wording"),
        ("wallkick_cli", "arcade"),
        ("arcade", "tetris_logic"),
        ("tetris_ui", "wallkick_cli"),
    ] {
        assert!(objection(name, import).is_some(), "{name}, {import}");
    }
}
