//! The names of the colours that mark cells.

use std::fmt;

use super::tones::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::VariantArray)]
pub enum Hue {
    Red,
    /// A red that is too faint to be taken for a minotaur.
    Pink,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Hue {
    /// In the order of their declaration.
    /// Names a colour by its angle on the colour wheel, however pale or dark it is.
    pub fn of(colour: Colour) -> Self {
        let [red, green, blue] = colour.map(i32::from);
        let range = spread([red, green, blue]).max(1);
        let degrees = if red >= green && red >= blue {
            (360 + 60 * (green - blue) / range) % 360
        } else if green >= blue {
            120 + 60 * (blue - red) / range
        } else {
            240 + 60 * (red - green) / range
        };
        match degrees {
            20..45 => Self::Orange,
            45..70 => Self::Yellow,
            70..170 => Self::Green,
            170..260 => Self::Blue,
            260..335 => Self::Purple,
            _ => Self::Red,
        }
    }
}

/// Returns how far apart the channels are, which is 0 for a grey.
pub fn spread([red, green, blue]: [i32; 3]) -> i32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

impl fmt::Display for Hue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}
