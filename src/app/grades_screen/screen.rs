use std::cell::Cell;
use std::sync::Arc;

use egui::{Key, Popup, Ui};

use super::marks::Marks;
use super::running::Running;
use super::set_up::{Context, SetUp};
use super::{starting, writing};
use crate::app::action::{Action, FileAction, GradesAction, Next, PathKind, Purpose, ReportKind, SuiteAction};
use crate::app::command::{GradesCommand, Screen, State, WindowCommand};
use crate::app::dialogs::{DecideMarks, DecideSlip, HandBackDialog, Question, SuiteSettings};
use crate::app::kit::Controls;
use crate::app::shell::Shell;
use crate::editor::{Document, Revision};
use crate::formats::disk;
use crate::gradebook::hand_back::HandBack;
use crate::gradebook::{EXTENSION, Gradebook, Group, GroupKind, Likeness, Row};
use crate::workspace::Origin;

#[derive(Default)]
pub struct GradesScreen {
    pub set_up: SetUp,
    /// The set-up is on show although there are marks.
    setting_up: bool,
    pub marks: Option<Marks>,
    /// What was last asked for, for this book.
    hand_back: Option<HandBack>,
    /// How like the book's suite the document was, at the last revision that was compared.
    likeness: Cell<Option<(Revision, Likeness)>>,
}

impl GradesScreen {
    pub fn shows_marks(&self) -> bool {
        self.marks.is_some() && !self.setting_up
    }

    pub fn has_unkept_decisions(&self) -> bool {
        self.gradebook().is_some_and(|gradebook| gradebook.path().is_none() && gradebook.can_undo())
    }

