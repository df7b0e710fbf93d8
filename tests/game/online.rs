//! The window in an online room, against a room with no front end. Every socket is on loopback.

use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::{KeyCode::*, *};
use bevy::window::WindowFocused;
use tempfile::TempDir;
use tetris_logic::{Command, Move};
use tetris_play::{CurrentRoom, RoomSeat};
use tetris_profile::{Profile, Replay, Saver, Settings};
use tetris_session::online::{MatchView, OnlineRoom, Phase, Reach, RoomAction, RoomRequest, Terms};
use wallkick::prelude::*;

use crate::rig::{FRAME_MS, Rig};

/// The window, and the friend whose time passes with its frames.
struct Pair {
    rig: Rig,
    friend: OnlineRoom,
    _folder: TempDir,
}

impl Pair {
    fn with_friend(rig: Rig, request: impl FnOnce(Reach) -> RoomRequest) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let saver = Saver::new(Profile::open(Some(folder.path().into())).unwrap());
        let mut settings = Settings::default();
        settings.online.name = "Bo".into();
        let request = request(Reach::Address(([127, 0, 0, 1], 0).into()));
        Self {
            rig,
            friend: OnlineRoom::enter(request, &saver, &settings, None, false).unwrap(),
            _folder: folder,
        }
    }

    /// The friend hosts, and the window types their invitation.
    fn joining(rig: Rig) -> Self {
        let terms = Terms::new(Ruleset::default(), 1);
        let mut pair = Self::with_friend(rig, |reach| RoomRequest::Host(terms, reach));
        pair.until("the friend's room", |pair| {
            pair.friend.phase() == Phase::Lobby
        });
        pair.rig.walk(&["Versus", "Online", "Join by invitation"]);
        type_text(
            &mut pair.rig,
            &pair.friend.lobby().unwrap().invitation.unwrap(),
        );
        pair.rig.tap(&[Enter]);
        pair
    }

    /// A frame takes at least half of its time, so that the network can keep up.
    fn frame(&mut self) {
        self.rig.frame();
        self.friend.advance(FRAME_MS as u32, |_, _, _| ());
        self.friend.take_news();
        std::thread::sleep(Duration::from_millis(FRAME_MS / 2));
    }

    fn until(&mut self, what: &str, mut is_done: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !is_done(self) {
            assert!(
                Instant::now() < deadline,
                "no {what} among {:?}",
                self.rig.texts()
            );
            self.frame();
        }
    }

    fn see(&mut self, words: &str) {
        self.until(words, |pair| pair.rig.shows(words));
    }

    fn start_match(&mut self) {
        self.see("I am ready");
        self.rig.choose("I am ready");
        self.until("turn for the friend", |pair| {
            let lobby = pair.friend.lobby();
            lobby.is_some_and(|lobby| lobby.waiting.english().contains("when you are ready"))
        });
        self.friend.act(RoomAction::Ready);
        self.until("first piece", |pair| {
            let has_begun = |view: MatchView| view.game(view.seats()[0]).active().is_some();
            pair.friend.match_view().is_some_and(has_begun)
                && pair.rig.count::<With<Player>>() == 1
                && pair.rig.game().active().is_some()
        });
    }
}

fn type_text(rig: &mut Rig, text: &str) {
    rig.app.world_mut().write_message(KeyboardInput {
        key_code: F24,
        logical_key: Key::Character(text.into()),
        state: ButtonState::Pressed,
        text: Some(text.into()),
        repeat: true,
        window: Entity::PLACEHOLDER,
    });
    rig.frame();
}

fn left_edge(rig: &mut Rig) -> i32 {
    let cells = rig.game().active_cells().unwrap();
    cells.iter().map(|cell| cell.x).min().unwrap()
}

#[test]
fn a_match_never_waits_pauses_or_restarts_and_closing_the_window_saves_it() {
    // Gravity is gone from every other game of this program.
    let rig = Rig::with(tempfile::tempdir().unwrap(), None, |app, wallkick| {
        app.add_plugins(wallkick.disable::<GravityPlugin>())
    });
    let mut pair = Pair::joining(rig);
    pair.start_match();
    let rig = &mut pair.rig;

    // The friend's side does not run at all during these frames.
    let before = left_edge(rig);
    rig.tap(&[ArrowLeft]);
    assert_eq!(left_edge(rig), before - 1);
    rig.tap(&[Space]);
    assert_eq!(rig.game().tally().pieces, 1);

    let (ticks, window) = (rig.game().ticks(), Entity::PLACEHOLDER);
    let focus = [true, false].map(|focused| WindowFocused { window, focused });
    rig.app.world_mut().write_message_batch(focus);
    rig.tap(&[KeyR, Escape]);
    assert!(rig.shows("Leave the room?"));
    let before = (left_edge(rig), rig.game().active_cells());
    rig.tap(&[ArrowLeft, Space]);
    // A long frame is played in full.
    rig.frame_of(300);
    assert_eq!(rig.game().ticks(), ticks + 4 * FRAME_MS as u32 + 300);
    assert_eq!((left_edge(rig), rig.game().tally().pieces), (before.0, 1));
    pair.until("fall", |pair| pair.rig.game().active_cells() != before.1);

    pair.rig.exit();
    let replays = pair.rig.profile().replays().unwrap();
    let replay = Replay::read(&replays[0].path).unwrap();
    assert!(replay.verify() && !replay.is_modded());
    assert_eq!(replay.summary.tally.pieces, 1);
    pair.until("forfeit", |pair| {
        pair.friend.standings().is_some_and(|result| result.is_win)
    });
}

