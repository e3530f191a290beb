//! Starts one untrusted process, and makes sure that it and its children end.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::Ending;
use super::usage::Usage;
use crate::progress::Progress;

/// The number of bytes that are kept from the end of each output stream.
pub const TAIL_BYTES: usize = 2000;
/// The time that an interrupted program gets to close its files. It is also the longest wait for a killed program's
/// output.
const GRACE_PERIOD: Duration = Duration::from_millis(300);
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub struct FinishedProcess {
    pub ending: Ending,
    pub seconds: f64,
    pub stdout: String,
    pub stderr: String,
}

pub struct StartedProcess {
    child: Box<dyn ChildWrapper>,
    /// The process group, by which the process is measured and killed together with its children.
    pub group: u32,
}

impl StartedProcess {
    #[cfg(unix)]
    fn signal_group(&self, signal: rustix::process::Signal) {
        if let Some(group) = rustix::process::Pid::from_raw(self.group as i32) {
            // This fails if the whole group has already ended, which is fine.
            let _ = rustix::process::kill_process_group(group, signal);
        }
    }
}

/// Starts `command` in the process group `group`, or else in a new one.
pub fn start(mut command: Command, group: Option<u32>) -> io::Result<StartedProcess> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, group.unwrap_or(0) as i32);
    let mut command = CommandWrap::from(command);
    #[cfg(windows)]
    {
        use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
        // Without this flag, a console window would flash up for each program that the editor starts.
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        // Windows kills the processes of a job object when the grader ends, even if the grader crashes.
        command.wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(JobObject).wrap(KillOnDrop);
    }
    let child = command.spawn()?;
    Ok(StartedProcess { group: group.unwrap_or(child.id()), child })
}

/// Waits until `process` ends, uses up `limit` or starts too many processes, or the user cancels. It then kills the whole
/// group. If the program is still running then, `at_deadline` is called first.
pub fn finish(
    mut process: StartedProcess,
    limit: Duration,
    progress: &Progress,
    at_deadline: impl FnOnce(),
) -> io::Result<FinishedProcess> {
    #[cfg(target_os = "linux")]
    limit_resources(process.child.id());

    let (open, closed) = mpsc::channel::<()>();
    let tails =
        [read_tail(process.child.stdout().take(), open.clone()), read_tail(process.child.stderr().take(), open)];
    let wait = |child: &mut dyn ChildWrapper, may_go_on: &mut dyn FnMut() -> bool| -> io::Result<Option<ExitStatus>> {
        let started = Instant::now();
        loop {
            // The streams close when the program ends, so waiting on them notices that at once.
            let streams_closed = closed.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Disconnected);
            match child.try_wait()? {
                None if may_go_on() && progress.check().is_ok() => {}
                status => return Ok(status),
            }
            if streams_closed {
                std::thread::sleep((started.elapsed() / 200).min(POLL_INTERVAL));
            }
        }
    };
    let mut usage = Usage::start(process.group);
    let status = wait(process.child.as_mut(), &mut || {
        usage.update();
        usage.time() < limit && !usage.has_too_many_processes()
    });
    let seconds = usage.final_time().min(limit).as_secs_f64();
    if matches!(status, Ok(None)) && !usage.has_too_many_processes() {
        at_deadline();
        // Python closes its files on an interrupt, so an answer that was written but not flushed still counts.
        #[cfg(unix)]
        process.signal_group(rustix::process::Signal::INT);
        usage.restart();
        let _ = wait(process.child.as_mut(), &mut || {
            usage.update();
            usage.time() < GRACE_PERIOD && !usage.has_too_many_processes()
        });
    }
    #[cfg(unix)]
    process.signal_group(rustix::process::Signal::KILL);
    // These calls fail if the process has already ended, which is fine.
    let _ = process.child.start_kill();
    let _ = process.child.wait();
    let _ = closed.recv_timeout(GRACE_PERIOD);
    let [stdout, stderr] = tails.map(|tail| {
        let bytes = tail.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(&bytes).replace("\r\n", "\n")
    });
    let ending = match status? {
        Some(status) => ending_of(status),
        None if usage.has_too_many_processes() => Ending::Error("it started too many processes".to_owned()),
        None => Ending::OutOfTime { limit: limit.as_secs_f64() },
    };
    Ok(FinishedProcess { ending, seconds, stdout, stderr })
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(rustix::process::Signal::KILL.as_raw()) {
        return Ending::Killed;
    }
    if status.success() { Ending::Success } else { Ending::Error(status.to_string()) }
}

/// Reads `stream` on a new thread, and returns a buffer that holds its last bytes. `open` is dropped when the stream
/// ends.
fn read_tail(stream: Option<impl Read + Send + 'static>, open: Sender<()>) -> Arc<Mutex<Vec<u8>>> {
    let kept = Arc::new(Mutex::new(Vec::new()));
    let shared = Arc::downgrade(&kept);
    std::thread::spawn(move || {
        let (Some(mut stream), _open, mut buffer) = (stream, open, [0; 16384]) else { return };
        while let (Ok(count @ 1..), Some(shared)) = (stream.read(&mut buffer), shared.upgrade()) {
            let Ok(mut kept) = shared.lock() else { return };
            kept.extend(&buffer[count.saturating_sub(TAIL_BYTES)..count]);
            let excess = kept.len().saturating_sub(TAIL_BYTES);
            kept.drain(..excess);
        }
    });
    kept
}

/// Limits a process's memory and the size of its files, and turns off core dumps.
///
/// It also limits how far the number of the user's threads and processes can grow before [`Usage`] next counts them.
#[cfg(target_os = "linux")]
fn limit_resources(id: u32) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let Some(pid) = Pid::from_raw(id as i32) else { return };
    // This file has the number of all the system's threads after a slash.
    let load = std::fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let threads = load.split([' ', '/']).nth(4).and_then(|count| count.parse::<u64>().ok());
    let caps = [(Resource::Data, 2 << 30), (Resource::Fsize, 64 << 20), (Resource::Core, 0)];
    for (resource, cap) in caps.into_iter().chain(threads.map(|threads| (Resource::Nproc, threads + 1024))) {
        // This fails if the program has already ended or has a lower limit, which is fine.
        let _ = prlimit(Some(pid), resource, Rlimit { current: Some(cap), maximum: Some(cap) });
    }
}
