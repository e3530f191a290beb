//! A picture with each pixel placed on the way from the corridor's colour to the wall's.

use super::decode::Image;
use super::grid::Bounds;
use super::sketch::Paint;
use super::tones::{Colour, Tones, lightness};

/// Channels further apart than this are a colour that means something, such as a start or a drawn route.
const VIVID: i32 = 130;
const UNCLEAR_GREYS: std::ops::Range<i32> = 116..140;
/// How far a pixel's hue must be from every blend of wall and corridor to be a mark.
const MARK_HUE: i32 = 64;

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
    const RED: Self = Self(253);
    const GREEN: Self = Self(254);
    const OTHER: Self = Self(255);

    fn at_level(level: i32) -> Self {
        Self((level + Self::ZERO).clamp(0, 250) as u8)
    }

    /// `None` for a mark.
    pub fn level(self) -> Option<i32> {
        (self.0 < Self::RED.0).then_some(i32::from(self.0) - Self::ZERO)
    }

    pub fn is_wall(self) -> bool {
        self.level().is_some_and(|level| level >= 50)
    }

    pub fn paint(self) -> Paint {
        match self {
            Self::RED => Paint::Red,
            Self::GREEN => Paint::Green,
            Self::OTHER => Paint::OtherColour,
            _ if self.is_wall() => Paint::Wall,
            _ => Paint::Corridor,
        }
    }

    /// By fixed rules: dark is wall and light is corridor. `None` for a middling grey.
    pub fn plain(colour: Colour) -> Option<Self> {
        let [red, green, blue] = colour.map(i32::from);
        let light = lightness(colour);
        if red - green.max(blue) > 90 && green - blue < 60 {
            Some(Self::RED)
        } else if spread([red, green, blue]) > VIVID {
            Some(if is_green(colour) { Self::GREEN } else { Self::OTHER })
        } else if UNCLEAR_GREYS.contains(&light) {
            None
        } else {
            Some(Self::at_level(if light < UNCLEAR_GREYS.start { 100 } else { 0 }))
        }
    }

    fn between(tones: Tones, colour: Colour) -> Self {
        let from_corridor = |to: Colour| [0, 1, 2].map(|at| i32::from(to[at]) - i32::from(tones.corridor[at]));
        let way = from_corridor(tones.wall);
        let offset = from_corridor(colour);
        // JPEG keeps lightness sharp and smears hue, so the channels count as they do for lightness.
        let along = |v: [i32; 3]| 3 * v[0] * way[0] + 6 * v[1] * way[1] + v[2] * way[2];
        let level = along(offset) * 100 / along(way).max(1);
        let off_the_way = spread([0, 1, 2].map(|at| offset[at] - way[at] * level.clamp(0, 100) / 100));
        let [red, green, blue] = colour.map(i32::from);
        if off_the_way <= MARK_HUE + spread(way) / 3 {
            Self::at_level(level)
        } else if spread([red, green, blue]) <= MARK_HUE {
            // Grey beside a coloured wall is neither wall nor mark. It is put far past the wall, to show as unclear.
            Self::at_level(if level < 50 { level } else { 190 })
        } else if red - green.max(blue) > 45 && (green - blue) * 3 < red - blue {
            Self::RED
        } else if is_green(colour) {
            Self::GREEN
        } else {
            Self::OTHER
        }
    }
}

fn spread([red, green, blue]: [i32; 3]) -> i32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

fn is_green([red, green, blue]: Colour) -> bool {
    green.saturating_sub(red.max(blue)) > 45
}

impl Shades {
    pub fn between(image: &Image, tones: Tones) -> Self {
        Self::by(image, |colour| Some(Shade::between(tones, colour))).expect("every colour has a shade")
    }

    /// `None` unless every pixel is plainly dark, light or coloured.
    pub fn plain(image: &Image) -> Option<Self> {
        // A little dull green is a mark. Much of it is a hedge or a lawn.
        let greens = image.pixels().iter().filter(|&&colour| is_green(colour)).count();
        let green_is_a_mark = greens * 10 < image.pixels().len();
        Self::by(
            image,
            |colour| if green_is_a_mark && is_green(colour) { Some(Shade::GREEN) } else { Shade::plain(colour) },
        )
    }

    fn by(image: &Image, shade_of: impl Fn(Colour) -> Option<Shade>) -> Option<Self> {
        let mut shades = Vec::with_capacity(image.pixels().len());
        for run in image.pixels().chunk_by(|a, b| a == b) {
            shades.extend(std::iter::repeat_n(shade_of(run[0])?, run.len()));
        }
        Some(Self { width: image.width(), height: image.height(), shades })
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
