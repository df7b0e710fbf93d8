//! Menus, results, records, replays and settings.

use tetris_profile::{Profile, Replay};
use tetris_session::menu::Hub;
use tetris_session::{Catalogue, names};

use super::*;

#[test]
fn every_mode_starts_from_the_menu() {
    let mut pty = Setup::new().args("play").start();
    for family in Catalogue::default().families() {
        let hub = Hub::of(&family.usual().mode).card().title;
        pty.walk(&[&hub.english(), &family.title.english()]);
        pty.send("p");
        pty.see("Paused");
        pty.see(&family.usual().title.english());
        pty.choose("Main menu");
        pty.send(ESC);
        pty.see("Quit");
    }
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn the_menu_chooses_the_length_the_rules_and_the_level_and_the_next_start_offers_them() {
    let mut pty = Setup::new().start();
    pty.choose("Play");
    pty.focus("Sprint");
    pty.send(&[LEFT, "\t", RIGHT, "\t", RIGHT, RIGHT, ENTER].concat());
    pty.see("Sprint 20");
    pty.see("guideline rules");
    pty.until("level 3", |screen| figure(screen, "Level") == Some("3"));
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);

    let again = pty.setup.again().start();
    again.choose("Play Sprint 20");
    again.see("Hard drop");
    again.see("guideline rules");
}

#[test]
fn rules_that_fix_the_handling_say_so_and_show_only_their_own_keys() {
    let pty = Setup::new().args("--mode classic").start();
    let screen = pty.see("These rules set their own");
    assert!(
        screen.contains("Soft drop") && !screen.contains("Hard drop") && !screen.contains("Hold")
    );
}

#[test]
fn a_sprint_sets_a_best_that_the_next_one_races_and_the_records_list() {
    let setup = Setup::new().args("--mode sprint-20 --ascii");
    let pty = setup.every_drop_clears().start();
    pty.wait_for_piece();
    pty.send(" ");
    pty.see("SINGLE");
    pty.see("ALL CLEAR");
    pty.send(&" ".repeat(25));
    pty.see("Your first record");
    let profile = Profile::open(Some(pty.setup.path(""))).unwrap();
    let best = names::headline(&profile.records().0.all()[0]).english();
    pty.see(&best);

    pty.send("r");
    pty.until("the best", |screen| figure(screen, "Best") == Some(&best));
    pty.wait_for_piece();
    pty.send(" ");
    pty.until("the lead", |screen| {
        screen.contains("Ahead") || screen.contains("Behind")
    });

    pty.send("p");
    pty.walk(&["Main menu", "Profile", "Records"]);
    pty.until("the top ten", |screen| {
        screen.contains("Top ten") && screen.contains(&best)
    });
    pty.send(ENTER);
    pty.see("Take over");
    pty.send(END);
    pty.see("20 / 20");
}

#[test]
fn a_replay_can_be_stepped_through_and_taken_over() {
    let setup = Setup::new().args("--replay old.wkr --record new.wkr --ascii");
    let played = crate::topped_out(tetris_logic::Mode::marathon(), Default::default());
    let old = Replay::new(played.recording, played.summary);
    old.write(setup.path("old.wkr")).unwrap();
    let mut pty = setup.start();
    pty.see("Take over");
    pty.send(&[END, ",,"].concat());
    pty.see("Paused at");
    pty.send("t");
    pty.see("Hard drop");
    pty.drop_until("sets no record");
    pty.send("\x03");
    assert_eq!(pty.finish(), 0);
    let new = Replay::read(pty.setup.path("new.wkr")).unwrap();
    assert!(new.taken_over && new.verify());
}

#[test]
fn a_start_level_that_only_adds_points_is_called_a_head_start() {
    let pty = Setup::new().args("--mode ultra --level 5 --ascii").start();
    let result = pty.drop_until("sets no record");
    assert!(result.contains("A head start"), "{result}");
}

#[test]
fn practice_undoes_a_drop() {
    let pty = practice().start();
    pty.wait_for_piece();
    pty.send(" ");
    pty.until("points", |screen| figure(screen, "Score") > Some("0"));
    pty.send("u");
    pty.until("no points", |screen| figure(screen, "Score") == Some("0"));
}

#[test]
fn practice_takes_a_pasted_board_and_a_typed_queue_and_shows_their_perfect_clear() {
    let pty = practice().start();
    pty.wait_for_piece();
    pty.paste("XXXXXX....\r");
    pty.see("############");
    pty.send("qiox\r");
    pty.see("only the letters");
    pty.send("qiox\x7f\r");
    pty.see("A PC is there, in 1 piece");
    pty.send("f");
    pty.see("****");
    pty.send("n");
    pty.see_no("##");
    pty.paste("not a board");
    pty.see("Not pasted");
}

#[test]
fn the_finesse_drill_gives_a_piece_back_until_it_is_in_its_place() {
    let pty = Setup::new().args("--mode finesse --seed 1 --ascii").start();
    pty.wait_for_piece();
    pty.send(&[LEFT, RIGHT, " "].concat());
    pty.see("You used 2, where 0");
    pty.send(&[LEFT, " "].concat());
    pty.see("It goes on the dots");
    pty.wait_for_piece();
    pty.send(" ");
    pty.see("No finesse fault");
    pty.send(&[END, LEFT, RIGHT, " "].concat());
    pty.see("You used 3, where 1");
    pty.send(&[END, " "].concat());
    pty.see("No finesse fault");
}
