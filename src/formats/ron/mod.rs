//! `.ron` files: one maze with its ends, name and notes. A suite's file is built from the same parts.
//!
//! `Visibility` is stored as it is, so the names of its variants are part of the format.

mod limits;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use self::limits::Rows;
pub use self::limits::limited_list;
use super::{CourseFormat, Form, ReadError, Reading};
use crate::maze::{Case, Details, Ends, FurtherSymbols, Pos, SymbolCell, Verdict, Visibility};

/// The version that is written. Every earlier version can be read.
pub const VERSION: u32 = 4;
/// The most points that anything can be worth. It keeps every sum finite, and exact to a hundredth.
pub const MAX_POINTS: f64 = 1_000_000.0;
/// The fields that a suite has and a maze does not.
const SUITE_FIELDS: [&str; 6] = ["marking", "rubric", "accept", "partial_credit", "out_of", "cases"];

/// A case as it is stored, either as a file of its own or inside a suite, where it has no version.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredCase {
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<u32>,
    pub name: String,
    notes: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visibility: Option<Visibility>,
    #[serde(skip_serializing_if = "Option::is_none")]
    intended: Option<StoredVerdict>,
    /// Only a file of its own has one. A suite has one format for all its cases.
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<Box<CourseFormat>>,
    entrance: Option<(usize, usize)>,
    exit: Option<(usize, usize)>,
    rows: Option<Rows>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<StoredSymbols>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSymbols {
    size: (usize, usize),
    #[serde(deserialize_with = "limited_symbols")]
    cells: Vec<SymbolCell>,
}

fn limited_symbols<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<SymbolCell>, D::Error> {
    limited_list(deserializer, FurtherSymbols::MOST, "there are too many further symbols: the limit is a million")
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum StoredVerdict {
    #[serde(alias = "alive")]
    Alive,
    #[serde(alias = "dead")]
    Dead,
    #[serde(alias = "stuck")]
    Stuck,
}

/// Returns the bytes of a `.ron` file that holds one case, with its format if that is another course's.
pub fn write_case(case: &Case, format: Option<&CourseFormat>) -> Vec<u8> {
    let mut stored =
        StoredCase { version: Some(VERSION), format: format.cloned().map(Box::new), ..StoredCase::from(case) };
    // Points and visibility matter only in a suite, so their usual values are left out.
    stored.points.take_if(|points| *points == Details::default().points);
    stored.visibility.take_if(|visibility| *visibility == Visibility::default());
    serialize(&stored, user_texts(case), format.is_some())
}

/// Returns the texts of a case that may need escapes.
pub fn user_texts(Case { details, .. }: &Case) -> impl Iterator<Item = &String> {
    let symbols = details.symbols.iter().flat_map(|symbols| &symbols.cells).map(|cell| &cell.3);
    [&details.name, &details.notes].into_iter().chain(symbols)
}

/// Returns the bytes of a `.ron` file. `user_texts` must be all the names, notes and symbols in it.
pub fn serialize<'a>(
    stored: &impl Serialize,
    user_texts: impl IntoIterator<Item = &'a String>,
    has_format: bool,
) -> Vec<u8> {
    // Escaping takes most of the time that a large maze needs to be written, and rows never need it.
    let needs_escapes = has_format || user_texts.into_iter().any(|text| !text.escape_debug().eq(text.chars()));
    let style = ron::ser::PrettyConfig::new().new_line("\n").escape_strings(needs_escapes);
    let text = syntax().to_string_pretty(stored, style).expect("strings and numbers always serialize");
    (text + "\n").into_bytes()
}

fn syntax() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

/// Returns true if the text starts, after any comments, with an opening bracket and a field.
pub(super) fn is_document(text: &str) -> bool {
    let mut lines =
        text.lines().map(str::trim).filter(|l| !(l.is_empty() || l.starts_with("//") || l.starts_with("#![")));
    let Some(rest) = lines.next().and_then(|line| line.strip_prefix('(')) else { return false };
    let field = if rest.is_empty() || rest.trim_start().starts_with("//") { lines.next() } else { Some(rest) };
    field.is_none_or(|field| {
        let name = field.split(':').next().unwrap_or_default().trim();
        name.chars().all(|c| c.is_ascii_lowercase())
    })
}

