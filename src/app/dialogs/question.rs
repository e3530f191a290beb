use egui::Ui;

use super::{Dialog, Flow, buttons};
use crate::app::App;

type Answer = Box<dyn FnOnce(&mut App, usize) + Send>;

/// A few words and a choice of actions. The first is the default, and so the one that loses nothing.
pub struct Question {
    title: &'static str,
    text: String,
    labels: Vec<&'static str>,
    /// Runs the choice with this index.
    answer: Option<Answer>,
    cancel: Option<&'static str>,
}

impl Question {
    pub fn new(title: &'static str, text: String) -> Self {
        Self { title, text, labels: Vec::new(), answer: None, cancel: Some("Cancel") }
    }

    pub fn choice(self, label: &'static str, then: impl FnOnce(&mut App) + Send + 'static) -> Self {
        self.choices_of((), [label], |app, _, ()| then(app))
    }

    /// Several choices that each need to own `shared`. `then` is told which of them was taken.
    pub fn choices_of<T: Send + 'static, const N: usize>(
        mut self,
        shared: T,
        labels: [&'static str; N],
        then: impl FnOnce(&mut App, usize, T) + Send + 'static,
    ) -> Self {
        let (first, earlier) = (self.labels.len(), self.answer.take());
        self.labels.extend(labels);
        self.answer = Some(Box::new(move |app, index| match earlier.filter(|_| index < first) {
            Some(earlier) => earlier(app, index),
            None => then(app, index - first, shared),
        }));
        self
    }

    pub fn cancelled_by(self, label: &'static str) -> Self {
        Self { cancel: Some(label), ..self }
    }

    pub fn without_cancel(self) -> Self {
        Self { cancel: None, ..self }
    }
}

impl Dialog for Question {
    fn title(&self) -> &str {
        self.title
    }

    fn width(&self) -> f32 {
        (self.labels.len() as f32 * 170.0).max(420.0)
    }

    fn is_question(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Flow {
        ui.label(&self.text);
        let labels: Vec<&str> = self.labels.iter().copied().chain(self.cancel).collect();
        let Some(index) = buttons(ui, &labels, true) else { return Flow::Stay };
        self.answer
            .take()
            .filter(|_| index < self.labels.len())
            .map_or(Flow::Close, |answer| Flow::finish(move |app| answer(app, index)))
    }
}
