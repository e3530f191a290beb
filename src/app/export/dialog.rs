//! The Export dialog: who the export is for, its choices, and its preview.

use egui::{Ui, vec2};
use strum::IntoEnumIterator;

use super::choices::{Audience, ExportRequest};
use super::forms;
use super::preview::ExportPreview;
use crate::app::dialogs::{Dialog, Reply, confirm, room};
use crate::app::jobs::Jobs;
use crate::app::kit::widgets;

const FORM_WIDTH: f32 = 270.0;
const TALLEST: f32 = 540.0;
/// The height of the tabs and of the sentence under them.
const ABOVE_FORM: f32 = 66.0;

pub struct ExportDialog {
    request: ExportRequest,
    preview: ExportPreview,
}

impl ExportDialog {
    pub fn new(request: ExportRequest, jobs: Jobs) -> Self {
        Self { request, preview: ExportPreview::new(jobs) }
    }
}

impl Audience {
    fn tab(self) -> &'static str {
        match self {
            Self::Students => "For students",
            Self::Print => "For print",
            Self::Grader => "For a grader",
            Self::Gradescope => "For Gradescope",
            Self::Picture => "A picture",
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Self::Students => {
                "Numbered maze files for students to run their programs on. Hidden mazes, names and notes stay out."
            }
            Self::Print => "A PDF worksheet and its answer key. Hidden mazes stay out.",
            Self::Grader => {
                "The mazes with their expected answers, hidden cases included, for your own grading scripts."
            }
            Self::Gradescope => "An autograder to upload to Gradescope.",
            Self::Picture => "This maze as a question, as an answer, or as the replay of its solve.",
        }
    }
}

impl Dialog for ExportDialog {
    type Answer = ExportRequest;

    fn title(&self) -> &str {
        "Export"
    }

    fn width(&self) -> f32 {
        800.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        let Self { request, preview } = self;
        let state = |request: &ExportRequest| (request.choices.clone(), request.scope, request.with_answers);
        let before = state(request);
        widgets::tabs(ui, |ui| {
            for audience in Audience::iter().filter(|audience| audience.is_offered_for(&request.suite.info)) {
                if ui.add(widgets::quiet(audience.tab(), request.choices.audience == audience)).clicked() {
                    request.choices.audience = audience;
                }
            }
        });
        if request.choices.audience != before.0.audience {
            preview.clear();
        }
        ui.add(egui::Label::new(egui::RichText::new(request.choices.audience.purpose()).weak()).truncate());
        let height = (room(ui) - ABOVE_FORM).min(TALLEST);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(FORM_WIDTH);
                widgets::fixed_height(ui, "export form", height, |ui| {
                    forms::show(ui, request);
                    ui.add_space(6.0);
                    preview.warnings().iter().for_each(|warning| widgets::warning(ui, warning));
                });
            });
            if state(request) != before {
                preview.refresh();
            }
            preview.show(ui, request, vec2(ui.available_width(), height));
        });
        confirm(ui, "Export…", (!preview.is_refused()).then_some(&*request), ExportRequest::clone)
    }
}
