//! *Try it yourself*, the mode in which the verdict is hidden and the student pours the paint.

mod mode;
mod panels;

pub use mode::{PracticeMessage, PracticeMode};
pub use panels::{POUR_BAR_HEIGHT, pour_bar, side};
