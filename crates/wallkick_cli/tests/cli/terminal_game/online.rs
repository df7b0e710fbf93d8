//! Online rooms in the terminal. Every socket is on loopback.

use super::pty::{Pty, Setup};
use super::{ENTER, ESC};

const LOOPBACK: &str = "--listen 127.0.0.1:0";

/// As a player who selects it with the mouse would get it.
fn invitation(host: &Pty) -> String {
    let screen = host.until("the lobby", |screen| {
        screen.contains("wk1") && screen.contains("Players")
    });
    let lines = screen.lines().skip_while(|line| !line.contains("wk1"));
    lines.take_while(|line| !line.contains("Players")).collect()
}

#[cfg(target_os = "linux")]
#[test]
fn the_network_gets_no_thread_and_no_socket_until_a_room_is_chosen() {
    let pty = Setup::new().args(LOOPBACK).start();
    pty.walk(&["Versus", "Online"]);
    pty.see("Host on this network");
    let entries =
        |folder: &str| std::fs::read_dir(format!("/proc/{}/{folder}", pty.pid())).unwrap();
    // A runtime polls through an epoll of its own, beside that of the keyboard.
    let count = |kind: &str| {
        let files = entries("fd").filter_map(|file| file.ok()?.path().read_link().ok());
        files
            .filter(|file| file.to_string_lossy().contains(kind))
            .count()
    };
    let before = (entries("task").count(), count("socket"), count("eventpoll"));
    assert_eq!(before.2, 1);

    pty.send(ENTER);
    pty.see("wk1");
    assert!(entries("task").count() > before.0);
    assert!(count("socket") > before.1 && count("eventpoll") > before.2);
}

#[test]
fn eight_boards_fit_80_by_24_and_nothing_pauses_them() {
    let flags = format!("host {LOOPBACK} --name Ada --players 8 --bots 1,1,1,1,1,1 --json");
    let mut host = Setup::new().args(&flags).start();
    let guest = Setup::new().args(LOOPBACK).start();
    guest.walk(&["Versus", "Online"]);
    guest.see("Host on this network");
    guest.send(&format!("\x1b[200~{}\r\x1b[201~", invitation(&host)));
    guest.see("Ada's room");
    host.see("ms · direct");

    host.send("c");
    host.see("Copied");
    // "wk1" in Base64.
    assert!(host.output().contains("\x1b]52;c;d2sx"));

    host.send(ENTER);
    guest.see("The match starts when you are ready.");
    guest.send(ENTER);
    let names = ["Ada", "Player 2", "Bot 1A", "Bot 1F", "› You", "0:01"];
    guest.until("every board", |screen| {
        names.iter().all(|name| screen.contains(name))
    });

    // The focus goes, and then the retry key is pressed.
    host.send("\x1b[Or ");
    host.see("0:03");
    host.send(ESC);
    host.see("the room closes for everyone");
    host.send(ENTER);
    assert_eq!(host.finish(), 0);
    let output = host.output();
    assert!(
        output.starts_with("{\"invitation\":\"wk1")
            && output.contains("\"wins\":[0,0,0,0,0,0,0,0]")
    );
    assert_eq!(host.setup.path("replays").read_dir().unwrap().count(), 1);
    guest.see("The host closed the room.");
    guest.see("Watch replay");
}
