//! A cell that is provably safe, and why.

use std::collections::BTreeSet;

use super::grid::Grid;
use super::solver::{Deduction, Known, Rule, Solver};
use super::{Cell, Face, Game, Status};

/// A safe cell and its proof, which rests on the open numbers and never on the player's flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The safe cell. It may carry a wrong flag, and then the reason says so.
    pub safe: Cell,
    /// The numbers that the reason speaks of: at most two.
    pub numbers: Vec<Cell>,
    /// The proven mines that the reason calls "marked".
    pub mines: Vec<Cell>,
    /// The further numbers that prove those mines.
    pub support: Vec<Cell>,
    /// The proof in plain words.
    pub reason: String,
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
            reason: "The first cell that you open is always safe.".into(),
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
        let mut reason = self.reason(deduction, solver, !mines.is_empty());
        if self.face(safe) == Face::Flag {
            reason += " The flag on it is wrong.";
        }
        Hint {
            safe,
            numbers,
            mines,
            support: support.into_iter().collect(),
            reason,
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

    fn reason(&self, deduction: &Deduction, solver: &Solver, any_marked: bool) -> String {
        let shown = |cell| match self.face(cell) {
            Face::Open(number) => number,
            _ => 0,
        };
        match deduction.rule {
            Rule::Count => "Every mine is accounted for, so this cell is safe.".into(),
            Rule::Single(cell) => match shown(cell) {
                0 => "A blank cell touches no mines, so this cell is safe.".into(),
                1 => {
                    "The marked cell must be a mine. That is all the 1 needs, so this cell is safe."
                        .into()
                }
                n => format!(
                    "The marked cells must be mines. They are all the {n} needs, so this cell is safe."
                ),
            },
            Rule::Pair { high, low } => {
                let (mut first, mut second) = (shown(high).to_string(), shown(low).to_string());
                if first == second {
                    let (here, there) = sides(high, low);
                    (first, second) = (format!("{here} {first}"), format!("{there} {second}"));
                }
                let opening = if any_marked {
                    "Besides the marked mines, the"
                } else {
                    "The"
                };
                let needs = match solver.needs(high) {
                    1 => "1 mine".into(),
                    n => format!("{n} mines"),
                };
                let shared = match deduction.mines.len() {
                    0 => format!("and every cell it has left also touches the {second}"),
                    n => format!(
                        "and has room for only {n} away from the {second}, so they share {}",
                        solver.needs(low)
                    ),
                };
                format!(
                    "{opening} {first} needs {needs} {shared}. That is all the {second} needs, so this cell is safe."
                )
            }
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

/// Words that tell two equal numbers apart.
fn sides(first: Cell, second: Cell) -> (&'static str, &'static str) {
    match (first.x - second.x, first.y - second.y) {
        (..0, _) => ("left", "right"),
        (1.., _) => ("right", "left"),
        (0, ..0) => ("upper", "lower"),
        (0, 0..) => ("lower", "upper"),
    }
}
