//! Migrates a gradebook of version 1. Its `hand_ins` are the submissions, and its `evidence` holds whole runs with
//! their judgement. Its table of runs to reuse is dropped, because the runner that made them has been corrected.

mod rules;

use rules::{JudgedAttempt, Rules};

use super::database::StoreError;
use super::decisions::Decisions;
use super::earlier_marks::{EarlierMark, EarlierMarks};
use super::history::{Action, ClassState};
use super::stored::{StoredEvidence, StoredSubmission};
use super::tables::{self, Schema, Tables, json};
use super::{CacheKey, Change, Findings, GradebookRow, RowId};
use crate::grader::lms::{Submission, SubmissionDoubt};
use crate::grader::marking::Scheme;
use crate::grader::runner::Run;

const CLEAR_AWAY: &str = "
    DROP TABLE hand_ins; DROP TABLE evidence; DROP TABLE runs; DROP TABLE decisions;
    DELETE FROM settings WHERE name IN ('suite', 'options', 'warnings');
";

/// Makes the tables of version 2 in `schema`, and fills them from those of version 1.
pub fn migrate(tables: &Tables<'_>, schema: Schema) -> Result<(), StoreError> {
    tables::create_for_version_2(tables.db, schema)?;
    if let Some(suite) = tables.setting::<String>("suite")? {
        copy_class(tables, &suite)?;
    }
    if schema == Schema::Main {
        tables.db.execute_batch(CLEAR_AWAY)?;
    }
    Ok(())
}

fn copy_class(tables: &Tables<'_>, suite: &str) -> Result<(), StoreError> {
    let mut class = ClassState {
        suite: tables.store_suite_text(suite)?,
        options: tables.setting("options")?.unwrap_or_default(),
        warnings: tables.setting("warnings")?.unwrap_or_default(),
        ..ClassState::default()
    };
    let mut steps = tables.db.prepare("SELECT changes FROM decisions ORDER BY step")?;
    let steps: Vec<Vec<Change>> = steps.query_map([], |step| json(step, 0))?.collect::<Result<_, _>>()?;
    let decisions = Decisions::after(steps.iter().flatten());
    let suite = tables.suite(class.suite)?;
    let (scheme, accepted) = (Scheme::of(&suite), decisions.accepted(&suite.info.accepted));
    let keys = CacheKey::new(&suite, &class.options);
    let mut earlier =
        EarlierMarks { suite: class.suite, technicalities: decisions.technicalities.clone(), ..Default::default() };

    let mut hand_ins = tables.db.prepare("SELECT id, download, record, place IS NULL FROM hand_ins ORDER BY place")?;
    let mut hand_ins = hand_ins.query([])?;
    while let Some(stored) = hand_ins.next()? {
        let mut submission = with_doubts(json::<StoredSubmission>(stored, 2)?.into());
        let id: i64 = stored.get(0)?;
        submission.files = tables.files(id, &submission.programs)?;
        let mut row = GradebookRow::new(RowId(id), stored.get::<_, String>(1)?.into(), submission);
        let version = tables.store_version(row.id, &row.download, &row.submission, id)?;
        if stored.get(3)? { &mut class.withdrawn } else { &mut class.present }.push(version);

        let cache_key = keys.of(&row);
        let sql = "SELECT evidence FROM evidence WHERE hand_in = ? AND basis = ?";
        let Some(mut old) = tables.json::<StoredEvidence<JudgedAttempt>>(sql, (id, &cache_key.0))? else { continue };
        if let Some(small) = &mut old.diagnosis.counterexample {
            small.verdict = Some(small.attempt.expected);
        }
        let evidence = old.judged(&suite, |attempt, _| Ok(attempt.run.clone().map(Run::from)))?;
        tables.store_findings(row.id, &cache_key, &evidence)?;

        row.findings = Some(Findings { evidence: evidence.into(), cache_key });
        row.assess(&scheme, &accepted, &decisions);
        let rules = Rules { scheme: &scheme, evidence: &old, chosen: row.chosen_main() };
        if let (Some(points), Some(now)) = (rules.mark(&accepted, &decisions), row.computed_points()) {
            let files = row.fingerprint.to_string();
            earlier.marks.insert(row.id, EarlierMark { files, points, was_corrected: points != now });
        }
    }

    tables.store_earlier_marks(&earlier)?;
    tables.add_step(Action::Grading(String::new()), Some(&class))?;
    steps.into_iter().try_for_each(|changes| tables.add_step(Action::Decisions(changes), None).map(drop))
}

/// Gives a submission the doubts that version 1 kept only as remarks.
fn with_doubts(mut submission: Submission) -> Submission {
    if submission.doubts.is_empty() {
        for remark in &submission.remarks {
            if remark.starts_with("Left out because") {
                submission.doubts.push(SubmissionDoubt::ProgramLeftOut(remark.clone()));
            } else if remark.contains("may be different students' work") {
                submission.doubts.push(SubmissionDoubt::SeveralStudents(remark.clone()));
            }
        }
    }
    submission
}
