//! Reads a submission's source code to find its main program and the team that wrote it.

use std::collections::{BTreeMap, BTreeSet};

use super::names;
use super::submission::Student;
use super::submission_files::KeptFile;
use crate::formats::{ANSWER_FILE, MAZE_FILE};
use crate::words;

/// What a program's source code shows about it.
pub struct ProgramSummary {
    pub name: String,
    /// The index of the submitted part that the program came from.
    pub part: usize,
    pub team: Vec<Student>,
    length: usize,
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
            length: text.len(),
            names_answer_file: text.contains(ANSWER_FILE),
            names_maze_file: text.contains(MAZE_FILE),
            imports: import_lines.flat_map(|line| line.split([' ', ',', '.', ';'])).map(str::to_owned).collect(),
        }
    }

    fn is_module_of(&self, programs: &[Self]) -> bool {
        let stem = names::stem(names::file_name(&self.name));
        stem == "__init__" || programs.iter().any(|other| other.name != self.name && other.imports.contains(stem))
    }
}

/// Returns the programs among `files`, starting with the one most likely to be the main program. What the
/// programs do when they are run decides which one is marked.
pub fn in_order(files: &[KeptFile]) -> Vec<ProgramSummary> {
    let mut programs: Vec<ProgramSummary> =
        files.iter().filter(|kept| kept.is_program).map(ProgramSummary::new).collect();
    let modules: Vec<String> =
        programs.iter().filter(|program| program.is_module_of(&programs)).map(|module| module.name.clone()).collect();
    programs.sort_by_cached_key(|program| {
        (
            !program.names_answer_file,
            !program.names_maze_file,
            modules.contains(&program.name),
            program.name.matches('/').count(),
            program.length,
            names::file_name(&program.name).len(),
        )
    });
    programs
}

/// How much a submission's place in its download says about how many students wrote it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ownership {
    /// A course system or the user says that it is one student's or one group's.
    Stated,
    /// It is one of several entries, so it may be a section of the class.
    Assumed,
    /// It is the download's only submission, so it may be the whole class.
    OnlySubmission,
}

/// Returns the evidence, as a clause, that the programs may be several students' work. Imported modules are ignored,
/// because a student may borrow a module together with its header.
pub fn sign_of_several_students(programs: &[ProgramSummary], ownership: Ownership) -> Option<String> {
    let programs: Vec<&ProgramSummary> = programs.iter().filter(|program| !program.is_module_of(programs)).collect();
    let with_team: Vec<&&ProgramSummary> = programs.iter().filter(|program| !program.team.is_empty()).collect();
    for (index, one) in with_team.iter().enumerate() {
        if let Some(other) = with_team[index + 1..].iter().find(|other| !share_a_member(&one.team, &other.team)) {
            return Some(format!("{} and {} name different teams", one.name, other.name));
        }
    }
    let alike = match ownership {
        Ownership::Stated => Vec::new(),
        Ownership::Assumed => same_name_in_different_folders(&programs),
        Ownership::OnlySubmission => programs,
    };
    let names = alike.iter().map(|program| &program.name);
    (alike.len() > 1 && alike.iter().any(|program| program.team.is_empty()))
        .then(|| format!("{} may be different students' work", words::list(names)))
}

/// Returns programs such as `a/maze.py` and `b/maze.py`, unless there is a program above their folders.
fn same_name_in_different_folders<'a>(programs: &[&'a ProgramSummary]) -> Vec<&'a ProgramSummary> {
    let mut by_name = BTreeMap::<&str, Vec<&ProgramSummary>>::new();
    for program in programs {
        let Some((_, inner)) = program.name.split_once('/') else { return Vec::new() };
        by_name.entry(inner).or_default().push(program);
    }
    by_name.into_values().find(|alike| alike.len() > 1).unwrap_or_default()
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

fn share_a_member(one: &[Student], other: &[Student]) -> bool {
    let is_same =
        |a: &Student, b: &Student| a.name.to_lowercase() == b.name.to_lowercase() || (a.id.is_some() && a.id == b.id);
    one.iter().any(|a| other.iter().any(|b| is_same(a, b)))
}

/// Reads one line of a header comment. Students also list other things with dashes, so a line counts only with two of
/// these three: the handout's `###`, words that look like a name, and an ID that has a digit.
fn student_in_comment(comment: &str) -> Option<Student> {
    let text = comment.trim_start_matches('#').trim().strip_prefix('-')?.trim();
    let (name, id) = match text.strip_suffix(')').and_then(|text| text.rsplit_once('(')) {
        Some((name, id)) => (name.trim(), Some(id.trim())),
        None => (text, None),
    };
    let is_name_character = |c: char| c.is_alphabetic() || " .,'’-".contains(c);
    let is_template = name == "Name";
    if is_template || !name.starts_with(char::is_alphabetic) || name.contains(['(', '_', ':']) {
        return None;
    }
    let ends = [name.split(' ').next(), name.rsplit(' ').next()];
    let is_name =
        name.chars().all(is_name_character) && ends.iter().flatten().all(|word| !word.starts_with(char::is_lowercase));
    let is_id = id.is_some_and(|id| !id.contains(' ') && id.contains(|c: char| c.is_ascii_digit()));
    let signs = [comment.starts_with("###"), is_name, is_id].into_iter().filter(|&sign| sign).count();
    (signs >= 2).then(|| Student { name: name.to_owned(), id: id.map(str::to_owned) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_people_in_a_header_are_team_members() {
        for member in ["Kim Lee (s001)", "kim lee (s001)", "Ana de Souza (asouza)", "Kim O'Lee", "李明 (2026001)"] {
            let team = team_in_header(&format!("### Date: today\n###   - {member}\n"));
            assert_eq!(team.iter().map(Student::to_string).collect::<Vec<_>>(), [member]);
        }
        assert_eq!(team_in_header("# - Kim Lee (s001)").len(), 1);
        for other in [
            "# - reads the maze (required)",
            "# - Reads the maze (part 1)",
            "# - draws it (python3)",
            "# - Flood Fill (required)",
            "### - reads the maze (required)",
            "### - Writes the answer",
            "### - read_maze(path1)",
            "###   - Name (id)",
            "### -*- coding: utf-8 -*-",
            "### -----",
        ] {
            assert_eq!(team_in_header(other), [], "{other}");
        }
    }
}
