//! Mazes from pictures: the samples, and pictures of each kind drawn here from known mazes.

use std::io::Cursor;

use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use mazewright::{Cell, Ends, Maze, Pos, Recipe, Size, Verdict, read};
use proptest::prelude::*;

use crate::support::*;

const BLACK: Rgb<u8> = Rgb([0; 3]);
const WHITE: Rgb<u8> = Rgb([255; 3]);
const RED: Rgb<u8> = Rgb([230, 20, 20]);
const GREEN: Rgb<u8> = Rgb([0, 140, 0]);

#[derive(Clone, Copy, Debug)]
enum Style {
    Cells { side: u32 },
    GridLines { side: u32, grey: u8 },
    ThinWalls { wall: u32, room: u32 },
}

fn maze(across: usize, down: usize, seed: u64, verdict: Verdict) -> Maze {
    let mut recipe = Recipe::new(across, down);
    recipe.seed = seed;
    recipe.verdict = Some(verdict);
    recipe.generate().unwrap()
}

fn without_minotaurs(maze: &Maze) -> Maze {
    Maze::from_fn(maze.size(), |pos| if maze.get(pos) == Cell::Wall { Cell::Wall } else { Cell::Corridor })
}

/// `None` is a grid line.
fn cell_of_each_pixel(cells: usize, style: Style) -> Vec<Option<usize>> {
    let mut pixels = Vec::new();
    for cell in 0..cells {
        let side = match style {
            Style::Cells { side } => side,
            Style::GridLines { side, .. } => {
                pixels.push(None);
                side
            }
            Style::ThinWalls { wall, room } => [wall, room][cell % 2],
        };
        pixels.extend(std::iter::repeat_n(Some(cell), side as usize));
    }
    pixels.extend(matches!(style, Style::GridLines { .. }).then_some(None));
    pixels
}

fn draw_with(size: Size, style: Style, colour_of: impl Fn(Pos) -> Rgb<u8>) -> RgbImage {
    let cols = cell_of_each_pixel(size.width(), style);
    let rows = cell_of_each_pixel(size.height(), style);
    RgbImage::from_fn(cols.len() as u32, rows.len() as u32, |x, y| match (rows[y as usize], cols[x as usize], style) {
        (Some(row), Some(col), _) => colour_of(Pos::new(row, col)),
        (.., Style::GridLines { grey, .. }) => Rgb([grey; 3]),
        _ => unreachable!(),
    })
}

fn colour(cell: Cell, [wall, corridor]: [Rgb<u8>; 2]) -> Rgb<u8> {
    match cell {
        Cell::Wall => wall,
        Cell::Corridor => corridor,
        Cell::Minotaur => RED,
    }
}

fn draw(maze: &Maze, style: Style) -> RgbImage {
    draw_with(maze.size(), style, |pos| colour(maze.get(pos), [BLACK, WHITE]))
}

fn with_margin(image: &RgbImage, margin: u32, paper: Rgb<u8>) -> RgbImage {
    let mut page = RgbImage::from_pixel(image.width() + 2 * margin, image.height() + 2 * margin, paper);
    imageops::replace(&mut page, image, margin.into(), margin.into());
    page
}

