//! A picture to a reading: by its own note, by the search, or as a person says.

use super::decode::Image;
use super::fault::{Fault, Remark};
use super::found::{Found, Layout};
use super::grid::{Bounds, Grid};
use super::marks::{self, Colours};
use super::sample::sample;
use super::shades::{Shade, Shades};
use super::sketch::{Paint, Sketch};
use super::tones::Tones;
use super::{fit, search};
use crate::formats::png::Note;
use crate::formats::{Form, ReadError, ReadOptions, Reading, ends};
use crate::maze::{Cell, Ends, Maze, Pos, Size};
use crate::render::{Ink, Palette};

/// What a person says about a picture. The default leaves everything to be found.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Corrections {
    pub layout: Option<Layout>,
    pub colours: Colours,
}

/// A reading, with what it takes to show it over the picture and to correct it.
pub struct Attempt {
    /// The layout that was used or, if none was found, a guess.
    pub layout: Layout,
    /// The cells of that layout, even if the picture is refused.
    pub cells: Option<Maze>,
    pub unclear: Vec<Pos>,
    pub reading: Result<Reading, ReadError>,
}

/// The caller places the ends.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let image = Image::decode(bytes)?;
    if let Some((note, layout)) = true_note(&image) {
        return Ok(by_note(&image, note, layout)?);
    }
    let found = search::find(&image, options.entrance.is_some()).map_err(|missed| missed.fault)?;
    Ok(finish(&found, Colours::Automatic)?)
}

/// Reads a picture for a person who sees the result. A layout of theirs is used even where cells are unclear.
pub fn attempt(image: &Image, corrections: Corrections, options: &ReadOptions) -> Attempt {
    let Corrections { layout, colours } = corrections;
    let mut attempt = match (layout, true_note(image)) {
        (Some(layout), _) => by_layout(image, layout, colours),
        (None, Some((note, layout))) if colours == Colours::Automatic => Attempt {
            layout,
            cells: None,
            unclear: Vec::new(),
            reading: by_note(image, note, layout).map_err(Into::into),
        },
        (None, _) => match search::find(image, false) {
            Ok(found) => Attempt::of(&found, colours),
            Err(missed) => Attempt { reading: Err(missed.fault.into()), ..by_layout(image, missed.guess, colours) },
        },
    };
    attempt.reading = attempt.reading.and_then(|mut reading| ends::place(&mut reading, options).map(|()| reading));
    if let Ok(reading) = &attempt.reading {
        attempt.cells = Some(reading.maze.clone());
    }
    attempt
}

impl Attempt {
    fn of(found: &Found, colours: Colours) -> Self {
        let cells = Some(found.sketch.to_maze(Cell::Corridor));
        Self { layout: found.layout, cells, unclear: Vec::new(), reading: finish(found, colours).map_err(Into::into) }
    }
}

fn by_layout(image: &Image, mut layout: Layout, colours: Colours) -> Attempt {
    let shades = Shades::between(image, layout.tones);
    layout.grid = fit::snapped(&shades, &layout.grid).unwrap_or(layout.grid);
    let sample = match sample(&shades, &layout.grid) {
        Ok(sample) => sample,
        Err(error) => return Attempt { layout, cells: None, unclear: Vec::new(), reading: Err(error.into()) },
    };
    let mut attempt = Attempt::of(&Found { layout, sketch: sample.sketch }, colours);
    attempt.unclear = sample.unclear;
    attempt.unclear.sort_by_key(|pos| (pos.row, pos.col));
    attempt.unclear.dedup();
    if let (Ok(reading), unclear @ 1..) = (&mut attempt.reading, attempt.unclear.len()) {
        reading.warnings.push(Remark::UnclearCells(unclear).into());
    }
    attempt
}

/// A picture that was scaled or cropped may still carry its note, which is then untrue.
fn true_note(image: &Image) -> Option<(&Note, Layout)> {
    let note = image.note.as_ref()?;
    let cell = note.cell?;
    let grid = Grid::filling(&Bounds { xs: 0..image.width(), ys: 0..image.height() }, note.size[0], note.size[1]);
    let is_true = note.size.map(|cells| cells.saturating_mul(cell)) == [image.width(), image.height()];
    is_true.then_some((note, Layout { grid, tones: Tones::BLACK_ON_WHITE }))
}

/// Goes by each cell's corner, which no figure covers. In black and white, the minotaur is one exact grey.
fn by_note(image: &Image, note: &Note, layout: Layout) -> Result<Reading, Fault> {
    let size = Size::new(note.size[0], note.size[1]).map_err(Fault::Size)?;
    let side = image.width() / size.width();
    let grey_minotaur = note.print.then_some(Palette::Print.fill(Ink::Minotaur).0);
    let mut cells = Vec::with_capacity(size.cells());
    for (row, pixels) in image.pixels().chunks(image.width()).step_by(side).enumerate() {
        for (col, &colour) in pixels.iter().step_by(side).enumerate() {
            cells.push(match Shade::plain(colour).map(Shade::paint) {
                _ if Some(colour) == grey_minotaur => Paint::Red,
                Some(paint @ (Paint::Wall | Paint::Corridor | Paint::Red)) => paint,
                _ => return Err(Fault::PaintedOver(Pos::new(row, col))),
            });
        }
    }
    let mut maze = Sketch { size, cells }.to_maze(Cell::Minotaur);
    let [entrance, exit] = [note.entrance, note.exit].map(|[row, col]| Pos::new(row, col));
    maze.set_ends(Ends { entrance, exit }).map_err(Fault::NotedEnds)?;
    Ok(Reading { marks_ends: true, ..reading(maze, layout, Vec::new()) })
}

fn finish(found: &Found, colours: Colours) -> Result<Reading, Fault> {
    let (maze, remarks) = marks::interpret(&found.sketch, found.layout.grid.kind, colours)?;
    Ok(reading(maze, found.layout, remarks))
}

fn reading(maze: Maze, Layout { grid, tones }: Layout, remarks: Vec<Remark>) -> Reading {
    let mut reading = Reading::new(maze, Form::Other);
    reading.marks_ends = remarks.iter().any(|remark| matches!(remark, Remark::ColouredEnds { .. }));
    reading.warnings.push(Remark::ReadAs { grid, has_dark_walls: tones.has_dark_walls() }.into());
    reading.warnings.extend(remarks.into_iter().map(Into::into));
    reading
}
