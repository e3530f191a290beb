use serde::{Deserialize, Serialize};

use super::Maze;

/// A maze with what staff say about it. Its expected answer is always computed, so it has no field.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub details: Details,
    pub maze: Maze,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    pub name: String,
    pub notes: String,
    pub points: f64,
    pub visibility: Visibility,
}

/// When students may see a case and their result on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    #[default]
    Visible,
    Hidden,
    AfterDueDate,
    AfterPublished,
}

/// The cases that a class is graded on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Suite {
    pub info: SuiteInfo,
    pub cases: Vec<Case>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SuiteInfo {
    pub name: String,
    pub notes: String,
    pub marking: Marking,
    pub rubric: Rubric,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Marking {
    /// Each tier of the rubric is earned whole or not at all.
    #[default]
    Rubric,
    /// Each case passed earns its points.
    PerCase,
}

/// The points for each tier of the handout's rubric. A tier worth 0 is not marked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rubric {
    pub runs: f64,
    pub alive_or_stuck: f64,
    pub dead: f64,
    pub advanced: f64,
}

impl Case {
    pub fn new(name: impl Into<String>, maze: Maze) -> Self {
        Self { details: Details { name: name.into(), ..Details::default() }, maze }
    }
}

impl Default for Details {
    fn default() -> Self {
        Self { name: String::new(), notes: String::new(), points: 1.0, visibility: Visibility::default() }
    }
}

impl Default for Rubric {
    fn default() -> Self {
        Self { runs: 3.0, alive_or_stuck: 3.0, dead: 6.0, advanced: 3.0 }
    }
}

impl Visibility {
    pub const ALL: [Self; 4] = [Self::Visible, Self::Hidden, Self::AfterDueDate, Self::AfterPublished];

    /// As files and Gradescope spell it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Visible => "visible",
            Self::Hidden => "hidden",
            Self::AfterDueDate => "after_due_date",
            Self::AfterPublished => "after_published",
        }
    }
}
