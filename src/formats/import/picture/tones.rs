//! The colours that a picture's walls and corridors may have.

use std::cmp::Reverse;

use super::hue::{Hue, spread};

pub type Colour = [u8; 3];

/// Enough pixels to tell the main colours by.
const SAMPLES: usize = 200_000;
/// Colours nearer than this, in every channel, are one colour with noise.
const NOISE: u8 = 28;
const MAIN_COLOURS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tones {
    pub wall: Colour,
    pub corridor: Colour,
}

/// A picture's commonest colours, commonest first.
pub struct MainColours {
    colours: Vec<Colour>,
    /// The share of pixels that are very near one of them.
    flat_share: f64,
}

pub fn lightness(colour: Colour) -> i32 {
    let [red, green, blue] = colour.map(i32::from);
    (red * 3 + green * 6 + blue) / 10
}

pub fn is_red(colour: Colour) -> bool {
    spread(colour.map(i32::from)) > 90 && Hue::of(colour) == Hue::Red
}

fn distance(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

impl Tones {
    pub const BLACK_ON_WHITE: Self = Self { wall: [0; 3], corridor: [255; 3] };

    pub fn has_dark_walls(self) -> bool {
        lightness(self.wall) <= lightness(self.corridor)
    }

    /// Whether these are a dark wall and a light corridor, which need no outer wall to show which is which.
    /// Red is left out, because red cells could be minotaurs.
    pub fn are_usual(self) -> bool {
        lightness(self.wall) < 128 && lightness(self.corridor) >= 128 && !is_red(self.wall)
    }

    pub fn swapped(self) -> Self {
        Self { wall: self.corridor, corridor: self.wall }
    }
}

impl MainColours {
    pub fn of(pixels: &[Colour]) -> Self {
        // An even step could keep in time with the grid, and miss every wall.
        let scattered = |index: u64| pixels[(index * 2_654_435_761 % pixels.len() as u64) as usize];
        let all: Vec<Colour> = (0..pixels.len().min(SAMPLES) as u64).map(scattered).collect();
        let mut rest = all.clone();
        let mut colours = Vec::new();
        while colours.len() < MAIN_COLOURS && rest.len() * 500 > all.len() * usize::from(colours.len() > 1) {
            let colour = commonest(&rest);
            rest.retain(|&other| distance(colour, other) > NOISE);
            colours.push(colour);
        }
        let is_flat = |pixel: Colour| colours.iter().any(|&colour| distance(colour, pixel) <= NOISE / 3);
        let flat_share = all.iter().filter(|&&pixel| is_flat(pixel)).count() as f64 / all.len() as f64;
        Self { colours, flat_share }
    }

    pub fn are_flat(&self) -> bool {
        self.flat_share > 0.55
    }

    /// Every two of them with the darker as wall. Common colours that are far apart come first.
    pub fn pairs(&self) -> Vec<Tones> {
        let mut pairs = Vec::new();
        for (rank, &second) in self.colours.iter().enumerate() {
            for (first_rank, &first) in self.colours[..rank].iter().enumerate() {
                let tones = Tones { wall: first, corridor: second };
                let promise = usize::from(distance(first, second)) * 100 / (1 + rank + 2 * first_rank);
                // A colour that is rarer than one which the pair leaves out is more likely a mark.
                let may_be_a_mark = rank > 1 && spread(second.map(i32::from)) > 48;
                pairs.push(((!may_be_a_mark, promise), if tones.has_dark_walls() { tones } else { tones.swapped() }));
            }
        }
        pairs.sort_by_key(|&(promise, _)| Reverse(promise));
        pairs.into_iter().map(|(_, tones)| tones).collect()
    }
}

/// The mean of the fullest of 4,096 bins.
fn commonest(pixels: &[Colour]) -> Colour {
    let bin = |colour: Colour| colour.iter().fold(0, |bin, &channel| bin * 16 + usize::from(channel / 16));
    let mut counts = vec![0; 4096];
    for &pixel in pixels {
        counts[bin(pixel)] += 1;
    }
    let fullest = (0..counts.len()).max_by_key(|&bin| counts[bin]).unwrap_or(0);
    [0, 1, 2].map(|channel| {
        let sum: usize =
            pixels.iter().filter(|&&pixel| bin(pixel) == fullest).map(|pixel| usize::from(pixel[channel])).sum();
        (sum / counts[fullest]) as u8
    })
}
