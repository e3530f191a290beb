//! The state of the Grades screen, and the choice between its set-up and its gradebook.

use std::cell::RefCell;
use std::sync::Arc;

use egui::{Key, Popup, Ui};

use super::GradesMessage;
use super::gradebook_view::GradebookView;
use super::set_up::{SetUp, SetUpContext};
use crate::app::command::{CommandState, GradesCommand};
use crate::app::kit::Controls;
use crate::app::shell::Shell;
use crate::editor::{Document, Revision};
use crate::fs::disk;
use crate::grader::{Direction, EXTENSION, Gradebook, GradebookRow, MarksExport, SuiteLikeness};
use crate::suite::PreparedSuite;

#[derive(Default)]
pub struct GradesScreen {
    pub set_up: SetUp,
    /// True if the set-up is shown although a gradebook is open.
    pub(super) setting_up: bool,
    pub marks: Option<GradebookView>,
    /// The last export of marks that the user asked for from this gradebook.
    pub(super) marks_export: Option<MarksExport>,
    /// How closely the document resembled the gradebook's suite, with the revision and the suite that were compared.
    likeness: RefCell<Option<(Revision, Arc<PreparedSuite>, SuiteLikeness)>>,
}

impl GradesScreen {
    pub fn shows_marks(&self) -> bool {
        self.marks.is_some() && !self.setting_up
    }

    pub fn has_unkept_decisions(&self) -> bool {
        self.gradebook().is_some_and(|gradebook| gradebook.path().is_none() && gradebook.has_decisions())
    }

    /// Returns what would be undone or redone next, in the words that follow *Undo* in a menu.
    pub fn next_step(&self, direction: Direction) -> Option<&'static str> {
        Some(self.gradebook()?.next_step(direction)?.noun())
    }

    pub fn take_step(&mut self, direction: Direction, shell: &mut Shell) {
        if let Some(marks) = &mut self.marks {
            marks.take_step(direction, shell);
        }
    }

    /// Collects new results. It is called on every screen, because grading continues in the background.
    pub fn poll(&mut self, shell: &mut Shell) {
        if let Some(marks) = &mut self.marks {
            marks.poll(shell);
        }
    }

    /// Takes in what other programs have changed in the gradebook.
    pub(super) fn reload(&mut self, shell: &mut Shell) {
        if let Some(marks) = &mut self.marks {
            marks.reload(shell);
        }
    }

    pub fn keep_draft(&mut self, shell: &mut Shell) {
        if let Some(marks) = &mut self.marks {
            marks.keep_draft(shell);
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        shell: &mut Shell,
        controls: &mut Controls,
    ) -> Option<GradesMessage> {
        let suite_has_changed = self.likeness(document) == SuiteLikeness::Edited;
        let Some(marks) = self.marks.as_mut().filter(|_| !self.setting_up) else {
            let recent = &shell.preferences.settings.recent;
            let recent_gradebook = recent.iter().find(|path| disk::extension(path) == EXTENSION).map(AsRef::as_ref);
            let context = SetUpContext { document, has_marks: self.marks.is_some(), recent_gradebook };
            return self.set_up.show(ui, context, controls);
        };
        let has_keyboard = !shell.is_blocking() && !Popup::is_any_open(ui.ctx()) && !ui.ctx().text_edit_focused();
        let stop = (has_keyboard && ui.input(|input| input.key_pressed(Key::Escape))).then_some(GradesMessage::Stop);
        marks.show(ui, suite_has_changed, shell, controls).or(stop)
    }

    pub fn state(&self, command: GradesCommand, document: &Document) -> CommandState {
        let is_running = self.marks.as_ref().is_some_and(|marks| marks.running.is_some());
        let is_idle = self.marks.is_some() && !is_running;
        CommandState::enabled_if(match command {
            GradesCommand::SetUp | GradesCommand::OpenGradebook => true,
            GradesCommand::Stop => is_running,
            GradesCommand::MarksExport => is_idle,
            GradesCommand::GoOn => {
                is_idle
                    && self
                        .gradebook()
                        .is_some_and(|gradebook| gradebook.rows.iter().any(GradebookRow::is_waiting_to_run))
            }
            GradesCommand::RunFailuresAgain => {
                is_idle
                    && self
                        .gradebook()
                        .is_some_and(|gradebook| gradebook.rows.iter().any(GradebookRow::may_have_failed_runs))
            }
            GradesCommand::UseOpenSuite => self.marks.is_some() && document.is_suite(),
            _ => self.marks.is_some(),
        })
    }

    /// Shows a gradebook in place of the set-up or of the one before.
    pub(super) fn show_gradebook(&mut self, marks: GradebookView) {
        self.set_up.prepare_for_late_work(&marks.gradebook);
        *self = Self { set_up: std::mem::take(&mut self.set_up), marks: Some(marks), ..Self::default() };
    }

    pub(super) fn gradebook(&self) -> Option<&Gradebook> {
        self.marks.as_ref().map(|marks| &marks.gradebook)
    }

    pub(super) fn likeness(&self, document: &Document) -> SuiteLikeness {
        let Some(gradebook) = self.gradebook().filter(|_| document.is_suite()) else { return SuiteLikeness::Unrelated };
        let known = self
            .likeness
            .take()
            .filter(|(revision, suite, _)| *revision == document.revision() && Arc::ptr_eq(suite, &gradebook.suite));
        let likeness = known.map_or_else(|| gradebook.likeness_to(document.suite()), |(.., likeness)| likeness);
        self.likeness.replace(Some((document.revision(), gradebook.suite.clone(), likeness)));
        likeness
    }
}
