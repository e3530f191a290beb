//! Writes a maze in a course's format, and reads one whose format is known.

use super::{CourseFormat, header};
use crate::formats::import::text;
use crate::formats::{EndsFrom, Loss, Meaning, ReadError, ReadOptions, Reading, ends, read_with, to_maze_txt};
use crate::maze::{Case, Cell, Ends, FurtherSymbols, Maze, Pos, SymbolCell};

/// Returns the text of `case` in `format`, or in the handout's if there is none.
pub fn to_text(case: &Case, format: Option<&CourseFormat>) -> Result<Vec<u8>, Loss> {
    let Some(format) = format else {
        return CourseFormat::default().check_symbols(case).and_then(|()| to_maze_txt(&case.maze));
    };
    format.write(&case.maze, case.details.symbols.as_deref())
}

impl CourseFormat {
    /// Returns an error if the case has further symbols that this format cannot write.
    pub fn check_symbols(&self, case: &Case) -> Result<(), Loss> {
        self.symbols_to_write(&case.maze, case.details.symbols.as_deref()).map(drop)
    }

    fn symbols_to_write<'a>(
        &self,
        maze: &Maze,
        symbols: Option<&'a FurtherSymbols>,
    ) -> Result<Vec<&'a SymbolCell>, Loss> {
        let Some(symbols) = symbols else { return Ok(Vec::new()) };
        let left = symbols.left_in(maze).ok_or(Loss::OtherSymbols)?;
        if left.iter().all(|cell| self.has_symbol(cell)) { Ok(left) } else { Err(Loss::ForeignSymbols) }
    }

    fn has_symbol(&self, (_, _, kind, symbol): &SymbolCell) -> bool {
        self.further.iter().any(|known| (known.0, &known.1) == (*kind, symbol))
    }

    /// Returns the text of `maze` with its further `symbols`, unless it would not read back as the same maze with the
    /// same ends.
    pub fn write(&self, maze: &Maze, symbols: Option<&FurtherSymbols>) -> Result<Vec<u8>, Loss> {
        if self.minotaur.is_none() && maze.has_minotaur() {
            return Err(Loss::Minotaur);
        }
        for (marker, pos) in [(&self.entrance, maze.ends().entrance), (&self.exit, maze.ends().exit)] {
            if marker.is_some() && maze.get(pos) != Cell::Corridor {
                return Err(Loss::CoveredMarker);
            }
        }
        let symbols = self.symbols_to_write(maze, symbols)?;
        let is_sample = self.sample.is_some_and(|checksum| checksum == maze.checksum());
        let header = header::fill(&self.header, maze, is_sample)?;
        let footer = header::fill(&self.footer, maze, is_sample)?;
        if self.find_ends(maze, &[header.as_str(), &footer].join("\n")) != Some(maze.ends()) {
            return Err(if self.ends_are_gaps { Loss::EndsAreNotGaps } else { Loss::EndsOutOfPlace });
        }

        let mut lines: Vec<String> = header.lines().map(str::to_owned).collect();
        lines.extend(self.rows(maze, symbols));
        lines.extend(footer.lines().map(str::to_owned));
        let bytes = (lines.join(&self.line_end) + if self.final_newline { &self.line_end } else { "" }).into_bytes();
        let reads_back = self.read(&bytes).is_ok_and(|reading| reading.maze == *maze);
        if reads_back && !self.has_lines_like_rows(&lines, maze) { Ok(bytes) } else { Err(Loss::Misread) }
    }

    /// Returns true if a reader that does not know the format would take a line above or below `maze` for one of its rows.
    fn has_lines_like_rows(&self, lines: &[String], maze: &Maze) -> bool {
        let height = maze.size().height();
        let options = ReadOptions { ends: EndsFrom::Handout, meanings: self.meanings(), ..ReadOptions::default() };
        lines.len() > height
            && text::read(&lines.join("\n"), &options, Vec::new()).is_ok_and(|read| read.maze.size().height() > height)
    }

    fn rows(&self, maze: &Maze, others: Vec<&SymbolCell>) -> Vec<String> {
        let Ends { entrance, exit } = maze.ends();
        let mut others = others.into_iter().peekable();
        let mut rows = Vec::new();
        for row in 0..maze.size().height() {
            let mut symbols: Vec<&str> = Vec::new();
            for pos in (0..maze.size().width()).map(|col| Pos::new(row, col)) {
                let cell = maze.get(pos);
                let other = others.next_if(|other| Pos::new(other.0, other.1) == pos).map(|other| &other.3);
                let marker = self.entrance.as_ref().filter(|_| pos == entrance);
                let marker = marker.or(self.exit.as_ref().filter(|_| pos == exit));
                symbols.push(marker.or(other).unwrap_or(match cell {
                    Cell::Wall => &self.wall,
                    Cell::Corridor => &self.corridor,
                    Cell::Minotaur => self.minotaur.as_ref().unwrap_or(&self.corridor),
                }));
            }
            rows.push(format!("{}{}{}", self.row_start, symbols.join(&self.separator), self.row_end));
        }
        rows
    }

    /// Reads a file that is in this format. The usual readers find the cells, and the format gives the rest.
    pub fn read(&self, bytes: &[u8]) -> Result<Reading, ReadError> {
        let misfit = |cause: &str| ReadError::new(cause, "Correct the file, or write it again from its suite");
        let text = text::decode(bytes, &mut Vec::new())?.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<&str> = text.lines().collect();
        let above = self.header.lines().count();
        let below = lines.len().saturating_sub(self.footer.lines().count());
        let rows = lines.get(above..below).ok_or_else(|| misfit("the file has too few lines for its format"))?;

        let has_markers = self.markers().iter().all(Option::is_some);
        let ends = if has_markers { EndsFrom::File } else { EndsFrom::Handout };
        let options = ReadOptions {
            ends,
            meanings: self.meanings(),
            format: Some(self.clone().into()),
            ..ReadOptions::default()
        };
        // Empty lines stand in for the header, so that an error names the right line.
        let mut reading = text::read(&("\n".repeat(above) + &rows.join("\n")), &options, Vec::new())?;
        for (marker, end) in self.markers().into_iter().zip([Meaning::Entrance, Meaning::Exit]) {
            if marker.is_some() && reading.legend.iter().all(|entry| entry.1 != end) {
                return Err(misfit(&format!("the {} is not marked", end.name())));
            }
        }
        let numbers = [&lines[..above], &lines[below..]].concat().join("\n");
        if !has_markers && header::leaves_ends_open(&[self.header.as_str(), &self.footer].join("\n"), &numbers) {
            return Err(misfit("the format does not settle which numbers give this maze's ends"));
        }
        let found = self.find_ends(&reading.maze, &numbers);
        let placed = found.and_then(|ends| reading.maze.set_ends(ends).ok());
        placed.ok_or_else(|| misfit("the file does not show its ends as its format does"))?;
        Ok(Reading { warnings: Vec::new(), format: Some(self.clone().into()), ..reading })
    }

    /// Reads a file that is only said to be in this format, and refuses it if it is not. The file keeps its own title and
    /// line ends.
    pub fn read_alike(&self, bytes: &[u8]) -> Result<Reading, ReadError> {
        let misfit = |cause: &str| ReadError::new(cause, "Correct the file");
        let written =
            |reading: &Reading| reading.format.as_ref()?.write(&reading.maze, reading.symbols.as_deref()).ok();
        let known = self.read(bytes)?;
        // The reading below gives the warning about a blocked end.
        if !known.has_blocked_end() && written(&known).is_some_and(|written| written == bytes) {
            return Ok(known);
        }
        let has_unknown_numbers = self.sample.is_some_and(|checksum| checksum != known.maze.checksum());
        if has_unknown_numbers && !self.has_free_ends() && !self.ends_are_gaps {
            return Err(misfit("the sample does not settle what the numbers above or below this maze mean"));
        }
        let Ends { entrance, exit } = known.maze.ends();
        let (entrance, exit) = (Some(entrance), Some(exit));
        let own =
            read_with(bytes, &ReadOptions { entrance, exit, meanings: self.meanings(), ..ReadOptions::default() })?;
        let without_spaces =
            |bytes: &[u8]| Some(text::decode(bytes, &mut Vec::new()).ok()?.split_whitespace().collect::<String>());
        let fits = own.maze == known.maze
            && own.format.as_ref().is_some_and(|format| format.is_like(self))
            && written(&own).is_some_and(|written| without_spaces(&written) == without_spaces(bytes));
        if fits {
            Ok(own)
        } else {
            Err(misfit("its symbols, its ends or the lines around its maze are not like the sample's"))
        }
    }

    /// Returns the ends that a file shows. `maze` has the marked ones, and `numbers` is the header and the footer.
    fn find_ends(&self, maze: &Maze, numbers: &str) -> Option<Ends> {
        let template = [self.header.as_str(), &self.footer].join("\n");
        let places = self.end_places();
        let [marks_entrance, marks_exit] = self.markers().map(|marker| marker.is_some());
        let shown = |is_marked: bool, marked: Pos, name: &str| {
            is_marked.then_some(marked).or_else(|| header::read_end(&template, numbers, name))
        };
        let entrance = shown(marks_entrance, maze.ends().entrance, "entrance");
        let exit = shown(marks_exit, maze.ends().exit, "exit");
        if places.are_gaps {
            let gaps = ends::from_two_gaps(maze, &ReadOptions { entrance, exit, ..ReadOptions::default() }).ok()?;
            return Some(Ends { entrance: entrance.unwrap_or(gaps.entrance), exit: exit.unwrap_or(gaps.exit) });
        }
        Some(Ends {
            entrance: entrance.or(places.entrance.in_maze_of(maze.size()))?,
            exit: exit.or(places.exit.in_maze_of(maze.size()))?,
        })
    }

    /// Returns what each character or number means. A marker that is two characters wide may have a corridor as one.
    fn meanings(&self) -> Vec<(char, Meaning)> {
        let mut symbols = vec![(&self.wall, Meaning::Wall), (&self.corridor, Meaning::Corridor)];
        symbols.extend(self.minotaur.iter().map(|symbol| (symbol, Meaning::Minotaur)));
        symbols.extend(self.entrance.iter().map(|symbol| (symbol, Meaning::Entrance)));
        symbols.extend(self.exit.iter().map(|symbol| (symbol, Meaning::Exit)));
        for (cell, symbol) in &self.further {
            let kinds = [Meaning::Wall, Meaning::Minotaur];
            let meaning = kinds.into_iter().find(|meaning| char::from(meaning.cell().symbol()) == *cell);
            symbols.push((symbol, meaning.unwrap_or(Meaning::Corridor)));
        }
        let mut meanings: Vec<(char, Meaning)> = Vec::new();
        for (symbol, meaning) in symbols {
            let value = text::value_symbol(symbol).filter(|_| !self.separator.is_empty());
            for c in value.map_or_else(|| symbol.chars().collect(), |value| vec![value]) {
                if meanings.iter().all(|known| known.0 != c) {
                    meanings.push((c, meaning));
                }
            }
        }
        meanings
    }
}
