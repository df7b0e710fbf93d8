//! The openers page and its drills.

use super::*;

#[test]
fn an_opener_is_drilled_and_so_is_a_pasted_shape() {
    let pty = Setup::new().args("--ascii").start();
    pty.walk(&["Learn", "Openers"]);
    pty.see("70.6%");
    pty.send("m");
    pty.see("Side: as drawn");
    pty.send("\x1b[200~....OO..../....OO....\x1b[201~");
    pty.see("> Pasted fumen");
    pty.send("\r");
    pty.see("With the whole shape");
}
