//! Finds the installed Pythons.

use std::process::Command;

/// The full path of Python 3.
pub fn python3() -> String {
    find(3, &["python3", "python", "py -3"]).expect("these tests need Python 3 on the search path")
}

/// The full path of Python 2. A test that needs it fails without it.
pub fn python2() -> String {
    find(2, &["python2", "python2.7", "py -2", "python"])
        .expect("this test needs Python 2 on the search path. Run .ci/python-test, which installs it")
}

/// The full path of the first of these commands that starts a Python of this major version.
pub fn find(major: u32, commands: &[&str]) -> Option<String> {
    let script = format!("import sys; assert sys.version_info[0] == {major}; print(sys.executable)");
    for command in commands {
        let words: Vec<&str> = command.split(' ').collect();
        if let Ok(output) = Command::new(words[0]).args(&words[1..]).args(["-c", &script]).output()
            && output.status.success()
        {
            return Some(String::from_utf8(output.stdout).unwrap().trim().to_owned());
        }
    }
    None
}
