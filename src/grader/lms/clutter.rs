//! What tools leave among a student's files.

const NAMES: [&str; 7] =
    ["__MACOSX", "__pycache__", "venv", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"];
/// A Python environment can have any name, and can even be the student's own folder, but it holds one of these.
const ENVIRONMENT_MARKS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];
const ENVIRONMENT_FOLDERS: [&str; 7] = ["bin", "etc", "include", "lib", "lib64", "scripts", "share"];

pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || NAMES.contains(&name)
}

pub fn marks_environment(name: &str) -> bool {
    ENVIRONMENT_MARKS.contains(&name)
}

pub fn is_part_of_environment(name: &str) -> bool {
    marks_environment(name) || ENVIRONMENT_FOLDERS.contains(&name.to_lowercase().as_str())
}
