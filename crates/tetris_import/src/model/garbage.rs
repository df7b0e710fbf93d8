//! The garbage that waits on a board: how it arrives, is cancelled, and gets its holes.

use std::collections::VecDeque;

use super::random::Random;
use crate::file::{Attack, GarbageOptions, WIDTH};
use crate::{Error, limits};

struct Packet {
    attack: Attack,
    /// The frame from which it may rise. It is not known until the server confirms the attack.
    due: f64,
    ready: bool,
}

pub struct Garbage {
    options: GarbageOptions,
    /// Whether a packet that is cancelled moves the hole, as one that rises does.
    cancelling_moves_hole: bool,
    packets: VecDeque<Packet>,
    /// With continuous entry, the holes of the rows that are about to enter.
    entering: VecDeque<u8>,
    /// The frame after which the next of those may enter.
    pause_ends: f64,
    /// The number and lines of each attack sent that the opponent may not have seen yet.
    in_flight: VecDeque<(u32, u32)>,
    attacks_sent: u32,
    random: Random,
    hole: Option<u8>,
}

impl Garbage {
    pub fn new(options: GarbageOptions, seed: i64, cancelling_moves_hole: bool) -> Self {
        Self {
            options,
            cancelling_moves_hole,
            packets: VecDeque::new(),
            entering: VecDeque::new(),
            pause_ends: 0.0,
            in_flight: VecDeque::new(),
            attacks_sent: 0,
            random: Random::new(seed),
            hole: None,
        }
    }

    /// The lines of each attack that waits, oldest first, and whether it is ready to rise.
    pub fn waiting(&self) -> impl Iterator<Item = (u32, bool)> + '_ {
        let entering = (!self.entering.is_empty()).then_some((self.entering.len() as u32, true));
        let packets = self
            .packets
            .iter()
            .map(|packet| (packet.attack.lines, packet.ready));
        entering.into_iter().chain(packets)
    }

    pub fn waiting_lines(&self) -> u32 {
        self.waiting().map(|(lines, _)| lines).sum()
    }

    pub fn receive(&mut self, mut attack: Attack) -> Result<(), Error> {
        if let Some(seen) = attack
            .acknowledged
            .filter(|_| self.options.crossing_cancels)
        {
            while let Some((number, lines)) = self.in_flight.front_mut() {
                if *number > seen {
                    let crossed = attack.lines.min(*lines);
                    attack.lines -= crossed;
                    *lines -= crossed;
                    if *lines > 0 {
                        break;
                    }
                }
                self.in_flight.pop_front();
            }
        }
        if attack.lines > 0 {
            let (due, ready) = (f64::INFINITY, false);
            self.packets.push_back(Packet { attack, due, ready });
        }
        Error::at_most(
            self.packets.len(),
            limits::WAITING_ATTACKS,
            "attacks waiting",
        )
    }

    pub fn confirm(&mut self, id: Option<u32>, frame: u32) {
        for packet in self
            .packets
            .iter_mut()
            .filter(|packet| packet.attack.id == id)
        {
            packet.due = f64::from(frame) + self.options.delay;
        }
    }

    /// Marks the packets that are due by this frame as ready. Returns whether any changed.
    pub fn mark_ready(&mut self, frame: u32) -> bool {
        let mut changed = false;
        for packet in &mut self.packets {
            let ready = packet.due <= f64::from(frame);
            changed |= std::mem::replace(&mut packet.ready, ready) != ready;
        }
        changed
    }

    /// Spends lines on what waits, oldest first, and returns the rest.
    pub fn cancel(&mut self, mut lines: u32) -> u32 {
        let rows = self.entering.len().min(lines as usize);
        self.entering.drain(..rows);
        lines -= rows as u32;
        while let Some(packet) = self.packets.front_mut() {
            let cancelled = lines.min(packet.attack.lines);
            packet.attack.lines -= cancelled;
            lines -= cancelled;
            if packet.attack.lines > 0 {
                break;
            }
            self.packets.pop_front();
            if self.cancelling_moves_hole {
                self.draw_new_hole();
            }
        }
        lines
    }

    pub fn send(&mut self, lines: u32) {
        self.attacks_sent += 1;
        self.in_flight.push_back((self.attacks_sent, lines));
    }

    /// After a lock that cleared nothing: the holes of the rows that rise at once.
    pub fn rise(&mut self) -> Vec<u8> {
        let holes = (0..self.options.cap)
            .map_while(|_| self.take_row())
            .collect();
        if !self.options.continuous {
            return holes;
        }
        self.entering.extend(holes);
        Vec::new()
    }

    /// With continuous entry, the hole of the row that enters in this frame.
    pub fn enter(&mut self, frame: u32) -> Option<u8> {
        if f64::from(frame) <= self.pause_ends {
            return None;
        }
        let hole = self.entering.pop_front()?;
        self.pause_ends = f64::from(frame) + self.options.row_gap;
        Some(hole)
    }

    /// A clear holds continuous entry back for a while.
    pub fn pause(&mut self, frame: u32) {
        let ends = f64::from(frame) + self.options.pause_after_clear;
        self.pause_ends = self.pause_ends.max(ends);
    }

    fn take_row(&mut self) -> Option<u8> {
        let index = self.packets.iter().position(|packet| packet.ready)?;
        let attack = &mut self.packets[index].attack;
        attack.lines -= 1;
        let Attack { lines, column, .. } = *attack;
        let hole = column.unwrap_or_else(|| self.draw_for_row());
        if lines == 0 {
            self.packets.remove(index);
            if column.is_none() {
                self.draw_new_hole();
            }
        }
        Some(hole)
    }

    // Before each of these two, the game draws against a messiness. At the only values that are
    // accepted, the first draw never moves the hole and the second always does.

    fn draw_for_row(&mut self) -> u8 {
        if self.hole.is_some() {
            self.random.skip();
        }
        *self.hole.get_or_insert_with(|| self.random.below(WIDTH))
    }

    fn draw_new_hole(&mut self) {
        self.random.skip();
        self.hole = Some(self.random.below(WIDTH));
    }
}
