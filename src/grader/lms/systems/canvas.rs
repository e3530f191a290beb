//! Canvas: `NAME[_LATE]_USERID_ATTACHMENTID_FILE`, and only the current attempt.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::grader::lms::claim::{Claim, ONLY_ATTEMPT, Part, Sorting};
use crate::grader::lms::entry::Entry;
use crate::grader::lms::layout::DownloadLayout;
use crate::grader::lms::names;
use crate::words;

/// Typed text and a link have no attachment id.
const ENDING: &str = r"(?:(?<attachment>\d+)_(?<file>[^.].*)|(?<typed>(?:text|link)\.html))$";
static NAMED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r"(?s)^(?<owner>.*?)(?<late>_LATE|_late)?_(?<user>\d+)_{ENDING}")).expect("it is valid")
});
static ANONYMOUS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r"(?s)^(?<late>LATE_)?(?<owner>anon_[A-Za-z0-9]+)_{ENDING}")).expect("it is valid")
});
/// What Canvas adds to a name that the student has used before.
static ADDED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.+)-(?:\d{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$").expect("it is valid")
});

pub struct Name {
    pub owner: String,
    /// Anonymous marking hides it.
    pub user: Option<String>,
    pub late: bool,
    pub attachment: Option<String>,
    file: String,
}

impl Name {
    pub fn parse(name: &str) -> Option<Self> {
        let fields = ANONYMOUS.captures(name).or_else(|| NAMED.captures(name))?;
        let field = |name: &str| fields.name(name).map(|field| field.as_str().to_owned());
        Some(Self {
            owner: field("owner")?,
            user: field("user"),
            late: field("late").is_some(),
            attachment: field("attachment"),
            file: field("file").or(field("typed"))?,
        })
    }

    /// The file's name as the student gave it.
    pub fn original(&self) -> String {
        let (stem, extension) = self.file.split_at(names::stem(&self.file).len());
        format!("{}{extension}", ADDED.replace(stem, "$1"))
    }
}

struct Named<'a> {
    entry: &'a Entry,
    name: Name,
}

/// Unless the layout `is_forced`, names that Canvas would not have written are strays.
pub fn read(entries: &[Entry], is_forced: bool) -> Sorting {
    let mut sorting = Sorting::default();
    let mut all = Vec::new();
    for entry in entries {
        match Name::parse(&entry.name).filter(|_| is_forced || !entry.is_folder()) {
            Some(name) => all.push(Named { entry, name }),
            None => sorting.strays.push(entry.clone()),
        }
    }
    let mut by_owner = BTreeMap::<_, Vec<&Named>>::new();
    for named in &all {
        by_owner.entry((&named.name.owner, &named.name.user)).or_default().push(named);
    }
    let mut doubted = Vec::new();
    for own in by_owner.into_values() {
        if is_forced || could_be_from_canvas(&own, &all) {
            sorting.claims.push(claim(own));
        } else {
            doubted.extend(own.iter().map(|named| named.entry.clone()));
        }
    }
    if !doubted.is_empty() {
        sorting.warnings.push(format!(
            "kept apart, because Canvas would not have given these names: {}. If they are from Canvas, choose {}; \
             if not, {}.",
            words::list(doubted.iter().map(|entry| &entry.name)),
            DownloadLayout::Canvas.choice(),
            DownloadLayout::Files.choice()
        ));
    } else if !is_forced && sorting.claims.len() == 1 && all.len() > 1 {
        sorting.warnings.push(format!(
            "read as one student's files from Canvas. If each is a different student's, choose {}.",
            DownloadLayout::Files.choice()
        ));
    }
    sorting.strays.extend(doubted);
    sorting
}

/// People name files in this shape too, as in `lab_3_20231234_maze.py`. But Canvas writes names in lower case, and
/// gives each user one name, each file an id of its own, and each of a user's files a name of its own.
fn could_be_from_canvas(own: &[&Named], all: &[Named]) -> bool {
    let mut files = HashSet::new();
    own.iter().all(|Named { name, .. }| {
        let is_lower_case = name.user.is_none() || name.owner == name.owner.to_lowercase();
        let shares_user = name.user.is_some()
            && all.iter().any(|other| other.name.user == name.user && other.name.owner != name.owner);
        let shares_attachment = name.attachment.is_some()
            && all.iter().filter(|other| other.name.attachment == name.attachment).count() > 1;
        is_lower_case
            && !shares_user
            && !shares_attachment
            && !has_lab_and_student_numbers(name)
            && files.insert(&name.file)
    })
}

/// On a site that has stored so many files, the first hundred users are its staff.
fn has_lab_and_student_numbers(name: &Name) -> bool {
    name.user.as_ref().is_some_and(|user| user.len() <= 2) && name.attachment.as_ref().is_some_and(|id| id.len() >= 6)
}

fn claim(mut own: Vec<&Named>) -> Claim {
    let mut claim = Claim::new(&own[0].name.owner, own[0].name.user.as_deref());
    claim.late = own.iter().any(|named| named.name.late);
    // Of `maze-1.py` and `maze-2.py`, the later upload gets the plain name.
    own.sort_by_key(|named| Reverse(named.name.attachment.as_ref().and_then(|id| id.parse::<u64>().ok())));
    let mut taken: HashSet<String> = own.iter().map(|named| named.name.file.to_lowercase()).collect();
    for Named { entry, name } in own {
        let original = name.original();
        let file = if taken.insert(original.to_lowercase()) { &original } else { &name.file };
        claim.add(ONLY_ATTEMPT, Part { attachment: name.attachment.clone(), ..Part::new(entry, Some(file)) });
    }
    claim
}
