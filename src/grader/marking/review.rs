//! Works out what a program would earn if a technicality were accepted, so that a person can decide.

use strum::IntoEnumIterator;

use super::Marker;
use crate::suite::{Technicalities, Technicality};

/// A technicality that costs a program points, and that is not accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewItem {
    pub code: Technicality,
    pub points_if_accepted: f64,
    /// The other technicalities that must also be accepted, if accepting this one alone gains nothing.
    pub together_with: Vec<Technicality>,
}

impl Marker<'_> {
    /// Returns the points that the submission earns when these technicalities are overlooked.
    pub fn points(&self, technicalities: &Technicalities) -> f64 {
        self.marks(technicalities).map_or(0.0, |marks| marks.points)
    }

    /// Returns the technicalities that keep the submission from its best mark. `points` is its mark with only
    /// `accepted` overlooked.
    pub(super) fn review(&self, accepted: &Technicalities, points: f64) -> Vec<ReviewItem> {
        let all = Technicalities::from_iter(Technicality::iter());
        let best = self.points(&all);
        if best <= points {
            return Vec::new();
        }
        let wanted = self.fewest(&(&all - accepted), accepted, best);
        let item = |&code: &Technicality| {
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

    /// Returns as few of `technicalities` as still earn `points`, when `besides` are overlooked too.
    pub(super) fn fewest(
        &self,
        technicalities: &Technicalities,
        besides: &Technicalities,
        points: f64,
    ) -> Technicalities {
        let mut needed = technicalities.clone();
        for code in technicalities {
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
        let technicality = format!("The program {}.", self.code.meaning());
        if self.together_with.is_empty() {
            return technicality;
        }
        let others = crate::words::list(self.together_with.iter().map(|other| other.code()));
        format!("{technicality} It also needs {others}.")
    }
}
