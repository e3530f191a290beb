//! Decides what each symbol of a sheet means: as the options say, as its form says, or as is usual.

use strum::IntoEnumIterator;

use super::doubling;
use super::fault::{Inexact, Stray, TextFault};
use super::sheet::{Sheet, SheetKind, THIN_WALL};
use super::symbols::{self, CORRIDORS, Census, MARKERS, MINUS_ONE, is_space};
use super::wall::{Clues, FRAME};
use crate::formats::{Meaning, ReadError, ReadOptions};
use crate::maze::Pos;

/// A meaning for every symbol that occurs.
pub struct Legend {
    pub entries: Vec<(char, Meaning)>,
    /// 2 where each cell is drawn twice over, as block characters are to make them square.
    pub symbols_per_cell: usize,
    /// Whether the symbols are the numbers of the handout's matrix.
    pub is_matrix: bool,
}

struct SymbolEvidence<'a> {
    sheet: &'a Sheet<'a>,
    options: &'a ReadOptions,
    census: Census,
    border: Census,
    legend: Legend,
}

impl Legend {
    pub fn decide(sheet: &Sheet<'_>, options: &ReadOptions) -> Result<Self, ReadError> {
        let legend = Self { entries: Vec::new(), symbols_per_cell: 1, is_matrix: false };
        let mut evidence = SymbolEvidence {
            sheet,
            options,
            census: Census::of(sheet.symbols()),
            border: Census::of(sheet.border()),
            legend,
        };
        evidence.take_given();
        evidence.find_marks_on_given_ends()?;
        evidence.take_from_form()?;
        evidence.find_wall()?;
        evidence.find_markers();
        evidence.find_corridors();
        evidence.find_doubling()?;
        // Only now is it known where the cells of a doubled drawing are.
        evidence.find_marks_on_given_ends()?;
        evidence.refuse_strays()?;
        evidence.check_ends()?;
        evidence.legend.entries.sort_by_key(|&(c, meaning)| (meaning as u8, c));
        Ok(evidence.legend)
    }

    pub fn meaning(&self, symbol: char) -> Option<Meaning> {
        self.entries.iter().find(|entry| entry.0 == symbol).map(|entry| entry.1)
    }

    pub fn symbols_for(&self, meaning: Meaning) -> Vec<char> {
        self.entries.iter().filter(|entry| entry.1 == meaning).map(|entry| entry.0).collect()
    }

    pub fn is_maze_txt(&self) -> bool {
        self.entries.iter().all(|&(c, meaning)| match meaning {
            Meaning::Wall => c == '#',
            Meaning::Corridor => is_space(c),
            Meaning::Minotaur => c.eq_ignore_ascii_case(&'M'),
            Meaning::Entrance | Meaning::Exit => false,
        })
    }

    /// The cell of the symbol at `pos`.
    pub fn cell_of(&self, pos: Pos) -> Pos {
        Pos::new(pos.row, pos.col / self.symbols_per_cell)
    }
}

