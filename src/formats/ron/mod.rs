//! `.ron` documents: a maze with its ends, name and notes, or a suite of them.
//!
//! `Marking`, `Rubric` and `Visibility` are stored as they are, so their names are part of the format.

mod limits;

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};

use self::limits::{Cases, NoCases, Rows};
use super::{Contents, Form, ReadError, Reading};
use crate::maze::{Case, Details, Ends, Marking, Pos, Rubric, Suite, SuiteInfo, Technicality, Verdict, Visibility};

/// The newest version. A document is written as the oldest that has all its fields.
const VERSION: u32 = 3;
/// Keeps every sum of points finite, and exact to a hundredth.
pub(super) const MAX_POINTS: f64 = 1_000_000.0;

/// A file has `rows` or `cases`. A case inside a suite has the same fields as a lone maze, less the version.
#[derive(Serialize, Deserialize)]
#[serde(default = "Stored::empty", deny_unknown_fields)]
struct Stored<CaseList> {
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<u32>,
    name: String,
    notes: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    visibility: Option<Visibility>,
    #[serde(skip_serializing_if = "Option::is_none")]
    intended: Option<StoredVerdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    entrance: Option<(usize, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exit: Option<(usize, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<Rows>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marking: Option<Marking>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rubric: Option<Rubric>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "limits::accepted_codes")]
    accept: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    partial_credit: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    out_of: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<CaseList>,
}

type StoredCase = Stored<NoCases>;
type StoredDocument = Stored<Cases<StoredCase>>;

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

pub fn write_case(case: &Case) -> Vec<u8> {
    let mut stored = Stored::from(case);
    // Points and visibility mean something only in a suite.
    stored.points.take_if(|points| *points == Details::default().points);
    stored.visibility.take_if(|visibility| *visibility == Visibility::default());
    serialize(stored)
}

pub fn write_suite(suite: &Suite) -> Vec<u8> {
    let SuiteInfo { name, notes, marking, rubric, accepted, partial_credit, out_of } = suite.info.clone();
    let accept = accepted.into_iter().map(|code| code.code().to_owned()).collect();
    let cases = Some(Cases(suite.cases.iter().map(Stored::from).collect()));
    serialize(Stored {
        name,
        notes,
        marking: Some(marking),
        rubric: Some(rubric),
        accept,
        partial_credit,
        out_of,
        cases,
        ..Stored::empty()
    })
}

fn syntax() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

fn serialize(stored: StoredDocument) -> Vec<u8> {
    let cases = stored.cases.as_ref().map_or(&[][..], |cases| &cases.0);
    // Escaping is most of the time that a large maze takes to write, and rows never need it.
    let escape = stored.needs_escapes() || cases.iter().any(Stored::needs_escapes);
    let style = ron::ser::PrettyConfig::new().new_line("\n").escape_strings(escape);
    let version = cases.iter().map(Stored::oldest_version).chain([stored.oldest_version()]).max();
    let text = syntax().to_string_pretty(&Stored { version, ..stored }, style);
    (text.expect("strings and numbers always serialize") + "\n").into_bytes()
}

/// Whether the first thing after any comments is an opening bracket and a field.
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

fn parse(text: &str) -> Result<StoredDocument, ReadError> {
    let damaged = |error: ron::error::SpannedError| {
        let cause = match error.code {
            ron::Error::Message(about_a_list) => about_a_list,
            code => format!("this .ron document is damaged: {code}"),
        };
        ReadError::new(cause, "Correct it in a text editor, or restore an earlier copy")
            .at(error.span.start.line, error.span.start.col)
    };
    let mut parser = ron::Deserializer::from_str_with_options(text, &syntax()).map_err(damaged)?;
    match StoredDocument::deserialize(&mut parser).and_then(|stored| parser.end().map(|()| stored)) {
        Ok(stored) => Ok(stored),
        // This error has no line and column, because counting them through a huge row takes too long.
        Err(ron::Error::Message(cause)) if cause.contains(limits::TOO_LARGE) => {
            Err(ReadError::new(cause, "Make it smaller, or split it into several files"))
        }
        Err(error) => Err(damaged(parser.span_error(error))),
    }
}

