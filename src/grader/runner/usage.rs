//! Measures how much of its time limit a program has used. Time that it spends waiting for a free core does not count.

use std::time::{Duration, Instant};

const SAMPLE_INTERVAL: Duration = Duration::from_millis(100);
/// A program that does no work, because it waits for something, is stopped after this many times its limit.
const WAITING_ALLOWANCE: u32 = 3;

/// What the processes of one group have used so far.
pub struct Usage {
    group: u32,
    sampled_at: Instant,
    latest: Sample,
    work: Duration,
    waiting: Duration,
}

/// The state of a group's processes at one moment.
#[derive(Default)]
struct Sample {
    processor_time: Duration,
    /// Whether any of them is running, or would be if a core were free.
    is_runnable: bool,
    processes: usize,
}

impl Usage {
    pub fn start(group: u32) -> Self {
        let (work, waiting) = Default::default();
        Self { group, sampled_at: Instant::now(), latest: Sample::default(), work, waiting }
    }

    /// Counts from zero again.
    pub fn restart(&mut self) {
        (self.work, self.waiting) = Default::default();
    }

    /// Looks at the processes again, unless that was done a moment ago.
    pub fn update(&mut self) {
        let elapsed = self.sampled_at.elapsed();
        if elapsed >= SAMPLE_INTERVAL {
            self.sampled_at = Instant::now();
            self.add(sample(self.group), elapsed);
        }
    }

    /// Where the system gives no sample, as on Windows, all the elapsed time counts as work.
    fn add(&mut self, sample: Option<Sample>, elapsed: Duration) {
        let Some(sample) = sample else { return self.work += elapsed };
        self.work += sample.processor_time.saturating_sub(self.latest.processor_time);
        if sample.processor_time <= self.latest.processor_time && !sample.is_runnable {
            // A long gap means that the grader itself was held up, and says little about the program.
            self.waiting += elapsed.min(2 * SAMPLE_INTERVAL);
        }
        self.latest = sample;
    }

    /// Returns the time that counts against the limit.
    pub fn time(&self) -> Duration {
        self.work.max(self.waiting / WAITING_ALLOWANCE)
    }

    /// Returns the time of a program that has ended, with an estimate for the moments since the last sample.
    pub fn final_time(&self) -> Duration {
        self.time() + self.sampled_at.elapsed().min(SAMPLE_INTERVAL)
    }

    pub fn has_too_many_processes(&self) -> bool {
        self.latest.processes > max_processes()
    }
}

/// Returns how many processes a program may have at once. There is room for a pool with a worker on each core.
fn max_processes() -> usize {
    static CORES: std::sync::LazyLock<usize> =
        std::sync::LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
    100 + *CORES
}

#[cfg(target_os = "linux")]
fn sample(group: u32) -> Option<Sample> {
    use std::fs;
    use std::path::Path;

    /// The unit of the times in `/proc`.
    const TICK: Duration = Duration::from_millis(10);
    // The fields after the name are the state, the parent and the group. Four times follow from the twelfth on.
    let fields_of = |folder: &Path| -> Option<Vec<String>> {
        let status = fs::read(folder.join("stat")).ok()?;
        Some(String::from_utf8_lossy(&status).rsplit_once(") ")?.1.split(' ').take(15).map(str::to_owned).collect())
    };
    let (mut sample, group) = (Sample::default(), group.to_string());
    for process in fs::read_dir("/proc").ok()?.flatten() {
        let Some(fields) = fields_of(&process.path()).filter(|fields| fields.get(2) == Some(&group)) else { continue };
        let ticks: u32 = fields.iter().skip(11).filter_map(|field| field.parse::<u32>().ok()).sum();
        sample.processor_time += TICK * ticks;
        let mut threads = fs::read_dir(process.path().join("task")).into_iter().flatten().flatten();
        sample.is_runnable |= threads.any(|thread| fields_of(&thread.path()).is_some_and(|fields| fields[0] == "R"));
        sample.processes += 1;
        if sample.processes > max_processes() {
            break;
        }
    }
    Some(sample)
}

#[cfg(not(target_os = "linux"))]
fn sample(group: u32) -> Option<Sample> {
    if !cfg!(target_os = "macos") {
        return None;
    }
    let arguments = ["-S", "-o", "state=", "-o", "time=", "-g", &group.to_string()];
    let listing = std::process::Command::new("/bin/ps").args(arguments).env("LC_ALL", "C").output().ok()?;
    sample_from_listing(&String::from_utf8_lossy(&listing.stdout))
}

/// Reads the output of macOS's `ps`, which has a line such as `R+ 1:02.50` for each process.
#[cfg(any(test, not(target_os = "linux")))]
fn sample_from_listing(listing: &str) -> Option<Sample> {
    let mut sample = Sample::default();
    for line in listing.lines() {
        let (state, time) = line.trim().split_once(' ')?;
        let (minutes, seconds) = time.trim().split_once(':')?;
        let seconds = minutes.parse::<f64>().ok()? * 60.0 + seconds.parse::<f64>().ok()?;
        sample.processor_time += Duration::try_from_secs_f64(seconds).ok()?;
        sample.is_runnable |= state.starts_with('R');
        sample.processes += 1;
    }
    (sample.processes > 0).then_some(sample)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_counts_in_full_waiting_in_part_and_a_busy_machine_not_at_all() {
        // Each row lasts 30 samples, which is 3 s.
        for (milliseconds_per_sample, is_runnable, counted) in
            [(100, true, 3000), (10, true, 300), (10, false, 300), (0, true, 0), (0, false, 1000)]
        {
            let mut usage = Usage::start(0);
            for step in 1..=30 {
                let processor_time = Duration::from_millis(step * milliseconds_per_sample);
                usage.add(Some(Sample { processor_time, is_runnable, processes: 1 }), SAMPLE_INTERVAL);
            }
            assert_eq!(usage.time(), Duration::from_millis(counted));
        }
    }

    #[test]
    fn a_listing_of_processes_is_added_up() {
        let sample = sample_from_listing("S      0:00.25\nR+    61:02.50\n").unwrap();
        assert_eq!((sample.processor_time.as_millis(), sample.is_runnable, sample.processes), (3_662_750, true, 2));
        assert!(sample_from_listing("").is_none() && sample_from_listing("ps: illegal option").is_none());
    }
}
