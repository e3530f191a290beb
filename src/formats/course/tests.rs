use proptest::prelude::*;

use super::CourseFormat;
use crate::formats::{EndsFrom, Loss, Meaning, ReadOptions, Reading, read, read_with};
use crate::generate::{Algorithm, Recipe};
use crate::maze::{Cell, Ends, Maze, Pos, Size, Verdict};
use crate::testing::{mazes_with_any_ends, seeded};

/// Samples with the ends that must be given for them, as the entrance's row and column and then the exit's.
const SAMPLES: [(&str, Option<[usize; 4]>); 18] = [
    ("###S###\n#     #\n#E# # #\n#######", None),
    ("%%%%%%\n%   P%\n%.% G%\n%%%%%%\n", None),
    ("#######\n# #    \n# # ###\n      #\n#######\n", None),
    ("### ###\r\n#     #\r\n##### #\r\n", None),
    ("5 7\n*******\ns.....*\n*.***.*\n*.....e\n*******\n", None),
    ("Maze 3 of CS106\nsize 7x5\n\nXXXXXXX\nXA    X\nX XXX X\nX    BX\nXXXXXXX\n\nGood luck\n", None),
    ("██████████\nS       ██\n██  ██  ██\n██      EE\n██████████\n", None),
    ("1;1;1;1;1\r\n0;0;0;0;1\r\n1;0;1;0;0\r\n1;1;1;1;1\r\n", None),
    ("1, 1, 1, 1, 1,\n0, 0, 0, 0, 1,\n1, 0, 1, 0, 0,\n1, 1, 1, 1, 1,\n", None),
    ("-1  0 -1 -1 -1\n-1  0  0  2 -1\n-1 -1 -1  0 -1\n", None),
    (" 1\t1\t1\t1\t1\n 1\t0\t0\t0\t0\n 0\t0\t1\t0\t1\n 1\t1\t1\t1\t1\n", None),
    ("X X X X X \nS       X \nX   X   X \nX       E \nX X X X X \n", None),
    ("⬛️⬛️⬛️⬛️⬛️⬛️⬛️\n⬜️⬜️⬜️⬜️⬜️⬜️⬛️\n⬛️⬜️⬛️⬛️⬛️⬜️⬜️\n⬛️⬛️⬛️⬛️⬛️⬛️⬛️\n", None),
    ("7 5\n1 1\n5 3\n#######\n#.....#\n#.###.#\n#.....#\n#######\n", Some([1, 1, 3, 5])),
    ("#######\n#.....#\n#.###.#\n#.....#\n#######\n2,2\n4,6\n", Some([1, 1, 3, 5])),
    ("1,1,1,1,1\n1,50,0,0,1\n1,0,1,51,1\n1,1,1,1,1\n", Some([1, 1, 2, 3])),
    ("type octile\nheight 4\nwidth 4\nmap\nTTTT\nT..T\nT@.T\nTTTT\n", Some([1, 1, 2, 2])),
    ("*S*******\n*   *   *\n* * * * *\n* *   * *\n*******F*\nstart 1 2\nfinish 5 8\n", None),
];

