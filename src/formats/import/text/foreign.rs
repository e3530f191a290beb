//! Forms that hold a maze, but not as cells or as a drawing. They are refused by name.

use super::fault::TextFault;
use super::lines::Line;
use super::sheet::FoundSheet;
use crate::formats::{ReadOptions, Warning};

/// How many lines, and how much of each, show what a file is.
const LINES: usize = 400;
const BYTES: usize = 4000;

pub fn refuse<'a>(lines: &'a [Line<'a>], options: &ReadOptions, _: &mut Vec<Warning>) -> FoundSheet<'a> {
    let filled = lines.iter().filter(|line| !line.is_blank()).take(LINES);
    let start: Vec<&str> = filled.map(|line| line.text[..line.text.floor_char_boundary(BYTES)].trim()).collect();
    if is_other_tiled_map(lines, &start) {
        Err(TextFault::TiledMap.into())
    } else if has_json_records(&start) || has_heading_for_each_side(&start) {
        Err(TextFault::RoomRecords.into())
    } else if options.meanings.is_empty() && has_room_codes(&start) {
        Err(TextFault::RoomCodes.into())
    } else {
        Ok(None)
    }
}

/// One layer in CSV is a table with some text round it, and is read as that.
fn is_other_tiled_map(lines: &[Line<'_>], start: &[&str]) -> bool {
    let Some(first) = start.first().filter(|first| first.starts_with(['<', '{'])) else { return false };
    let holding = |text: &str| lines.iter().filter(|line| line.text.contains(text)).count();
    let is_table = first.starts_with('<')
        && holding("<data") == 1
        && holding("encoding=\"csv\"") == 1
        && holding("<chunk") == 0
        && holding("orientation=") == holding("orientation=\"orthogonal\"");
    holding("tilewidth") > 0 && !is_table
}

fn has_json_records(start: &[&str]) -> bool {
    const FEWEST: usize = 4;
    if !start.first().is_some_and(|first| first.starts_with(['{', '['])) {
        return false;
    }
    let json: String = start.iter().flat_map(|line| line.split_whitespace()).collect();
    let has_grid = ["[[0,", "[[1,", "[[-1,"].iter().any(|rows| json.contains(rows));
    json.matches("{\"").count() >= FEWEST && !has_grid
}

/// As in `cell,E,W,N,S`.
fn has_heading_for_each_side(start: &[&str]) -> bool {
    let first = start.first().map(|line| line.to_lowercase()).unwrap_or_default();
    let headings: Vec<&str> = first.split([',', ';', '\t']).map(|heading| heading.trim_matches([' ', '"'])).collect();
    ["north", "east", "south", "west"].iter().all(|side| headings.contains(side) || headings.contains(&&side[..1]))
}

/// Programs differ in which bit is which side. But in all of them, neighbours agree about the wall between them.
fn has_room_codes(start: &[&str]) -> bool {
    let rows: Vec<Vec<u32>> = start.iter().filter_map(|line| codes(line)).collect();
    let width = rows.get(rows.len() / 2).map_or(0, Vec::len);
    let rows: Vec<&Vec<u32>> = rows.iter().filter(|row| row.len() == width).collect();
    let across: Vec<(u32, u32)> = rows.iter().flat_map(|row| row.windows(2)).map(|pair| (pair[0], pair[1])).collect();
    let down: Vec<(u32, u32)> =
        rows.windows(2).flat_map(|pair| pair[0].iter().copied().zip(pair[1].iter().copied())).collect();
    let kinds = (0..16).filter(|code| rows.iter().any(|row| row.contains(code))).count();
    kinds > 4 && share_a_wall(&across) && share_a_wall(&down)
}

fn codes(line: &str) -> Option<Vec<u32>> {
    let values: Vec<&str> = line.split([' ', '\t', ',', ';', '[', ']', '{', '}']).filter(|v| !v.is_empty()).collect();
    let code = |value: &str| {
        let digits = value.trim_start_matches("0x");
        digits.parse().or(u32::from_str_radix(digits, 16)).ok().filter(|&code| code < 16)
    };
    match values[..] {
        [] => None,
        [packed] => packed.chars().map(|c| c.to_digit(16)).collect(),
        _ => values.into_iter().map(code).collect(),
    }
}

/// Whether some bit of each first room is another bit of the second, and is not always the same.
fn share_a_wall(neighbours: &[(u32, u32)]) -> bool {
    let agree = |near: u32, far: u32| {
        neighbours.iter().all(|(first, second)| first >> near & 1 == second >> far & 1)
            && neighbours.iter().any(|(first, _)| (first ^ neighbours[0].0) >> near & 1 == 1)
    };
    (0..4).any(|near| (0..4).any(|far| near != far && agree(near, far)))
}
