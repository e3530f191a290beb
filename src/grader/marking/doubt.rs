//! The reasons why a person could reasonably give another mark than the computed one.

use crate::suite::Technicality;

/// One reason to review a mark. It is for staff, and never appears on a student's page.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub kind: DoubtKind,
    /// What was seen in this submission, in whole sentences.
    pub reason: String,
}

/// The submissions that have the same kind of doubt form a group. Groups are listed in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DoubtKind {
    Changed,
    Corrected,
    SeveralStudents,
    UncertainOwner,
    LeftOut,
    Technicality(Technicality),
    Timeout,
    NoVerdict,
    NotAVerdict,
    MissingModule,
    Environment,
    MayBePython2,
    SecondFile,
    NotRun,
    UntestedTier,
    MinotaurMazes,
}

impl DoubtKind {
    pub fn because(self, reason: impl Into<String>) -> Doubt {
        Doubt { kind: self, reason: reason.into() }
    }

    /// Returns the name that JSON uses.
    pub fn code(self) -> &'static str {
        match self {
            Self::Technicality(technicality) => technicality.code(),
            _ => self.into(),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Changed => "Changed since you decided",
            Self::Corrected => "Changed by corrected rules",
            Self::Technicality(technicality) => technicality.title(),
            Self::SeveralStudents => "May be several students",
            Self::UncertainOwner => "The owner is uncertain",
            Self::LeftOut => "A file was left out",
            Self::Timeout => "Runs out of time",
            Self::NoVerdict => "Gives no verdict",
            Self::NotAVerdict => "Writes another word",
            Self::MissingModule => "Needs a missing module",
            Self::Environment => "May work on another computer",
            Self::MayBePython2 => "May need Python 2",
            Self::SecondFile => "A second file to mark",
            Self::NotRun => "Not everything was run",
            Self::UntestedTier => "The suite cannot test a tier",
            Self::MinotaurMazes => "Wrong only with a minotaur",
        }
    }
}
