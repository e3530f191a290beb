//! The cube as stickers in space. A move rotates their positions, so no table of cycles can be mistyped.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Size {
    #[value(name = "2")]
    Two = 2,
    #[value(name = "3")]
    Three = 3,
}

/// A side of the cube. It also names the colour that starts there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    U,
    R,
    F,
    D,
    L,
    B,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The move is clockwise as seen from this face.
    pub face: Face,
    pub layers: Layers,
    /// From 1 to 3.
    pub quarters: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layers {
    Outer,
    Slice,
    Wide,
    All,
}

/// Right, up and front of the cube's centre, in half stickers.
type Point = [i8; 3];

/// A place for a sticker. Rows and columns are those of the flat net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    size: Size,
    pub face: Face,
    pub row: usize,
    pub col: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cube {
    size: Size,
    /// For each spot in order, where its sticker began.
    stickers: Vec<Spot>,
}

impl Size {
    pub fn side(self) -> usize {
        self as usize
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let side = self.side();
        let of_face = move |face| (0..side * side).map(move |index| self.spot(face, index / side, index % side));
        Face::ALL.into_iter().flat_map(of_face)
    }

    pub fn spot(self, face: Face, row: usize, col: usize) -> Spot {
        Spot { size: self, face, row, col }
    }
}

impl Face {
    pub const ALL: [Self; 6] = [Self::U, Self::R, Self::F, Self::D, Self::L, Self::B];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 3) % 6]
    }

    /// The directions out of the face, down its rows and along its columns.
    fn axes(self) -> [Point; 3] {
        match self {
            Self::U => [[0, 1, 0], [0, 0, 1], [1, 0, 0]],
            Self::R => [[1, 0, 0], [0, -1, 0], [0, 0, -1]],
            Self::F => [[0, 0, 1], [0, -1, 0], [1, 0, 0]],
            Self::D => [[0, -1, 0], [0, 0, -1], [1, 0, 0]],
            Self::L => [[-1, 0, 0], [0, -1, 0], [0, 0, 1]],
            Self::B => [[0, 0, -1], [0, -1, 0], [-1, 0, 0]],
        }
    }
}

impl Spot {
    /// Whether its piece turns with `face`.
    pub fn is_in(self, face: Face) -> bool {
        self.height(face) > 0
    }

    /// The stickers on its piece: 1 for a centre, 2 for an edge, 3 for a corner.
    pub fn piece_stickers(self) -> usize {
        Face::ALL.into_iter().filter(|&face| self.is_in(face)).count()
    }

    /// How far from the centre it is towards `face`. The middle slice is at 0.
    fn height(self, face: Face) -> i8 {
        dot(self.point(), face.axes()[0])
    }

    fn point(self) -> Point {
        let side = self.size as i8;
        let [out, down, along] = self.face.axes();
        let [row, col] = [self.row, self.col].map(|index| 2 * index as i8 + 1 - side);
        [0, 1, 2].map(|axis| out[axis] * side + down[axis] * row + along[axis] * col)
    }

    /// Where a clockwise quarter turn about `face` takes it.
    fn turned(self, face: Face) -> Self {
        let axis = face.axes()[0];
        let from = self.point();
        let side = self.size as i8;
        let cross = |i: usize| axis[(i + 1) % 3] * from[(i + 2) % 3] - axis[(i + 2) % 3] * from[(i + 1) % 3];
        let to = [0, 1, 2].map(|i| axis[i] * dot(axis, from) - cross(i));
        let face = Face::ALL.into_iter().find(|face| dot(to, face.axes()[0]) == side).expect("it stays on the surface");
        let [_, row, col] = face.axes().map(|direction| (dot(to, direction) + side - 1) as usize / 2);
        self.size.spot(face, row, col)
    }

    fn index(self) -> usize {
        (self.face as usize * self.size.side() + self.row) * self.size.side() + self.col
    }
}

impl Cube {
    pub fn solved(size: Size) -> Self {
        Self { size, stickers: size.spots().collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Where the sticker now at `spot` began.
    pub fn origin(&self, spot: Spot) -> Spot {
        self.stickers[spot.index()]
    }

    pub fn colour(&self, spot: Spot) -> Face {
        self.origin(spot).face
    }

    /// Whether each face has one colour, however the cube is held.
    pub fn is_solved(&self) -> bool {
        self.size.spots().all(|spot| self.colour(spot) == self.colour(self.size.spot(spot.face, 0, 0)))
    }

    pub fn after(&self, moves: &[Move]) -> Self {
        let mut cube = self.clone();
        for &turn in moves {
            for _ in 0..turn.quarters {
                cube.quarter_turn(turn);
            }
        }
        cube
    }

    fn quarter_turn(&mut self, Move { face, layers, .. }: Move) {
        let is_moved = |(spot, _): &(Spot, Spot)| match layers {
            Layers::Outer => spot.height(face) > 0,
            Layers::Slice => spot.height(face) == 0,
            Layers::Wide => spot.height(face) >= 0,
            Layers::All => true,
        };
        for (spot, sticker) in self.size.spots().zip(self.stickers.clone()).filter(is_moved) {
            self.stickers[spot.turned(face).index()] = sticker;
        }
    }
}

/// The facelets in URFDLB order, each letter naming the face where that sticker began.
impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.stickers.iter().try_for_each(|sticker| write!(f, "{:?}", sticker.face))
    }
}

fn dot(a: Point, b: Point) -> i8 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
