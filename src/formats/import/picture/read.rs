//! A picture to a reading: by its own note, by the search, or as a person says.

use super::decode::Image;
use super::fault::{PictureFault, PictureQuestion, Remark};
#[cfg(feature = "gui")]
use super::fit;
use super::found::{FoundMaze, PictureLayout};
use super::grid::{Bounds, Grid};
use super::hue::{Hue, spread};
use super::marks::{self, Colours};
#[cfg(feature = "gui")]
use super::sample::sample;
use super::search;
#[cfg(feature = "gui")]
use super::shades::Shades;
use super::sketch::{Paint, Sketch};
use super::tones::{Colour, Tones, is_red, lightness};
use crate::formats::{Form, ReadError, ReadOptions, Reading, ends};
use crate::maze::{Cell, Ends, Maze, Pos, Size};
use crate::render::png::Note;
use crate::render::{Ink, Palette};

/// What a person says about a picture. The default leaves everything to be found.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg(feature = "gui")]
pub struct Corrections {
    pub layout: Option<PictureLayout>,
    pub colours: Colours,
}

/// A reading, with what it takes to show it over the picture and to correct it.
pub struct PictureAttempt {
    /// The layout that was used or, if none was found, a guess.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub layout: PictureLayout,
    /// The cells of that layout, even if the picture is refused.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub cells: Option<Maze>,
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub unclear: Vec<Pos>,
    pub reading: Result<Reading, ReadError>,
    /// What to ask if the picture is refused for anything but its ends.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub question: Option<PictureQuestion>,
}

/// Reads a picture and places its ends.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let image = Image::decode(bytes)?;
    if let Some((note, layout)) = true_note(&image) {
        return placed(by_note(&image, note, layout)?, options);
    }
    let found = search::find(&image, &marks::given_ends(options)).map_err(|missed| missed.fault)?;
    PictureAttempt::of(&found, Colours::Automatic, options).reading
}

/// Reads a picture for a person who sees the result. A layout of theirs is used even where cells are unclear.
#[cfg(feature = "gui")]
pub fn attempt(image: &Image, corrections: Corrections, options: &ReadOptions) -> PictureAttempt {
    let Corrections { layout, colours } = corrections;
    match (layout, true_note(image)) {
        (Some(layout), _) => by_layout(image, layout, colours, options),
        (None, Some((note, layout))) if colours == Colours::Automatic => match by_note(image, note, layout) {
            Ok(reading) => PictureAttempt::placing(layout, reading, options),
            Err(fault) => by_layout(image, layout, colours, options).refused(fault),
        },
        (None, _) => match search::find(image, &marks::given_ends(options)) {
            Ok(found) => PictureAttempt::of(&found, colours, options),
            Err(missed) => by_layout(image, missed.guess, colours, options).refused(missed.fault),
        },
    }
}

fn placed(mut reading: Reading, options: &ReadOptions) -> Result<Reading, ReadError> {
    ends::place(&mut reading, options)?;
    Ok(reading)
}

impl PictureAttempt {
    fn of(FoundMaze { layout, sketch }: &FoundMaze, colours: Colours, options: &ReadOptions) -> Self {
        let kind = layout.grid.kind;
        let (maze, remarks) = match marks::interpret(sketch, kind, colours, options) {
            Ok(interpreted) => interpreted,
            Err(fault) => return Self::failed(*layout, Some(sketch.to_maze(Cell::Corridor)), fault),
        };
        let attempt = Self::placing(*layout, reading(maze, *layout, remarks), options);
        if let (Ok(reading), Colours::Automatic) = (&attempt.reading, colours)
            && let Err(fault) = marks::check_red_ends(&reading.maze, sketch, kind)
        {
            return Self::failed(*layout, Some(sketch.to_maze(Cell::Corridor)), fault);
        }
        attempt
    }

    fn placing(layout: PictureLayout, reading: Reading, options: &ReadOptions) -> Self {
        let unplaced = reading.maze.clone();
        let reading = placed(reading, options);
        let cells = Some(reading.as_ref().map_or(unplaced, |reading| reading.maze.clone()));
        Self { layout, cells, unclear: Vec::new(), reading, question: None }
    }

