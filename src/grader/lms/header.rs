//! The team that a program's opening comment names.

use super::submission::Student;

/// The `###   - Name (id)` lines of the comment that the source begins with.
pub fn students(source: &str) -> Vec<Student> {
    let mut students = Vec::new();
    for line in source.split(['\r', '\n']).map(str::trim) {
        if line.starts_with('#') {
            students.extend(student(line));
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

fn student(comment: &str) -> Option<Student> {
    let is_as_handout = comment.starts_with("###");
    let text = comment.trim_start_matches('#').trim().strip_prefix('-')?.trim();
    if text.is_empty() || text.starts_with(['*', '-']) {
        return None;
    }
    match text.strip_suffix(')').and_then(|text| text.rsplit_once('(')) {
        // A bulleted list of functions, as in `# - read(path)`, has no space before its brackets.
        Some((name, _)) if !is_as_handout && !name.ends_with(' ') => None,
        // The handout's template, not filled in.
        Some(("Name ", "id")) => None,
        Some((name, id)) => Some(Student { name: name.trim().to_owned(), id: Some(id.trim().to_owned()) }),
        None => is_as_handout.then(|| Student { name: text.to_owned(), id: None }),
    }
}