/// Reads a file that holds one maze.
pub(super) fn read(text: &str) -> Result<(Reading, Details), ReadError> {
    let mut stored = match parse(text, |stored: &StoredCase| stored.version) {
        Err(error) if error.is_suite => return Err(ReadError::suite()),
        parsed => parsed?,
    };
    let format = stored.format.take().and_then(|format| format.unless_default()).map(Into::into);
    let Case { details, maze } = stored.into_case("the maze")?;
    Ok((Reading { format, ..Reading::new(maze, Form::Ron) }, details))
}

/// Parses a file of any version up to [`VERSION`]. `version_in` returns the version field of what was parsed.
pub fn parse<T: DeserializeOwned>(text: &str, version_in: fn(&T) -> Option<u32>) -> Result<T, ReadError> {
    let parsed = parse_fields(text);
    // A newer file may not parse at all, and its version is then the better explanation.
    let version = match &parsed {
        Ok(stored) => version_in(stored),
        Err(_) => limits::version_of(text),
    };
    match version {
        Some(newer) if newer > VERSION => Err(ReadError::new(
            format!("this document has format version {newer}, and this program reads up to version {VERSION}"),
            "Open it with a newer Mazewright",
        )),
        None | Some(0) if parsed.is_ok() => {
            Err(ReadError::new("this .ron document has no version", format!("Add `version: {VERSION},` at its top")))
        }
        _ => parsed,
    }
}

fn parse_fields<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    let damaged = |error: ron::error::SpannedError| {
        let is_suite =
            matches!(&error.code, ron::Error::NoSuchStructField { found, .. } if SUITE_FIELDS.contains(&&**found));
        let cause = match error.code {
            ron::Error::Message(about_a_list) => about_a_list,
            code => format!("this .ron document is damaged: {code}"),
        };
        let mut error = ReadError::new(cause, "Correct it in a text editor, or restore an earlier copy")
            .at(error.span.start.line, error.span.start.col);
        error.is_suite = is_suite;
        error
    };
    let mut parser = ron::Deserializer::from_str_with_options(text, &syntax()).map_err(damaged)?;
    match T::deserialize(&mut parser).and_then(|stored| parser.end().map(|()| stored)) {
        Ok(stored) => Ok(stored),
        // This error has no line and column, because counting them through a huge row takes too long.
        Err(ron::Error::Message(cause)) if cause.contains(limits::TOO_LARGE) => {
            Err(ReadError::new(cause, "Make it smaller, or split it into several files"))
        }
        Err(error) => Err(damaged(parser.span_error(error))),
    }
}

/// Returns `points` if they are in the allowed range. `owner` says in the error what has them.
pub fn check_points(points: f64, owner: &str) -> Result<f64, ReadError> {
    if (0.0..=MAX_POINTS).contains(&points) {
        return Ok(points);
    }
    Err(ReadError::new(format!("{owner} has {points:?} points"), "Give a number from 0 to a million"))
}

impl From<&Case> for StoredCase {
    fn from(Case { details, maze }: &Case) -> Self {
        let Details { name, notes, points, visibility, intended, symbols } = details.clone();
        let symbols = symbols.map(|symbols| StoredSymbols { size: symbols.size, cells: symbols.cells.clone() });
        let intended = intended.map(|verdict| match verdict {
            Verdict::Alive => StoredVerdict::Alive,
            Verdict::Dead => StoredVerdict::Dead,
            Verdict::Stuck => StoredVerdict::Stuck,
        });
        let [entrance, exit] = maze.ends().named().map(|(_, pos)| Some((pos.row, pos.col)));
        let (points, visibility, rows) = (Some(points), Some(visibility), Some(Rows(maze.clone())));
        Self { version: None, name, notes, points, visibility, intended, format: None, entrance, exit, rows, symbols }
    }
}

