//! A cell that is provably safe, and why.

use std::collections::BTreeSet;

use super::grid::Grid;
use super::solver::{Deduction, Known, Rule, Solver};
use super::{Cell, Face, Game, Status};

/// A safe cell and its proof, which rests on the open numbers and never on the player's flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The safe cell.
    pub safe: Cell,
    /// The numbers that the reason speaks of: at most two.
    pub numbers: Vec<Cell>,
    /// The proven mines that the reason calls "marked".
    pub mines: Vec<Cell>,
    /// The further numbers that prove those mines.
    pub support: Vec<Cell>,
    /// The kind of proof.
    pub reason: Reason,
    /// Whether the safe cell carries a flag, which is then wrong.
    pub flagged: bool,
}

/// Why a [`Hint`]'s cell is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Nothing is open yet.
    FirstCell,
    /// Every mine is accounted for.
    Count,
    /// This number already touches all of its mines.
    Single(u8),
    /// The mines that the first of the hint's two numbers must share are all that the second needs.
    Pair {
        /// What each number shows.
        shown: [u8; 2],
        /// How many more mines each needs.
        needs: [u32; 2],
        /// How many of the first one's cells do not touch the second.
        apart: usize,
    },
}

impl Game {
    /// A safe cell, with a simple proof before a harder one, and then close to `near`.
    ///
    /// A no-guess game always has one until it ends. A random board has none when no single number,
    /// pair of numbers or count of the mines proves a cell safe.
    pub fn hint(&self, near: Cell) -> Option<Hint> {
        let size = self.size();
        match self.status() {
            Status::Playing => {}
            Status::Ready => return self.first_hint(near),
            Status::Won | Status::Lost => return None,
        }
        let mut nearest_first: Vec<_> = size.cells().collect();
        nearest_first.sort_by_key(|cell| cell.distance(near));
        let mut solver = Solver::new(size);
        for &cell in &nearest_first {
            if let Face::Open(number) = self.face(cell) {
                solver.learn(cell, Known::Open(number));
            }
        }
        let mut proofs = Proofs {
            rules: Grid::new(size, None),
            found: 0,
        };
        // Every plain mine first, or the order of search would decide which safe cell is offered.
        for &cell in &nearest_first {
            if let Some(deduction) = solver.single(cell) {
                proofs.record(&deduction, &mut solver);
            }
        }
        let mut plain = nearest_first.iter().find_map(|&cell| solver.single(cell));
        loop {
            let deduction = plain.take().or_else(|| solver.deduce())?;
            if let Some(&safe) = deduction.safe.iter().min_by_key(|cell| cell.distance(near)) {
                return Some(self.explain(safe, &deduction, &solver, &proofs));
            }
            proofs.record(&deduction, &mut solver);
        }
    }

    fn first_hint(&self, near: Cell) -> Option<Hint> {
        let covered = self
            .size()
            .cells()
            .filter(|&cell| self.face(cell) == Face::Covered);
        Some(Hint {
            safe: covered.min_by_key(|cell| cell.distance(near))?,
            numbers: Vec::new(),
            mines: Vec::new(),
            support: Vec::new(),
            reason: Reason::FirstCell,
            flagged: false,
        })
    }

    fn explain(&self, safe: Cell, deduction: &Deduction, solver: &Solver, proofs: &Proofs) -> Hint {
        let numbers = numbers_of(deduction.rule);
        let mines = self.premises(deduction.rule, proofs.found, proofs);
        let mut support = BTreeSet::new();
        let (mut to_prove, mut proven) = (mines.clone(), BTreeSet::new());
        while let Some(mine) = to_prove.pop() {
            if let Some((order, rule)) = proofs.rules[mine]
                && proven.insert(mine)
            {
                support.extend(numbers_of(rule));
                to_prove.extend(self.premises(rule, order, proofs));
            }
        }
        support.retain(|cell| !numbers.contains(cell));
        Hint {
            safe,
            numbers,
            mines,
            support: support.into_iter().collect(),
            reason: self.reason(deduction, solver),
            flagged: self.face(safe) == Face::Flag,
        }
    }

    /// The mines that a rule relied on when it made deduction number `order`.
    fn premises(&self, rule: Rule, order: usize, proofs: &Proofs) -> Vec<Cell> {
        let size = self.size();
        let mut cells: BTreeSet<_> = match rule {
            Rule::Count => size.cells().collect(),
            _ => numbers_of(rule)
                .into_iter()
                .flat_map(|number| size.neighbours(number))
                .collect(),
        };
        cells.retain(|&cell| proofs.rules[cell].is_some_and(|(found, _)| found < order));
        cells.into_iter().collect()
    }

    fn reason(&self, deduction: &Deduction, solver: &Solver) -> Reason {
        let shown = |cell| match self.face(cell) {
            Face::Open(number) => number,
            _ => 0,
        };
        match deduction.rule {
            Rule::Count => Reason::Count,
            Rule::Single(cell) => Reason::Single(shown(cell)),
            Rule::Pair { high, low } => Reason::Pair {
                shown: [high, low].map(shown),
                needs: [high, low].map(|cell| solver.needs(cell)),
                apart: deduction.mines.len(),
            },
        }
    }
}

/// For each proven mine, which deduction found it and by what rule.
struct Proofs {
    rules: Grid<Option<(usize, Rule)>>,
    found: usize,
}

impl Proofs {
    fn record(&mut self, deduction: &Deduction, solver: &mut Solver) {
        for &mine in &deduction.mines {
            self.rules[mine] = Some((self.found, deduction.rule));
            solver.learn(mine, Known::Mine);
        }
        self.found += 1;
    }
}

fn numbers_of(rule: Rule) -> Vec<Cell> {
    match rule {
        Rule::Single(cell) => vec![cell],
        Rule::Pair { high, low } => vec![high, low],
        Rule::Count => Vec::new(),
    }
}
