//! One maze, drawn in each form of text that people have.

use mazewright::{Cell, Maze, Pos, Recipe};

#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// A wall and a corridor, with something between cells.
    Cells(&'static str, &'static str, &'static str),
    /// What opens all rows, opens one, is a wall, closes one and closes all.
    Lists([&'static str; 5]),
    /// A post, a wall across, and the lines that a room takes.
    Posts(char, &'static str, usize),
    /// The width of a room, and whether it has a line of its own.
    Box(usize, bool),
    /// The width of a room, and what joins two walls across.
    Underscores(usize, char),
}

pub const STYLES: [Style; 31] = [
    Style::Cells("#", " ", ""),
    Style::Cells("#", ".", ""),
    Style::Cells("X", "O", ""),
    Style::Cells("w", "c", ""),
    Style::Cells("+", " ", ""),
    Style::Cells("⬛\u{fe0f}", "⬜", ""),
    Style::Cells("██", "  ", ""),
    Style::Cells("1", "0", ""),
    Style::Cells("0", " ", ""),
    Style::Cells("X", "O", " "),
    Style::Cells("1", "0", " "),
    Style::Cells("2", "0", "\t"),
    Style::Cells("12", "0", ","),
    Style::Cells("#", ".", ","),
    Style::Lists(["[", "[", "-1", "], ", "]\n"]),
    Style::Lists(["", "[", "1", "]\n", ""]),
    Style::Lists(["int[][] maze = {\n", "  {", "1", "},\n", "};\n"]),
    Style::Posts('+', "-", 1),
    Style::Posts('+', "--", 1),
    Style::Posts('+', " - ", 1),
    Style::Posts('+', "----", 2),
    Style::Posts('o', "---", 1),
    Style::Posts(' ', "-", 1),
    Style::Posts(' ', "---", 1),
    Style::Posts(' ', "_", 1),
    Style::Box(1, false),
    Style::Box(3, false),
    Style::Box(3, true),
    Style::Underscores(1, ' '),
    Style::Underscores(1, '_'),
    Style::Underscores(2, '_'),
];

pub fn rooms(across: usize, down: usize, seed: u64) -> Maze {
    let mut recipe = Recipe::new(across, down);
    recipe.seed = seed;
    recipe.generate().unwrap()
}

impl Style {
    pub fn draw(self, maze: &Maze) -> String {
        let (width, height) = (maze.size().width(), maze.size().height());
        let is_wall =
            |row: usize, col: usize| row < height && col < width && maze.get(Pos::new(row, col)) == Cell::Wall;
        let cells = |row: usize, wall: &'static str, corridor: &'static str| -> Vec<&str> {
            (0..width).map(|col| if is_wall(row, col) { wall } else { corridor }).collect()
        };
        // A line of a drawing with thin walls: what stands in the columns of the walls, and between them.
        let line = |row: usize, upright: &dyn Fn(usize) -> char, across: &str| {
            let mut line = String::new();
            for col in 0..width {
                match col % 2 {
                    0 => line.push(upright(col)),
                    _ if is_wall(row, col) => line += across,
                    _ => line += &" ".repeat(across.chars().count()),
                }
            }
            line + "\n"
        };
        let bar = |row: usize, col: usize, bar: char| if is_wall(row, col) { bar } else { ' ' };
        let joint = |row: usize, col: usize| {
            let arms = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
            let index = arms.iter().rev().fold(0, |index, &(row, col)| 2 * index + usize::from(is_wall(row, col)));
            " ╵╷│╴┘┐┤╶└┌├─┴┬┼".chars().nth(index).unwrap()
        };
        let draw_row = |row: usize| match (self, row % 2) {
            (Self::Cells(wall, corridor, between), _) => cells(row, wall, corridor).join(between) + "\n",
            (Self::Lists([_, open, wall, close, _]), _) => format!("{open}{}{close}", cells(row, wall, "0").join(", ")),
            (Self::Posts(post, across, _), 0) => line(row, &|_| post, across),
            (Self::Posts(_, across, lines), _) => line(row, &|col| bar(row, col, '|'), across).repeat(lines),
            (Self::Box(room, _), 0) => line(row, &|col| joint(row, col), &"─".repeat(room)),
            (Self::Box(room, true), _) => line(row, &|col| bar(row, col, '│'), &"─".repeat(room)),
            (Self::Underscores(room, join), 0) => {
                let upright = |col: usize| match is_wall(row.wrapping_sub(1), col) {
                    true => '|',
                    false if is_wall(row, col.wrapping_sub(1)) && is_wall(row, col + 1) => join,
                    false => ' ',
                };
                line(row, &upright, &"_".repeat(room))
            }
            (Self::Box(..) | Self::Underscores(..), _) => String::new(),
        };
        let rows: String = (0..height).map(draw_row).collect();
        match self {
            Self::Lists([open, .., close]) => format!("{open}{rows}{close}"),
            _ => rows,
        }
    }
}
