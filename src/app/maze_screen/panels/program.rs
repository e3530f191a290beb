//! The My program tab, which shows where a student's own program goes wrong.

use egui::{Label, ProgressBar, RichText, Ui, vec2};
use lucide_icons::Icon;

use crate::app::command::ProgramCommand;
use crate::app::kit::{Controls, Preview, linked_text, theme, widgets};
use crate::app::maze_screen::evidence::MazeEvidence;
use crate::app::maze_screen::my_program::MyProgram;
use crate::app::maze_screen::program::ProgramTab;
use crate::app::maze_screen::{Comparison, MazeMessage};
use crate::fs::disk;
use crate::grader::FaultStage;
use crate::maze::Verdict;
use crate::words::grouped;

const PICTURE_HEIGHT: f32 = 120.0;
const MOST_POURS_LISTED: usize = 12;

pub fn show(
    ui: &mut Ui,
    tab: &mut ProgramTab,
    evidence: &MazeEvidence,
    controls: &mut Controls,
) -> Option<MazeMessage> {
    match &tab.program {
        Some(program) => program_controls(ui, program, controls),
        None if tab.comparison.is_some() => {}
        None => {
            ui.label("Open your Python program, to watch its own pours on this maze and see where it goes wrong.");
            controls.button(ui, ProgramCommand::Choose);
            ui.weak("Or paste a matrix that it printed after its first pour.");
        }
    }
    if tab.is_uncontained {
        widgets::warning(ui, "It could not be contained here, so it ran with all your rights.");
    }
    if let Some(failure) = &tab.failure {
        widgets::warning(ui, failure);
    }
    let comparison = tab.comparison.as_ref()?;
    if evidence.analyst.latest().is_none_or(|solved| solved.maze != comparison.maze) {
        ui.weak("The maze has changed since those pours were made.");
        return None;
    }
    let link = finding(ui, comparison);
    let on_show = evidence.player.part_index().filter(|_| evidence.player.is_borrowing() && !evidence.is_walking());
    let clicked = pours(ui, comparison, on_show);
    if let Some(pour) = on_show.filter(|&pour| comparison.pours.get(pour).is_some_and(|pour| !pour.is_true())) {
        tab.true_pour.take_if(|(shown, _)| *shown != pour);
        let (_, picture) =
            tab.true_pour.get_or_insert_with(|| (pour, Preview::new(comparison.replay.true_still(pour))));
        ui.weak("A correct fill of the same matrix");
        picture.show(ui, vec2(ui.available_width(), PICTURE_HEIGHT));
    }
    widgets::program_output(ui, &comparison.stdout, &comparison.stderr);
    if tab.program.is_none() {
        controls.button(ui, ProgramCommand::Choose);
    }
    link.or(clicked)
}

fn program_controls(ui: &mut Ui, program: &MyProgram, controls: &mut Controls) {
    widgets::from_right(ui, |ui| {
        controls.icon(ui, ProgramCommand::Choose, Icon::FolderOpen);
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            let name = ui.add(Label::new(widgets::strong(disk::file_name(program.path()))).truncate());
            name.on_hover_text(program.path().display().to_string());
        });
    });
    ui.horizontal(|ui| {
        if let Some(job) = &program.running {
            controls.text(ui, ProgramCommand::Stop, "Stop");
            ui.add(ProgressBar::new(job.progress.fraction()).text("Running…"));
            ui.ctx().request_repaint_after(std::time::Duration::from_millis(200));
        } else {
            controls.add(ui, ProgramCommand::Run, widgets::primary("Run"));
            controls.button(ui, ProgramCommand::FindBreakingMaze);
        }
    });
    if !program.has_run() {
        ui.weak("Nothing runs until you say so. After that, it runs again whenever you save the file.");
        if !cfg!(target_os = "linux") {
            widgets::warning(ui, "It will run with all your rights.");
        }
    }
}

fn finding(ui: &mut Ui, comparison: &Comparison) -> Option<MazeMessage> {
    let (mark, colour) = match comparison.stage {
        FaultStage::None => (Icon::CircleCheck, theme::verdict_colour(ui, Verdict::Alive)),
        _ => (Icon::CircleAlert, ui.visuals().error_fg_color),
    };
    ui.horizontal_top(|ui| {
        ui.label(widgets::icon(mark).color(colour));
        ui.add(Label::new(widgets::strong(&comparison.heading)).wrap());
    });
    let link = linked_text(ui, &comparison.message);
    if let Some(line) = &comparison.source_line {
        ui.label(RichText::new(line).monospace().background_color(ui.visuals().faint_bg_color));
    }
    link.map(MazeMessage::Reveal)
}

fn pours(ui: &mut Ui, comparison: &Comparison, on_show: Option<usize>) -> Option<MazeMessage> {
    let list = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding = vec2(6.0, 2.0);
        let mut clicked = None;
        for (index, pour) in comparison.pours.iter().enumerate().take(MOST_POURS_LISTED) {
            let painted = pour.painted.count();
            let true_count = painted + pour.missed.count() - pour.extra.count().min(painted);
            let figures = if pour.is_true() {
                RichText::new(grouped(painted)).weak()
            } else {
                RichText::new(format!("{}, true {}", grouped(painted), grouped(true_count)))
                    .color(ui.visuals().error_fg_color)
            };
            let title = format!("Pour {}: {}", index + 1, pour.title());
            let button = widgets::quiet(title, on_show == Some(index)).right_text(figures);
            if ui.add_sized([ui.available_width(), 22.0], button).clicked() {
                clicked = Some(MazeMessage::ShowPour(index));
            }
        }
        clicked
    });
    list.inner
}
