//! Recognises Python 2 code from the errors that Python 3 gives for it.

use std::sync::LazyLock;

use regex_lite::Regex;

/// Python 3's errors for names and habits that only Python 2 allows.
const MISSING_NAMES: [&str; 5] = [
    r"NameError: name '(xrange|raw_input|unicode|basestring|unichr|long|reduce|cmp|execfile|reload)'",
    r"has no attribute '(has_key|iteritems|iterkeys|itervalues|xreadlines|maxint|izip|imap)'",
    r"No module named '(Queue|StringIO|cStringIO|cPickle|sets|__builtin__|tk[A-Z]\w+)'",
    r"unsupported operand type\(s\) for >>: 'builtin_function_or_method'",
    r"TabError",
];

/// Text in a syntax error, or in the line that it quotes, that shows syntax that only Python 2 has.
const OLD_FORMS: [&str; 7] = [
    r"Missing parentheses in call to '(print|exec)'",
    r#"(?m)(^|[:;])\s*(print|exec)(\s+[\w"'\[]|["'])"#,
    r"(?m)^\s*(except|raise)\s+([\w.]+|\([^)]*\))\s*,",
    r"leading zeros in decimal integer",
    r#"<>|`.*`|\b\d+L\b|\bur["']"#,
    r"(?m)^\s*def \w+\((.*,\s*)?\(",
    r"lambda\s*\(",
];

/// Returns true if the `errors` that Python 3 printed show that the program is Python 2.
pub fn shows_python2(errors: &str) -> bool {
    static PATTERNS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
        [&MISSING_NAMES[..], &OLD_FORMS]
            .map(|all| Regex::new(&format!("({})", all.join(")|("))).expect("the patterns are valid"))
    });
    let [missing_name, old_form] = &*PATTERNS;
    missing_name.is_match(errors) || (errors.contains("SyntaxError") && old_form.is_match(errors))
}

#[test]
fn only_a_python_2_form_or_name_shows_python_2() {
    let rejected = |line: &str| format!("  File \"source\", line 3\n    {line}\n    ^\nSyntaxError: invalid syntax\n");
    for old in ["if a: print a", "print\"x\"", "except IOError, e:", "raise E, 'x'", "if a <> b:", "def f(m, (r, c)):"]
    {
        assert!(shows_python2(&rejected(old)), "{old}");
    }
    for typo in ["if a = b:", "print('x'", "except (A, B)", "def f(m, r, c)", "for r in range(3)"] {
        assert!(!shows_python2(&rejected(typo)), "{typo}");
    }
    assert!(shows_python2("NameError: name 'xrange' is not defined"));
    assert!(!shows_python2("    print x <> y\nNameError: name 'row' is not defined"));
}
