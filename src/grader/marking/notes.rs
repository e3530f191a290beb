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
}

/// Why a submission has no mark.
#[derive(Clone, Debug, PartialEq)]
pub enum Unmarked {
    /// The submission cannot be run. The text gives the reason and the remedy.
    Unusable(String),
    NeedsPython2,
    NotRunYet,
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
