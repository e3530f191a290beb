//! Keeps the layers of `docs/architecture.md` true.

use std::fs;
use std::path::Path;

use regex_lite::Regex;
use walkdir::WalkDir;

/// The parts of `src/`, from the bottom up. A part may use only those in earlier rows.
const LAYERS: &[&[&str]] = &[
    &["plan", "progress", "words"],
    &["fs"],
    &["maze"],
    &["solve", "logic"],
    &["generate"],
    &["render"],
    &["formats"],
    &["suite"],
    &["editor"],
    &["grader"],
    &["app", "cli", "measured"],
];

fn layer(part: &str) -> Option<usize> {
    LAYERS.iter().position(|row| row.contains(&part))
}

#[test]
fn a_folder_uses_only_the_folders_below_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let path_in_code = Regex::new(r"\bcrate::(\w+|\{)").unwrap();
    let start_of_tests = Regex::new(r"#\[cfg\(test\)\]\s*(mod \w+ \{|#\[test\])|#\[test\]").unwrap();
    let (mut checked, mut faults) = (0, Vec::new());
    for entry in WalkDir::new(&source) {
        let entry = entry.unwrap();
        let file = entry.path().strip_prefix(&source).unwrap();
        if file.extension().is_none_or(|extension| extension != "rs") || file.to_string_lossy().contains("tests") {
            continue;
        }
        let part = Path::new(file.iter().next().unwrap()).file_stem().unwrap().to_str().unwrap();
        if ["bin", "lib", "main"].contains(&part) {
            continue;
        }
        let own = layer(part).unwrap_or_else(|| panic!("give {part} a layer, here and in docs/architecture.md"));
        let text = fs::read_to_string(entry.path()).unwrap();
        // Tests may make their inputs with any part.
        let code = start_of_tests.split(&text).next().unwrap();
        for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
            for found in path_in_code.captures_iter(line) {
                let used = &found[1];
                checked += 1;
                if used != part && layer(used).is_none_or(|layer| layer >= own) {
                    faults.push(format!("{}: {}", file.display(), line.trim()));
                }
            }
        }
    }
    assert!(checked > 500, "only {checked} paths were found");
    assert!(faults.is_empty(), "these lines use a part that is not below them:\n{}", faults.join("\n"));
}
