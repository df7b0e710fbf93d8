//! Reading, writing and refusing rulesets.

use tetris_logic::{Mode, Piece, Ruleset, Start};

use crate::table::{Table, rules};

fn refusal(toml: &str) -> String {
    Ruleset::from_toml(toml).unwrap_err().to_string()
}

#[test]
fn every_preset_survives_toml_and_json() {
    for name in Ruleset::PRESETS {
        let preset = Ruleset::preset(&name.to_uppercase()).unwrap();
        assert_eq!(preset.name(), *name);
        assert_eq!(rules(&preset.to_toml()), preset);
        let json = serde_json::to_string(&preset).unwrap();
        assert_eq!(serde_json::from_str::<Ruleset>(&json).unwrap(), preset);
    }
}

#[test]
fn a_name_keeps_its_case_and_loses_its_control_codes() {
    let named = rules(r#"name = " \u001b[2J \"Fünf\" ""#);
    assert_eq!(named.name(), "[2J \"Fünf\"");
    let long = named.renamed(&format!("{} tail", "N".repeat(39)));
    assert_eq!(
        (rules(&named.to_toml()), rules(&long.to_toml())),
        (named, long)
    );
}

#[test]
fn a_byte_order_mark_crlf_blank_lines_and_letter_case_change_nothing() {
    let clean = "base = 'classic'\n[field]\nwidth = 6\n[queue]\nrandomizer = 'bag'\nhold = true\n";
    for saved in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\n\n  \n"),
        clean.to_uppercase(),
    ] {
        assert_eq!(rules(&saved), rules(clean), "{saved:?}");
    }
    assert_eq!(rules("\u{feff}NAME = 'Mine'\r\n").name(), "Mine");
    assert!(refusal("\u{feff}\r\n\r\nFIELD.Width = 3\r\n").starts_with("line 3: field.width"));
}

