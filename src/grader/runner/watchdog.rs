//! Ends a run's processes even if the grader is killed, when it can do nothing itself.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// Its input closes when the grader ends, however that happens. A process that left its group is found, on Linux, by
/// the temporary folder in its environment.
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

/// A shell that outlives the grader by a moment. Windows needs none: see [`super::process::start`].
pub struct Watchdog(Option<Child>);

impl Watchdog {
    pub fn start(run_folder: &Path) -> io::Result<Self> {
        if !cfg!(unix) {
            return Ok(Self(None));
        }
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT, "watchdog"]).arg(run_folder).env_clear().env("PATH", "/usr/bin:/bin");
        shell.current_dir("/").stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // Out of the grader's group, a signal to all of that does not reach it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut shell, 0);
        Ok(Self(Some(shell.spawn()?)))
    }

    pub fn watch(&mut self, group: u32) {
        self.tell(&format!("{group}\n"));
    }

    fn tell(&mut self, lines: &str) {
        if let Some(input) = self.0.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            // An uncontained program may have killed it, and the run is no less valid.
            let _ = input.write_all(lines.as_bytes());
        }
    }
}

impl Drop for Watchdog {
    /// The first line stands for the group if no program was started.
    fn drop(&mut self) {
        self.tell("done\ndone\n");
        if let Some(shell) = &mut self.0 {
            let _ = shell.wait();
        }
    }
}
