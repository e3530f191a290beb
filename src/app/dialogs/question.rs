use egui::{ScrollArea, Ui};

use super::dialog::{Dialog, Reply, button_row, default_button, other_button, room};
use crate::app::kit::widgets;

/// A dialog with a short text and a choice of answers. Enter takes the safe answer, or cancels if there is none.
pub struct Question<A> {
    title: &'static str,
    text: String,
    /// Lines that are shown as a list under the text.
    items: Vec<String>,
    safe: Option<Choice<A>>,
    others: Vec<Choice<A>>,
    cancel: Choice<A>,
}

struct Choice<A> {
    label: &'static str,
    answer: Option<A>,
}

impl<A> Question<A> {
    pub fn new(title: &'static str, text: impl Into<String>) -> Self {
        let cancel = Choice { label: "Cancel", answer: None };
        Self { title, text: text.into(), items: Vec::new(), safe: None, others: Vec::new(), cancel }
    }

    pub fn listing(self, items: Vec<String>) -> Self {
        Self { items, ..self }
    }

    /// Adds the answer that Enter takes. It must destroy nothing.
    pub fn safely(self, label: &'static str, answer: A) -> Self {
        Self { safe: Some(Choice { label, answer: Some(answer) }), ..self }
    }

    pub fn or(mut self, label: &'static str, answer: A) -> Self {
        self.others.push(Choice { label, answer: Some(answer) });
        self
    }

    /// Gives the Cancel button another label.
    pub fn cancelled_by(self, label: &'static str) -> Self {
        Self { cancel: Choice { label, answer: None }, ..self }
    }
}

impl<A> Choice<A> {
    fn take(&mut self) -> Reply<A> {
        self.answer.take().map_or(Reply::Cancelled, Reply::Answered)
    }
}

impl<A: 'static> Dialog for Question<A> {
    type Answer = A;

    fn title(&self) -> &str {
        self.title
    }

    fn width(&self) -> f32 {
        ((self.others.len() + 1) as f32 * 180.0).max(if self.items.is_empty() { 420.0 } else { 560.0 })
    }

    fn must_be_finished(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<A> {
        ui.label(&self.text);
        if !self.items.is_empty() {
            let height = (room(ui) - 40.0).min(260.0);
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                for item in &self.items {
                    widgets::warning(ui, item);
                }
            });
        }
        button_row(ui, |ui| {
            let mut reply = Reply::Waiting;
            let has_safe_choice = self.safe.is_some();
            let default = self.safe.as_mut().unwrap_or(&mut self.cancel);
            if default_button(ui, default.label, true) {
                reply = default.take();
            }
            for choice in &mut self.others {
                if other_button(ui, choice.label) {
                    reply = choice.take();
                }
            }
            if has_safe_choice && other_button(ui, self.cancel.label) {
                reply = Reply::Cancelled;
            }
            reply
        })
    }
}
