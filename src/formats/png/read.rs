//! A maze from a picture: dark wall, light corridor, red minotaur.

use std::io::Cursor;

use super::{KEYWORD, Note};
use crate::formats::text::Packer;
use crate::formats::{Form, ReadError, ReadOptions, Reading, Warning};
use crate::maze::{Cell, Direction, Ends, Maze, Pos, Size};
use crate::render::{Ink, MAX_PIXELS, Palette};

/// An interlaced picture must be held whole, so its limit is lower.
const MAX_INTERLACED_PIXELS: usize = 16_000_000;
/// Channels further apart than this are a colour that means something, such as a start or a drawn route.
const VIVID: i32 = 130;
/// From this many pixels a cell, a minotaur may be a dot that does not fill its cell.
const DOT_SIDE: usize = 4;
const UNCLEAR_GREYS: std::ops::Range<i32> = 116..140;

pub fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let damaged = |error: png::DecodingError| {
        ReadError::new(format!("this PNG is damaged ({error})"), "Save or download it again")
    };
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(damaged)?;
    let (width, height, interlaced) = (header.width as usize, header.height as usize, header.interlaced);
    // A cell's side divides both of the picture's, so the header alone can show that the maze is too large.
    let mut side = gcd(width, height);
    if width.saturating_mul(height) > if interlaced { MAX_INTERLACED_PIXELS } else { MAX_PIXELS }
        || width.max(height) / side > Size::MAX_SIDE
    {
        let cause = format!(
            "a picture of {width}x{height} pixels is too large: the limits are 10,001 cells a side and 128 million pixels (16 if interlaced)"
        );
        return Err(ReadError::new(cause, "Use a smaller picture"));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let note = reader.info().uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD);
    let note = note.and_then(|chunk| serde_json::from_str::<Note>(&chunk.text).ok());
    if note.as_ref().is_some_and(|note| note.cell.is_none()) {
        return Err(ReadError::new(
            "this is a picture of a solve, with layers and words on it",
            "Open the maze file, or a plain PNG of it",
        ));
    }
    // A picture that was scaled or cropped may still carry the note, which is then untrue.
    let note = note.filter(|note| {
        note.cell.is_some_and(|cell| cell > 0 && note.size.map(|cells| cells.saturating_mul(cell)) == [width, height])
    });
    let stated = note.as_ref().and_then(|note| note.cell);
    let print = note.as_ref().is_some_and(|note| note.print);
    side = stated.unwrap_or(side);

    let channels = reader.output_color_type().0.samples();
    let mut whole = vec![0; if interlaced { width * height * channels } else { 0 }];
    if interlaced {
        reader.next_frame(&mut whole).map_err(damaged)?;
    }
    // Only rows that differ from the one above are kept, each with the row where it starts.
    let wall = Cell::Wall.symbol();
    let mut wall_side = side;
    let mut rows: Vec<(usize, Vec<u8>)> = Vec::new();
    for y in 0..height {
        let row = if interlaced { None } else { reader.next_row().map_err(damaged)? };
        let pixels = row.map_or_else(
            || whole.get(y * width * channels..(y + 1) * width * channels).unwrap_or_default(),
            |row| row.data(),
        );
        if stated.is_some_and(|cell| y % cell != 0) {
            continue;
        }
        let cell = |(x, pixel): (usize, &[u8])| {
            classify(pixel, print).map(Cell::symbol).ok_or_else(|| {
                let cause =
                    format!("the pixel at x {x}, y {y} is not clearly dark (wall), light (corridor) or red (minotaur)");
                ReadError::new(cause, "Use a picture in just those colours, without markers or smoothing")
            })
        };
        let cells: Vec<u8> =
            pixels.chunks(channels).enumerate().step_by(stated.unwrap_or(1)).map(cell).collect::<Result<_, _>>()?;
        if rows.last().is_none_or(|(_, above)| *above != cells) {
            if stated.is_none() {
                side = cells.chunk_by(|a, b| a == b).fold(gcd(side, y), |side, run| gcd(side, run.len()));
                if rows
                    .last()
                    .is_none_or(|(_, above)| above.iter().zip(&cells).any(|(&a, &b)| (a == wall) != (b == wall)))
                {
                    let runs = cells.chunk_by(|&a, &b| (a == wall) == (b == wall));
                    wall_side = runs.fold(gcd(wall_side, y), |side, run| gcd(side, run.len()));
                }
            }
            if width.max(height) / wall_side > Size::MAX_SIDE {
                Size::new(width / wall_side, height / wall_side)?;
            }
            rows.push((y, cells));
        }
    }

    if wall_side >= DOT_SIDE && width.min(height) / wall_side >= Size::MIN_SIDE {
        side = wall_side;
    }
    let size = Size::new(width / side, height / side)?;
    let step = if stated.is_some() { 1 } else { side };
    let mut packer = Packer::new(size);
    for y in (0..height).step_by(side) {
        let [first, last] = [y, y + side - 1].map(|y| rows.partition_point(|(start, _)| *start <= y) - 1);
        let mut cells: Vec<u8> = rows[first].1.iter().copied().step_by(step).collect();
        for (_, pixels) in &rows[first..=last] {
            for x in memchr::memchr_iter(Cell::Minotaur.symbol(), pixels) {
                cells[x / step] = pixels[x];
            }
        }
        packer.push(&cells);
    }
    let maze = packer.finish();
    if side == 1 && note.is_none() && options.entrance.is_none() && looks_magnified(&maze) {
        let cause = "the cells of this picture are not squares of one whole number of pixels";
        let remedy =
            "Export it without grid lines or scaling; if a pixel is a cell, give --entrance R,C and --exit R,C";
        return Err(ReadError::new(cause, remedy).needing_choices());
    }
    finish(maze, note, side)
}

