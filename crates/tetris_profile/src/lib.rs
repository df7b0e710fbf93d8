//! What a Wallkick player keeps: settings, records and replays.
