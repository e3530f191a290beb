//! What the tracer's script saw of a run, and what it can be asked to change.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::maze::Pos;

/// The character for a snapshot's first value.
const FIRST_CODE: u8 = b'#';

/// What a student's matrix holds in a cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Symbol {
    Number(i64),
    Text(String),
}

/// A student's matrix at one moment. Its rows may differ in length.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    values: Vec<Symbol>,
    rows: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Recording {
    /// Whether a function is named like a flood fill.
    pub has_fill: bool,
    pub calls: Vec<Call>,
    /// There were more calls than were recorded.
    pub has_more: bool,
    /// Also where it was when it was stopped.
    pub crash: Option<Crash>,
    /// The tables that it held, if it never called its fill.
    pub tables: Vec<Snapshot>,
}

/// One outermost call of the fill.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Call {
    pub line: usize,
    /// By name, without the matrix. One that is neither a number nor text has no symbol.
    pub arguments: Vec<(String, Option<Symbol>)>,
    pub before: Option<Snapshot>,
    #[serde(skip)]
    pub end: CallEnd,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct CallEnd {
    pub after: Option<Snapshot>,
    /// The cells that it put in a set or a list, if it left the matrix alone.
    pub listed: Vec<[i64; 2]>,
    pub is_finished: bool,
    pub returned: Returned,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Returned {
    /// Or the matrix.
    #[default]
    Nothing,
    True,
    Other,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Crash {
    /// Such as `IndexError: list index out of range`.
    pub error: String,
    /// None for the main file.
    pub file: Option<String>,
    pub line: Option<usize>,
    /// The student's functions that were under way.
    #[serde(default)]
    pub functions: Vec<String>,
}

#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Event {
    Fill,
    Call(Call),
    End(CallEnd),
    More,
    Crash(Crash),
    Table { matrix: Snapshot },
}

/// What is put in place of the student's own, to test a guess.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Mend {
    pub fill: Option<TrueFill>,
    /// A matrix that reaches the fill as the first of a pair becomes the second.
    pub matrices: Vec<(Snapshot, Snapshot)>,
}

#[derive(Clone, Debug, Serialize)]
pub struct TrueFill {
    #[serde(flatten)]
    pub roles: Roles,
    /// The calls before this one are left alone.
    pub first: usize,
    /// Whether the student's fill runs too, before its matrix is put right.
    pub runs_own: bool,
}

/// How a fill is told what the handout's is told.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Roles {
    pub row: Given,
    pub column: Given,
    pub source: Given,
    pub dest: Given,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Given {
    Argument(usize),
    Always(Symbol),
}

impl Recording {
    /// A line that was cut short when the program was killed is left out.
    pub fn read(findings: &str) -> Self {
        let mut recording = Self::default();
        for event in findings.lines().filter_map(|line| serde_json::from_str(line).ok()) {
            match event {
                Event::Fill => recording.has_fill = true,
                Event::Call(call) => recording.calls.push(call),
                Event::End(end) => {
                    if let Some(call) = recording.calls.last_mut() {
                        call.end = end;
                    }
                }
                Event::More => recording.has_more = true,
                Event::Crash(crash) => recording.crash = Some(crash),
                Event::Table { matrix } => recording.tables.push(matrix),
            }
        }
        recording
    }
}

impl Snapshot {
    /// For a matrix with no more values than the script records.
    pub fn from_fn(height: usize, width: usize, symbol_at: impl Fn(Pos) -> Symbol) -> Self {
        let mut values = Vec::new();
        let mut code = |symbol: Symbol| {
            if !values.contains(&symbol) {
                values.push(symbol.clone());
            }
            char::from(FIRST_CODE + values.iter().take_while(|value| **value != symbol).count() as u8)
        };
        let rows = (0..height).map(|row| (0..width).map(|col| code(symbol_at(Pos::new(row, col)))).collect()).collect();
        Self { values, rows }
    }

    pub fn get(&self, pos: Pos) -> Option<&Symbol> {
        let code = self.rows.get(pos.row)?.as_bytes().get(pos.col)?;
        self.values.get(usize::from(code.checked_sub(FIRST_CODE)?))
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn row_length(&self, row: usize) -> usize {
        self.rows.get(row).map_or(0, String::len)
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        (0..self.height()).flat_map(|row| (0..self.row_length(row)).map(move |col| Pos::new(row, col)))
    }
}

impl Given {
    pub fn in_call<'a>(&'a self, call: &'a Call) -> Option<&'a Symbol> {
        match self {
            Self::Argument(index) => call.arguments.get(*index)?.1.as_ref(),
            Self::Always(symbol) => Some(symbol),
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{text:?}"),
        }
    }
}
