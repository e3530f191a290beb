//! The data that is exchanged with `tracer.py`: what it recorded, and what it is asked to replace.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::maze::Pos;

/// The character that stands for the first of a snapshot's values.
const FIRST_CODE: u8 = b'#';

/// A value in a student's matrix, or an argument of the student's fill.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum CellSymbol {
    Number(i64),
    Text(String),
}

/// A student's matrix at one moment. Its rows may differ in length.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MatrixSnapshot {
    values: Vec<CellSymbol>,
    /// One character for each cell. It is an index into `values`, counted from [`FIRST_CODE`].
    rows: Vec<String>,
}

/// Everything that `tracer.py` recorded in one run.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    /// Whether the program has a function that looks like a flood fill.
    pub has_fill: bool,
    pub calls: Vec<FillCall>,
    /// Whether there were more calls than could be recorded.
    pub has_more: bool,
    /// Where the program crashed, or where it was when it ran out of time.
    pub crash: Option<Crash>,
    /// The lists of lists that the program held. They are recorded only if it never called its fill.
    pub tables: Vec<MatrixSnapshot>,
}

/// One call of the student's fill. Recursive calls are not recorded.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct FillCall {
    pub line: usize,
    /// The name and value of each argument except the matrix. The value is `None` unless it is a number or text.
    pub arguments: Vec<(String, Option<CellSymbol>)>,
    pub before: Option<MatrixSnapshot>,
    #[serde(skip)]
    pub end: FillCallEnd,
}

/// The state after a call of the fill.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct FillCallEnd {
    pub after: Option<MatrixSnapshot>,
    /// The cells that the fill added to a set or a list. They are recorded only if it did not change the matrix.
    pub listed: Vec<[i64; 2]>,
    pub is_finished: bool,
    pub returned: Returned,
}

/// What a call of the fill returned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Returned {
    /// It returned `None` or the matrix.
    #[default]
    Nothing,
    True,
    Other,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Crash {
    /// The last line of Python's message, such as `IndexError: list index out of range`.
    pub error: String,
    /// The file in which it happened, or `None` for the main file.
    pub file: Option<String>,
    pub line: Option<usize>,
    /// The student's functions that were on the stack.
    #[serde(default)]
    pub functions: Vec<String>,
}

/// One line of the script's output.
#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum RecordedEvent {
    Fill,
    Call(FillCall),
    End(FillCallEnd),
    More,
    Crash(Crash),
    Table { matrix: MatrixSnapshot },
}

/// The parts of a student's program that are replaced in one run, to test a suspected fault.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Substitution {
    pub fill: Option<TrueFill>,
    /// Pairs of a wrong matrix and its replacement. The replacement happens when the wrong one reaches the fill.
    pub matrices: Vec<(MatrixSnapshot, MatrixSnapshot)>,
}

/// A request to replace what the student's fill paints with what a correct fill would paint.
#[derive(Clone, Debug, Serialize)]
pub struct TrueFill {
    #[serde(flatten)]
    pub roles: ArgumentRoles,
    /// The index of the first call to replace.
    pub first: usize,
    /// Whether the student's fill still runs before the matrix is corrected.
    pub runs_own: bool,
}

/// Where the student's fill gets each of the four values that the handout's fill takes.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ArgumentRoles {
    pub row: RoleValue,
    pub column: RoleValue,
    pub source: RoleValue,
    pub dest: RoleValue,
}

/// Where one of those values comes from: the argument with this index, or a constant.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RoleValue {
    Argument(usize),
    Always(CellSymbol),
}

impl Recording {
    /// Parses the script's output. It skips a line that was cut short when the program was killed.
    pub fn read(findings: &str) -> Self {
        let mut recording = Self::default();
        for event in findings.lines().filter_map(|line| serde_json::from_str(line).ok()) {
            match event {
                RecordedEvent::Fill => recording.has_fill = true,
                RecordedEvent::Call(call) => recording.calls.push(call),
                RecordedEvent::End(end) => {
                    if let Some(call) = recording.calls.last_mut() {
                        call.end = end;
                    }
                }
                RecordedEvent::More => recording.has_more = true,
                RecordedEvent::Crash(crash) => recording.crash = Some(crash),
                RecordedEvent::Table { matrix } => recording.tables.push(matrix),
            }
        }
        recording
    }
}

impl MatrixSnapshot {
    /// Builds a snapshot from the value of each cell. There must be no more different values than the script records.
    pub fn from_fn(height: usize, width: usize, symbol_at: impl Fn(Pos) -> CellSymbol) -> Self {
        let mut values = Vec::new();
        let mut code = |symbol: CellSymbol| {
            if !values.contains(&symbol) {
                values.push(symbol.clone());
            }
            char::from(FIRST_CODE + values.iter().take_while(|value| **value != symbol).count() as u8)
        };
        let rows = (0..height).map(|row| (0..width).map(|col| code(symbol_at(Pos::new(row, col)))).collect()).collect();
        Self { values, rows }
    }

    pub fn get(&self, pos: Pos) -> Option<&CellSymbol> {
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

impl RoleValue {
    /// Returns the value that this role has in `call`.
    pub fn in_call<'a>(&'a self, call: &'a FillCall) -> Option<&'a CellSymbol> {
        match self {
            Self::Argument(index) => call.arguments.get(*index)?.1.as_ref(),
            Self::Always(symbol) => Some(symbol),
        }
    }
}

impl fmt::Display for CellSymbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => write!(f, "{text:?}"),
        }
    }
}
