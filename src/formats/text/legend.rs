//! Decides what each character of a file means, from the evidence of its border and its markers.

use super::sheet::Sheet;
use super::symbols::{self, CORRIDORS, Census, MARKERS, WALLS, is_space};
use crate::formats::{Meaning, ReadError, ReadOptions, Warning};
use crate::maze::Pos;
use crate::words;

const SAY_WHICH: &str = "Say what the characters mean with --wall CHARS and --corridor CHARS";

/// A meaning for every character that occurs.
pub struct Legend {
    entries: Vec<(char, Meaning)>,
    ascii: [Meaning; 128],
    doubled: bool,
    /// The file reads as a clean `maze.txt`, though every other column is empty.
    looks_spaced: bool,
}

struct Evidence<'a> {
    sheet: &'a Sheet<'a>,
    options: &'a ReadOptions,
    census: Census,
    border: Census,
    entries: Vec<(char, Meaning)>,
}

impl Legend {
    pub fn decide(sheet: &Sheet<'_>, options: &ReadOptions) -> Result<Self, ReadError> {
        let (census, border) = (Census::of(sheet.chars()), Census::of(sheet.border().into_iter()));
        let entries = census.symbols().filter_map(|c| Some((c, options.meaning_of(c)?))).collect();
        let mut evidence = Evidence { sheet, options, census, border, entries };
        evidence.find_walls()?;
        evidence.find_markers();
        evidence.find_corridors();
        evidence.refuse_strays()?;

        let mut legend =
            Self { ascii: [Meaning::Corridor; 128], entries: Vec::new(), doubled: false, looks_spaced: false };
        legend.entries = evidence.entries.clone();
        legend.entries.sort_by_key(|&(c, meaning)| (meaning as u8, c));
        for &(c, meaning) in legend.entries.iter().filter(|(c, _)| c.is_ascii()) {
            legend.ascii[c as usize] = meaning;
        }
        // A clean maze.txt means what a student's program would take it to mean, whatever it looks like.
        let spaced = evidence.is_spaced();
        legend.doubled = !legend.is_maze_txt() && !options.exact && (spaced || evidence.is_doubled(&legend));
        legend.looks_spaced = spaced && !legend.doubled;
        evidence.check_ends(legend.chars_per_cell())?;
        Ok(legend)
    }

    #[inline]
    pub fn meaning(&self, c: char) -> Meaning {
        let other = || self.entries.iter().find(|entry| entry.0 == c).map_or(Meaning::Corridor, |entry| entry.1);
        self.ascii.get(c as usize).copied().unwrap_or_else(other)
    }

    pub fn chars_per_cell(&self) -> usize {
        if self.doubled { 2 } else { 1 }
    }

    /// Only then can a short row have lost its corridors to an editor.
    pub fn spaces_are_corridor(&self) -> bool {
        let mut corridors = self.entries.iter().filter(|entry| entry.1 == Meaning::Corridor).peekable();
        self.meaning(' ') == Meaning::Corridor
            && (corridors.peek().is_none() || corridors.any(|entry| is_space(entry.0)))
    }

    pub fn is_maze_txt(&self) -> bool {
        self.entries.iter().all(|&(c, meaning)| match meaning {
            Meaning::Wall => c == '#',
            Meaning::Corridor => is_space(c),
            Meaning::Minotaur => c.eq_ignore_ascii_case(&'M'),
            Meaning::Entrance | Meaning::Exit => false,
        })
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if !self.is_maze_txt() {
            let entries: Vec<String> = self
                .entries
                .iter()
                .map(|&(c, meaning)| format!("{} as {}", symbols::named(c), meaning.name()))
                .collect();
            let doubled = if self.doubled { "; two characters make a cell" } else { "" };
            warnings.push(Warning::new("read-as", format!("read {}{doubled}", entries.join(", "))));
            return warnings;
        }
        if self.entries.iter().any(|entry| entry.0 == 'm') {
            warnings.push(Warning::new("lower-case-m", "read 'm' as the minotaur 'M'"));
        }
        if self.entries.iter().any(|entry| is_space(entry.0) && entry.0 != ' ') {
            warnings.push(Warning::new("no-break-spaces", "read no-break spaces as corridor"));
        }
        if self.looks_spaced {
            warnings.push(spaced_warning());
        }
        warnings
    }

    pub fn into_entries(self) -> Vec<(char, Meaning)> {
        self.entries
    }
}

pub fn spaced_warning() -> Warning {
    Warning::new(
        "spaced-columns",
        "every other column is empty and was read as corridor; delete them if they only part the cells",
    )
}

