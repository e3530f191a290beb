//! Contains a thread and the processes that it starts, on Linux. Landlock limits the files that they can use, and
//! seccomp filters close what this kernel's Landlock leaves open.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, LandlockStatus, RestrictionStatus, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    RulesetStatus, Scope, path_beneath_rules,
};
use libc::c_long;
use seccompiler::SeccompCmpOp::{self, Eq, Gt, MaskedEq, Ne};
use seccompiler::{BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule};

use super::containment::Containment;

pub const NEWEST_LANDLOCK: ABI = ABI::V10;
/// System calls that `libc` does not name on every processor. They have the same numbers on all.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;
/// The mode of a program that only its owner can use.
const PRIVATE_PROGRAM: u32 = 0o700;
/// On x86-64, a system call can also be made with this bit added to its number.
const X32_BIT: i64 = 0x4000_0000;

/// Compares one argument of a system call, given by its index, with a value.
type ArgumentTest = (u8, SeccompCmpOp, u32);
/// A system call, with the tests that its arguments must all pass for a filter to act on it.
type CallPattern = (c_long, Vec<ArgumentTest>);

/// Applies all the rules to the current thread, using what the kernel has of the Landlock version `abi`. Its processes
/// can join no process group but `group`.
pub fn restrict_this_thread(containment: &Containment, own_folder: &Path, group: u32, abi: ABI) -> io::Result<()> {
    let status = restrict_files(containment, own_folder, abi).map_err(io::Error::other)?;
    let abi = match status.landlock {
        LandlockStatus::Available { effective_abi, .. } if status.ruleset != RulesetStatus::NotEnforced => {
            effective_abi.min(abi)
        }
        _ => return Err(io::ErrorKind::Unsupported.into()),
    };
    filter(refused_calls(group, abi), libc::EACCES).map_err(io::Error::other)?;
    filter(ignored_calls(group, containment.may_compile), 0).map_err(io::Error::other)
}

fn restrict_files(containment: &Containment, own_folder: &Path, abi: ABI) -> Result<RestrictionStatus, RulesetError> {
    let mut ruleset = Ruleset::default().handle_access(AccessFs::from_all(abi))?;
    if abi >= ABI::V6 {
        ruleset = ruleset.scope(Scope::from_all(abi))?;
    }
    let all_but_devices = AccessFs::from_all(abi) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    ruleset
        .create()?
        .add_rules(path_beneath_rules(&containment.readable, AccessFs::from_read(abi)))?
        .add_rules(path_beneath_rules([own_folder, Path::new("/dev/null")], all_but_devices))?
        .restrict_self()
}

/// Returns the system calls that fail.
fn refused_calls(group: u32, abi: ABI) -> Vec<CallPattern> {
    use libc::*;
    // Sockets lead to the network and the session bus, and io_uring could open one unseen. The other calls reach the
    // user's keys, or make shared objects that outlive the program.
    let mut calls = always(&[SYS_socket, SYS_io_uring_setup, SYS_keyctl, SYS_add_key, SYS_request_key]);
    calls.extend(always(&[SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semctl, SYS_msgget, SYS_msgctl]));
    calls.extend(always(&[SYS_mq_open, SYS_mq_unlink]));
    // One of a pair of datagram sockets can still send to any address.
    calls.extend([SOCK_DGRAM, SOCK_RAW].map(|kind| (SYS_socketpair, vec![(1, MaskedEq(0xf), kind as u32)])));
    calls.push((SYS_prlimit64, vec![(0, Ne, 0)]));
    if abi < ABI::V3 {
        calls.extend(always(&[SYS_truncate, SYS_openat2]));
        // Opening a file can empty it without asking for the right to write.
        for mode in [O_RDONLY, O_WRONLY | O_RDWR] {
            let empties =
                |flags| vec![(flags, MaskedEq((O_WRONLY | O_RDWR | O_TRUNC) as u64), (mode | O_TRUNC) as u32)];
            calls.push((SYS_openat, empties(2)));
            #[cfg(target_arch = "x86_64")]
            calls.push((SYS_open, empties(1)));
        }
    }
    if abi < ABI::V6 {
        // A negative id names another group or all processes. A filter cannot tell whose a single process is.
        calls.push((SYS_kill, vec![(0, Gt, i32::MAX as u32), (0, Ne, group.wrapping_neg())]));
        calls.push((SYS_kill, vec![(0, Eq, std::process::id())]));
    }
    calls
}

