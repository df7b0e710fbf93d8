use std::fs;

use tetris_logic::Buffering;
use tetris_profile::{Action, Device, Settings, Units};

use crate::{as_people_save, new_profile, put};

#[test]
fn a_file_with_some_keys_means_the_same_however_it_was_saved() {
    let (_folder, profile) = new_profile();
    let text = "[handling]\ndas = 90\nbuffering = 'held'\n[keys]\nhold = 'shift'\n\
                left = ['j', 'left', ',', '1']\nflip = []\n[gamepad]\nflip = 'left bumper'\n";
    put(&profile, "settings.toml", text);
    let clean = profile.settings().unwrap();
    assert_eq!((clean.handling.das, clean.handling.arr), (90, 33));
    assert_eq!(clean.handling.buffering, Buffering::Held);
    assert_eq!(clean.keys.get(Action::Hold), ["shiftleft", "shiftright"]);
    let left = ["keyj", "arrowleft", "comma", "digit1"];
    assert_eq!(clean.keys.get(Action::Left), left);
    assert!(clean.keys.get(Action::Flip).is_empty());
    assert_eq!(clean.keys.get(Action::Right), ["arrowright"]);
    assert_eq!(clean.gamepad.conflicts(Action::Flip), [Action::Hold]);
    for bytes in as_people_save(text) {
        put(&profile, "settings.toml", bytes);
        assert_eq!(profile.settings().unwrap(), clean);
    }
}

