//! The dialogs that make one decision for a whole group of submissions.

use egui::{TextEdit, Ui};

use super::dialog::{Dialog, Reply, confirm};
use super::fields;
use crate::grader::{Change, DoubtKind, Gradebook, GradebookRow, GroupKind, TechnicalityDecision};
use crate::suite::Technicality;
use crate::words::count;

/// The dialog that decides on a technicality. The decision also applies to submissions that arrive later.
pub struct DecideTechnicality {
    technicality: Technicality,
    programs: usize,
    decision: TechnicalityDecision,
    deduction: f64,
    comment: String,
}

/// The dialog that gives one mark or comment to every submission in a group.
pub struct DecideMarks {
    title: String,
    rows: Vec<GradebookRow>,
    sets_points: bool,
    /// Whether to replace the marks that a person has already set.
    replaces_marks: bool,
    points: f64,
    comment: String,
}

impl DecideTechnicality {
    pub fn new(gradebook: &Gradebook, technicality: Technicality, programs: usize) -> Self {
        let decisions = &gradebook.decisions;
        Self {
            technicality,
            programs,
            decision: decisions.technicalities.get(&technicality).copied().unwrap_or(TechnicalityDecision::Accept),
            deduction: decisions.deduction(technicality).unwrap_or(1.0),
            comment: decisions.technicality_comments.get(&technicality).cloned().unwrap_or_default(),
        }
    }
}

impl Dialog for DecideTechnicality {
    type Answer = Vec<Change>;

    fn title(&self) -> &str {
        self.technicality.title()
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        ui.label(format!("{}. Each {}.", count(self.programs, "program"), self.technicality.meaning()));
        ui.radio_value(&mut self.decision, TechnicalityDecision::Accept, "Accept it, and take no points");
        ui.horizontal(|ui| {
            let is_deducting = matches!(self.decision, TechnicalityDecision::Deduct(_));
            let choice = ui.radio(is_deducting, "Accept it, and deduct");
            let amount = ui.add(fields::points(&mut self.deduction)).labelled_by(choice.id);
            if is_deducting || choice.clicked() || amount.changed() {
                self.decision = TechnicalityDecision::Deduct(self.deduction);
            }
        });
        ui.radio_value(&mut self.decision, TechnicalityDecision::Leave, "Leave the strict marks");
        comment_field(ui, "Comment for all of them", &mut self.comment);
        confirm(ui, "Decide", Some(self.technicality), |technicality| {
            let comment = Change::TechnicalityComment { technicality, text: self.comment.trim().to_owned() };
            vec![Change::Technicality { technicality, decision: Some(self.decision) }, comment]
        })
    }
}

impl DecideMarks {
    pub fn new(group: &GroupKind, rows: Vec<GradebookRow>) -> Self {
        let points = rows.iter().find_map(GradebookRow::points).unwrap_or(0.0);
        let replaces_marks = *group == GroupKind::Doubt(DoubtKind::Changed);
        Self { title: group.title(), rows, sets_points: false, replaces_marks, points, comment: String::new() }
    }

    fn gets_the_mark(&self, row: &GradebookRow) -> bool {
        self.replaces_marks || row.decision.points.is_none()
    }

    fn changes(&self) -> Vec<Change> {
        let comment = self.comment.trim();
        let mut changes = Vec::new();
        for row in &self.rows {
            changes.extend((self.sets_points && self.gets_the_mark(row)).then(|| row.set_mark(Some(self.points))));
            if !comment.is_empty() {
                changes.push(row.set_comment(format!("{}\n{comment}", row.decision.comment).trim().to_owned()));
            }
        }
        changes
    }
}

impl Dialog for DecideMarks {
    type Answer = Vec<Change>;

    fn title(&self) -> &str {
        &self.title
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        ui.horizontal(|ui| {
            let submissions = count(self.rows.iter().filter(|row| self.gets_the_mark(row)).count(), "submission");
            let label = ui.checkbox(&mut self.sets_points, format!("Give {submissions} the mark"));
            self.sets_points |= ui.add(fields::points(&mut self.points)).labelled_by(label.id).changed();
        });
        let marked = self.rows.iter().filter(|row| row.decision.points.is_some()).count();
        if marked > 0 {
            ui.checkbox(&mut self.replaces_marks, format!("Replace the {} that you gave", count(marked, "mark")));
        }
        comment_field(ui, "Add a comment for all of them", &mut self.comment);
        confirm(ui, "Decide", Some(self.changes()).filter(|changes| !changes.is_empty()), |changes| changes)
    }
}

fn comment_field(ui: &mut Ui, label: &str, comment: &mut String) {
    ui.add_space(4.0);
    let label = ui.label(label);
    egui::ScrollArea::vertical().max_height(120.0).show(ui, |ui| {
        ui.add(TextEdit::multiline(comment).desired_rows(3).desired_width(f32::INFINITY)).labelled_by(label.id);
    });
}
