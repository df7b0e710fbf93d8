//! The room between matches: who is in it, and what the player can do.

use tetris_net::{Member, MemberId, Reach, Room, Route, Terms};
use wording::Phrase;

use super::terms::Term;
use super::words;
use crate::{Tone, text};

/// Something that the player does in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RoomAction {
    /// Agrees to the relay, and so opens the room.
    Accept,
    /// Becomes ready, or stops being so.
    Ready,
    /// Changes between playing and spectating.
    Spectate,
    /// As the host, moves a term on by so many places.
    Step(Term, i32),
    /// As the host, lets in someone who knocks.
    Admit(MemberId),
    /// As the host, removes a member or refuses a knock.
    Remove(MemberId),
    /// Goes from the standings to the lobby.
    BackToRoom,
    /// The same, and becomes ready.
    Rematch,
}

/// One line of the lobby's list: someone who knocks, a player, a bot or a spectator.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LobbyRow {
    /// Their name.
    pub name: Phrase,
    /// Such as "You" or "Host". It may be empty.
    pub role: Phrase,
    /// The seat that they will have, which gives them their colour.
    pub seat: Option<usize>,
    /// Such as "Ready".
    pub state: (Phrase, Tone),
    /// What the host can do about them.
    pub actions: Vec<(Phrase, RoomAction)>,
}

/// All that the lobby shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lobby {
    /// Whose room it is.
    pub title: Phrase,
    /// The text to send to a friend, if the player is the host.
    pub invitation: Option<String>,
    /// Who can get in.
    pub openness: Phrase,
    /// Those who knock, the players, the bots, and then the spectators.
    pub rows: Vec<LobbyRow>,
    /// For each row, its ping and its route. They are apart because they change all the time.
    pub links: Vec<Phrase>,
    /// The seats that nobody has.
    pub empty_seats: usize,
    /// What the next match is played under.
    pub terms: Terms,
    /// Whether the player may change those.
    pub is_host: bool,
    /// What [`RoomAction::Ready`] is called just now, unless the player has no use for it.
    pub ready: Option<Phrase>,
    /// What [`RoomAction::Spectate`] is called just now.
    pub spectate: Phrase,
    /// What the match is waiting for.
    pub waiting: Phrase,
}

impl Lobby {
    pub(super) fn of(room: &Room, reach: &Reach) -> Option<Self> {
        let (terms, me, members) = (room.terms()?, room.me()?, room.members());
        let mut rows = Vec::from_iter(room.knocks().into_iter().map(|knock| {
            let row = LobbyRow {
                name: words::stranger(&knock.name),
                role: Phrase::default(),
                seat: None,
                state: (text!("room-knocking"), Tone::Problem),
                actions: vec![
                    (text!("room-admit"), RoomAction::Admit(knock.id)),
                    (text!("room-refuse"), RoomAction::Remove(knock.id)),
                ],
            };
            (row, Phrase::default())
        }));

        let (spectators, players): (Vec<_>, Vec<_>) =
            (0..members.len()).partition(|index| members[*index].is_spectator);
        let row = |index: usize, seat| (member_row(room, index, seat), link(&members[index]));
        rows.extend((players.iter().zip(0..)).map(|(index, seat)| row(*index, Some(seat))));
        let bots = terms.bots.iter().zip(players.len()..terms.seats);
        let taken = players.len() + bots.len();
        rows.extend(bots.map(|(level, seat)| {
            let row = LobbyRow {
                name: text!("opponent-bot", level = level.number()),
                role: Phrase::default(),
                seat: Some(seat),
                state: (text!("room-ready"), Tone::Best),
                actions: Vec::new(),
            };
            (row, Phrase::default())
        }));
        rows.extend(spectators.iter().map(|index| row(*index, None)));

        let unready = Vec::from_iter(players.iter().filter(|index| !members[**index].is_ready));
        let (rows, links) = rows.into_iter().unzip();
        Some(Self {
            title: match &*members.first()?.name {
                "" => text!("online-room-unnamed"),
                host => text!("online-room-of", name = savefile::printable(host)),
            },
            invitation: room.invitation().map(|invitation| invitation.to_string()),
            openness: match reach {
                _ if !room.is_host() => text!("room-guest-about"),
                Reach::Local => text!("room-local"),
                Reach::Address(_) => text!("room-one-address"),
                Reach::Internet { .. } | Reach::AddressAndRelay(..) => text!("room-internet"),
            },
            rows,
            links,
            empty_seats: terms.seats.saturating_sub(taken),
            terms: terms.clone(),
            is_host: room.is_host(),
            // With only bots in the seats, a spectator must be able to start the match.
            ready: (!me.is_spectator || players.is_empty()).then(|| match me.is_ready {
                true => text!("room-unready"),
                false => text!("room-be-ready"),
            }),
            spectate: match me.is_spectator {
                true => text!("room-take-seat"),
                false => text!("room-spectate"),
            },
            waiting: match unready[..] {
                _ if taken < 2 && room.is_host() => text!("room-needs-opponent"),
                _ if taken < 2 => text!("room-needs-players"),
                [] if players.is_empty() => text!("room-waiting-for-you"),
                [&last] if members[last].id == me.id => text!("room-waiting-for-you"),
                [&last] => text!(
                    "room-waiting-for",
                    name = words::person(&members[last].name, last)
                ),
                _ => text!("room-waiting-for-all"),
            },
        })
    }
}

fn member_row(room: &Room, index: usize, seat: Option<usize>) -> LobbyRow {
    let member = &room.members()[index];
    let is_me = room.me().is_some_and(|me| me.id == member.id);
    let remove = (text!("room-remove"), RoomAction::Remove(member.id));
    LobbyRow {
        name: words::person(&member.name, index),
        role: match (is_me, index) {
            (true, _) => text!("player-you"),
            (false, 0) => text!("room-host"),
            (false, _) => Phrase::default(),
        },
        seat,
        state: match member {
            Member {
                left_ms: Some(_), ..
            } => (text!("room-dropped"), Tone::Problem),
            Member {
                is_spectator: true, ..
            } => (text!("room-spectating"), Tone::Plain),
            Member { is_ready: true, .. } => (text!("room-ready"), Tone::Best),
            _ => (text!("room-not-ready"), Tone::Plain),
        },
        actions: Vec::from_iter((room.is_host() && !is_me).then_some(remove)),
    }
}

/// Such as "23 ms · direct".
fn link(member: &Member) -> Phrase {
    match (member.left_ms, member.ping_ms, member.route) {
        (Some(left_ms), ..) => text!("room-seconds", seconds = words::seconds(left_ms)),
        (None, Some(ms), Some(Route::Direct)) => text!("room-direct", ms = ms),
        (None, Some(ms), Some(Route::Relayed)) => text!("room-relayed", ms = ms),
        _ => Phrase::default(),
    }
}