pub(super) fn read(text: &str) -> Result<Contents, ReadError> {
    let parsed = parse(text);
    // A newer file may not parse at all, and its version is then the better explanation.
    let version = match &parsed {
        Ok(stored) => stored.version,
        Err(_) => limits::version_of(text),
    };
    if let Some(newer) = version.filter(|&version| version > VERSION) {
        let cause = format!("this document has format version {newer}, and this program reads up to version {VERSION}");
        return Err(ReadError::new(cause, "Open it with a newer Mazewright"));
    }
    let mut stored = parsed?;
    if version.is_none_or(|version| version == 0) {
        return Err(ReadError::new(
            "this .ron document has no version",
            format!("Add `version: {VERSION},` at its top"),
        ));
    }
    let Some(Cases(cases)) = stored.cases.take() else {
        let Case { details, maze } = stored.into_case("the maze")?;
        return Ok(Contents::Maze(Reading::new(maze, Form::Ron), details));
    };
    if stored.rows.is_some() || cases.is_empty() {
        return Err(ReadError::new(
            "a suite needs at least one case, and no rows of its own",
            "Put each maze in `cases`",
        ));
    }
    let rubric = stored.rubric.unwrap_or_default();
    for points in [rubric.runs, rubric.alive_or_stuck, rubric.dead, rubric.advanced] {
        check_points(points, "the rubric")?;
    }
    let accepted = stored.accept.iter().map(|code| technicality(code)).collect::<Result<_, _>>()?;
    let info = SuiteInfo {
        name: stored.name,
        notes: stored.notes,
        marking: stored.marking.unwrap_or_default(),
        rubric,
        accepted,
        partial_credit: stored.partial_credit,
        out_of: stored.out_of.map(|points| check_points(points, "`out_of`")).transpose()?,
    };
    let cases = cases.into_iter().enumerate().map(|(index, case)| {
        let label = format!("case {} ({:?})", index + 1, case.name);
        case.into_case(&label)
    });
    Ok(Contents::Suite(Suite { info, cases: cases.collect::<Result<_, _>>()? }))
}

fn technicality(code: &str) -> Result<Technicality, ReadError> {
    Technicality::from_code(code).ok_or_else(|| {
        let known = Technicality::ALL.map(Technicality::code).join(", ");
        ReadError::new(format!("this suite accepts {code:?}, which is no code"), format!("Use any of {known}"))
    })
}

fn check_points(points: f64, owner: &str) -> Result<f64, ReadError> {
    if (0.0..=MAX_POINTS).contains(&points) {
        return Ok(points);
    }
    Err(ReadError::new(format!("{owner} has {points:?} points"), "Give a number from 0 to a million"))
}

impl<CaseList> From<&Case> for Stored<CaseList> {
    fn from(Case { details, maze }: &Case) -> Self {
        let Details { name, notes, points, visibility, intended } = details.clone();
        let intended = intended.map(|verdict| match verdict {
            Verdict::Alive => StoredVerdict::Alive,
            Verdict::Dead => StoredVerdict::Dead,
            Verdict::Stuck => StoredVerdict::Stuck,
        });
        let [entrance, exit] = maze.ends().named().map(|(_, pos)| Some((pos.row, pos.col)));
        let rows = Some(Rows(maze.clone()));
        Self {
            name,
            notes,
            points: Some(points),
            visibility: Some(visibility),
            intended,
            entrance,
            exit,
            rows,
            ..Self::empty()
        }
    }
}

impl<CaseList> Stored<CaseList> {
    fn empty() -> Self {
        Self {
            version: None,
            name: String::new(),
            notes: String::new(),
            points: None,
            visibility: None,
            intended: None,
            entrance: None,
            exit: None,
            rows: None,
            marking: None,
            rubric: None,
            accept: Vec::new(),
            partial_credit: false,
            out_of: None,
            cases: None,
        }
    }

    fn needs_escapes(&self) -> bool {
        [&self.name, &self.notes].into_iter().any(|text| !text.escape_debug().eq(text.chars()))
    }

    fn oldest_version(&self) -> u32 {
        if self.partial_credit || self.out_of.is_some() {
            3
        } else if self.intended.is_some() || !self.accept.is_empty() {
            2
        } else {
            1
        }
    }

