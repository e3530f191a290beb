//! The commands, grouped by the part of the window that runs them.

use crate::app::export::Audience;
use crate::app::shell::settings::{CardSize, Theme};
use crate::editor::{Tool, Turn};
use crate::generate::repair::Remedy;
use crate::maze::{Cell, Verdict};
use crate::render::Layer;
use crate::render::replay::Method;

/// Something that the user can ask for. Each variant names the part of the window that runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Window(WindowCommand),
    File(FileCommand),
    Edit(EditCommand),
    Maze(MazeCommand),
    View(ViewCommand),
    Replay(ReplayCommand),
    Suite(SuiteCommand),
    Program(ProgramCommand),
    Grades(GradesCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Maze,
    Suite,
    Grades,
}

/// What the Maze screen shows under the verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SideTab {
    #[default]
    Layers,
    Program,
    Statistics,
    Logic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowCommand {
    Show(Screen),
    Undo,
    Redo,
    Generate,
    Theme(Theme),
    Palette,
    Shortcuts,
    Manual,
    Glossary,
    About,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileCommand {
    New,
    Open,
    OpenFolder,
    Recent(usize),
    Example(usize),
    Recover,
    Save,
    SaveAs,
    Format,
    Export,
    ExportFor(Audience),
    WriteAnswer,
}

/// A command for the drawing tools, the selection or the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditCommand {
    Cut,
    Copy,
    Paste,
    Clear,
    SelectAll,
    Paint(Cell),
    Use(Tool),
    SmallerBrush,
    LargerBrush,
    Snap,
    Lock,
    SeveralMinotaurs,
}

/// A command that changes the whole maze in one undo step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeCommand {
    FillIn,
    Make(Verdict),
    MakeFair,
    NextOption,
    FitToHandout,
    Resize,
    Turn(Turn),
    AddBorder,
    HandoutEnds,
    InsertRows,
    InsertColumns,
    DeleteRows,
    DeleteColumns,
}

/// A command that changes what the Maze screen shows, or copies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewCommand {
    Escape,
    ZoomIn,
    ZoomOut,
    Fit,
    Grid,
    Rulers,
    Numbers,
    Plain,
    Layer(Layer),
    NextFlip,
    PreviousFlip,
    Practise,
    Present,
    Tab(SideTab),
    CopyPicture,
    CopyMatrix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayCommand {
    Play,
    NextPart,
    PreviousPart,
    NextStep,
    PreviousStep,
    ToStart,
    ToEnd,
    Method(Method),
    Prove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuiteCommand {
    New,
    NewCourse,
    Start,
    AddToSaved,
    AddEmpty,
    AddFromFile,
    Duplicate,
    AddTwins,
    Rename,
    Details,
    Show,
    Hide,
    ShowOnly,
    Cards(CardSize),
    Fix(Remedy),
    Remove,
    MoveEarlier,
    MoveLater,
    PreviousCase,
    NextCase,
    EditCase,
    Settings,
    Gallery,
    Mistakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GradesCommand {
    SetUp,
    OpenGradebook,
    GoOn,
    RunFailuresAgain,
    Stop,
    Rubric,
    UseOpenSuite,
    OpenItsSuite,
    MarksExport,
    WriteCsv,
    WriteStaffPage,
    WriteFeedback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramCommand {
    Choose,
    Run,
    FindBreakingMaze,
    Stop,
}

macro_rules! commands_from {
    ($($variant:ident($kind:ty)),*) => {
        $(impl From<$kind> for Command {
            fn from(command: $kind) -> Self {
                Self::$variant(command)
            }
        })*
    };
}

commands_from!(
    Window(WindowCommand),
    File(FileCommand),
    Edit(EditCommand),
    Maze(MazeCommand),
    View(ViewCommand),
    Replay(ReplayCommand),
    Suite(SuiteCommand),
    Program(ProgramCommand),
    Grades(GradesCommand)
);
