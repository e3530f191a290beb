//! An open gradebook, with the state of the panels that show it.

use egui::{CentralPanel, Panel, ScrollArea, TextEdit, Ui};

use super::background_grading::BackgroundGrading;
use super::draft::Draft;
use super::row_listing::RowListing;
use super::student::StudentPanel;
use super::{GradesMessage, groups, table, toolbar};
use crate::app::kit::{Controls, theme, widgets};
use crate::app::shell::Shell;
use crate::fs::FileError;
use crate::grader::{Gradebook, Group, RowId};

const GROUPS_WIDTH: f32 = 224.0;
/// The width that a technicality's decision and its button need.
const LEAST_GROUPS_WIDTH: f32 = 196.0;
const STUDENT_WIDTH: f32 = 350.0;
/// In a narrower window the side panels shrink.
const ROOMY_WIDTH: f32 = 1150.0;

pub struct GradebookView {
    pub gradebook: Gradebook,
    pub running: Option<BackgroundGrading>,
    groups: Vec<Group>,
    listing: RowListing,
    student: Option<StudentPanel>,
}

impl GradebookView {
    pub fn new(gradebook: Gradebook) -> Self {
        let mut marks =
            Self { gradebook, running: None, groups: Vec::new(), listing: RowListing::default(), student: None };
        marks.refresh();
        marks
    }

    /// Records the draft, makes a change to the gradebook and refreshes the panels. Every change goes through here.
    pub fn change(&mut self, shell: &mut Shell, change: impl FnOnce(&mut Gradebook) -> Result<(), FileError>) {
        self.keep_draft(shell);
        if let Err(error) = change(&mut self.gradebook) {
            shell.notices.error(format!("That change was not saved. {error}"));
        }
        self.redraft();
        self.refresh();
    }

    /// Records the mark and the comment that are being typed.
    pub fn keep_draft(&mut self, shell: &mut Shell) {
        let Some(StudentPanel { draft, .. }) = &self.student else { return };
        let changes = draft.changes(&self.gradebook);
        if changes.is_empty() {
            return;
        }
        if let Err(error) = self.gradebook.decide(changes) {
            shell.notices.error(format!("That change was not saved. {error}"));
            self.redraft();
        }
        self.refresh();
    }

    /// Adds the results that background grading has produced.
    pub fn poll(&mut self, shell: &mut Shell) {
        if !shell.ctx.text_edit_focused() {
            self.keep_draft(shell);
        }
        let Some(update) = self.running.as_ref().map(BackgroundGrading::poll) else { return };
        if !update.found.is_empty() {
            for (row, findings) in update.found {
                self.gradebook.add_findings(row, findings);
            }
            self.refresh();
        }
        let Some(ending) = update.ending else { return };
        self.running = None;
        if let Err(error) =
            ending.and_then(|warnings| self.gradebook.add_warnings(warnings).map_err(|error| error.to_string()))
        {
            shell.notices.error(format!("Grading stopped. {}", widgets::sentence(&error)));
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        suite_has_changed: bool,
        shell: &mut Shell,
        controls: &mut Controls,
    ) -> Option<GradesMessage> {
        let scale = (ui.available_width() / ROOMY_WIDTH).min(1.0);
        Panel::top("grades").frame(theme::panel_frame(ui, 16, 8)).show(ui, |ui| {
            toolbar::show(ui, &self.gradebook, self.running.as_ref(), controls);
            if suite_has_changed {
                toolbar::suite_has_changed(ui, controls);
            }
        });
        let filter = self.listing.filter.clone();
        let left = Panel::left("groups").frame(theme::panel_frame(ui, 8, 10)).resizable(false);
        let from_groups = left.exact_size(LEAST_GROUPS_WIDTH.max(GROUPS_WIDTH * scale)).show(ui, |ui| {
            let list = ScrollArea::vertical().auto_shrink(false);
            list.show(ui, |ui| groups::show(ui, &self.gradebook, &self.groups, &mut self.listing.filter)).inner
        });
        let right = Panel::right("student").frame(theme::panel_frame(ui, 14, 10)).resizable(true);
        let widths = STUDENT_WIDTH * scale..=(ui.available_width() * 0.7).max(STUDENT_WIDTH);
        let from_student = right.default_size(STUDENT_WIDTH * scale).size_range(widths).show(ui, |ui| {
            let student = self.student.as_mut()?;
            student.show(ui, &self.gradebook, self.gradebook.row(student.draft.row)?)
        });
        CentralPanel::no_frame().frame(theme::page_frame(ui).inner_margin(10)).show(ui, |ui| self.middle(ui, shell));
        if self.listing.filter != filter {
            self.refresh();
            self.choose_first(shell);
        }
        from_groups.inner.or(from_student.inner)
    }

    fn middle(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ScrollArea::vertical().id_salt("warnings").max_height(64.0).min_scrolled_height(0.0).show(ui, |ui| {
            for warning in self.gradebook.scheme.untested_tiers().iter().chain(&self.gradebook.warnings) {
                widgets::warning(ui, warning);
            }
        });
        let field = TextEdit::singleline(&mut self.listing.search).hint_text("Find a name or an id");
        if ui.add(field.desired_width(200.0)).accessible_name("Find a name or an id").changed() {
            self.refresh();
            self.choose_first(shell);
        }
        let has_keys = !shell.is_blocking() && !ui.ctx().text_edit_focused();
        let chosen = self.student.as_ref().map(|student| student.draft.row);
        let card = theme::card_frame(ui).inner_margin(6);
        match card.show(ui, |ui| table::show(ui, &self.gradebook, &self.listing, chosen, has_keys)).inner {
            Some(table::TableClick::Row(row)) => self.choose(row, shell),
            Some(table::TableClick::Heading(column)) => {
                self.listing.sort_by(column);
                self.refresh();
            }
            None => {}
        }
    }

    fn choose(&mut self, id: RowId, shell: &mut Shell) {
        self.keep_draft(shell);
        let tab = self.student.as_ref().map(|student| student.tab).unwrap_or_default();
        self.student = self.gradebook.row(id).map(|row| StudentPanel::new(row, tab));
        shell.ctx.request_repaint();
    }

    fn choose_first(&mut self, shell: &mut Shell) {
        if let Some(&first) = self.listing.shown.first() {
            self.choose(self.gradebook.rows[first].id, shell);
        }
    }

    /// Resets the draft to the stored decision.
    fn redraft(&mut self) {
        if let Some(student) = &mut self.student
            && let Some(row) = self.gradebook.row(student.draft.row)
        {
            student.draft = Draft::of(row);
        }
    }

    fn refresh(&mut self) {
        self.groups = self.gradebook.groups();
        self.listing.refresh(&self.gradebook, &self.groups);
        if self.student.is_none() {
            let first = self.listing.shown.first().map(|&index| &self.gradebook.rows[index]);
            self.student = first.map(|row| StudentPanel::new(row, Default::default()));
        }
    }
}
