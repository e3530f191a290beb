//! The New maze dialog, which asks for a size and a blank layout.

use egui::Ui;

use strum::VariantArray;

use super::dialog::{Dialog, Reply, confirm};
use super::fields;
use crate::app::kit::widgets;
use crate::generate::Blank;
use crate::maze::{Maze, Size};

pub struct NewMaze {
    blank: Blank,
    /// The width in cells, even while the form shows it in rooms.
    width: usize,
    height: usize,
}

impl Default for NewMaze {
    fn default() -> Self {
        Self { blank: Blank::ClosedRooms, width: 21, height: 21 }
    }
}

impl Dialog for NewMaze {
    type Answer = Maze;

    fn title(&self) -> &str {
        "New maze"
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        widgets::tabs(ui, |ui| {
            for &blank in Blank::VARIANTS {
                if ui.add(widgets::quiet(name(blank), self.blank == blank)).on_hover_text(purpose(blank)).clicked() {
                    self.blank = blank;
                }
            }
        });
        if self.blank == Blank::EmptyBox {
            fields::sides(ui, &mut self.width, &mut self.height, "cells", Size::MIN_SIDE..=Size::MAX_SIDE);
        } else {
            let mut across = self.width / 2;
            let mut down = self.height / 2;
            fields::sides(ui, &mut across, &mut down, "rooms", 1..=Size::MAX_SIDE / 2);
            self.width = 2 * across + 1;
            self.height = 2 * down + 1;
        }
        if let Some(size) = fields::course_sizes(ui, |size| Size::new(self.width, self.height) == Ok(size)) {
            self.width = size.width();
            self.height = size.height();
        }
        let size = Size::new(self.width, self.height).ok();
        confirm(ui, "Create", size, |size| self.blank.maze(size))
    }
}

fn name(blank: Blank) -> &'static str {
    match blank {
        Blank::ClosedRooms => "Closed rooms",
        Blank::BarePosts => "Bare posts",
        Blank::EmptyBox => "Empty box",
    }
}

fn purpose(blank: Blank) -> &'static str {
    match blank {
        Blank::ClosedRooms => "Dig a route, then fill in the rest.",
        Blank::BarePosts => "Draw walls from post to post.",
        Blank::EmptyBox => "Only a border, to paint in freely.",
    }
}
