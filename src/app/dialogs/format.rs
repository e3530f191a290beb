//! The Format dialog, which shows and edits how the document's mazes are written as text.

use egui::{Grid, Label, RichText, ScrollArea, TextEdit, Ui};

use super::dialog::{Dialog, Reply, button_row, default_button, other_button, room};
use crate::app::jobs::{Job, Jobs};
use crate::app::kit::{theme, widgets};
use crate::formats::{CourseFormat, HEADER_FIELDS, Loss, is_unsettled, settled_sizes, to_text};
use crate::maze::Case;

const FORM_WIDTH: f32 = 400.0;
const PREVIEW_WIDTH: f32 = 380.0;
const PREVIEW_LINES: usize = 200;
const PREVIEW_COLUMNS: usize = 200;

pub struct FormatDialog {
    format: CourseFormat,
    /// The case that the preview shows.
    case: Case,
    drops_symbols: bool,
    /// The format that was last tried. `preview` holds its result once the job has ended.
    tried: Option<CourseFormat>,
    writing: Option<Job<Result<String, Loss>>>,
    preview: Option<Result<String, Loss>>,
    jobs: Jobs,
}

pub enum FormatAnswer {
    Use { format: Box<CourseFormat>, drops_symbols: bool },
    LearnFromFile,
}

impl FormatDialog {
    pub fn new(format: CourseFormat, case: Case, jobs: Jobs) -> Self {
        Self { format, case, drops_symbols: false, tried: None, writing: None, preview: None, jobs }
    }

    fn symbols(&mut self, ui: &mut Ui) {
        let format = &mut self.format;
        Grid::new("symbols").spacing([10.0, 4.0]).show(ui, |ui| {
            symbol(ui, "Wall", &mut format.wall);
            symbol(ui, "Corridor", &mut format.corridor);
            ui.end_row();
            optional_symbol(ui, "Entrance", &mut format.entrance);
            optional_symbol(ui, "Exit", &mut format.exit);
            ui.end_row();
            optional_symbol(ui, "Minotaur", &mut format.minotaur);
            symbol(ui, "Between cells", &mut format.separator);
            ui.end_row();
            symbol(ui, "Before a row", &mut format.row_start);
            symbol(ui, "After a row", &mut format.row_end);
            ui.end_row();
        });
        if !format.has_free_ends() {
            ui.checkbox(&mut format.ends_are_gaps, "The ends are the border's two gaps");
        }
        if self.case.details.symbols.is_some() && ui.button("Drop the further symbols, such as keys or costs").clicked()
        {
            (self.case.details.symbols, self.drops_symbols, self.tried) = (None, true, None);
        }
    }

    fn lines(&mut self, ui: &mut Ui) {
        let format = &mut self.format;
        let fields = HEADER_FIELDS.map(|field| format!("{{{field}}}")).join(", ");
        let tip = format!("These stand for numbers: {fields}. Write {{exit_row+1}} to count from 1.");
        for (name, lines) in [("Lines above the maze", &mut format.header), ("Lines below it", &mut format.footer)] {
            let label = ui.label(name);
            let field = TextEdit::multiline(lines).code_editor().lock_focus(false).desired_rows(1);
            let field = field.hint_text("none").desired_width(f32::INFINITY);
            ui.add(field).labelled_by(label.id).on_hover_text(&tip);
            if let Some(settled) = settled_sizes(lines) {
                ui.horizontal(|ui| {
                    ui.label("Which size comes first?");
                    for (name, settled) in ["The width", "The height"].into_iter().zip(settled) {
                        if ui.button(name).clicked() {
                            *lines = settled;
                        }
                    }
                });
            } else if is_unsettled(lines) {
                ui.weak("Replace each part that has ? or | with one field, such as {width}, or with a plain number.");
            }
        }
        ui.horizontal(|ui| {
            ui.label("Lines end in");
            for (name, line_end) in [("LF", "\n"), ("CRLF", "\r\n"), ("CR", "\r")] {
                ui.selectable_value(&mut format.line_end, line_end.to_owned(), name);
            }
            ui.checkbox(&mut format.final_newline, "The last one too");
        });
    }