#[test]
fn a_typo_is_reported_with_its_line_and_the_file_is_not_overwritten() {
    let (_folder, profile) = new_profile();
    let mut louder = Settings::default();
    louder.sound.effects = 100;
    for (text, cause) in [
        (
            "[handling]\ndas = 5000",
            "handling.das: 5000 is out of range",
        ),
        ("[handling]\narr = -1", "handling.arr: -1 is out of range"),
        ("[handling]\narr = 1.5", "a whole number from 0 to 500"),
        ("[handling]\ndass = 1", "dass"),
        ("[handling]\nbuffering = 'on'", "`off`, `tap`, `held`"),
        (
            "[handling]\ndas_cut = 'never'",
            "`always` or `when_blocked`",
        ),
        ("[handling]\nsdf_min_gravity = 61", "61 is out of range"),
        ("[sound]\nmusic = 101", "sound.music: 101"),
        ("[look]\npreviews = 6", "look.previews: 6"),
        (
            "[keys]\nleft = ['a', 'lfet']",
            "keys.left: \"lfet\" is not a key",
        ),
        ("[keys]\njump = 'a'", "jump"),
        ("[gamepad]\nhold = 'x'", "is not a button; use south"),
        ("\nversion = 3", "newer version"),
    ] {
        let path = put(&profile, "settings.toml", text);
        let error = profile.settings().unwrap_err().to_string();
        assert!(error.contains("settings.toml, line 2: "), "{error}");
        assert!(error.contains(cause), "{error}");
        assert!(
            profile
                .save_settings(&Settings::default(), &louder)
                .is_err()
        );
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn saving_keeps_comments_and_what_another_copy_changed() {
    let (_folder, profile) = new_profile();
    let before = Settings::default();
    let text = "# mine\n[handling]\ndas = 90 # snappy\n[keys]\nleft = 'j'\n";
    let path = put(&profile, "settings.toml", text);
    let mut after = before.clone();
    after.handling.arr = 0;
    assert!(after.keys.add(Action::Flip, "Q") && !after.keys.add(Action::Flip, "south"));
    profile.save_settings(&before, &after).unwrap();

    let saved = fs::read_to_string(path).unwrap();
    let kept = ["# mine", "das = 90 # snappy", "left = 'j'", "arr = 0"];
    assert!(kept.iter().all(|part| saved.contains(part)), "{saved}");
    assert!(
        !saved.contains("sound") && !saved.contains("hold"),
        "{saved}"
    );
    let flip = after.keys.get(Action::Flip);
    assert_eq!(profile.settings().unwrap().keys.get(Action::Flip), flip);
}

#[test]
fn a_skin_is_only_ever_a_folder_in_skins() {
    let (_folder, profile) = new_profile();
    put(&profile, "skins/Neon/sheet.png", "");
    put(&profile, "skins/sheet.png", "");
    assert_eq!(profile.skins(), ["Neon"]);
    let mut settings = Settings::default();
    for (skin, folder) in [("neon", "skins/Neon"), ("", "skins"), ("..", "skins")] {
        settings.look.skin = skin.into();
        assert_eq!(
            profile.skin_folder(&settings),
            profile.folder().join(folder)
        );
    }
}

#[test]
fn the_table_of_a_mod_that_is_absent_is_kept_whole() {
    let (_folder, profile) = new_profile();
    let theirs = "[mods.Gone] # theirs\nOdd = nan\nsince = 2026-01-02\nlist = [1, { a = 0.1 }]\n";
    let path = put(&profile, "settings.toml", theirs);
    let before = profile.settings().unwrap();
    let mut after = before.clone();
    (after.name, after.video.frame_limit) = ("Ada".into(), 240);
    after.look.handling_units = Units::Frames;
    after.mods.set("Bomb", "Fuse", 0.1_f32).unwrap();
    (after
        .mods
        .bind("bomb", Device::Keyboard, "throw", ["shift"]))
    .unwrap();
    (after.mods.bind("bomb", Device::Gamepad, "throw", ["West"])).unwrap();
    profile.save_settings(&before, &after).unwrap();

    let saved = fs::read_to_string(path).unwrap();
    assert!(
        saved.contains(theirs) && saved.contains("fuse = 0.1\n"),
        "{saved}"
    );
    assert_eq!(profile.settings().unwrap(), after);
    let keys = after.mods.bindings("bomb", Device::Keyboard, "throw");
    assert_eq!(keys.unwrap().unwrap(), ["shiftleft", "shiftright"]);
}

#[test]
fn a_mods_wrong_value_is_an_error_for_that_mod_alone() {
    let (_folder, profile) = new_profile();
    let text = "[look]\nhandling_units = 'frames'\n[mods.bomb]\nfuse = 'long'\nkeys.throw = 'bb'\n";
    for bytes in as_people_save(text) {
        put(&profile, "settings.toml", bytes);
        let Settings { mods, look, .. } = profile.settings().unwrap();
        assert_eq!(look.handling_units, Units::Frames);
        assert_eq!(mods.get::<u32>("bomb", "radius"), Ok(None));
        let error = mods.get::<u32>("bomb", "fuse").unwrap_err();
        assert!(error.to_string().contains("mods.bomb.fuse: "), "{error}");
        let error = mods
            .bindings("bomb", Device::Keyboard, "throw")
            .unwrap_err();
        assert!(error.to_string().contains("is not a key"), "{error}");
    }
}

#[test]
fn keys_that_are_added_or_removed_are_saved_beside_another_copys() {
    let (_folder, profile) = new_profile();
    put(&profile, "settings.toml", "[bots]\nold = 'a'\n");
    let before = profile.settings().unwrap();
    put(
        &profile,
        "settings.toml",
        "[bots]\nold = 'a'\ntheirs = 'b'\n[mods.m]\nx = 1\n",
    );
    let mut after = before.clone();
    after.bots = [("new".into(), "c".into())].into();
    after.mods.set("m", "y", 2).unwrap();
    profile.save_settings(&before, &after).unwrap();
    let saved = profile.settings().unwrap();
    assert_eq!(Vec::from_iter(saved.bots.keys()), ["new", "theirs"]);
    assert_eq!(
        ["x", "y"].map(|key| saved.mods.get("m", key).unwrap()),
        [Some(1), Some(2)]
    );
}

#[test]
fn setting_an_actions_keys_replaces_them_all_or_none() {
    let mut keys = Settings::default().keys;
    assert!(keys.set(Action::Hold, ["Q", "keyq", "1"]) && !keys.set(Action::Hold, ["w", "west"]));
    assert_eq!(keys.get(Action::Hold), ["keyq", "digit1"]);
}

#[test]
fn handling_from_tetrio_is_read_back_as_it_was_written() {
    let (_folder, profile) = new_profile();
    let theirs =
        r#"{"das": 60, "arr": 60, "dcd": 60, "cancel": true, "may20g": true, "ihs": "hold"}"#;
    let mut handling =
        tetris_logic::Handling::default().with_tetrio(serde_json::from_str(theirs).unwrap());
    (handling.sdf2, handling.soft_drop_carries) = (7, false);
    let values = serde_json::to_value(handling).unwrap();
    let lines = values
        .as_object()
        .unwrap()
        .iter()
        .map(|(key, value)| format!("handling.{key} = {value}\n"));
    put(
        &profile,
        "settings.toml",
        lines
            .collect::<String>()
            .replace("when_blocked", "When_Blocked"),
    );
    assert_eq!(profile.settings().unwrap().handling, handling);
}
