use crate::program::Running;
use crate::xvfb::wait_for;

const SAVED: &str = include_str!("fixtures/snake-v1.toml");
/// The first food is straight above the head. The snake waits for its first key, so no timing counts.
const SEED: u64 = 93;

fn eat_and_hit_the_wall(saved: &str) -> Running {
    let game = Running::open("snake", SEED, (640, 360), saved);
    game.window.keys(&["Return"]);
    game.wait_for_play();
    game.window.keys(&["Up"]);
    game
}

#[test]
fn the_snake_eats_and_dies_and_only_its_best_changes() {
    let game = eat_and_hit_the_wall(SAVED);
    assert_eq!(
        game.wait_for_save(SAVED),
        SAVED
            .replace("walls = 5", "walls = 10")
            .replace("version = 1", "version = 2")
    );
}

#[test]
fn a_file_of_version_2_keeps_its_language() {
    let saved = include_str!("fixtures/snake-v2.toml");
    let game = eat_and_hit_the_wall(saved);
    assert_eq!(
        game.wait_for_save(saved),
        saved.replace("walls = 5", "walls = 10")
    );
}

#[test]
fn a_broken_file_is_named_and_kept_and_play_goes_on() {
    let broken = SAVED.replace("walls = 5", "walls = five");
    let game = eat_and_hit_the_wall(&broken);
    let warnings = || game.window.stderr().matches("save.toml, line 11").count();
    wait_for("a warning at the start, and one for the best", || {
        (warnings() == 2).then_some(())
    });
    assert_eq!(game.saved(), broken);
}
