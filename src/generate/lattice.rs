use super::Dice;
use crate::maze::{Direction, Ends, Maze, Plane, Pos, Size};
use crate::progress::{Cancelled, Progress};

/// Steps of work between two reports of progress.
const REPORT_EVERY: usize = 1 << 14;

/// A room's row and column among the rooms. It is small because generators keep millions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    pub row: u16,
    pub col: u16,
}

/// Solid rock with a room at every odd row and column, being carved into a maze.
pub struct Lattice<'a> {
    pub across: u16,
    pub down: u16,
    pub open: Plane,
    pub progress: &'a Progress,
    links: usize,
    steps: usize,
}

impl Room {
    pub fn cell(self) -> Pos {
        Pos::new(2 * usize::from(self.row) + 1, 2 * usize::from(self.col) + 1)
    }

    /// The wall between this room and a neighbour.
    fn door(self, other: Self) -> Pos {
        Pos::new(usize::from(self.row + other.row) + 1, usize::from(self.col + other.col) + 1)
    }
}

impl<'a> Lattice<'a> {
    pub fn new(size: Size, progress: &'a Progress) -> Self {
        let (across, down) = ((size.width() / 2) as u16, (size.height() / 2) as u16);
        Self { across, down, open: Plane::empty(size), progress, links: 0, steps: 0 }
    }

    pub fn count(&self) -> usize {
        usize::from(self.across) * usize::from(self.down)
    }

    pub fn index(&self, room: Room) -> usize {
        usize::from(room.row) * usize::from(self.across) + usize::from(room.col)
    }

    pub fn rooms(&self) -> impl Iterator<Item = Room> + use<> {
        let across = self.across;
        (0..self.down).flat_map(move |row| (0..across).map(move |col| Room { row, col }))
    }

    /// Opens a room that the dice choose, to grow the maze from.
    pub fn begin(&mut self, dice: &mut Dice) -> Room {
        let room = Room { row: dice.below(self.down.into()) as u16, col: dice.below(self.across.into()) as u16 };
        self.enter(room);
        room
    }

    pub fn enter(&mut self, room: Room) {
        self.open.set(room.cell(), true);
    }

    #[inline]
    pub fn is_entered(&self, room: Room) -> bool {
        self.open.get(room.cell())
    }

    #[inline]
    pub fn step(&self, room: Room, direction: Direction) -> Option<Room> {
        let (rows, cols) = direction.delta();
        let next =
            Room { row: room.row.wrapping_add_signed(rows as i16), col: room.col.wrapping_add_signed(cols as i16) };
        (next.row < self.down && next.col < self.across).then_some(next)
    }

    /// One of the neighbours that pass `test`.
    #[inline]
    pub fn neighbour(&self, room: Room, dice: &mut Dice, test: impl Fn(Room) -> bool) -> Option<Room> {
        let mut choices = [room; 4];
        let mut count = 0;
        for near in Direction::ALL.into_iter().filter_map(|direction| self.step(room, direction)) {
            choices[count] = near;
            count += usize::from(test(near));
        }
        dice.pick(&choices[..count])
    }

    /// Opens two neighbouring rooms and the wall between them.
    #[inline]
    pub fn link(&mut self, a: Room, b: Room) -> Result<(), Cancelled> {
        self.open.set(a.cell(), true);
        self.open.set(a.door(b), true);
        self.open.set(b.cell(), true);
        self.links += 1;
        self.tick()
    }

    #[inline]
    pub fn tick(&mut self) -> Result<(), Cancelled> {
        self.steps += 1;
        if self.steps.is_multiple_of(REPORT_EVERY) { self.progress.report(self.links, self.count()) } else { Ok(()) }
    }

    /// Opens a share of the dead ends into loops.
    pub fn braid(&mut self, share: f64, dice: &mut Dice) -> Result<(), Cancelled> {
        for room in self.rooms().take_while(|_| share > 0.0) {
            let ways = self.open.size().neighbours(room.cell()).filter(|&pos| self.open.get(pos)).count();
            if self.is_entered(room) && ways == 1 && dice.chance(share) {
                let walled =
                    self.neighbour(room, dice, |near| self.is_entered(near) && !self.open.get(room.door(near)));
                if let Some(near) = walled {
                    self.link(room, near)?;
                }
            }
        }
        Ok(())
    }

    pub fn into_maze(mut self) -> Maze {
        let ends = Ends::handout(self.open.size());
        // A lone room has no link to open it.
        self.enter(Room::default());
        self.open.set(ends.entrance, true);
        self.open.set(ends.exit, true);
        Maze::from_corridors(self.open)
    }
}
