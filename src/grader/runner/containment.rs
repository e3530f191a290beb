//! What a student's program may touch. On Linux, Landlock enforces it.

use std::io;
use std::path::{Path, PathBuf};

/// Places that ordinary programs write to. Python's `multiprocessing` keeps its locks in the second.
const DEVICES: [&str; 2] = ["/dev/null", "/dev/shm"];

/// A program may read all but the hidden places, so that an interpreter works wherever it is installed.
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
pub struct Containment {
    readable: Vec<PathBuf>,
    writable: Vec<PathBuf>,
}

impl Containment {
    /// Hides `secrets`, and `surroundings` too. What the command has `needs` of stays readable, less any secret in it.
    pub fn new(secrets: &[PathBuf], surroundings: &[PathBuf], needs: &[PathBuf]) -> Self {
        let real = |paths: &[PathBuf]| paths.iter().filter_map(|path| path.canonicalize().ok()).collect::<Vec<_>>();
        let secrets = real(secrets);
        let mut hidden = [secrets.clone(), real(surroundings)].concat();
        hidden.retain(|place| place.parent().is_some());
        let mut readable = Vec::new();
        collect_readable(Path::new("/"), &hidden, &mut readable);
        for needed in real(needs) {
            collect_readable(&needed, &secrets, &mut readable);
        }
        let mut writable = DEVICES.map(PathBuf::from).to_vec();
        writable.retain(|device| !secrets.iter().any(|path| path.starts_with(device)));
        Self { readable, writable }
    }

    pub fn is_available() -> bool {
        Self { readable: Vec::new(), writable: Vec::new() }.around(Path::new("/"), || Ok(())).is_ok()
    }

    /// Calls `start` so that the processes that it starts are contained, and may do as they like in `own_folder`.
    #[cfg(target_os = "linux")]
    pub fn around<T: Send>(&self, own_folder: &Path, start: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
        // The rules bind a thread for good, so they get one that ends here.
        let contained = || match self.bind_this_thread(own_folder).map_err(io::Error::other)?.ruleset {
            landlock::RulesetStatus::NotEnforced => Err(io::ErrorKind::Unsupported.into()),
            _ => start(),
        };
        std::thread::scope(|scope| scope.spawn(contained).join())
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    #[cfg(not(target_os = "linux"))]
    pub fn around<T: Send>(&self, _: &Path, _: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// An older kernel enforces as much of this as it knows.
    #[cfg(target_os = "linux")]
    fn bind_this_thread(&self, own_folder: &Path) -> Result<landlock::RestrictionStatus, landlock::RulesetError> {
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

/// Landlock can only allow, so this lists what lies beside the way to each hidden place.
/// A link is left out: what it leads to is judged by its own path.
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
