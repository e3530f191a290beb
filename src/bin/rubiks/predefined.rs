//! The algorithms of the beginner's method. All of them take the first layer to be at the bottom.

use crate::stickers::Size;

pub struct Predefined {
    pub name: &'static str,
    pub moves: &'static str,
    pub effect: &'static str,
    /// It is of no use on a cube without edges.
    for_edges: bool,
}

#[rustfmt::skip]
const ALL: [Predefined; 10] = [
    edges("edge-down", "F2", "swaps the top and bottom front edges; the top colour ends up facing down"),
    edges("edge-flip", "U' R' F R", "takes the top front edge to the bottom front; its front colour ends up facing down"),
    both("lift", "R U R'", "lifts the bottom front right corner, and any edge above it, to the top layer"),
    both("corner", "R U R' U'", "swaps the top and bottom front right corners, and keeps the rest of the bottom layer"),
    edges("middle-right", "U R U' R' U' F' U F", "takes the top front edge to the front right, and keeps the bottom layer"),
    edges("middle-left", "U' L' U L U F U' F'", "takes the top front edge to the front left, and keeps the bottom layer"),
    edges("top-cross", "F R U R' U' F'", "flips the top front and top back edges as it moves them, and keeps the lower layers"),
    both("sune", "R U R' U R U2 R'", "twists every top corner but the front left as it moves them, and keeps the lower layers"),
    both("top-corners", "R' F R' B2 R F' R' B2 R2", "cycles every top corner but the front left clockwise, and moves nothing else"),
    edges("top-edges", "R U' R U R U R U' R' U' R2", "cycles every top edge but the back one anticlockwise, and moves nothing else"),
];

pub fn for_size(size: Size) -> impl Iterator<Item = &'static Predefined> {
    ALL.iter().filter(move |algorithm| size == Size::Three || !algorithm.for_edges)
}

const fn both(name: &'static str, moves: &'static str, effect: &'static str) -> Predefined {
    Predefined { name, moves, effect, for_edges: false }
}

const fn edges(name: &'static str, moves: &'static str, effect: &'static str) -> Predefined {
    Predefined { name, moves, effect, for_edges: true }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms::Algorithms;
    use crate::stickers::{Cube, Face, Spot};

    /// The spot on the first of these faces, of the piece that lies in all of them.
    fn spot(size: Size, faces: &str) -> Spot {
        let letter = |face: Face| format!("{face:?}");
        let is_the_piece =
            |spot: Spot| Face::ALL.into_iter().all(|face| spot.is_in(face) == faces.contains(&letter(face)));
        size.spots().find(|&spot| faces.starts_with(&letter(spot.face)) && is_the_piece(spot)).unwrap()
    }

    #[test]
    fn each_has_its_stated_effect() {
        let lower = "DF DR DB DL DFR DFL DBR DBL FR FL BR BL";
        // The name, where stickers go, and the stickers that stay.
        let effects = [
            ("edge-down", "UF>DF DF>UF", "DR DB DL".to_owned()),
            ("edge-flip", "FU>DF", "DR DB DL".to_owned()),
            ("lift", "DFR>LUF FR>UF", "DF DR DB DL DFL DBR DBL".to_owned()),
            ("corner", "RUF>DFR DFR>FUR", "DF DR DB DL DFL DBR DBL".to_owned()),
            ("middle-right", "FU>FR", lower.replace(" FR", "")),
            ("middle-left", "FU>FL", lower.replace(" FL", "")),
            ("top-cross", "UF>RU UB>FU UR>UB", format!("{lower} UL")),
            ("sune", "UFL>UBR FUR>ULB RUB>UFL BUL>UFR UB>UL UL>UR UR>UB", format!("{lower} UF")),
            ("top-corners", "UBL>UBR UBR>UFR UFR>UBL", format!("{lower} UF UR UB UL UFL")),
            ("top-edges", "UF>UR UR>UL UL>UF", format!("{lower} UB UFL UFR UBL UBR")),
        ];
        assert_eq!(effects.each_ref().map(|effect| effect.0), ALL.map(|algorithm| algorithm.name));
        for size in [Size::Two, Size::Three] {
            for (name, goes, stays) in
                effects.iter().filter(|effect| for_size(size).any(|known| known.name == effect.0))
            {
                let cube = Cube::solved(size).after(&Algorithms::new(size).expand(name).unwrap());
                let paths =
                    goes.split(' ').filter_map(|path| path.split_once('>')).chain(stays.split(' ').map(|at| (at, at)));
                for (from, to) in paths.filter(|(from, _)| size == Size::Three || from.len() == 3) {
                    assert_eq!(cube.origin(spot(size, to)), spot(size, from), "{name}: {from} to {to}");
                }
            }
        }
    }
}