#[test]
fn the_room_lasts_through_a_review_a_retry_and_a_replay_and_not_into_another_mode() {
    let mut pair = Pair::joining(Rig::new());
    pair.start_match();
    pair.rig.tap(&[Space, Space]);
    (0..30).for_each(|_| pair.friend.send(Command::Step(Move::Drop)));
    pair.see("Back to the room");
    assert!(pair.rig.shows("You win"));
    assert_eq!(pair.rig.count::<With<RoomSeat>>(), 0);

    for (button, screen) in [("Review", Screen::Review), ("Watch replay", Screen::Watch)] {
        pair.rig.choose(button);
        pair.until(button, |pair| pair.rig.screen() == screen);
        pair.frame();
        pair.rig.tap(&[Escape]);
        pair.see("Back to the room");
    }
    pair.rig.choose("Watch replay");
    pair.until("replay", |pair| pair.rig.screen() == Screen::Watch);
    pair.rig.tap(&[KeyT]);
    pair.until("take-over", |pair| pair.rig.screen() == Screen::Play);
    pair.rig.tap(&[Escape]);
    pair.rig.choose("Back to the replay");
    pair.rig.tap(&[Escape]);
    pair.see("Back to the room");

    pair.rig.tap(&[KeyR]);
    pair.see("Waiting for Bo.");
    pair.rig.tap(&[Escape, Escape]);
    pair.until("goodbye", |pair| {
        pair.friend.lobby().unwrap().rows.len() == 1
    });
    assert_eq!(pair.rig.count::<With<CurrentRoom>>(), 0);
    assert_eq!(pair.rig.screen(), Screen::Title);
}

#[test]
fn a_host_fills_eight_seats_and_every_board_is_in_view() {
    let mut rig = Rig::new();
    rig.walk(&["Versus", "Online", "Host on this network"]);
    rig.until("the lobby", |rig| rig.shows("Empty seat"));
    let world = rig.app.world_mut();
    let room = world.query::<&CurrentRoom>().single(world).unwrap();
    let invitation = room.lobby().unwrap().invitation.unwrap();
    assert!(rig.shows(&invitation));

    let invitation = invitation.parse().unwrap();
    let mut pair = Pair::with_friend(rig, |reach| RoomRequest::Join(invitation, reach));
    pair.see("ms · direct");
    pair.rig.focus("Bots");
    pair.rig.tap(&[ArrowLeft]);
    pair.until("bots", |pair| {
        pair.friend
            .lobby()
            .is_some_and(|lobby| lobby.rows.len() == 8)
    });
    pair.start_match();
    assert_eq!(pair.rig.count::<(With<RoomSeat>, With<BoardView>)>(), 8);
    assert!(
        ["› Bo", "› You", "Bot 3F"]
            .iter()
            .all(|words| pair.rig.shows(words))
    );

    pair.friend.leave();
    pair.see("Bo left.");
    assert!(pair.rig.shows("Left"));
}

#[test]
fn a_game_with_a_mod_is_refused_in_words() {
    #[derive(Component, Default)]
    struct Breeze;
    let mut rig = Rig::with(tempfile::tempdir().unwrap(), None, |app, wallkick| {
        app.add_plugins(wallkick)
            .add_mod::<Breeze>(Mod::new("breeze", "Breeze"))
    });
    rig.walk(&["Versus", "Online", "Host on this network"]);
    rig.until("the refusal", |rig| {
        rig.shows("A game with mods cannot play online.")
    });
    rig.tap(&[Escape]);
    assert_eq!(rig.page(), Page::Online);
}

#[test]
fn what_is_no_invitation_is_refused_where_it_was_typed() {
    let mut rig = Rig::new();
    rig.walk(&["Versus", "Online", "Join by invitation"]);
    type_text(&mut rig, "hello");
    rig.tap(&[Enter]);
    // A real Enter also types this.
    type_text(&mut rig, "\r");
    assert!(rig.shows("hello_") && rig.shows("That is not an invitation."));
    assert_eq!(rig.count::<With<CurrentRoom>>(), 0);
}

#[test]
fn under_wayland_a_room_never_waits_for_vsync() {
    use bevy::window::{PresentMode, PrimaryWindow};
    let mut rig = Rig::new();
    let world = rig.app.world_mut();
    world.insert_resource(arcade::OnWayland);
    let window = world.spawn((Window::default(), PrimaryWindow)).id();
    let pacing = |rig: &Rig| {
        let world = rig.app.world();
        let limit = world.resource::<arcade::FrameLimit>().0.map(u32::from);
        (world.get::<Window>(window).unwrap().present_mode, limit)
    };
    rig.frame();
    assert_eq!(pacing(&rig), (PresentMode::AutoVsync, None));
    let mut pair = Pair::joining(rig);
    pair.until("the room", |pair| pair.rig.screen() == Screen::Room);
    assert_eq!(pacing(&pair.rig), (PresentMode::Mailbox, Some(120)));
}
