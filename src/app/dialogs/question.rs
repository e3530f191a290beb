use egui::Ui;

use super::{Dialog, Flow, buttons};
use crate::app::App;
use crate::app::task::Then;

/// A few words and a choice of actions. The first is the default, and so the one that loses nothing.
pub struct Question {
    title: &'static str,
    text: String,
    choices: Vec<(&'static str, Then)>,
    cancel: bool,
}

impl Question {
    pub fn new(title: &'static str, text: String) -> Self {
        Self { title, text, choices: Vec::new(), cancel: true }
    }

    pub(in crate::app) fn choice(mut self, label: &'static str, then: impl FnOnce(&mut App) + Send + 'static) -> Self {
        self.choices.push((label, Box::new(then)));
        self
    }

    pub fn without_cancel(self) -> Self {
        Self { cancel: false, ..self }
    }
}

impl Dialog for Question {
    fn title(&self) -> &str {
        self.title
    }

    fn is_question(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Flow {
        ui.label(&self.text);
        let labels: Vec<&str> =
            self.choices.iter().map(|choice| choice.0).chain(self.cancel.then_some("Cancel")).collect();
        match buttons(ui, &labels, true) {
            None => Flow::Stay,
            Some(index) if index < self.choices.len() => Flow::Finish(self.choices.swap_remove(index).1),
            Some(_) => Flow::Close,
        }
    }
}