/// Returns the system calls that report success and do nothing. Ordinary programs make them, for example to copy a
/// file, and Landlock cannot keep them to the program's own folder.
fn ignored_calls(group: u32, may_compile: bool) -> Vec<CallPattern> {
    use libc::*;
    let mut calls = always(&[SYS_setsid, SYS_fchown, SYS_fchownat, SYS_utimensat, FILE_SETATTR]);
    calls.extend(always(&[SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SETXATTRAT]));
    calls.extend(always(&[SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, REMOVEXATTRAT]));
    calls.push((SYS_setpgid, vec![(1, Ne, group)]));
    let mut mode_changes = vec![(SYS_fchmod, 1), (SYS_fchmodat, 2), (FCHMODAT2, 2)];
    #[cfg(target_arch = "x86_64")]
    {
        calls.extend(always(&[SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat]));
        mode_changes.push((SYS_chmod, 1));
    }
    for (call, mode) in mode_changes.drain(..) {
        calls.push((call, if may_compile { vec![(mode, Ne, PRIVATE_PROGRAM)] } else { Vec::new() }));
    }
    calls
}

fn always(calls: &[c_long]) -> Vec<CallPattern> {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

/// Makes each of `calls` return this error number without being carried out.
fn filter(calls: Vec<CallPattern>, error_number: i32) -> Result<(), seccompiler::Error> {
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
    for (call, tests) in calls {
        let mut conditions = Vec::new();
        for (index, comparison, value) in tests {
            conditions.push(SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value.into())?);
        }
        // A call that has no rules always matches.
        let rule = if conditions.is_empty() { None } else { Some(SeccompRule::new(conditions)?) };
        for number in [call, call | X32_BIT] {
            rules.entry(number).or_default().extend(rule.clone());
        }
    }
    let action = SeccompAction::Errno(error_number as u32);
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, action, std::env::consts::ARCH.try_into()?)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

#[test]
fn the_oldest_landlock_leaves_no_way_to_empty_a_file_or_to_connect() {
    use std::net::{TcpListener, TcpStream};
    use std::os::unix::fs::OpenOptionsExt;
    use std::os::unix::net::{UnixDatagram, UnixListener, UnixStream};

    let [outside, own] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (notes, bus) = (outside.path().join("notes"), outside.path().join("bus"));
    std::fs::write(&notes, "kept").unwrap();
    let (_bus, server) = (UnixListener::bind(&bus).unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let containment = Containment { readable: vec![notes.clone()], may_compile: false };
    let contained = || {
        if let Err(error) = restrict_this_thread(&containment, own.path(), 1 << 30, ABI::V1) {
            return assert!(std::env::var_os("CI").is_none(), "containment is off: {error}");
        }
        assert!(std::fs::File::options().read(true).custom_flags(libc::O_TRUNC).open(&notes).is_err());
        assert!(UnixStream::connect(&bus).is_err() && TcpStream::connect(server.local_addr().unwrap()).is_err());
        assert!(UnixDatagram::pair().is_err() && UnixStream::pair().is_ok());
        assert!(rustix::process::test_kill_process(rustix::process::getpid()).is_err());
        std::fs::write(own.path().join("answer"), std::fs::read(&notes).unwrap()).unwrap();
    };
    std::thread::scope(|scope| scope.spawn(contained).join()).unwrap();
    assert_eq!(std::fs::read_to_string(notes).unwrap(), "kept");
}
