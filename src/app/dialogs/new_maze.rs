//! The New maze dialog, which asks for a size and a blank layout.

use std::sync::Arc;

use egui::Ui;

use strum::VariantArray;

use super::dialog::{Dialog, Reply, confirm};
use super::fields::{self, FormatChoice, SizeField};
use crate::app::kit::widgets;
use crate::formats::CourseFormat;
use crate::generate::Blank;
use crate::maze::{Maze, Size};

pub struct NewMaze {
    blank: Blank,
    size: SizeField,
    format: FormatChoice,
}

impl NewMaze {
    /// `format` is the open document's.
    pub fn new(format: Option<&CourseFormat>) -> Self {
        let size = Size::of_rooms(10, 10).expect("this size is within the limits");
        Self { blank: Blank::ClosedRooms, size: SizeField::new(size), format: FormatChoice::new(format) }
    }
}

impl Dialog for NewMaze {
    type Answer = (Maze, Option<Arc<CourseFormat>>);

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
        self.size.show(ui, self.blank == Blank::EmptyBox);
        self.format.show(ui);
        let format = self.format.chosen();
        if format.is_none()
            && let Some(size) = fields::course_sizes(ui, |size| self.size.size() == Some(size))
        {
            self.size = SizeField::new(size);
        }
        confirm(ui, "Create", self.size.size(), |size| {
            let maze = self.blank.maze(size);
            (format.as_ref().map_or(maze.clone(), |format| format.with_required_ends(&maze)), format)
        })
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
