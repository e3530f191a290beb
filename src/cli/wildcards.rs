//! Expands `mazes\*.txt`, which the shells of Windows leave to each program. Only names of files are expanded, so that
//! `--wall *` keeps its meaning.

use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};

/// Returns the paths with their wildcards expanded. A path that exists is kept as it is. So is a pattern that matches
/// nothing, which is then reported as missing.
pub fn expanded(paths: &[PathBuf]) -> Vec<PathBuf> {
    let mut all = Vec::new();
    for path in paths {
        let found = matches(path);
        if found.is_empty() { all.push(path.clone()) } else { all.extend(found) }
    }
    all
}

fn matches(path: &Path) -> Vec<PathBuf> {
    let Some(text) = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists()) else {
        return Vec::new();
    };
    // Brackets are common in the names of downloads, and are not wildcards on Windows.
    let pattern = Pattern::escape(text).replace("[*]", "*").replace("[?]", "?");
    let options =
        MatchOptions { case_sensitive: !cfg!(windows), require_literal_leading_dot: true, ..MatchOptions::new() };
    glob::glob_with(&pattern, options).into_iter().flatten().flatten().collect()
}
