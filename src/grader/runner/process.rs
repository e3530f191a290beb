//! Runs one program that may do anything, and makes sure that it ends.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::Ending;
use crate::progress::Progress;

/// How much of the end of each output stream is kept.
pub const TAIL_BYTES: usize = 2000;
/// How long an interrupted program gets to close its files, and a dead one's output to arrive.
const GRACE: Duration = Duration::from_millis(300);
const POLL: Duration = Duration::from_millis(20);

pub struct Finished {
    pub ending: Ending,
    pub seconds: f64,
    pub stdout: String,
    pub stderr: String,
}

/// Starts it in a group of its own, which can be ended as one.
pub fn start(mut command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    {
        use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
        // Without it, each program that the editor starts would flash a console.
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        // The system ends such a request when the grader ends, however that happens.
        command.wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(JobObject).wrap(KillOnDrop);
    }
    command.spawn()
}

/// `at_deadline` is called before a program that is out of time is stopped.
pub fn finish(
    mut child: Box<dyn ChildWrapper>,
    limit: Duration,
    progress: &Progress,
    at_deadline: impl FnOnce(),
) -> io::Result<Finished> {
    #[cfg(target_os = "linux")]
    confine(child.id());

    let (open, closed) = mpsc::channel::<()>();
    let tails = [tail(child.stdout().take(), open.clone()), tail(child.stderr().take(), open)];
    let wait = |child: &mut dyn ChildWrapper, limit: Duration| -> io::Result<Option<ExitStatus>> {
        let started = Instant::now();
        loop {
            // The streams close when the program ends, so waiting on them notices that at once.
            let streams_closed = closed.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected);
            match child.try_wait()? {
                None if started.elapsed() < limit && progress.check().is_ok() => {}
                status => return Ok(status),
            }
            if streams_closed {
                std::thread::sleep((started.elapsed() / 200).min(POLL));
            }
        }
    };
    let started = Instant::now();
    let status = wait(child.as_mut(), limit);
    let seconds = started.elapsed().min(limit).as_secs_f64();
    if let Ok(None) = status {
        at_deadline();
        // Python closes its files on an interrupt, so an answer that was written but not flushed still counts.
        #[cfg(unix)]
        let _ = child.signal(rustix::process::Signal::INT.as_raw());
        let _ = wait(child.as_mut(), GRACE);
    }
    // These fail if the whole group is gone already, which is the aim.
    let _ = child.start_kill();
    let _ = child.wait();
    let _ = closed.recv_timeout(GRACE);
    let [stdout, stderr] = tails.map(|tail| {
        let bytes = tail.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(&bytes).replace("\r\n", "\n")
    });
    let ending = status?.map_or(Ending::OutOfTime { limit: limit.as_secs_f64() }, ending_of);
    Ok(Finished { ending, seconds, stdout, stderr })
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status) == Some(rustix::process::Signal::KILL.as_raw()) {
        return Ending::Killed;
    }
    if status.success() { Ending::Success } else { Ending::Error(status.to_string()) }
}

/// Reads a stream to its end on a thread, keeping only the last of it. `open` is dropped when it ends.
fn tail(stream: Option<impl Read + Send + 'static>, open: Sender<()>) -> Arc<Mutex<Vec<u8>>> {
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

/// Caps memory and file size.
#[cfg(target_os = "linux")]
fn confine(id: u32) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let Some(pid) = Pid::from_raw(id as i32) else { return };
    for (resource, cap) in [(Resource::Data, 2 << 30), (Resource::Fsize, 64 << 20), (Resource::Core, 0)] {
        // A program that has ended already, or has a lower limit, needs no cap.
        let _ = prlimit(Some(pid), resource, Rlimit { current: Some(cap), maximum: Some(cap) });
    }
}