    fn into_case(self, label: &str) -> Result<Case, ReadError> {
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
        Ok(Case { details: Details { name: self.name, notes: self.notes, points, visibility, intended }, maze })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAZE: &str = include_str!("../../../tests/stored/maze-v1.ron");

    #[test]
    fn a_version_1_maze_opens_whole_and_is_written_the_same() {
        let (reading, details) = read(MAZE).unwrap().into_maze().unwrap();
        assert_eq!((details.name.as_str(), details.notes.as_str()), ("Ends \"moved\"", "Two lines,\nwith an é."));
        assert_eq!(reading.maze.to_string(), "# ###\n# M #\n#   #\n### #\n");
        assert_eq!(reading.maze.ends(), Ends { entrance: Pos::new(0, 1), exit: Pos::new(3, 3) });
        assert_eq!(String::from_utf8(write_case(&Case { details, maze: reading.maze })).unwrap(), MAZE);
    }

    #[test]
    fn a_version_1_suite_opens_whole_and_is_written_the_same() {
        let stored = include_str!("../../../tests/stored/suite-v1.ron");
        let Ok(Contents::Suite(suite)) = read(stored) else { panic!("not a suite") };
        assert_eq!(
            (suite.info.marking, suite.info.rubric.dead, suite.cases[1].details.visibility),
            (Marking::PerCase, 4.5, Visibility::Hidden)
        );
        assert_eq!(String::from_utf8(write_suite(&suite)).unwrap(), stored);
    }

    #[test]
    fn a_version_2_maze_opens_whole_and_is_written_the_same() {
        let stored = include_str!("../../../tests/stored/maze-v2.ron");
        let (reading, details) = read(stored).unwrap().into_maze().unwrap();
        assert_eq!(details.intended, Some(Verdict::Stuck));
        assert_eq!(String::from_utf8(write_case(&Case { details, maze: reading.maze })).unwrap(), stored);
    }

    #[test]
    fn a_version_2_suite_opens_whole_and_is_written_the_same() {
        let stored = include_str!("../../../tests/stored/suite-v2.ron");
        let Ok(Contents::Suite(suite)) = read(stored) else { panic!("not a suite") };
        assert_eq!(suite.cases[0].details.intended, Some(Verdict::Dead));
        assert_eq!(suite.info.accepted, [Technicality::AnswerForm, Technicality::BeyondHandout].into());
        assert_eq!(String::from_utf8(write_suite(&suite)).unwrap(), stored);
        assert!(read(&stored.replace("answer-form", "typo")).unwrap_err().to_string().contains("\"typo\""));
    }

    #[test]
    fn a_version_3_suite_opens_whole_and_is_written_the_same() {
        let stored = include_str!("../../../tests/stored/suite-v3.ron");
        let Ok(Contents::Suite(suite)) = read(stored) else { panic!("not a suite") };
        assert_eq!((suite.info.partial_credit, suite.info.out_of), (true, Some(12.0)));
        assert_eq!(String::from_utf8(write_suite(&suite)).unwrap(), stored);
    }

    #[test]
    fn awkward_notes_come_back() {
        let mut case = Case::new("\"#a\\", crate::Maze::bordered(crate::Size::new(3, 3).unwrap()));
        case.details.notes = "two\r\nlines,\t\0é".to_owned();
        let (reading, details) =
            super::super::read_contents(&write_case(&case), &Default::default()).unwrap().into_maze().unwrap();
        assert_eq!(Case { details, maze: reading.maze }, case);
    }

    /// Each document is cut short after the list, so only a reader that stops at the limit can name the limit.
    #[test]
    fn a_list_past_its_limit_is_refused_without_reading_on() {
        for (start, item, count, words) in [
            ("rows: [", "\"#\",", 10_002, "10,001 rows"),
            ("cases: [(rows: [", "\"###\",", 10_002, "10,001 rows"),
            ("rows: [", &format!("{:?},", "#".repeat(10_002)), 1, "10,001 cells a row"),
            ("cases: [", "(),", 100_001, "100,000 cases"),
            ("cases: [", "(rows: [\"\"]),", 1, "too small"),
            ("cases: [(cases: [", "(),", 1, "no `cases` of its own"),
            ("accept: [", "\"\",", 33, "32 codes"),
        ] {
            let error = read(&format!("(version: 1, {start}{}", item.repeat(count))).unwrap_err().to_string();
            assert!(error.contains(words), "{error}");
        }
        let tallest = format!("(version: 1, rows: [{}])", "\"# #\",".repeat(10_001));
        assert_eq!(read(&tallest).unwrap().into_maze().unwrap().0.maze.size().height(), 10_001);
    }

    #[test]
    fn faults_are_named() {
        for (from, to, words) in [
            ("version: 1,", "version: 4, doors: [],", "format version 4"),
            ("version: 1,", "doors: [(1, 2)], version: 4,", "format version 4"),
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
