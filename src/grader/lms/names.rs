//! Questions about the name of a file in a download.

pub const OTHER_ARCHIVES: [&str; 9] = ["7z", "bz2", "gz", "rar", "tar", "tbz2", "tgz", "xz", "zst"];

pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Returns the last part of a path inside a submission.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn has_extension(name: &str, extension: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
}

/// Returns true for an archive that is not a zip.
pub fn is_other_archive(name: &str) -> bool {
    OTHER_ARCHIVES.iter().any(|extension| has_extension(name, extension))
}

pub fn is_notebook(name: &str) -> bool {
    has_extension(name, "ipynb")
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
