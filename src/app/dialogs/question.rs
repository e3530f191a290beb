use egui::{ScrollArea, Ui};

use super::dialog::{Dialog, Reply, button_row, default_button, other_button, room};
use crate::app::action::Action;
use crate::app::kit::widgets;

/// A few words and a choice. Enter takes the safe choice, and where there is none it cancels.
pub struct Question {
    title: &'static str,
    text: String,
    /// Shown as a list under the text.
    items: Vec<String>,
    safe: Option<Choice>,
    others: Vec<Choice>,
    cancel: Choice,
}

struct Choice {
    label: &'static str,
    action: Action,
}

impl Question {
    pub fn new(title: &'static str, text: impl Into<String>) -> Self {
        let cancel = Choice { label: "Cancel", action: Action::NOTHING };
        Self { title, text: text.into(), items: Vec::new(), safe: None, others: Vec::new(), cancel }
    }

    pub fn listing(self, items: Vec<String>) -> Self {
        Self { items, ..self }
    }

    /// The choice that Enter takes. It must destroy nothing.
    pub fn safely(self, label: &'static str, action: impl Into<Action>) -> Self {
        Self { safe: Some(Choice { label, action: action.into() }), ..self }
    }

    pub fn or(mut self, label: &'static str, action: impl Into<Action>) -> Self {
        self.others.push(Choice { label, action: action.into() });
        self
    }

    /// The choice that Escape takes, in place of a plain Cancel.
    pub fn or_else(self, label: &'static str, action: impl Into<Action>) -> Self {
        Self { cancel: Choice { label, action: action.into() }, ..self }
    }
}

impl Choice {
    fn take(&mut self) -> Action {
        std::mem::replace(&mut self.action, Action::NOTHING)
    }
}

impl Dialog for Question {
    fn title(&self) -> &str {
        self.title
    }

    fn width(&self) -> f32 {
        ((self.others.len() + 1) as f32 * 180.0).max(if self.items.is_empty() { 420.0 } else { 560.0 })
    }

    fn is_question(&self) -> bool {
        true
    }

    fn cancel(&mut self) -> Action {
        self.cancel.take()
    }

    fn show(&mut self, ui: &mut Ui) -> Reply {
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
                reply = Reply::Answered(default.take());
            }
            for choice in &mut self.others {
                if other_button(ui, choice.label) {
                    reply = Reply::Answered(choice.take());
                }
            }
            if has_safe_choice && other_button(ui, self.cancel.label) {
                reply = Reply::Cancelled;
            }
            reply
        })
    }
}