impl SymbolEvidence<'_> {
    fn is_open(&self, c: char) -> bool {
        self.census.has(c) && self.legend.meaning(c).is_none()
    }

    fn open_symbols(&self) -> Vec<char> {
        self.census.symbols().filter(|&c| self.is_open(c)).collect()
    }

    /// The first meaning that a symbol gets is the one that it keeps.
    fn assign(&mut self, c: char, meaning: Meaning) {
        if self.is_open(c) {
            self.legend.entries.push((c, meaning));
        }
    }

    fn has(&self, meaning: Meaning) -> bool {
        self.legend.entries.iter().any(|entry| entry.1 == meaning)
    }

    /// Whether a letter already marks this end. A symbol that only lies under a given end leaves the letters their use.
    fn has_marker_letter(&self, end: Meaning) -> bool {
        self.legend.symbols_for(end).into_iter().any(|c| symbols::is_marker(c) || !self.options.gives(end))
    }

    fn is_settled(&self, end: Meaning) -> bool {
        self.has(end) || self.options.gives(end)
    }

    fn take_given(&mut self) {
        if self.sheet.kind == SheetKind::Rooms {
            self.assign(THIN_WALL, Meaning::Wall);
            self.assign(' ', Meaning::Corridor);
        }
        let mut given = self.options.meanings.clone();
        // Where the characters given one meaning spell a number of the sheet, as `--wall 10` does, they mean that.
        for meaning in Meaning::iter() {
            let spelled: String = given.iter().filter(|entry| entry.1 == meaning).map(|entry| entry.0).collect();
            if let Some(number) = symbols::of_number(&spelled).filter(|&c| !c.is_ascii() && self.census.has(c)) {
                given.retain(|entry| entry.1 != meaning);
                given.push((number, meaning));
            }
        }
        for (c, meaning) in given.into_iter().rev() {
            self.assign(if c == '-' && self.census.has(MINUS_ONE) { MINUS_ONE } else { c }, meaning);
        }
    }

    fn take_from_form(&mut self) -> Result<(), TextFault> {
        if self.sheet.kind == SheetKind::MovingAi {
            for c in self.open_symbols() {
                self.assign(c, if ".GS".contains(c) { Meaning::Corridor } else { Meaning::Wall });
            }
        }
        // The matrix of a maze without walls has only 0 and 2.
        let lacks_walls = self.census.has('2')
            && !self.border.has_share('2', FRAME)
            && self.census.symbols().all(|c| c == '0' || c == '2' || c.is_alphabetic());
        self.legend.is_matrix = self.sheet.kind == SheetKind::Values && (self.census.has(MINUS_ONE) || lacks_walls);
        if self.legend.is_matrix {
            // Some courses draw walls with 1, and mark an end with -1.
            let may_be_mark = self.border.has_share('1', FRAME) && self.census.count(MINUS_ONE) <= 2;
            if may_be_mark && self.is_open('1') {
                return Err(TextFault::WallUnclear(vec![MINUS_ONE, '1']));
            }
            if !may_be_mark || self.legend.meaning('1') != Some(Meaning::Wall) {
                self.assign(MINUS_ONE, Meaning::Wall);
            }
            self.assign('0', Meaning::Corridor);
            self.assign('1', Meaning::Corridor);
            self.assign('2', Meaning::Minotaur);
        }
        Ok(())
    }

    fn find_wall(&mut self) -> Result<(), TextFault> {
        let Self { sheet, options, census, border, legend } = &*self;
        if sheet.kind != SheetKind::Rooms {
            let walls = Clues { sheet, options, census, border, known: &legend.entries }.walls()?;
            for wall in walls {
                self.assign(wall, Meaning::Wall);
            }
        }
        Ok(())
    }

    fn find_markers(&mut self) {
        let is_pacman = self.legend.meaning('%') == Some(Meaning::Wall) || self.census.count('.') == 1;
        if is_pacman && (self.is_open('P') || self.legend.meaning('P') == Some(Meaning::Entrance)) {
            self.assign('P', Meaning::Entrance);
            for ghost in "G1234".chars() {
                self.assign(ghost, Meaning::Minotaur);
            }
            // Food and capsules lie on corridors. Only a lone dot is a goal.
            self.assign('.', if self.census.count('.') == 1 { Meaning::Exit } else { Meaning::Corridor });
            self.assign('o', Meaning::Corridor);
            self.assign(' ', Meaning::Corridor);
        }
        let lettered = |letter: char| [letter, letter.to_ascii_lowercase()];
        for (entrance, exits) in MARKERS {
            let occurs = |letter: char| lettered(letter).iter().any(|&c| self.is_open(c));
            let exit = exits.chars().find(|&exit| occurs(exit));
            // A lone letter is more likely a typo than a marker, unless the other end is given.
            let is_pair = (occurs(entrance) || self.is_settled(Meaning::Entrance))
                && (exit.is_some() || self.is_settled(Meaning::Exit));
            let is_plain = entrance == 'S' && (self.is_open('S') || self.is_open('E'));
            for (letter, end) in [(Some(entrance), Meaning::Entrance), (exit, Meaning::Exit)] {
                if let Some(letter) = letter
                    && (is_pair || is_plain)
                    && !self.has_marker_letter(end)
                {
                    for c in lettered(letter) {
                        self.assign(c, end);
                    }
                }
            }
        }
        self.assign('M', Meaning::Minotaur);
        if !self.options.exact {
            self.assign('m', Meaning::Minotaur);
        }
    }

    /// A file has one kind of corridor besides those given: the commonest. Any other is a stray.
    fn find_corridors(&mut self) {
        let spaces: Vec<char> =
            self.census.symbols().filter(|&c| c == ' ' || (is_space(c) && !self.options.exact)).collect();
        let space_count: usize = spaces.iter().map(|&c| self.census.count(c)).sum();
        let drawn = self.census.commonest(|c| self.is_open(c) && CORRIDORS.contains(&c));
        match drawn.filter(|&c| self.census.count(c) > space_count) {
            Some(c) => self.assign(c, Meaning::Corridor),
            None if spaces.is_empty() => self.find_unusual_corridor(),
            None => spaces.into_iter().for_each(|c| self.assign(c, Meaning::Corridor)),
        }
    }

    /// Where the wall is known and one other symbol is all over the sheet, that is the corridor.
    fn find_unusual_corridor(&mut self) {
        let count = |c: char| self.census.count(c);
        let given: usize = self.legend.symbols_for(Meaning::Corridor).into_iter().map(count).sum();
        let repeated: Vec<char> = self.open_symbols().into_iter().filter(|&c| count(c) > 1).collect();
        if let [only] = repeated[..]
            && self.has(Meaning::Wall)
            && !self.legend.is_matrix
            && count(only) > given
            && !only.is_whitespace()
            && (!symbols::WALLS.contains(&only) || self.legend.symbols_for(Meaning::Corridor).is_empty())
        {
            self.assign(only, Meaning::Corridor);
        }
    }

    /// A clean `maze.txt` means what a student's program would take it to mean, whatever it looks like.
    fn find_doubling(&mut self) -> Result<(), ReadError> {
        let is_maze_txt = self.legend.is_maze_txt() && self.open_symbols().is_empty();
        if self.sheet.kind == SheetKind::Characters
            && !self.options.exact
            && !is_maze_txt
            && doubling::is_doubled(self.sheet, &self.legend.symbols_for(Meaning::Wall))?
        {
            self.legend.symbols_per_cell = 2;
        }
        Ok(())
    }

    /// A symbol that occurs only on the given ends marks them, whatever it usually means.
    fn find_marks_on_given_ends(&mut self) -> Result<(), ReadError> {
        let given = [self.options.entrance, self.options.exit];
        for symbol in self.open_symbols() {
            let is_rare = self.census.count(symbol) <= given.len() * self.legend.symbols_per_cell;
            if !is_rare || is_space(symbol) || symbols::is_invisible(symbol) {
                continue;
            }
            let places: Vec<Pos> = self.sheet.find(&[symbol]).map(|(pos, _)| pos).collect();
            if !places.iter().all(|&pos| given.contains(&Some(self.legend.cell_of(pos)))) {
                continue;
            }
            let is_entrance = self.options.entrance == Some(self.legend.cell_of(places[0]));
            let end = if is_entrance { Meaning::Entrance } else { Meaning::Exit };
            if symbol.eq_ignore_ascii_case(&'M') || (symbol == '2' && self.census.has(MINUS_ONE)) {
                return Err(TextFault::MinotaurOrMarker { symbol, end }.at((self.sheet.place)(places[0])));
            }
            self.assign(symbol, end);
        }
        Ok(())
    }

    fn only_cell_of(&self, c: char) -> Option<Pos> {
        if self.census.count(c) > 1 || is_space(c) || symbols::is_invisible(c) {
            return None;
        }
        self.sheet.find(&[c]).next().map(|(pos, _)| self.legend.cell_of(pos))
    }

    /// The rarest is named first, as the likeliest typo.
    fn refuse_strays(&self) -> Result<(), ReadError> {
        let mut strays = self.open_symbols();
        let fewest = strays.iter().map(|&c| self.census.count(c)).min();
        let rarest: Vec<char> = strays.iter().copied().filter(|&c| Some(self.census.count(c)) == fewest).collect();
        let Some((pos, symbol)) = self.sheet.find(&rarest).next() else { return Ok(()) };
        let fault = match symbol {
            '\t' => TextFault::Tab,
            c if self.options.exact && c != ' ' && (is_space(c) || c == 'm') => TextFault::NotExact(Inexact::Symbol(c)),
            c if symbols::is_invisible(c) => TextFault::Invisible(c),
            _ => {
                let ends = self.ends_marked_by(&strays);
                let first = |meaning, usual| self.legend.symbols_for(meaning).first().copied().unwrap_or(usual);
                strays.retain(|&c| c != symbol);
                let (wall, corridor) = (first(Meaning::Wall, '#'), first(Meaning::Corridor, ' '));
                TextFault::Stray(Stray { symbol, others: strays, wall, corridor, ends })
            }
        };
        Err(fault.at((self.sheet.place)(pos)))
    }

    /// If there is one lone stray for each end that is still to be placed, those ends and their cells.
    fn ends_marked_by(&self, strays: &[char]) -> Vec<(Meaning, Pos)> {
        let ends: Vec<Meaning> =
            [Meaning::Entrance, Meaning::Exit].into_iter().filter(|&end| !self.is_settled(end)).collect();
        let mut cells: Vec<Pos> = strays.iter().filter_map(|&c| self.only_cell_of(c)).collect();
        if ends.len() != strays.len() || cells.len() != strays.len() {
            return Vec::new();
        }
        cells.sort_by_key(|pos| (pos.row, pos.col));
        ends.into_iter().zip(cells).collect()
    }

    fn check_ends(&self) -> Result<(), ReadError> {
        for (end, other) in [(Meaning::Entrance, Meaning::Exit), (Meaning::Exit, Meaning::Entrance)] {
            let symbols = self.legend.symbols_for(end);
            let mut marks = self.sheet.find(&symbols);
            let Some((first, symbol)) = marks.next() else { continue };
            let place = &self.sheet.place;
            let is_apart = |pos: Pos| pos.row != first.row || pos.col >= first.col + self.legend.symbols_per_cell;
            if !self.options.gives(end)
                && let Some((second, _)) = marks.find(|mark| is_apart(mark.0))
            {
                return Err(TextFault::SecondEnd { end, first: place(first) }.at(place(second)));
            }
            if !self.is_settled(other) {
                return Err(TextFault::OneEnd { symbol, marked: end, missing: other }.at(place(first)));
            }
        }
        Ok(())
    }
}
