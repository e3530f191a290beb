//! What a submission's programs say of themselves: which is the main one, and whose they are.

use std::collections::{BTreeMap, BTreeSet};

use super::contents::Kept;
use super::submission::Student;
use super::{header, names};
use crate::formats::{ANSWER_FILE, MAZE_FILE};

/// Words in a file's name that mark it as the variation and not the main program.
pub const VARIATION_WORDS: [&str; 8] = ["adv", "bonus", "extra", "varia", "length", "short", "second", "part2"];

/// This only orders one student's own files. Many people's names hold one of the words.
pub fn is_variation(file_name: &str) -> bool {
    let name = file_name.to_lowercase();
    VARIATION_WORDS.iter().any(|word| name.contains(word))
}

pub struct Program {
    pub name: String,
    /// The index of the part that it came from.
    pub part: usize,
    pub team: Vec<Student>,
    names_answer_file: bool,
    names_maze_file: bool,
    /// The words of its import lines.
    imports: BTreeSet<String>,
}

impl Program {
    fn new(kept: &Kept) -> Self {
        let text = kept.file.text();
        let import_lines = text.split(['\r', '\n']).map(str::trim).filter(|line| header::is_import(line));
        Self {
            name: kept.file.name.clone(),
            part: kept.part,
            team: header::students(&text),
            names_answer_file: text.contains(ANSWER_FILE),
            names_maze_file: text.contains(MAZE_FILE),
            imports: import_lines.flat_map(|line| line.split([' ', ',', '.', ';'])).map(str::to_owned).collect(),
        }
    }
}

/// The programs among `files`, with the likeliest to be the main one first.
pub fn in_order(files: &[Kept]) -> Vec<Program> {
    let mut programs: Vec<Program> = files.iter().filter(|kept| kept.is_program).map(Program::new).collect();
    programs.sort_by_cached_key(|program| {
        (
            !program.names_answer_file,
            !program.names_maze_file,
            is_variation(&program.name),
            program.name.matches('/').count(),
            names::file_name(&program.name).len(),
        )
    });
    programs
}

/// Two programs whose headers have nobody in common. A module may be borrowed, header and all, so it does not count.
pub fn of_different_teams(programs: &[Program]) -> Option<(&Program, &Program)> {
    let is_module = |module: &Program| {
        let stem = names::stem(names::file_name(&module.name));
        programs.iter().any(|other| other.name != module.name && other.imports.contains(stem))
    };
    let signed: Vec<&Program> =
        programs.iter().filter(|program| !program.team.is_empty() && !is_module(program)).collect();
    for (index, one) in signed.iter().enumerate() {
        if let Some(other) = signed[index + 1..].iter().find(|other| !header::share_a_member(&one.team, &other.team)) {
            return Some((one, other));
        }
    }
    None
}

/// Programs of one name in folders side by side, with none above them and no header to show that they are one team's.
/// A section of the class looks like this, and so do one student's `v1` and `v2`.
pub fn side_by_side(programs: &[Program]) -> Vec<&str> {
    let mut by_name = BTreeMap::<&str, Vec<&Program>>::new();
    for program in programs {
        let Some((_, inner)) = program.name.split_once('/') else { return Vec::new() };
        if names::file_name(inner) != "__init__.py" {
            by_name.entry(inner).or_default().push(program);
        }
    }
    let unproved = |alike: &Vec<&Program>| alike.len() > 1 && alike.iter().any(|program| program.team.is_empty());
    let alike = by_name.into_values().find(unproved).unwrap_or_default();
    alike.into_iter().map(|program| program.name.as_str()).collect()
}
