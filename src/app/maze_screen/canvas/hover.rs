use crate::app::jobs::{Job, Jobs, Settling};
use crate::editor::{Click, ClickOutcome};

/// Works out what a click at the pointer would do. Only one job runs at a time, so moving over a large maze piles up no
/// work.
#[derive(Default)]
pub struct Hover {
    wanted: Option<Click>,
    answer: Option<TriedClick>,
    settling: Settling<Click>,
    running: Option<Trying>,
}

struct TriedClick {
    click: Click,
    outcome: Option<ClickOutcome>,
}

struct Trying {
    click: Click,
    job: Job<Option<ClickOutcome>>,
}

impl Hover {
    pub fn follow(&mut self, click: Option<Click>, cells: usize, jobs: &Jobs) {
        self.wanted = click;
        self.collect();
        if let (Some(click), None, None) = (&self.wanted, &self.answer, &self.running)
            && self.settling.is_ready(click.clone(), cells, jobs)
        {
            let tried = click.clone();
            self.running = Some(Trying { click: click.clone(), job: jobs.start(cells, move |_| tried.outcome()) });
            self.collect();
        }
    }

    /// Returns what a click would do here and now, once that is known.
    pub fn outcome(&self) -> Option<&ClickOutcome> {
        self.answer.as_ref()?.outcome.as_ref()
    }

    fn collect(&mut self) {
        if let Some(result) = self.running.as_ref().and_then(|trying| trying.job.poll())
            && let Some(Trying { click, .. }) = self.running.take()
        {
            self.answer = Some(TriedClick { click, outcome: result.unwrap_or(None) });
        }
        self.answer.take_if(|answer| Some(&answer.click) != self.wanted.as_ref());
    }
}
