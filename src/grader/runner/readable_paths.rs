//! Lists what a contained program may read: the system's programs and libraries, and what its command needs.

use std::path::{Path, PathBuf};

use crate::fs::disk;

/// Patterns for the system's own files. Most of `/etc` and `/proc` is left out, because it can hold passwords and other
/// processes' arguments.
const SYSTEM: &str = if cfg!(target_os = "macos") {
    "/usr /bin /sbin /System/Library /System/Volumes/Preboot/Cryptexes /Library/Apple /Library/Developer \
     /Library/Frameworks /Library/Java /Applications/Xcode.app /opt/homebrew/Cellar /opt/homebrew/opt \
     /opt/homebrew/lib /opt/local/lib /var/db/dyld /var/db/timezone /var/select /etc/ssl/openssl.cnf"
} else {
    "/usr /bin /sbin /lib* /nix/store /gnu/store /etc/ld* /etc/locale* /etc/localtime /etc/passwd /etc/group \
     /etc/nsswitch.conf /etc/os-release /etc/mime.types /etc/terminfo /etc/fonts /etc/matplotlibrc /etc/python* \
     /etc/java* /etc/perl /etc/php* /etc/R /etc/mono /etc/crypto-policies /etc/ssl/openssl.cnf \
     /etc/pki/tls/openssl.cnf /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu"
};
const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];
/// The parts of an installation that its programs load. The rest is left out, because an installation may share its
/// folder with the user's files, as `~/.local` does.
const INSTALLATION_PARTS: [&str; 9] =
    ["lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg", "Python", "Resources", "Frameworks"];

/// Returns the paths that a program may read, with everything under them.
///
/// No `secret` is among them, nor the home folder as a whole. The home folder and the folders around the secrets are
/// hidden even where they are among the system's files, apart from the `needed` paths in them.
pub fn readable_paths(needed: &[PathBuf], secrets: &[PathBuf]) -> Vec<PathBuf> {
    let home = existing(std::env::home_dir());
    let mut surroundings = existing(secrets.iter().map(|secret| disk::folder_of(secret).to_owned()));
    surroundings.extend(home.clone());
    surroundings.retain(|folder| folder.parent().is_some());
    let secrets = existing(secrets.iter().cloned());
    let hidden = [secrets.clone(), surroundings].concat();

    let mut readable = DEVICES.map(PathBuf::from).to_vec();
    let system = SYSTEM.split_whitespace().flat_map(|pattern| glob::glob(pattern).into_iter().flatten().flatten());
    for path in existing(system) {
        collect_readable(&path, &hidden, &mut readable);
    }
    for path in existing(needed.iter().filter(|path| path.is_absolute()).cloned()) {
        let is_too_wide =
            home.iter().chain([&disk::real_path(&std::env::temp_dir())]).any(|place| place.starts_with(&path));
        if !is_too_wide {
            collect_readable(&path, &secrets, &mut readable);
        }
    }
    readable.sort();
    readable.dedup_by(|later, earlier| later.starts_with(earlier));
    readable
}

/// Returns the paths that the programs of the installation in `prefix` need.
pub fn installation(prefix: &Path) -> Vec<PathBuf> {
    INSTALLATION_PARTS.map(|part| prefix.join(part)).to_vec()
}

/// Returns `path`, and the installation that it belongs to if it is a program in a folder named `bin` or `shims`.
pub fn with_installation(path: &Path) -> Vec<PathBuf> {
    let mut paths = vec![path.to_owned()];
    for spelling in [path, &disk::real_path(path)] {
        let folder = disk::folder_of(spelling);
        match disk::file_name(folder).as_str() {
            "bin" => paths.extend(installation(disk::folder_of(folder))),
            // A version manager, such as pyenv, keeps its scripts and all its versions beside its shims.
            "shims" => paths.push(disk::folder_of(folder).to_owned()),
            _ => {}
        }
    }
    paths
}

/// Returns those of `paths` that exist, in full and without links.
pub fn existing(paths: impl IntoIterator<Item = PathBuf>) -> Vec<PathBuf> {
    paths.into_iter().filter_map(|path| path.canonicalize().ok()).collect()
}

/// Adds everything under `path` to `readable`, except the `hidden` places.
///
/// Rules can allow but not forbid. So a folder that holds a hidden place is not added itself; its other entries are.
/// Symbolic links are skipped, because the system checks the path of their target.
fn collect_readable(path: &Path, hidden: &[PathBuf], readable: &mut Vec<PathBuf>) {
    if path.is_symlink() || hidden.iter().any(|place| path.starts_with(place)) {
        return;
    }
    if !hidden.iter().any(|place| place.starts_with(path)) {
        return readable.push(path.to_owned());
    }
    for entry in std::fs::read_dir(path).into_iter().flatten().flatten() {
        collect_readable(&entry.path(), hidden, readable);
    }
}

#[cfg(unix)]
#[test]
fn a_needed_folder_is_readable_without_its_secrets_and_the_home_folder_never_is() {
    let folder = tempfile::tempdir().unwrap();
    let top = folder.path().canonicalize().unwrap();
    for name in ["tool/bin/run", "tool/lib/code", "tool/lib/suite.ron", "tool/share/keys"] {
        std::fs::create_dir_all(disk::folder_of(&top.join(name))).unwrap();
        std::fs::write(top.join(name), "").unwrap();
    }
    let home = std::env::home_dir().unwrap();
    let needed = [with_installation(&top.join("tool/bin/run")), vec![home.clone(), "/".into()]].concat();
    let readable = readable_paths(&needed, &[top.join("tool/lib/suite.ron")]);
    let here: Vec<_> = readable.iter().filter_map(|path| path.strip_prefix(&top).ok()?.to_str()).collect();
    assert_eq!(here, ["tool/bin/run", "tool/lib/code"]);
    assert!(!readable.iter().any(|path| home.starts_with(path)), "{readable:?}");
}
