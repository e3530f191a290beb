//! The lines above and below a maze, as templates.
//!
//! `{width}` stands for the maze's width, and `{exit_row+1}` for a row that is counted from 1. Where the sample does
//! not settle a number, the template says so. `{width|height}` can be written only if the two are equal, and `{14?}`
//! only for the sample's own maze.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::formats::Loss;
use crate::maze::{Maze, Pos};

pub const FIELDS: [&str; 8] =
    ["width", "height", "rooms_across", "rooms_down", "entrance_row", "entrance_column", "exit_row", "exit_column"];

static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9]+").expect("the pattern is valid"));
static FIELD_OR_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{([a-z0-9_|+?]+)\}|[0-9]+").expect("the pattern is valid"));

/// A number in a sample's header or footer.
struct SampleNumber {
    /// 0 for the header, and 1 for the footer.
    part: usize,
    bytes: std::ops::Range<usize>,
    value: usize,
    /// The text since the line's start or its last number, in lower case.
    label: String,
    /// Whether it is the only number in a line of words, such as `Maze 3`.
    is_in_title: bool,
    /// The fields that it may stand for.
    fields: Vec<String>,
}

fn value_of(field: &str, maze: &Maze) -> Option<usize> {
    let (name, first) = field.strip_suffix("+1").map_or((field, 0), |name| (name, 1));
    let (width, height, ends) = (maze.size().width(), maze.size().height(), maze.ends());
    let values =
        [width, height, width / 2, height / 2, ends.entrance.row, ends.entrance.col, ends.exit.row, ends.exit.col];
    Some(values[FIELDS.iter().position(|&known| known == name)?] + first)
}

/// Returns the templates for the header and the footer of a sample that holds `maze`.
pub(super) fn learn(parts: [&str; 2], maze: &Maze) -> [String; 2] {
    let mut numbers: Vec<SampleNumber> = (0..2).flat_map(|part| numbers_in(parts[part], part)).collect();
    find_ends(&mut numbers, maze);
    for number in numbers.iter_mut().filter(|number| number.fields.is_empty()) {
        number.fields = size_fields(number, maze);
    }
    keep_titles_as_text(&mut numbers);
    [0, 1].map(|part| {
        let (mut template, mut copied) = (String::new(), 0);
        for number in numbers.iter().filter(|number| number.part == part) {
            let field = match &number.fields[..] {
                [] if number.is_in_title => continue,
                [] => format!("{}?", number.value),
                fields => fields.join("|"),
            };
            template += &format!("{}{{{field}}}", &parts[part][copied..number.bytes.start]);
            copied = number.bytes.end;
        }
        template + &parts[part][copied..]
    })
}

fn numbers_in(text: &str, part: usize) -> Vec<SampleNumber> {
    let is_letter = |c: char| c.is_alphabetic() && !c.eq_ignore_ascii_case(&'x');
    let (mut numbers, mut line_start) = (Vec::new(), 0);
    for line in text.split_inclusive('\n') {
        let is_title = line.contains(is_letter) && NUMBER.find_iter(line).count() == 1;
        let mut label_start = 0;
        for found in NUMBER.find_iter(line) {
            let label = line[label_start..found.start()].to_lowercase();
            label_start = found.end();
            // The digits in a name such as CS106, or in a date such as 09-01, are text.
            let value = found.as_str().parse().ok().filter(|value: &usize| value.to_string() == found.as_str());
            if let Some(value) = value.filter(|_| !label.ends_with(is_letter)) {
                let bytes = line_start + found.start()..line_start + found.end();
                numbers.push(SampleNumber { part, bytes, value, label, is_in_title: is_title, fields: Vec::new() });
            }
        }
        line_start += line.len();
    }
    numbers
}

