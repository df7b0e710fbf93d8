//! The rows of the settings pages.

use tetris_profile::{Action, Device, Settings, Units};
use tetris_session::Mod;
use tetris_session::settings::{Bindable, Preset, Setting, Tab};

use crate::new_profile;

fn a_mod() -> Mod {
    Mod::new("wind", "Wind")
        .with_number("gusts", "Gusts", "How many.", -3..=3, 0)
        .with_switch("turns", "Turns", "Whether it turns.", true)
        .with_action("brace", "Brace", &["b"], &[])
}

#[test]
fn every_row_steps_only_to_values_that_save_and_load() {
    let ((_folder, profile), mods) = (new_profile(), [a_mod()]);
    let rows = Tab::all(&mods)
        .into_iter()
        .flat_map(|tab| tab.settings(&mods));
    let mut settings = Settings::default();
    for setting in rows {
        let mut shown = vec![setting.show(&settings).english()];
        for by in [-1, 1, 1, 9999, -9998] {
            let before = settings.clone();
            setting.step(&mut settings, by);
            shown.push(setting.show(&settings).english());
            profile.save_settings(&before, &settings).unwrap();
            assert_eq!(profile.settings().unwrap(), settings, "{setting:?}");
        }
        assert!(shown.iter().any(|one| *one != shown[0]), "{setting:?}");
    }
}

#[test]
fn instant_soft_drop_is_one_step_past_the_fastest_or_typed_as_0() {
    let mut settings = Settings::default();
    let shown = [20, 1, 1, -1].map(|by| {
        Setting::Sdf.step(&mut settings, by);
        Setting::Sdf.show(&settings).english()
    });
    assert_eq!(shown, ["40×", "Instant", "Instant", "40×"]);
    Setting::Sdf.set_number(&mut settings, 0.0);
    assert_eq!(Setting::Sdf.show(&settings).english(), "Instant");
}

#[test]
fn every_tenth_of_a_frame_that_is_typed_is_shown_back() {
    let mut settings = Settings::default();
    settings.look.handling_units = Units::Frames;
    for frames in (0..=200).map(|tenths| f64::from(tenths) / 10.0) {
        Setting::Das.set_number(&mut settings, frames);
        assert_eq!(Setting::Das.number(&settings).unwrap().value, frames);
    }
}

#[test]
fn each_preset_is_known_again_until_a_number_is_changed() {
    let mut settings = Settings::default();
    for preset in Preset::ALL {
        preset.apply(&mut settings);
        assert_eq!(Preset::of(&settings), Some(preset));
        Setting::Das.step(&mut settings, 1);
        assert_eq!(Preset::of(&settings), None);
    }
}

#[test]
fn a_key_that_is_bound_anew_leaves_the_game_s_actions_and_a_mod_s_alike() {
    let (mut settings, mods) = (Settings::default(), [a_mod()]);
    let (hold, brace) = (
        Bindable::Game(Action::Hold),
        Bindable::all(&mods).pop().unwrap(),
    );
    let keys = |one: &Bindable, settings: &Settings| one.bound(settings, Device::Keyboard);

    assert!(hold.replace(&mut settings, Device::Keyboard, "keyb", &mods));
    assert_eq!(
        (keys(&hold, &settings), keys(&brace, &settings)),
        (vec!["keyb".into()], vec![])
    );
    assert!(brace.replace(&mut settings, Device::Keyboard, "keyb", &mods));
    assert_eq!(
        (keys(&hold, &settings), keys(&brace, &settings)),
        (vec![], vec!["keyb".into()])
    );
    assert!(!brace.replace(&mut settings, Device::Keyboard, "no-such-key", &mods));
    assert_eq!(keys(&brace, &settings), ["keyb"]);
}

#[test]
fn a_mod_s_bad_value_is_named_and_its_default_applies() {
    let (_folder, profile) = new_profile();
    crate::put(
        &profile,
        "settings.toml",
        "[mods.wind]\ngusts = 9\nturns = 'yes'",
    );
    let (settings, wind) = (profile.settings().unwrap(), a_mod());
    let problems = wind.problems(&settings);
    assert!(problems[0].contains("mods.wind.gusts: 9 is out of range"));
    assert!(problems[1].contains("turns"));
    assert_eq!(
        wind.settings
            .iter()
            .map(|it| it.value(&settings))
            .collect::<Vec<_>>(),
        [0, 1]
    );
}
