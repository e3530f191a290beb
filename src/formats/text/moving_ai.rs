//! Maps from the Moving AI pathfinding benchmarks: a four-line header, then a character a cell.

use super::lines::Line;
use super::pack::Packer;
use crate::formats::{Form, Meaning, ReadError, ReadOptions, Reading, Warning};
use crate::maze::{Cell, Size};

const PASSABLE: [char; 3] = ['.', 'G', 'S'];

/// `None` if the lines are not such a map.
pub fn read(lines: &[Line<'_>], options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    let lines: Vec<Line<'_>> = lines.iter().filter(|line| !line.text.trim().is_empty()).copied().collect();
    let start = lines.iter().take(8).position(|line| line.text.trim() == "map")?;
    let field = |name: &str| lines[..start].iter().find_map(|line| line.text.trim().strip_prefix(name));
    let (width, height) = (field("width")?, field("height")?);
    Some(read_rows(&lines[start + 1..], [width, height].map(|side| side.trim().parse().ok()), lines[start], options))
}

fn read_rows(
    rows: &[Line<'_>],
    sides: [Option<usize>; 2],
    header: Line<'_>,
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let mismatch = |cause: String| ReadError::new(cause, "Make the header and the rows agree");
    let [Some(width), Some(height)] = sides else {
        return Err(mismatch("the map's width or height is not a number".to_owned()));
    };
    let mut packer = Packer::new(Size::new(width, height)?);
    if rows.len() != height {
        return Err(mismatch(format!("the header gives {height} rows, and {} follow", rows.len())).at(header.number, 1));
    }
    for row in rows {
        let cell = |c| {
            options.meaning_of(c).map_or(if PASSABLE.contains(&c) { Cell::Corridor } else { Cell::Wall }, Meaning::cell)
        };
        let cells: Vec<u8> = row.text.trim().chars().take(width + 1).map(|c| cell(c).symbol()).collect();
        if cells.len() != width {
            return Err(
                mismatch(format!("this row is not {width} cells wide, as the header says")).at(row.number, cells.len())
            );
        }
        packer.push(&cells);
    }
    if !(options.gives(Meaning::Entrance) && options.gives(Meaning::Exit)) {
        return Err(ReadError::new(
            "a Moving AI map marks no entrance or exit",
            "Give them with --entrance R,C and --exit R,C",
        )
        .needing_choices());
    }
    let mut reading = Reading::new(packer.finish(), Form::Other);
    reading
        .warnings
        .push(Warning::new("read-as", "read as a Moving AI map: '.', 'G' and 'S' as corridor, and the rest as wall"));
    Ok(reading)
}