fn read_sample(text: &str, ends: Option<[usize; 4]>) -> Reading {
    let [entrance, exit] = [0, 2].map(|at| ends.map(|ends| Pos::new(ends[at], ends[at + 1])));
    let reading = read_with(text.as_bytes(), &ReadOptions { entrance, exit, ..ReadOptions::default() });
    reading.unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn learned(text: &str, ends: Option<[usize; 4]>) -> (CourseFormat, Maze) {
    let reading = read_sample(text, ends);
    (reading.course_format().unwrap_or_else(|| panic!("no format in\n{text}")).as_ref().clone(), reading.maze)
}

fn formats() -> impl Strategy<Value = CourseFormat> {
    prop::sample::select(SAMPLES.map(|(text, ends)| learned(text, ends).0).to_vec())
}

fn text(format: &CourseFormat, maze: &Maze) -> Result<String, Loss> {
    format.write(maze, None).map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn a_sample_is_written_back_byte_for_byte() {
    for (sample, ends) in SAMPLES {
        let (format, maze) = learned(sample, ends);
        let written = format.write(&maze, read_sample(sample, ends).symbols.as_deref());
        assert_eq!(written.map(|bytes| String::from_utf8(bytes).unwrap()).as_deref(), Ok(sample));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn whatever_is_written_reads_back_the_same(format in formats(), maze in mazes_with_any_ends(9), keeps_minotaurs: bool) {
        let maze = if keeps_minotaurs { maze } else { maze.without_minotaurs() };
        if let Ok(text) = text(&format, &maze) {
            prop_assert_eq!(format.read(text.as_bytes()).unwrap().maze, maze);
        }
    }

    /// These files are read as a user would read them, with no knowledge of the format.
    #[test]
    fn a_maze_that_is_generated_for_a_format_fits_it(
        (sample, given) in prop::sample::select(&SAMPLES[..]),
        rooms in [3..9usize, 3..9usize],
        algorithm in prop::sample::select(Algorithm::ALL),
        seed: u64,
        verdict in prop::sample::select(&[Verdict::Alive, Verdict::Stuck, Verdict::Dead][..]),
    ) {
        let format = learned(sample, given).0;
        let harmless_minotaur = format.minotaur.is_some();
        let verdict = if harmless_minotaur || verdict != Verdict::Dead { verdict } else { Verdict::Alive };
        let ends = Some(format.end_places());
        let recipe = Recipe { algorithm, seed, verdict: Some(verdict), harmless_minotaur, ends, ..Recipe::new(rooms[0], rooms[1]) };
        let maze = recipe.generate().unwrap();
        prop_assert_eq!(crate::solve(&maze).verdict(), verdict);
        let text = text(&format, &maze).unwrap_or_else(|loss| panic!("{loss}\n{maze:?}"));
        let Ends { entrance, exit } = maze.ends();
        let options = ReadOptions { entrance: given.map(|_| entrance), exit: given.map(|_| exit), ..ReadOptions::default() };
        prop_assert_eq!(read_with(text.as_bytes(), &options).map(|reading| reading.maze), Ok(maze), "{}", text);
    }
}

#[test]
fn a_maze_that_a_format_cannot_hold_is_refused_with_the_reason() {
    let changed = |sample: usize, change: fn(&mut Maze)| {
        let (format, mut maze) = learned(SAMPLES[sample].0, SAMPLES[sample].1);
        change(&mut maze);
        format.write(&maze, None)
    };
    assert_eq!(changed(0, |maze| maze.set(Pos::new(1, 1), Cell::Minotaur)), Err(Loss::Minotaur));
    assert_eq!(changed(1, |maze| maze.set(maze.ends().exit, Cell::Minotaur)), Err(Loss::CoveredMarker));
    assert_eq!(changed(2, |maze| maze.set(Pos::new(0, 3), Cell::Corridor)), Err(Loss::EndsAreNotGaps));
    let swap =
        |maze: &mut Maze| maze.set_ends(Ends { entrance: maze.ends().exit, exit: maze.ends().entrance }).unwrap();
    assert_eq!(changed(2, swap), Err(Loss::EndsAreNotGaps));
    assert_eq!(changed(16, swap), Err(Loss::EndsOutOfPlace));
    assert!(changed(0, swap).is_ok() && changed(13, swap).is_ok());
    let (format, maze) = learned(SAMPLES[0].0, None);
    assert_eq!(CourseFormat { corridor: "#".to_owned(), ..format }.write(&maze, None), Err(Loss::Misread));
}

#[test]
fn a_header_is_updated_or_else_asked_about() {
    let square = "XXXXX\nS   X\nX X X\nX   E\nXXXXX\n";
    let [wide, large] = [(7, 5), (7, 7)].map(|(width, height)| Maze::bordered(Size::new(width, height).unwrap()));
    for (header, for_wide, for_large) in [
        ("5 5\n", None, Some("7 7\n")),
        ("5\n", None, Some("7\n")),
        ("2 2\n", None, Some("3 3\n")),
        ("rows 5, columns 5\n", Some("rows 5, columns 7\n"), Some("rows 7, columns 7\n")),
        ("Maze 12\n", Some("Maze 12\n"), Some("Maze 12\n")),
        ("12\n", None, None),
    ] {
        let (format, maze) = learned(&format!("{header}{square}"), None);
        assert_eq!(text(&format, &maze), Ok(format!("{header}{square}")));
        for (maze, expected) in [(&wide, for_wide), (&large, for_large)] {
            let written = text(&format, maze).map(|text| text[..text.find("XXX").unwrap()].to_owned());
            assert_eq!(written, expected.map(str::to_owned).ok_or(Loss::UnsettledHeader), "{header}");
        }
    }
}

#[test]
fn further_symbols_outlast_an_edit_and_reach_no_other_maze() {
    let options = ReadOptions { meanings: vec![('k', Meaning::Corridor)], ..ReadOptions::default() };
    let reading = read_with(b"#######\n#S.k.E#\n#.k...#\n#######\n", &options).unwrap();
    let (format, symbols, mut maze) = (reading.course_format().unwrap(), reading.symbols.as_deref(), reading.maze);
    maze.set(Pos::new(2, 2), Cell::Wall);
    assert_eq!(format.write(&maze, symbols).unwrap(), b"#######\n#S.k.E#\n#.#...#\n#######\n");
    assert_eq!(text(&format, &maze).unwrap(), "#######\n#S...E#\n#.#...#\n#######\n");
    assert_eq!(format.write(&Maze::bordered(Size::new(5, 5).unwrap()), symbols), Err(Loss::OtherSymbols));
    assert_eq!(learned(SAMPLES[0].0, None).0.write(&maze, symbols), Err(Loss::ForeignSymbols));

    // The format says which corridor is plain, even in a file that has more keys than plain corridors.
    for keys in ["#######\n#SkkkE#\n#k#kk.#\n#######\n", "#######\n#SkkkE#\n#######\n"] {
        let reading = format.read(keys.as_bytes()).unwrap();
        assert_eq!(format.write(&reading.maze, reading.symbols.as_deref()).unwrap(), keys.as_bytes());
    }
}

#[test]
fn a_titles_number_that_equals_a_side_by_chance_stays_as_it_is() {
    let larger = Maze::bordered(Size::new(9, 11).unwrap());
    for (header, expected) in [
        ("Maze 3\n3 5\n", "Maze 3\n11 9\n"),
        ("Level 5\n", "Level 5\n"),
        ("rows 3\n", "rows 11\n"),
        ("Breite 5\nHoehe 3\n", "Breite 9\nHoehe 11\n"),
    ] {
        let written = text(&learned(&format!("{header}XXXXX\nS   E\nXXXXX\n"), None).0, &larger).unwrap();
        assert_eq!(&written[..written.find("XXX").unwrap()], expected);
    }
}

#[test]
fn a_header_or_a_footer_that_would_be_read_as_a_row_is_refused() {
    let (format, maze) = learned("XXXXX\nXS EX\nXXXXX\n", None);
    assert_eq!(text(&CourseFormat { header: "XXXXX".to_owned(), ..format.clone() }, &maze), Err(Loss::Misread));
    assert_eq!(text(&CourseFormat { footer: "XXXXX".to_owned(), ..format }, &maze), Err(Loss::Misread));
}

#[test]
fn only_a_grid_that_is_not_the_handouts_has_another_format() {
    for handout in ["#####\n     \n#####\n", "#####\r\n  M  \r\n#####", "Title\n#####\nS M E\n#####\n"] {
        assert_eq!(read(handout.as_bytes()).unwrap().course_format(), None, "{handout}");
    }
    let options = ReadOptions { ends: EndsFrom::Handout, ..ReadOptions::default() };
    for only_read in ["[[1,1,1],\n[0,0,0],\n[1,1,1]]\n", "+--+--+\n|     |\n+  +--+\n|     |\n+--+--+\n"] {
        assert_eq!(read_with(only_read.as_bytes(), &options).unwrap().sample_format(), None, "{only_read}");
    }
}

#[test]
fn a_file_is_read_like_a_sample_only_if_that_settles_its_ends() {
    let maze = "#####\n#...#\n#...#\n#...#\n#####\n";
    let entrance = |sample_header: &str, exit_column: usize, text: String| {
        let (entrance, exit) = (Some(Pos::new(1, 1)), Some(Pos::new(3, exit_column)));
        let options = ReadOptions { entrance, exit, ..ReadOptions::default() };
        let sample = read_with(format!("{sample_header}{maze}").as_bytes(), &options).unwrap();
        let reading = sample.course_format().unwrap().read_alike(text.as_bytes()).ok()?;
        Some(reading.maze.ends().entrance)
    };
    assert_eq!(entrance("Maze 9\n1 1\n3 2\n", 2, format!("Maze 8\n1 3\n3 2\n{maze}")), Some(Pos::new(1, 3)));
    assert_eq!(entrance("1 1\n3 3\n", 3, format!("2 2\n3 3\n{maze}")), Some(Pos::new(2, 2)));
    // The title has one number more than the sample's.
    assert_eq!(entrance("Maze 9\n1 1\n3 2\n", 2, format!("Maze 1 of 2\n1 1\n3 2\n{maze}")), None);
    // The sample does not show whether the row or the column comes first.
    assert_eq!(entrance("1 1\n3 3\n", 3, format!("1 2\n3 3\n{maze}")), None);
    // The unknown number may say where an end is.
    assert_eq!(entrance("18\n", 3, format!("17\n{}", maze.replacen("#...#", "#..##", 1))), None);
    // The marker is not where the format has its entrance.
    assert_eq!(entrance("", 3, maze.replacen("#...#", "#..S#", 1)), None);
}
