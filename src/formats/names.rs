//! Users' names for things, made safe as file names and as spreadsheet cells.

use std::collections::HashSet;

const MAX_CHARS: usize = 60;
/// Windows treats these as devices in any folder.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// A file name for each of `names` that stays inside its folder and differs from the others on any system.
pub fn file_names<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let unique = |name: &str| {
        let words: Vec<&str> =
            name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
        let mut stem: String = words.join("-").chars().take(MAX_CHARS).collect();
        if stem.is_empty() || DEVICES.contains(&stem.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit())) {
            stem.insert_str(0, "case");
        }
        let numbered = (2..).map(|number| format!("{stem}-{number}"));
        std::iter::once(stem.clone()).chain(numbered).find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    names.into_iter().map(unique).collect()
}

/// CSV in which no spreadsheet takes a cell for a formula.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = ::csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(guarded)).expect("rows of one length always write into memory");
    }
    writer.into_inner().expect("memory always flushes")
}

pub fn guarded(cell: String) -> String {
    if looks_like_formula(&cell) { format!("'{cell}") } else { cell }
}

/// A cell as it was before [`csv()`] guarded it.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(cell)
}

fn looks_like_formula(cell: &str) -> bool {
    cell.starts_with(['\t', '\r']) || cell.trim_start_matches([' ', '\'']).starts_with(['=', '+', '-', '@'])
}

#[test]
fn names_cannot_leave_their_folder_or_collide() {
    let names = file_names(["../../etc/x", "..", "", "A b", "a/b", "NUL", "C:\\x", "é"]);
    assert_eq!(names, ["etc-x", "case", "case-2", "A-b", "a-b-2", "caseNUL", "C-x", "é"]);
    assert_eq!(csv([vec!["=1+1".to_owned(), "a,b".to_owned()]]), b"'=1+1,\"a,b\"\n");
}