/// Looks for two pairs of numbers that give the two ends in the same way: row or column first, and from 0 or from 1.
fn find_ends(numbers: &mut [SampleNumber], maze: &Maze) {
    let values: Vec<Option<usize>> = numbers.iter().map(|number| Some(number.value)).collect();
    let mut found_at = None;
    for (first, axes) in
        ["", "+1"].into_iter().flat_map(|first| [(first, ["row", "column"]), (first, ["column", "row"])])
    {
        let [entrance, exit] = ["entrance", "exit"].map(|end| axes.map(|axis| format!("{end}_{axis}{first}")));
        let starts = |pair: &[String; 2]| -> Vec<usize> {
            let wanted = pair.each_ref().map(|field| value_of(field, maze));
            (1..values.len()).rev().map(|second| second - 1).filter(|&at| values[at..at + 2] == wanted).collect()
        };
        // The size comes before the ends, so the last pair that fits is taken.
        let Some(&exit_at) = starts(&exit).first() else { continue };
        let Some(entrance_at) = starts(&entrance).into_iter().find(|at| at.abs_diff(exit_at) >= 2) else { continue };
        if *found_at.get_or_insert([entrance_at, exit_at]) == [entrance_at, exit_at] {
            let places = [entrance_at, entrance_at + 1, exit_at, exit_at + 1];
            for (at, field) in places.into_iter().zip(entrance.into_iter().chain(exit)) {
                numbers[at].fields.push(field);
            }
        }
    }
}

/// Takes the field from a title's number that equals a side by chance, as in `Maze 7`. It is a size only if a word names
/// its side, or else if no line of numbers gives that side and some number gives the other one.
fn keep_titles_as_text(numbers: &mut [SampleNumber]) {
    let gives = |number: &SampleNumber, side: &str| number.fields.iter().any(|field| field == side);
    let has_both_sides = FIELDS[..2].iter().all(|side| numbers.iter().any(|number| gives(number, side)));
    let is_given = |side: &&str| numbers.iter().any(|number| !number.is_in_title && gives(number, side));
    let given: Vec<&str> = FIELDS[..2].iter().copied().filter(is_given).collect();
    for number in numbers.iter_mut().filter(|number| number.is_in_title && named_sides(number).len() == 2) {
        let is_size = FIELDS[..2].iter().any(|side| gives(number, side));
        if is_size && (!has_both_sides || given.iter().any(|side| gives(number, side))) {
            number.fields.clear();
        }
    }
}

/// Returns the sides that the words before a number allow, where 0 is the width and 1 is the height.
fn named_sides(number: &SampleNumber) -> std::ops::Range<usize> {
    let says = |words: [&str; 2]| words.iter().any(|word| number.label.contains(word));
    match (says(["width", "col"]), says(["height", "row"])) {
        (true, false) => 0..1,
        (false, true) => 1..2,
        _ => 0..2,
    }
}

/// Returns the sides of the maze that a number may give, in cells or else in rooms.
fn size_fields(number: &SampleNumber, maze: &Maze) -> Vec<String> {
    let sides = named_sides(number);
    let fitting = |fields: &[&str]| -> Vec<String> {
        let fields = fields[sides.clone()].iter().filter(|field| value_of(field, maze) == Some(number.value));
        fields.map(|&field| field.to_owned()).collect()
    };
    let cells = fitting(&FIELDS[..2]);
    let has_rooms = maze.size().width() % 2 == 1 && maze.size().height() % 2 == 1;
    if cells.is_empty() && has_rooms && !number.is_in_title { fitting(&FIELDS[2..4]) } else { cells }
}

/// Returns the lines for `maze`. `is_sample` says whether the template was learned from that very maze.
pub(super) fn fill(template: &str, maze: &Maze, is_sample: bool) -> Result<String, Loss> {
    let (mut text, mut copied) = (String::new(), 0);
    for field in FIELD_OR_NUMBER.captures_iter(template).filter_map(|found| found.get(1)) {
        let value = if let Some(unknown) = field.as_str().strip_suffix('?') {
            unknown.parse().ok().filter(|_| is_sample).ok_or(Loss::UnsettledHeader)?
        } else {
            let mut values = field.as_str().split('|').map(|name| value_of(name, maze));
            // Any other word in braces is text.
            let Some(first) = values.next().flatten() else { continue };
            values.all(|value| value == Some(first)).then_some(first).ok_or(Loss::UnsettledHeader)?
        };
        text += &format!("{}{value}", &template[copied..field.start() - 1]);
        copied = field.end() + 1;
    }
    Ok(text + &template[copied..])
}

