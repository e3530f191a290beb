//! Which symbol of a sheet is its wall, when nothing says.

use super::fault::TextFault;
use super::sheet::Sheet;
use super::symbols::{self, CORRIDORS, Census, WALLS, is_space};
use crate::formats::{Meaning, ReadOptions};
use crate::maze::Pos;

/// A symbol with this share of the border frames the maze.
pub const FRAME: f64 = 0.75;

pub struct Clues<'a> {
    pub sheet: &'a Sheet<'a>,
    pub options: &'a ReadOptions,
    pub census: &'a Census,
    pub border: &'a Census,
    /// The meanings that are settled.
    pub known: &'a [(char, Meaning)],
}

impl Clues<'_> {
    /// Returns the symbols that are walls besides the known ones.
    pub fn walls(&self) -> Result<Vec<char>, TextFault> {
        if self.known.iter().any(|entry| entry.1 == Meaning::Wall) {
            return Ok(self.usual_wall_beside_given().into_iter().chain(self.frame_beside_given()).collect());
        }
        Ok(self.only_wall()?.into_iter().collect())
    }

    fn only_wall(&self) -> Result<Option<char>, TextFault> {
        let mut kinds: Vec<char> = WALLS.into_iter().filter(|&c| self.is_open(c)).collect();
        if let Some(frame) = self.unknown_frame() {
            // Round a usual wall, it may as well be the ground of an open field.
            if kinds.iter().all(|c| CORRIDORS.contains(c)) {
                return Ok(Some(frame));
            }
            kinds.push(frame);
            return Err(TextFault::WallUnclear(kinds));
        }
        let is_plentiful = |c: char| self.census.has_share(c, 0.1) || self.border.has_share(c, 0.25);
        let wall = match kinds[..] {
            [] => return Ok(None),
            ['1', '0'] => self.wall_of_bits(),
            ['0'] if self.known.iter().any(|&(c, meaning)| symbols::is_number(c) && meaning == Meaning::Corridor) => {
                Some('0')
            }
            ['0'] if !self.census.symbols().any(is_space) => return Ok(None),
            ['*'] if self.census.symbols().any(|c| c == '.' || is_space(c)) => Some('*'),
            // These two are walls in some files and corridors in others.
            [only @ ('*' | '0')] => self.border.has_share(only, 0.5).then_some(only),
            [only] => Some(only),
            // A few of a second kind are typos, and are reported as that.
            ['#', ref others @ ..] if !others.iter().any(|&c| is_plentiful(c)) => Some('#'),
            _ => kinds.iter().copied().find(|&c| self.border.has_share(c, FRAME)),
        };
        wall.map(Some).ok_or(TextFault::WallUnclear(kinds))
    }

    fn is_open(&self, c: char) -> bool {
        self.census.has(c) && self.known.iter().all(|entry| entry.0 != c)
    }

    /// A given wall adds to the usual one, unless that would leave nothing to be corridor.
    fn usual_wall_beside_given(&self) -> Option<char> {
        let is_wall = |c: char| self.known.contains(&(c, Meaning::Wall));
        let usual = WALLS.into_iter().find(|&c| self.is_open(c) || is_wall(c))?;
        let is_sure = match usual {
            '1' => self.census.has('0') && self.is_ground('0'),
            '*' | '0' => self.border.has_share(usual, 0.5),
            _ => true,
        };
        (is_sure && self.census.symbols().any(|c| c != usual && self.is_ground(c))).then_some(usual)
    }

    /// A frame may have a symbol of its own, which then occurs nowhere inside it.
    fn frame_beside_given(&self) -> Option<char> {
        let frame = self.unknown_frame().filter(|&c| self.border.count(c) == self.census.count(c))?;
        self.census.symbols().any(|c| self.is_ground(c)).then_some(frame)
    }

    fn is_ground(&self, c: char) -> bool {
        self.known.contains(&(c, Meaning::Corridor)) || (self.is_open(c) && (is_space(c) || CORRIDORS.contains(&c)))
    }

    /// A symbol with no usual meaning that goes round something else.
    fn unknown_frame(&self) -> Option<char> {
        let frame = self.sheet.corners()[0];
        let is_unknown = !symbols::is_usual(frame) && !frame.is_whitespace() && !frame.eq_ignore_ascii_case(&'M');
        let goes_round = self.border.has_share(frame, FRAME) && !self.census.has_share(frame, 1.0);
        (is_unknown && self.is_open(frame) && goes_round).then_some(frame)
    }

    /// 1 is wall, unless 0 goes all round. Then 0 is wall if there is a way in, or the ends show it; if not, it may
    /// as well be an open field with obstacles.
    fn wall_of_bits(&self) -> Option<char> {
        let (width, height) = (self.sheet.width, self.sheet.rows.len());
        let given = [self.options.entrance, self.options.exit];
        let ends = [given[0].unwrap_or(Pos::new(1, 0)), given[1].unwrap_or(Pos::new(height - 2, width - 1))];
        let stand_on = |c: char| ends.iter().all(|&end| self.sheet.get(end) == Some(c));
        let is_framed = self.sheet.corners() == ['0'; 4] && self.border.has_share('0', FRAME);
        let is_roomy = self.census.count('1') * 3 >= (width - 2) * (height - 2);
        if !is_framed || (given.iter().all(Option::is_some) && stand_on('0')) {
            return Some('1');
        }
        let has_gap_beside_markers = self.border.has('1') && self.census.symbols().any(symbols::is_marker);
        match self.border.total() - self.border.count('0') {
            0..=2 if stand_on('1') => Some('0'),
            1..=2 if is_roomy && !has_gap_beside_markers => Some('0'),
            _ if is_roomy => None,
            _ if stand_on('1') => None,
            _ => Some('1'),
        }
    }
}
