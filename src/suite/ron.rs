//! A suite as a `.ron` file.
//!
//! `Marking` and `Rubric` are stored as they are, so the names in them are part of the format.

use serde::{Deserialize, Deserializer, Serialize};
use strum::IntoEnumIterator;

use super::{Marking, Rubric, Suite, SuiteInfo, Technicality};
use crate::formats::ron::{self, StoredCase, check_points};
use crate::formats::{CourseFormat, ReadError};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredSuite {
    version: Option<u32>,
    name: String,
    notes: String,
    marking: Option<Marking>,
    rubric: Option<Rubric>,
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "limited_codes")]
    accept: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    partial_credit: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    out_of: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<CourseFormat>,
    cases: Option<StoredCases>,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct StoredCases(#[serde(deserialize_with = "limited_cases")] Vec<StoredCase>);

fn limited_codes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    ron::limited_list(deserializer, 32, "the `accept` list is too large: the limit is 32 codes")
}

fn limited_cases<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<StoredCase>, D::Error> {
    ron::limited_list(deserializer, 100_000, "this suite is too large: the limit is 100,000 cases")
}

/// Returns the bytes of a `.ron` file that holds `suite`.
pub fn to_ron(suite: &Suite) -> Vec<u8> {
    let SuiteInfo { name, notes, marking, rubric, accepted, partial_credit, out_of, format } = suite.info.clone();
    let stored = StoredSuite {
        version: Some(ron::VERSION),
        name,
        notes,
        marking: Some(marking),
        rubric: Some(rubric),
        accept: accepted.into_iter().map(|technicality| technicality.code().to_owned()).collect(),
        partial_credit,
        out_of,
        format: format.as_deref().cloned(),
        cases: Some(StoredCases(suite.cases.iter().map(StoredCase::from).collect())),
    };
    let case_texts = suite.cases.iter().flat_map(ron::user_texts);
    ron::serialize(&stored, case_texts.chain([&suite.info.name, &suite.info.notes]), format.is_some())
}

pub fn read(text: &str) -> Result<Suite, ReadError> {
    let stored = ron::parse(text, |stored: &StoredSuite| stored.version)?;
    let stored_cases = stored.cases.map_or_else(Vec::new, |cases| cases.0);
    if stored_cases.is_empty() {
        return Err(ReadError::new("a suite needs at least one case", "Put each maze in `cases`"));
    }
    let rubric = stored.rubric.unwrap_or_default();
    for points in [rubric.runs, rubric.alive_or_stuck, rubric.dead, rubric.advanced] {
        check_points(points, "the rubric")?;
    }
    let info = SuiteInfo {
        name: stored.name,
        notes: stored.notes,
        marking: stored.marking.unwrap_or_default(),
        rubric,
        accepted: stored.accept.iter().map(|code| technicality(code)).collect::<Result<_, _>>()?,
        partial_credit: stored.partial_credit,
        out_of: stored.out_of.map(|points| check_points(points, "`out_of`")).transpose()?,
        format: stored.format.and_then(CourseFormat::unless_default).map(Into::into),
    };
    let mut cases = Vec::new();
    for (index, case) in stored_cases.into_iter().enumerate() {
        let label = format!("case {} ({:?})", index + 1, case.name);
        cases.push(case.into_case(&label)?);
    }
    Ok(Suite { info, cases })
}

fn technicality(code: &str) -> Result<Technicality, ReadError> {
    Technicality::from_code(code).ok_or_else(|| {
        let known = Technicality::iter().map(Technicality::code).collect::<Vec<_>>().join(", ");
        ReadError::new(
            format!("this suite accepts {code:?}, which is not a technicality"),
            format!("Use any of {known}"),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Verdict, Visibility};
    use crate::suite::read_contents;

    fn written(suite: &Suite) -> String {
        String::from_utf8(to_ron(suite)).unwrap()
    }

    #[test]
    fn a_version_1_suite_opens_whole_and_is_written_as_the_current_version() {
        let stored = include_str!("../../tests/stored/suite-v1.ron");
        let suite = read(stored).unwrap();
        assert_eq!(
            (suite.info.marking, suite.info.rubric.dead, suite.cases[1].details.visibility),
            (Marking::PerCase, 4.5, Visibility::Hidden)
        );
        assert_eq!(written(&suite), stored.replace("version: 1", "version: 4"));
    }

    #[test]
    fn a_version_2_suite_opens_whole_and_is_written_as_the_current_version() {
        let stored = include_str!("../../tests/stored/suite-v2.ron");
        let suite = read(stored).unwrap();
        assert_eq!(suite.cases[0].details.intended, Some(Verdict::Dead));
        assert_eq!(suite.info.accepted, [Technicality::AnswerForm, Technicality::BeyondHandout].into());
        assert_eq!(written(&suite), stored.replace("version: 2", "version: 4"));
        assert!(read(&stored.replace("answer-form", "typo")).unwrap_err().to_string().contains("\"typo\""));
    }

    #[test]
    fn a_version_3_suite_opens_whole_and_is_written_as_the_current_version() {
        let stored = include_str!("../../tests/stored/suite-v3.ron");
        let suite = read(stored).unwrap();
        assert_eq!((suite.info.partial_credit, suite.info.out_of), (true, Some(12.0)));
        assert_eq!(written(&suite), stored.replace("version: 3", "version: 4"));
        assert!(crate::read(stored.as_bytes()).unwrap_err().to_string().starts_with("this file holds a suite"));
    }

    #[test]
    fn a_version_4_suite_opens_with_its_format_and_is_written_the_same() {
        let stored = include_str!("../../tests/stored/suite-v4.ron");
        let suite = read(stored).unwrap();
        let text = suite.info.format.as_ref().unwrap().write(&suite.cases[0].maze, None).unwrap();
        assert_eq!(text, b"%%%%%\n%P  %\n%%%.%\n%%%%%\n");
        assert_eq!(written(&suite), stored);
    }

    /// Each document is cut short after the list, so only a reader that stops at the limit can name the limit.
    #[test]
    fn a_list_past_its_limit_is_refused_without_reading_on() {
        for (start, item, count, words) in [
            ("rows: [", "\"#\",", 10_002, "10,001 rows"),
            ("cases: [(rows: [", "\"###\",", 10_002, "10,001 rows"),
            ("rows: [", &format!("{:?},", "#".repeat(10_002)), 1, "10,001 cells a row"),
            ("cases: [", "(),", 100_001, "100,000 cases"),
            ("cases: [", "(rows: [\"\"]),", 1, "too small"),
            ("cases: [(cases: [", "(),", 1, "`cases`"),
            ("accept: [", "\"\",", 33, "32 codes"),
        ] {
            let error =
                read_contents(format!("(version: 1, {start}{}", item.repeat(count)).as_bytes(), &Default::default())
                    .unwrap_err()
                    .to_string();
            assert!(error.contains(words), "{error}");
        }
        let tallest = format!("(version: 1, rows: [{}])", "\"# #\",".repeat(10_001));
        assert_eq!(crate::read_with(tallest.as_bytes(), &Default::default()).unwrap().maze.size().height(), 10_001);
    }
}
