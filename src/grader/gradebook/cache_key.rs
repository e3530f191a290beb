use super::{GradebookRow, GradingOptions};
use crate::grader::runner::Fingerprint;
use crate::suite::PreparedSuite;

/// What a class's evidence depends on: the mazes and how programs are run, but no name, point or decision.
pub struct CacheKey(Fingerprint);

impl CacheKey {
    pub fn new(suite: &PreparedSuite, options: &GradingOptions) -> Self {
        let options = serde_json::to_vec(options).expect("strings and numbers always serialize");
        Self(Fingerprint::of(suite.cases.iter().map(|case| &case.bytes[..]).chain([&options[..]])))
    }

    pub fn drop_stale_findings(&self, rows: &mut [GradebookRow]) {
        for row in rows {
            let wanted = self.of(row);
            row.findings.take_if(|findings| findings.cache_key != wanted);
        }
    }

    pub fn of(&self, row: &GradebookRow) -> Fingerprint {
        Fingerprint::of([&self.0.0[..], &row.fingerprint.0])
    }
}
