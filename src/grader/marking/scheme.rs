//! A suite's marking rules as plain data. The Gradescope autograder receives them as JSON.

use serde::Serialize;
use strum::IntoEnumIterator;
use strum::VariantArray;

use crate::maze::Verdict;
use crate::suite::{Marking, PreparedCase, PreparedSuite, Rubric, Technicalities, Technicality, has_solid_border};

/// The handout's rubric adds up to 15, and is "marked on 10 with 5 extra".
const HANDOUT_FULL_MARKS: f64 = 10.0;

#[derive(Clone, Debug, Serialize)]
pub struct Scheme {
    /// The rubric's tiers, or one criterion for each case if the suite gives points by case.
    pub criteria: Vec<Criterion>,
    pub partial_credit: bool,
    /// The full mark. Points beyond it are extra credit.
    pub out_of: f64,
    /// The cases that have extra gaps in the border, if a case without them tests the same verdict.
    pub beyond_handout: Vec<usize>,
    /// For each accepted way of measuring a route, the length that each case asks for.
    pub lengths: Vec<Vec<Option<usize>>>,
    /// The verdicts that no case has.
    #[serde(skip)]
    missing: Vec<Verdict>,
}

/// One thing that earns points.
#[derive(Clone, Debug, Serialize)]
pub struct Criterion {
    pub tier: Option<Tier>,
    pub points: f64,
    /// The cases that must be passed. A tier splits them into two sides, so that a program that always gives the same
    /// answer passes only one side.
    pub sides: Vec<Vec<usize>>,
    /// The cases with a minotaur that count for `alive_or_stuck`, because no case without one has their verdict.
    pub fallback: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Tier {
    Runs,
    AliveOrStuck,
    Dead,
    Advanced,
}

impl Scheme {
    pub fn of(suite: &PreparedSuite) -> Self {
        let (info, cases) = (&suite.info, &suite.cases);
        let with = |verdicts: &[Verdict]| -> Vec<usize> {
            (0..cases.len()).filter(|&index| verdicts.contains(&cases[index].expected())).collect()
        };
        let beyond_handout = beyond_handout(cases);
        let has_minotaur = |&case: &usize| cases[case].maze != cases[case].maze.without_minotaurs();
        let side_without_minotaurs = |verdict| {
            let plain: Vec<usize> = with(&[verdict]).into_iter().filter(|case| !has_minotaur(case)).collect();
            if plain.iter().all(|case| beyond_handout.contains(case)) { with(&[verdict]) } else { plain }
        };
        let sides = Vec::from([Verdict::Alive, Verdict::Stuck].map(side_without_minotaurs));
        let fallback = sides.iter().flatten().copied().filter(has_minotaur).collect();
        let tier = |tier, points, sides| Criterion { tier: Some(tier), points, sides, fallback: Vec::new() };
        let criteria = match info.marking {
            Marking::Rubric => vec![
                tier(Tier::Runs, info.rubric.runs, Vec::new()),
                Criterion { fallback, ..tier(Tier::AliveOrStuck, info.rubric.alive_or_stuck, sides) },
                tier(
                    Tier::Dead,
                    info.rubric.dead,
                    vec![with(&[Verdict::Dead]), with(&[Verdict::Alive, Verdict::Stuck])],
                ),
                tier(Tier::Advanced, info.rubric.advanced, Vec::new()),
            ],
            Marking::PerCase => (cases.iter().enumerate())
                .map(|(index, case)| Criterion {
                    tier: None,
                    points: case.details.points,
                    sides: vec![vec![index]],
                    fallback: Vec::new(),
                })
                .collect(),
        };
        let is_handouts = info.marking == Marking::Rubric && info.rubric == Rubric::default();
        let usual =
            if is_handouts { HANDOUT_FULL_MARKS } else { total(criteria.iter().map(|criterion| criterion.points)) };
        let by_case: Vec<_> = cases.iter().map(PreparedCase::lengths).collect();
        let ways = by_case.first().map_or(0, Vec::len);
        Self {
            criteria,
            partial_credit: info.partial_credit,
            out_of: info.out_of.unwrap_or(usual),
            beyond_handout,
            lengths: (0..ways).map(|way| by_case.iter().map(|lengths| lengths[way]).collect()).collect(),
            missing: Verdict::iter().filter(|&verdict| with(&[verdict]).is_empty()).collect(),
        }
    }

    /// Returns each tier of the rubric with its points. There are none if the suite gives points by case.
    pub fn tiers(&self) -> impl Iterator<Item = (Tier, f64)> {
        self.criteria.iter().filter_map(|criterion| Some((criterion.tier?, criterion.points)))
    }

    pub fn worth(&self, wanted: Tier) -> f64 {
        self.tiers().find(|&(tier, _)| tier == wanted).map_or(0.0, |(_, points)| points)
    }

    pub fn most_points(&self) -> f64 {
        total(self.criteria.iter().map(|criterion| criterion.points))
    }

    /// Returns the full mark in words, such as `10, with 5 extra`.
    pub fn out_of_text(&self) -> String {
        let extra = total([self.most_points(), -self.out_of]);
        if extra > 0.0 { format!("{}, with {extra} extra", self.out_of) } else { self.out_of.to_string() }
    }

    /// Returns the cases that count in no tier when these technicalities are accepted.
    pub fn excused(&self, accepted: &Technicalities) -> &[usize] {
        if accepted.contains(&Technicality::BeyondHandout) { &self.beyond_handout } else { &[] }
    }

    /// Returns a warning for each tier that a wrong program could earn because the suite lacks a verdict.
    pub fn untested_tiers(&self) -> Vec<String> {
        let reasons = self.tiers().filter_map(|(tier, _)| self.why_untested(tier));
        reasons.map(|why| format!("{why} Add one, or a wrong program can earn it.")).collect()
    }

    /// Returns a sentence that names the verdicts that this tier needs and the suite lacks, if there are any.
    pub(super) fn why_untested(&self, tier: Tier) -> Option<String> {
        let needed = match tier {
            Tier::AliveOrStuck => &[Verdict::Alive, Verdict::Stuck],
            Tier::Dead => Verdict::VARIANTS,
            Tier::Runs | Tier::Advanced => return None,
        };
        let missing: Vec<String> =
            self.missing.iter().filter(|verdict| needed.contains(verdict)).map(Verdict::to_string).collect();
        (self.worth(tier) > 0.0 && !missing.is_empty()).then(|| {
            format!("This suite has no {} case, so it cannot test the tier \"{}\".", missing.join(" or "), tier.title())
        })
    }
}

impl Tier {
    pub fn title(self) -> &'static str {
        match self {
            Self::Runs => "Starts without an error",
            Self::AliveOrStuck => "ALIVE and STUCK are right",
            Self::Dead => "Every verdict is right",
            Self::Advanced => "A second file gives the length",
        }
    }
}

/// Returns the sum, rounded so that tenths add up as they do on paper.
pub fn total(points: impl IntoIterator<Item = f64>) -> f64 {
    (points.into_iter().fold(0.0, |sum, points| sum + points) * 1e6).round() / 1e6
}

fn beyond_handout(cases: &[PreparedCase]) -> Vec<usize> {
    let (solid, gappy): (Vec<usize>, Vec<usize>) =
        (0..cases.len()).partition(|&index| has_solid_border(&cases[index].maze));
    let is_tested = |index: &usize| solid.iter().any(|&other| cases[other].expected() == cases[*index].expected());
    gappy.into_iter().filter(is_tested).collect()
}
