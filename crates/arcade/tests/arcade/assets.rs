use std::time::Duration;

use arcade::prelude::*;
use bevy::prelude::*;
use include_dir::{Dir, DirEntry, File};

use crate::app;

/// 64x32: a red frame, then a blue one.
const PICTURE: &[u8] = include_bytes!("fixtures/red_blue.png");
/// 64x32, in 16-bit grey.
const GREY: &[u8] = include_bytes!("fixtures/grey.png");
/// 3x3.
const ODD: &[u8] = include_bytes!("fixtures/odd.png");
const SOUND: &[u8] = include_bytes!("fixtures/beep.wav");
const SHEET: &str = "image = 'tiles.png'\ncolumns = 2\nrows = 1\n[clips]\nlast = { first = 1 }\n";

static BUILT_IN: Dir = Dir::new(
    "",
    &[
        DirEntry::File(File::new("tiles.png", PICTURE)),
        DirEntry::File(File::new("logo.png", PICTURE)),
        DirEntry::File(File::new("tiles.sheet.toml", SHEET.as_bytes())),
        DirEntry::File(File::new("beep.wav", SOUND)),
    ],
);

#[derive(AssetCollection, Resource)]
struct Art {
    #[asset(path = "embedded://game/tiles.sheet.toml")]
    tiles: Handle<Sheet>,
    #[asset(path = "embedded://game/logo.png")]
    logo: Handle<Image>,
    #[asset(path = "embedded://game/beep.wav")]
    beep: Handle<AudioSource>,
}

/// The app once it has loaded, and its warnings.
fn load(dir: &'static Dir, skin: &[(&str, &[u8])]) -> (App, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in skin {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut app = app();
    app.embed_assets("game", dir, Some(folder.path()))
        .load_collection::<Art>();
    let mut warnings = Vec::new();
    for _ in 0..5000 {
        let mut notices = app.world_mut().resource_mut::<Messages<Notice>>();
        warnings.extend(notices.drain().map(|notice| notice.text));
        if *app.world().resource::<State<Loading>>() == Loading::Done {
            return (app, warnings);
        }
        app.update();
        std::thread::sleep(Duration::from_millis(2));
    }
    panic!("still loading: {warnings:?}");
}

fn sheet(app: &App) -> &Sheet {
    app.world()
        .resource::<Assets<Sheet>>()
        .get(&app.world().resource::<Art>().tiles)
        .unwrap()
}

fn colour(app: &App) -> String {
    sheet(app)
        .mean_colour(sheet(app).clip("last"), 0)
        .to_srgba()
        .to_hex()
}

#[test]
fn sheets_and_plain_pictures_get_mipmaps() {
    let (app, warnings) = load(&BUILT_IN, &[]);
    assert_eq!((colour(&app).as_str(), warnings.len()), ("#0000FF", 0));
    let tiles = sheet(&app).sprite(Clip::default(), 0, Vec2::ONE).image;
    let images = app.world().resource::<Assets<Image>>();
    let levels = |image| {
        images
            .get(image)
            .unwrap()
            .texture_descriptor
            .mip_level_count
    };
    assert_eq!(
        [levels(&tiles), levels(&app.world().resource::<Art>().logo)],
        [2, 7]
    );
}

#[test]
fn a_skin_wins_however_it_was_saved() {
    let (app, warnings) = load(&BUILT_IN, &[("Tiles.PNG", GREY)]);
    assert_eq!((colour(&app).as_str(), warnings.len()), ("#808080", 0));
    let from_notepad = format!(
        "\u{feff}{}",
        SHEET
            .replace("first = 1", "first = 0")
            .replace('\n', "\r\n")
    );
    let (app, warnings) = load(&BUILT_IN, &[("tiles.sheet.toml", from_notepad.as_bytes())]);
    assert_eq!((colour(&app).as_str(), warnings.len()), ("#FF0000", 0));
}

#[test]
fn a_broken_skin_file_gives_the_built_in_one_and_one_warning_that_names_the_cause() {
    let edited = |from, to| ("tiles.sheet.toml", SHEET.replace(from, to).into_bytes());
    let huge = [&PICTURE[..16], &[0, 1, 0, 0], &PICTURE[20..]].concat();
    let cases = [
        (("tiles.png", Vec::new()), "not a PNG"),
        (("tiles.png", PICTURE[..50].to_vec()), "cut short"),
        (("tiles.png", huge), "larger than 4096x4096"),
        (("tiles.png", ODD.to_vec()), "3x3 does not divide"),
        (("beep.wav", b"RIFF".to_vec()), "not a WAV"),
        (edited("rows = 1", "rows ="), "line 3"),
        (edited("rows = 1", "rows = 0"), "from 1 to 64"),
        (edited("last", "other"), "\"last\" is missing"),
        (edited("first = 1", "first = 2"), "within the sheet"),
        (edited("tiles.png", "../mine.png"), "no picture called"),
    ];
    for ((name, bytes), cause) in cases {
        let (app, warnings) = load(&BUILT_IN, &[(name, &bytes)]);
        assert!(
            matches!(&warnings[..], [only] if only.contains(name) && only.contains(cause)),
            "{warnings:?}"
        );
        assert_eq!(colour(&app), "#0000FF");
    }
}

#[test]
fn each_missing_asset_gives_a_placeholder_and_one_warning() {
    static NOTHING: Dir = Dir::new("", &[]);
    let (app, warnings) = load(&NOTHING, &[]);
    assert_eq!(
        (colour(&app).as_str(), warnings.len()),
        ("#FF00FF", 3),
        "{warnings:?}"
    );
    let beep = app
        .world()
        .resource::<Assets<AudioSource>>()
        .get(&app.world().resource::<Art>().beep);
    assert_eq!(beep.unwrap().decoder().collect::<Vec<_>>(), [0.0]);
}
