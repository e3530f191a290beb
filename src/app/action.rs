//! Everything that can happen in the window, as plain data. Panels, dialogs and finished work each give an [`Action`].

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;

use super::command::Command;
use super::output::Output;
use crate::editor::{CaseChange, Clip, DetailsChange, Reshape, Revision};
use crate::formats::drawing::Drawing;
use crate::formats::folder::Tree;
use crate::formats::suite::{SuiteFiles, read_with_files};
use crate::generate::Recipe;
use crate::gradebook::hand_back::HandBack;
use crate::gradebook::{Change, Gradebook, GradingOptions, Group};
use crate::maze::{Case, Details, Maze, Pos, Suite, SuiteInfo, Verdict};
use crate::render::Layer;
use crate::repair::Remedy;
use crate::roster::Download;
use crate::suite::PreparedSuite;
use crate::suite::mistakes::Mistake;
use crate::workspace::folder::{Folder, SavePlan};
use crate::workspace::{Comparison, Format, Opened, Origin, Refusal, Slot};

pub enum Action {
    Run(Command),
    /// Puts a document in the window in place of the old one.
    Adopt(Box<Opened>),
    Generated {
        recipe: Recipe,
        cases: Vec<Case>,
    },
    SetDetails(Details),
    /// Asks first if anything would be replaced.
    OfferToWrite {
        output: Output,
        done: Box<Action>,
    },
    Write {
        output: Output,
        done: Box<Action>,
    },
    /// `confirmed` says that the user has already been asked about replacing a file there.
    PathChosen {
        request: PathRequest,
        path: PathBuf,
        confirmed: bool,
    },
    /// Opens a folder in the desktop's file manager.
    ShowFolder(PathBuf),
    Inform(String),
    Warn(Vec<String>),
    Fail(String),
    Sequence(Vec<Action>),
    File(FileAction),
    Maze(MazeAction),
    Suite(SuiteAction),
    Grades(GradesAction),
}

/// What the user wants next, which may have to wait for a save.
#[derive(Clone)]
pub enum Next {
    Stay,
    New(Maze),
    NewSuite,
    CourseSuite,
    /// A suite that is in no file of its own.
    Suite(Box<Suite>),
    Browse,
    BrowseFolders,
    /// A file, a folder, or several files.
    Open(Vec<PathBuf>),
    /// A picture from the clipboard.
    Pasted(std::sync::Arc<egui::ColorImage>),
    Example(usize),
    Recover,
    WriteAnswer,
    Quit,
}

pub enum FileAction {
    /// Goes on once the user has said what becomes of any unsaved work.
    Leave(Next),
    GoOn(Next),
    /// `opened` follows if the file opens.
    Open {
        path: PathBuf,
        opened: Box<Action>,
    },
    Import {
        path: PathBuf,
        bytes: Vec<u8>,
        opened: Box<Action>,
    },
    ImportPicture {
        name: String,
        image: Box<crate::formats::picture::Image>,
        opened: Box<Action>,
    },
    /// Brings up a maze that a program fails on. It never takes the place of a maze that has a file.
    ShowFault(Maze),
    OfferToCleanFolder,
    /// Saves the folder, and with it the files that had to be repaired when they were read.
    CleanFolder,
    Save(Next),
    SaveAs {
        format: Option<Format>,
        next: Next,
    },
    SaveTo {
        path: PathBuf,
        format: Format,
        next: Next,
    },
    /// The name in `path` claims another verdict than the maze has.
    NameDisagrees {
        path: PathBuf,
        claim: Verdict,
        verdict: Verdict,
        next: Next,
    },
    SaveWhateverTheName {
        path: PathBuf,
        format: Format,
        next: Next,
    },
    FolderPlanned {
        plan: Box<SavePlan>,
        revision: Revision,
        next: Next,
    },
    SaveFolder {
        plan: Box<SavePlan>,
        revision: Revision,
        next: Next,
    },
    /// `revision` is `None` if the files could not hold everything.
    FolderSaved {
        folder: Folder,
        revision: Option<Revision>,
        done: String,
        next: Next,
    },
    SaveRefused {
        refusal: Refusal,
        path: PathBuf,
        next: Next,
    },
    /// `answer` is what the answer file beside the maze should say, if it says something else.
    Saved {
        revision: Revision,
        origin: Box<Origin>,
        answer: Option<String>,
        next: Next,
    },
    AnswerRefreshed,
    SaveCellsOnly(PathBuf),
    FoundUnsavedWork {
        slot: Slot,
        work: Box<Opened>,
    },
    Recover(RecoveryChoice),
}

#[derive(Clone, Copy)]
pub enum RecoveryChoice {
    Restore,
    Discard,
    Later,
}

pub enum MazeAction {
    /// Zooms to a cell.
    Reveal(Pos),
    /// Pans to a cell.
    LookAt(Pos),
    FlipLayer(Layer),
    Seek(f64),
    SetSpeed(f64),
    SetBrushSize(usize),
    CancelProof,
    Claim(Verdict),
    WalkPlan {
        following: bool,
    },
    OpenProgram(PathBuf),
    Compare(Box<Comparison>),
    ShowPour(usize),
    PasteText(String),
    /// Takes no notice of any paint in it.
    PasteCells(String),
    Paste {
        clip: Clip,
        at: Pos,
    },
    Reshape(Reshape),
    Replace {
        label: &'static str,
        maze: Maze,
    },
    /// Like `Replace`, and the cells that changed are pointed out.
    Repaired {
        label: &'static str,
        maze: Maze,
    },
    ChoosePicturePath(Drawing),
    ExportPicture {
        drawing: Drawing,
        path: PathBuf,
    },
    CopyText(String),
    CopyImage(egui::ColorImage),
}

