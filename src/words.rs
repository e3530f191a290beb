//! Wording that messages in every layer share.

/// Returns the number of the item at `index` among `count`, such as `07`. Numbers of one width sort as they count.
pub fn numbered(index: usize, count: usize) -> String {
    format!("{:0digits$}", index + 1, digits = count.to_string().len().max(2))
}

/// `1 cell`, `12,000 cells`. The noun's plural must be regular.
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// A number with commas between its thousands.
pub fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// `a, b and c`. A long list ends in `and 7 more`.
pub fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    const MOST: usize = 6;
    let mut items = items.into_iter();
    let mut words: Vec<String> = items.by_ref().take(MOST).map(|item| item.to_string()).collect();
    let more = items.count();
    if more > 0 {
        words.push(format!("{} more", grouped(more)));
    }
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// Text that cannot move the cursor or recolour a terminal. Lines and tabs stay.
pub fn printable(text: &str) -> String {
    text.replace(
        |c: char| (c.is_control() && c != '\n' && c != '\t') || matches!(c, '\u{fffe}' | '\u{ffff}'),
        "\u{fffd}",
    )
}

/// A warning that names every one of them, since each needs something done. There is none for nobody.
pub fn naming(what: &str, names: impl IntoIterator<Item = String>, remedy: &str) -> Option<String> {
    let names: Vec<String> = names.into_iter().collect();
    (!names.is_empty()).then(|| format!("{what}: {}. {remedy}", names.join("; ")))
}

/// Text that stays text in HTML and SVG, in an element or between double quotes.
pub fn escaped(text: &str) -> String {
    maud::html! { (printable(&text.replace("\r\n", "\n"))) }.into_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_lists_read_as_english() {
        assert_eq!(count(1, "cell"), "1 cell");
        assert_eq!(count(1_002_003, "cell"), "1,002,003 cells");
        assert_eq!(list([1]), "1");
        assert_eq!(list(1..=3), "1, 2 and 3");
        assert_eq!(list(1..=9), "1, 2, 3, 4, 5, 6 and 3 more");
    }
}
