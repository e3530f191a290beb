use strum::IntoEnumIterator;

use super::{Suite, SuiteInfo};
use crate::generate::repair::MinotaurAt;
use crate::generate::{Batch, GenerateError, Recipe};
use crate::maze::{Size, Verdict};
use crate::progress::Progress;

/// The course's six sizes with each verdict, fair, and with the minotaur of a `DEAD` maze in the middle.
pub fn course_suite(seed: u64, progress: &Progress) -> Result<Suite, GenerateError> {
    let batch = Batch {
        recipe: Recipe { seed, fair: true, minotaur_at: Some(MinotaurAt::Middle), ..Recipe::new(1, 1) },
        sizes: Size::COURSE_ROOMS.map(<[usize; 2]>::from).into(),
        verdicts: Verdict::iter().map(Some).collect(),
    };
    Ok(Suite { info: SuiteInfo::new(format!("Course set {seed}")), cases: batch.cases(progress)? })
}
