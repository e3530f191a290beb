use std::sync::Arc;

use super::{Ink, Layer, Layers};
#[cfg(feature = "gui")]
use crate::maze::plane::TILE;
use crate::maze::{Area, Maze, Plane, Pos, Size, Value};
use crate::solve::{Analysis, MatrixState, Pour};

/// A maze and what lies on it. It shares its planes, so it is cheap to make each frame.
#[derive(Clone, Debug)]
pub struct Scene {
    pub maze: Maze,
    /// The topmost first. All lie under the walls and the minotaurs.
    pub fills: Vec<(Ink, Arc<Plane>)>,
    /// A route that never runs beside itself, so that its cells say how it goes.
    pub route: Option<Arc<Plane>>,
    /// The rest of the route, from its first minotaur on.
    pub fatal_route: Option<Arc<Plane>>,
    /// The barrier, as one line of cells.
    pub barrier: Option<Arc<Plane>>,
    /// Cells that are marked, whether wall or not.
    pub marks: Vec<(Ink, Arc<Plane>)>,
    /// The cells on which the verdict turns.
    pub focus: Option<Area>,
    /// The matrix, during a replay. Minotaurs that it no longer holds are drawn as fallen.
    pub frame: Option<MatrixState>,
    /// Where somebody stands, in a replay that walks.
    pub walker: Option<Pos>,
    /// Whether large cells show their number in the matrix.
    pub numbers: bool,
}

impl Scene {
    pub fn plain(maze: &Maze) -> Self {
        Self {
            maze: maze.clone(),
            fills: Vec::new(),
            route: None,
            fatal_route: None,
            barrier: None,
            marks: Vec::new(),
            focus: None,
            frame: None,
            walker: None,
            numbers: false,
        }
    }

    pub fn layered(analysis: &Analysis, layers: &Layers) -> Self {
        if layers.plain {
            return Self::plain(&analysis.maze);
        }
        let mut past = analysis.past.clone();
        for round in layers.hidden_rounds() {
            let plane = Arc::make_mut(&mut past[(round + 1) % 2]);
            for patch in analysis.round_cells.added(round..round + 1) {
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
        let mut scene = Self { fills, focus: analysis.focus.clone(), ..Self::plain(&analysis.maze) };
        if layers.is_on(Layer::Route) {
            scene.route = Some(analysis.route_cells.clone());
            scene.fatal_route = analysis.fatal_route_cells.clone();
        }
        if layers.is_on(Layer::Barrier) {
            scene.barrier = analysis.barrier_line.clone();
        }
        if let Some(flips) = analysis.flips.as_ref().filter(|_| layers.is_on(Layer::Flips)) {
            scene.marks = flips.0.iter().map(|flips| (Ink::Flip(flips.verdict), flips.cells.clone())).collect();
        }
        scene
    }

    /// The layers of the part of `size` that starts at `corner`.
    pub(super) fn cut_out(&self, corner: Pos, size: Size) -> Self {
        let cut = |plane: &Arc<Plane>| Arc::new(plane.cut_out(corner, size));
        let cut_all = |inked: &[(Ink, Arc<Plane>)]| inked.iter().map(|(ink, plane)| (*ink, cut(plane))).collect();
        let maze = Maze::from_fn(size, |pos| self.maze.get(Pos::new(corner.row + pos.row, corner.col + pos.col)));
        Self {
            fills: cut_all(&self.fills),
            marks: cut_all(&self.marks),
            route: self.route.as_ref().map(cut),
            fatal_route: self.fatal_route.as_ref().map(cut),
            barrier: self.barrier.as_ref().map(cut),
            ..Self::plain(&maze)
        }
    }

    /// Whether a minotaur at `pos` is one that the verdict is about.
    pub(super) fn is_in_the_way(&self, pos: Pos) -> bool {
        [&self.route, &self.fatal_route, &self.barrier].into_iter().flatten().any(|cells| cells.get(pos))
    }

    /// Returns the scene of a student's matrix.
    pub fn of_matrix(maze: &Maze, matrix: &MatrixState) -> Self {
        let fills = vec![(Ink::Safe, matrix.ones.clone()), (Ink::Merged, matrix.twos.clone())];
        Self { fills, frame: Some(matrix.clone()), ..Self::plain(maze) }
    }

    /// A pour as far as it is wound.
    pub fn of_pour(maze: &Maze, pour: &Pour) -> Self {
        let mut scene = Self::of_matrix(maze, pour.frame());
        if pour.stage().dest == Value::Paint && pour.wave() < pour.waves() {
            scene.fills.insert(0, (Ink::Front, Arc::new(Plane::of_cells(maze.size(), pour.front()))));
        }
        scene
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
    #[cfg(feature = "gui")]
    pub fn differs(&self, other: &Self, area: &Area) -> bool {
        let inks = |scene: &Self| scene.fills.iter().chain(&scene.marks).map(|(ink, _)| *ink).collect::<Vec<_>>();
        let parts = |scene: &Self| scene.optional_planes().map(|plane| plane.is_some());
        if self.maze.size() != other.maze.size() || inks(self) != inks(other) || parts(self) != parts(other) {
            return true;
        }
        // A wall can take the colour of a cell beside it, so the cells just outside the area count too.
        let size = self.maze.size();
        let rows = area.rows.start.saturating_sub(1) / TILE * TILE..(area.rows.end + 1).min(size.height());
        let across = area.cols.start.saturating_sub(1) / TILE..(area.cols.end + 1).min(size.width()).div_ceil(TILE);
        self.planes().zip(other.planes()).filter(|(a, b)| !Arc::ptr_eq(a, b)).any(|(a, b)| {
            rows.clone().step_by(TILE).any(|row| a.band(row)[across.clone()] != b.band(row)[across.clone()])
        })
    }

    #[cfg(feature = "gui")]
    fn planes(&self) -> impl Iterator<Item = &Arc<Plane>> {
        let inked = self.fills.iter().chain(&self.marks).map(|(_, plane)| plane);
        [self.maze.open(), self.maze.minotaurs()]
            .into_iter()
            .chain(inked)
            .chain(self.optional_planes().into_iter().flatten())
    }

    #[cfg(feature = "gui")]
    fn optional_planes(&self) -> [Option<&Arc<Plane>>; 3] {
        [self.route.as_ref(), self.fatal_route.as_ref(), self.barrier.as_ref()]
    }
}

/// The deciding spot, cut out to be shown enlarged.
pub struct Inset {
    /// Its place in the whole maze.
    pub area: Area,
    /// Its ends mean nothing. Draw those of the whole maze with [`end_marks_in`](super::end_marks_in).
    pub scene: Scene,
}

impl Inset {
    /// From this many points a cell, the deciding spot can be seen where it is.
    pub const VISIBLE_SCALE: f32 = 7.0;

    /// `None` unless the scene has a deciding spot that is too small to see at `scale`.
    pub fn of(scene: &Scene, scale: f32) -> Option<Self> {
        let area = scene.focus.clone().filter(|_| scale < Self::VISIBLE_SCALE)?;
        let size = Size::new(area.cols.len(), area.rows.len()).ok()?;
        Some(Self { scene: scene.cut_out(area.corner(), size), area })
    }
}
