//! Each command's label, keys and tooltip, and its state at one moment.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::{
    Command, EditCommand, FileCommand, GradesCommand, MazeCommand, ProgramCommand, ReplayCommand, Screen, SideTab,
    SuiteCommand, ViewCommand, WindowCommand,
};
use crate::app::export::Audience;
use crate::app::files::examples;
use crate::app::shell::settings::{CardSize, Theme};
use crate::editor::{Tool, Turn};
use crate::generate::repair::Remedy;
use crate::maze::{Cell, Verdict};
use crate::render::Layer;
use crate::render::replay::Method;

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);
const SHIFT: Modifiers = Modifiers::SHIFT;
const BARE: Modifiers = Modifiers::NONE;

#[derive(Clone, Copy)]
pub struct Info {
    pub label: &'static str,
    pub keys: Option<KeyboardShortcut>,
    /// A second shortcut that people try out of habit. Menus do not show it.
    pub also: Option<KeyboardShortcut>,
    pub tip: &'static str,
}

fn named(label: &'static str) -> Info {
    Info { label, keys: None, also: None, tip: "" }
}

impl Info {
    fn keys(self, modifiers: Modifiers, key: Key) -> Self {
        Self { keys: Some(KeyboardShortcut::new(modifiers, key)), ..self }
    }

    fn also(self, modifiers: Modifiers, key: Key) -> Self {
        Self { also: Some(KeyboardShortcut::new(modifiers, key)), ..self }
    }

    fn tip(self, tip: &'static str) -> Self {
        Self { tip, ..self }
    }
}

impl Command {
    pub fn info(self) -> Info {
        match self {
            Self::Window(command) => command.info(),
            Self::File(command) => command.info(),
            Self::Edit(command) => command.info(),
            Self::Maze(command) => command.info(),
            Self::View(command) => command.info(),
            Self::Replay(command) => command.info(),
            Self::Suite(command) => command.info(),
            Self::Program(command) => command.info(),
            Self::Grades(command) => command.info(),
        }
    }

    pub fn keys_text(self, ctx: &Context) -> String {
        let Some(keys) = self.info().keys else { return String::new() };
        let text = ctx.format_shortcut(&keys);
        match keys.logical_key {
            sign @ (Key::Plus | Key::Minus | Key::Comma | Key::Period | Key::OpenBracket | Key::CloseBracket) => {
                text.replace(sign.name(), sign.symbol_or_name())
            }
            _ => text,
        }
    }
}

impl WindowCommand {
    #[rustfmt::skip]
    fn info(self) -> Info {
        match self {
            Self::Show(Screen::Maze) => named("Maze screen").keys(BARE, Key::F9).tip("Draw a maze, and see why it has its verdict."),
            Self::Show(Screen::Suite) => named("Suite screen").keys(BARE, Key::F4).tip("The set of mazes that a class is graded on."),
            Self::Show(Screen::Grades) => named("Grades screen").keys(BARE, Key::F6).tip("Run the programs of a class on the suite, and see their marks."),
            Self::Undo => named("Undo").keys(CTRL, Key::Z),
            Self::Redo => named("Redo").keys(CTRL_SHIFT, Key::Z).also(CTRL, Key::Y),
            Self::Generate => named("Generate…").keys(CTRL, Key::G).tip("A new maze of any size, with the verdict that you ask for."),
            Self::Theme(Theme::System) => named("System theme"),
            Self::Theme(Theme::Light) => named("Light theme"),
            Self::Theme(Theme::Dark) => named("Dark theme"),
            Self::Palette => named("Find a command…").keys(CTRL, Key::K).also(CTRL_SHIFT, Key::P),
            Self::Shortcuts => named("Shortcuts…").keys(BARE, Key::F1),
            Self::Manual => named("Manual").tip("Opens the manual in your web browser. It needs no network."),
            Self::Glossary => named("Glossary…").tip("Explains words such as fair, barrier and the handout."),
            Self::About => named("About Mazewright…"),
            Self::Quit => named("Quit").keys(CTRL, Key::Q),
        }
    }
}

