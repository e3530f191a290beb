use strum::IntoEnumIterator;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub type Technicalities = BTreeSet<Technicality>;

/// A way in which a program can solve a maze correctly and still fail the case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "kebab-case")]
pub enum Technicality {
    AnswerForm,
    AnswerElsewhere,
    MazePath,
    NeverCalled,
    RecursionLimit,
    BeyondHandout,
}

impl Technicality {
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
        Self::iter().find(|known| known.code() == code)
    }
}
