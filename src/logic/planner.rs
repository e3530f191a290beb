//! The verdict by SAT.

#[cfg(feature = "gui")]
use super::Certainty;
use super::sat::{Sat, number};
use super::unrolled::{Unrolled, is_walkable};
use super::{Error, Physics, budget};
use crate::maze::{Direction, Maze, Pos, Verdict};
use crate::progress::Progress;

/// A verdict, with a shortest list of moves unless it is `STUCK`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    verdict: Verdict,
    actions: Vec<Direction>,
    /// For each step, every cell that some walk of that length ends in.
    pub(crate) reach: Vec<Vec<Pos>>,
    pub(crate) dimacs: Option<String>,
}

/// `ALIVE` with a shortest plan that avoids the minotaurs, or `DEAD` with a shortest one through them. That no plan
/// exists is proved without time steps. Work past 2 million cell-steps is refused.
///
/// ```
/// use mazewright::{Direction::East, Verdict};
///
/// let plan = mazewright::logic::plan(&mazewright::read(b"###\n M \n###\n").unwrap().maze)?;
/// assert_eq!((plan.verdict(), plan.actions()), (Verdict::Dead, &[East, East][..]));
/// # Ok::<(), mazewright::logic::Error>(())
/// ```
pub fn plan(maze: &Maze) -> Result<Plan, Error> {
    plan_with_progress(maze, false, &Progress::default())
}

pub fn plan_with_progress(maze: &Maze, dimacs: bool, progress: &Progress) -> Result<Plan, Error> {
    budget::check(maze)?;
    if prove_cut_off(maze, false, false, progress)?.is_none() {
        return shortest(maze, Verdict::Alive, dimacs, progress);
    }
    let Some(proof) = prove_cut_off(maze, true, dimacs, progress)? else {
        return shortest(maze, Verdict::Dead, dimacs, progress);
    };
    let comment =
        "STUCK: a model is a set of cells that holds the entrance, that no move leaves, and that lacks the exit.";
    Ok(Plan {
        verdict: Verdict::Stuck,
        actions: Vec::new(),
        reach: Vec::new(),
        dimacs: proof.dimacs([comment.to_owned()].into_iter()),
    })
}

/// Looks for a set of cells that holds the entrance, is closed under moves and lacks the exit. One exists exactly
/// when no plan of any length does. Returns the solver that found it.
fn prove_cut_off(
    maze: &Maze,
    through_minotaurs: bool,
    recording: bool,
    progress: &Progress,
) -> Result<Option<Sat>, Error> {
    let mut sat = Sat::new(progress, recording);
    let walkable = maze.open().positions().filter(|&pos| is_walkable(maze, pos, through_minotaurs));
    let cells: std::collections::BTreeMap<Pos, _> = walkable.map(|pos| (pos, sat.fresh())).collect();
    for (&pos, &inside) in &cells {
        progress.check()?;
        for &near in maze.size().neighbours(pos).filter_map(|near| cells.get(&near)) {
            sat.clause([!inside, near]);
        }
    }
    if let Some(&entrance) = cells.get(&maze.ends().entrance) {
        sat.clause([entrance]);
    }
    if let Some(&exit) = cells.get(&maze.ends().exit) {
        sat.clause([!exit]);
    }
    Ok(sat.solve(&[])?.then_some(sat))
}

/// Grows the horizon until the exit can be assumed. A plan is known to exist, so this ends.
fn shortest(maze: &Maze, verdict: Verdict, dimacs: bool, progress: &Progress) -> Result<Plan, Error> {
    let mut walk = Unrolled::new(maze, verdict == Verdict::Dead, progress, dimacs);
    let mut reach = Vec::new();
    let goal = loop {
        reach.push(walk.now.keys().copied().collect());
        match walk.now.get(&maze.ends().exit) {
            Some(&goal) if walk.sat.solve(&[goal])? => break goal,
            _ => walk.step()?,
        }
    };
    let moves = || {
        walk.moves.iter().enumerate().flat_map(|(time, moves)| {
            Direction::ALL.into_iter().zip(*moves).map(move |(way, taken)| (time, way, taken))
        })
    };
    let actions = moves().filter(|&(.., taken)| walk.sat.holds(taken)).map(|(_, way, _)| way).collect();
    let mut comments = vec![format!("{verdict}: a model is a plan of {} moves.", walk.moves.len())];
    if dimacs {
        for (time, way, taken) in moves() {
            comments.push(format!("{} {}", number(taken), Physics::moves(way, time)));
        }
    }
    walk.sat.clause([goal]);
    Ok(Plan { verdict, actions, reach, dimacs: walk.sat.dimacs(comments.into_iter()) })
}

impl Plan {
    /// The assignment's answer.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The moves from the entrance to the exit. There are none for `STUCK`.
    pub fn actions(&self) -> &[Direction] {
        &self.actions
    }

    /// The location query on the planner's lean axioms: is a walker that has made `steps` moves, this plan's if
    /// `following` and else any, at `cell`?
    #[cfg(feature = "gui")]
    pub(crate) fn locate(
        &self,
        maze: &Maze,
        steps: usize,
        following: bool,
        cell: Pos,
        progress: &Progress,
    ) -> Result<Certainty, Error> {
        let mut walk = Unrolled::new(maze, self.verdict == Verdict::Dead, progress, false);
        for (time, &action) in self.actions.iter().enumerate().take(steps) {
            walk.step()?;
            if following {
                walk.sat.clause([walk.moves[time][action as usize]]);
            }
        }
        Ok(match walk.now.get(&cell) {
            Some(&there) => Certainty::given(walk.sat.solve(&[there])?, walk.sat.solve(&[!there])?),
            None => Certainty::CertainlyNot,
        })
    }
}
