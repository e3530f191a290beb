//! The form in which the user chooses the download, the mazes, the options and the gradebook.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{CentralPanel, ComboBox, DragValue, Label, Panel, RichText, ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use super::{GradesMessage, roster};
use crate::app::command::GradesCommand;
use crate::app::kit::{Controls, theme, widgets};
use crate::app::shell::PathKind;
use crate::editor::Document;
use crate::fs::disk;
use crate::grader::{Download, DownloadLayout, EXTENSION, Gradebook, GradingOptions};
use crate::words::count;

const FORM_WIDTH: f32 = 310.0;

#[derive(Default)]
pub struct SetUp {
    pub options: GradingOptions,
    pub download: Option<Download>,
    /// The layout that the user chose, or `None` to detect it from the file names.
    pub layout: Option<DownloadLayout>,
    /// The main files that a person chose, by the submission's `program`.
    pub mains: HashMap<String, String>,
    pub gradebook_path: Option<PathBuf>,
    /// Whether that gradebook already exists, so that grading adds to it.
    pub gradebook_exists: bool,
    /// Whether the user chose that gradebook. Otherwise it is only proposed.
    is_gradebook_chosen: bool,
    /// The gradebook that is open now, to which the user may want to add late work.
    open_gradebook_path: Option<PathBuf>,
    /// Whether to grade only on the open maze. It applies when the document is not a suite.
    pub on_lone_maze: bool,
    /// The command that was set when the download was read. The command decides which files are programs.
    read_for: String,
    /// The command that was last copied into the options from a gradebook.
    copied_command: Option<String>,
}

/// What the set-up needs to know about the rest of the window.
#[derive(Clone, Copy)]
pub struct SetUpContext<'a> {
    pub document: &'a Document,
    pub has_marks: bool,
    pub recent_gradebook: Option<&'a Path>,
}

impl SetUp {
    /// Prepares for the download at `path`. Another download may be another class, so the choices for the last one are
    /// cleared.
    pub fn switch_download(&mut self, path: &Path) {
        if self.download.as_ref().is_none_or(|download| download.path != path) {
            *self = Self {
                options: self.options.clone(),
                copied_command: self.copied_command.take(),
                open_gradebook_path: self.open_gradebook_path.take(),
                ..Self::default()
            };
        }
    }

    pub fn take_options_of_gradebook(&mut self, options: GradingOptions) {
        self.copied_command = Some(options.command.clone());
        self.options = options;
    }

    /// Returns the command that the user chose: the form's, or the `remembered` one if the form's is a gradebook's.
    pub fn own_command(&self, remembered: &str) -> String {
        let is_copied = self.copied_command.as_ref() == Some(&self.options.command);
        if is_copied { remembered } else { &self.options.command }.to_owned()
    }

    /// Prepares to add late work to a gradebook that has just been opened.
    pub fn prepare_for_late_work(&mut self, gradebook: &Gradebook) {
        self.take_options_of_gradebook(gradebook.options.for_late_work());
        self.read_for.clone_from(&self.options.command);
        // The chosen main files are now decisions in the gradebook, and are changed there.
        self.mains.clear();
        self.open_gradebook_path = gradebook.path().map(Path::to_owned);
        self.set_gradebook_path(self.gradebook_path.clone());
    }

    /// Sets the download. The first time, it also proposes a gradebook beside it, unless it is a single program.
    pub fn take_download(&mut self, download: Download) {
        if self.download.is_none() && !download.is_lone_program() {
            let mut gradebook_path = download.path.clone();
            if disk::extension(&gradebook_path) == "zip" {
                gradebook_path.set_extension("");
            }
            self.set_gradebook_path(Some(gradebook_path.with_added_extension(EXTENSION)));
        }
        self.read_for.clone_from(&self.options.command);
        self.download = Some(download);
    }

    pub fn choose_gradebook(&mut self, path: PathBuf) {
        self.is_gradebook_chosen = true;
        self.set_gradebook_path(Some(path));
    }

    /// Returns the open gradebook if the download may be late work for it, but would be graded apart from it.
    pub fn gradebook_to_ask_about(&self) -> Option<PathBuf> {
        self.open_gradebook_path.clone().filter(|_| !self.is_gradebook_chosen && !self.gradebook_exists)
    }

    fn set_gradebook_path(&mut self, gradebook_path: Option<PathBuf>) {
        self.gradebook_exists =
            gradebook_path.as_ref().is_some_and(|path| path.metadata().is_ok_and(|file| file.len() > 0));
        self.gradebook_path = gradebook_path;
    }

