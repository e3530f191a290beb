//! What the colours of a picture mean, and the doubts for which it is refused.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use mazewright::{Ends, Maze, Pos, ReadOptions, Verdict};

use crate::support::*;

type Colour = [u8; 3];

const DARK_WALLS: [Colour; 2] = [[0; 3], [255; 3]];
const SOFT_LIGHT_WALLS: [Colour; 2] = [[222, 224, 228], [84, 90, 98]];
const RED: Colour = [255, 0, 0];
const BLUE: Colour = [0, 0, 255];

/// `a` and `b` are the coloured cells.
const CLOSED: &str = "#########\n#a  #   #\n### # # #\n#   # # #\n# ### # #\n#     #b#\n#########";
const IN_THE_GAPS: &str = "#a#######\n#   #   #\n### # # #\n#   # # #\n# ### # #\n#     # #\n#######b#";

fn draw(rows: &str, side: u32, [wall, corridor]: [Colour; 2], [a, b]: [Colour; 2]) -> Vec<u8> {
    let rows: Vec<&[u8]> = rows.lines().map(str::as_bytes).collect();
    let image = RgbImage::from_fn(rows[0].len() as u32 * side, rows.len() as u32 * side, |x, y| {
        Rgb(match rows[(y / side) as usize][(x / side) as usize] {
            b'#' => wall,
            b'a' => a,
            b'b' => b,
            _ => corridor,
        })
    });
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn read(picture: &[u8], entrance: Option<Pos>, exit: Option<Pos>) -> Result<Maze, String> {
    let mut options = ReadOptions::default();
    options.entrance = entrance;
    options.exit = exit;
    mazewright::read_with(picture, &options).map(|reading| reading.maze).map_err(|error| error.to_string())
}

fn cells_of(rows: &str) -> String {
    rows.replace(['a', 'b'], " ") + "\n"
}

#[test]
fn the_samples_are_read_or_refused_for_their_true_cause() {
    let solve = |line: &str| {
        run_in(&case("ends-and-flags"), &format!("solve --length {line}").split(' ').collect::<Vec<_>>(), "")
    };
    for (line, moves) in [
        ("gaps-elsewhere.png", 36),
        ("one-pixel-coloured-ends.png", 38),
        ("soft-green-red-ends.png", 78),
        ("red-blue-ends.png --entrance 0,0 --exit 0,4", 8),
    ] {
        assert_eq!(solve(line).out, format!("ALIVE\n{moves}\n"), "{line}");
    }
    let refusal = solve("red-blue-ends.png").err;
    assert!(
        refusal.contains("1 red cell and 1 blue cell") && refusal.contains("--entrance 0,0 --exit 0,4"),
        "{refusal}"
    );
    let refusal = solve("one-pixel-light-walls.png --entrance 1,9 --exit 16,13").err;
    assert!(refusal.contains("light cells") && refusal.contains("editor") && !refusal.contains("round"), "{refusal}");
}

#[test]
fn red_and_green_are_the_ends_in_any_shade() {
    let ends = Ends { entrance: Pos::new(1, 1), exit: Pos::new(5, 7) };
    for marks in [[RED, [0, 255, 0]], [[0, 100, 0], [139, 0, 0]], [[250, 205, 205], [190, 230, 190]]] {
        for (side, tones) in [(1, DARK_WALLS), (9, DARK_WALLS), (1, SOFT_LIGHT_WALLS), (9, SOFT_LIGHT_WALLS)] {
            let maze = read(&draw(CLOSED, side, tones, marks), None, None).unwrap();
            assert_eq!((maze.to_string(), maze.ends()), (cells_of(CLOSED), ends), "{marks:?} {side} {tones:?}");
        }
    }
}

#[test]
fn one_flag_can_reverse_the_coloured_ends() {
    let maze = read(&draw(CLOSED, 4, DARK_WALLS, [RED, [0, 255, 0]]), Some(Pos::new(5, 7)), None).unwrap();
    assert_eq!(maze.ends(), Ends { entrance: Pos::new(5, 7), exit: Pos::new(1, 1) });
}

#[test]
fn other_colours_are_refused_and_the_advised_flags_make_them_markers() {
    for other in [BLUE, [0, 0, 110], [110, 0, 110], [190, 220, 235], [255, 255, 0], RED] {
        let picture = draw(IN_THE_GAPS, 3, DARK_WALLS, [RED, other]);
        let refusal = read(&picture, None, None).unwrap_err();
        assert!(refusal.contains("--entrance 0,1 --exit 6,7"), "{other:?}: {refusal}");
        let maze = read(&picture, Some(Pos::new(0, 1)), Some(Pos::new(6, 7))).unwrap();
        assert_eq!(maze.to_string(), cells_of(IN_THE_GAPS), "{other:?}");
    }
}

#[test]
fn a_lone_red_cell_is_a_minotaur_unless_it_is_on_an_end() {
    let marks = [RED, DARK_WALLS[1]];
    assert!(read(&draw(IN_THE_GAPS, 3, DARK_WALLS, marks), None, None).unwrap_err().contains("could be a minotaur"));
    let closed = draw(CLOSED, 3, DARK_WALLS, marks);
    assert!(read(&closed, Some(Pos::new(1, 1)), Some(Pos::new(5, 7))).unwrap_err().contains("could be a minotaur"));
    let inside = IN_THE_GAPS.replace('a', " ").replace("#     #", "#  a  #");
    assert_eq!(true_verdict(&read(&draw(&inside, 3, DARK_WALLS, marks), None, None).unwrap()), Verdict::Dead);
}

#[test]
fn a_red_line_with_a_branch_is_not_taken_for_minotaurs() {
    let rows = "#a#######\n#aaa#aaa#\n###a#a#a#\n#aaa#a#a#\n#a###a#a#\n#aaaaa#a#\n#a#####a#\n####### #"
        .replace("#a#######", "# #######");
    assert!(read(&draw(&rows, 3, DARK_WALLS, [RED; 2]), None, None).unwrap_err().contains("red cells"));
}

#[test]
fn the_blurred_edge_of_a_dark_mark_is_not_taken_for_a_wall() {
    let solved = run(&["solve", "pictures/smoothed-dark-ends.png"]);
    assert!(solved.out == "ALIVE\n" || solved.err.contains("neither clearly wall"), "{}{}", solved.out, solved.err);
}

#[test]
fn a_red_cell_is_not_an_end_when_the_ends_are_given_elsewhere() {
    let picture = draw("#######\na  b   \n#######", 16, DARK_WALLS, [[0, 200, 0], RED]);
    let maze = read(&picture, Some(Pos::new(1, 0)), Some(Pos::new(1, 6))).unwrap();
    assert_eq!(mazewright::solve(&maze).verdict(), Verdict::Dead);

    let mut by_gaps = ReadOptions::default();
    by_gaps.ends = mazewright::EndsFrom::Gaps;
    assert!(mazewright::read_with(&picture, &by_gaps).unwrap_err().to_string().contains("1 red cell"));
}

#[test]
fn advice_does_not_move_a_marked_exit_or_lead_to_another_refusal() {
    let refusal = mazewright::read(b"#####\n#S#E#\n# # #\n#  #\n#####\n").unwrap_err().to_string();
    assert!(refusal.contains("missing wall") && !refusal.contains("--exit"), "{refusal}");

    let folder = tempfile::tempdir().unwrap();
    let refusal = run_in(folder.path(), &["convert", "-", "out.txt"], "#####\n#S E#\n#####\n").err;
    assert!(refusal.contains(".ron") && !refusal.contains("--fit"), "{refusal}");
}
