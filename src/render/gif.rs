//! The replay as an animated GIF.

use std::collections::{BTreeSet, HashMap};

use crate::progress::Progress;
use crate::render::{Distance, Film, Ink, Palette, PictureError, Rgb};

/// Marks a pixel that is as in the frame before.
const UNCHANGED: u8 = u8::MAX;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 8;
const REST_DELAY: u16 = 220;

pub fn write(film: &Film<'_>, palette: Palette, progress: &Progress) -> Result<Vec<u8>, PictureError> {
    const IN_MEMORY: &str = "frames of a checked size always encode into memory";
    let colours = colours(palette);
    let mut encoder = None;
    let mut nearest = HashMap::new();
    let mut before = Vec::new();
    film.frames(progress, |raster, rests| {
        let (width, height) = (raster.width as u16, raster.height as u16);
        let encoder = encoder.get_or_insert_with(|| {
            let mut table = colours.clone();
            table.resize(usize::from(UNCHANGED) + 1, [0; 3]);
            let mut encoder = gif::Encoder::new(Vec::new(), width, height, table.as_flattened()).expect(IN_MEMORY);
            encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
            // The comment lets a later command tell this replay from a GIF that it must not replace.
            encoder.write_raw_extension(gif::Extension::Comment.into(), &[b"Mazewright"]).expect(IN_MEMORY);
            encoder
        });
        let index = |(at, pixel): (usize, &[u8])| {
            if before.get(at * 4..at * 4 + 4) == Some(pixel) {
                return UNCHANGED;
            }
            let distance = |colour: &[u8; 3]| {
                colour.iter().zip(pixel).map(|(&a, &b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
            };
            *nearest.entry([pixel[0], pixel[1], pixel[2]]).or_insert_with(|| {
                (0..UNCHANGED).zip(&colours).min_by_key(|(_, colour)| distance(colour)).map_or(0, |found| found.0)
            })
        };
        let buffer = raster.rgba.chunks(4).enumerate().map(index).collect::<Vec<u8>>().into();
        let delay = if rests { REST_DELAY } else { FRAME_DELAY };
        encoder
            .write_frame(&gif::Frame {
                width,
                height,
                delay,
                transparent: Some(UNCHANGED),
                buffer,
                ..gif::Frame::default()
            })
            .expect(IN_MEMORY);
        before = raster.rgba;
    })?;
    Ok(encoder.ok_or(PictureError::NothingToReplay)?.into_inner().expect(IN_MEMORY))
}

/// The replays' own colours and the blends that their smooth edges make. One table for all frames cannot flicker.
fn colours(palette: Palette) -> Vec<[u8; 3]> {
    let inks = [
        Ink::Floor,
        Ink::Wall,
        Ink::Minotaur,
        Ink::Safe,
        Ink::Merged,
        Ink::Front,
        Ink::PastOdd,
        Ink::Late,
        Ink::Route,
        Ink::FatalRoute,
    ];
    let mut colours = BTreeSet::new();
    let mut blend = |Rgb(from), Rgb(to), steps: u32| {
        for step in 0..=steps {
            let channel = |at: usize| (u32::from(from[at]) * (steps - step) + u32::from(to[at]) * step) / steps;
            colours.insert([0, 1, 2].map(|at| channel(at) as u8));
        }
    };
    for ink in inks {
        blend(palette.fill(ink), palette.mark(ink), 8);
        for distance in [Distance::Far, Distance::Distant] {
            let wall = palette.faded_wall(ink, distance.fade());
            blend(wall, wall, 1);
        }
        for other in inks {
            blend(palette.fill(ink), palette.fill(other), 3);
        }
    }
    blend(palette.paper(), palette.text(), 16);
    blend(palette.paper(), palette.fill(Ink::End), 8);
    colours.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_colours_fit_in_the_table() {
        for palette in [Palette::Light, Palette::Print] {
            assert!(colours(palette).len() <= usize::from(UNCHANGED));
        }
    }
}
