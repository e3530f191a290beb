//! What can be told from the text of a student's Python file.

use std::borrow::Cow;

/// Names that only Python 2 has.
const PYTHON2_NAMES: [&str; 10] = [
    "xrange",
    "raw_input",
    "unicode",
    "basestring",
    "unichr",
    "has_key",
    "iteritems",
    "iterkeys",
    "itervalues",
    "Tkinter",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    pub name: String,
    pub id: Option<String>,
}

impl std::fmt::Display for Student {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.id {
            Some(id) => write!(f, "{} ({id})", self.name),
            None => f.write_str(&self.name),
        }
    }
}

/// The `###   - Name (id)` lines of the comment that the file begins with.
pub fn students(source: &str) -> Vec<Student> {
    let lines = source.trim_start_matches('\u{feff}').split(['\r', '\n']).map(str::trim);
    let header = lines
        .filter(|line| !line.starts_with("import ") && !line.starts_with("from "))
        .take_while(|line| line.is_empty() || line.starts_with('#'));
    let members = header.filter_map(|line| {
        Some((line.starts_with("###"), line.trim_start_matches('#').trim().strip_prefix('-')?.trim()))
    });
    let student = |(as_handout, text): (bool, &str)| match text.strip_suffix(')').and_then(|text| text.rsplit_once('('))
    {
        _ if text.starts_with(['*', '-']) || text.is_empty() => None,
        // A bulleted list of functions, as in `# - read(path)`, has no space before its brackets.
        Some((name, _)) if !as_handout && !name.ends_with(' ') => None,
        Some(("Name ", "id")) => None,
        Some((name, id)) => Some(Student { name: name.trim().to_owned(), id: Some(id.trim().to_owned()) }),
        None => as_handout.then(|| Student { name: text.to_owned(), id: None }),
    };
    members.filter_map(student).collect()
}

/// Whether the source can only be Python 2. Much that is written for Python 2 is also valid Python 3.
pub fn is_python2(source: &str) -> bool {
    let code = code_only(source);
    let words: Vec<&str> = code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let defines = |name: &str| {
        [format!("def {name}"), format!("{name} ="), format!("{name}=")].iter().any(|text| code.contains(text))
    };
    let old_name = PYTHON2_NAMES.iter().any(|name| {
        words.contains(name) && !defines(name) && !["ImportError", "NameError"].iter().any(|error| code.contains(error))
    });
    let old_statement = code.split(['\n', ';', ':']).map(str::trim).any(|statement| {
        let after = |keyword: &str| statement.strip_prefix(keyword).filter(|rest| rest.starts_with([' ', '\t', '"']));
        let unbracketed =
            |rest: &str| rest.trim_start().starts_with(|c: char| c.is_alphanumeric() || "\"_[>".contains(c));
        let with_comma = |rest: &str| rest.split('(').next().is_some_and(|start| start.contains(','));
        after("print").or(after("exec")).is_some_and(unbracketed)
            || after("except").or(after("raise")).is_some_and(with_comma)
    });
    let shebang = source.lines().next().is_some_and(|line| line.starts_with("#!") && line.contains("python2"));
    shebang || old_name || old_statement || code.contains("<>") || code.contains('`')
}

/// Whether the source uses something that both Pythons accept and that means another thing in each.
pub fn may_differ(source: &str) -> bool {
    let code = code_only(source).replace("//", "").replace("list(map(", "").replace("= ", "=");
    code.contains('/') || ["map(", "=zip(", "=filter("].iter().any(|call| code.contains(call))
}

/// Python 2 refuses an accented name in the header unless the file declares its encoding, and Python 3 refuses
/// Latin-1. UTF-8 behind a byte order mark suits both, and moves no line.
pub fn readable(source: &[u8]) -> Cow<'_, [u8]> {
    let declares =
        |line: &[u8]| ["coding:", "coding="].iter().any(|mark| memchr::memmem::find(line, mark.as_bytes()).is_some());
    if source.is_ascii() || source.split(|&byte| byte == b'\n').take(2).any(declares) {
        return source.into();
    }
    let encoding = if std::str::from_utf8(source).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    format!("\u{feff}{}", encoding.decode(source).0).into_bytes().into()
}

/// Whether `source` imports the file with this bare name.
pub fn imports(source: &str, file: &str) -> bool {
    let module = super::submissions::stem(file);
    source.contains(module)
        && code_only(source).lines().map(str::trim).any(|line| {
            (line.starts_with("import ") || line.starts_with("from "))
                && line.split([' ', ',', '.']).any(|word| word == module)
        })
}

/// Without comments, and with every string cut down to `""`.
fn code_only(source: &str) -> String {
    let (mut code, mut rest) = (String::new(), source);
    while let Some(start) = rest.find(['#', '"', '\'']) {
        code += &rest[..start];
        rest = &rest[start..];
        if rest.starts_with('#') {
            rest = rest.find(['\r', '\n']).map_or("", |end| &rest[end..]);
            continue;
        }
        let quote = ["\"\"\"", "'''"].into_iter().find(|triple| rest.starts_with(triple)).unwrap_or(&rest[..1]);
        rest = &rest[quote.len()..];
        while !rest.is_empty() && !rest.starts_with(quote) {
            let skipped = rest.chars().take(if rest.starts_with('\\') { 2 } else { 1 });
            rest = &rest[skipped.map(char::len_utf8).sum::<usize>()..];
        }
        rest = rest.strip_prefix(quote).unwrap_or(rest);
        code += "\"\"";
    }
    (code + rest).replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn python_2_is_told_by_its_code_and_not_by_comments_or_strings() {
        for old in [
            "print 'x'",
            "if a: print a",
            "print\"x\"",
            "for i in xrange(3): pass",
            "try: f()\nexcept IOError, e: pass",
            "a <> b",
        ] {
            assert!(is_python2(old), "{old}");
        }
        for either in [
            "print('x')",
            "print ('x')",
            "# print x",
            "s = '''\nprint x `'''",
            "xrange = range",
            "try: input = raw_input\nexcept NameError: pass",
            "except (A, B): pass",
            "raise E('a', 1)",
            "print_maze(m)",
        ] {
            assert!(!is_python2(either), "{either}");
        }
    }

    #[test]
    fn the_header_names_the_team() {
        let source = "# -*- coding: utf-8 -*-\r\n### Date: today\r\n###   - First Student (a1)\r\n###   - Second (B) Student (b2)\r\nx = 1\r\n### - Not (c3)";
        assert_eq!(
            students(source).iter().map(Student::to_string).collect::<Vec<_>>(),
            ["First Student (a1)", "Second (B) Student (b2)"]
        );
    }
}
