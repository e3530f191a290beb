//! Every warning about a text. Those that hold numbers hold the lines that they are about.

use crate::formats::Warning;
use crate::words;

pub enum Notice {
    NoFinalNewline,
    LineEnds,
    SkippedText(Vec<usize>),
    SkippedBlanks(Vec<usize>),
    DoubleSpaced,
    Indented { columns: usize },
    SpacesPastWidth(Vec<usize>),
    Padded(Vec<usize>),
    LowerCaseM,
    NoBreakSpaces,
    SpacedColumns,
    Paint(Vec<usize>),
    ReadAs(String),
}

impl Notice {
    /// Adds a notice about these lines, if there are any.
    pub fn add(warnings: &mut Vec<Warning>, notice: fn(Vec<usize>) -> Self, lines: impl Iterator<Item = usize>) {
        let mut lines: Vec<usize> = lines.collect();
        lines.dedup();
        if !lines.is_empty() {
            warnings.push(notice(lines).into());
        }
    }

    fn code(&self) -> &'static str {
        match self {
            Self::NoFinalNewline => "no-final-newline",
            Self::LineEnds => "line-ends",
            Self::SkippedText(_) => "skipped-text",
            Self::SkippedBlanks(_) => "blank-lines",
            Self::DoubleSpaced => "double-spaced",
            Self::Indented { .. } => "indented",
            Self::SpacesPastWidth(_) | Self::Padded(_) => "trailing-spaces",
            Self::LowerCaseM => "lower-case-m",
            Self::NoBreakSpaces => "no-break-spaces",
            Self::SpacedColumns => "spaced-columns",
            Self::Paint(_) => "paint",
            Self::ReadAs(_) => "read-as",
        }
    }

    fn message(self) -> String {
        match self {
            Self::NoFinalNewline => "the last line has no line end".into(),
            Self::LineEnds => "lines end in CRLF or CR, not in LF".into(),
            Self::SkippedText(lines) => format!("skipped {} (text outside the maze)", named(&lines)),
            Self::SkippedBlanks(lines) => format!("skipped {} (blank outside the maze)", named(&lines)),
            Self::DoubleSpaced => "skipped the empty lines between the rows".into(),
            Self::Indented { columns } => format!("skipped the first {columns} columns of each line (indentation)"),
            Self::SpacesPastWidth(lines) => format!("skipped spaces past the maze's width on {}", named(&lines)),
            Self::Padded(lines) => {
                format!("padded {} with corridor; an editor may have stripped the trailing spaces", named(&lines))
            }
            Self::LowerCaseM => "read 'm' as the minotaur 'M'".into(),
            Self::NoBreakSpaces => "read no-break spaces as corridor".into(),
            Self::SpacedColumns => "skipped every second column (spaces between the cells)".into(),
            Self::Paint(lines) => {
                format!("the matrix has paint (1) in it, on {}, which was read as corridor", named(&lines))
            }
            Self::ReadAs(how) => format!("read {how}"),
        }
    }
}

/// `line 3`, or `lines 1, 2 and 5`.
fn named(lines: &[usize]) -> String {
    format!("line{} {}", if lines.len() == 1 { "" } else { "s" }, words::list(lines))
}

impl From<Notice> for Warning {
    fn from(notice: Notice) -> Self {
        Self::new(notice.code(), notice.message())
    }
}
