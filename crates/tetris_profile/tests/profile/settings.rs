use std::fs;

use tetris_logic::Buffering;
use tetris_profile::{Action, Setting, Settings};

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
        ("[handling]\nbuffering = 'on'", "off, tap or held"),
        ("[sound]\nmusic = 101", "sound.music: 101"),
        ("[look]\npreviews = 6", "look.previews: 6"),
        (
            "[keys]\nleft = ['a', 'lfet']",
            "keys.left: \"lfet\" is not a key",
        ),
        ("[keys]\njump = 'a'", "jump"),
        ("[gamepad]\nhold = 'x'", "is not a button; use south"),
        ("\nversion = 2", "newer version"),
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
fn every_setting_steps_only_to_values_that_save_and_load() {
    let (_folder, profile) = new_profile();
    let groups = [
        Setting::HANDLING,
        Setting::SOUND,
        Setting::VIDEO,
        Setting::LOOK,
    ];
    let mut settings = Settings::default();
    for setting in groups.concat() {
        for by in [-1, i32::MAX, i32::MIN] {
            let before = settings.clone();
            setting.step(&mut settings, by);
            let moved = setting.show(&settings) != setting.show(&before);
            assert!(moved || (setting, by) == (Setting::Dcd, -1), "{setting:?}");
            profile.save_settings(&before, &settings).unwrap();
            assert_eq!(profile.settings().unwrap(), settings);
        }
    }
}

#[test]
fn instant_soft_drop_is_one_step_past_the_fastest() {
    let mut settings = Settings::default();
    let shown = [20, 1, 1, -1, -99].map(|by| {
        Setting::Sdf.step(&mut settings, by);
        Setting::Sdf.show(&settings)
    });
    assert_eq!(shown, ["40×", "Instant", "Instant", "40×", "1×"]);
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
