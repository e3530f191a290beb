use super::byte_grid::ByteGrid;
use super::flood::Flood;
use crate::maze::plane::Patch;
use crate::maze::{Cell, Direction, Maze};

/// The shape of a maze's open ground. Minotaurs count as open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Cells with one way out, other than the ends.
    pub dead_ends: usize,
    /// Cells with three or four ways out.
    pub junctions: usize,
    /// Islands of wall that can be walked round.
    pub loops: usize,
    /// Regions with no connection to the entrance.
    pub sealed_regions: usize,
}

impl Statistics {
    pub fn of(maze: &Maze) -> Self {
        let grid = ByteGrid::new(maze, |cell| u8::from(cell != Cell::Wall));
        let mut statistics = Self::default();
        let mut cells = 0;
        let mut links = 0;
        let mut squares = 0;
        for pos in maze.open().positions() {
            let around = grid.around(grid.index_of(pos));
            let [north, south, east, west] = around.map(|near| usize::from(grid[near]));
            let ways_out = north + south + east + west;
            statistics.dead_ends += usize::from(ways_out == 1 && !maze.ends().contains(pos));
            statistics.junctions += usize::from(ways_out >= 3);
            cells += 1;
            links += south + east;
            let south_east = around[Direction::South as usize] + 1;
            squares += usize::from(south + east == 2 && grid[south_east] != 0);
        }

        let mut flood = Flood::new((**maze.open()).clone());
        let mut regions = 0;
        for tile in 0..flood.dry.tiles().len() {
            while flood.dry.tiles()[tile] != 0 {
                let first_dry_cell = 1 << flood.dry.tiles()[tile].trailing_zeros();
                flood.seed(Patch { tile, mask: first_dry_cell });
                flood.run(|_| {});
                regions += 1;
            }
        }
        // Euler's formula counts the faces; those that are just four open cells in a square enclose no wall.
        statistics.loops = links + regions - cells - squares;
        statistics.sealed_regions = regions - usize::from(maze.get(maze.ends().entrance) != Cell::Wall);
        statistics
    }
}

#[test]
fn a_loop_a_room_and_a_sealed_cell() {
    let maze = crate::read(b"#########\n    #  ##\n# # #  ##\n#   #####\n# ### #  \n#########\n").unwrap().maze;
    assert_eq!(Statistics::of(&maze), Statistics { dead_ends: 2, junctions: 2, loops: 1, sealed_regions: 3 });
}
