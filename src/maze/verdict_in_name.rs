//! What a name such as `dead_03` says about its maze.

use std::ops::Range;

use super::Verdict;

/// The verdict that is a word of its own in `name`, in any letter case, unless there are several.
pub fn verdict_in_name(name: &str) -> Option<Verdict> {
    let words = verdict_words(name);
    let (_, first) = words.first()?;
    words.iter().all(|(_, verdict)| verdict == first).then_some(*first)
}

/// `name`, saying `verdict` where it said another. The letter case is kept.
#[cfg(feature = "gui")]
pub fn name_with_verdict(name: &str, verdict: Verdict) -> String {
    let mut renamed = name.to_owned();
    if verdict_in_name(name).is_none() {
        return renamed;
    }
    for (place, _) in verdict_words(name).into_iter().rev() {
        let old = &name[place.clone()];
        let mut word = verdict.to_string();
        if old.ends_with(char::is_lowercase) {
            let capitals = usize::from(old.starts_with(char::is_uppercase));
            word[capitals..].make_ascii_lowercase();
        }
        renamed.replace_range(place, &word);
    }
    renamed
}

fn verdict_words(name: &str) -> Vec<(Range<usize>, Verdict)> {
    let mut found = Vec::new();
    let mut start = 0;
    for piece in name.split_inclusive(|c: char| !c.is_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        if let Some(verdict) = Verdict::from_word(word) {
            found.push((start..start + word.len(), verdict));
        }
        start += piece.len();
    }
    found
}

#[test]
fn only_a_lone_verdict_word_is_a_claim() {
    for (name, intended, renamed) in [
        ("dead_03", Some(Verdict::Dead), "stuck_03"),
        ("é 3ALIVE.txt", Some(Verdict::Alive), "é 3STUCK.txt"),
        ("Dead-10x10-dead", Some(Verdict::Dead), "Stuck-10x10-stuck"),
        ("deadline", None, "deadline"),
        ("alive_or_dead", None, "alive_or_dead"),
    ] {
        assert_eq!((verdict_in_name(name), name_with_verdict(name, Verdict::Stuck).as_str()), (intended, renamed));
    }
}