impl FileCommand {
    #[rustfmt::skip]
    fn info(self) -> Info {
        match self {
            Self::New => named("New…").keys(CTRL, Key::N),
            Self::Open => named("Open…").keys(CTRL, Key::O).tip("One file or several."),
            Self::OpenFolder => named("Open a folder…").keys(CTRL_SHIFT, Key::O).tip("Its mazes become a suite, and Save writes them back in place."),
            Self::Recent(_) => named("Recent file"),
            Self::Example(index) => named(examples::ALL[index].name),
            Self::Recover => named("Recover unsaved work…").tip("Looks for work that was left unsaved when the program stopped."),
            Self::Save => named("Save").keys(CTRL, Key::S),
            Self::SaveAs => named("Save As…").keys(CTRL_SHIFT, Key::S).tip("As text, or as .ron to keep the ends, name and notes."),
            Self::Format => named("Format…").tip("Shows and changes how mazes are written as text: the symbols, the ends and the header."),
            Self::Export => named("Export…").tip("For students, a printer, a grader or Gradescope, or as a picture."),
            Self::ExportFor(audience) => match audience {
                Audience::Students => named("Export for students…"),
                Audience::Print => named("Export a worksheet to print…"),
                Audience::Grader => named("Export for a grader…").keys(CTRL, Key::E),
                Audience::Gradescope => named("Export for Gradescope…"),
                Audience::Picture => named("Export a picture…").keys(CTRL_SHIFT, Key::E),
            }.tip(audience.purpose()),
            Self::WriteAnswer => named("Write answer-maze.txt").tip("Writes the verdict beside the saved maze."),
        }
    }
}

impl EditCommand {
    #[rustfmt::skip]
    fn info(self) -> Info {
        match self {
            Self::Cut => named("Cut").keys(CTRL, Key::X),
            Self::Copy => named("Copy").keys(CTRL, Key::C).tip("The selection, or the whole maze, as plain text."),
            Self::Paste => named("Paste").keys(CTRL, Key::V).tip("Pastes maze text, which you drag into place. A pasted picture of a maze is imported."),
            Self::Clear => named("Clear").keys(BARE, Key::Delete).also(BARE, Key::Backspace).tip("Turns the selection, or the cell at the keyboard cursor, into corridor."),
            Self::SelectAll => named("Select all").keys(CTRL, Key::A),
            Self::Paint(Cell::Wall) => named("Wall").keys(BARE, Key::Num1),
            Self::Paint(Cell::Corridor) => named("Corridor").keys(BARE, Key::Num2).tip("The right button always paints this."),
            Self::Paint(Cell::Minotaur) => named("Minotaur").keys(BARE, Key::Num3).tip("Moves the one minotaur, unless several are allowed."),
            Self::Use(Tool::Dig) => named("Dig").keys(BARE, Key::D).tip("Drag through rooms to open the walls between them. The right button closes them, and a click toggles one."),
            Self::Use(Tool::Brush) => named("Brush").keys(BARE, Key::B).tip("Hold Shift for a straight stroke. Shift+click draws a line from the last click."),
            Self::Use(Tool::Line) => named("Line").keys(BARE, Key::L).tip("Hold Shift to keep to a row or column."),
            Self::Use(Tool::Outline) => named("Box").keys(BARE, Key::R).tip("The outline of a rectangle."),
            Self::Use(Tool::Box) => named("Filled box").keys(BARE, Key::T),
            Self::Use(Tool::Bucket) => named("Bucket").keys(BARE, Key::F).tip("Paints all the connected cells of one kind."),
            Self::Use(Tool::Select) => named("Select").keys(BARE, Key::S).tip("Drag a box, then drag inside it to move the cells."),
            Self::Use(Tool::Pick) => named("Pick").keys(BARE, Key::I).tip("Chooses the kind of cell that you click as the paint. Alt+click does the same."),
            Self::Use(Tool::Entrance) => named("Move entrance").keys(BARE, Key::E).tip("Click its new cell."),
            Self::Use(Tool::Exit) => named("Move exit").keys(BARE, Key::X).tip("Click its new cell."),
            Self::Use(Tool::Pan) => named("Pan").keys(BARE, Key::H).tip("With any tool: drag with the middle button, or with Space held."),
            Self::SmallerBrush => named("Smaller brush").keys(BARE, Key::OpenBracket),
            Self::LargerBrush => named("Larger brush").keys(BARE, Key::CloseBracket),
            Self::Snap => named("Snap walls to rooms").keys(SHIFT, Key::S).tip("The brush and the line draw walls only between rooms, from post to post."),
            Self::Lock => named("Lock border").keys(BARE, Key::K).tip("Keeps stray strokes off the border, the entrance and the exit."),
            Self::SeveralMinotaurs => named("Several minotaurs").keys(BARE, Key::M).tip("The handout has at most one."),
        }
    }
}

