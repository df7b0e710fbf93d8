//! The limits on a file. The largest real one seen had 2 MB, 21 rounds and 4,000 events a board.

/// The size of a file.
pub const BYTES: u64 = 16 << 20;
/// How deep lists and objects may nest.
pub const NESTING: usize = 64;
/// The lists and objects in a file. Each costs far more memory than its two brackets do.
pub const CONTAINERS: usize = 500_000;
/// The rounds of a match.
pub const ROUNDS: usize = 99;
/// The events of one board.
pub const EVENTS: usize = 200_000;
/// The frames of all the boards together: twelve hours.
pub const FRAMES: u64 = 12 * 3600 * 60;
/// The pieces of one board.
pub const PIECES: usize = 9_900;
/// The moves, falls and locks of all the boards together.
pub const STEPS: usize = 600_000;
/// The attacks that wait on a board at one time.
pub const WAITING_ATTACKS: usize = 200;
/// The lines of one attack that arrives.
pub const ATTACK_LINES: u32 = 10_000;
/// The characters of a player's name. A longer one is cut.
pub const NAME_CHARS: usize = 32;
