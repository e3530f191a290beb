use crate::maze::{Cell, Ends, Maze, Size};

/// What a new maze starts as. Each has a border that is open at the handout's ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Blank {
    ClosedRooms,
    BarePosts,
    EmptyBox,
}

impl Blank {
    pub fn maze(self, size: Size) -> Maze {
        // A tile's side is even, so every tile has the same pattern. Each byte is a row.
        let pattern: u64 = match self {
            Self::ClosedRooms => 0xAA00_AA00_AA00_AA00,
            Self::BarePosts => 0xFFAA_FFAA_FFAA_FFAA,
            Self::EmptyBox => u64::MAX,
        };
        let mut open = (**Maze::bordered(size).open()).clone();
        for tile in open.tiles_mut() {
            *tile &= pattern;
        }
        let mut maze = Maze::from_corridors(open);
        let Ends { entrance, exit } = maze.ends();
        maze.set(entrance, Cell::Corridor);
        maze.set(exit, Cell::Corridor);
        maze
    }

    pub fn is_closed_rooms(maze: &Maze) -> bool {
        *maze == Self::ClosedRooms.maze(maze.size())
    }
}

#[test]
fn the_blanks_have_their_walls() {
    let rows = |blank: Blank| blank.maze(Size::of_rooms(5, 2).unwrap()).to_string();
    assert_eq!(rows(Blank::ClosedRooms), "###########\n  # # # # #\n###########\n# # # # #  \n###########\n");
    assert_eq!(rows(Blank::BarePosts), "###########\n          #\n# # # # # #\n#          \n###########\n");
    assert_eq!(rows(Blank::EmptyBox), "###########\n          #\n#         #\n#          \n###########\n");
}
