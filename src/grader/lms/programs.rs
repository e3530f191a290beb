//! Reads a submission's source code to find its main program and the team that wrote it.

use std::collections::{BTreeMap, BTreeSet};

use super::names;
use super::submission::Student;
use super::submission_files::KeptFile;
use crate::formats::{ANSWER_FILE, MAZE_FILE};

/// Words in a file's name that show it is the assignment's variation, and not the main program.
pub const VARIATION_WORDS: [&str; 8] = ["adv", "bonus", "extra", "varia", "length", "short", "second", "part2"];

/// Returns true if the name has one of [`VARIATION_WORDS`]. Use it only to compare one student's own files, because
/// many people's names contain these words too.
pub fn is_variation(file_name: &str) -> bool {
    let name = file_name.to_lowercase();
    VARIATION_WORDS.iter().any(|word| name.contains(word))
}

/// What a program's source code shows about it.
pub struct ProgramSummary {
    pub name: String,
    /// The index of the submitted part that the program came from.
    pub part: usize,
    pub team: Vec<Student>,
    names_answer_file: bool,
    names_maze_file: bool,
    /// The words in its import lines.
    imports: BTreeSet<String>,
}

impl ProgramSummary {
    fn new(kept: &KeptFile) -> Self {
        let text = kept.file.text();
        let import_lines = text.split(['\r', '\n']).map(str::trim).filter(|line| is_import(line));
        Self {
            name: kept.file.name.clone(),
            part: kept.part,
            team: team_in_header(&text),
            names_answer_file: text.contains(ANSWER_FILE),
            names_maze_file: text.contains(MAZE_FILE),
            imports: import_lines.flat_map(|line| line.split([' ', ',', '.', ';'])).map(str::to_owned).collect(),
        }
    }
}

/// Returns the programs among `files`, starting with the one most likely to be the main program.
pub fn in_order(files: &[KeptFile]) -> Vec<ProgramSummary> {
    let mut programs: Vec<ProgramSummary> =
        files.iter().filter(|kept| kept.is_program).map(ProgramSummary::new).collect();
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

/// Finds two programs whose header comments have no student in common. Imported modules are ignored, because a student
/// may borrow a module together with its header.
pub fn of_different_teams(programs: &[ProgramSummary]) -> Option<(&ProgramSummary, &ProgramSummary)> {
    let is_module = |module: &ProgramSummary| {
        let stem = names::stem(names::file_name(&module.name));
        programs.iter().any(|other| other.name != module.name && other.imports.contains(stem))
    };
    let with_team: Vec<&ProgramSummary> =
        programs.iter().filter(|program| !program.team.is_empty() && !is_module(program)).collect();
    for (index, one) in with_team.iter().enumerate() {
        if let Some(other) = with_team[index + 1..].iter().find(|other| !share_a_member(&one.team, &other.team)) {
            return Some((one, other));
        }
    }
    None
}

/// Returns programs that have the same name in neighbouring folders, such as `a/maze.py` and `b/maze.py`. These may be
/// a section of the class, or one student's versions.
///
/// It returns nothing if there is a program above those folders, or if all of them name their team.
pub fn same_name_in_sibling_folders(programs: &[ProgramSummary]) -> Vec<&str> {
    let mut by_name = BTreeMap::<&str, Vec<&ProgramSummary>>::new();
    for program in programs {
        let Some((_, inner)) = program.name.split_once('/') else { return Vec::new() };
        if names::file_name(inner) != "__init__.py" {
            by_name.entry(inner).or_default().push(program);
        }
    }
    let may_be_different_teams =
        |alike: &Vec<&ProgramSummary>| alike.len() > 1 && alike.iter().any(|program| program.team.is_empty());
    let alike = by_name.into_values().find(may_be_different_teams).unwrap_or_default();
    alike.into_iter().map(|program| program.name.as_str()).collect()
}

/// Returns the students in the `###   - Name (id)` lines of the comment at the top of the source.
fn team_in_header(source: &str) -> Vec<Student> {
    let mut students = Vec::new();
    for line in source.split(['\r', '\n']).map(str::trim) {
        if line.starts_with('#') {
            students.extend(student_in_comment(line));
        } else if !line.is_empty() && !is_import(line) {
            break;
        }
    }
    students
}

pub fn is_import(line: &str) -> bool {
    line.starts_with("import ") || line.starts_with("from ")
}

pub fn share_a_member(one: &[Student], other: &[Student]) -> bool {
    let is_same =
        |a: &Student, b: &Student| a.name.to_lowercase() == b.name.to_lowercase() || (a.id.is_some() && a.id == b.id);
    one.iter().any(|a| other.iter().any(|b| is_same(a, b)))
}

fn student_in_comment(comment: &str) -> Option<Student> {
    let is_handout_style = comment.starts_with("###");
    let text = comment.trim_start_matches('#').trim().strip_prefix('-')?.trim();
    if text.is_empty() || text.starts_with(['*', '-']) {
        return None;
    }
    match text.strip_suffix(')').and_then(|text| text.rsplit_once('(')) {
        // This is a bulleted list of functions, as in `# - read(path)`, which has no space before the brackets.
        Some((name, _)) if !is_handout_style && !name.ends_with(' ') => None,
        // This is the handout's template, which the student did not fill in.
        Some(("Name ", "id")) => None,
        Some((name, id)) => Some(Student { name: name.trim().to_owned(), id: Some(id.trim().to_owned()) }),
        None => is_handout_style.then(|| Student { name: text.to_owned(), id: None }),
    }
}
