//! Everything that plays on the canvas, behind one interface. To add a kind, implement [`Replay`] and [`Part`].

mod hand_on_wall;

mod method;
#[cfg(feature = "gui")]
mod plan_walk;
mod pours;
mod searches;
mod student_pours;

pub use method::Method;
#[cfg(feature = "gui")]
pub use plan_walk::PlanWalk;
pub use student_pours::{StudentPour, StudentPours};

use super::{Caption, Ink, Scene};

/// A solve that can be watched. It comes in parts, such as pours, and a part is worked out only when it is shown.
pub trait Replay: Send + Sync {
    /// A word or two, as in a menu.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    fn title(&self) -> &'static str;

    /// None, if there is nothing to watch.
    fn part_count(&self) -> usize;

    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    fn segment(&self, part: usize) -> Segment;

    /// The part, wound to its start. This may take as long as a solve.
    fn load(&self, part: usize) -> Box<dyn ReplayPart>;
}

/// How a part looks on the timeline.
pub struct Segment {
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub label: String,
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub ink: Ink,
}

/// One stretch of a replay, wound to one of its steps.
pub trait ReplayPart: Send {
    fn steps(&self) -> usize;

    /// How long all the steps take at the usual speed.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    fn seconds(&self) -> f64;

    /// Winds to just after this many steps, which are at most [`Self::steps`].
    fn wind_to(&mut self, step: usize);

    fn scene(&self) -> Scene;

    fn caption(&self) -> Caption;

    /// Returns a text for the caption that never names the verdict.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    fn text_without_verdict(&self) -> String {
        self.caption().text
    }
}

#[cfg(test)]
mod tests;