    fn update(&mut self) {
        if self.tried.as_ref() != Some(&self.format) {
            self.tried = Some(self.format.clone());
            let (format, case) = (self.format.clone().unless_default(), self.case.clone());
            let write = move |_: &_| to_text(&case, format.as_ref()).map(|bytes| excerpt(&bytes));
            self.writing = Some(self.jobs.start(self.case.maze.size().cells(), write));
        }
        if let Some(result) = self.writing.as_ref().and_then(Job::poll) {
            self.preview = result.ok();
            self.writing = None;
        }
    }

    fn preview(&self, ui: &mut Ui, height: f32) {
        theme::card_frame(ui).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.set_height(height);
            ui.vertical(|ui| match &self.preview {
                Some(Ok(text)) => {
                    ScrollArea::both().id_salt("text").auto_shrink(false).show(ui, |ui| {
                        ui.add(Label::new(RichText::new(text).monospace()).extend());
                    });
                }
                Some(Err(loss)) => widgets::warning(ui, &widgets::sentence(&loss.to_string())),
                None => drop(ui.weak("Writing…")),
            });
        });
    }
}

/// Shows a short field. A tab is shown and typed as `\t`, and spaces alone are named beside the field.
fn symbol(ui: &mut Ui, name: &str, text: &mut String) {
    let label = ui.label(name);
    let mut shown = text.replace('\t', "\\t");
    let field = TextEdit::singleline(&mut shown).font(egui::TextStyle::Monospace).hint_text("none").char_limit(16);
    let row = ui.horizontal(|ui| {
        ui.set_width(102.0);
        ui.spacing_mut().item_spacing.x = 4.0;
        let is_changed = ui.add_sized([56.0, 24.0], field).labelled_by(label.id).changed();
        if !text.is_empty() && text.chars().all(|c| c == ' ') {
            ui.label(RichText::new(if text.len() == 1 { "space" } else { "spaces" }).small().weak());
        }
        is_changed
    });
    if row.inner {
        *text = shown.replace("\\t", "\t");
    }
}

fn optional_symbol(ui: &mut Ui, name: &str, text: &mut Option<String>) {
    let mut typed = text.take().unwrap_or_default();
    symbol(ui, name, &mut typed);
    *text = (!typed.is_empty()).then_some(typed);
}

/// Returns the top left of a file's text.
fn excerpt(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let lines = text.split(['\r', '\n']).take(PREVIEW_LINES);
    lines.map(|line| line.chars().take(PREVIEW_COLUMNS).collect()).collect::<Vec<String>>().join("\n")
}

impl Dialog for FormatDialog {
    type Answer = FormatAnswer;

    fn title(&self) -> &str {
        "Format of the text"
    }

    fn width(&self) -> f32 {
        FORM_WIDTH + PREVIEW_WIDTH + 10.0
    }

    fn must_be_finished(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        let height = room(ui).min(340.0);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(FORM_WIDTH);
                ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                    self.symbols(ui);
                    self.lines(ui);
                });
            });
            self.update();
            self.preview(ui, height - 20.0);
        });
        // A maze that does not fit can be changed afterwards, but symbols that cannot be told apart fit no maze.
        let is_usable = self.writing.is_none() && self.preview != Some(Err(Loss::Misread));
        button_row(ui, |ui| {
            let mut reply = Reply::Waiting;
            if default_button(ui, "OK", is_usable) {
                reply = Reply::Answered(FormatAnswer::Use {
                    format: self.format.clone().into(),
                    drops_symbols: self.drops_symbols,
                });
            }
            if other_button(ui, "Cancel") {
                reply = Reply::Cancelled;
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                if other_button(ui, "Like another file…") {
                    reply = Reply::Answered(FormatAnswer::LearnFromFile);
                }
                if other_button(ui, "Like the handout") {
                    self.format = CourseFormat::default();
                }
            });
            reply
        })
    }
}
