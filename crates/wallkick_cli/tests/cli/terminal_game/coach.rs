//! Review, Insights and puzzles.

use super::*;

#[test]
fn a_game_is_reviewed_retried_and_counted_in_insights_whose_drill_plays() {
    let pty = Setup::new()
        .args("--mode marathon --seed 7 --ascii")
        .start();
    pty.drop_until("Game over");
    pty.choose("Review");
    let first = pty.see("Accuracy");
    assert!(
        first.contains("Key moments") && first.contains("Better line"),
        "{first}"
    );
    assert!(
        first.contains("Piece 1/") && !first.contains("Move 1/"),
        "{first}"
    );
    pty.send(" ");
    pty.see("Piece 2/");

    pty.send("t");
    pty.see("Steer the piece");
    pty.send(&[LEFT, LEFT, LEFT, " "].concat());
    pty.until("a verdict", |screen| {
        screen.contains("Your move") && screen.contains(" The ")
    });
    pty.send(&[ESC, "r"].concat());
    pty.see("Hard drop");
    pty.send("p");
    pty.choose("Back to the review");
    pty.see("Better line");
    pty.send(ESC);
    pty.see("> Review");

    pty.send(ESC);
    pty.walk(&["Learn", "Insights"]);
    pty.see("1 game,");
    pty.send("v");
    pty.see("Better line");
    pty.send(&[ESC, ENTER].concat());
    pty.see("Find a better move");
    pty.send("h");
    pty.see("For the ");
    pty.send(" ");
    pty.see("0 of 1 solved");
}

#[test]
fn a_retry_from_the_review_of_a_match_is_a_lone_game_and_leaves_nothing_behind() {
    let pty = Setup::new()
        .args("--mode versus-1 --seed 1 --ascii")
        .start();
    pty.drop_until("Whirligig wins");
    pty.choose("Review");
    pty.see("You, round 1");
    pty.send("o");
    pty.choose("Whirligig, round 1");
    pty.see_no("You, round 1");
    pty.send("sr");
    assert!(!pty.see("Hard drop").contains("Whirligig"));
    pty.send("p");
    pty.choose("Back to the review");
    pty.see("You, round 1");
    pty.send(&[ESC, ESC].concat());
    pty.see("> Play Versus");
    pty.walk(&["Play", "Sprint"]);
    pty.wait_for_piece();
    assert!(pty.see("0 / 40").contains("modern rules"));
}
