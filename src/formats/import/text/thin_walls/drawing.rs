//! The characters of a drawing by line and column, and the columns in which its walls stand.

use std::collections::BTreeSet;
use std::ops::Range;

use super::strokes::{is_bar, is_dash, is_joint, is_stroke, may_be_post};
use crate::formats::import::text::fault::{Place, TextFault};
use crate::formats::import::text::lines::Line;
use crate::formats::import::text::symbols::is_space;
use crate::formats::{Meaning, ReadError, ReadOptions};
use crate::maze::Size;

const WIDEST_ROOM: usize = 8;

#[derive(Clone)]
pub struct WallDrawing<'a> {
    lines: Vec<Line<'a>>,
    /// The characters of each line that is not ASCII.
    wide: Vec<Vec<char>>,
    /// The character in the corners, if there is one besides the joints.
    post: Option<char>,
    pub has_posts: bool,
    /// The columns of the left and right walls.
    pub left: usize,
    pub right: usize,
    /// The columns from one wall to the next.
    pub pitch: usize,
}

impl<'a> WallDrawing<'a> {
    /// `None` if the walls do not stand in two columns at least.
    pub fn new(block: &[Line<'a>], options: &ReadOptions) -> Option<Self> {
        let is_double_spaced = !options.exact && block.iter().skip(1).step_by(2).all(Line::is_blank) && block.len() > 3;
        let lines: Vec<Line<'a>> = block.iter().copied().step_by(if is_double_spaced { 2 } else { 1 }).collect();
        let wide = lines.iter().map(|line| if line.text.is_ascii() { Vec::new() } else { line.text.chars().collect() });
        let edges = [lines[0], lines[lines.len() - 1]];
        let post = edges[0].marks().next().filter(|&c| may_be_post(c));
        let has_posts = post.is_some() || edges.iter().any(|line| line.text.contains(is_joint));
        let mut drawing = Self { wide: wide.collect(), lines, post, has_posts, left: 0, right: 0, pitch: 0 };

        // A typo moves one line, so only columns that two lines agree on count.
        let votes = drawing.votes();
        let columns = |least: u32| -> Vec<usize> { (0..votes.len()).filter(|&x| votes[x] >= least).collect() };
        let agreed = if columns(2).len() >= 2 { columns(2) } else { columns(1) };
        let [left, .., right] = agreed[..] else { return None };
        let pitch_of = |columns: &[usize]| common_step(columns.iter().map(|x| x.abs_diff(left)));
        // Without posts, a column may rightly have one bar alone.
        let mut finest = pitch_of(&columns(1));
        // A top wall in equal pieces shows the width of a room, and then a bar inside one is a typo.
        let runs = drawing.top_runs();
        let is_usual = |length: &&usize| runs.iter().filter(|run| run == length).count() * 2 > runs.len().max(4);
        if let Some(run) = runs.iter().take(3).find(is_usual).filter(|&run| (run + 1).is_multiple_of(finest)) {
            finest = run + 1;
        }
        let trusts_all = !has_posts && pitch_of(&columns(1)) > 1;
        drawing.pitch = if trusts_all { finest } else { pitch_of(&agreed) }.max(2);
        drawing.left = left;
        drawing.right = right;
        if trusts_all {
            drawing.left = columns(1)[0];
            drawing.right = votes.iter().rposition(|&count| count > 0)?;
        }
        Some(drawing)
    }

    /// For each column, how many lines show that walls stand in it.
    fn votes(&self) -> Vec<u32> {
        let mut votes = vec![0; self.lines.iter().map(Line::length).max().unwrap_or(0)];
        for line in &self.lines {
            let has_dashes = line.text.contains(is_dash);
            for (x, c) in line.text.chars().enumerate() {
                votes[x] += u32::from(is_bar(c) || is_joint(c) || (has_dashes && Some(c) == self.post));
            }
        }
        // Where no posts are drawn, the top wall may have a gap for each.
        let runs = self.top_runs();
        if !self.has_posts && runs.iter().all(|&run| run == runs[0]) {
            let is_gap = |x: usize| [x - 1, x, x + 1].map(|x| is_dash(self.get(0, x))) == [true, false, true];
            for x in (1..self.lines[0].reach()).filter(|&x| is_gap(x)) {
                votes[x] += 1;
            }
        }
        votes
    }

    /// The lengths of the unbroken pieces of the top wall.
    fn top_runs(&self) -> Vec<usize> {
        self.lines[0].text.split(|c| !is_dash(c)).map(|run| run.chars().count()).filter(|&run| run > 0).collect()
    }

    /// Whether the walls across stop at each corner. A dash in a corner has then slipped.
    pub fn leaves_corners_empty(&self) -> bool {
        let runs = self.top_runs();
        !self.has_posts && runs.iter().filter(|&&run| run + 1 == self.pitch).count() * 2 > runs.len().max(2)
    }

    /// The same drawing with narrower rooms. A small maze may have whole columns of corners that nothing shows.
    pub fn with_narrower_rooms(&self) -> impl Iterator<Item = Self> {
        let shows_all = self.post.is_some() || self.lines[0].text.contains('+') || self.leaves_corners_empty();
        let may_hide = self.rooms_across() <= 2 && !shows_all;
        let pitches = (2..self.pitch.min(WIDEST_ROOM)).rev();
        pitches
            .filter(move |&pitch| may_hide && self.pitch.is_multiple_of(pitch))
            .map(|pitch| Self { pitch, ..self.clone() })
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn line(&self, y: usize) -> Line<'a> {
        self.lines[y]
    }

    /// A space past the end of a line, and for a no-break space.
    pub fn get(&self, y: usize, x: usize) -> char {
        let ascii = || self.lines[y].text.as_bytes().get(x).map(|&byte| char::from(byte));
        let found = if self.wide[y].is_empty() { ascii() } else { self.wide[y].get(x).copied() };
        found.filter(|&c| !is_space(c)).unwrap_or(' ')
    }

    pub fn place(&self, y: usize, x: usize) -> Place {
        self.lines[y].place(x)
    }

    pub fn rooms_across(&self) -> usize {
        (self.right - self.left).div_ceil(self.pitch)
    }

    /// The column of the wall on the left of a room.
    pub fn wall_column(&self, col: usize) -> usize {
        self.left + col * self.pitch
    }

    /// The columns between a room's walls.
    pub fn room_columns(&self, col: usize) -> Range<usize> {
        self.wall_column(col) + 1..self.wall_column(col + 1)
    }

    /// Whether line `y` has a wall that runs across, or a row of posts.
    pub fn is_level(&self, y: usize) -> bool {
        let is_part = |c: char| is_dash(c) || is_joint(c);
        let posts = (0..=self.rooms_across()).filter(|&col| Some(self.get(y, self.wall_column(col))) == self.post);
        let has_box_joint = self.lines[y].text.contains(|c| c != '+' && is_joint(c));
        has_box_joint || self.lines[y].marks().filter(|&c| is_part(c)).nth(1).is_some() || posts.count() > 1
    }

    /// Whether the only walls are the outer ones, as in a frame round something else.
    pub fn is_frame(&self) -> bool {
        let has_walls_across = |y: usize| self.is_level(y) || self.lines[y].text.contains('_');
        self.rooms_across() == 1 && !(1..self.height() - 1).any(has_walls_across)
    }

    /// Refuses whatever lies outside the left and right walls.
    pub fn check_margins(&self) -> Result<(), ReadError> {
        let right = self.wall_column(self.rooms_across());
        for (y, line) in self.lines.iter().enumerate() {
            if let Some(x) = (0..self.left).chain(right + 1..line.reach()).find(|&x| self.get(y, x) != ' ') {
                let c = self.get(y, x);
                let is_label = !is_stroke(c) && Some(c) != self.post && c != '\t';
                return Err(if is_label { TextFault::TextBeside.at(self.place(y, x)) } else { self.out_of_line(y, x) });
            }
        }
        Ok(())
    }

    pub fn out_of_line(&self, y: usize, x: usize) -> ReadError {
        let fault = match self.get(y, x) {
            '\t' => TextFault::Tab,
            symbol => TextFault::OutOfLine { symbol, as_cells: self.walls_as_cells().map(String::from_iter) },
        };
        fault.at(self.place(y, x))
    }

    /// The characters of the walls, if they close the corners too, so that each could be a cell.
    fn walls_as_cells(&self) -> Option<BTreeSet<char>> {
        let marks = self.lines.iter().flat_map(Line::marks);
        let is_closed = self.has_posts && !self.lines[0].text.contains('_') && !self.lines[1].text.contains(is_dash);
        is_closed.then(|| marks.filter(|&c| is_stroke(c) || Some(c) == self.post).collect())
    }

    /// Whether the options say that a line or a post is not a wall, or that a space is not a corridor.
    pub fn is_contradicted_by(&self, options: &ReadOptions) -> bool {
        options.meanings.iter().any(|&(c, _)| {
            let is_drawn =
                (is_stroke(c) || Some(c) == self.post) && self.lines.iter().any(|line| line.text.contains(c));
            let meaning = options.meaning_of(c);
            (is_drawn && meaning != Some(Meaning::Wall)) || (c == ' ' && meaning != Some(Meaning::Corridor))
        })
    }

    /// Whether several lines have a `#` that is not a post. The dashes among such walls are cells too.
    pub fn has_walls_of_cells(&self) -> bool {
        self.post != Some('#') && self.lines.iter().filter(|line| line.text.contains('#')).count() >= Size::MIN_SIDE
    }

    pub fn is_given_as_cells(&self, options: &ReadOptions) -> bool {
        let is_given = |c: char| options.meaning_of(c) == Some(Meaning::Wall);
        !options.meanings.is_empty() && self.walls_as_cells().is_some_and(|walls| walls.into_iter().all(is_given))
    }
}

/// The greatest common divisor.
pub fn common_step(offsets: impl Iterator<Item = usize>) -> usize {
    offsets.fold(0, |mut step, mut offset| {
        while offset > 0 {
            (step, offset) = (offset, step % offset);
        }
        step
    })
}
