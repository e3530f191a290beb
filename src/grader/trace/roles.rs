//! Works out which arguments of a student's fill are the row, the column, the source and the dest. Students choose
//! their own order and names, so every assignment is scored and the best one is used.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::matrix_layout::{MatrixLayout, most_common};
use super::recording::{ArgumentRoles, CellSymbol, FillCall, RoleValue};
use crate::maze::{Ends, Pos};

const MAX_ARGUMENTS: usize = 8;
/// The usual argument names for the row, the column, the source and the dest. `x`, `y` and `target` are left out,
/// because students use each for two different roles.
const ROLE_NAME_PATTERNS: [&str; 4] = [
    r"row|^(r|i|line|ligne|fila|zeile)\d?$",
    r"col($|[^o])|colon|^(c|j|spalte)\d?$",
    r"^(source|src|old|from|orig|prev|before|empty|ancien)",
    r"^(dest|dst|new|to$|to_|repl|fill|paint|after|colou?r|nouv|mark)",
];
/// The score for a fitting name. A name shows what the student intended, so it counts for more than what a faulty fill
/// did.
const NAME_WEIGHT: usize = 20;
const ENTRANCE_WEIGHT: usize = 6;
const CLUE_WEIGHT: usize = 3;

/// A call, with the value that it wrote in most of the cells that it changed.
struct CallEvidence<'a> {
    call: &'a FillCall,
    written: Option<CellSymbol>,
}

/// Returns the most likely roles. A role that no argument fills gets its value from the handout's first pour.
pub fn roles_of(calls: &[FillCall], layout: &MatrixLayout) -> ArgumentRoles {
    let evidence: Vec<CallEvidence<'_>> =
        calls.iter().map(|call| CallEvidence { call, written: most_written_value(call) }).collect();
    let entrance = layout.in_matrix(Ends::handout(layout.size).entrance);
    let paint = evidence.iter().find_map(|call| call.written.clone()).unwrap_or(CellSymbol::Number(1));
    let number = |index: usize| CellSymbol::Number(index as i64);
    let defaults = [number(entrance.row), number(entrance.col), layout.corridor.clone(), paint];

    let arguments = &calls[0].arguments;
    let plain_arguments: Vec<usize> =
        (0..arguments.len().min(MAX_ARGUMENTS)).filter(|&at| arguments[at].1.is_some()).collect();
    let mut choices: Vec<Vec<Option<usize>>> = vec![Vec::new()];
    for _ in &defaults {
        let extended = |chosen: &Vec<Option<usize>>| {
            let free = plain_arguments.iter().copied().map(Some).filter(|index| !chosen.contains(index)).chain([None]);
            free.map(|index| [&chosen[..], &[index]].concat()).collect::<Vec<_>>()
        };
        choices = choices.iter().flat_map(extended).collect();
    }
    let is_number =
        |index: Option<usize>| index.is_some_and(|at| matches!(arguments[at].1, Some(CellSymbol::Number(_))));
    choices.retain(|chosen| chosen[..2] == [None, None] || (is_number(chosen[0]) && is_number(chosen[1])));
    // A fill that only lists its cells has no source or dest, whatever its other arguments are.
    let only_lists = evidence.iter().all(|call| call.written.is_none()) && !calls[0].end.listed.is_empty();
    if only_lists && plain_arguments.len() < defaults.len() {
        choices.retain(|chosen| chosen[2..] == [None, None]);
    }
    let roles = |chosen: &[Option<usize>]| {
        let given = |role: usize| chosen[role].map_or(RoleValue::Always(defaults[role].clone()), RoleValue::Argument);
        ArgumentRoles { row: given(0), column: given(1), source: given(2), dest: given(3) }
    };
    // `max_by_key` takes the last of equal scores, so the list is reversed to prefer the handout's order.
    let best = choices.iter().rev().max_by_key(|chosen| {
        let named = chosen
            .iter()
            .enumerate()
            .filter(|(role, at)| at.is_some_and(|at| name_suggests_role(*role, &arguments[at].0)));
        let used = chosen.iter().flatten().count();
        (named.count() * NAME_WEIGHT + used * 2 * CLUE_WEIGHT) * evidence.len()
            + behaviour_score(&roles(chosen), &evidence, entrance)
    });
    roles(best.expect("no argument at all is always a choice"))
}

/// Returns the cell of the matrix at which `call` starts, or `None` if that is outside the matrix.
pub fn start(roles: &ArgumentRoles, call: &FillCall) -> Option<Pos> {
    let index = |given: &RoleValue| match given.in_call(call)? {
        CellSymbol::Number(number) => usize::try_from(*number).ok(),
        CellSymbol::Text(_) => None,
    };
    let pos = Pos::new(index(&roles.row)?, index(&roles.column)?);
    call.before.as_ref()?.get(pos).map(|_| pos)
}

/// Returns true if the fill's arguments may let it cross minotaurs. That is so if its source is several characters, or
/// if it has no source but some extra argument.
pub fn has_own_rules(roles: &ArgumentRoles, call: &FillCall) -> bool {
    let all = [&roles.row, &roles.column, &roles.source, &roles.dest];
    let source = roles.source.in_call(call).filter(|_| matches!(roles.source, RoleValue::Argument(_)));
    match source {
        Some(CellSymbol::Text(symbols)) => symbols.len() > 1,
        Some(CellSymbol::Number(_)) => false,
        None => call.arguments.len() > all.iter().filter(|given| matches!(given, RoleValue::Argument(_))).count(),
    }
}

fn name_suggests_role(role: usize, name: &str) -> bool {
    static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
        ROLE_NAME_PATTERNS.map(|names| Regex::new(&format!("(?i){names}")).expect("the patterns are valid"))
    });
    PATTERNS[role].is_match(name)
}

/// Returns a score for how well `roles` explain what the calls did.
fn behaviour_score(roles: &ArgumentRoles, evidence: &[CallEvidence<'_>], entrance: Pos) -> usize {
    let mut score = 0;
    for CallEvidence { call, written } in evidence {
        let start = start(roles, call);
        let before = start.and_then(|pos| call.before.as_ref()?.get(pos));
        let after = start.and_then(|pos| call.end.after.as_ref()?.get(pos));
        let dest = roles.dest.in_call(call);
        let clues = [before == roles.source.in_call(call), after == dest && after != before, written.as_ref() == dest];
        score += CLUE_WEIGHT * clues.into_iter().filter(|&holds| holds).count();
        score += ENTRANCE_WEIGHT * usize::from(start == Some(entrance));
    }
    score
}

/// Returns the value that `call` wrote in most of the cells that it changed.
fn most_written_value(call: &FillCall) -> Option<CellSymbol> {
    let (before, after) = (call.before.as_ref()?, call.end.after.as_ref()?);
    most_common(after.positions().filter(|&pos| after.get(pos) != before.get(pos)).filter_map(|pos| after.get(pos)))
}
