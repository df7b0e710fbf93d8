use crate::{new_profile, put};

#[test]
fn a_review_is_kept_until_the_coach_or_the_replay_changes() {
    let (_folder, profile) = new_profile();
    let replay = profile.folder().join("replays/game.wkr");
    put(&profile, "replays/game.wkr", "one game");
    assert_eq!(profile.kept_review::<u32>(&replay, 1), None);
    profile.keep_review(&replay, 1, &7).unwrap();
    assert_eq!(profile.kept_review(&replay, 1), Some(7));
    assert_eq!(profile.kept_review::<u32>(&replay, 2), None);
    put(&profile, "replays/game.wkr", "another game");
    assert_eq!(profile.kept_review::<u32>(&replay, 1), None);
}

#[test]
fn a_damaged_review_is_replaced() {
    let (_folder, profile) = new_profile();
    let replay = profile.folder().join("replays/game.wkr");
    put(&profile, "replays/game.wkr", "one game");
    put(&profile, "reviews/game.wkr.json", r#"{"version": 1, "co"#);
    assert_eq!(profile.kept_review::<u32>(&replay, 1), None);
    profile.keep_review(&replay, 1, &7).unwrap();
    assert_eq!(profile.kept_review(&replay, 1), Some(7));
}

#[test]
fn a_file_elsewhere_does_not_share_the_review_of_its_namesake() {
    let (_folder, profile) = new_profile();
    let [own, other] = ["replays/game.wkr", "game.wkr"].map(|name| {
        put(&profile, name, "one game");
        profile.folder().join(name)
    });
    profile.keep_review(&own, 1, &7).unwrap();
    profile.keep_review(&other, 1, &8).unwrap();
    assert_eq!(profile.kept_review::<u32>(&other, 1), None);
    let roundabout = profile.folder().join("reviews/../replays/game.wkr");
    assert_eq!(profile.kept_review(&roundabout, 1), Some(7));
}
