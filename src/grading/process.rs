//! Runs one program that may do anything, and makes sure that it ends.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::progress::Progress;

/// How much of the end of each output stream is kept.
const TAIL_BYTES: usize = 2000;
/// How long an interrupted program gets to close its files, and a dead one's output to arrive.
const GRACE: Duration = Duration::from_millis(300);
const POLL: Duration = Duration::from_millis(20);

pub struct Ending {
    /// `None` if it ran out of time.
    pub status: Option<ExitStatus>,
    pub output: String,
    pub errors: String,
}

impl Ending {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }

    /// Whether Python stopped at the end of its input.
    pub fn wanted_input(&self) -> bool {
        self.status.is_some_and(|status| !status.success()) && self.errors.contains("EOFError")
    }
}

/// Starts it in a group of its own, which can be ended as one.
pub fn start(mut command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn()
}

/// `at_deadline` is called before a program that is out of time is stopped.
pub fn finish(
    mut child: Box<dyn ChildWrapper>,
    limit: Duration,
    progress: &Progress,
    at_deadline: impl FnOnce(),
) -> io::Result<Ending> {
    #[cfg(target_os = "linux")]
    confine(child.id(), limit);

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
    let status = wait(child.as_mut(), limit);
    if let Ok(None) = status {
        at_deadline();
        // Python closes its files on an interrupt, so an answer that was written but not flushed still counts.
        #[cfg(unix)]
        if child.signal(rustix::process::Signal::INT.as_raw()).is_ok() {
            let _ = wait(child.as_mut(), GRACE);
        }
    }
    // These fail if the whole group is gone already, which is the aim.
    let _ = child.start_kill();
    let _ = child.wait();
    let _ = closed.recv_timeout(GRACE);
    let [output, errors] = tails
        .map(|tail| tail.lock().map_or_else(|_| String::new(), |bytes| String::from_utf8_lossy(&bytes).into_owned()));
    Ok(Ending { status: status?, output, errors })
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

/// Caps memory and file size, and processor time in case the grader itself is killed.
#[cfg(target_os = "linux")]
fn confine(id: u32, limit: Duration) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let caps = [
        (Resource::Data, 2 << 30),
        (Resource::Fsize, 64 << 20),
        (Resource::Core, 0),
        (Resource::Cpu, limit.as_secs() * 4 + 10),
    ];
    for (pid, (resource, cap)) in Pid::from_raw(id as i32).into_iter().cycle().zip(caps) {
        // A program that has ended already, or has a lower limit, needs no cap.
        let _ = prlimit(Some(pid), resource, Rlimit { current: Some(cap), maximum: Some(cap) });
    }
}
