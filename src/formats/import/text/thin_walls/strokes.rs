//! The characters that thin walls are drawn with.

/// The box-drawing characters, by the ways in which a line leaves their middle.
const UP: &str = "│┃║└┘├┤┴┼╵╰╯┗┛┣┫┻╋╹╚╝╠╣╩╬╘╙╛╜╞╟╡╢╧╨╪╫┠┨┷┝┥┸╂┿";
const DOWN: &str = "│┃║┌┐├┤┬┼╷╭╮┏┓┣┫┳╋╻╔╗╠╣╦╬╒╓╕╖╞╟╡╢╤╥╪╫┠┨┯┝┥┰╂┿";
const LEFT: &str = "─━═┐┘┤┬┴┼╴╮╯┓┛┫┳┻╋╸╗╝╣╦╩╬╕╖╛╜╡╢╤╥╧╨╪╫┨┯┷┥┰┸╂┿";
const RIGHT: &str = "─━═┌└├┬┴┼╶╭╰┏┗┣┳┻╋╺╔╚╠╦╩╬╒╓╘╙╞╟╤╥╧╨╪╫┠┯┷┝┰┸╂┿";

pub fn goes_up(c: char) -> bool {
    UP.contains(c)
}

pub fn goes_down(c: char) -> bool {
    DOWN.contains(c)
}

pub fn goes_left(c: char) -> bool {
    LEFT.contains(c)
}

pub fn goes_right(c: char) -> bool {
    RIGHT.contains(c)
}

pub fn is_box(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

/// Part of a wall that runs across.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '_' | '=' | '–' | '—' | '─' | '━' | '═')
}

/// Part of a wall that runs down.
pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

/// Drawn only where walls meet or end.
pub fn is_joint(c: char) -> bool {
    c == '+' || (is_box(c) && !is_dash(c) && !is_bar(c))
}

/// What some drawings have for a post, and others for a mark in a room.
pub fn may_be_post(c: char) -> bool {
    matches!(c, 'o' | 'O' | '.' | ',' | ':' | '\'' | '`' | '*' | '#' | '·' | '•')
}

pub fn is_stroke(c: char) -> bool {
    is_dash(c) || is_bar(c) || is_joint(c)
}
