use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Maze, Size, Verdict, name_with_verdict};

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
    /// What its author says it is. It is only ever compared with the computed verdict, and never used to grade.
    pub intended: Option<Verdict>,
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
    /// The technicalities that cost a program no marks.
    pub accepted: Technicalities,
    /// Whether a tier can be earned in part.
    pub partial_credit: bool,
    /// Full marks, if they are not the usual. Points beyond them are extra.
    pub out_of: Option<f64>,
}

pub type Technicalities = BTreeSet<Technicality>;

/// A way in which a program can be right in substance and still fail a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Technicality {
    AnswerForm,
    AnswerElsewhere,
    MazePath,
    NeverCalled,
    RecursionLimit,
    BeyondHandout,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Marking {
    /// Each tier of the rubric earns its points.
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
    /// Such as `150x150-dead`, for that many rooms.
    pub fn name_for(size: Size, verdict: Option<Verdict>) -> String {
        let kind = verdict.map_or("no-minotaur".to_owned(), |verdict| verdict.to_string().to_lowercase());
        format!("{}x{}-{kind}", size.width() / 2, size.height() / 2)
    }

    pub fn new(name: impl Into<String>, maze: Maze) -> Self {
        Self { details: Details { name: name.into(), ..Details::default() }, maze }
    }
}

impl Default for Details {
    fn default() -> Self {
        Self {
            name: String::new(),
            notes: String::new(),
            points: 1.0,
            visibility: Visibility::default(),
            intended: None,
        }
    }
}

impl Default for Rubric {
    fn default() -> Self {
        Self { runs: 3.0, alive_or_stuck: 3.0, dead: 6.0, advanced: 3.0 }
    }
}

impl SuiteInfo {
    pub fn new(name: String) -> Self {
        Self { name, accepted: [Technicality::BeyondHandout].into(), ..Self::default() }
    }
}

impl Details {
    /// Sets the intended verdict. A name that said another, such as `dead_03`, follows.
    pub fn claim(&mut self, intended: Option<Verdict>) {
        self.intended = intended;
        if let Some(verdict) = intended {
            self.name = name_with_verdict(&self.name, verdict);
        }
    }

    /// The intended verdict, if the maze's `verdict` is another.
    pub fn mismatch(&self, verdict: Verdict) -> Option<Verdict> {
        self.intended.filter(|&intended| intended != verdict)
    }
}

impl Technicality {
    pub const ALL: [Self; 6] = [
        Self::AnswerForm,
        Self::AnswerElsewhere,
        Self::MazePath,
        Self::NeverCalled,
        Self::RecursionLimit,
        Self::BeyondHandout,
    ];

    /// As files, flags and JSON spell it.
    pub fn code(self) -> &'static str {
        match self {
            Self::AnswerForm => "answer-form",
            Self::AnswerElsewhere => "answer-elsewhere",
            Self::MazePath => "maze-path",
            Self::NeverCalled => "never-called",
            Self::RecursionLimit => "recursion-limit",
            Self::BeyondHandout => "beyond-handout",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::AnswerForm => "Lower case, or a sentence",
            Self::AnswerElsewhere => "Printed, or in another file",
            Self::MazePath => "Opens another maze file",
            Self::NeverCalled => "The solver is never called",
            Self::RecursionLimit => "Too deep a recursion",
            Self::BeyondHandout => "Fails only with extra gaps",
        }
    }

    /// What the program does.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::AnswerForm => "writes the verdict in another letter case, or in a sentence",
            Self::AnswerElsewhere => "prints the verdict, or writes it to another file",
            Self::MazePath => "opens the maze under another name, or asks for the name",
            Self::NeverCalled => "defines main and does not call it, or waits for a click",
            Self::RecursionLimit => "needs a higher recursion limit",
            Self::BeyondHandout => "fails only on mazes with extra gaps in the border",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.code() == code)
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
