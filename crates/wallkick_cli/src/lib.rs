//! Wallkick in a terminal, and its tools.
