//! The panel for the chosen student: the mark and its tiers, a person's decision, the faults and the source code.

use egui::{ComboBox, Label, RichText, ScrollArea, TextEdit, TextStyle, Ui};
use lucide_icons::Icon;

use super::GradesMessage;
use super::draft::Draft;
use super::faults::FaultList;
use crate::app::kit::{theme, widgets};
use crate::app::maze_screen::Comparison;
use crate::grader::{Change, Gradebook, GradebookRow, MarkStatus, Trace};

const MAX_LINE_CHARS: usize = 400;

pub struct StudentPanel {
    pub draft: Draft,
    pub tab: StudentTab,
    faults: FaultList,
    source: Option<SourceListing>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum StudentTab {
    #[default]
    Result,
    Source,
}

struct SourceListing {
    file: String,
    /// The fingerprint of the submission that the file is from.
    files: String,
    /// The lines of the file, each starting with its line number.
    lines: Vec<String>,
}

impl StudentPanel {
    pub fn new(row: &GradebookRow, tab: StudentTab) -> Self {
        Self { draft: Draft::of(row), tab, faults: FaultList::default(), source: None }
    }

    /// Brings the panel up to date with its row, and keeps what the user is typing.
    pub fn follow(&mut self, row: &GradebookRow, gradebook: &Gradebook) {
        self.draft.follow(row, gradebook);
        self.source.take_if(|source| source.files != row.fingerprint.to_string());
    }

    pub fn show(&mut self, ui: &mut Ui, gradebook: &Gradebook, row: &GradebookRow) -> Option<GradesMessage> {
        let panel = ui.push_id(row.id, |ui| {
            heading(ui, gradebook, row);
            let confirmed = status(ui, row);
            self.decision(ui, gradebook, row);
            widgets::tabs(ui, |ui| {
                for (tab, title) in [(StudentTab::Result, "Result"), (StudentTab::Source, "Source")] {
                    if ui.add(widgets::quiet(title, self.tab == tab)).clicked() {
                        self.tab = tab;
                    }
                }
            });
            let from_tab = match self.tab {
                StudentTab::Result => {
                    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.result(ui, gradebook, row)).inner
                }
                StudentTab::Source => self.source(ui, row),
            };
            from_tab.or(confirmed)
        });
        panel.inner
    }

    fn decision(&mut self, ui: &mut Ui, gradebook: &Gradebook, row: &GradebookRow) {
        ui.horizontal(|ui| {
            let label = ui.label("Your mark");
            let computed = row.computed_points().map(|points| points.to_string()).unwrap_or_default();
            ui.add(TextEdit::singleline(&mut self.draft.points).hint_text(&computed).desired_width(52.0))
                .labelled_by(label.id);
            if let Err(why) = self.draft.mark(gradebook) {
                ui.colored_label(ui.visuals().error_fg_color, "Not a valid mark.")
                    .on_hover_text(widgets::sentence(&why));
            } else if row.decision.points.is_some() {
                let reset = if computed.is_empty() { "Clear".to_owned() } else { format!("Back to {computed}") };
                if ui.button(reset).clicked() {
                    self.draft.points.clear();
                    ui.ctx().request_repaint();
                }
            }
        });
        if self.draft.mark(gradebook).ok().flatten().is_some_and(|points| gradebook.is_above_the_most(points)) {
            widgets::warning(
                ui,
                &format!("That is more than the {} that the suite gives.", gradebook.scheme.most_points()),
            );
        }
        ScrollArea::vertical().id_salt("comment").max_height(80.0).min_scrolled_height(0.0).show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.draft.comment).hint_text("A comment for the student");
            ui.add(field.desired_rows(2).desired_width(f32::INFINITY)).accessible_name("Comment");
        });
    }

    fn result(&mut self, ui: &mut Ui, gradebook: &Gradebook, row: &GradebookRow) -> Option<GradesMessage> {
        tiers(ui, gradebook, row);
        remarks(ui, row);
        let from_trace = row.trace().and_then(|trace| diagnosis(ui, trace));
        self.faults.show(ui, gradebook, row).or(from_trace)
    }

    fn source(&mut self, ui: &mut Ui, row: &GradebookRow) -> Option<GradesMessage> {
        let programs = &row.submission.programs;
        let main = row.main_trial().map(|trial| &trial.file);
        let Some(mut file) = self.source.as_ref().map(|source| &source.file).or(main).or(programs.first()).cloned()
        else {
            ui.weak("No program was submitted.");
            return None;
        };
        let mut message = None;
        ui.horizontal(|ui| {
            let list = ComboBox::from_id_salt("file").selected_text(&file).width(150.0).truncate().show_ui(ui, |ui| {
                for program in programs {
                    ui.selectable_value(&mut file, program.clone(), program);
                }
            });
            list.response.accessible_name("File");
            if main != Some(&file) && !row.is_waiting_to_run() && ui.button("Mark this file").clicked() {
                message = Some(GradesMessage::Decide(vec![Change::Main { row: row.id, file: Some(file.clone()) }]));
            }
        });
        self.source.take_if(|source| source.file != file);
        let SourceListing { lines, .. } = self.source.get_or_insert_with(|| SourceListing::of(row, file));
        ui.spacing_mut().item_spacing.y = 1.0;
        let height = ui.text_style_height(&TextStyle::Monospace);
        ScrollArea::both().auto_shrink(false).show_rows(ui, height, lines.len(), |ui, shown| {
            for line in &lines[shown] {
                ui.add(Label::new(RichText::new(line).monospace()).extend().selectable(true));
            }
        });
        message
    }
}

