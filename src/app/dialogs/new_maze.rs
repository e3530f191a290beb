use egui::{DragValue, Ui};

use super::{Dialog, Flow, confirm};
use crate::app::App;
use crate::editor::Document;
use crate::maze::{Case, Maze, Size};
use crate::workspace::Origin;

pub struct NewMaze {
    sides: [usize; 2],
}

impl Default for NewMaze {
    fn default() -> Self {
        Self { sides: [21, 21] }
    }
}

impl Dialog for NewMaze {
    fn title(&self) -> &str {
        "New maze"
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Flow {
        sides(ui, &mut self.sides, "cells", Size::MIN_SIDE..=Size::MAX_SIDE);
        if let Some(size) = course_sizes(ui, Size::new(self.sides[0], self.sides[1]).ok()) {
            self.sides = [size.width(), size.height()];
        }
        ui.weak("It starts with a border, open at the entrance and the exit.");
        let create = |size| {
            move |app: &mut App| {
                app.unless_work_is_lost(move |app| {
                    app.adopt(Document::of_case(Case::new("", Maze::bordered(size))), Origin::unsaved("Untitled"));
                });
            }
        };
        confirm(ui, "Create", Size::new(self.sides[0], self.sides[1]).ok().map(create))
    }
}

pub fn sides(ui: &mut Ui, sides: &mut [usize; 2], unit: &str, range: std::ops::RangeInclusive<usize>) {
    ui.horizontal(|ui| {
        for (name, side) in ["Width", "Height"].into_iter().zip(sides) {
            let label = ui.label(name);
            ui.add(DragValue::new(side).range(range.clone()).update_while_editing(false)).labelled_by(label.id);
        }
        ui.label(unit);
    });
}

/// Buttons for the course's sizes. Returns the one clicked.
pub fn course_sizes(ui: &mut Ui, now: Option<Size>) -> Option<Size> {
    ui.weak("The course's sizes, in rooms");
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (across, down) in Size::COURSE_ROOMS {
            let size = Size::of_rooms(across, down).ok();
            if ui.add(egui::Button::new(format!("{across}x{down}")).selected(size == now)).clicked() {
                chosen = size;
            }
        }
    });
    chosen
}