impl Evidence<'_> {
    fn is_open(&self, c: char) -> bool {
        self.census.has(c) && self.entries.iter().all(|entry| entry.0 != c)
    }

    fn assign(&mut self, c: char, meaning: Meaning) {
        if self.is_open(c) {
            self.entries.push((c, meaning));
        }
    }

    fn has(&self, meaning: Meaning) -> bool {
        self.entries.iter().any(|entry| entry.1 == meaning)
    }

    fn find_walls(&mut self) -> Result<(), ReadError> {
        if self.has(Meaning::Wall) {
            return Ok(());
        }
        let kinds: Vec<char> = WALLS.into_iter().filter(|&c| self.is_open(c)).collect();
        let on_border = |c: char| self.border.count(c) as f64 / self.border.total() as f64;
        let plentiful = |c: char| self.census.count(c) * 10 > self.census.total();
        let has_spaces = self.census.symbols().any(is_space);
        let wall = match kinds[..] {
            [] => return Ok(()),
            ['1', '0'] => self.wall_of_bits(),
            ['0'] if !has_spaces => return Ok(()),
            // These two are walls in some files and corridors in others.
            [only @ ('*' | '0')] => (on_border(only) >= 0.5).then_some(only),
            [only] => Some(only),
            // A few of a second kind are typos, and are reported as that.
            ['#', ref others @ ..] if !others.iter().any(|&c| plentiful(c) || on_border(c) > 0.25) => Some('#'),
            _ => kinds.iter().copied().find(|&c| on_border(c) >= 0.75),
        };
        let wall = wall.ok_or_else(|| {
            let kinds = words::list(kinds.iter().map(|&c| symbols::named(c)));
            let cause = format!("the border does not show what is wall in this file, which is drawn with {kinds}");
            ReadError::new(cause, SAY_WHICH).needing_choices()
        })?;
        self.assign(wall, Meaning::Wall);
        Ok(())
    }

    /// 1 is usually wall. 0 is wall only where it forms a border with at most two gaps round a fair share of 1s.
    fn wall_of_bits(&self) -> Option<char> {
        let (ones, zeros, border) = (self.border.count('1'), self.border.count('0'), self.border.total());
        let (height, width) = (self.sheet.rows.len(), self.sheet.width);
        let at = |row, col| self.sheet.get(Pos::new(row, col));
        let cornered = |c: char| [at(0, 0), at(0, width - 1), at(height - 1, 0), at(height - 1, width - 1)] == [c; 4];
        let roomy = self.census.count('1') * 3 >= (width - 2) * (height - 2);
        let ends = [
            self.options.entrance.unwrap_or(Pos::new(1, 0)),
            self.options.exit.unwrap_or(Pos::new(height - 2, width - 1)),
        ];
        if ones * 4 >= border * 3 {
            Some('1')
        } else if border - zeros <= 2 && cornered('0') && (roomy || ends.map(|end| self.sheet.get(end)) == ['1'; 2]) {
            // An open field with obstacles has such a border too, but no way in that is made of 1 or of a marker.
            (zeros < border).then_some('0')
        } else {
            let marked = self.census.symbols().any(|c| c.is_ascii_alphabetic());
            let stand_on_zero = ends.iter().all(|&end| self.sheet.get(end) == '0');
            (if marked { ones >= zeros } else { stand_on_zero && (ones > 2 || !roomy) }).then_some('1')
        }
    }

    fn find_markers(&mut self) {
        let lettered = |letter: char| [letter, letter.to_ascii_lowercase()];
        let pacman = self.is_open('P') && (self.entries.contains(&('%', Meaning::Wall)) || self.census.count('.') == 1);
        if pacman {
            self.assign('P', Meaning::Entrance);
            for ghost in "G1234".chars() {
                self.assign(ghost, Meaning::Minotaur);
            }
            // Food and capsules lie on corridors. Only a lone dot is a goal.
            self.assign('.', if self.census.count('.') == 1 { Meaning::Exit } else { Meaning::Corridor });
            self.assign('o', Meaning::Corridor);
            self.assign(' ', Meaning::Corridor);
        }
        for (entrance, exits) in MARKERS {
            let exit = exits.chars().find(|&exit| lettered(exit).iter().any(|&c| self.is_open(c)));
            let has_entrance = lettered(entrance).iter().any(|&c| self.is_open(c));
            // A lone letter is more likely a typo than a marker, unless the other end is given.
            let entrance_known = has_entrance || self.options.gives(Meaning::Entrance) || self.has(Meaning::Entrance);
            let exit_known = exit.is_some() || self.options.gives(Meaning::Exit) || self.has(Meaning::Exit);
            let plainly_marked = self.is_open('S') || self.is_open('E');
            if !((entrance_known && exit_known) || (plainly_marked && entrance == 'S')) {
                continue;
            }
            for (letter, end) in [(Some(entrance), Meaning::Entrance), (exit, Meaning::Exit)] {
                if let Some(letter) = letter
                    && !self.has(end)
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

    /// A file has one kind of corridor: the commonest. Any other is a stray.
    fn find_corridors(&mut self) {
        let exact = self.options.exact;
        let spaces: Vec<char> = self.census.symbols().filter(|&c| c == ' ' || (is_space(c) && !exact)).collect();
        let space_count: usize = spaces.iter().map(|&c| self.census.count(c)).sum();
        let drawn = self.census.commonest(|c| self.is_open(c) && CORRIDORS.contains(&c));
        let drawn =
            drawn.filter(|&c| !self.has(Meaning::Corridor) && (self.census.count(c) > space_count || self.is_spaced()));
        if let Some(c) = drawn {
            self.assign(c, Meaning::Corridor);
        }
        if drawn.is_none() || self.is_spaced() {
            for c in spaces {
                self.assign(c, Meaning::Corridor);
            }
        }
    }

    fn refuse_strays(&self) -> Result<(), ReadError> {
        if !self.census.symbols().any(|c| self.is_open(c)) {
            return Ok(());
        }
        let Some((line, column, c)) = self.sheet.places(|c| self.is_open(c)).next() else { return Ok(()) };
        let name = symbols::named(c);
        let error = if c == '\t' {
            ReadError::new("a tab stands in this row, and editors disagree on its width", "Replace it with spaces")
        } else if self.options.exact && (is_space(c) || c == 'm') {
            super::lines::not_exact(format!("{name} is not a character of maze.txt"))
        } else {
            let wall = self.entries.iter().find(|entry| entry.1 == Meaning::Wall).map_or('#', |entry| entry.0);
            let floor = self.entries.iter().find(|entry| entry.1 == Meaning::Corridor).map_or(' ', |entry| entry.0);
            let remedy = format!(
                "If it is a typo, put {} for wall, {} for corridor or 'M' for minotaur; \
                 if not, say what it means with --wall CHARS or --corridor CHARS",
                symbols::named(wall),
                symbols::named(floor)
            );
            ReadError::new(format!("{name} has no meaning in this maze"), remedy).needing_choices()
        };
        Err(error.at(line, column))
    }

    fn check_ends(&self, chars_per_cell: usize) -> Result<(), ReadError> {
        let ends = [(Meaning::Entrance, Meaning::Exit), (Meaning::Exit, Meaning::Entrance)];
        for (end, other) in ends.into_iter().filter(|&(end, _)| self.has(end)) {
            let mut marks = self.sheet.places(|c| self.entries.contains(&(c, end)));
            let Some((line, column, c)) = marks.next() else { continue };
            let second = marks.find(|mark| mark.0 != line || mark.1 >= column + chars_per_cell);
            let (name, other_name) = (end.name(), other.name());
            if let Some((second_line, second_column, _)) = second
                && !self.options.gives(end)
            {
                let cause = format!("a second {name} is marked here; the first is at line {line}, column {column}");
                let error = ReadError::new(cause, format!("Remove one, or choose with --{name} R,C"));
                return Err(error.at(second_line, second_column).needing_choices());
            }
            if !self.has(other) && !self.options.gives(other) {
                let cause =
                    format!("{} marks the {name}, but no single cell is marked as the {other_name}", symbols::named(c));
                let error = ReadError::new(cause, format!("Mark it too, or give it with --{other_name} R,C"));
                return Err(error.at(line, column).needing_choices());
            }
        }
        Ok(())
    }

    /// Whether a space follows every cell, as in `# # #`.
    fn is_spaced(&self) -> bool {
        self.sheet.width >= 5
            && self.sheet.rows.iter().all(|row| row.text.chars().skip(1).step_by(2).all(is_space))
            && self.sheet.padded(&self.sheet.rows[0]).step_by(2).filter(|&c| !is_space(c)).count() * 3
                > self.sheet.width
    }

    /// Whether each cell is drawn twice over, as block characters are to make them square.
    fn is_doubled(&self, legend: &Legend) -> bool {
        let wall = |c: char| legend.meaning(c) == Meaning::Wall;
        let paired = |row| {
            let cells: Vec<char> = self.sheet.padded(row).collect();
            cells.chunks(2).all(|pair| pair.len() == 2 && wall(pair[0]) == wall(pair[1]))
        };
        let digits =
            self.entries.iter().any(|&(c, meaning)| meaning == Meaning::Wall && (c.is_ascii_digit() || c == '-'));
        let thick_side =
            self.sheet.rows.iter().filter(|row| row.text.starts_with(wall)).count() * 2 > self.sheet.rows.len();
        !digits && thick_side && self.sheet.width >= 6 && self.sheet.rows.iter().all(paired)
    }
}