pub enum SuiteAction {
    Select(usize),
    /// Shows a case on the Maze screen.
    Edit(usize),
    Add(Vec<Case>),
    AddFrom(PathBuf),
    /// Shows a maze that a program was graded on. One that the suite does not hold is added.
    ShowGraded {
        case: Case,
        about: String,
    },
    SetInfo(SuiteInfo),
    ChangeDetails {
        cases: Vec<usize>,
        change: DetailsChange,
    },
    Mend {
        cases: Vec<usize>,
        remedies: Vec<Remedy>,
    },
    Mended(Vec<CaseChange>),
    Catch(Vec<&'static Mistake>),
    /// Goes on to `Prepare`, but asks first if any case is unfair or not as intended.
    Check(Purpose),
    FoundTrouble {
        purpose: Purpose,
        cases: Vec<usize>,
        lines: Vec<String>,
    },
    /// Works out the answers.
    Prepare(Purpose),
    Prepared {
        purpose: Purpose,
        suite: Arc<PreparedSuite>,
    },

    Export {
        tree: Arc<Tree>,
        cases: usize,
        open_afterwards: bool,
    },
    ExportGradescopeTo {
        suite: Arc<PreparedSuite>,
        path: PathBuf,
    },
}

/// What a suite's answers are worked out for.
#[derive(Clone, Copy)]
pub enum Purpose {
    Export,
    Gradescope,
    Grading,
}

pub enum GradesAction {
    ChooseDownload(PathKind),
    /// Reads it with the set-up's layout and command.
    ReadDownload(PathBuf),
    DownloadRead(Box<Download>),
    ChooseBook,
    SetBook(PathBuf),
    CloseSetUp,
    Start,
    /// Grades the set-up's download or, when that is not on show, the open book's hand-ins.
    Grade(Arc<PreparedSuite>),
    /// Grades the set-up's download on this suite, whatever its book was marked by.
    GradeRegardless(Arc<PreparedSuite>),
    /// Grades the open book's hand-ins on this suite, whatever cases that drops.
    Remark(Arc<PreparedSuite>),
    /// The set-up's book was marked by its `own` suite, which would give way to the `other`.
    AskWhichSuite {
        own: Arc<PreparedSuite>,
        other: Arc<PreparedSuite>,
    },
    /// How the programs in the set-up's book were run.
    TakeOptions(GradingOptions),
    /// Forgets the grades on show, so that nothing more is asked about them.
    Discard,
    OpenBook(PathBuf),
    /// Shows a book, and with `run` goes on to run what it lacks.
    ShowBook {
        gradebook: Box<Gradebook>,
        run: bool,
    },
    Decide(Vec<Change>),
    AskAbout(Group),
    SetRules(SuiteInfo),
    ChooseClassList(HandBack),
    AskHowToHandBack(HandBack),
    HandBack {
        request: HandBack,
        bytes: Vec<u8>,
    },
    WriteReport {
        report: ReportKind,
        path: PathBuf,
    },
}

#[derive(Clone, Copy)]
pub enum ReportKind {
    Csv,
    StaffPage,
    Feedback,
}

#[derive(Clone)]
pub struct PathRequest {
    pub title: &'static str,
    pub kind: PathKind,
    /// Makes the action that the path is wanted for.
    pub action: Arc<dyn Fn(PathBuf) -> Action + Send + Sync>,
}

#[derive(Clone)]
pub enum PathKind {
    File,
    /// One file or several. Several are opened together, in place of the request's action.
    Documents,
    Folder,
    /// With the name to suggest, whose extension is added to a name typed without one.
    Save(String),
}

impl Action {
    pub const NOTHING: Self = Self::Sequence(Vec::new());

    pub fn run(command: impl Into<Command>) -> Self {
        Self::Run(command.into())
    }

    pub fn adopt(opened: Opened) -> Self {
        Self::Adopt(Box::new(opened))
    }

    /// Reads a suite file, an exported folder or a folder of mazes. What was repaired on the way is shown afterwards.
    pub fn with_suite_from(paths: &[PathBuf], action: impl FnOnce(SuiteFiles) -> Self) -> Self {
        let mut warnings = Vec::new();
        match read_with_files(paths, &mut |warning| warnings.push(warning.in_words())) {
            Ok(read) => action(read).then(Self::Warn(warnings)),
            Err(error) => Self::fail(error),
        }
    }

    pub fn fail(error: impl Display) -> Self {
        Self::Fail(error.to_string())
    }

    pub fn write(output: Output, done: impl Into<Self>) -> Self {
        Self::Write { output, done: Box::new(done.into()) }
    }

    /// Writes a file whose path the user has confirmed, and says so.
    pub fn write_file(path: PathBuf, bytes: Vec<u8>) -> Self {
        let done = Self::Inform(format!("Wrote {}.", path.display()));
        Self::write(Output::File { path, bytes }, done)
    }

    pub fn offer_to_write(output: Output, done: Self) -> Self {
        Self::OfferToWrite { output, done: Box::new(done) }
    }

    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::Sequence(vec![self, next.into()])
    }
}

impl FileAction {
    pub fn open(path: PathBuf, opened: impl Into<Action>) -> Self {
        Self::Open { path, opened: Box::new(opened.into()) }
    }
}

macro_rules! actions_from {
    ($($variant:ident($kind:ty)),*) => {
        $(impl From<$kind> for Action {
            fn from(action: $kind) -> Self {
                Self::$variant(action)
            }
        })*
    };
}

actions_from!(File(FileAction), Maze(MazeAction), Suite(SuiteAction), Grades(GradesAction));
