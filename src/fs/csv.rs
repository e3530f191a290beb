//! Reads CSV as spreadsheets save it, and writes CSV in which a user's text cannot become a formula.

use std::sync::{Arc, LazyLock};

pub use csv::QuoteStyle as Quoting;
use regex_lite::Regex;

/// The separators that spreadsheets use, in the order that they are tried.
const SEPARATORS: [u8; 3] = *b",;\t";

/// A CSV file's headings and the rows under them.
pub struct CsvTable {
    /// The headings, without spaces around them.
    pub headings: Arc<[String]>,
    /// The rows that are not empty.
    pub rows: Vec<CsvRow>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CsvRow {
    /// The row's position among the file's rows, from 1.
    pub number: usize,
    /// The line that the row starts on, from 1. One row can take several lines.
    pub line: u64,
    pub cells: Vec<String>,
    headings: Arc<[String]>,
}

impl CsvRow {
    /// Returns the cell under a heading in any letter case, or an empty string if there is none.
    pub fn cell(&self, heading: &str) -> &str {
        let column = self.headings.iter().position(|known| known.eq_ignore_ascii_case(heading));
        column.and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }

    /// Returns true if the row has text beyond the last heading.
    pub fn has_extra_cells(&self) -> bool {
        self.cells.iter().skip(self.headings.len()).any(|cell| !cell.trim().is_empty())
    }
}

/// Reads the table that starts at the first row that `are_headings` accepts. Returns `None` if no row is accepted with
/// any separator.
pub fn read(text: &str, are_headings: impl Fn(&[String]) -> bool) -> Option<CsvTable> {
    for separator in SEPARATORS {
        let mut builder = csv::ReaderBuilder::new();
        let reader = builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
        let mut table: Option<CsvTable> = None;
        for (record, number) in reader.into_records().map_while(Result::ok).zip(1..) {
            let Some(table) = &mut table else {
                let headings: Arc<[String]> = record.iter().map(|cell| cell.trim().to_owned()).collect();
                table = are_headings(&headings).then_some(CsvTable { headings, rows: Vec::new() });
                continue;
            };
            if record.iter().any(|cell| !cell.trim().is_empty()) {
                let line = record.position().map_or(0, csv::Position::line);
                let cells = record.iter().map(str::to_owned).collect();
                table.rows.push(CsvRow { number, line, cells, headings: table.headings.clone() });
            }
        }
        if table.is_some() {
            return table;
        }
    }
    None
}

/// Returns how many of the headings are `wanted`, in any letter case.
pub fn count_heading(headings: &[String], wanted: &str) -> usize {
    headings.iter().filter(|heading| heading.eq_ignore_ascii_case(wanted)).count()
}

/// A cell that is safe to write. Text that a spreadsheet would run as a formula gets a `'` before it.
#[derive(Clone)]
pub struct CsvCell(String);

impl CsvCell {
    /// Makes a cell from any text. Formulas after a separator inside the text are guarded too, because a spreadsheet
    /// that splits at semicolons or tabs ignores the quotes around the cell.
    pub fn text(text: &str) -> Self {
        static INNER_FORMULA: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r#"([;,\t\r\n])([ "]*[=+\-@])"#).expect("the pattern is valid"));
        Self::reversible(&INNER_FORMULA.replace_all(text, "$1'$2"))
    }

    /// Makes a cell that [`original_text`] can turn back into `text`. Only the start of the text is guarded.
    pub fn reversible(text: &str) -> Self {
        Self(if looks_like_formula(text) { format!("'{text}") } else { text.to_owned() })
    }

    /// Makes a cell from HTML. A character that could start a formula is written as its code, which displays the same.
    pub fn html(html: &str) -> Self {
        let mut cell = String::new();
        for character in html.chars() {
            let before = cell.trim_end_matches([' ', '"']);
            if "=+-@".contains(character) && (before.is_empty() || before.ends_with([';', '\t', '\r', '\n'])) {
                cell += &format!("&#{};", u32::from(character));
            } else {
                cell.push(character);
            }
        }
        Self(cell)
    }

    pub fn number(number: f64) -> Self {
        Self(number.to_string())
    }

    /// Makes a cell from a constant in the program, with no guard.
    pub fn literal(text: &'static str) -> Self {
        Self(text.to_owned())
    }
}

/// Returns the text that was given to [`CsvCell::reversible`].
pub fn original_text(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(cell)
}

fn looks_like_formula(cell: &str) -> bool {
    cell.starts_with(['\t', '\r']) || cell.trim_start_matches([' ', '\'']).starts_with(['=', '+', '-', '@'])
}

/// Writes rows as UTF-8 with commas and no byte order mark. Every row must have the same number of cells.
pub fn write(rows: impl IntoIterator<Item = impl IntoIterator<Item = CsvCell>>, quoting: Quoting) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().quote_style(quoting).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(|cell| cell.0)).expect("every row has the same number of cells");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

/// Writes a file that this program will read again, with every cell made by [`CsvCell::reversible`].
pub fn write_reversible(rows: Vec<Vec<String>>) -> Vec<u8> {
    write(rows.iter().map(|row| row.iter().map(|text| CsvCell::reversible(text))), Quoting::Necessary)
}

#[test]
fn no_part_of_a_cell_starts_a_formula() {
    assert_eq!(CsvCell::text("=a;=1+1,\"@b\n -c\t+d e-f").0, "'=a;'=1+1,'\"@b\n' -c\t'+d e-f");
    assert_eq!(CsvCell::html("-a, -1; =+b").0, "&#45;a, -1; &#61;&#43;b");
    assert_eq!(write_reversible(vec![vec!["=1+1".to_owned(), "a,-b".to_owned()]]), b"'=1+1,\"a,-b\"\n");
}
