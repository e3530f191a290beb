//! A picture with each pixel placed on the way from the corridor's colour to the wall's.

use std::cell::LazyCell;

use strum::VariantArray;

use super::decode::Image;
use super::grid::Bounds;
use super::hue::{Hue, spread};
use super::sketch::Paint;
use super::tones::{Colour, Tones};

/// How far a pixel's hue must be from every blend of wall and corridor to be a mark.
const MARK_HUE: i32 = 64;
/// The same for a pixel that is sure to have the colour it was drawn in, and not one that blur or JPEG gave it.
const SOFT_MARK_HUE: i32 = 24;
/// A picture with no more colours than this has not been smoothed.
const FEW_COLOURS: usize = 16;

/// A level in hundredths, from 0 for corridor to 100 for wall and a little past both; or a coloured mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shade(u8);

pub struct Shades {
    pub width: usize,
    pub height: usize,
    shades: Vec<Shade>,
}

impl Shade {
    const ZERO: i32 = 60;
    const FIRST_MARK: u8 = 245;
    /// The level of a grey beside a coloured wall, which is neither wall nor mark. It is past every other level.
    pub const STRAY_LEVEL: i32 = 184;

    fn at_level(level: i32) -> Self {
        Self((level + Self::ZERO).clamp(0, i32::from(Self::FIRST_MARK) - 1) as u8)
    }

    fn mark(hue: Hue) -> Self {
        Self(Self::FIRST_MARK + hue as u8)
    }

    /// `None` for a mark.
    pub fn level(self) -> Option<i32> {
        (self.0 < Self::FIRST_MARK).then_some(i32::from(self.0) - Self::ZERO)
    }

    pub fn is_wall(self) -> bool {
        self.level().is_some_and(|level| level >= 50)
    }

    pub fn paint(self) -> Paint {
        match self.0.checked_sub(Self::FIRST_MARK) {
            Some(hue) => Paint::Mark(Hue::VARIANTS[usize::from(hue)]),
            None if self.is_wall() => Paint::Wall,
            None => Paint::Corridor,
        }
    }

    /// Returns the shade of a colour, and the mark that it is instead if it was drawn so on purpose.
    fn between(tones: Tones, colour: Colour) -> (Self, Option<Self>) {
        let from_corridor = |to: Colour| [0, 1, 2].map(|at| i32::from(to[at]) - i32::from(tones.corridor[at]));
        let way = from_corridor(tones.wall);
        let offset = from_corridor(colour);
        // JPEG keeps lightness sharp and smears hue, so the channels count as they do for lightness.
        let along = |v: [i32; 3]| 3 * v[0] * way[0] + 6 * v[1] * way[1] + v[2] * way[2];
        let level = along(offset) * 100 / along(way).max(1);
        let off_the_way = spread([0, 1, 2].map(|at| offset[at] - way[at] * level.clamp(0, 100) / 100));
        let off_the_way = off_the_way - spread(way) / 3;
        let tint = spread(colour.map(i32::from));
        if off_the_way > MARK_HUE && tint > MARK_HUE {
            return (Self::mark(Hue::of(colour)), None);
        }
        let soft_mark = (off_the_way > SOFT_MARK_HUE && tint > SOFT_MARK_HUE).then(|| match Hue::of(colour) {
            Hue::Red => Self::mark(Hue::Pink),
            hue => Self::mark(hue),
        });
        let is_stray = off_the_way > MARK_HUE && level >= 50;
        (Self::at_level(if is_stray { Self::STRAY_LEVEL } else { level.min(Self::STRAY_LEVEL - 1) }), soft_mark)
    }
}

fn has_few_colours(image: &Image) -> bool {
    let mut colours = Vec::new();
    for run in image.pixels().chunk_by(|a, b| a == b) {
        if !colours.contains(&run[0]) {
            colours.push(run[0]);
        }
        if colours.len() > FEW_COLOURS {
            return false;
        }
    }
    true
}

/// Whether the pixels two steps from the one at `index` have nearly its colour, as they do not in a blurred edge.
fn is_in_a_flat_patch(image: &Image, index: usize) -> bool {
    let pixels = image.pixels();
    let is_alike = |other: &Colour| (0..3).all(|channel| other[channel].abs_diff(pixels[index][channel]) <= 6);
    [2, 2 * image.width()].into_iter().all(|step| {
        [index.wrapping_sub(step), index + step].into_iter().all(|near| pixels.get(near).is_some_and(is_alike))
    })
}

/// Whether the pixel at `index` is a blend of the corridor and a mark beside it, with no wall in it. Such a blend can
/// be as dark as a thin wall.
fn is_the_edge_of_a_mark(image: &Image, tones: Tones, index: usize) -> bool {
    let pixels = image.pixels();
    let from_corridor = |colour: Colour| [0, 1, 2].map(|at| i32::from(colour[at]) - i32::from(tones.corridor[at]));
    let dot = |a: [i32; 3], b: [i32; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let blend = from_corridor(pixels[index]);
    let steps = [1, 2, image.width(), 2 * image.width()];
    let near = steps.into_iter().flat_map(|step| [index.wrapping_sub(step), index + step]);
    let marks =
        near.filter_map(|at| pixels.get(at)).filter(|&&colour| Shade::between(tones, colour).0.level().is_none());
    marks.map(|&colour| from_corridor(colour)).any(|mark| {
        let percent = dot(blend, mark) * 100 / dot(mark, mark).max(1);
        percent <= 100 && (0..3).all(|at| (blend[at] - mark[at] * percent / 100).abs() <= 6)
    })
}

impl Shades {
    pub fn between(image: &Image, tones: Tones) -> Self {
        let is_sharp = LazyCell::new(|| has_few_colours(image));
        let mut shades = Vec::with_capacity(image.pixels().len());
        for run in image.pixels().chunk_by(|a, b| a == b) {
            match Shade::between(tones, run[0]) {
                (shade, None) => shades.extend(std::iter::repeat_n(shade, run.len())),
                (shade, Some(soft_mark)) => {
                    for _ in run {
                        let is_meant = *is_sharp || is_in_a_flat_patch(image, shades.len());
                        if is_meant {
                            shades.push(soft_mark);
                        } else if shade.is_wall() && is_the_edge_of_a_mark(image, tones, shades.len()) {
                            shades.push(Shade::at_level(0));
                        } else {
                            shades.push(shade);
                        }
                    }
                }
            }
        }
        Self { width: image.width(), height: image.height(), shades }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { xs: 0..self.width, ys: 0..self.height }
    }

    pub fn at(&self, x: usize, y: usize) -> Shade {
        self.shades[y * self.width + x]
    }

    pub fn rows(&self, bounds: &Bounds) -> impl Iterator<Item = &[Shade]> {
        bounds.ys.clone().map(|y| &self.shades[y * self.width..][bounds.xs.clone()])
    }

    /// Whether most edges of walls go on straight down for a few pixels.
    pub fn has_straight_walls(&self, bounds: &Bounds) -> bool {
        const STRETCH: usize = 4;
        let is_edge = |x: usize, y: usize| self.at(x, y).is_wall() != self.at(x - 1, y).is_wall();
        let mut edges = 0;
        let mut straight = 0;
        for y in bounds.ys.start..bounds.ys.end.saturating_sub(STRETCH) {
            for x in bounds.xs.clone().skip(1).filter(|&x| is_edge(x, y)) {
                edges += 1;
                straight += usize::from((1..=STRETCH).all(|down| is_edge(x, y + down)));
            }
        }
        straight * 2 >= edges
    }
}
