//! A student's own pours at the entrance: what they have shown, and hints for going on.
//!
//! Every answer here is worked out from the cells that the paint has covered or touches. The maze is never solved, so
//! nothing can give its verdict away.

#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{MatrixState, Pour, Stage, call, region};
use crate::maze::{Maze, Plane, Pos, Value, Verdict};
use crate::words::count;

/// A maze with the pours that a student has made in it.
#[derive(Clone)]
pub struct Practice {
    maze: Maze,
    as_loaded: MatrixState,
    pours: Vec<MadePour>,
}

/// One pour and its result. A pour always covers all the cells of the pour before it.
#[derive(Clone)]
struct MadePour {
    stage: Stage,
    after: MatrixState,
    covers_exit: bool,
    covers_minotaur: bool,
    touches_corridor: bool,
    touches_minotaur: bool,
}

/// Why a pour does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RefusedPour {
    #[error("That pour does not count. Your program can pour only at the entrance, which is at {0}.")]
    NotAtEntrance(Pos),
    #[error("The entrance already holds {0}, so this pour would change nothing. Choose another colour.")]
    SameColour(Value),
    #[error("A wall stands on the entrance, so no paint can be poured.")]
    WallOnEntrance,
}

/// The answer to a student who names a verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub standing: Standing,
    pub reason: String,
}

/// What the pours so far say about a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Shown,
    RuledOut,
    NotShownYet,
}

impl Practice {
    /// The colours that can be poured.
    pub const COLOURS: [Value; 3] = [Value::Corridor, Value::Paint, Value::Minotaur];

    pub fn new(maze: &Maze) -> Self {
        Self { maze: maze.clone(), as_loaded: MatrixState::as_loaded(maze), pours: Vec::new() }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Returns the matrix after the last pour.
    pub fn matrix(&self) -> &MatrixState {
        self.pours.last().map_or(&self.as_loaded, |pour| &pour.after)
    }

    pub fn stages(&self) -> impl ExactSizeIterator<Item = Stage> {
        self.pours.iter().map(|pour| pour.stage)
    }

    /// Returns the pours as lines of a program.
    pub fn calls(&self) -> String {
        self.stages().map(|stage| call(self.maze.ends().entrance, stage) + "\n").collect()
    }

    /// Pours `dest` over whatever the entrance holds. Returns the pour, wound to its start so that it can be watched.
    pub fn pour(&mut self, at: Pos, dest: Value) -> Result<Pour, RefusedPour> {
        let (maze, before) = (&self.maze, self.matrix());
        let entrance = maze.ends().entrance;
        let source = before.value(maze, entrance);
        if at != entrance {
            return Err(RefusedPour::NotAtEntrance(entrance));
        } else if source == Value::Wall {
            return Err(RefusedPour::WallOnEntrance);
        } else if source == dest {
            return Err(RefusedPour::SameColour(dest));
        }
        let pour = Pour::at_entrance(maze, before.clone(), source, dest);
        let covered = region(&before.holding(maze, source), entrance);
        let after =
            |plane: &Plane, value| Arc::new(if dest == value { plane.with(&covered) } else { plane.without(&covered) });
        let touches = |cells: &Plane| cells.without(&covered) != cells.clear_of(&covered);
        self.pours.push(MadePour {
            stage: pour.stage(),
            after: MatrixState { ones: after(&before.ones, Value::Paint), twos: after(&before.twos, Value::Minotaur) },
            covers_exit: covered.get(maze.ends().exit),
            covers_minotaur: maze.minotaurs().without(&covered) != **maze.minotaurs(),
            touches_corridor: touches(&maze.corridors()),
            touches_minotaur: touches(maze.minotaurs()),
        });
        Ok(pour)
    }

    pub fn undo(&mut self) {
        self.pours.pop();
    }

    /// Says what the last pour did, without drawing a conclusion.
    pub fn last_result(&self) -> Option<String> {
        let pour = self.pours.last()?;
        let Stage { source, dest, cells } = pour.stage;
        let exit = if pour.covers_exit { "It reached the exit." } else { "It did not reach the exit." };
        Some(format!("Pour {} changed {} from {source} to {dest}. {exit}", self.pours.len(), count(cells, "cell")))
    }

    /// Returns the verdict that the pours have shown, if any, with the reason.
    fn shown(&self) -> Option<(Verdict, String)> {
        if !self.maze.open().get(self.maze.ends().entrance) {
            return Some((Verdict::Stuck, RefusedPour::WallOnEntrance.to_string()));
        }
        if let Some(index) = self.pours.iter().position(|pour| pour.covers_exit) {
            let reached = format!("Pour {} reached the exit", index + 1);
            return Some(if self.pours[index].covers_minotaur {
                (Verdict::Dead, format!("{reached}, but the paint could get there only through a minotaur."))
            } else {
                (Verdict::Alive, format!("{reached} without crossing a minotaur."))
            });
        }
        let last = self.pours.last()?;
        let reason = "Only walls surround your last pour, and it did not reach the exit.";
        (!last.touches_corridor && !last.touches_minotaur).then(|| (Verdict::Stuck, reason.to_owned()))
    }

    /// Says whether the pours have shown the verdict that the student names. A lucky guess is not confirmed.
    pub fn judge(&self, named: Verdict) -> Judgement {
        if let Some((shown, reason)) = self.shown() {
            return Judgement { standing: if shown == named { Standing::Shown } else { Standing::RuledOut }, reason };
        }
        let (standing, reason) = match named {
            _ if self.pours.is_empty() => (Standing::NotShownYet, "You have not poured yet."),
            Verdict::Alive => (Standing::RuledOut, "The exit cannot be reached without crossing a minotaur."),
            Verdict::Dead => {
                (Standing::NotShownYet, "No pour has reached the exit. There could be a wall behind the minotaur.")
            }
            Verdict::Stuck => {
                (Standing::NotShownYet, "Your paint touches more than walls, so a route could still go on from there.")
            }
        };
        Judgement { standing, reason: reason.to_owned() }
    }

    /// Returns the hints for the next step only, from the gentlest to the plainest.
    pub fn hints(&self) -> &'static [&'static str] {
        if self.shown().is_some() {
            return &["You need no more pours. Did any of them reach the exit, and what did it have to cross?"];
        }
        let Some(last) = self.pours.last() else {
            return &["Start with any colour that the entrance does not have, and see how far it spreads."];
        };
        match last.stage.dest {
            Value::Minotaur if last.touches_minotaur => &[
                "Your paint and the minotaur now hold the same number. What will the next pour do to the minotaur?",
                "Choose the colour that would leave no trace of either.",
            ],
            Value::Corridor if last.touches_corridor => &[
                "Compare the maze with how it was at the start. What is missing?",
                "Your first pour might get further now.",
            ],
            _ if last.touches_corridor => &[
                "A pour spreads only through cells that hold the entrance's number. What do the cells ahead hold?",
                "To spread into a corridor, your region must first look like one.",
            ],
            _ => &[
                "Look at what stopped the paint. Is it only walls?",
                "A pour changes all the connected cells that hold one number. It cannot tell what they were before.",
                "What if your paint had the minotaur's colour?",
            ],
        }
    }
}