impl MazeCommand {
    #[rustfmt::skip]
    fn info(self) -> Info {
        match self {
            Self::FillIn => named("Fill in the rest").keys(SHIFT, Key::F).tip("Grows a maze through the closed rooms, or those selected. What you dug stays as it is."),
            Self::Make(Verdict::Alive) => named("Make ALIVE").keys(CTRL, Key::Num1).tip("Opens a safe way with few changes."),
            Self::Make(Verdict::Dead) => named("Make DEAD").keys(CTRL, Key::Num2).tip("Makes every route pass the minotaur."),
            Self::Make(Verdict::Stuck) => named("Make STUCK").keys(CTRL, Key::Num3).tip("Walls off the exit with few changes."),
            Self::MakeFair => named("Make fair").keys(CTRL, Key::F).tip("Changes few cells, and keeps the verdict and most of the route."),
            Self::NextOption => named("Next option").keys(CTRL, Key::J).tip("Takes back the last fix, and makes it in another way."),
            Self::FitToHandout => named("Fit to handout").tip("Adds a margin with corridors from the handout's ends to these. The verdict stays."),
            Self::Resize => named("Resize…").keys(CTRL, Key::R),
            Self::Turn(Turn::FlipAcross) => named("Flip left to right"),
            Self::Turn(Turn::FlipDown) => named("Flip top to bottom"),
            Self::Turn(Turn::Clockwise) => named("Rotate clockwise"),
            Self::Turn(Turn::Anticlockwise) => named("Rotate anticlockwise"),
            Self::Turn(Turn::Transpose) => named("Transpose").tip("Swaps rows and columns."),
            Self::AddBorder => named("Add a border").tip("A ring of wall all round, open at the ends."),
            Self::HandoutEnds => named("Reset entrance and exit").tip("Moves the entrance and exit to the handout's places. The verdict may change."),
            Self::InsertRows => named("Insert rows").keys(CTRL, Key::I).tip("Above the selection, or the cell pointed at."),
            Self::InsertColumns => named("Insert columns").keys(CTRL_SHIFT, Key::I).tip("Left of the selection, or the cell pointed at."),
            Self::DeleteRows => named("Delete rows").keys(CTRL, Key::D).tip("Works on the selection, or on the cell that you point at."),
            Self::DeleteColumns => named("Delete columns").keys(CTRL_SHIFT, Key::D).tip("Works on the selection, or on the cell that you point at."),
        }
    }
}

