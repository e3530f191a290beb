//! Plan, ask, apply: a change that is ready to be made, held back until each reason against it has been answered.

/// A change of type `T` that has not been made yet, with its blockers: what it would destroy, leak or get wrong.
///
/// The change can be taken out only by answering the blockers, so that a front end cannot forget them.
#[must_use]
#[derive(Debug)]
pub struct Plan<T, B> {
    change: T,
    blockers: Vec<B>,
}

#[cfg(feature = "gui")]
pub enum Step<T, B> {
    Ready(T),
    Blocked(Blocked<T, B>),
}

/// A plan that waits for an answer to its first blocker.
#[cfg(feature = "gui")]
pub struct Blocked<T, B>(Plan<T, B>);

impl<T, B> Plan<T, B> {
    pub fn new(change: T, blockers: Vec<B>) -> Self {
        Self { change, blockers }
    }

    pub fn blockers(&self) -> &[B] {
        &self.blockers
    }

    /// Returns the change for display only.
    #[cfg(feature = "gui")]
    pub fn preview(&self) -> &T {
        &self.change
    }

    /// Returns the change if no blocker is left, and otherwise the first one to ask about.
    #[cfg(feature = "gui")]
    pub fn next_step(self) -> Step<T, B> {
        if self.blockers.is_empty() { Step::Ready(self.change) } else { Step::Blocked(Blocked(self)) }
    }

    /// Returns the change, for a user who has seen all of the blockers and chosen to go on.
    pub fn accept_all(self) -> T {
        self.change
    }
}

#[cfg(feature = "gui")]
impl<T, B> Blocked<T, B> {
    pub fn blocker(&self) -> &B {
        &self.0.blockers[0]
    }

    /// Returns the rest of the plan, for a user who has chosen to go on despite this blocker.
    pub fn go_on(mut self) -> Plan<T, B> {
        self.0.blockers.remove(0);
        self.0
    }
}