    fn failed(layout: PictureLayout, cells: Option<Maze>, fault: PictureFault) -> Self {
        Self { layout, cells, unclear: Vec::new(), question: Some(fault.question()), reading: Err(fault.into()) }
    }

    #[cfg(feature = "gui")]
    fn refused(self, fault: PictureFault) -> Self {
        Self { unclear: self.unclear, ..Self::failed(self.layout, self.cells, fault) }
    }
}

#[cfg(feature = "gui")]
fn by_layout(image: &Image, mut layout: PictureLayout, colours: Colours, options: &ReadOptions) -> PictureAttempt {
    let shades = Shades::between(image, layout.tones);
    layout.grid = fit::snapped(&shades, &layout.grid).unwrap_or(layout.grid);
    let sample = match sample(&shades, &layout.grid) {
        Ok(sample) => sample,
        Err(error) => return PictureAttempt::failed(layout, None, PictureFault::Size(error)),
    };
    let mut attempt = PictureAttempt::of(&FoundMaze { layout, sketch: sample.sketch }, colours, options);
    attempt.unclear = sample.unclear;
    attempt.unclear.sort_by_key(|pos| (pos.row, pos.col));
    attempt.unclear.dedup();
    if let (Ok(reading), unclear @ 1..) = (&mut attempt.reading, attempt.unclear.len()) {
        reading.warnings.push(Remark::UnclearCells(unclear).into());
    }
    attempt
}

/// A picture that was scaled or cropped may still carry its note, which is then untrue.
fn true_note(image: &Image) -> Option<(&Note, PictureLayout)> {
    let note = image.note.as_ref()?;
    let cell = note.cell?;
    let grid = Grid::filling(&Bounds { xs: 0..image.width(), ys: 0..image.height() }, note.size[0], note.size[1]);
    let is_true = note.size.map(|cells| cells.saturating_mul(cell)) == [image.width(), image.height()];
    is_true.then_some((note, PictureLayout { grid, tones: Tones::BLACK_ON_WHITE }))
}

/// Goes by each cell's corner, which no figure covers. In black and white, the minotaur is one exact grey.
fn by_note(image: &Image, note: &Note, layout: PictureLayout) -> Result<Reading, PictureFault> {
    let size = Size::new(note.size[0], note.size[1]).map_err(PictureFault::Size)?;
    let side = image.width() / size.width();
    let grey_minotaur = note.print.then_some(Palette::Print.fill(Ink::Minotaur).0);
    let mut cells = Vec::with_capacity(size.cells());
    for (row, pixels) in image.pixels().chunks(image.width()).step_by(side).enumerate() {
        for (col, &colour) in pixels.iter().step_by(side).enumerate() {
            let paint = if Some(colour) == grey_minotaur { Some(Paint::Mark(Hue::Red)) } else { our_paint(colour) };
            cells.push(paint.ok_or(PictureFault::PaintedOver(Pos::new(row, col)))?);
        }
    }
    let mut maze = Sketch { size, cells }.to_maze(Cell::Minotaur);
    let [entrance, exit] = [note.entrance, note.exit].map(|[row, col]| Pos::new(row, col));
    maze.set_ends(Ends { entrance, exit }).map_err(PictureFault::NotedEnds)?;
    Ok(Reading { marks_ends: true, ..reading(maze, layout, Vec::new()) })
}

/// Returns what a colour is in our own pictures, or `None` for one that somebody painted in later.
fn our_paint(colour: Colour) -> Option<Paint> {
    match lightness(colour) {
        _ if is_red(colour) => Some(Paint::Mark(Hue::Red)),
        _ if spread(colour.map(i32::from)) > 64 => None,
        ..116 => Some(Paint::Wall),
        116..140 => None,
        _ => Some(Paint::Corridor),
    }
}

fn reading(maze: Maze, PictureLayout { grid, tones }: PictureLayout, remarks: Vec<Remark>) -> Reading {
    let mut reading = Reading::new(maze, Form::Other);
    reading.marks_ends = remarks.iter().any(|remark| matches!(remark, Remark::ColouredEnds(_)));
    reading.warnings.push(Remark::ReadAs { grid, has_dark_walls: tones.has_dark_walls() }.into());
    reading.warnings.extend(remarks.into_iter().map(Into::into));
    reading
}