impl ViewCommand {
    #[rustfmt::skip]
    fn info(self) -> Info {
        match self {
            Self::Escape => named("Back to the layers").keys(BARE, Key::Escape).tip("Also drops a stroke in progress, or the selection."),
            Self::ZoomIn => named("Zoom in").keys(CTRL, Key::Plus).also(CTRL, Key::Equals).tip("The wheel and a pinch zoom about the pointer."),
            Self::ZoomOut => named("Zoom out").keys(CTRL, Key::Minus),
            Self::Fit => named("Fit to window").keys(CTRL, Key::Num0).also(BARE, Key::Num0),
            Self::Grid => named("Grid lines").keys(BARE, Key::G),
            Self::Rulers => named("Rulers").keys(SHIFT, Key::G),
            Self::Numbers => named("Matrix numbers").keys(BARE, Key::N).tip("Large cells show -1, 0, 1 or 2, as a student's matrix holds them."),
            Self::Plain => named("Plain view").keys(BARE, Key::A).tip("Shows the maze alone, with no layers."),
            Self::Layer(Layer::Chokepoints) => named("Show chokepoints").keys(BARE, Key::C),
            Self::Layer(Layer::Late) => named("Show where the handout's fill stops").keys(BARE, Key::U),
            Self::Layer(Layer::Barrier) => named("Show the barrier").keys(SHIFT, Key::B),
            Self::Layer(Layer::Flips) => named("Show one-cell changes").keys(BARE, Key::O),
            Self::NextFlip => named("Next one-cell change").keys(BARE, Key::J),
            Self::PreviousFlip => named("Previous one-cell change").keys(SHIFT, Key::J),
            Self::Practise => named("Try it yourself").keys(BARE, Key::Y).tip("Hides the verdict while you pour the paint yourself. Leave to see it again."),
            Self::Present => named("Present").keys(BARE, Key::F11).tip("Shows the maze or the whole suite on the full screen, one pour for each click. Each verdict comes last."),
            Self::Layer(_) => named("Show the layer"),
            Self::Tab(SideTab::Layers) => named("Layers"),
            Self::Tab(SideTab::Program) => named("My program").tip("Watch the pours of your own program."),
            Self::Tab(SideTab::Statistics) => named("Statistics").keys(BARE, Key::F3),
            Self::Tab(SideTab::Logic) => named("Logic").keys(BARE, Key::F7).tip("A second opinion on the verdict, from a SAT solver."),
            Self::CopyPicture => named("Copy the picture"),
            Self::CopyMatrix => named("Copy the Python matrix").tip("Copies the matrix as it is loaded. During a replay, it copies the current step."),
        }
    }
}

impl ReplayCommand {
    #[rustfmt::skip]
    fn info(self) -> Info {
        match self {
            Self::Play => named("Play or pause").keys(BARE, Key::P).tip("Watch the paint-bucket solve, pour by pour."),
            Self::NextPart => named("Next pour").keys(BARE, Key::Period).tip("Plays one pour. Press again to skip to its end."),
            Self::PreviousPart => named("Previous pour").keys(BARE, Key::Comma),
            Self::NextStep => named("One step on").keys(BARE, Key::PageDown).tip("Moves the paint one cell further, or makes one more sweep."),
            Self::PreviousStep => named("One step back").keys(BARE, Key::PageUp),
            Self::ToStart => named("To the start").keys(BARE, Key::Home),
            Self::ToEnd => named("To the end").keys(BARE, Key::End),
            Self::Method(sweeps @ Method::Sweeps) => named(sweeps.label()).keys(BARE, Key::W).tip(sweeps.about()),
            Self::Method(method) => named(method.label()).tip(method.about()),
            Self::Prove => named("Prove verdict").keys(BARE, Key::F8).tip("Plans a way out by logic alone, or proves that there is none."),
        }
    }
}

