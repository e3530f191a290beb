use super::Jobs;

/// Frames for which a subject must stay the same.
const FRAMES: u32 = 4;

/// Holds slow work back while its subject changes from frame to frame. Its result would be thrown away, and
/// starting it would cost the frame.
pub struct Settling<T> {
    subject: Option<T>,
    frames: u32,
}

impl<T> Default for Settling<T> {
    fn default() -> Self {
        Self { subject: None, frames: 0 }
    }
}

impl<T: PartialEq> Settling<T> {
    /// Whether to start work on `subject`, which covers this many `cells`. If not, another frame is asked for.
    pub fn is_ready(&mut self, subject: T, cells: usize, jobs: &Jobs) -> bool {
        self.frames = if self.subject.as_ref() == Some(&subject) { self.frames + 1 } else { 0 };
        let ready = Jobs::is_quick(cells) || self.frames >= FRAMES;
        self.subject = (!ready).then_some(subject);
        if !ready {
            jobs.wake();
        }
        ready
    }
}