    pub fn next_undo(&self) -> Option<&'static str> {
        self.gradebook()?.can_undo().then_some("decision")
    }

    pub fn next_redo(&self) -> Option<&'static str> {
        self.gradebook()?.can_redo().then_some("decision")
    }

    pub fn undo(&mut self, shell: &mut Shell) {
        if let Some(marks) = &mut self.marks {
            marks.change(shell, Gradebook::undo);
        }
    }

    pub fn redo(&mut self, shell: &mut Shell) {
        if let Some(marks) = &mut self.marks {
            marks.change(shell, Gradebook::redo);
        }
    }

    /// Grading goes on whichever screen is on show.
    pub fn keep_up(&mut self, shell: &mut Shell) {
        if let Some(marks) = &mut self.marks {
            marks.keep_up(shell);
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
    ) -> Option<Action> {
        let is_behind = self.likeness(document) == Likeness::Edited;
        let Some(marks) = self.marks.as_mut().filter(|_| !self.setting_up) else {
            let recent = &shell.preferences.settings.recent;
            let recent_book = recent.iter().find(|path| disk::extension(path) == EXTENSION).map(AsRef::as_ref);
            let context = Context { document, has_marks: self.marks.is_some(), recent_book };
            return self.set_up.show(ui, context, controls).map(Action::from);
        };
        let is_free = !shell.is_blocking() && !Popup::is_any_open(ui.ctx()) && !ui.ctx().text_edit_focused();
        let stop =
            (is_free && ui.input(|input| input.key_pressed(Key::Escape))).then(|| Action::run(GradesCommand::Stop));
        marks.show(ui, is_behind, shell, controls).or(stop)
    }

    pub fn state(&self, command: GradesCommand, document: &Document) -> State {
        let is_running = self.marks.as_ref().is_some_and(|marks| marks.running.is_some());
        let is_idle = self.marks.is_some() && !is_running;
        State::enabled_if(match command {
            GradesCommand::SetUp | GradesCommand::OpenBook => true,
            GradesCommand::Stop => is_running,
            GradesCommand::GoOn => {
                is_idle && self.gradebook().is_some_and(|book| book.rows.iter().any(Row::is_waiting_to_run))
            }
            GradesCommand::RunFailuresAgain => {
                is_idle && self.gradebook().is_some_and(|book| book.rows.iter().any(Row::may_have_failed_runs))
            }
            GradesCommand::UseOpenSuite => self.marks.is_some() && document.is_suite(),
            _ => self.marks.is_some(),
        })
    }

    pub fn run(&mut self, command: GradesCommand, origin: &Origin, shell: &mut Shell) {
        self.keep_draft(shell);
        match (command, &mut self.marks) {
            (GradesCommand::SetUp, _) => {
                self.setting_up = true;
                shell.send(Action::run(WindowCommand::Show(Screen::Grades)));
                // More may have been handed in since it was read.
                if let Some(download) = self.set_up.download.as_ref().filter(|download| download.path.exists()) {
                    shell.send(GradesAction::ReadDownload(download.path.clone()));
                }
            }
            (GradesCommand::OpenBook, _) => {
                shell.ask_for_path("Open a gradebook", PathKind::File, GradesAction::OpenBook)
            }
            (GradesCommand::GoOn, Some(marks)) => {
                marks.running = Some(Running::start(&marks.gradebook, origin.paths(), &shell.jobs));
            }
            (GradesCommand::RunFailuresAgain, Some(marks)) => {
                marks.change(shell, Gradebook::forget_failed_runs);
                shell.send(Action::run(GradesCommand::GoOn));
            }
            (GradesCommand::Stop, Some(marks)) => marks.running = None,
            (GradesCommand::Rubric, Some(marks)) => {
                let info = marks.gradebook.suite.info.clone();
                shell.ask(SuiteSettings { info, apply: |info| GradesAction::SetRules(info).into() });
            }
            (GradesCommand::UseOpenSuite, _) => {
                self.setting_up = false;
                shell.send(SuiteAction::Check(Purpose::Grading));
            }
            (GradesCommand::OpenItsSuite, Some(marks)) => {
                shell.send(FileAction::Leave(Next::Suite(Box::new(marks.gradebook.suite.to_suite()))));
            }
            (GradesCommand::HandBack, Some(marks)) => {
                let request = self.hand_back.clone().unwrap_or_else(|| marks.gradebook.usual_hand_back());
                shell.send(GradesAction::AskHowToHandBack(request));
            }
            (GradesCommand::WriteCsv, _) => writing::ask_where(ReportKind::Csv, shell),
            (GradesCommand::WriteStaffPage, _) => writing::ask_where(ReportKind::StaffPage, shell),
            (GradesCommand::WriteFeedback, _) => writing::ask_where(ReportKind::Feedback, shell),
            (_, None) => {}
        }
    }

    pub fn perform(&mut self, action: GradesAction, document: &mut Document, origin: &Origin, shell: &mut Shell) {
        self.keep_draft(shell);
        let likeness = self.likeness(document);
        self.likeness.take();
        if matches!(action, GradesAction::Start | GradesAction::OpenBook(_)) && self.has_unkept_decisions() {
            let text = "The grades that you have are in no gradebook, so going on drops your decisions.";
            let question = Question::new("Keep the grades?", text)
                .safely("Show them", GradesAction::CloseSetUp)
                .or("Drop them", Action::from(GradesAction::Discard).then(action));
            return shell.ask(question);
        }
        match (action, &mut self.marks) {
            (GradesAction::ChooseDownload(kind), _) => {
                shell.ask_for_path("Programs to grade", kind, GradesAction::ReadDownload);
            }
            (GradesAction::ReadDownload(path), _) => {
                self.set_up.turn_to(&path);
                starting::read_download(&self.set_up, path, shell);
            }
            (GradesAction::DownloadRead(download), _) => {
                let is_new = self.set_up.download.is_none();
                self.set_up.take_download(*download);
                if is_new {
                    starting::read_options_of_book(&self.set_up, shell);
                }
            }
            (GradesAction::ChooseBook, _) => {
                let name = self.set_up.book.as_deref().map_or(format!("class.{EXTENSION}"), disk::file_name);
                shell.ask_for_path("Keep the grades in", PathKind::Save(name), GradesAction::SetBook);
            }
            (GradesAction::SetBook(path), _) => {
                self.set_up.set_book(Some(path));
                starting::read_options_of_book(&self.set_up, shell);
            }
            (GradesAction::TakeOptions(options), _) => self.set_up.options = options,
            (GradesAction::Discard, _) => self.marks = None,
            (GradesAction::CloseSetUp, _) => self.setting_up = false,
            (GradesAction::Start, _) if document.is_suite() || self.set_up.on_lone_maze => {
                shell.send(SuiteAction::Check(Purpose::Grading));
            }
            (GradesAction::Start, _) => starting::find_a_suite(&self.set_up, shell),
            (GradesAction::Grade(suite), Some(marks)) => {
                if self.setting_up {
                    marks.running = None;
                    return starting::check_suite(&self.set_up, suite, shell);
                }
                starting::remark(&marks.gradebook, suite, shell);
            }
            (GradesAction::Remark(suite), Some(marks)) => {
                marks.running = None;
                let gradebook = marks.gradebook.clone();
                starting::show(shell, true, move || gradebook.with_suite(Arc::unwrap_or_clone(suite)));
            }
            (GradesAction::Grade(suite), None) => starting::check_suite(&self.set_up, suite, shell),
            (GradesAction::AskWhichSuite { own, other }, _) => shell.ask(starting::which_suite(own, other)),
            (GradesAction::GradeRegardless(suite), _) => starting::start(&self.set_up, suite, shell),
            (GradesAction::OpenBook(path), _) => starting::show(shell, false, move || Gradebook::open(&path)),
            (GradesAction::ShowBook { gradebook, run }, _) => self.show_book(*gradebook, run, origin, shell),
            (GradesAction::Decide(changes), Some(marks)) => marks.change(shell, |book| book.decide(changes)),
            (GradesAction::AskAbout(group), Some(marks)) => ask_about(&marks.gradebook, &group, shell),
            (GradesAction::SetRules(info), Some(marks)) => {
                if likeness == Likeness::Same {
                    document.set_info(info.clone());
                }
                marks.change(shell, |book| book.set_rules(info));
            }
            (GradesAction::ChooseClassList(request), _) => {
                self.hand_back = Some(request.clone());
                writing::ask_for_class_list(request, shell);
            }
            (GradesAction::AskHowToHandBack(request), Some(marks)) => {
                shell.ask(HandBackDialog::new(marks.gradebook.clone(), request, shell.jobs.clone()));
            }
            (GradesAction::HandBack { request, bytes }, Some(marks)) => {
                // A read-only book can be handed back all the same.
                let _ = marks.gradebook.remember_hand_back(&request);
                writing::ask_where_to_hand_back(&request, bytes, shell);
                self.hand_back = Some(request);
            }
            (GradesAction::WriteReport { report, path }, Some(marks)) => {
                writing::write(marks.gradebook.clone(), report, path, shell);
            }
            (_, None) => {}
        }
    }

    fn show_book(&mut self, gradebook: Gradebook, run: bool, origin: &Origin, shell: &mut Shell) {
        if let Some(path) = gradebook.path() {
            shell.preferences.settings.remember(path);
            shell.save_settings();
        }
        self.hand_back = None;
        self.set_up.go_on_with(&gradebook);
        let mut marks = Marks::new(gradebook);
        marks.running = run.then(|| Running::start(&marks.gradebook, origin.paths(), &shell.jobs));
        self.marks = Some(marks);
        self.setting_up = false;
        shell.send(Action::run(WindowCommand::Show(Screen::Grades)));
    }

    fn gradebook(&self) -> Option<&Gradebook> {
        self.marks.as_ref().map(|marks| &marks.gradebook)
    }

    fn likeness(&self, document: &Document) -> Likeness {
        let Some(gradebook) = self.gradebook().filter(|_| document.is_suite()) else { return Likeness::Unrelated };
        let known = self.likeness.get().filter(|&(revision, _)| revision == document.revision());
        let likeness = known.map_or_else(|| gradebook.likeness_to(document.suite()), |(_, likeness)| likeness);
        self.likeness.set(Some((document.revision(), likeness)));
        likeness
    }
}

fn ask_about(gradebook: &Gradebook, group: &Group, shell: &mut Shell) {
    if let GroupKind::Slip(slip) = group.kind {
        return shell.ask(DecideSlip::new(gradebook, slip, group.rows.len()));
    }
    let rows = gradebook.rows.iter().filter(|row| group.rows.contains(&row.id)).cloned().collect();
    shell.ask(DecideMarks::new(&group.kind, rows));
}
