//! An open gradebook, with the state of the panels that show it.

use std::time::{Duration, Instant};

use egui::{CentralPanel, Panel, ScrollArea, TextEdit, Ui};

use super::background_grading::BackgroundGrading;
use super::draft::Draft;
use super::row_listing::RowListing;
use super::student::StudentPanel;
use super::{GradesMessage, groups, table, toolbar};
use crate::app::files::Watcher;
use crate::app::jobs::Jobs;
use crate::app::kit::{Controls, theme, widgets};
use crate::app::shell::Shell;
use crate::fs::{FileError, disk};
use crate::grader::{Direction, Gradebook, Group, RowId};

const GROUPS_WIDTH: f32 = 224.0;
/// The width that a technicality's decision and its button need.
const LEAST_GROUPS_WIDTH: f32 = 196.0;
const STUDENT_WIDTH: f32 = 350.0;
/// In a narrower window the side panels shrink.
const ROOMY_WIDTH: f32 = 1150.0;
/// The shortest time between two writes of a comment that is being typed, so that a slow disk does not hold up typing.
const TYPING_INTERVAL: Duration = Duration::from_millis(300);

pub struct GradebookView {
    pub gradebook: Gradebook,
    pub running: Option<BackgroundGrading>,
    groups: Vec<Group>,
    listing: RowListing,
    student: Option<StudentPanel>,
    watcher: Option<Watcher>,
    /// The number of the step that holds the comment that is being typed, and when it was last stored.
    typing: Option<(i64, Instant)>,
}

impl GradebookView {
    pub fn new(gradebook: Gradebook, jobs: &Jobs) -> Self {
        let mut marks = Self {
            watcher: gradebook.path().map(|path| Watcher::new(vec![disk::real_path(path)], jobs)),
            gradebook,
            running: None,
            groups: Vec::new(),
            listing: RowListing::default(),
            student: None,
            typing: None,
        };
        marks.refresh();
        marks
    }

    /// Records the draft, makes a change to the gradebook and refreshes the panels.
    pub fn change(&mut self, shell: &mut Shell, change: impl FnOnce(&mut Gradebook) -> Result<(), FileError>) {
        self.keep_draft(shell);
        self.store(shell, change);
        self.redraft();
    }

    /// Undoes or redoes a step, and says which, since it may be out of sight. One that is more than a decision stops
    /// any grading.
    pub fn take_step(&mut self, direction: Direction, shell: &mut Shell) {
        self.keep_draft(shell);
        if let Some(step) = self.store(shell, |gradebook| gradebook.take_step(direction)) {
            if !step.is_decision() {
                self.running = None;
            }
            shell.notices.inform(step.news(direction, &self.gradebook));
        }
        self.redraft();
    }

    /// Records the mark and the comment that are being typed.
    pub fn keep_draft(&mut self, shell: &mut Shell) {
        self.keep_comment(shell);
        self.typing = None;
        if let Some(mark) = self.student.as_ref().and_then(|student| student.draft.new_mark(&self.gradebook)) {
            self.store(shell, |gradebook| gradebook.decide(vec![mark]));
        }
    }

    /// Records the comment so far. All that is typed without leaving the field is one step.
    fn keep_comment(&mut self, shell: &mut Shell) {
        if let Some(comment) = self.student.as_ref().and_then(|student| student.draft.new_comment(&self.gradebook)) {
            let earlier = self.typing.map(|(step, _)| step);
            let step = self.store(shell, |gradebook| gradebook.decide_again(earlier, vec![comment]));
            self.typing = step.map(|step| (step, Instant::now()));
        }
    }

    /// Writes to the gradebook, and refreshes the panels. Every change goes through here.
    fn store<T>(
        &mut self,
        shell: &mut Shell,
        change: impl FnOnce(&mut Gradebook) -> Result<T, FileError>,
    ) -> Option<T> {
        let result = change(&mut self.gradebook);
        if let Err(error) = &result {
            shell.notices.error(format!("That change was not saved. {error}"));
            self.redraft();
        }
        self.refresh();
        result.ok()
    }

    /// Takes in what other programs have changed in the gradebook.
    pub fn reload(&mut self, shell: &mut Shell) {
        match self.gradebook.reload() {
            Ok(true) => self.refresh(),
            Ok(false) => {}
            Err(error) => shell.notices.error(format!("These grades may be out of date. {error}")),
        }
    }

    /// Stores what is typed, and takes in other programs' changes and the results of background grading.
    pub fn poll(&mut self, shell: &mut Shell) {
        if !shell.ctx.text_edit_focused() {
            self.keep_draft(shell);
        } else if self.typing.is_none_or(|(_, stored)| stored.elapsed() >= TYPING_INTERVAL) {
            self.keep_comment(shell);
        }
        if self.watcher.as_ref().is_some_and(Watcher::may_have_changed) {
            self.reload(shell);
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
        if self.student.as_ref().is_some_and(|student| student.draft.new_comment(&self.gradebook).is_some()) {
            ui.ctx().request_repaint_after(TYPING_INTERVAL);
        }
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
        self.student = self.student.take().and_then(|mut student| {
            student.follow(self.gradebook.row(student.draft.row)?, &self.gradebook);
            Some(student)
        });
        if self.student.is_none() {
            let first = self.listing.shown.first().map(|&index| &self.gradebook.rows[index]);
            self.student = first.map(|row| StudentPanel::new(row, Default::default()));
        }
    }
}
