//! An export's `manifest.csv`, as it is after people and spreadsheets have had it.

use std::path::Path;

use strum::IntoEnumIterator;

use crate::formats::ron::MAX_POINTS;
use crate::fs::csv::{self, CsvRow, CsvTable};
use crate::fs::{FileError, disk};
use crate::maze::{Details, Verdict, Visibility};

pub const NEEDED: [&str; 3] = ["folder", "points", "visibility"];

pub struct ManifestRow {
    /// As a spreadsheet counts them, from 1.
    pub number: usize,
    pub folder: String,
    pub details: Details,
}

/// No two rows name one folder.
pub fn read(path: &Path) -> Result<Vec<ManifestRow>, FileError> {
    let refuse = |why: String| FileError::new(path, format!("{why} Fix the file, or export the suite again."));
    let bytes = disk::read(path)?;
    let text = crate::fs::decode(&bytes).map_err(|error| refuse(format!("this file is {error}.")))?;
    let table = table_with(&text, &NEEDED);
    let table = table.ok_or_else(|| refuse("no row has the headings folder, points and visibility.".to_owned()))?;
    let mut rows: Vec<ManifestRow> = Vec::new();
    for cells in &table.rows {
        let number = cells.number;
        let row = parse_row(cells).map_err(|why| refuse(format!("row {number}: {why}.")))?;
        if let Some(earlier) = rows.iter().find(|earlier| earlier.folder == row.folder) {
            return Err(refuse(format!(
                "rows {} and {number} are both about the case {:?}.",
                earlier.number, row.folder
            )));
        }
        rows.push(row);
    }
    Ok(rows)
}

/// The cells under the first of `headings`, or `None` unless the file is a table with all those headings.
pub fn column(path: &Path, headings: &[&str]) -> Option<Vec<String>> {
    let bytes = disk::read(path).ok()?;
    let text = crate::fs::decode(&bytes).ok()?;
    let table = table_with(&text, headings)?;
    Some(table.rows.iter().map(|row| row.cell(headings[0]).trim().to_owned()).collect())
}

/// Returns the file name and the visibility of each case in a flat export's list of answers. The list of an earlier
/// release has no visibility, and gives `None`, as does any other file.
pub fn flat_visibility(path: &Path) -> Result<Option<Vec<(String, Visibility)>>, FileError> {
    let bytes = disk::read(path).unwrap_or_default();
    let text = crate::fs::decode(&bytes).unwrap_or_default();
    let Some(table) = table_with(&text, &["file", "verdict", "visibility"]) else { return Ok(None) };
    let mut rows = Vec::new();
    for row in &table.rows {
        let refuse = |why| FileError::new(path, format!("row {}: {why}. Fix the file.", row.number));
        let file = csv::original_text(row.cell("file").trim()).to_owned();
        rows.push((file, visibility(row.cell("visibility").trim()).map_err(refuse)?));
    }
    Ok(Some(rows))
}

/// Reads the table that has each of the `needed` headings exactly once.
fn table_with(text: &str, needed: &[&str]) -> Option<CsvTable> {
    csv::read(text, |headings| needed.iter().all(|heading| csv::count_heading(headings, heading) == 1))
}

fn parse_row(row: &CsvRow) -> Result<ManifestRow, String> {
    if row.has_extra_cells() {
        return Err("it has more cells than there are headings".to_owned());
    }
    let cell = |heading: &str| row.cell(heading);
    let folder = cell("folder").trim().to_owned();
    let name = csv::original_text(cell("name"));
    let details = Details {
        name: if name.trim().is_empty() { folder.clone() } else { name.to_owned() },
        notes: csv::original_text(cell("notes")).to_owned(),
        points: points(cell("points").trim())?,
        visibility: visibility(cell("visibility").trim())?,
        intended: verdict(cell("verdict").trim())?,
        symbols: None,
    };
    Ok(ManifestRow { number: row.number, folder, details })
}

fn points(cell: &str) -> Result<f64, String> {
    if cell.split_once(',').is_some_and(|(whole, rest)| rest.len() == 3 && whole != "0") {
        return Err(format!(
            "the comma in the points {cell:?} could mark decimals or thousands; write a point for decimals"
        ));
    }
    let points = cell.replace(',', ".").parse().ok().filter(|points| (0.0..=MAX_POINTS).contains(points));
    points.ok_or_else(|| format!("the points are {cell:?}, and must be a number from 0 to a million"))
}

fn visibility(cell: &str) -> Result<Visibility, String> {
    let code = cell.to_lowercase().replace([' ', '-'], "_");
    let found = Visibility::iter().find(|visibility| visibility.code() == code);
    found.ok_or_else(|| {
        format!(
            "the visibility is {cell:?}, and must be one of {}",
            Visibility::iter().map(Visibility::code).collect::<Vec<_>>().join(", ")
        )
    })
}

fn verdict(cell: &str) -> Result<Option<Verdict>, String> {
    match Verdict::from_word(cell) {
        None if !cell.is_empty() => Err(format!("the verdict is {cell:?}, and must be ALIVE, DEAD, STUCK or empty")),
        verdict => Ok(verdict),
    }
}