fn encode(image: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn maze_in(image: RgbImage) -> Maze {
    read(&encode(image, ImageFormat::Png)).unwrap().maze
}

#[track_caller]
fn refusal(bytes: &[u8]) -> String {
    read(bytes).unwrap_err().to_string()
}

#[test]
fn the_samples_have_their_sizes_and_routes() {
    for (line, side, moves) in [
        ("pictures/thin-walls.png --ends gaps", 13, 26),
        ("pictures/grid-lines.png", 11, 36),
        ("pictures/coloured-ends.png", 11, 14),
        ("pictures/smoothed.png", 11, 20),
        ("pictures/picture.gif", 11, 20),
        ("pictures/picture.bmp", 11, 36),
        ("pictures/picture.jpg", 11, 28),
    ] {
        let solved = run(&[vec!["solve", "--json"], line.split(' ').collect()].concat()).json();
        assert_eq!(
            (&solved["verdict"], &solved["width"], &solved["moves"]),
            (&"ALIVE".into(), &side.into(), &moves.into()),
            "{line}"
        );
    }
}

#[test]
fn damage_is_refused() {
    let sample = |name: &str| std::fs::read(case("pictures").join(name)).unwrap();
    assert!(refusal(&sample("bad-crc.png")).contains("checksum"));
    for name in ["smoothed.png", "picture.gif", "picture.bmp", "picture.jpg"] {
        let bytes = sample(name);
        assert!(refusal(&bytes[..bytes.len() * 9 / 10]).contains("damaged"), "{name}");
    }
}

#[test]
fn a_damaged_note_does_not_move_the_ends() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &["convert", case("../stored/maze-v1.ron").to_str().unwrap(), "m.png"], "");
    let mut bytes = std::fs::read(folder.path().join("m.png")).unwrap();
    let at = memchr::memmem::find(&bytes, b"entrance").unwrap();
    bytes[at] = b'E';
    assert!(refusal(&bytes).contains("checksum"));
}

#[test]
fn what_is_no_square_maze_is_refused_for_what_it_is() {
    let rings = RgbImage::from_fn(200, 200, |x, y| {
        let (x, y) = (f64::from(x) - 100.0, f64::from(y) - 100.0);
        let is_door = (y.atan2(x) * 3.0 + (x.hypot(y) / 16.0).floor() * 2.0).sin() > 0.9;
        if x.hypot(y) < 99.0 && x.hypot(y) % 16.0 < 3.0 && !is_door { BLACK } else { WHITE }
    });
    assert!(refusal(&encode(rings, ImageFormat::Png)).contains("round maze"));
    let sky = RgbImage::from_fn(200, 150, |x, y| Rgb([x as u8, (y + x / 3) as u8, 255 - y as u8]));
    assert!(refusal(&encode(sky, ImageFormat::Jpeg)).contains("looks like a photograph"));

    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &["convert", case("rules/dead.txt").to_str().unwrap(), "m.gif"], "");
    assert!(refusal(&std::fs::read(folder.path().join("m.gif")).unwrap()).contains("animation"));
}

#[test]
fn a_door_narrower_than_its_room_is_not_taken_for_a_wall() {
    let mut image =
        with_margin(&draw(&maze(6, 6, 1, Verdict::Alive), Style::ThinWalls { wall: 2, room: 20 }), 9, WHITE);
    imageops::replace(&mut image, &RgbImage::from_pixel(5, 2, WHITE), 40, 9);
    assert!(refusal(&encode(image, ImageFormat::Png)).contains("near the pixel at x 43, y 10"));
}

#[test]
fn a_red_route_is_no_minotaur_and_red_with_green_are_the_ends() {
    let plain = without_minotaurs(&maze(7, 5, 3, Verdict::Alive));
    let is_on_route = |pos| {
        let mut blocked = plain.clone();
        blocked.set(pos, Cell::Wall);
        true_verdict(&blocked) == Verdict::Stuck
    };
    let route: Vec<Pos> = plain.size().positions().filter(|&pos| is_on_route(pos)).collect();
    let ends = Ends { entrance: Pos::new(3, 3), exit: Pos::new(7, 11) };
    let mut marked = plain.clone();
    marked.set_ends(ends).unwrap();
    for style in
        [Style::Cells { side: 1 }, Style::GridLines { side: 9, grey: 200 }, Style::ThinWalls { wall: 2, room: 12 }]
    {
        let drawn = |marks: &dyn Fn(Pos) -> Option<Rgb<u8>>| {
            maze_in(draw_with(plain.size(), style, |pos| marks(pos).unwrap_or(colour(plain.get(pos), [BLACK, WHITE]))))
        };
        assert_eq!(drawn(&|pos| route.contains(&pos).then_some(RED)), plain, "{style:?}");
        assert_eq!(drawn(&|pos| (pos == ends.entrance).then_some(GREEN).or((pos == ends.exit).then_some(RED))), marked);
    }
}

