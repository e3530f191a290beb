//! The `Dialog` trait, and the buttons that every dialog ends with.

use egui::{Button, Key, Modifiers, Ui, vec2};

use crate::app::kit::widgets;

pub trait Dialog {
    type Answer: 'static;

    fn title(&self) -> &str;

    fn width(&self) -> f32 {
        420.0
    }

    /// Whether the window must stay open until this is answered or cancelled, as for a question or for typed text.
    fn must_be_finished(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer>;
}

pub enum Reply<A> {
    Waiting,
    Cancelled,
    /// The dialog cannot go on. This holds the error to show.
    Failed(String),
    Answered(A),
}

/// Shows the button that Enter presses. Returns whether it was clicked or Enter was pressed.
pub fn default_button(ui: &mut Ui, label: &str, enabled: bool) -> bool {
    let clicked = ui.add_enabled(enabled, widgets::primary(label).min_size(vec2(76.0, 28.0))).clicked();
    // If a control has the focus, Enter belongs to it. A one-line field has already given up the focus on Enter.
    let unclaimed = enabled && !ui.is_sizing_pass() && ui.memory(|memory| memory.focused().is_none());
    clicked || (unclaimed && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter)))
}

pub fn other_button(ui: &mut Ui, label: &str) -> bool {
    ui.add(Button::new(label).min_size(vec2(76.0, 28.0))).clicked()
}

/// Shows the row of buttons at the foot of a dialog, laid out from the right.
pub fn button_row<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(10.0);
    widgets::from_right(ui, add)
}

/// Shows a confirming button and Cancel. The first is enabled only if there is a `result`.
pub fn confirm<T, A>(ui: &mut Ui, label: &str, result: Option<T>, answer: impl FnOnce(T) -> A) -> Reply<A> {
    button_row(ui, |ui| {
        let confirmed = default_button(ui, label, result.is_some());
        let cancelled = other_button(ui, "Cancel");
        match result {
            Some(result) if confirmed => Reply::Answered(answer(result)),
            _ if cancelled => Reply::Cancelled,
            _ => Reply::Waiting,
        }
    })
}

/// Returns the greatest height for a list or picture that still lets its dialog fit the window.
pub fn room(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() - 170.0).max(120.0)
}
