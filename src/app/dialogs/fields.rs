//! Fields that several dialogs have.

use crate::maze::{Verdict, Visibility};
use std::ops::RangeInclusive;
use std::sync::Arc;

use egui::text::{CCursor, CCursorRange};
use egui::{Button, DragValue, Response, ScrollArea, TextEdit, Ui};

use crate::formats::CourseFormat;
use crate::maze::Size;

/// Whether a new maze gets the format of the open document. It is asked only if that is another course's.
pub struct FormatChoice {
    format: Option<Arc<CourseFormat>>,
    is_kept: bool,
}

impl FormatChoice {
    pub fn new(format: Option<&CourseFormat>) -> Self {
        Self { format: format.map(|format| format.clone().into()), is_kept: true }
    }

    /// Shows the check box, and returns whether the user switched it.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        let Some(format) = &self.format else { return false };
        let choice = ui.checkbox(&mut self.is_kept, format!("In the same format: {}", format.name()));
        choice.on_hover_text("Otherwise it is a maze.txt, for the handout's assignment.").changed()
    }

    pub fn chosen(&self) -> Option<Arc<CourseFormat>> {
        self.format.clone().filter(|_| self.is_kept)
    }
}

/// A one-line field that takes the keyboard when it appears, with its text selected, so that the user can just type.
pub fn first_text_field(ui: &mut Ui, text: &mut String, width: f32) -> Response {
    let mut field = TextEdit::singleline(text).desired_width(width).show(ui);
    let response = field.response.response.clone();
    if ui.is_sizing_pass() {
        return response;
    }
    let pass = ui.ctx().cumulative_pass_nr();
    let key = response.id.with("last shown");
    let last_shown = ui.data(|data| data.get_temp::<u64>(key));
    ui.data_mut(|data| data.insert_temp(key, pass));
    if last_shown.is_none_or(|last| last + 1 < pass) {
        response.request_focus();
        let everything = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
        field.state.cursor.set_char_range(Some(everything));
        field.state.store(ui.ctx(), response.id);
    }
    response
}

pub fn name_and_notes(ui: &mut Ui, name: &mut String, notes: &mut String) {
    let label = ui.label("Name");
    first_text_field(ui, name, f32::INFINITY).labelled_by(label.id);
    let label = ui.label("Notes");
    ScrollArea::vertical().max_height(120.0).show(ui, |ui| {
        ui.add(TextEdit::multiline(notes).desired_rows(3).desired_width(f32::INFINITY)).labelled_by(label.id);
    });
}

pub fn points(points: &mut f64) -> DragValue<'_> {
    DragValue::new(points).range(0.0..=10_000.0).clamp_existing_to_range(false).speed(0.1).max_decimals(2)
}

pub fn sides(ui: &mut Ui, width: &mut usize, height: &mut usize, unit: &str, range: RangeInclusive<usize>) {
    ui.horizontal(|ui| {
        for (name, side) in [("Width", width), ("Height", height)] {
            let label = ui.label(name);
            ui.add(DragValue::new(side).range(range.clone()).update_while_editing(false)).labelled_by(label.id);
        }
        ui.label(unit);
    });
}

/// A maze's size in a form. It is given in rooms, unless it is not a whole number of rooms or the user chooses cells.
pub struct SizeField {
    /// The width in cells, even while the form shows it in rooms.
    width: usize,
    height: usize,
    is_in_cells: bool,
}

impl SizeField {
    pub fn new(size: Size) -> Self {
        Self { width: size.width(), height: size.height(), is_in_cells: size.rooms().is_none() }
    }

    pub fn size(&self) -> Option<Size> {
        Size::new(self.width, self.height).ok()
    }

    pub fn show(&mut self, ui: &mut Ui, offers_cells: bool) {
        self.is_in_cells &= offers_cells;
        if self.is_in_cells {
            sides(ui, &mut self.width, &mut self.height, "cells", Size::MIN_SIDE..=Size::MAX_SIDE);
        } else {
            let (mut across, mut down) = (self.width / 2, self.height / 2);
            sides(ui, &mut across, &mut down, "rooms", 1..=Size::MAX_SIDE / 2);
            (self.width, self.height) = (2 * across + 1, 2 * down + 1);
        }
        if offers_cells {
            ui.checkbox(&mut self.is_in_cells, "Count in cells");
        }
    }
}

/// Buttons for the course's sizes. Returns the one clicked.
pub fn course_sizes(ui: &mut Ui, is_chosen: impl Fn(Size) -> bool) -> Option<Size> {
    ui.weak("The course's sizes, in rooms");
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for (across, down) in Size::COURSE_ROOMS {
            let size = Size::of_rooms(across, down).ok();
            if ui.add(Button::new(format!("{across}x{down}")).selected(size.is_some_and(&is_chosen))).clicked() {
                clicked = size;
            }
        }
    });
    clicked
}

pub fn visibility(ui: &mut Ui, visibility: &mut Visibility) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.selectable_value(visibility, Visibility::Visible, "Always");
    ui.selectable_value(visibility, Visibility::Hidden, "Never");
    ui.selectable_value(visibility, Visibility::AfterDueDate, "After the due date");
    ui.selectable_value(visibility, Visibility::AfterPublished, "With their marks");
}

pub fn intended(ui: &mut Ui, intended: &mut Option<Verdict>, verdicts: &[Verdict]) {
    ui.spacing_mut().item_spacing.x = 2.0;
    for &verdict in verdicts {
        ui.selectable_value(intended, Some(verdict), verdict.to_string())
            .accessible_name(format!("Intended verdict {verdict}"));
    }
    ui.selectable_value(intended, None, "None");
}
