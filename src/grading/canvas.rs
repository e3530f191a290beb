//! The names that the Canvas course system gives to downloads: `name[_LATE]_userid_attachmentid_file.py`.

use super::submissions::stem;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CanvasName {
    pub name: String,
    pub user: String,
    pub late: bool,
    pub attachment: u64,
    file: String,
}

impl CanvasName {
    pub fn parse(download: &str) -> Option<Self> {
        let parts: Vec<&str> = download.split('_').collect();
        let at = (1..parts.len().saturating_sub(2)).find(|&at| is_number(parts[at]) && is_number(parts[at + 1]))?;
        let late = at > 1 && parts[at - 1].eq_ignore_ascii_case("late");
        let canvas = Self {
            name: parts[..at - usize::from(late)].join("_"),
            user: parts[at].to_owned(),
            late,
            attachment: parts[at + 1].parse().ok()?,
            file: parts[at + 2..].join("_"),
        };
        (!canvas.file.is_empty() && !canvas.file.starts_with('.')).then_some(canvas)
    }

    /// The file's name beside the student's other `downloads`, or `None` if one of them replaces it. Without a
    /// `part.py`, `part-1.py` and `part-2.py` may be two files and not two versions, so both stay.
    pub fn file_among(&self, downloads: &[Self]) -> Option<String> {
        let original = self.original();
        let versions = || downloads.iter().filter(|other| other.original() == original);
        if versions().all(|other| other.attachment <= self.attachment) {
            return Some(original);
        }
        let replaced =
            |other: &Self| other.file == original || (other.file == self.file && other.attachment > self.attachment);
        (!versions().any(replaced)).then(|| self.file.clone())
    }

    /// Without the `-1` of a resubmission.
    fn original(&self) -> String {
        let (stem, extension) = self.file.split_at(stem(&self.file).len());
        let first = stem.rsplit_once('-').filter(|(first, number)| !first.is_empty() && is_number(number));
        format!("{}{extension}", first.map_or(stem, |(first, _)| first))
    }
}

fn is_number(text: &str) -> bool {
    text.parse::<u64>().is_ok()
}
