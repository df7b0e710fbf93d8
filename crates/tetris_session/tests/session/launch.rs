use clap::Parser;
use tetris_logic::{Mode, Ruleset};
use tetris_profile::{Profile, Saver, Settings};
use tetris_session::{Catalogue, Choice, GameRequest, Launch};

use crate::{new_profile, put};

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    launch: Launch,
}

fn choose(profile: &Profile, flags: &[&str]) -> Result<Choice, String> {
    let launch = Flags::parse_from([&["wallkick"], flags].concat()).launch;
    let choice = launch.choice(profile, &Catalogue::default());
    choice.map_err(|error| error.to_string())
}

#[test]
fn a_mode_brings_its_own_rules_unless_others_are_given() {
    let (_folder, profile) = new_profile();
    let chosen = |flags| {
        let choice = choose(&profile, flags).unwrap();
        format!("{} {}", choice.mode.name, choice.rules.name())
    };
    assert_eq!(chosen(&[]), "marathon modern");
    assert_eq!(chosen(&["--mode=SPRINT"]), "sprint-40 modern");
    assert_eq!(chosen(&["--mode=versus"]), "versus-2 league");
    assert_eq!(chosen(&["--mode=Classic"]), "classic classic");
    assert_eq!(chosen(&["--mode=master", "--rules=BASIC"]), "master basic");
}

#[test]
fn a_wrong_flag_gets_one_line_that_says_what_would_be_right() {
    let (_folder, profile) = new_profile();
    put(&profile, "rulesets/narrow.toml", "field.width = 6");
    let file = put(&profile, "rulesets/bad.toml", "\nfield.width = 3");
    let under_a_file = format!("--record={}/game.wkr", file.display());
    let a_folder = format!("--record={}", profile.folder().display());
    for (flag, cause) in [
        ("--mode=run\n", "use marathon, marathon-endless, sprint,"),
        (
            "--rules=nes",
            "classic, master, league, narrow, or the path",
        ),
        ("--rules=nes.toml", "nes.toml: no such file"),
        ("--rules=bad", "bad.toml, line 2: field.width is 3"),
        ("--level=0", "level 0 is out of range"),
        (&under_a_file, "cannot record there"),
        (&a_folder, "cannot record there"),
    ] {
        let error = choose(&profile, &[flag]).unwrap_err();
        assert!(error.contains(cause) && !error.contains('\n'), "{error}");
    }
    let (rulesets, problems) = profile.rulesets();
    assert_eq!((rulesets.len(), problems.len()), (7, 1));
}

#[test]
fn a_ruleset_is_found_by_path_or_name_however_it_was_saved() {
    let (_folder, profile) = new_profile();
    let text = "base = 'guideline'\n[field]\nwidth = 6\n";
    for bytes in [
        text.to_uppercase(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
    ] {
        let path = put(&profile, "rulesets/narrow.toml", bytes);
        for name in [path.to_str().unwrap(), "Narrow", "NARROW.toml"] {
            let rules = choose(&profile, &["--rules", name]).unwrap().rules;
            assert_eq!((rules.name(), rules.width()), ("narrow", 6));
        }
    }
}

#[test]
fn a_ruleset_with_an_empty_name_takes_its_files() {
    let (_folder, profile) = new_profile();
    put(&profile, "rulesets/mine.toml", "name = ''");
    assert_eq!(profile.ruleset("mine").unwrap().name(), "mine");
}

#[test]
fn a_start_has_a_new_seed_unless_one_is_given_or_it_is_daily() {
    let (_folder, profile) = new_profile();
    let saver = Saver::new(profile);
    let start = |choice: &Choice| {
        let started = GameRequest::New(choice.clone()).start(&saver, &Settings::default(), None);
        started.unwrap().boards[0].recording().start().clone()
    };
    let mut choice = Choice::new(Mode::marathon(), Ruleset::default());
    assert_ne!(start(&choice).seed(), start(&choice).seed());
    (choice.seed, choice.level) = (Some(9), Some(5));
    let given = start(&choice);
    assert_eq!(
        (given.seed(), given.level(), given.countdown_ms()),
        (9, 5, 1500)
    );
    let daily = start(&Choice::new(Mode::daily(), Ruleset::default()));
    assert!((19700101..=99991231).contains(&daily.seed()));
}
