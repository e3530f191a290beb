//! Definitions on disk, as `name moves` lines. Empty lines and lines that start with `#` are skipped.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::algorithms::Algorithms;

const MAX_BYTES: usize = 64 << 10;

/// Adds every definition in the file or none, and returns their number.
pub fn load(path: &Path, algorithms: &mut Algorithms) -> Result<usize, String> {
    let text = read(path)?;
    let (lines, definitions): (Vec<usize>, Vec<_>) = definitions(&text).unzip();
    let line_of = |name: &str| definitions.iter().rposition(|found| found.0 == name).map(|index| lines[index]);
    algorithms.define(&definitions).map_err(|refusal| {
        let line = line_of(&refusal.name).map_or(String::new(), |line| format!(", line {line}"));
        format!("{}{line}: cannot define {:?}: {}", path.display(), refusal.name, refusal.cause)
    })?;
    Ok(definitions.len())
}

/// Writes the user's definitions whole or not at all. A file with anything else in it is left alone.
pub fn save(path: &Path, algorithms: &Algorithms) -> Result<usize, String> {
    let own = algorithms.own();
    let old = if path.exists() { read(path)? } else { String::new() };
    let is_unknown = |(_, (name, _)): &(usize, (&str, &str))| !own.contains_key(&name.to_lowercase());
    let has_only_comments = definitions(&old).next().is_none() && !old.trim().is_empty();
    if has_only_comments || definitions(&old).any(|definition| is_unknown(&definition)) {
        return Err(format!(
            "{} has lines that saving would lose. Load it first, or choose another name",
            path.display()
        ));
    }
    let comments = old.lines().filter(|line| line.trim_start().starts_with('#')).map(|line| format!("{line}\n"));
    let text: String = comments.chain(own.iter().map(|(name, moves)| format!("{name} {moves}\n"))).collect();
    if text.len() > MAX_BYTES {
        return Err(
            "the definitions come to more than 64 KiB, the limit for a file. Shorten some with groups".to_owned()
        );
    }
    replace(path, &text)
        .map_err(|error| format!("{} was not written: {error}. Choose another place", path.display()))?;
    Ok(own.len())
}

/// The line number, name and moves of each. A colon may follow the name, as at the prompt.
fn definitions(text: &str) -> impl Iterator<Item = (usize, (&str, &str))> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    lines.map(|(number, line)| {
        let (name, moves) = line.split_once(':').or_else(|| line.split_once(char::is_whitespace)).unwrap_or((line, ""));
        (number, (name.trim(), moves))
    })
}

fn read(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let name = path.display();
    let outcome = File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    outcome.map_err(|error| format!("{name} cannot be read: {error}. Check the name and the folder"))?;
    if bytes.len() > MAX_BYTES {
        return Err(format!("{name} is larger than 64 KiB, the limit. Check that it is a file of definitions"));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        _ => Err(format!("{name} is not text. Save it as UTF-8")),
    }
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut file = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(text.as_bytes())?;
    file.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}
