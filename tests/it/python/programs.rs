//! Students' programs. Most are the handout's program with one change, or with some lines before or after it.

/// A right program, which Python 2 and Python 3 both run.
pub const HANDOUT: &str = include_str!("../../../.ci/handout.py");
pub const LOOPS: &str = "while True: pass\n";
pub const ENDLESS_FILL: &str = include_str!("programs/endless_fill.py");
pub const NEVER_CLOSES_ANSWER: &str = include_str!("programs/never_closes_answer.py");
pub const TITLE_THEN_CRASH: &str = include_str!("programs/title_then_crash.py");

/// The handout's program, after it draws with the turtle.
pub fn draws() -> String {
    before_handout(include_str!("programs/draws.py"))
}

pub fn uses_widgets() -> String {
    before_handout(include_str!("programs/widgets.py"))
}

pub fn waits_for_enter() -> String {
    before_handout("input('Press Enter'); input()")
}

pub fn ignores_the_minotaur() -> String {
    handout_with(r#""M": 2"#, r#""M": 0"#)
}

pub fn prints_the_verdict() -> String {
    handout_with("answer.write(", "print(")
}

pub fn writes_another_file() -> String {
    handout_with("answer-maze.txt", "result.txt")
}

/// The handout's program with the given Python expression in place of the maze's file name.
pub fn opens(expression: &str) -> String {
    handout_with(r#""maze.txt""#, expression)
}

/// The handout's program with a print statement, which only Python 2 accepts.
pub fn python2_only() -> String {
    after_handout(r#"print "done""#)
}

/// The handout's program with an accented name in its header, saved as Windows-1252.
pub fn saved_as_windows_1252() -> Vec<u8> {
    [b"###   - Jos\xe9 (j1)\n", HANDOUT.as_bytes()].concat()
}

/// The handout's program with an accented name in its header, saved as UTF-16 with a byte order mark.
pub fn saved_as_utf16() -> Vec<u8> {
    before_handout("\u{feff}###   - José (j1)").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// A solver, a package that it imports, and a second program that only draws.
pub fn several_files() -> Vec<(&'static str, String)> {
    vec![
        ("solver.py", before_handout("from lib.sides import SIDES")),
        ("lib/__init__.py", String::new()),
        ("lib/sides.py", "SIDES = 4\n".to_owned()),
        ("draw.py", "import turtle; open('maze.txt'); turtle.done()\n".to_owned()),
    ]
}

pub fn before_handout(lines: &str) -> String {
    format!("{lines}\n{HANDOUT}")
}

pub fn after_handout(lines: &str) -> String {
    format!("{HANDOUT}{lines}\n")
}

#[track_caller]
pub fn handout_with(old: &str, new: &str) -> String {
    replaced(HANDOUT, old, new)
}

/// Replaces every `old` with `new`. It panics if there is none, since a test would then check an unchanged program.
#[track_caller]
pub fn replaced(source: &str, old: &str, new: &str) -> String {
    assert!(source.contains(old), "{old:?} is not in:\n{source}");
    source.replace(old, new)
}

/// Moves the whole program into a function `main`, and does not call it.
pub fn inside_main(source: &str) -> String {
    let body: String = source.lines().map(|line| format!("    {line}\n")).collect();
    format!("def main():\n{body}")
}
