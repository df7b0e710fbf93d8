//! Nothing touches the network until the player asks.

use std::net::UdpSocket;

use super::pty::Setup;

#[test]
fn solo_play_sends_no_packet() {
    netlab::in_own_network(|| {
        let mut pty = Setup::new().args("--mode marathon --ascii").start();
        pty.drop_until("Game over");
        pty.send("\x03");
        pty.finish();
        assert_eq!(netlab::packets_sent(), 0);

        // The count would have shown even a packet that had nowhere to go.
        let socket = UdpSocket::bind("0.0.0.0:0").unwrap();
        socket.send_to(b"test", "192.0.2.1:9").unwrap_err();
        assert_eq!(netlab::packets_sent(), 1);
    });
}
