use egui::Ui;

use super::dialog::{Dialog, Reply, confirm};
use super::fields;
use crate::app::action::{FileAction, Next};
use crate::maze::{Maze, Size};

pub struct NewMaze {
    width: usize,
    height: usize,
}

impl Default for NewMaze {
    fn default() -> Self {
        Self { width: 21, height: 21 }
    }
}

impl Dialog for NewMaze {
    fn title(&self) -> &str {
        "New maze"
    }

    fn show(&mut self, ui: &mut Ui) -> Reply {
        fields::sides(ui, &mut self.width, &mut self.height, "cells", Size::MIN_SIDE..=Size::MAX_SIDE);
        if let Some(size) = fields::course_sizes(ui, |size| Size::new(self.width, self.height) == Ok(size)) {
            self.width = size.width();
            self.height = size.height();
        }
        ui.weak("It starts with a border, open at the entrance and the exit.");
        let size = Size::new(self.width, self.height).ok();
        confirm(ui, "Create", size, |size| FileAction::Leave(Next::New(Maze::bordered(size))))
    }
}