/// Returns where `text`, which was made from `template`, puts the `end` called "entrance" or "exit".
pub(super) fn read_end(template: &str, text: &str, end: &str) -> Option<Pos> {
    let index = |axis: &str| {
        let wanted = format!("{end}_{axis}");
        FIELD_OR_NUMBER.captures_iter(template).zip(NUMBER.find_iter(text)).find_map(|(found, number)| {
            let field = found.get(1)?.as_str().split('|').find(|field| field.starts_with(&wanted))?;
            number.as_str().parse::<usize>().ok()?.checked_sub(usize::from(field.ends_with("+1")))
        })
    };
    Some(Pos::new(index("row")?, index("column")?))
}

fn fields_in(template: &str) -> impl Iterator<Item = &str> {
    FIELD_OR_NUMBER.captures_iter(template).filter_map(|found| Some(found.get(1)?.as_str()))
}

/// Returns true if the template has a number of the sample that no field explains.
pub(super) fn has_unknown(template: &str) -> bool {
    fields_in(template).any(|field| field.ends_with('?'))
}

/// Returns true if `text` could give the ends in more than one way. Either it has more or fewer numbers than the
/// template, or two numbers that may stand for the same field differ.
pub(super) fn leaves_ends_open(template: &str, text: &str) -> bool {
    let is_number =
        |field: &&str| field.is_empty() || field.ends_with('?') || FIELDS.iter().any(|known| field.starts_with(*known));
    let fields = FIELD_OR_NUMBER.captures_iter(template).map(|found| found.get(1).map_or("", |field| field.as_str()));
    let fields: Vec<&str> = fields.filter(is_number).collect();
    let numbers: Vec<&str> = NUMBER.find_iter(text).map(|number| number.as_str()).collect();
    FIELDS[4..].iter().any(|name| {
        let places: Vec<usize> = (0..fields.len()).filter(|&at| fields[at].contains(*name)).collect();
        let differ = |at: usize| fields[at].contains('|') && numbers[at] != numbers[places[0]];
        !places.is_empty() && (fields.len() != numbers.len() || places.iter().copied().any(differ))
    })
}

/// Returns true if the template has a field for a side of the maze.
#[cfg(feature = "gui")]
pub(super) fn has_size(template: &str) -> bool {
    fields_in(template).flat_map(|field| field.split('|')).any(|field| FIELDS[..4].contains(&field))
}

/// Returns true if the sample left the meaning of a number open.
#[cfg(feature = "gui")]
pub fn is_unsettled(template: &str) -> bool {
    fields_in(template).any(|field| field.contains(['?', '|']))
}

/// Returns the two ways to settle the sizes in the template of a square sample: width first, and height first.
#[cfg(feature = "gui")]
pub fn settled_sizes(template: &str) -> Option<[String; 2]> {
    let [across, down] = [["width", "height"], ["rooms_across", "rooms_down"]]
        .into_iter()
        .find(|sides| template.contains(&sides.join("|")))?;
    let open = format!("{across}|{down}");
    Some([[across, down], [down, across]].map(|[first, rest]| template.replacen(&open, first, 1).replace(&open, rest)))
}

/// Returns the template that a flag gives, in which `\n` starts a new line. A word in braces must be a field.
pub fn template_from_flag(flag: &str) -> Result<String, String> {
    for field in flag.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)) {
        if !FIELDS.contains(&field.strip_suffix("+1").unwrap_or(field)) {
            let known = FIELDS.map(|field| format!("{{{field}}}")).join(", ");
            return Err(format!("there is no field {{{field}}}. Use {known}, or one such as {{exit_row+1}}"));
        }
    }
    Ok(flag.replace("\\n", "\n"))
}
