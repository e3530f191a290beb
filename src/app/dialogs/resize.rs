//! The Resize dialog.

use egui::{Button, Grid, Ui};

use strum::VariantArray;

use super::dialog::{Dialog, Reply, confirm};
use super::fields::SizeField;
use crate::editor::{Anchor, Edge, Reshape};
use crate::maze::Size;

pub struct Resize {
    size: SizeField,
    anchor: Anchor,
    keep_border: bool,
}

impl Resize {
    pub fn new(size: Size) -> Self {
        Self {
            size: SizeField::new(size),
            anchor: Anchor { down: Edge::Start, across: Edge::Start },
            keep_border: true,
        }
    }
}

impl Dialog for Resize {
    type Answer = Reshape;

    fn title(&self) -> &str {
        "Resize"
    }

    fn width(&self) -> f32 {
        320.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        self.size.show(ui, true);
        if let Some(size) = self.size.size() {
            ui.label(format!("The maze will have {}.", size.in_full()));
        }
        ui.weak("The part of the maze that stays in place");
        Grid::new("anchor").spacing([3.0, 3.0]).show(ui, |ui| {
            let names = [
                ["Top left", "Top", "Top right"],
                ["Left", "Middle", "Right"],
                ["Bottom left", "Bottom", "Bottom right"],
            ];
            for (down, row) in Edge::VARIANTS.iter().copied().zip(names) {
                for (across, name) in Edge::VARIANTS.iter().copied().zip(row) {
                    if ui
                        .add_sized([102.0, 30.0], Button::new(name).selected(self.anchor == Anchor { down, across }))
                        .clicked()
                    {
                        self.anchor = Anchor { down, across };
                    }
                }
                ui.end_row();
            }
        });
        ui.checkbox(&mut self.keep_border, "Move the border to the new edge");
        let Self { anchor, keep_border, .. } = *self;
        let resize = |size| Reshape::Resize { size, anchor, keep_border };
        confirm(ui, "Resize", self.size.size(), resize)
    }
}
