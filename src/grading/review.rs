//! Marks that need a person: what a program would earn if a slip of form were overlooked.

use super::Marker;
use crate::maze::{ReviewCode, Slips};

/// A slip that costs a program points, and that is not accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewItem {
    pub code: ReviewCode,
    pub points_if_accepted: f64,
    /// The others that must be accepted too, where this one alone gains nothing.
    pub together_with: Vec<ReviewCode>,
}

impl Marker<'_> {
    pub fn points(&self, slips: &Slips) -> f64 {
        self.marks(slips).map_or(0.0, |marks| marks.points)
    }

    /// The slips that stand between the `points` that a program has with `accepted`, and the best that it could have.
    pub(super) fn review(&self, accepted: &Slips, points: f64) -> Vec<ReviewItem> {
        let all = Slips::from(ReviewCode::ALL);
        let best = self.points(&all);
        if best <= points {
            return Vec::new();
        }
        let wanted = self.fewest(&(&all - accepted), accepted, best);
        let item = |&code: &ReviewCode| {
            let alone = self.points(&(accepted | &[code].into()));
            if alone > points {
                ReviewItem { code, points_if_accepted: alone, together_with: Vec::new() }
            } else {
                let together_with = wanted.iter().copied().filter(|&other| other != code).collect();
                ReviewItem { code, points_if_accepted: best, together_with }
            }
        };
        wanted.iter().map(item).collect()
    }

    /// As few of `slips` as still earn `points`, with `besides` overlooked too.
    pub(super) fn fewest(&self, slips: &Slips, besides: &Slips, points: f64) -> Slips {
        let mut needed = slips.clone();
        for code in slips {
            needed.remove(code);
            if self.points(&(&needed | besides)) < points {
                needed.insert(*code);
            }
        }
        needed
    }
}

impl ReviewItem {
    pub fn message(&self) -> String {
        let slip = format!("The program {}.", self.code.meaning());
        if self.together_with.is_empty() {
            return slip;
        }
        let others = crate::words::list(self.together_with.iter().map(|other| other.code()));
        format!("{slip} It also needs {others}.")
    }
}
