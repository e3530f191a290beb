//! The cube as a flat net.

use crate::stickers::{Cube, Face};

const NET: [&[Option<Face>]; 3] =
    [&[None, Some(Face::U)], &[Some(Face::L), Some(Face::F), Some(Face::R), Some(Face::B)], &[None, Some(Face::D)]];
/// In the order of [`Face::ALL`]: the name, and the background and text of the terminal's 256 colours.
const COLOURS: [(&str, u8, u8); 6] = [
    ("white", 231, 244),
    ("blue", 27, 231),
    ("red", 160, 231),
    ("yellow", 226, 16),
    ("green", 34, 16),
    ("orange", 208, 16),
];

pub fn colour_name(face: Face) -> &'static str {
    COLOURS[face as usize].0
}

/// Each sticker has its colour's letter, so that the net also reads where the colours cannot be told apart.
pub fn net(cube: &Cube, coloured: bool) -> String {
    let (size, side) = (cube.size(), cube.size().side());
    let sticker = |face: Option<Face>, row, col| {
        let Some(face) = face else { return "   ".to_owned() };
        let (name, back, fore) = COLOURS[cube.colour(size.spot(face, row, col)) as usize];
        let letter = name[..1].to_uppercase();
        if coloured { format!("\x1b[48;5;{back};38;5;{fore}m {letter} \x1b[0m") } else { format!(" {letter} ") }
    };
    let line = |band: &[Option<Face>], row| {
        let faces: Vec<String> =
            band.iter().map(|&face| (0..side).map(|col| sticker(face, row, col)).collect()).collect();
        format!("{}\n", faces.join("  ").trim_end())
    };
    NET.map(|band| (0..side).map(|row| line(band, row)).collect::<String>()).join("\n")
}
