//! Which of a fill's arguments are the row, the column, the source and the dest. Students order and name them freely.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::recording::{Call, Given, Roles, Symbol};
use super::view::{View, commonest};
use crate::maze::{Ends, Pos};

const MAX_ARGUMENTS: usize = 8;
/// For the row, the column, the source and the dest. `x`, `y` and `target` are used both ways.
const NAMES: [&str; 4] = [
    r"row|^(r|i|line|ligne|fila|zeile)\d?$",
    r"col($|[^o])|colon|^(c|j|spalte)\d?$",
    r"^(source|src|old|from|orig|prev|before|empty|ancien)",
    r"^(dest|dst|new|to$|to_|repl|fill|paint|after|colou?r|nouv|mark)",
];
/// A name says what was meant, so it outweighs what a faulty fill did.
const NAME_WEIGHT: usize = 20;
const ENTRANCE_WEIGHT: usize = 6;
const SIGN_WEIGHT: usize = 3;

/// What can be seen of a call without knowing its arguments.
struct Signs<'a> {
    call: &'a Call,
    written: Option<Symbol>,
}

/// The likeliest roles. What no argument gives is as in the handout's first pour.
pub fn roles_of(calls: &[Call], view: &View) -> Roles {
    let signs: Vec<Signs<'_>> = calls.iter().map(|call| Signs { call, written: written(call) }).collect();
    let entrance = view.in_matrix(Ends::handout(view.size).entrance);
    let paint = signs.iter().find_map(|signs| signs.written.clone()).unwrap_or(Symbol::Number(1));
    let number = |index: usize| Symbol::Number(index as i64);
    let defaults = [number(entrance.row), number(entrance.col), view.corridor.clone(), paint];

    let arguments = &calls[0].arguments;
    let plain: Vec<usize> = (0..arguments.len().min(MAX_ARGUMENTS)).filter(|&at| arguments[at].1.is_some()).collect();
    let mut choices: Vec<Vec<Option<usize>>> = vec![Vec::new()];
    for _ in &defaults {
        let extended = |chosen: &Vec<Option<usize>>| {
            let free = plain.iter().copied().map(Some).filter(|index| !chosen.contains(index)).chain([None]);
            free.map(|index| [&chosen[..], &[index]].concat()).collect::<Vec<_>>()
        };
        choices = choices.iter().flat_map(extended).collect();
    }
    let is_number = |index: Option<usize>| index.is_some_and(|at| matches!(arguments[at].1, Some(Symbol::Number(_))));
    choices.retain(|chosen| chosen[..2] == [None, None] || (is_number(chosen[0]) && is_number(chosen[1])));
    // A fill that only lists its cells has no colours, whatever else it is told.
    let only_lists = signs.iter().all(|signs| signs.written.is_none()) && !calls[0].end.listed.is_empty();
    if only_lists && plain.len() < defaults.len() {
        choices.retain(|chosen| chosen[2..] == [None, None]);
    }
    let roles = |chosen: &[Option<usize>]| {
        let given = |role: usize| chosen[role].map_or(Given::Always(defaults[role].clone()), Given::Argument);
        Roles { row: given(0), column: given(1), source: given(2), dest: given(3) }
    };
    // Of equals the last is taken, and the handout's order comes first.
    let best = choices.iter().rev().max_by_key(|chosen| {
        let named = chosen.iter().enumerate().filter(|(role, at)| at.is_some_and(|at| suits(*role, &arguments[at].0)));
        let used = chosen.iter().flatten().count();
        (named.count() * NAME_WEIGHT + used * 2 * SIGN_WEIGHT) * signs.len() + fit(&roles(chosen), &signs, entrance)
    });
    roles(best.expect("no argument at all is always a choice"))
}

/// Where in the matrix a call pours, if that is inside it.
pub fn start(roles: &Roles, call: &Call) -> Option<Pos> {
    let index = |given: &Given| match given.in_call(call)? {
        Symbol::Number(number) => usize::try_from(*number).ok(),
        Symbol::Text(_) => None,
    };
    let pos = Pos::new(index(&roles.row)?, index(&roles.column)?);
    call.before.as_ref()?.get(pos).map(|_| pos)
}

/// Whether the fill is told more than the handout's is, and no source. It may then be told to cross minotaurs.
pub fn has_own_rules(roles: &Roles, call: &Call) -> bool {
    let all = [&roles.row, &roles.column, &roles.source, &roles.dest];
    let source = roles.source.in_call(call).filter(|_| matches!(roles.source, Given::Argument(_)));
    match source {
        Some(Symbol::Text(symbols)) => symbols.len() > 1,
        Some(Symbol::Number(_)) => false,
        None => call.arguments.len() > all.iter().filter(|given| matches!(given, Given::Argument(_))).count(),
    }
}

fn suits(role: usize, name: &str) -> bool {
    static PATTERNS: LazyLock<[Regex; 4]> =
        LazyLock::new(|| NAMES.map(|names| Regex::new(&format!("(?i){names}")).expect("the patterns are valid")));
    PATTERNS[role].is_match(name)
}

fn fit(roles: &Roles, signs: &[Signs<'_>], entrance: Pos) -> usize {
    let mut fit = 0;
    for Signs { call, written } in signs {
        let start = start(roles, call);
        let before = start.and_then(|pos| call.before.as_ref()?.get(pos));
        let after = start.and_then(|pos| call.end.after.as_ref()?.get(pos));
        let dest = roles.dest.in_call(call);
        let signs = [before == roles.source.in_call(call), after == dest && after != before, written.as_ref() == dest];
        fit += SIGN_WEIGHT * signs.into_iter().filter(|&holds| holds).count();
        fit += ENTRANCE_WEIGHT * usize::from(start == Some(entrance));
    }
    fit
}

/// What it put in most of the cells that it changed.
fn written(call: &Call) -> Option<Symbol> {
    let (before, after) = (call.before.as_ref()?, call.end.after.as_ref()?);
    commonest(after.positions().filter(|&pos| after.get(pos) != before.get(pos)).filter_map(|pos| after.get(pos)))
}