impl SuiteCommand {
    #[rustfmt::skip]
    fn info(self) -> Info {
        match self {
            Self::New => named("Make the mistake-catching set").tip("52 small mazes that catch every known mistake twice."),
            Self::Start => named("Start a suite with this maze"),
            Self::AddToSaved => named("Add this maze to a saved suite…"),
            Self::AddEmpty => named("Add an empty case").tip("It has the same size as the maze on the canvas."),
            Self::AddFromFile => named("Add cases from a file…"),
            Self::Details => named("Name and notes…").keys(BARE, Key::F2).tip("Also sets the intended verdict, points and visibility. You can select several cases first."),
            Self::NewCourse => named("Make the course-size set").tip("18 mazes: the course's six sizes, up to 150x150, with each verdict."),
            Self::AddTwins => named("Add twins").tip("Adds a copy of this maze for each other verdict, with few cells changed."),
            Self::Fix(Remedy::MakeAsIntended) => named("Fix the selected mazes").tip("Changes a few cells of each maze, so that it has its intended verdict."),
            Self::Fix(Remedy::AcceptVerdict) => named("Change their intended verdicts").tip("Keeps the selected mazes as they are. A name such as dead_03 is changed to match."),
            Self::Fix(Remedy::MakeFair) => named("Make the cases fair"),
            Self::Rename => named("Rename case").tip("A double click on its name does this too."),
            Self::Show => named("Show to students").tip("Students can get the selected cases, and see their results on them."),
            Self::Hide => named("Hide from students").tip("The selected cases still count for marks, but students never see them."),
            Self::ShowOnly => named("Show only these to students").tip("Shows the selected cases, and hides all the others."),
            Self::Cards(CardSize::Compact) => named("Compact cards"),
            Self::Cards(CardSize::Large) => named("Large cards"),
            Self::Duplicate => named("Duplicate case"),
            Self::Remove => named("Remove case"),
            Self::MoveEarlier => named("Move case earlier"),
            Self::MoveLater => named("Move case later"),
            Self::PreviousCase => named("Previous case").keys(SHIFT, Key::V).also(CTRL, Key::PageUp),
            Self::NextCase => named("Next case").keys(BARE, Key::V).also(CTRL, Key::PageDown),
            Self::EditCase => named("Edit case").tip("Shows it on the Maze screen. A double click does too."),
            Self::Settings => named("Suite settings…").tip("Sets the suite's name, and how it is marked."),
            Self::Gallery => named("Cases").tip("Every case with its picture."),
            Self::Mistakes => named("Known mistakes").tip("Which wrong programs this suite catches, and which it misses."),
        }
    }
}

impl ProgramCommand {
    #[rustfmt::skip]
    fn info(self) -> Info {
        match self {
            Self::Choose => named("Open my program…").tip("A Python file. It does not run until you say so."),
            Self::Run => named("Run my program").keys(CTRL, Key::T).tip("Runs it on this maze, and replays its pours."),
            Self::FindBreakingMaze => named("Find a maze that breaks it").tip("Looks for a small maze on which your program gives the wrong answer."),
            Self::Stop => named("Stop my program"),
        }
    }
}

impl GradesCommand {
    #[rustfmt::skip]
    fn info(self) -> Info {
        match self {
            Self::SetUp => named("Grade programs…").keys(BARE, Key::F5),
            Self::WriteCsv => named("Spreadsheet…").tip("A CSV file with a row for each student."),
            Self::MarksExport => named("Export marks…").tip("Writes the file that your course system imports."),
            Self::OpenGradebook => named("Open a gradebook…"),
            Self::GoOn => named("Continue grading").tip("Runs only what has not been run."),
            Self::RunFailuresAgain => named("Run crashes and time-outs again").tip("Use this after you install a missing module, or if the machine was busy."),
            Self::Stop => named("Stop grading").tip("All that has run is kept. Escape stops too."),
            Self::Rubric => named("Rubric…").tip("Mark by other rules. Nothing is run again."),
            Self::UseOpenSuite => named("Mark by the open suite").tip("Runs only the cases that are new, and keeps your decisions."),
            Self::OpenItsSuite => named("Open the gradebook's suite"),
            Self::WriteStaffPage => named("Staff page…").tip("One web page with every result and source."),
            Self::WriteFeedback => named("Feedback pages…").tip("A web page for each student."),
        }
    }
}

/// Whether a command is enabled now, and how it is shown.
#[derive(Clone, Debug, Default)]
pub struct CommandState {
    pub enabled: bool,
    /// For a switch or one of several choices, whether it is on.
    pub on: Option<bool>,
    /// A label to show in place of the usual one, such as "Undo stroke".
    pub label: Option<String>,
    /// Whether the command has no button and no menu entry, because it does not fit the document's format.
    pub is_left_out: bool,
}

impl CommandState {
    pub const ENABLED: Self = Self::enabled_if(true);
    pub const LEFT_OUT: Self = Self { enabled: false, on: None, label: None, is_left_out: true };

    pub const fn enabled_if(enabled: bool) -> Self {
        Self { enabled, on: None, label: None, is_left_out: false }
    }

    pub const fn switch(on: bool) -> Self {
        Self { enabled: true, on: Some(on), label: None, is_left_out: false }
    }
}
