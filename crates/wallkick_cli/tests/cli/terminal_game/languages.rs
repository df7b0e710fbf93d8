//! Other languages: Chinese, a player's own, and `en-XA`, which stands in for a long one.

use super::imports::with_a_match;
use super::*;

/// The names of rulesets, players and files are the same in every language.
const NAMES: [&str; 4] = ["modern", "league", "ada", "bo"];

impl Pty {
    /// Walks to a page by these labels in `en-XA`, and checks it.
    fn check_page(&self, path: &[tetris_session::Phrase], awaited: tetris_session::Phrase) {
        let labels = path
            .iter()
            .map(|label| label.in_language(wording::Language::Pseudo));
        self.walk(&Vec::from_iter(
            Vec::from_iter(labels).iter().map(String::as_str),
        ));
        self.check_after(&[], awaited);
    }

    /// Presses keys, waits for a screen with this text in `en-XA`, and checks all of it.
    fn check_after(&self, keys: &[&str], awaited: tetris_session::Phrase) {
        self.send(&keys.concat());
        let screen = self.see(&awaited.in_language(wording::Language::Pseudo));
        let words = screen.split(|c: char| !c.is_alphabetic());
        let is_plain = |word: &&str| word.contains(|c: char| c.is_ascii_lowercase());
        let plain = Vec::from_iter(words.filter(is_plain).filter(|word| !NAMES.contains(word)));
        assert!(
            plain.is_empty() && !screen.contains('…'),
            "{plain:?} in:\n{screen}"
        );
    }
}

#[test]
fn no_screen_shows_plain_english_or_cuts_a_line() {
    use tetris_session::text;
    let pty = with_a_match(Setup::new())
        .env("WALLKICK_LANGUAGE", "en-XA")
        .start();
    let (home, quit) = ("\x1b[H", text!("quit"));
    pty.check_after(&[], quit.clone());
    pty.check_after(&[ENTER, "p"], text!("paused"));
    pty.send(ENTER);
    pty.drop_until(&text!("ending-game-over").in_language(wording::Language::Pseudo));
    pty.check_after(&[], text!("remark-first-record"));
    pty.check_after(&[DOWN, ENTER], text!("review-line-better"));
    pty.check_after(&[ESC, DOWN, ENTER], text!("take-over"));
    pty.check_after(&[ESC, ESC], quit.clone());
    pty.check_page(&[text!("settings")], text!("tab-look"));
    pty.check_after(&["\t", DOWN], text!("term-default"));
    pty.check_after(&["\t"], text!("setting-ghost"));
    pty.check_after(&[ESC], quit.clone());
    pty.check_page(&[text!("profile")], text!("next-goals"));
    for awaited in [
        text!("invisible"),
        text!("achievement-quad"),
        text!("term-date"),
        text!("replays-own"),
        text!("rung-10"),
    ] {
        pty.check_after(&[ENTER], awaited);
        pty.check_after(&[ESC, DOWN], text!("next-goals"));
    }
    pty.check_after(&[ESC], quit.clone());
    pty.check_page(&[text!("hub-play")], text!("invisible"));
    pty.check_after(&[ESC], quit.clone());
    pty.check_page(
        &[text!("hub-learn"), text!("insights")],
        text!("term-drill"),
    );
    pty.check_after(&[ESC], text!("practice"));
    pty.check_page(&[text!("puzzles")], text!("puzzle-rating"));
    pty.check_after(&[ENTER], text!("term-answer"));
    pty.check_after(&["p", UP, ENTER], text!("puzzle-rating"));
    pty.check_after(&[ESC], text!("practice"));
    pty.check_page(&[text!("practice")], text!("tool-hint"));
    pty.check_after(&["p", UP, ENTER, ESC], quit.clone());
    pty.check_page(
        &[text!("versus"), text!("custom-match")],
        text!("figure-apm"),
    );
    pty.check_after(&["p", UP, ENTER, ESC, home], quit);
    pty.paste("match.ttrm");
    pty.check_after(&[], text!("name-none"));
    pty.check_after(&[ENTER], text!("viewer-side"));
    pty.check_after(&["v"], text!("term-overview"));
}

#[test]
fn ascii_stays_english_and_so_do_json_and_csv() {
    let pty = Setup::new()
        .args("--language en-XA --ascii --mode marathon")
        .start();
    pty.drop_until("Your first record");
    let data = pty.setup.path("").display().to_string();
    let replay = fs::read_dir(pty.setup.path("replays"))
        .unwrap()
        .next()
        .unwrap();
    let replay = replay.unwrap().path().display().to_string();
    let commands: [&[&str]; 5] = [
        &["records", "--json", "--data-dir", &data],
        &["records", "--csv", "--data-dir", &data],
        &["replay", "--json", &replay],
        &["review", "--json", &replay],
        &["insights", "--json", &replay],
    ];
    for args in commands {
        let in_language =
            |tag| crate::finish(crate::command(args, "").env("WALLKICK_LANGUAGE", tag));
        let (english, other) = (in_language("en"), in_language("en-XA"));
        assert_eq!((other.code, other.out), (0, english.out), "{args:?}");
    }
}

#[test]
fn the_system_chooses_the_language_until_the_settings_do() {
    let pty = Setup::new().env("LANG", "zh_CN.UTF-8").start();
    pty.walk(&["设置"]);
    pty.send("\t\t");
    pty.see("跟随系统");
    pty.send(RIGHT);
    pty.see("Settings");
    pty.send(RIGHT);
    pty.see("‹ 简体中文 ›");
    pty.send(ESC);
    pty.see("退出");
}

#[test]
fn a_file_adds_a_language_and_english_fills_its_gaps() {
    let setup = Setup::new().args("--language FR");
    fs::create_dir(setup.path("languages")).unwrap();
    fs::write(setup.path("languages/fr.ftl"), "quit = Quitter\n").unwrap();
    assert!(setup.start().see("Quitter").contains("Settings"));
}

#[test]
fn a_faulty_language_file_is_reported_once_by_the_game_and_by_a_tool() {
    let setup = Setup::new();
    fs::create_dir(setup.path("languages")).unwrap();
    fs::write(setup.path("languages/fr.ftl"), "quit Quitter\n").unwrap();
    let data = setup.path("").display().to_string();
    let records = crate::finish(&mut crate::command(&["records", "--data-dir", &data], ""));
    assert_eq!(records.err.matches("fr.ftl, line 1").count(), 1);

    let pty = setup.start();
    pty.see("fr.ftl");
    assert!(!pty.output().contains("warning:"));
}

#[test]
fn ascii_offers_no_choice_of_language() {
    let offers_one = |args| {
        let pty = Setup::new().args(args).start();
        pty.walk(&["Settings"]);
        pty.send("\t\t");
        pty.see("Ghost").contains("Language")
    };
    assert!(offers_one("--colours none") && !offers_one("--ascii"));
}
