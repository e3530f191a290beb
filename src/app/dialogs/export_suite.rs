use std::sync::Arc;

use egui::{Label, ProgressBar, RichText, ScrollArea, Ui};

use super::dialog::{Dialog, Reply, confirm, room};
use crate::app::jobs::{Job, Jobs};
use crate::app::kit::{theme, widgets};
use crate::fs::Tree;
use crate::render::PictureError;
use crate::suite::{PreparedSuite, export};
use crate::words::count;

#[derive(Clone, Copy, Default)]
pub struct SuiteExportChoices {
    pub flat: bool,
    pub open_afterwards: bool,
}

/// The dialog that asks for an export's layout, and lists every file that it will write.
pub struct ExportSuite {
    suite: Arc<PreparedSuite>,
    choices: SuiteExportChoices,
    building: Option<Job<Result<Tree, PictureError>>>,
    built: Option<Result<Arc<Tree>, String>>,
    jobs: Jobs,
}

impl ExportSuite {
    pub fn new(suite: Arc<PreparedSuite>, choices: SuiteExportChoices, jobs: Jobs) -> Self {
        let mut dialog = Self { suite, choices, building: None, built: None, jobs };
        dialog.build();
        dialog
    }

    fn build(&mut self) {
        let suite = self.suite.clone();
        let flat = self.choices.flat;
        let build =
            move |progress: &_| if flat { Ok(export::flat_tree(&suite)) } else { export::tree(&suite, progress) };
        self.building = Some(self.jobs.start(Jobs::SLOW, build));
        self.built = None;
    }

    fn files(&self, ui: &mut Ui) {
        match (&self.built, &self.building) {
            (Some(Ok(tree)), _) => {
                let paths: Vec<_> = tree.entries().map(|(path, _)| path).collect();
                ui.label(format!("It will write {}:", count(paths.len(), "file")));
                ui.spacing_mut().item_spacing.y = 1.0;
                let row = ui.text_style_height(&egui::TextStyle::Monospace);
                ScrollArea::vertical().auto_shrink(false).show_rows(ui, row, paths.len(), |ui, rows| {
                    for path in &paths[rows] {
                        ui.add(Label::new(RichText::new(path.display().to_string()).monospace()).truncate());
                    }
                });
            }
            (Some(Err(error)), _) => widgets::warning(ui, error),
            (None, building) => {
                let done = building.as_ref().map_or(0.0, |job| job.progress.fraction());
                ui.add(ProgressBar::new(done).text("Drawing the pictures…").animate(true));
            }
        }
    }
}

impl Dialog for ExportSuite {
    type Answer = (Arc<Tree>, SuiteExportChoices);

    fn title(&self) -> &str {
        "Export the suite"
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        if let Some(result) = self.building.as_ref().and_then(Job::poll) {
            self.building = None;
            self.built = Some(match result {
                Ok(Ok(tree)) => Ok(Arc::new(tree)),
                Ok(Err(error)) => Err(widgets::sentence(&error.to_string())),
                Err(broken) => Err(widgets::sentence(&broken.to_string())),
            });
        }
        let was_flat = self.choices.flat;
        ui.radio_value(&mut self.choices.flat, false, "A folder for each case, with the answers and pictures apart");
        ui.radio_value(&mut self.choices.flat, true, "Flat: a file for each maze, and one list of answers");
        if self.choices.flat != was_flat {
            self.build();
        }
        let height = (room(ui) - 120.0).min(220.0);
        theme::card_frame(ui).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.set_height(height);
            self.files(ui);
        });
        ui.checkbox(&mut self.choices.open_afterwards, "Open the folder afterwards");
        let tree = self.built.clone().and_then(Result::ok);
        confirm(ui, "Choose a folder…", tree, |tree| (tree, self.choices))
    }
}
