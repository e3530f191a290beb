//! Notes about a submission for staff. They never appear on a student's page.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum StaffNote {
    Late,
    /// A remark from reading the download.
    Remark(String),
    /// The main program is not the file that looked most likely.
    OtherMain {
        first: String,
        main: String,
        first_answered: bool,
    },
    RanUnderPython2,
    MayBePython2,
    SecondNeedsPython2(String),
    WrongLengths(String),
    /// The program ends without an error, and no technicality explains why it gives no verdict.
    NeverAnswers,
    /// An answer file starts with this word and holds no verdict. The word may be a misspelt verdict.
    NotAVerdict(String),
    /// This file does not count, but passes more cases than the main program.
    BetterSecond(String),
    /// A module is missing, and this is Python's message. The module may be installed on the student's computer.
    MissingModule(String),
}

/// Why a submission has no mark.
#[derive(Clone, Debug, PartialEq)]
pub enum Unmarked {
    /// The submission cannot be run. The text gives the reason and the remedy.
    Unusable(String),
    NeedsPython2,
    NotRunYet,
}

impl StaffNote {
    /// Returns true if the note means that the mark may be wrong, and only a person can tell.
    pub fn is_doubt(&self) -> bool {
        matches!(
            self,
            Self::MayBePython2
                | Self::SecondNeedsPython2(_)
                | Self::NeverAnswers
                | Self::NotAVerdict(_)
                | Self::BetterSecond(_)
                | Self::MissingModule(_)
        )
    }
}

impl fmt::Display for StaffNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Late => f.write_str("Submitted late."),
            Self::Remark(remark) => f.write_str(remark),
            Self::OtherMain { first, main, first_answered: false } => {
                write!(f, "{first} wrote no verdict, so {main} was graded.")
            }
            Self::OtherMain { first, main, first_answered: true } => write!(f, "{main} was graded, and not {first}."),
            Self::RanUnderPython2 => f.write_str("Run under Python 2."),
            Self::MayBePython2 => {
                f.write_str("It may be Python 2, which is not installed here. Check before you give this mark.")
            }
            Self::SecondNeedsPython2(file) => {
                write!(f, "{file} is Python 2, which is not installed here. It may be worth more points.")
            }
            Self::WrongLengths(file) => {
                write!(f, "{file} writes numbers, but they are not the shortest lengths with the right verdicts.")
            }
            Self::BetterSecond(file) => write!(f, "{file} passes more cases. Check which is the main program."),
            Self::MissingModule(error) => {
                write!(
                    f,
                    "It stops with \"{error}\". If that module is allowed, install it and run the failures again."
                )
            }
            Self::NeverAnswers => f.write_str("It gives no verdict on any case. Read it before you give this mark."),
            Self::NotAVerdict(word) => {
                write!(
                    f,
                    "One of its answers starts with \"{word}\", which is not a verdict. Read it before you give this mark."
                )
            }
        }
    }
}

impl fmt::Display for Unmarked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unusable(reason) => reason,
            Self::NeedsPython2 => {
                "This is Python 2, which is not installed here, so it is not marked. Install python2 and grade it again."
            }
            Self::NotRunYet => "It has not been run yet.",
        })
    }
}
