use mazewright::{Meaning, Pos, ReadOptions, read, read_with};
use proptest::prelude::*;

use crate::support::*;

const CLEAN: &str = "#######\n    # #\n# # # #\n# #    \n#######\n";

fn drawn(wall: &str, corridor: &str) -> String {
    CLEAN
        .chars()
        .map(|c| {
            if c == '#' {
                wall
            } else if c == ' ' {
                corridor
            } else {
                "\n"
            }
        })
        .collect()
}

#[test]
fn every_sample_is_the_handouts_maze_and_says_how_it_was_read() {
    for row in expected().into_iter().filter(|row| row[0].starts_with("other-courses/")) {
        let reading = mazewright::read_file(&case(&row[0]), &ReadOptions::default()).unwrap();
        assert_eq!(reading.maze, load("example/no-minotaur.txt"), "{}", row[0]);
        assert!(reading.warnings.iter().any(|warning| warning.code == "read-as"), "{}", row[0]);
    }
}

#[test]
fn the_border_tells_what_is_wall() {
    let pairs = [
        ("*", " "),
        ("#", "*"),
        ("0", "1"),
        ("0", " "),
        ("1", " "),
        ("%", "."),
        ("x", "."),
        ("██", "  "),
        ("0,", "1,"),
        ("1\t", "0\t"),
        ("1.0 ", "0.0 "),
        ("1.000e+00 ", "0.000e+00 "),
        ("X ", ". "),
        ("+", " "),
    ];
    for (wall, corridor) in pairs {
        for text in [drawn(wall, corridor), format!("5 7\r\n{}", drawn(wall, corridor).replace('\n', "\r\n"))] {
            assert_eq!(read(text.as_bytes()).map(|reading| reading.maze.to_string()).as_deref(), Ok(CLEAN), "{text}");
        }
    }
}

#[test]
fn what_cannot_be_told_is_refused_with_the_way_out() {
    for (text, way_out) in [
        ("+  +\n ++ \n+  +\n".to_owned(), "--wall"),
        ("0 0 0 0\n0 1 1 0\n0 1 1 0\n0 0 0 0\n".to_owned(), "--wall"),
        ("#####\n * * \n#* *#\n#####\n".to_owned(), "--corridor"),
        ("%%%%%\n%P..%\n%%%%%\n".to_owned(), "--exit"),
        ("type octile\nheight 3\nwidth 3\nmap\n@@@\n.G.\nTTT\n".to_owned(), "--entrance"),
        (drawn("1", "0").replacen("01\n", "1\n", 1), "missing cells"),
    ] {
        let error = read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(way_out), "{text}{error}");
    }
    let mut options = ReadOptions::default();
    options.meanings.push(('+', Meaning::Wall));
    assert_eq!(read_with(drawn("+", " ").as_bytes(), &options).unwrap().maze.to_string(), CLEAN);
}

#[test]
fn pacman_and_moving_ai() {
    let maze = read(b"%%%%%\n%.GP%\n%%%%%").unwrap().maze;
    assert_eq!(
        (maze.to_string().as_str(), maze.ends().entrance, maze.ends().exit),
        ("#####\n# M #\n#####\n", Pos::new(1, 3), Pos::new(1, 1))
    );
    let map = "type octile\nheight 3\nwidth 3\nmap\n@@@\n.GS\nTWT\n";
    assert_eq!(run_in(&case(""), &["solve", "-", "--entrance", "1,0", "--exit", "1,2"], map).out, "ALIVE\n");
}

#[test]
fn convert_keeps_the_maze_or_says_what_would_be_lost() {
    let (folder, source) = (tempfile::tempdir().unwrap(), case("../stored/maze-v1.ron"));
    let convert = |line: &str| {
        run_in(folder.path(), &[vec!["convert", source.to_str().unwrap()], line.split(' ').collect()].concat(), "")
    };
    let back = |name: &str| {
        mazewright::read_file(&folder.path().join(name), &ReadOptions::default()).map(|reading| reading.maze)
    };
    for line in ["m.ron", "m.png", "m.png --cell 1", "m.png --print", "m.png --print --cell 12"] {
        assert_eq!(convert(line).status, 0);
        assert_eq!(back(&line[..5]), Ok(load("../stored/maze-v1.ron")), "{line}");
    }
    assert!(convert("m.txt").err.contains("--fit") && !folder.path().join("m.txt").exists());
    assert_eq!(
        (convert("m.txt --fit").status, back("m.txt").map(|maze| true_verdict(&maze))),
        (0, Ok(mazewright::Verdict::Alive))
    );
    for line in ["m.png --layers", "m.png --strip"] {
        assert!(convert(line).status == 0 && back("m.png").unwrap_err().to_string().contains("picture of a solve"));
    }
    assert_eq!(convert("m.svg --layers").status, 0);
    assert!(
        std::fs::read_to_string(folder.path().join("m.svg")).unwrap().contains("<title>Ends &quot;moved&quot;</title>")
    );
    assert!(
        run(&[
            "convert",
            "../../mazes/rooms-150x150-dead.txt",
            folder.path().join("big.png").to_str().unwrap(),
            "--cell",
            "200"
        ])
        .err
        .contains("too large")
    );
}