/// Whether an end is walled up and hardly any wall is one cell thick, as when pixels are taken for cells.
fn looks_magnified(maze: &Maze) -> bool {
    const SAMPLE_ROWS: usize = 300;
    let size = maze.size();
    let is_wall = |pos| maze.get(pos) == Cell::Wall;
    let is_thin = |&pos: &Pos| {
        let open = |way: Direction| !size.step(pos, way).is_some_and(is_wall);
        [Direction::North, Direction::West].into_iter().any(|way| open(way) && open(way.opposite()))
    };
    let walls = || size.positions().take(SAMPLE_ROWS * size.width()).filter(|&pos| is_wall(pos));
    maze.ends().named().iter().any(|end| is_wall(end.1)) && walls().filter(is_thin).count() * 20 < walls().count()
}

fn finish(mut maze: Maze, note: Option<Note>, side: usize) -> Result<Reading, ReadError> {
    if let Some(Note { entrance, exit, .. }) = note {
        let [entrance, exit] = [entrance, exit].map(|[row, col]| Pos::new(row, col));
        maze.set_ends(Ends { entrance, exit })
            .map_err(|error| ReadError::new(error.to_string(), "Export the picture again"))?;
    } else if maze.gaps().len() * 10 > maze.size().border().count() * 8 {
        let cause = "the edge of this picture is not dark, so it has a margin or walls of another colour";
        return Err(ReadError::new(cause, "Crop it to the maze's outer wall, and make the walls dark"));
    }
    let mut reading = Reading::new(maze, Form::Other);
    let how = format!(
        "read as a picture with {} a cell: dark as wall, light as corridor and red as minotaur",
        crate::words::count(side, "pixel")
    );
    reading.warnings.push(Warning::new("read-as", how));
    Ok(reading)
}

/// Transparency shows white. In our black-and-white pictures the minotaur is one exact grey.
fn classify(pixel: &[u8], print: bool) -> Option<Cell> {
    let (rgb, alpha) = match *pixel {
        [grey] => ([grey; 3], u8::MAX),
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue] => ([red, green, blue], u8::MAX),
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        _ => return None,
    };
    let [red, green, blue] = rgb.map(|channel| 255 - (255 - i32::from(channel)) * i32::from(alpha) / 255);
    let (light, spread) = ((red * 3 + green * 6 + blue) / 10, red.max(green).max(blue) - red.min(green).min(blue));
    if (red - green.max(blue) > 90 && green - blue < 60) || (print && rgb == Palette::Print.fill(Ink::Minotaur).0) {
        Some(Cell::Minotaur)
    } else {
        (spread <= VIVID && !UNCLEAR_GREYS.contains(&light)).then_some(if light < UNCLEAR_GREYS.start {
            Cell::Wall
        } else {
            Cell::Corridor
        })
    }
}

fn gcd(mut a: usize, mut b: usize) -> usize {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
