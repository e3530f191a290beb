//! Limits what a student's program can reach. Linux and macOS can enforce this, and Windows cannot.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::process::{self, StartedProcess};
use crate::fs::disk;

/// The rules for macOS, apart from the readable paths. `OWN` is the run's own folder.
///
/// Both `process-info*` and a free choice of `sysctl` would show the environment variables of other processes.
const MACOS_PROFILE: &str = r#"(version 1)
(deny default)
(deny process-info*)
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name-prefix "kern.sysv.") (sysctl-name-prefix "kern.max") (sysctl-name-prefix "kern.usrstack")
  (sysctl-name "kern.argmax") (sysctl-name "kern.hostname") (sysctl-name "kern.ngroups") (sysctl-name "kern.version"))
(allow process-fork process-exec file-read-metadata file-map-executable ipc-posix-sem)
(allow signal (target same-sandbox))
(allow process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/"))
(allow file-write-data (literal "/dev/null"))
(allow file-read* file-write* (subpath (param "OWN")))
(allow network-bind network-inbound network-outbound (subpath (param "OWN")))
"#;

/// What a program may do outside its own folder: read some paths, and nothing else.
#[derive(Clone)]
pub struct Containment {
    pub readable: Vec<PathBuf>,
    /// Whether a program may mark a file as executable by its owner, as a compiler must. Only Linux needs to be told.
    pub may_compile: bool,
}

/// The reason why programs cannot be contained.
#[derive(Clone, Debug, thiserror::Error)]
pub enum NotContained {
    #[error("Programs cannot be contained on this system.")]
    Unsupported,
    #[error("Programs cannot be contained on this system: a test program could {0}.")]
    ProbeGotOut(String),
    #[error(
        "The command cannot run even an empty program while it is contained.{} If it must read a folder other \
         than the suite, name that folder in the command.",
        last_words(.stderr)
    )]
    CommandFails { stderr: String },
}

fn last_words(text: &str) -> String {
    text.trim().lines().last().map_or(String::new(), |line| format!(" It said: {line:?}."))
}

impl Containment {
    /// Returns the command that starts `program`, which is then given to [`Self::start`].
    pub fn command(&self, program: &Path, own_folder: &Path) -> Command {
        let (wrapper, arguments) = if cfg!(target_os = "macos") {
            ("/usr/bin/sandbox-exec", self.macos_arguments(&disk::real_path(own_folder)))
        } else if self.may_compile {
            // With this mask a compiler asks for the one mode that is allowed, which opens no file to other users.
            ("/bin/sh", ["-c", r#"umask 077; exec "$@""#, "sh"].map(OsString::from).to_vec())
        } else {
            return Command::new(program);
        };
        let mut command = Command::new(wrapper);
        command.args(arguments).arg(program);
        command
    }

    /// Starts `command` contained, with full access to `own_folder`.
    #[cfg(target_os = "linux")]
    pub fn start(&self, command: Command, own_folder: &Path) -> io::Result<StartedProcess> {
        use std::os::unix::process::CommandExt;

        // A contained process cannot start a process group, so that it cannot leave its own. This one starts it instead.
        let mut leader = Command::new("/bin/sh").args(["-c", ":"]).env_clear().process_group(0).spawn()?;
        let group = leader.id();
        // The rules cannot be removed from a thread, so they are applied to a short-lived one.
        let contained = || {
            super::linux_rules::restrict_this_thread(self, own_folder, group, super::linux_rules::NEWEST_LANDLOCK)?;
            process::start(command, Some(group))
        };
        let started = std::thread::scope(|scope| scope.spawn(contained).join());
        // The group lasts until its leader has been waited for, and then for as long as it has other members.
        let _ = leader.wait();
        started.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    #[cfg(not(target_os = "linux"))]
    pub fn start(&self, command: Command, _own_folder: &Path) -> io::Result<StartedProcess> {
        if cfg!(target_os = "macos") { process::start(command, None) } else { Err(io::ErrorKind::Unsupported.into()) }
    }

    /// Returns the arguments for `sandbox-exec`. Paths are passed as parameters, so that none can be read as a rule.
    fn macos_arguments(&self, own_folder: &Path) -> Vec<OsString> {
        let mut profile = MACOS_PROFILE.to_owned();
        let mut arguments = Vec::new();
        let mut define = |name: &str, path: &Path| {
            let mut definition = OsString::from(format!("{name}="));
            definition.push(path);
            arguments.extend(["-D".into(), definition]);
        };
        define("OWN", own_folder);
        for (index, path) in self.readable.iter().enumerate() {
            define(&format!("READ{index}"), path);
            profile += &format!("(allow file-read* (subpath (param \"READ{index}\")))\n");
        }
        arguments.extend(["-p".into(), profile.into()]);
        arguments
    }
}

#[test]
fn a_path_never_becomes_part_of_the_macos_profile() {
    let containment = Containment { readable: vec!["/a \")) (allow default".into()], may_compile: false };
    let arguments = containment.macos_arguments(Path::new("/own"));
    assert_eq!(arguments[..5], ["-D", "OWN=/own", "-D", "READ0=/a \")) (allow default", "-p"]);
    assert_eq!(arguments[5], *format!("{MACOS_PROFILE}(allow file-read* (subpath (param \"READ0\")))\n"));
}
