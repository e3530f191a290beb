use egui::{TextEdit, Ui};

use super::{Dialog, Flow, confirm};
use crate::app::App;
use crate::app::picker::Kind;
use crate::grading::Plan;

/// Whom to grade, and how.
pub struct Grade(pub Plan);

impl Dialog for Grade {
    fn title(&self) -> &str {
        "Grade programs"
    }

    fn width(&self) -> f32 {
        500.0
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Flow {
        let (plan, mut browse) = (&mut self.0, None);
        ui.label(plan.programs.first().map_or(
            "Choose one program, or a folder or zip with a file or a folder for each student.".to_owned(),
            |path| path.display().to_string(),
        ));
        ui.horizontal(|ui| {
            for (label, kind) in [("Choose a folder…", Kind::Folder), ("Choose a file or zip…", Kind::Open)] {
                browse = browse.take().or(ui.button(label).clicked().then_some(kind));
            }
        });
        ui.add_space(6.0);
        let label = ui.label("Command, with {} for the program");
        ui.add(TextEdit::singleline(&mut plan.command).desired_width(f32::INFINITY)).labelled_by(label.id);
        ui.checkbox(&mut plan.shrink, "Find a small maze that shows each fault (slower)");
        ui.colored_label(ui.visuals().warn_fg_color, "This is not a sandbox: the programs run with your own rights.");

        let mut plan = plan.clone();
        let Some(kind) = browse else {
            return confirm(ui, "Grade", (!plan.programs.is_empty()).then_some(|app: &mut App| app.grade(plan)));
        };
        Flow::finish(|app| {
            app.pick("Programs to grade", kind, |app, path| {
                plan.programs = vec![path];
                app.show_dialog(Self(plan));
            });
        })
    }
}
