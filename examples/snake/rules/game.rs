//! One game, a step at a time.

use std::collections::{HashSet, VecDeque};

use arcade::{Chance, Dice};

use super::{Cell, Direction, Field, Layout, Snake};

/// Enough for a U-turn and one more. A longer queue would steer long after the keys were pressed.
const QUEUED_TURNS: usize = 3;
const FOOD_POINTS: u32 = 10;
/// The chance that a meal brings out a bonus.
const BONUS_CHANCE: f32 = 0.25;
const SLOWEST_MS: u32 = 160;
const FASTEST_MS: u32 = 60;
/// The meals that bring the step halfway from the slowest to the fastest.
const HALFWAY_MEALS: u32 = 30;

/// Food that gives points and no length, and does not stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    /// Where it is.
    pub cell: Cell,
    /// It can be eaten on this many more steps.
    pub steps_left: u32,
}

impl Bonus {
    /// How many steps it lasts: enough to cross the field from corner to corner.
    pub const STEPS: u32 = 40;

    /// What it is worth now. Sooner is better.
    pub fn points(self) -> u32 {
        2 * FOOD_POINTS + 2 * self.steps_left
    }
}

/// Something that happened in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The snake took a queued turn.
    Turned(Direction),
    /// It ate the food and grew.
    Ate { cell: Cell, points: u32 },
    /// It ate the bonus.
    AteBonus { cell: Cell, points: u32 },
    /// A bonus came out.
    BonusAppeared(Cell),
    /// The bonus went uneaten.
    BonusExpired(Cell),
    /// It ran into a wall or itself at this cell, and stopped short of it.
    Died(Cell),
    /// It fills the field.
    Won,
}

/// How far the game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The snake moves at each step.
    Playing,
    /// It ran into something.
    Dead,
    /// It fills the field.
    Won,
}

/// A game of Snake. The layout, the seed and the turns decide everything.
#[derive(Clone, Debug)]
pub struct Game {
    field: Field,
    snake: Snake,
    turns: VecDeque<Direction>,
    pub(super) food: Option<Cell>,
    pub(super) bonus: Option<Bonus>,
    meals: u32,
    score: u32,
    status: Status,
    dice: Dice,
    bonus_chance: Chance,
}

impl Game {
    /// A short snake that faces right, and one piece of food.
    pub fn new(layout: Layout, seed: u64) -> Self {
        Self::on(Field::from_picture(layout.picture()), seed)
    }

    pub(super) fn on(field: Field, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut game = Self {
            snake: Snake::new(&field),
            field,
            turns: VecDeque::new(),
            food: None,
            bonus: None,
            meals: 0,
            score: 0,
            status: Status::Playing,
            bonus_chance: Chance::new(BONUS_CHANCE, dice.next_seed()),
            dice,
        };
        game.food = game.free_cell();
        game
    }

    /// The walls.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The snake.
    pub fn snake(&self) -> &Snake {
        &self.snake
    }

    /// The food, which is there until the game is won.
    pub fn food(&self) -> Option<Cell> {
        self.food
    }

    /// The bonus, if one is out.
    pub fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// How far the game has come.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Milliseconds until the next step, which shrink as the snake grows.
    pub fn step_ms(&self) -> u32 {
        FASTEST_MS + (SLOWEST_MS - FASTEST_MS) * HALFWAY_MEALS / (HALFWAY_MEALS + self.meals)
    }

    /// Queues a turn, and says whether it did. Going on or back from the turn before is no turn.
    pub fn turn(&mut self, direction: Direction) -> bool {
        let last = self.turns.back().copied().unwrap_or(self.snake.heading());
        let accepted = self.status == Status::Playing
            && self.turns.len() < QUEUED_TURNS
            && ![last, last.opposite()].contains(&direction);
        if accepted {
            self.turns.push_back(direction);
        }
        accepted
    }

    /// Takes one queued turn and moves one cell. After the end it does nothing.
    pub fn step(&mut self) -> Vec<Event> {
        if self.status != Status::Playing {
            return Vec::new();
        }
        let turn = self.turns.pop_front();
        let direction = turn.unwrap_or(self.snake.heading());
        let cell = self.field.next(self.snake.head(), direction);
        // The tail leaves as the head arrives. It stays only for a meal, and food is never under it.
        let bites = self
            .snake
            .cells()
            .take(self.snake.length() - 1)
            .any(|body| body == cell);
        if bites || self.field.is_wall(cell) {
            self.status = Status::Dead;
            self.snake.stop();
            return vec![Event::Died(cell)];
        }
        let mut events = Vec::from_iter(turn.map(Event::Turned));
        let eats = self.food == Some(cell);
        self.snake.advance(cell, direction, eats);
        events.extend(self.step_bonus());
        if eats {
            self.eat(cell, &mut events);
        }
        events
    }

    fn step_bonus(&mut self) -> Option<Event> {
        let mut bonus = self.bonus.take()?;
        let (cell, points) = (bonus.cell, bonus.points());
        if cell == self.snake.head() {
            self.score += points;
            return Some(Event::AteBonus { cell, points });
        }
        bonus.steps_left -= 1;
        self.bonus = (bonus.steps_left > 0).then_some(bonus);
        self.bonus.is_none().then_some(Event::BonusExpired(cell))
    }

    fn eat(&mut self, cell: Cell, events: &mut Vec<Event>) {
        self.meals += 1;
        self.score += FOOD_POINTS;
        events.push(Event::Ate {
            cell,
            points: FOOD_POINTS,
        });
        self.food = self.free_cell();
        if self.food.is_some() {
            if self.bonus.is_none()
                && self.bonus_chance.roll()
                && let Some(cell) = self.free_cell()
            {
                self.bonus = Some(Bonus {
                    cell,
                    steps_left: Bonus::STEPS,
                });
                events.push(Event::BonusAppeared(cell));
            }
        } else if let Some(bonus) = self.bonus.take() {
            // The bonus holds the last cell, and gives way.
            self.food = Some(bonus.cell);
            events.push(Event::BonusExpired(bonus.cell));
        } else {
            self.status = Status::Won;
            events.push(Event::Won);
        }
    }

    /// Chooses among the free cells, as trying cells at random has no bound on a full field.
    fn free_cell(&mut self) -> Option<Cell> {
        let bonus = self.bonus.map(|bonus| bonus.cell);
        let taken: HashSet<_> = self.snake.cells().chain(self.food).chain(bonus).collect();
        let is_free = |cell: &Cell| !self.field.is_wall(*cell) && !taken.contains(cell);
        let free: Vec<_> = self.field.cells().filter(is_free).collect();
        self.dice.pick(&free).copied()
    }
}
