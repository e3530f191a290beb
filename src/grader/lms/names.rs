//! What a file's name says of it, and names that can be created on any system.

use std::collections::HashSet;

/// With the limit on depth, this keeps a whole path within what every system takes.
const MAX_STEM_BYTES: usize = 72;
const MAX_EXTENSION_BYTES: usize = 12;
const OTHER_ARCHIVES: [&str; 9] = ["7z", "bz2", "gz", "rar", "tar", "tbz2", "tgz", "xz", "zst"];

pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The last part of a path inside a submission.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
}

pub fn is_other_archive(name: &str) -> bool {
    OTHER_ARCHIVES.iter().any(|extension| has_extension(name, extension))
}

pub fn is_notebook(name: &str) -> bool {
    has_extension(name, "ipynb")
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The names given out in one folder.
#[derive(Default)]
pub struct SafeNames {
    /// In lower case, as Windows and macOS take no notice of case.
    taken: HashSet<String>,
    clashes: usize,
}

impl SafeNames {
    /// The nearest to `wanted` that is legal and still free. Programs find files by name, so a good one is unchanged.
    pub fn take(&mut self, wanted: &str) -> String {
        let legal = wanted.replace(|c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c), "_");
        let legal = legal.trim_end_matches(['.', ' ']);
        let (stem, extension) = match legal.split_at(stem(legal).len()) {
            (_, extension) if extension.len() > MAX_EXTENSION_BYTES => (legal, ""),
            parts => parts,
        };
        let stem = stem[..stem.floor_char_boundary(MAX_STEM_BYTES)].trim_end_matches(['.', ' ']);
        let guard = if stem.is_empty() || is_device(stem) { "_" } else { "" };
        let mut name = format!("{guard}{stem}{extension}");
        while !self.taken.insert(name.to_lowercase()) {
            self.clashes += 1;
            name = format!("{guard}{stem}-{}{extension}", self.clashes + 1);
        }
        name
    }
}

/// Windows takes these for devices, whatever follows the first dot.
fn is_device(stem: &str) -> bool {
    let word = stem.split('.').next().unwrap_or(stem).trim_end().to_lowercase();
    let is_port = word.strip_suffix(char::is_numeric).is_some_and(|port| ["com", "lpt"].contains(&port));
    is_port || ["aux", "con", "conin$", "conout$", "nul", "prn"].contains(&word.as_str())
}
