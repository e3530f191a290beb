use std::sync::Arc;

use super::{Ink, Layer, Layers};
use crate::maze::plane::TILE;
use crate::maze::{Area, Maze, Plane, Pos, Value};
use crate::solve::{Analysis, Frame, Pour};

/// A maze and what lies on it. It shares its planes, so it is cheap to make each frame.
#[derive(Clone, Debug)]
pub struct Scene {
    pub maze: Maze,
    /// The topmost first. All lie under the walls and the minotaurs.
    pub fills: Vec<(Ink, Arc<Plane>)>,
    /// A route that never runs beside itself, so that its cells say how it goes.
    pub route: Option<Arc<Plane>>,
    /// The matrix, during a replay. Minotaurs that it no longer holds are drawn as fallen.
    pub frame: Option<Frame>,
    /// Where somebody stands, in a replay that walks.
    pub walker: Option<Pos>,
    /// Whether large cells show their number in the matrix.
    pub numbers: bool,
}

impl Scene {
    pub fn plain(maze: &Maze) -> Self {
        Self { maze: maze.clone(), fills: Vec::new(), route: None, frame: None, walker: None, numbers: false }
    }

    pub fn layered(analysis: &Analysis, layers: &Layers) -> Self {
        let mut past = analysis.past.clone();
        for round in layers.hidden_rounds() {
            let plane = Arc::make_mut(&mut past[(round + 1) % 2]);
            for patch in analysis.trace.added(round..round + 1) {
                plane.tiles_mut()[patch.tile] &= !patch.mask;
            }
        }
        let [odd, even] = past;
        let switched = [
            (Layer::Late, Some(&analysis.fairness.late)),
            (Layer::Chokepoints, analysis.chokepoints.as_ref().map(|found| &found.cells)),
            (Layer::Safe, Some(&analysis.safe)),
            (Layer::Unreached, Some(&analysis.unreached)),
        ];
        let on = switched.into_iter().filter(|(layer, _)| layers.is_on(*layer));
        let mut fills: Vec<_> = on.filter_map(|(layer, plane)| Some((layer.ink(), plane?.clone()))).collect();
        fills.extend([(Ink::PastOdd, odd), (Ink::PastEven, even)]);
        let route = layers.is_on(Layer::Route).then(|| analysis.route_cells.clone());
        Self { fills, route, ..Self::plain(&analysis.maze) }
    }

    /// A pour as far as it is wound.
    pub fn of_pour(maze: &Maze, pour: &Pour) -> Self {
        let frame = pour.frame().clone();
        let mut fills = vec![(Ink::Safe, frame.ones.clone()), (Ink::Merged, frame.twos.clone())];
        if pour.stage().dest == Value::Paint && pour.wave() < pour.waves() {
            fills.insert(0, (Ink::Front, Arc::new(Plane::of_cells(maze.size(), pour.front()))));
        }
        Self { fills, frame: Some(frame), ..Self::plain(maze) }
    }

    /// The minotaurs of a tile that have not fallen.
    pub(super) fn standing(&self, tile: usize) -> u64 {
        self.maze.minotaurs().tiles()[tile] & self.frame.as_ref().map_or(u64::MAX, |frame| frame.twos.tiles()[tile])
    }

    /// The inks of a tile's cells, each cell under exactly one.
    #[inline]
    pub(super) fn inks(&self, tile: usize, inside: u64, mut each: impl FnMut(Ink, u64)) {
        let mut left = inside;
        let mut cover = |ink, mask: u64| {
            if mask & left != 0 {
                each(ink, mask & left);
                left &= !mask;
            }
        };
        cover(Ink::Wall, !self.maze.open().tiles()[tile]);
        cover(Ink::Minotaur, self.standing(tile));
        for (ink, plane) in &self.fills {
            cover(*ink, plane.tiles()[tile]);
        }
        cover(Ink::Floor, u64::MAX);
    }

    pub fn value(&self, pos: Pos) -> Value {
        self.frame.as_ref().map_or_else(|| self.maze.get(pos).into(), |frame| frame.value(&self.maze, pos))
    }

    /// Whether the cells of `area` could look different in `other`.
    pub fn differs(&self, other: &Self, area: &Area) -> bool {
        let inks = |scene: &Self| (scene.fills.iter().map(|fill| fill.0).collect::<Vec<_>>(), scene.route.is_some());
        if self.maze.size() != other.maze.size() || inks(self) != inks(other) {
            return true;
        }
        let across = area.cols.start / TILE..area.cols.end.div_ceil(TILE);
        self.planes().zip(other.planes()).filter(|(a, b)| !Arc::ptr_eq(a, b)).any(|(a, b)| {
            area.rows.clone().step_by(TILE).any(|row| a.band(row)[across.clone()] != b.band(row)[across.clone()])
        })
    }

    fn planes(&self) -> impl Iterator<Item = &Arc<Plane>> {
        [self.maze.open(), self.maze.minotaurs()]
            .into_iter()
            .chain(self.fills.iter().map(|fill| &fill.1))
            .chain(&self.route)
    }
}
