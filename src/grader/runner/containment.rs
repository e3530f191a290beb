//! Limits the files and the network that a student's program can use. Only Linux can enforce this, with Landlock.

use std::io;
use std::path::{Path, PathBuf};

/// The places outside its own folder that a program may write to. Python's `multiprocessing` keeps its locks in
/// `/dev/shm`.
const WRITABLE_DEVICES: [&str; 2] = ["/dev/null", "/dev/shm"];

/// The paths that a program may read and write. Everything that is not hidden is readable, so that an interpreter works
/// wherever it is installed.
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub struct Containment {
    readable: Vec<PathBuf>,
    writable: Vec<PathBuf>,
}

impl Containment {
    /// Returns rules that hide `secrets` and the `surroundings` folders. The interpreter's `needed_paths` stay readable
    /// even inside `surroundings`, but a secret is never readable.
    pub fn new(secrets: &[PathBuf], surroundings: &[PathBuf], needed_paths: &[PathBuf]) -> Self {
        let canonical =
            |paths: &[PathBuf]| paths.iter().filter_map(|path| path.canonicalize().ok()).collect::<Vec<_>>();
        let secrets = canonical(secrets);
        let mut hidden = [secrets.clone(), canonical(surroundings)].concat();
        hidden.retain(|place| place.parent().is_some());
        let mut readable = Vec::new();
        collect_readable(Path::new("/"), &hidden, &mut readable);
        for needed in canonical(needed_paths) {
            collect_readable(&needed, &secrets, &mut readable);
        }
        let mut writable = WRITABLE_DEVICES.map(PathBuf::from).to_vec();
        writable.retain(|device| !secrets.iter().any(|path| path.starts_with(device)));
        Self { readable, writable }
    }

    /// Returns true if this system can enforce containment.
    pub fn is_available() -> bool {
        Self { readable: Vec::new(), writable: Vec::new() }.apply_to(Path::new("/"), || Ok(())).is_ok()
    }

    /// Calls `start`, and contains every process that it starts. Those processes have full access to `own_folder`.
    #[cfg(target_os = "linux")]
    pub fn apply_to<T: Send>(&self, own_folder: &Path, start: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
        // The rules cannot be removed from a thread, so they are applied to a short-lived one.
        let contained = || match self.restrict_this_thread(own_folder).map_err(io::Error::other)?.ruleset {
            landlock::RulesetStatus::NotEnforced => Err(io::ErrorKind::Unsupported.into()),
            _ => start(),
        };
        std::thread::scope(|scope| scope.spawn(contained).join())
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    #[cfg(not(target_os = "linux"))]
    pub fn apply_to<T: Send>(&self, _: &Path, _: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Applies the rules to the current thread. An older kernel enforces only the rules that it supports.
    #[cfg(target_os = "linux")]
    fn restrict_this_thread(&self, own_folder: &Path) -> Result<landlock::RestrictionStatus, landlock::RulesetError> {
        use landlock::{
            ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope, path_beneath_rules,
        };
        let abi = ABI::V6;
        Ruleset::default()
            .handle_access(AccessFs::from_all(abi))?
            .handle_access(AccessNet::from_all(abi))?
            .scope(Scope::from_all(abi))?
            .create()?
            .add_rules(path_beneath_rules(&self.readable, AccessFs::from_read(abi)))?
            .add_rules(path_beneath_rules(&self.writable, AccessFs::from_write(abi)))?
            .add_rules(path_beneath_rules([own_folder], AccessFs::from_all(abi)))?
            .restrict_self()
    }
}

/// Adds everything under `path` to `readable`, except the `hidden` places.
///
/// Landlock rules can allow but not forbid. So a folder that holds a hidden place is not added itself; its other
/// entries are. Symbolic links are skipped, because Landlock checks the path of their target.
fn collect_readable(path: &Path, hidden: &[PathBuf], readable: &mut Vec<PathBuf>) {
    if path.is_symlink() || hidden.iter().any(|place| place == path) {
        return;
    }
    if !hidden.iter().any(|place| place.starts_with(path)) {
        return readable.push(path.to_owned());
    }
    for entry in std::fs::read_dir(path).into_iter().flatten().flatten() {
        collect_readable(&entry.path(), hidden, readable);
    }
}
