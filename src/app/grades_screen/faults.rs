//! One line for each distinct fault of a program. The chosen one shows its maze and what the program printed.

use egui::{Label, RichText, Sense, Ui, vec2};

use super::GradesMessage;
use super::table::outcome_sign;
use crate::app::jobs::Jobs;
use crate::app::kit::{Preview, widgets};
use crate::grader::{Attempt, Gradebook, GradebookRow, faults};
use crate::maze::{Case, Maze};
use crate::render::{Layers, Scene};
use crate::solve::Analysis;
use crate::words::count;

const PICTURE_HEIGHT: f32 = 150.0;

#[derive(Default)]
pub struct FaultList {
    chosen: usize,
    picture: Option<(Maze, Preview)>,
}

struct FaultLine<'a> {
    case: Case,
    attempt: &'a Attempt,
    /// A sentence that says where the fault occurs, such as "In 3 cases."
    place: String,
}

impl FaultList {
    pub fn show(&mut self, ui: &mut Ui, gradebook: &Gradebook, row: &GradebookRow) -> Option<GradesMessage> {
        let mut message = None;
        for (index, line) in lines(gradebook, row).into_iter().enumerate() {
            ui.separator();
            let summary = line.attempt.summary();
            ui.horizontal_top(|ui| {
                let (place, _) = ui.allocate_exact_size(vec2(15.0, 18.0), Sense::hover());
                outcome_sign(ui, place.center(), 4.0, line.attempt.outcome);
                let text = format!("{} {}", widgets::sentence(&summary), line.place);
                let text = if index == self.chosen { widgets::strong(text) } else { RichText::new(text) };
                if ui
                    .add(Label::new(text).wrap().sense(Sense::click()))
                    .on_hover_cursor(egui::CursorIcon::PointingHand)
                    .clicked()
                {
                    self.chosen = index;
                }
            });
            if index == self.chosen && self.details(ui, &line) {
                let about = format!("{}: {}", row.submission.owner, widgets::sentence(&summary));
                message = Some(GradesMessage::ShowCase { case: line.case, about });
            }
        }
        message
    }

    /// Shows the maze and the program's output. Returns true if the user asked to open the maze on the canvas.
    fn details(&mut self, ui: &mut Ui, line: &FaultLine<'_>) -> bool {
        let maze = &line.case.maze;
        if Jobs::is_quick(maze.size().cells()) {
            self.picture.take_if(|(shown, _)| shown != maze);
            let draw = || (maze.clone(), Preview::new(Scene::layered(&Analysis::of(maze), &Layers::default())));
            self.picture.get_or_insert_with(draw).1.show(ui, vec2(ui.available_width(), PICTURE_HEIGHT));
        }
        let link = ui.link(format!("Open {}", line.case.details.name));
        widgets::program_output(ui, line.attempt.stdout(), line.attempt.stderr());
        link.on_hover_text("Show it on the canvas. F6 comes back here.").clicked()
    }
}

fn lines<'a>(gradebook: &Gradebook, row: &'a GradebookRow) -> Vec<FaultLine<'a>> {
    let mut lines = Vec::new();
    if let Some(small) = row.counterexample()
        && let Some(maze) = small.to_maze()
    {
        let place = "On the smallest maze found.".to_owned();
        lines.push(FaultLine { case: Case::new("counterexample", maze), attempt: &small.attempt, place });
    }
    let attempts = row.main_attempts();
    for fault in faults(&gradebook.suite.cases, attempts, &row.assessment.excused) {
        let first = fault.cases[0];
        let place = format!("In {}.", count(fault.cases.len(), "case"));
        lines.push(FaultLine { case: gradebook.suite.cases[first].to_case(), attempt: &attempts[first], place });
    }
    lines
}