    pub fn show(&mut self, ui: &mut Ui, context: SetUpContext<'_>, controls: &mut Controls) -> Option<GradesMessage> {
        let page = CentralPanel::no_frame().frame(theme::page_frame(ui));
        if let Err(error) = context.document.suite().info.check_is_for_handout() {
            let frame = theme::panel_frame(ui, 12, 7);
            Panel::top("format")
                .frame(frame)
                .show(ui, |ui| widgets::warning(ui, &widgets::sentence(&error.to_string())));
        }
        let Some(path) = self.download.as_ref().map(|download| download.path.clone()) else {
            return page.show(ui, |ui| first_steps(ui, context, controls)).inner;
        };
        let layout = self.layout;
        let side = Panel::left("set-up").frame(theme::panel_frame(ui, 16, 12)).resizable(false).exact_size(FORM_WIDTH);
        let from_form = side.show(ui, |ui| {
            let from_foot = Panel::bottom("start").frame(theme::panel_frame(ui, 0, 6)).show(ui, |ui| foot(ui, context));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.form(ui, context)).inner.or(from_foot.inner)
        });
        if let Some(download) = &self.download {
            page.show(ui, |ui| theme::card_frame(ui).show(ui, |ui| roster::show(ui, download, &mut self.mains)));
        }
        let has_new_command = self.options.command != self.read_for && !ui.ctx().text_edit_focused();
        if self.layout != layout || has_new_command {
            self.read_for.clone_from(&self.options.command);
            return Some(GradesMessage::ReadDownload(path));
        }
        from_form.inner
    }

    fn form(&mut self, ui: &mut Ui, context: SetUpContext<'_>) -> Option<GradesMessage> {
        let download = self.download.as_ref()?;
        ui.add(Label::new(RichText::new(disk::file_name(&download.path)).heading()).truncate());
        ui.horizontal(|ui| {
            let list = ComboBox::from_id_salt("layout").selected_text(download.layout.title()).height(340.0).show_ui(
                ui,
                |ui| {
                    ui.selectable_value(&mut self.layout, None, "As the names show");
                    for &layout in DownloadLayout::all() {
                        ui.selectable_value(&mut self.layout, Some(layout), layout.title());
                    }
                },
            );
            list.response.accessible_name("Layout");
            ui.label(count(download.submissions.len(), "submission"));
        });
        let mut message = ui.horizontal(|ui| choosers(ui, ["Other folder…", "Other zip or file…"])).inner;

        widgets::section(ui, "Mazes");
        if context.document.is_suite() {
            ui.label(format!("The open suite's {}", count(context.document.suite().cases.len(), "case")));
        } else {
            let complete = if self.gradebook_exists { "The gradebook's suite" } else { "A new mistake-catching set" };
            ui.radio_value(&mut self.on_lone_maze, false, complete);
            ui.radio_value(&mut self.on_lone_maze, true, "Only the open maze");
        }
        self.running(ui);

        widgets::section(ui, "Gradebook");
        ui.horizontal(|ui| {
            if ui.button(if self.gradebook_path.is_some() { "Change…" } else { "Keep in…" }).clicked() {
                message = Some(GradesMessage::ChooseGradebook);
            }
            ui.add(Label::new(self.gradebook_path.as_deref().map_or("None".to_owned(), disk::file_name)).truncate());
        });
        if let Some(open) = self.open_gradebook_path.clone().filter(|open| self.gradebook_path.as_ref() != Some(open))
            && ui.add(egui::Button::new(format!("Add to {}", disk::file_name(&open))).truncate()).clicked()
        {
            message = Some(GradesMessage::SetGradebook(open));
        }
        if self.gradebook_exists {
            ui.weak("This gradebook exists. Only new work will be run, and your decisions are kept.");
        }
        message
    }

    fn running(&mut self, ui: &mut Ui) {
        let options = &mut self.options;
        ui.add_space(6.0);
        let label = ui.label(widgets::strong("Interpreter, with {} for the program"));
        ui.add(TextEdit::singleline(&mut options.command).desired_width(f32::INFINITY)).labelled_by(label.id);
        ui.horizontal(|ui| {
            let mut is_set = options.timeout.is_some();
            let label = ui
                .checkbox(&mut is_set, "Use a fixed time limit")
                .on_hover_text("It is for each case. Otherwise a case gets 10 s, and a large maze gets more.");
            let mut seconds = options.timeout.map_or(10.0, |limit| limit.as_secs_f64());
            let field = DragValue::new(&mut seconds).range(0.1..=86_400.0).speed(0.1).max_decimals(1).suffix(" s");
            is_set |= ui.add(field).labelled_by(label.id).changed();
            options.timeout = is_set.then(|| Duration::from_secs_f64(seconds));
        });
        ui.checkbox(&mut options.shrink, "Find a small maze for each fault")
            .on_hover_text("It takes up to 20 s for each failing program.");
    }
}

fn foot(ui: &mut Ui, context: SetUpContext<'_>) -> Option<GradesMessage> {
    widgets::from_right(ui, |ui| {
        let start = ui.add(widgets::primary("Grade").min_size(egui::vec2(90.0, 30.0))).clicked();
        start.then_some(GradesMessage::Start).or(back(ui, context))
    })
}

fn back(ui: &mut Ui, context: SetUpContext<'_>) -> Option<GradesMessage> {
    (context.has_marks && ui.button("Back to the grades").clicked()).then_some(GradesMessage::CloseSetUp)
}

fn choosers(ui: &mut Ui, labels: [&str; 2]) -> Option<GradesMessage> {
    let mut message = None;
    for (label, kind) in labels.into_iter().zip([PathKind::Folder, PathKind::File]) {
        if ui.button(label).clicked() {
            message = Some(GradesMessage::ChooseDownload(kind));
        }
    }
    message
}

fn first_steps(ui: &mut Ui, context: SetUpContext<'_>, controls: &mut Controls) -> Option<GradesMessage> {
    let purpose = "Take the download from your course system as it is, or any folder of programs. \
        You see who is in it before anything runs.";
    widgets::empty_screen(ui, Icon::GraduationCap, "Grade a class", purpose, |ui| {
        let buttons = ui.vertical_centered_justified(|ui| {
            ui.spacing_mut().interact_size.y = 32.0;
            let mut message = choosers(ui, ["Choose a folder…", "Choose a file or zip…"]);
            ui.separator();
            if let Some(gradebook_path) = context.recent_gradebook.filter(|_| !context.has_marks)
                && ui
                    .add(widgets::primary(&format!("Continue {}", disk::file_name(gradebook_path))).truncate())
                    .clicked()
            {
                message = Some(GradesMessage::OpenGradebook(gradebook_path.to_owned()));
            }
            controls.button(ui, GradesCommand::OpenGradebook);
            back(ui, context).or(message)
        });
        buttons.inner
    })
}
