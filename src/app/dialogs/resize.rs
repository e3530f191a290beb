use egui::{Button, Grid, Ui};

use super::new_maze::sides;
use super::{Dialog, Flow, confirm};
use crate::app::App;
use crate::editor::Reshape;
use crate::maze::Size;

pub struct Resize {
    sides: [usize; 2],
    anchor: [usize; 2],
    keep_border: bool,
}

impl Resize {
    pub fn new(size: Size) -> Self {
        Self { sides: [size.width(), size.height()], anchor: [0, 0], keep_border: true }
    }
}

impl Dialog for Resize {
    fn title(&self) -> &str {
        "Resize"
    }

    fn width(&self) -> f32 {
        320.0
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Flow {
        sides(ui, &mut self.sides, "cells", Size::MIN_SIDE..=Size::MAX_SIDE);
        ui.weak("The part of the maze that stays in place");
        Grid::new("anchor").spacing([3.0, 3.0]).show(ui, |ui| {
            let names = [
                ["Top left", "Top", "Top right"],
                ["Left", "Middle", "Right"],
                ["Bottom left", "Bottom", "Bottom right"],
            ];
            for (down, row) in names.into_iter().enumerate() {
                for (across, name) in row.into_iter().enumerate() {
                    if ui.add_sized([102.0, 30.0], Button::new(name).selected(self.anchor == [down, across])).clicked()
                    {
                        self.anchor = [down, across];
                    }
                }
                ui.end_row();
            }
        });
        ui.checkbox(&mut self.keep_border, "Move the border to the new edge");
        let Self { sides: [width, height], anchor, keep_border } = *self;
        let resize = |size| move |app: &mut App| app.reshape(Reshape::Resize { size, anchor, keep_border });
        confirm(ui, "Resize", Size::new(width, height).ok().map(resize))
    }
}