impl SourceListing {
    fn of(row: &GradebookRow, file: String) -> Self {
        let text = row.submission.files.text_of(&file);
        let numbered = |(number, line): (usize, &str)| format!("{number:>3}  {line:.MAX_LINE_CHARS$}");
        Self { lines: (1..).zip(text.lines()).map(numbered).collect(), file, files: row.fingerprint.to_string() }
    }
}

fn heading(ui: &mut Ui, gradebook: &Gradebook, row: &GradebookRow) {
    widgets::from_right(ui, |ui| {
        let mark =
            row.points().map_or("Not marked".to_owned(), |points| format!("{points} of {}", gradebook.scheme.out_of));
        ui.label(RichText::new(mark).font(theme::semibold(20.0)))
            .on_hover_text(format!("Out of {}.", gradebook.scheme.out_of_text()));
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.add(Label::new(RichText::new(&row.submission.owner).heading()).truncate())
                .on_hover_text(&row.submission.program);
        });
    });
    let about: Vec<String> =
        row.submission.id.iter().cloned().chain(row.submission.students.iter().map(ToString::to_string)).collect();
    ui.add(Label::new(RichText::new(about.join(" · ")).weak()).truncate());
}

/// Shows the mark's status, with a button that makes it final if it is in review.
fn status(ui: &mut Ui, row: &GradebookRow) -> Option<GradesMessage> {
    let line = ui.horizontal(|ui| {
        ui.set_min_height(26.0);
        match row.status() {
            MarkStatus::Final if row.is_confirmed() => ui.weak("Final: you confirmed this mark."),
            MarkStatus::Final if row.decision.points.is_some() => ui.weak("Final: you gave this mark."),
            MarkStatus::Final => ui.weak("Final"),
            MarkStatus::Unmarked if row.is_waiting_to_run() => ui.weak("Not run yet"),
            MarkStatus::Unmarked => ui.weak("It needs a mark from you."),
            MarkStatus::Review => {
                ui.colored_label(ui.visuals().warn_fg_color, "To review");
                return match row.decision.points {
                    Some(points) => ui.button("My mark still holds").clicked().then(|| row.set_mark(Some(points))),
                    None => ui.button("Confirm this mark").clicked().then(|| row.confirm()).flatten(),
                };
            }
        };
        None
    });
    line.inner.map(|change| GradesMessage::Decide(vec![change]))
}

fn tiers(ui: &mut Ui, gradebook: &Gradebook, row: &GradebookRow) {
    let earned = row
        .tiers(&gradebook.scheme)
        .into_iter()
        .filter_map(|(tier, earned)| Some((tier.title(), format!("{} of {}", earned?, gradebook.scheme.worth(tier)))));
    let deducted = (row.deduction > 0.0).then(|| ("Deducted for technicalities", format!("-{}", row.deduction)));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 20.0;
        for (title, points) in earned.chain(deducted) {
            ui.horizontal(|ui| {
                ui.label(title);
                widgets::from_right(ui, |ui| ui.weak(points));
            });
        }
        if row.points().is_some_and(|points| points > gradebook.scheme.out_of) {
            ui.weak(format!("The mark is out of {}.", gradebook.scheme.out_of_text()));
        }
    });
}

fn diagnosis(ui: &mut Ui, trace: &Trace) -> Option<GradesMessage> {
    ui.separator();
    ui.label(widgets::strong(trace.stage.title()));
    ui.label(&trace.message);
    let link = ui.link(if trace.pours.is_empty() { "Show that maze" } else { "Replay its pours" });
    let comparison =
        link.on_hover_text("Show it on the canvas. F6 comes back here.").clicked().then(|| Comparison::of_trace(trace));
    Some(GradesMessage::Compare(Box::new(comparison??)))
}

fn remarks(ui: &mut Ui, row: &GradebookRow) {
    let (amber, plain) = (ui.visuals().warn_fg_color, ui.visuals().text_color());
    for item in &row.assessment.review {
        let others = crate::words::list(item.together_with.iter().map(|other| other.title().to_lowercase()));
        let condition = if others.is_empty() { others } else { format!(" together with \"{others}\"") };
        let text = format!(
            "It {}. If that is accepted{condition}, the mark is {}.",
            item.code.meaning(),
            item.points_if_accepted
        );
        widgets::remark(ui, Icon::Flag, amber, &text);
    }
    for reason in row.reasons_to_review() {
        widgets::remark(ui, Icon::Flag, amber, &reason);
    }
    for technicality in &row.assessment.overlooked {
        widgets::remark(ui, Icon::Check, plain, &format!("It {}, which is accepted.", technicality.meaning()));
    }
    for comment in &row.technicality_comments {
        widgets::remark(ui, Icon::MessageSquare, plain, comment);
    }
    for remark in row.notes() {
        widgets::remark(ui, Icon::Info, plain, &remark);
    }
    for hint in row.hints() {
        widgets::remark(ui, Icon::Lightbulb, amber, &hint);
    }
}
