//! Kills a run's processes and deletes its folder even if the grader itself is killed.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// The watchdog's shell script. It reads the process group, and then waits for a second line. If its input closes
/// first, the grader has died, so it kills the group and deletes the folder.
///
/// On Linux it also kills any process that left the group. It recognises them by `TMPDIR` in their environment.
const SCRIPT: &str = r#"
trap '' INT TERM HUP
read -r group
read -r done || kill -s KILL -- "-$group"
for file in $(grep -lszxF "TMPDIR=$1" /proc/[0-9]*/environ); do
    process=${file#/proc/}
    kill -s KILL "${process%/environ}"
done
[ -n "$done" ] || { rm -rf -- "$1"; rmdir -- "${1%/*}"; }
"#;

/// A shell that cleans up after one run. Windows needs none: see [`super::process::start`].
pub struct Watchdog(Option<Child>);

impl Watchdog {
    pub fn start(run_folder: &Path) -> io::Result<Self> {
        if !cfg!(unix) {
            return Ok(Self(None));
        }
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT, "watchdog"]).arg(run_folder).env_clear().env("PATH", "/usr/bin:/bin");
        shell.current_dir("/").stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // The watchdog has its own process group, so that a signal to the grader's group does not end it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut shell, 0);
        Ok(Self(Some(shell.spawn()?)))
    }

    /// Tells the watchdog which process group to kill if the grader dies.
    pub fn watch(&mut self, group: u32) {
        self.send(&format!("{group}\n"));
    }

    fn send(&mut self, lines: &str) {
        if let Some(input) = self.0.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            // An uncontained program may have killed the watchdog. The run is still valid.
            let _ = input.write_all(lines.as_bytes());
        }
    }
}

impl Drop for Watchdog {
    /// Tells the watchdog that the run is over. It sends two lines, because no group was sent if no program started.
    fn drop(&mut self) {
        self.send("done\ndone\n");
        if let Some(shell) = &mut self.0 {
            let _ = shell.wait();
        }
    }
}