fn picture(width: u32, height: u32, pixels: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let _ = encoder.write_header().unwrap().write_image_data(pixels);
    bytes
}

#[test]
fn a_pngs_size_is_checked_before_its_pixels() {
    assert!(read(&picture(60_000, 60_000, &[])).unwrap_err().to_string().contains("too large"));
    assert!(read(&picture(3, 3, &[0, 255, 0].repeat(9))).unwrap_err().to_string().contains("not clearly dark"));
}

#[test]
fn a_dot_is_a_minotaur_at_any_scale() {
    let maze = load("rules/dead.txt");
    let drawn = |side: usize| {
        let colour = |at: usize| {
            let [y, x] = [at / side, at % side].map(|pixel| pixel * 110 / side);
            match maze.get(Pos::new(y / 10, x / 10)) {
                mazewright::Cell::Wall => [0; 3],
                mazewright::Cell::Minotaur if (y % 10).abs_diff(5) + (x % 10).abs_diff(5) < 3 => [255, 0, 0],
                _ => [255; 3],
            }
        };
        read(&picture(side as u32, side as u32, &(0..side * side).flat_map(colour).collect::<Vec<_>>()))
    };
    assert_eq!(drawn(110).unwrap().maze, maze);
    assert_eq!(drawn(83).unwrap().maze, maze);
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_picture_at_any_whole_scale_reads_back(seed: u64, scale in 1usize..5) {
        let mut recipe = mazewright::Recipe::new(3, 2);
        (recipe.seed, recipe.verdict) = (seed, Some(mazewright::Verdict::Dead));
        let maze = recipe.generate().unwrap();
        let colour = |at: usize| [[0; 3], [255; 3], [255, 0, 0]][maze.get(Pos::new(at / (7 * scale) / scale, at % (7 * scale) / scale)) as usize];
        let pixels: Vec<u8> = (0..35 * scale * scale).flat_map(colour).collect();
        prop_assert_eq!(read(&picture(7 * scale as u32, 5 * scale as u32, &pixels)).unwrap().maze, maze);
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "([#01 ]{0,6}[\n\r]|[#X*%█01 .MmSEPGAB,;\t\u{a0}é\\[\\]()-]{0,5}|-1|map\n|width 3\n|height 3\n){0,14}", exact: bool) {
        let mut options = ReadOptions::default();
        options.exact = exact;
        prop_assert!(read_with(text.as_bytes(), &options).map_or_else(|error| error.to_string().ends_with('.'), |reading| reading.maze.size().contains(reading.maze.ends().exit)));
    }

    #[test]
    fn no_damage_to_a_file_makes_a_reader_panic(file: prop::sample::Index, edits in prop::collection::vec(any::<(prop::sample::Index, u8, bool)>(), 1..5)) {
        static FILES: std::sync::LazyLock<Vec<Vec<u8>>> = std::sync::LazyLock::new(|| {
            let names = expected().into_iter().map(|row| row[0].clone()).chain(["../stored/maze-v1.ron".to_owned(), "../stored/suite-v1.ron".to_owned()]);
            names.map(|name| std::fs::read(case(&name)).unwrap()).chain([picture(3, 3, &[0; 27])]).filter(|bytes| bytes.len() > 5).collect()
        });
        let mut bytes = file.get(&FILES).clone();
        for (place, byte, remove) in edits {
            let at = place.index(bytes.len());
            if remove { bytes.remove(at); } else { bytes[at] = byte; }
        }
        prop_assert!(read(&bytes).map_or_else(|error| error.to_string().ends_with('.'), |reading| reading.maze.size().contains(reading.maze.ends().exit)));
    }
}
