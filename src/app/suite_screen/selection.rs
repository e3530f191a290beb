use std::collections::BTreeSet;

use egui::Modifiers;

/// The cases that are selected in the gallery. They include the document's current case.
#[derive(Default)]
pub struct CaseSelection {
    cases: BTreeSet<usize>,
    /// Where a range that is selected with Shift starts.
    anchor: usize,
    /// The current case and the number of cases, when the selection was made.
    made_for: (usize, usize),
}

impl CaseSelection {
    /// Selects only the current case if something else has moved it or changed the list. A case that the filter hides
    /// is never selected.
    pub fn follow(&mut self, current: usize, count: usize, shown: &[usize]) {
        if self.made_for != (current, count) {
            *self = Self { cases: [current].into(), anchor: current, made_for: (current, count) };
        }
        if shown.len() < count {
            self.cases = shown.iter().copied().filter(|case| self.cases.contains(case)).collect();
        }
    }

    /// Applies a click or an arrow key on `case`, which becomes the current one.
    pub fn choose(&mut self, case: usize, modifiers: Modifiers, shown: &[usize]) {
        let place = |wanted: usize| shown.iter().position(|&case| case == wanted);
        self.made_for.0 = case;
        if let (true, Some(from), Some(to)) = (modifiers.shift, place(self.anchor), place(case)) {
            self.cases = shown[from.min(to)..=from.max(to)].iter().copied().collect();
            return;
        }
        self.anchor = case;
        if !modifiers.command {
            self.cases = [case].into();
        } else if !self.cases.remove(&case) {
            self.cases.insert(case);
        }
    }

    /// Applies a right click on `case`, which becomes the current one. A selection that includes it is kept.
    pub fn choose_for_menu(&mut self, case: usize) {
        self.made_for.0 = case;
        if !self.contains(case) {
            self.cases = [case].into();
            self.anchor = case;
        }
    }

    pub fn choose_all(&mut self, shown: &[usize]) {
        self.cases = shown.iter().copied().collect();
    }

    pub fn contains(&self, case: usize) -> bool {
        self.cases.contains(&case)
    }

    /// Returns the selected cases, in the suite's order.
    pub fn cases(&self) -> Vec<usize> {
        self.cases.iter().copied().collect()
    }
}
