//! Turns names that users gave into file names that are safe on every operating system.

use std::collections::{HashMap, HashSet};

use sanitize_filename::{Options, OptionsForCheck, is_sanitized_with_options, sanitize_with_options};

/// With these limits, a path that is ten folders deep still fits on every operating system.
const MAX_STEM_BYTES: usize = 72;
const MAX_EXTENSION_BYTES: usize = 12;
/// Device names on Windows that `sanitize-filename` does not know.
const RARE_DEVICES: [&str; 8] = ["conin$", "conout$", "com¹", "com²", "com³", "lpt¹", "lpt²", "lpt³"];

/// Gives out the file names of one folder, so that no two are the same.
#[derive(Default)]
pub struct SafeNames {
    /// The names given out so far. They are in lower case, because Windows and macOS ignore letter case.
    taken: HashSet<String>,
    /// The last number that was added to each name that was wanted more than once.
    last_numbers: HashMap<String, usize>,
}

impl SafeNames {
    /// Returns a legal, unused name that is close to `wanted`. A name that is already legal and unused is not changed,
    /// because programs open their files by name.
    pub fn take(&mut self, wanted: &str) -> String {
        // With `windows`, the crate would replace a device's whole name. A prefix below keeps it recognisable.
        let legal = sanitize_with_options(wanted, Options { windows: false, truncate: false, replacement: "_" });
        let legal = legal.trim_end_matches(['.', ' ']);
        let (stem, extension) = match legal.rfind('.') {
            Some(dot) if legal.len() - dot <= MAX_EXTENSION_BYTES => legal.split_at(dot),
            _ => (legal, ""),
        };
        let stem = stem[..stem.floor_char_boundary(MAX_STEM_BYTES)].trim_end_matches(['.', ' ']);
        let prefix = if stem.is_empty() || is_device(stem) { "_" } else { "" };
        self.take_numbered(&format!("{prefix}{stem}"), extension)
    }

    /// Adds `-2`, `-3` and so on to the stem until the name is unused.
    fn take_numbered(&mut self, stem: &str, extension: &str) -> String {
        let mut name = format!("{stem}{extension}");
        let number = self.last_numbers.entry(name.to_lowercase()).or_insert(1);
        while !self.taken.insert(name.to_lowercase()) {
            *number += 1;
            name = format!("{stem}-{number}{extension}");
        }
        name
    }
}

/// Returns true if Windows treats the name as a device. Everything from the first dot onwards is ignored.
fn is_device(name: &str) -> bool {
    let word = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    !is_sanitized_with_options(&word, OptionsForCheck { windows: true, truncate: false })
        || RARE_DEVICES.contains(&word.as_str())
}

/// Returns a different file name for each title, made of the title's words joined by `-`.
///
/// Exported folders are found again by these names, so the result for a title must never change.
pub fn file_names<'a>(titles: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    const MAX_CHARS: usize = 60;
    const RESERVED: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];
    let mut safe_names = SafeNames::default();
    let mut names = Vec::new();
    for title in titles {
        let words = title.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty());
        let mut stem: String = words.collect::<Vec<_>>().join("-").chars().take(MAX_CHARS).collect();
        if stem.is_empty() || RESERVED.contains(&stem.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit())) {
            stem.insert_str(0, "case");
        }
        names.push(safe_names.take_numbered(&stem, ""));
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_from_titles_cannot_leave_their_folder_or_collide() {
        let names = file_names(["../../etc/x", "..", "", "A b", "a/b", "a b 3", "a-b", "NUL", "com12", "C:\\x", "é"]);
        let expected =
            ["etc-x", "case", "case-2", "A-b", "a-b-2", "a-b-3", "a-b-4", "caseNUL", "casecom12", "C-x", "é"];
        assert_eq!(names, expected);
    }

    #[test]
    fn a_file_name_is_changed_only_if_it_is_illegal_or_taken() {
        let mut safe_names = SafeNames::default();
        for (wanted, expected) in [
            ("my maze (1).py", "my maze (1).py"),
            ("MY MAZE (1).py", "MY MAZE (1)-2.py"),
            ("../a\\b\n.py", ".._a_b_.py"),
            ("..", "_"),
            ("end. ", "end"),
            ("Com1.tar.gz", "_Com1.tar.gz"),
            ("CONIN$", "_CONIN$"),
            ("console.py", "console.py"),
        ] {
            assert_eq!(safe_names.take(wanted), expected);
        }
    }
}