#[test]
fn walls_on_nothing_are_seen_whether_dark_or_light() {
    let maze = without_minotaurs(&maze(6, 5, 2, Verdict::Alive));
    let drawn = with_margin(&draw(&maze, Style::ThinWalls { wall: 2, room: 14 }), 5, WHITE);
    for ink in [0, 255] {
        let image =
            RgbaImage::from_fn(drawn.width(), drawn.height(), |x, y| Rgba([ink, ink, ink, 255 - drawn[(x, y)][0]]));
        assert_eq!(read(&encode(image, ImageFormat::Png)).unwrap().maze, maze);
    }
}

fn styles() -> impl Strategy<Value = Style> {
    prop_oneof![
        (6u32..12).prop_map(|side| Style::Cells { side }),
        (8u32..14, prop::sample::select(vec![0, 128, 200])).prop_map(|(side, grey)| Style::GridLines { side, grey }),
        (2u32..6, 10u32..20).prop_map(|(wall, room)| Style::ThinWalls { wall, room }),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_drawn_maze_reads_back(
        (across, down, seed) in (5usize..10, 5usize..10, any::<u64>()),
        verdict in prop::sample::select(vec![Verdict::Alive, Verdict::Dead, Verdict::Stuck]),
        style in styles(),
        tones in prop::sample::select(vec![[BLACK, WHITE], [Rgb([90; 3]), Rgb([250, 244, 225])], [WHITE, Rgb([20; 3])]]),
        margin in prop_oneof![Just(0u32), 1u32..30],
        scale in prop_oneof![Just(1.0), 0.9..1.8],
        format in prop::sample::select(vec![ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Jpeg]),
    ) {
        let maze = maze(across, down, seed, verdict);
        let image = with_margin(&draw_with(maze.size(), style, |pos| colour(maze.get(pos), tones)), margin, tones[1]);
        let [width, height] = [image.width(), image.height()].map(|side| (f64::from(side) * scale) as u32);
        let bytes = encode(imageops::resize(&image, width, height, FilterType::Triangle), format);
        // Among thin walls, red that is not in a room could be an arrow.
        let in_doorway = |pos: Pos| maze.get(pos) == Cell::Minotaur && pos.row % 2 != pos.col % 2;
        let may_refuse = format == ImageFormat::Jpeg || maze.size().positions().any(in_doorway);
        match read(&bytes) {
            Ok(reading) => prop_assert_eq!(reading.maze, maze),
            Err(error) => prop_assert!(may_refuse, "{error}"),
        }
    }

    #[test]
    fn a_closed_maze_of_whole_pixels_keeps_its_dark_walls(across in 2usize..6, down in 2usize..6, seed: u64, side in 1u32..7) {
        let mut recipe = Recipe::new(across, down);
        recipe.seed = seed;
        let mut maze = recipe.generate().unwrap();
        maze.set(maze.ends().entrance, Cell::Wall);
        maze.set(maze.ends().exit, Cell::Wall);
        let mut options = mazewright::ReadOptions::default();
        options.ends = mazewright::EndsFrom::Handout;
        let bytes = encode(draw(&maze, Style::Cells { side }), ImageFormat::Png);
        prop_assert_eq!(mazewright::read_with(&bytes, &options).unwrap().maze, maze);
    }
}

#[test]
fn red_cells_with_no_wall_round_them_are_not_taken_for_walls() {
    let rows = ["    MM   M", "      M MM", " M    M MM"];
    let colour = |x: u32, y: u32| if rows[y as usize / 3].as_bytes()[x as usize / 3] == b'M' { RED } else { WHITE };
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_fn(30, 9, colour).write_to(&mut bytes, ImageFormat::Png).unwrap();
    let text = read(bytes.get_ref()).map(|reading| reading.maze.to_string());
    assert!(!text.as_ref().is_ok_and(|text| text.contains('#')), "{text:?}");
}
