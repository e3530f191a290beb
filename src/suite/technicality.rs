//! The ways in which a program with the right logic can still fail.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::EnumMessage;

pub type Technicalities = BTreeSet<Technicality>;

/// A way in which a program can solve a maze correctly and still fail the case. Users see each variant's comment as its
/// meaning, after the words "The program".
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::EnumIter,
    strum::EnumMessage,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Technicality {
    /// writes the verdict in another letter case, or in a sentence
    AnswerForm,
    /// prints the verdict, or writes it to another file
    AnswerElsewhere,
    /// opens the maze under another name, or asks for the name
    MazePath,
    /// defines main and does not call it, or waits for a click
    NeverCalled,
    /// needs a higher recursion limit
    RecursionLimit,
    /// fails only on mazes with extra gaps in the border
    BeyondHandout,
}

impl Technicality {
    /// Returns the name that files, flags and JSON use.
    pub fn code(self) -> &'static str {
        self.into()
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

    /// Returns what the program does.
    pub fn meaning(self) -> &'static str {
        self.get_documentation().expect("every variant has a comment")
    }

    pub fn from_code(code: &str) -> Option<Self> {
        code.parse().ok()
    }
}
