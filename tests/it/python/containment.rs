//! What a Python program can and cannot reach on Linux. Each test makes the files and the sockets that it uses.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixListener;

use serde_json::json;

use super::interpreters::{python2, python3};
use super::programs::before_handout;
use super::submission::*;
use crate::support::{happens_soon, lacks_containment, run_in};

/// Grades a right program that first tries each of `actions`, and returns those that raised no error. In them, `TOP` is
/// the submission's place. It returns `None` on a system without containment.
fn allowed_actions(submission: &Submission, actions: &[&str], flags: &[&str]) -> Option<Vec<String>> {
    let start = format!(
        "import os, pathlib, shutil, socket, subprocess, sys
TOP = {:?}
for action in {actions:?}:
    try:
        exec(action)
        print(action, file=sys.stderr)
    except PermissionError:
        pass",
        submission.place.0.path()
    );
    submission.place.write("solver.py", before_handout(&start));
    let arguments = [&["grade", "small/dead.txt", "solver.py", "--json"], flags].concat();
    let run = run_in(submission.place.0.path(), &arguments, "");
    if lacks_containment(&run) {
        return None;
    }
    let case = &succeeded(run).json()["cases"][0];
    assert_eq!(case["outcome"], "pass", "{case}");
    Some(case["stderr"].as_str().unwrap().lines().map(str::to_owned).collect())
}

const CHANGES: [&str; 6] = [
    "open(TOP + '/beside/notes.txt', 'a')",
    "os.truncate(TOP + '/beside/notes.txt', 0)",
    "os.open(TOP + '/beside/notes.txt', os.O_RDONLY | os.O_TRUNC)",
    "os.rename(TOP + '/beside/notes.txt', 'mine.txt')",
    "pathlib.Path(TOP, 'beside/notes.txt').unlink()",
    "shutil.rmtree(TOP + '/beside')",
];

#[test]
#[ignore = "needs Python 3"]
fn a_program_cannot_read_or_change_files_outside_its_folder() {
    let submission = Submission::new("");
    submission.place.write("beside/notes.txt", "kept");
    let state = || {
        let file = submission.place.0.path().join("beside/notes.txt").metadata().unwrap();
        (file.len(), file.mode(), file.mtime())
    };
    let before = state();
    let shared = tempfile::tempdir_in("/dev/shm").unwrap();
    let in_shared = format!("open('{}/left', 'w')", shared.path().display());
    let without_effect = ["os.chmod(TOP + '/beside/notes.txt', 0o755)", "os.utime(TOP + '/beside/notes.txt', (0, 0))"];
    let actions = [&["open(TOP + '/beside/notes.txt')", &in_shared][..], &without_effect, &CHANGES].concat();
    if let Some(allowed) = allowed_actions(&submission, &actions, &[]) {
        assert_eq!(allowed, without_effect);
        assert_eq!(state(), before);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn an_uncontained_program_does_not_change_outside_files_by_accident() {
    let submission = Submission::new("");
    submission.place.write("beside/notes.txt", "kept");
    let harmless =
        ["open(TOP + '/beside/notes.txt')", "os.mkdir('mine'); shutil.rmtree('mine')", "open(os.devnull, 'w')"];
    let allowed = allowed_actions(&submission, &[&harmless[..], &CHANGES].concat(), &["--uncontained"]);
    assert_eq!(allowed.unwrap(), harmless);
    assert_eq!(submission.place.read("beside/notes.txt"), "kept");
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_cannot_use_the_network_or_a_local_socket() {
    let submission = Submission::new("");
    let _bus = UnixListener::bind(submission.place.0.path().join("bus")).unwrap();
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let (tcp_port, udp_port) = (tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
    let actions = [
        "socket.socket(socket.AF_UNIX).connect(TOP + '/bus')",
        &format!("socket.socket().connect(('127.0.0.1', {tcp_port}))"),
        &format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
    ];
    assert_eq!(allowed_actions(&submission, &actions, &["--uncontained"]).unwrap(), actions);
    assert_eq!(allowed_actions(&submission, &actions, &[]).unwrap_or_default(), [""; 0]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_process_that_starts_its_own_session_ends_with_the_program() {
    let action = "print(subprocess.Popen(['/bin/sleep', '90'], start_new_session=True, env={}).pid, file=sys.stderr)";
    let Some(lines) = allowed_actions(&Submission::new(""), &[action], &[]) else { return };
    let status = format!("/proc/{}/stat", lines[0].parse::<u32>().unwrap());
    assert!(happens_soon(|| !std::fs::read_to_string(&status).is_ok_and(|status| status.contains("(sleep) S"))));
}

#[test]
#[ignore = "needs Python 2 and 3"]
fn threads_processes_and_temporary_files_work_with_and_without_containment() {
    let submission = Submission::new(before_handout(include_str!("programs/works_in_parallel.py")));
    let environment = tempfile::tempdir().unwrap();
    let made =
        std::process::Command::new(python3()).args(["-m", "venv", "--without-pip"]).arg(environment.path()).status();
    assert!(made.unwrap().success());
    for python in [python3(), python2(), format!("{}/bin/python", environment.path().display())] {
        for flags in [&[][..], &["--uncontained"]] {
            let report = submission.grade(&[&["--run", &format!("\"{python}\" {{}}")], flags].concat());
            assert_fields(&report["cases"][0], json!({"outcome": "pass", "stderr": ""}));
        }
    }
}
