//! The ways in which the last fix could change the maze, and the card that steps through them.

use egui::Ui;

use crate::app::command::MazeCommand;
use crate::app::kit::{Controls, widgets};
use crate::editor::{Document, Revision};
use crate::maze::Maze;
use crate::solve::Analysis;
use crate::words::{count, grouped};

pub struct FixOptions {
    /// The name of the command, such as "Make fair".
    pub label: &'static str,
    pub before: Maze,
    /// The moves of the route before the fix.
    pub moves_before: Option<usize>,
    pub mazes: Vec<Maze>,
    /// The index of the maze that is on the canvas.
    pub chosen: usize,
    pub cells_changed: usize,
    /// The document's revision just after the fix.
    pub revision: Revision,
}

impl FixOptions {
    /// Whether the fix is still the last change, and its maze is on the canvas.
    pub fn is_current(&self, document: &Document) -> bool {
        document.revision() == self.revision && *document.maze() == self.mazes[self.chosen]
    }

    pub fn show(&self, ui: &mut Ui, analysis: Option<&Analysis>, controls: &mut Controls) {
        widgets::side_card(ui, ui.visuals().hyperlink_color, |ui| {
            if self.mazes.len() > 1 {
                ui.horizontal(|ui| {
                    ui.label(widgets::strong(format!("Option {} of {}", self.chosen + 1, self.mazes.len())));
                    widgets::from_right(ui, |ui| controls.button(ui, MazeCommand::NextOption));
                });
            }
            ui.label(format!("{} changed {}, outlined in violet.", self.label, count(self.cells_changed, "cell")));
            let moves = analysis.and_then(|analysis| analysis.route.as_ref()).map(|route| route.moves().len());
            match self.moves_before.zip(moves) {
                Some((before, now)) if before == now => ui.weak(format!("The route still has {}.", count(now, "move"))),
                Some((before, now)) => {
                    ui.weak(format!("The route had {}, and now has {}.", count(before, "move"), grouped(now)))
                }
                None => ui.response(),
            };
        });
    }
}
