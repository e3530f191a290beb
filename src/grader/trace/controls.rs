//! The plainest maze of each verdict. A habit that does no harm on these is taken to be meant.

use std::sync::LazyLock;

use crate::maze::{Case, Verdict};
use crate::suite::PreparedCase;

/// They are square, and their routes go only right and down, so that few other faults show on them.
const ALIVE: &str = "#####\n    #\n### #\n#    \n#####\n";
const DEAD: &str = "#######\n   M  #\n##### #\n#     #\n##### #\n#      \n#######\n";
const STUCK: &str = "#######\n   M  #\n##### #\n#     #\n#######\n#      \n#######\n";

pub fn control(verdict: Verdict) -> &'static PreparedCase {
    static CASES: LazyLock<[PreparedCase; 3]> = LazyLock::new(|| {
        [ALIVE, DEAD, STUCK].map(|text| {
            let maze = crate::formats::read_with_handout_ends(text.as_bytes()).expect("it is a maze").maze;
            PreparedCase::new(Case::new("control", maze), String::new()).expect("it has the handout's ends")
        })
    });
    CASES.iter().find(|case| case.expected() == verdict).expect("there is one of each")
}
