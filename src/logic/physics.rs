//! The rules of walking in a maze, written out in full as formulas.

use super::sat::Sat;
use super::{Error, Formula, Model, Symbol, conjoin, disjoin, exactly_one};
use crate::maze::{Cell, Direction, Maze, Pos};
use crate::progress::Progress;

/// "In exactly one place" takes a clause for each pair of open cells at each step. A query may have this many.
const MAX_PAIRS: usize = 5_000_000;

type Sensors = Box<dyn Fn(usize) -> Formula>;
type Successors = Box<dyn Fn(Pos, usize) -> Formula>;

/// The axioms of a maze. A minotaur's cell is open ground here.
///
/// ```
/// use mazewright::logic::{Certainty, Physics};
/// use mazewright::{Direction::East, Pos};
///
/// let physics = Physics::new(&mazewright::read(b"####\n    \n####\n").unwrap().maze);
/// let answer = physics.locate(Pos::new(1, 0), &[Some(East), None], Pos::new(1, 2))?;
/// assert_eq!(answer.certainty(), Certainty::Possibly);
/// # Ok::<(), mazewright::logic::Error>(())
/// ```
pub struct Physics {
    maze: Maze,
    sensors: Vec<Sensors>,
    successors: Option<Successors>,
}

/// The answer to a location query. Neither model exists if the actions themselves are impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Whereabouts {
    /// A model in which the walker is at the cell.
    pub there: Option<Model>,
    /// A model in which it is not.
    pub elsewhere: Option<Model>,
}

/// Whether the walker is at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// In every model.
    Certainly,
    /// In some models.
    Possibly,
    /// In none.
    CertainlyNot,
    /// There are no models: the actions walk into a wall, or contradict a sensor.
    Contradiction,
}

impl Physics {
    /// The usual rules.
    pub fn new(maze: &Maze) -> Self {
        Self { maze: maze.clone(), sensors: Vec::new(), successors: None }
    }

    /// Adds a formula for each time step.
    pub fn with_sensors(mut self, axioms: impl Fn(usize) -> Formula + 'static) -> Self {
        self.sensors.push(Box::new(axioms));
        self
    }

    /// Replaces the successor axiom of each open cell, at each time from 1.
    pub fn with_successors(self, axiom: impl Fn(Pos, usize) -> Formula + 'static) -> Self {
        Self { successors: Some(Box::new(axiom)), ..self }
    }

    /// `P[row,column]_time`: the walker is at `pos`.
    pub fn at(pos: Pos, time: usize) -> Symbol {
        Symbol::known("P").indexed(&[pos.row, pos.col]).at(time)
    }

    /// `North_time` and so on: the walker makes this move, and arrives at `time + 1`.
    pub fn moves(direction: Direction, time: usize) -> Symbol {
        Symbol::known(direction).at(time)
    }

    /// `Wall[row,column]`.
    pub fn wall(pos: Pos) -> Symbol {
        Symbol::known("Wall").indexed(&[pos.row, pos.col])
    }

    /// Which cells are walls.
    pub fn map(&self) -> Formula {
        conjoin(
            self.maze
                .size()
                .positions()
                .map(|pos| if self.is_open(pos) { !Formula::from(Self::wall(pos)) } else { Self::wall(pos).into() }),
        )
    }

    /// The rules at one time: no wall's cell is occupied, the walker is in exactly one place, it makes exactly one
    /// move, and from time 1 it is in a cell iff it was next to it and moved that way. Sensor axioms are added.
    pub fn axioms(&self, time: usize) -> Formula {
        let size = self.maze.size();
        let at = |pos, time| Formula::from(Self::at(pos, time));
        let open: Vec<Pos> = size.positions().filter(|&pos| self.is_open(pos)).collect();
        let successor = |pos: Pos| {
            let from = |way: Direction| {
                Some(
                    at(size.step(pos, way.opposite()).filter(|&near| self.is_open(near))?, time - 1)
                        & Self::moves(way, time - 1).into(),
                )
            };
            self.successors.as_ref().map_or_else(
                || at(pos, time) % disjoin(Direction::ALL.into_iter().filter_map(from)),
                |own| own(pos, time),
            )
        };
        let walls = size.positions().map(|pos| Formula::from(Self::wall(pos)) >> !at(pos, time));
        let place = exactly_one(&open.iter().map(|&pos| at(pos, time)).collect::<Vec<_>>());
        let action = exactly_one(&Direction::ALL.map(|way| Self::moves(way, time).into()));
        let successors = open.iter().filter(|_| time > 0).map(|&pos| successor(pos));
        conjoin(walls.chain([place, action]).chain(successors).chain(self.sensors.iter().map(|sensors| sensors(time))))
    }

    /// Whether a walker that leaves `start` is at `cell` after `actions`, of which `None` is an unknown one.
    /// It is refused past 5 million pairs of open cells over all the steps.
    pub fn locate(&self, start: Pos, actions: &[Option<Direction>], cell: Pos) -> Result<Whereabouts, Error> {
        if self.maze.open().count().pow(2).saturating_mul(actions.len() + 1) / 2 > MAX_PAIRS {
            return Err(Error::TooLarge("the query is too large: the limit is 5 million pairs of open cells over all steps. Use a smaller maze or fewer actions.".to_owned()));
        }
        let mut sat = Sat::new(&Progress::default(), false);
        let at = |pos, time| if self.maze.size().contains(pos) { Self::at(pos, time).into() } else { disjoin([]) };
        sat.assert(&(self.map() & at(start, 0)));
        for time in 0..=actions.len() {
            sat.assert(&self.axioms(time));
        }
        sat.assert(&conjoin(
            actions.iter().enumerate().filter_map(|(time, &way)| Some(Self::moves(way?, time).into())),
        ));
        let there = sat.literal(&at(cell, actions.len()));
        Ok(Whereabouts { there: sat.model(&[there])?, elsewhere: sat.model(&[!there])? })
    }

    fn is_open(&self, pos: Pos) -> bool {
        self.maze.get(pos) != Cell::Wall
    }
}

impl Whereabouts {
    /// What the two models together say.
    pub fn certainty(&self) -> Certainty {
        Certainty::given(self.there.is_some(), self.elsewhere.is_some())
    }
}

impl Certainty {
    pub(super) fn given(can_be_there: bool, can_be_elsewhere: bool) -> Self {
        match (can_be_there, can_be_elsewhere) {
            (true, false) => Self::Certainly,
            (true, true) => Self::Possibly,
            (false, true) => Self::CertainlyNot,
            (false, false) => Self::Contradiction,
        }
    }
}
