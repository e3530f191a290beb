use egui::{Button, Response, Ui, vec2};
use lucide_icons::Icon;

use super::widgets::{self, quiet};
use crate::app::command::{Command, CommandState, listed};

/// Draws the buttons for commands. It holds the state of every command in this frame, and records which ones are
/// clicked.
pub struct Controls {
    states: Vec<(Command, CommandState)>,
    clicked: Vec<Command>,
}

impl Controls {
    pub fn new(state_of: impl Fn(Command) -> CommandState) -> Self {
        let states = listed().iter().map(|listed| (listed.command, state_of(listed.command))).collect();
        Self { states, clicked: Vec::new() }
    }

    pub fn into_clicked(self) -> Vec<Command> {
        self.clicked
    }

    pub fn can(&self, command: impl Into<Command>) -> bool {
        self.state(command.into()).enabled
    }

    /// Returns false for a command that does not fit the document's format. Its controls are not drawn.
    pub fn offers(&self, command: impl Into<Command>) -> bool {
        !self.state(command.into()).is_left_out
    }

    pub fn state(&self, command: Command) -> &CommandState {
        let found = self.states.iter().find(|(known, _)| *known == command);
        &found.expect("every command is in a menu").1
    }

    pub fn is_on(&self, command: impl Into<Command>) -> bool {
        self.state(command.into()).on == Some(true)
    }

    pub fn label(&self, command: Command) -> &str {
        self.state(command).label.as_deref().unwrap_or(command.info().label)
    }

    /// Shows `button` as the control for `command`, with its name and tooltip.
    pub fn add(&mut self, ui: &mut Ui, command: impl Into<Command>, button: Button<'_>) -> Response {
        let command = command.into();
        if !self.offers(command) {
            return ui.interact(egui::Rect::NOTHING, ui.next_auto_id().with("left out"), egui::Sense::hover());
        }
        let info = command.info();
        let response = ui.add_enabled(self.can(command), button).accessible_name(info.label);
        if response.clicked() {
            self.clicked.push(command);
        }
        let tip = |ui: &mut Ui| {
            ui.horizontal(|ui| {
                ui.label(widgets::strong(self.label(command)));
                ui.weak(command.keys_text(ui.ctx()));
            });
            if !info.tip.is_empty() {
                ui.label(info.tip);
            }
        };
        response.on_hover_ui(tip).on_disabled_hover_ui(tip)
    }

    pub fn icon(&mut self, ui: &mut Ui, command: impl Into<Command> + Copy, mark: Icon) -> Response {
        let padding = std::mem::replace(&mut ui.spacing_mut().button_padding.x, 6.0);
        let response =
            self.add(ui, command, quiet(widgets::icon(mark), self.is_on(command)).min_size(vec2(28.0, 25.0)));
        ui.spacing_mut().button_padding.x = padding;
        response
    }

    pub fn text(&mut self, ui: &mut Ui, command: impl Into<Command> + Copy, text: &str) -> Response {
        self.add(ui, command, Button::new(text).selected(self.is_on(command)))
    }

    /// Shows a button with the command's own label.
    pub fn button(&mut self, ui: &mut Ui, command: impl Into<Command> + Copy) -> Response {
        self.text(ui, command, command.into().info().label)
    }

    pub fn tab(&mut self, ui: &mut Ui, command: impl Into<Command> + Copy, text: &str) -> Response {
        self.add(ui, command, quiet(text, self.is_on(command)))
    }

    /// Shows one line of a menu. With `ticks`, it leaves room for the tick of a command that is switched on.
    pub fn menu_item(&mut self, ui: &mut Ui, command: impl Into<Command>, ticks: bool) {
        let command = command.into();
        if !self.offers(command) {
            return;
        }
        let label = self.label(command).to_owned();
        let button = if ticks { Button::new((Self::tick(self.is_on(command)), &label)) } else { Button::new(&label) };
        let button = button.shortcut_text(command.keys_text(ui.ctx()));
        let response = ui.add_enabled(self.can(command), button).accessible_name(label);
        if response.clicked() {
            self.clicked.push(command);
        }
        let tip = command.info().tip;
        if !tip.is_empty() {
            response.on_hover_text(tip);
        }
    }

    pub fn tick(on: bool) -> egui::RichText {
        let tick = widgets::icon(Icon::Check);
        if on { tick } else { tick.color(egui::Color32::TRANSPARENT) }
    }
}