#[test]
fn each_impossible_value_is_refused_by_name_and_line() {
    #[rustfmt::skip]
    let faults = [
        "version = 3", "version = 0", "name = 5", "base = 'nes'", "base = 1", "colour = 1",
        "frame_rate = [0, 1]", "frame_rate = [1, 0]", "frame_rate = [1001, 1]", "frame_rate = 60",
        "field = 3", "field.width = 3", "field.width = 21", "field.width = -1", "field.width = 'ten'",
        "field.width = 4.5", "field.rows = 7", "field.rows = 41", "field.widht = 10",
        "queue.previews = 8", "queue.randomizer = 'dice'", "queue.hold = 1",
        "turns.lifts = 1001", "turns.spins = 'all'",
        "gravity.speed = 0", "gravity.speed = {}", "gravity.speed = { 1 = 5, 01 = 6 }",
        "gravity.speed = { first = 5 }", "gravity.speed = { 1 = -5 }", "gravity.unit = 'g'",
        "lock.delay = 60001", "lock.restarts = 0", "lock.rule = 'never'",
        "delays.entry = -1", "delays.entry = 60001", "delays.entry_after_clear = 60001",
        "delays.entry_by_row = 60001", "delays.clear = 60001", "delays.clear_beat = 0",
        "drop.hard = true", "handling.das = 60001", "handling.arr = 60001", "handling.soft_drop = 0",
        "levels.first = 1000", "levels.last_start = 0", "levels.lines = 0",
        "score.plain = []", "score.mini = [1000001]", "score.full = []", "score.all_clear = []",
        "score.back_to_back_all_clear = []", "score.back_to_back_percent = 99",
        "score.combo = 1000001", "score.soft_drop = 1000001", "score.hard_drop = 1000001",
        "attack.plain = [101]", "attack.mini = []", "attack.full = []", "attack.combo = []",
        "attack.all_clear = 101", "attack.back_to_back = 101",
        "spawn.gap = 5", "spawn.head_start_percent = 100", "turns.full_spin_kick = 'first'",
        "gravity.growth = 1000001", "gravity.growth_after = 86400001", "lock.out = true",
        "attack.surge_at = 1001", "attack.surge_base = 101", "attack.all_clear_chain = 101",
        "attack.garbage_bonus = 101", "attack.multiplier = 100000001", "attack.growth = 1000001",
        "attack.growth_after = 86400001", "garbage.opener_pieces = 1001",
        "garbage.delay = 60001", "garbage.cap = 0", "garbage.hole_change_percent = 101",
        "pieces.t.states = []", "pieces.t.states = [[]]", "pieces.t.states = [['XXX', '.X.']]",
        "pieces.t.states = [['XX', 'X.']]", "pieces.t.states = [['XX', 'X#']]",
        "pieces.t.spawn = [5, 0]", "pieces.t.spawn = [0, 19]", "pieces.t.spawn = [0, -21]",
        "pieces.t.spawn = [2147483647, 0]", "pieces.t.spawn = [0, 0, 0]", "pieces.t.kicks = 'ars'",
        "pieces.q = {}", "kicks.i.0-0 = []", "kicks.i.0-r = [[6, 0]]", "kicks.i.0-r = [[1]]",
        "kicks.i.0-r = [[1, 0, 2, 0]]", "frame_rate = [60, 1, 1]",
    ];
    let misjudged = faults.into_iter().filter_map(|fault| {
        let key = fault.split(' ').next().unwrap();
        match Ruleset::from_toml(&format!("# mine\n\n{fault}\n")) {
            Err(error) if error.line == Some(3) && error.cause.starts_with(key) => None,
            other => Some(format!("{fault}: {other:?}")),
        }
    });
    assert_eq!(misjudged.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn json_goes_through_the_same_checks() {
    let mut json = serde_json::to_value(Ruleset::default()).unwrap();
    json["field"]["width"] = 300.into();
    let error = serde_json::from_value::<Ruleset>(json).unwrap_err();
    assert_eq!(error.to_string(), "field.width is 300; it must be 4 to 20");
}

#[test]
fn a_newer_version_is_named_before_its_unknown_keys() {
    assert!(refusal("novelty = 1\nversion = 3").contains("newer"));
}

#[test]
fn huge_or_deeply_nested_text_is_refused() {
    assert!(refusal(&"#".repeat(Ruleset::MAX_BYTES + 1)).contains("bytes at most"));
    for nested in [
        format!("a = {}", "[".repeat(100_000)),
        format!("a = {}", "{a=".repeat(50_000)),
        format!("{}a = 1", "a.".repeat(100_000)),
        format!("[{}a]", "a.".repeat(100_000)),
    ] {
        assert!(refusal(&nested).len() < 500);
    }
}

#[test]
fn every_mode_plays_under_every_preset_on_fields_from_4x8_to_20x40() {
    let names =
        "marathon sprint ultra dig survival zen classic master invisible daily versus practice";
    for preset in Ruleset::PRESETS {
        for (width, rows) in [(4, 8), (5, 9), (4, 40), (20, 8), (20, 40)] {
            let field = format!("field = {{ width = {width}, rows = {rows} }}");
            let rules = rules(&format!("base = '{preset}'\n{field}"));
            for mode in names.split(' ').map(|name| Mode::named(name).unwrap()) {
                let mut table = Table::new(Start::new(rules.clone(), mode.clone(), 3));
                assert!(
                    table.stack(8).locks() >= 2,
                    "{preset}, {field}, {}",
                    mode.name
                );
                assert_eq!(table.game.matrix().height(), 2 * rows);
                assert!(table.board().iter().all(|row| row.len() == width));
            }
        }
    }
}

#[test]
fn pieces_spawn_centred_rounding_left_just_above_the_view() {
    let rules = rules("field = { width = 7, rows = 12 }");
    for (piece, left) in [(Piece::I, 1), (Piece::T, 2), (Piece::O, 2)] {
        let cells = rules.cells(rules.spawn(piece));
        assert_eq!(cells.iter().map(|cell| cell.x).min(), Some(left));
        assert_eq!(cells.iter().map(|cell| cell.y).min(), Some(12));
    }
}

fn value(rules: &Ruleset, pointer: &str) -> u64 {
    let json = serde_json::to_value(rules).unwrap();
    json.pointer(pointer).unwrap().as_u64().unwrap()
}

#[test]
fn durations_inherited_in_milliseconds_keep_their_length_at_another_frame_rate() {
    let mut table = Table::new(Start::new(rules("frame_rate = [60, 1]"), Mode::zen(), 0));
    assert_eq!(
        table
            .steps("floor")
            .frames_until(|table| table.locks() == 1),
        30
    );

    for (toml, pointer, frames) in [
        (
            "base = 'guideline'\nframe_rate = [60, 1]",
            "/delays/clear",
            12,
        ),
        (
            "base = 'league'\nframe_rate = [60, 1]",
            "/garbage/delay",
            20,
        ),
        (
            "base = 'league'\nframe_rate = [60, 1]",
            "/attack/growth_after",
            10_800,
        ),
        (
            "frame_rate = [60, 1]\nhandling.fixed = true",
            "/handling/das",
            10,
        ),
        ("frame_rate = [60, 1]\nlock.delay = 500", "/lock/delay", 500),
        ("base = 'classic'\nlock.rule = 'moves'", "/lock/delay", 30),
        (
            "base = 'classic'\nframe_rate = [50, 1]",
            "/handling/das",
            16,
        ),
    ] {
        assert_eq!(value(&rules(toml), pointer), frames, "{toml}");
    }
}

#[test]
fn a_stored_ruleset_keeps_the_durations_that_it_was_played_with() {
    let mut stored = serde_json::to_value(Ruleset::default()).unwrap();
    (stored["version"], stored["frame_rate"]) = (1.into(), serde_json::json!([60, 1]));
    assert_eq!(
        value(&serde_json::from_value(stored).unwrap(), "/lock/delay"),
        500
    );
}