impl StoredCase {
    /// Checks the stored fields and returns the case. `label` is what an error calls it.
    pub fn into_case(self, label: &str) -> Result<Case, ReadError> {
        if self.format.is_some() {
            return Err(ReadError::new(format!("{label} has a format of its own"), "Move it to the top of the suite"));
        }
        let Some(Rows(mut maze)) = self.rows else {
            return Err(ReadError::new(format!("{label} has no `rows`"), "Give one string for each row"));
        };
        let handout = Ends::handout(maze.size());
        let place = |given: Option<(usize, usize)>, usual| given.map_or(usual, |(row, col)| Pos::new(row, col));
        maze.set_ends(Ends { entrance: place(self.entrance, handout.entrance), exit: place(self.exit, handout.exit) })
            .map_err(|error| ReadError::new(format!("in {label}, {error}"), "Give it as (row, column), from 0"))?;
        let points = check_points(self.points.unwrap_or(Details::default().points), label)?;
        let visibility = self.visibility.unwrap_or_default();
        let intended = self.intended.map(|verdict| match verdict {
            StoredVerdict::Alive => Verdict::Alive,
            StoredVerdict::Dead => Verdict::Dead,
            StoredVerdict::Stuck => Verdict::Stuck,
        });
        let symbols = self.symbols.map(|StoredSymbols { size, cells }| FurtherSymbols { size, cells }.into());
        Ok(Case {
            details: Details { name: self.name, notes: self.notes, points, visibility, intended, symbols },
            maze,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAZE: &str = include_str!("../../../tests/stored/maze-v1.ron");

    fn written((reading, details): (Reading, Details)) -> String {
        let format = reading.course_format();
        String::from_utf8(write_case(&Case { details, maze: reading.maze }, format.as_deref())).unwrap()
    }

    #[test]
    fn a_version_1_maze_opens_whole_and_is_written_as_the_current_version() {
        let (reading, details) = read(MAZE).unwrap();
        assert_eq!((details.name.as_str(), details.notes.as_str()), ("Ends \"moved\"", "Two lines,\nwith an é."));
        assert_eq!(reading.maze.to_string(), "# ###\n# M #\n#   #\n### #\n");
        assert_eq!(reading.maze.ends(), Ends { entrance: Pos::new(0, 1), exit: Pos::new(3, 3) });
        assert_eq!(written((reading, details)), MAZE.replace("version: 1", "version: 4"));
    }

    #[test]
    fn a_version_2_maze_opens_whole_and_is_written_as_the_current_version() {
        let stored = include_str!("../../../tests/stored/maze-v2.ron");
        let (reading, details) = read(stored).unwrap();
        assert_eq!(details.intended, Some(Verdict::Stuck));
        assert_eq!(written((reading, details)), stored.replace("version: 2", "version: 4"));
    }

    #[test]
    fn a_version_4_maze_opens_with_its_format_and_is_written_the_same() {
        let stored = include_str!("../../../tests/stored/maze-v4.ron");
        let (reading, details) = read(stored).unwrap();
        let text = reading.course_format().unwrap().write(&reading.maze, details.symbols.as_deref()).unwrap();
        assert_eq!(text, b"4 7\r\nXXXXXXX\r\nXS.k..X\r\nX.XX.EX\r\nXXXXXXX");
        assert_eq!(written((reading, details)), stored);
    }

    #[test]
    fn notes_that_need_escapes_are_read_back() {
        let mut case = Case::new("\"#a\\", crate::Maze::bordered(crate::Size::new(3, 3).unwrap()));
        case.details.notes = "two\r\nlines,\t\0é".to_owned();
        let (reading, details) =
            crate::formats::read_with_details(&write_case(&case, None), &Default::default()).unwrap();
        assert_eq!(Case { details, maze: reading.maze }, case);
    }

    #[test]
    fn faults_are_named() {
        for (from, to, words) in [
            ("version: 1,", "version: 5, doors: [],", "format version 5"),
            ("version: 1,", "doors: [(1, 2)], version: 5,", "format version 5"),
            ("version: 1,", "", "no version"),
            ("notes:", "note:", "line 4"),
            ("(3, 3)", "(4, 3)", "outside this 5x4 maze"),
            ("# M #", "# M#", "row 1"),
            ("# M #", "# o #", "row 1"),
        ] {
            let error = crate::read(MAZE.replace(from, to).as_bytes()).unwrap_err().to_string();
            assert!(error.contains(words), "{error}");
        }
    }
}
