//! Everything that the user can ask for, with the words and keys that menus, buttons and the palette share.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::editor::{Tool, Turn};
use crate::maze::{Cell, Verdict};
use crate::workspace::examples;
use crate::workspace::settings::{MAX_RECENT, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    Example(usize),
    Save,
    SaveAs,
    ExportForGrader,
    WriteAnswer,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Clear,
    SelectAll,
    Paint(Cell),
    Use(Tool),
    SmallerBrush,
    LargerBrush,
    Lock,
    SeveralMinotaurs,
    Play,
    StepForward,
    StepBack,
    WaveForward,
    WaveBack,
    ToStart,
    ToEnd,
    Numbers,
    Escape,
    ZoomIn,
    ZoomOut,
    Fit,
    Recent(usize),
    Recover,
    Generate,
    Make(Verdict),
    MakeFair,
    Resize,
    Turn(Turn),
    AddBorder,
    HandoutEnds,
    InsertRows,
    InsertColumns,
    DeleteRows,
    DeleteColumns,
    Details,
    HandoutFill,
    Chokepoints,
    LateLayer,
    Statistics,
    LogicPanel,
    Prove,
    Grid,
    Rulers,
    Theme(Theme),
    Palette,
    Shortcuts,
    SuitePanel,
    NewSuite,
    StartSuite,
    AddToSuite,
    AddGenerated,
    AddEmpty,
    AddFromFile,
    DuplicateCase,
    MoveCase(isize),
    RemoveCase,
    ShowCase(usize),
    StepCase(isize),
    SuiteSettings,
    ContactSheet,
    Mistakes,
    ExportSuite,
    ExportGradescope,
    Grade,
    Grades,
    FitToHandout,
    ExportPicture,
    CopyPicture,
    CopyMatrix,
}

#[derive(Clone, Copy)]
pub struct Info {
    pub label: &'static str,
    pub keys: Option<KeyboardShortcut>,
    pub tip: &'static str,
}

pub enum Entry {
    Item(Command),
    Separator,
    Submenu(&'static str, Vec<Entry>),
}

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);
const SHIFT: Modifiers = Modifiers::SHIFT;
const BARE: Modifiers = Modifiers::NONE;

/// Second keys that people try out of habit.
pub const ALSO: [(KeyboardShortcut, Command); 5] = [
    (KeyboardShortcut::new(CTRL_SHIFT, Key::P), Command::Palette),
    (KeyboardShortcut::new(CTRL, Key::Y), Command::Redo),
    (KeyboardShortcut::new(CTRL, Key::Equals), Command::ZoomIn),
    (KeyboardShortcut::new(BARE, Key::Backspace), Command::Clear),
    (KeyboardShortcut::new(BARE, Key::Num0), Command::Fit),
];

/// The menu bar. Every command but `ShowCase` is in it, so it also feeds the keys, the palette and the shortcut sheet.
pub fn menus() -> Vec<(&'static str, Vec<Entry>)> {
    use Command::*;
    let items = |commands: &[Command]| commands.iter().copied().map(Entry::Item).collect::<Vec<_>>();
    let submenu = |title, commands: Vec<Command>| vec![Entry::Submenu(title, items(&commands))];
    let groups = |groups: Vec<Vec<Entry>>| -> Vec<Entry> {
        groups.into_iter().flat_map(|group| std::iter::once(Entry::Separator).chain(group)).skip(1).collect()
    };
    let tools = [
        Tool::Brush,
        Tool::Line,
        Tool::Outline,
        Tool::Box,
        Tool::Bucket,
        Tool::Select,
        Tool::Pick,
        Tool::Entrance,
        Tool::Exit,
        Tool::Pan,
    ];
    let mut pens = submenu("Paint", Cell::ALL.map(Paint).into());
    pens.extend(submenu("Tool", tools.map(Use).into_iter().chain([SmallerBrush, LargerBrush]).collect()));
    let mut opening = items(&[New, Open]);
    opening.extend(submenu("Open recent", (0..MAX_RECENT).map(Recent).collect()));
    opening.push(Entry::Item(Recover));
    let turns = [
        self::Turn::FlipAcross,
        self::Turn::FlipDown,
        self::Turn::Clockwise,
        self::Turn::Anticlockwise,
        self::Turn::Transpose,
    ];
    let mut shapes = items(&[Resize, AddBorder, HandoutEnds]);
    shapes.extend(submenu("Rows and columns", vec![InsertRows, InsertColumns, DeleteRows, DeleteColumns]));
    shapes.extend(submenu("Flip and rotate", turns.map(Turn).into()));
    let themes = [self::Theme::System, self::Theme::Light, self::Theme::Dark];
    vec![
        (
            "File",
            groups(vec![
                opening,
                items(&[Save, SaveAs]),
                items(&[ExportForGrader, WriteAnswer]),
                items(&[ExportPicture, CopyPicture, CopyMatrix]),
                items(&[Quit]),
            ]),
        ),
        (
            "Edit",
            groups(vec![
                items(&[Undo, Redo]),
                items(&[Cut, Copy, Paste, Clear, SelectAll]),
                pens,
                items(&[Lock, SeveralMinotaurs]),
            ]),
        ),
        (
            "Maze",
            groups(vec![
                items(&[Generate]),
                items(&Verdict::ALL.map(Make)),
                items(&[MakeFair, FitToHandout]),
                shapes,
                items(&[Details]),
            ]),
        ),
        (
            "Solve",
            groups(vec![
                items(&[Play, StepForward, StepBack, WaveForward, WaveBack, ToStart, ToEnd, Escape]),
                items(&[HandoutFill, Numbers]),
                items(&[Chokepoints, LateLayer, Statistics]),
                items(&[LogicPanel, Prove]),
            ]),
        ),
        (
            "Suite",
            groups(vec![
                items(&[SuitePanel, NewSuite, StartSuite, AddToSuite]),
                submenu(
                    "Cases",
                    vec![
                        AddGenerated,
                        AddEmpty,
                        AddFromFile,
                        DuplicateCase,
                        RemoveCase,
                        MoveCase(-1),
                        MoveCase(1),
                        StepCase(-1),
                        StepCase(1),
                    ],
                ),
                items(&[SuiteSettings, ContactSheet, Mistakes]),
                items(&[ExportSuite, ExportGradescope]),
                items(&[Grade, Grades]),
            ]),
        ),
        ("View", groups(vec![items(&[ZoomIn, ZoomOut, Fit]), items(&[Grid, Rulers]), items(&themes.map(Theme))])),
        ("Examples", (0..examples::ALL.len()).map(|index| Entry::Item(Example(index))).collect()),
        ("Help", items(&[Palette, Shortcuts])),
    ]
}

impl Entry {
    fn commands(&self) -> Vec<Command> {
        match self {
            Self::Item(command) => vec![*command],
            Self::Separator => Vec::new(),
            Self::Submenu(_, entries) => entries.iter().flat_map(Self::commands).collect(),
        }
    }
}

impl Command {
    /// Every command, with the title of its menu.
    pub fn all() -> Vec<(&'static str, Self)> {
        let of_menu = |(title, entries): (&'static str, Vec<Entry>)| {
            entries.iter().flat_map(Entry::commands).map(|c| (title, c)).collect::<Vec<_>>()
        };
        menus().into_iter().flat_map(of_menu).collect()
    }

    pub fn keys_text(self, ctx: &Context) -> String {
        self.info().keys.map_or_else(String::new, |keys| {
            let symbolic = matches!(
                keys.logical_key,
                Key::Plus | Key::Minus | Key::Comma | Key::Period | Key::OpenBracket | Key::CloseBracket
            );
            let (text, key) = (ctx.format_shortcut(&keys), keys.logical_key);
            if symbolic { text.replace(key.name(), key.symbol_or_name()) } else { text }
        })
    }

    #[rustfmt::skip]
    pub fn info(self) -> Info {
        let keys = |modifiers, key| Some(KeyboardShortcut::new(modifiers, key));
        let (label, keys, tip) = match self {
            Self::New => ("New…", keys(CTRL, Key::N), ""),
            Self::Open => ("Open…", keys(CTRL, Key::O), "You can also drop a file on the window."),
            Self::Example(index) => (examples::ALL[index].name, None, ""),
            Self::Save => ("Save", keys(CTRL, Key::S), ""),
            Self::SaveAs => ("Save As…", keys(CTRL_SHIFT, Key::S), "As maze.txt, or as .ron to keep the ends, name and notes."),
            Self::ExportForGrader => ("Export for a grader…", keys(CTRL, Key::E), "A folder with maze.txt and expected/answer-maze.txt."),
            Self::WriteAnswer => ("Write answer-maze.txt", None, "Writes the verdict beside the saved maze."),
            Self::Quit => ("Quit", keys(CTRL, Key::Q), ""),
            Self::Undo => ("Undo", keys(CTRL, Key::Z), ""),
            Self::Redo => ("Redo", keys(CTRL_SHIFT, Key::Z), ""),
            Self::Cut => ("Cut", keys(CTRL, Key::X), ""),
            Self::Copy => ("Copy", keys(CTRL, Key::C), "The selection, or the whole maze, as plain text."),
            Self::Paste => ("Paste", keys(CTRL, Key::V), "Maze text from any program. Drag it into place afterwards."),
            Self::Clear => ("Clear", keys(BARE, Key::Delete), "Makes the selection, or the cell at the keyboard cursor, corridor."),
            Self::SelectAll => ("Select all", keys(CTRL, Key::A), ""),
            Self::Paint(Cell::Wall) => ("Wall", keys(BARE, Key::Num1), ""),
            Self::Paint(Cell::Corridor) => ("Corridor", keys(BARE, Key::Num2), "The right button always paints this."),
            Self::Paint(Cell::Minotaur) => ("Minotaur", keys(BARE, Key::Num3), "Moves the one minotaur, unless several are allowed."),
            Self::Use(Tool::Brush) => ("Brush", keys(BARE, Key::B), "Hold Shift for a straight stroke."),
            Self::Use(Tool::Line) => ("Line", keys(BARE, Key::L), "Hold Shift to keep to a row or column."),
            Self::Use(Tool::Outline) => ("Box", keys(BARE, Key::R), "The outline of a rectangle."),
            Self::Use(Tool::Box) => ("Filled box", keys(BARE, Key::T), ""),
            Self::Use(Tool::Bucket) => ("Bucket", keys(BARE, Key::F), "Paints all the connected cells of one kind."),
            Self::Use(Tool::Select) => ("Select", keys(BARE, Key::S), "Drag a box, then drag inside it to move the cells."),
            Self::Use(Tool::Pick) => ("Pick", keys(BARE, Key::I), "Paints on with the kind of cell that you click. Alt+click does too."),
            Self::Use(Tool::Entrance) => ("Move entrance", keys(BARE, Key::E), "Click its new cell. Only a .ron file keeps moved ends."),
            Self::Use(Tool::Exit) => ("Move exit", keys(BARE, Key::X), "Click its new cell. Only a .ron file keeps moved ends."),
            Self::Use(Tool::Pan) => ("Pan", keys(BARE, Key::H), "With any tool: drag with the middle button, or with Space held."),
            Self::SmallerBrush => ("Smaller brush", keys(BARE, Key::OpenBracket), ""),
            Self::LargerBrush => ("Larger brush", keys(BARE, Key::CloseBracket), ""),
            Self::Lock => ("Lock border", keys(BARE, Key::K), "Keeps stray strokes off the border, the entrance and the exit."),
            Self::SeveralMinotaurs => ("Several minotaurs", keys(BARE, Key::M), "The handout has at most one."),
            Self::Play => ("Play or pause", keys(BARE, Key::P), "Watch the paint-bucket solve, pour by pour."),
            Self::StepForward => ("Next pour", keys(BARE, Key::Period), "Plays one pour. Press again to skip to its end."),
            Self::StepBack => ("Previous pour", keys(BARE, Key::Comma), ""),
            Self::WaveForward => ("One step on", keys(BARE, Key::PageDown), "One move further for the paint, or one more sweep."),
            Self::WaveBack => ("One step back", keys(BARE, Key::PageUp), ""),
            Self::ToStart => ("Before the first pour", keys(BARE, Key::Home), ""),
            Self::ToEnd => ("After the last pour", keys(BARE, Key::End), ""),
            Self::Numbers => ("Matrix numbers", keys(BARE, Key::N), "Large cells show -1, 0, 1 or 2, as a student's matrix holds them."),
            Self::Escape => ("Back to the layers", keys(BARE, Key::Escape), "Also drops a stroke in progress, or the selection."),
            Self::ZoomIn => ("Zoom in", keys(CTRL, Key::Plus), "The wheel and a pinch zoom about the pointer."),
            Self::ZoomOut => ("Zoom out", keys(CTRL, Key::Minus), ""),
            Self::Fit => ("Fit to window", keys(CTRL, Key::Num0), ""),
            Self::Recent(_) => ("Recent file", None, ""),
            Self::Recover => ("Recover unsaved work…", None, "Looks for work that was left unsaved when the program stopped."),
            Self::Generate => ("Generate…", keys(CTRL, Key::G), "A new maze of any size, with the verdict that you ask for."),
            Self::Make(Verdict::Alive) => ("Make ALIVE", keys(CTRL, Key::Num1), "Opens a safe way with few changes."),
            Self::Make(Verdict::Dead) => ("Make DEAD", keys(CTRL, Key::Num2), "Puts the minotaur where every route meets it."),
            Self::Make(Verdict::Stuck) => ("Make STUCK", keys(CTRL, Key::Num3), "Walls off the exit with few changes."),
            Self::MakeFair => ("Make fair", keys(CTRL, Key::F), "Changes few cells and keeps the verdict."),
            Self::Resize => ("Resize…", keys(CTRL, Key::R), ""),
            Self::Turn(Turn::FlipAcross) => ("Flip left to right", None, ""),
            Self::Turn(Turn::FlipDown) => ("Flip top to bottom", None, ""),
            Self::Turn(Turn::Clockwise) => ("Rotate clockwise", None, ""),
            Self::Turn(Turn::Anticlockwise) => ("Rotate anticlockwise", None, ""),
            Self::Turn(Turn::Transpose) => ("Transpose", None, "Swaps rows and columns."),
            Self::AddBorder => ("Add a border", None, "A ring of wall all round, open at the ends."),
            Self::HandoutEnds => ("Put the ends back", None, "Moves the entrance and exit to the handout's places. The verdict may change."),
            Self::InsertRows => ("Insert rows", keys(CTRL, Key::I), "Above the selection, or the cell pointed at."),
            Self::InsertColumns => ("Insert columns", keys(CTRL_SHIFT, Key::I), "Left of the selection, or the cell pointed at."),
            Self::DeleteRows => ("Delete rows", keys(CTRL, Key::D), "Those of the selection, or of the cell pointed at."),
            Self::DeleteColumns => ("Delete columns", keys(CTRL_SHIFT, Key::D), "Those of the selection, or of the cell pointed at."),
            Self::Details => ("Name and notes…", keys(BARE, Key::F2), ""),
            Self::HandoutFill => ("Replay sweep by sweep", keys(BARE, Key::W), "The handout's own fill, to compare with the matrix that a student's program prints."),
            Self::Chokepoints => ("Show chokepoints", keys(BARE, Key::C), ""),
            Self::LateLayer => ("Show where sweeps run out", keys(BARE, Key::U), ""),
            Self::Statistics => ("Statistics", keys(BARE, Key::F3), ""),
            Self::LogicPanel => ("Logic panel", keys(BARE, Key::F7), "A second opinion on the verdict, from a SAT solver."),
            Self::Prove => ("Prove verdict", keys(BARE, Key::F8), "Plans a way out by logic alone, or proves that there is none."),
            Self::Grid => ("Grid lines", keys(BARE, Key::G), ""),
            Self::Rulers => ("Rulers", keys(SHIFT, Key::G), ""),
            Self::Theme(Theme::System) => ("System theme", None, ""),
            Self::Theme(Theme::Light) => ("Light theme", None, ""),
            Self::Theme(Theme::Dark) => ("Dark theme", None, ""),
            Self::SuitePanel => ("Suite panel", keys(BARE, Key::F4), "The set of mazes that a class is graded on."),
            Self::NewSuite => ("Make a complete suite", None, "25 fair cases that catch every known mistake twice."),
            Self::StartSuite => ("Start a suite with this maze", None, ""),
            Self::AddToSuite => ("Add this maze to a saved suite…", None, ""),
            Self::AddGenerated => ("Add a generated case…", None, ""),
            Self::AddEmpty => ("Add an empty case", None, "The size of the one on the canvas."),
            Self::AddFromFile => ("Add cases from a file…", None, ""),
            Self::DuplicateCase => ("Duplicate case", None, ""),
            Self::MoveCase(..0) => ("Move case up", None, ""),
            Self::MoveCase(0..) => ("Move case down", None, ""),
            Self::RemoveCase => ("Remove case", None, ""),
            Self::ShowCase(_) => ("Show case", None, ""),
            Self::StepCase(..0) => ("Previous case", keys(CTRL, Key::PageUp), ""),
            Self::StepCase(0..) => ("Next case", keys(CTRL, Key::PageDown), ""),
            Self::SuiteSettings => ("Suite settings…", None, "Its name, and how it is marked."),
            Self::ContactSheet => ("Contact sheet…", None, "Every case with its layers."),
            Self::Mistakes => ("Known mistakes…", None, "Which wrong programs this suite catches, and which it misses."),
            Self::ExportSuite => ("Export suite…", None, "Mazes and expected answers in separate folders, with pictures and a manifest."),
            Self::ExportGradescope => ("Export for Gradescope…", None, ""),
            Self::Grade => ("Grade programs…", keys(BARE, Key::F5), ""),
            Self::Grades => ("Last grades…", keys(BARE, Key::F6), ""),
            Self::FitToHandout => ("Fit to handout", None, "Adds a margin with corridors from the handout's ends to these. The verdict stays."),
            Self::ExportPicture => ("Export a picture…", keys(CTRL_SHIFT, Key::E), "PNG, SVG, or the replay as a GIF or a strip."),
            Self::CopyPicture => ("Copy the picture", None, ""),
            Self::CopyMatrix => ("Copy the Python matrix", None, "As loaded or, during a replay, as it stands."),
            Self::Palette => ("Find a command…", keys(CTRL, Key::K), ""),
            Self::Shortcuts => ("Shortcuts…", keys(BARE, Key::F1), ""),
        };
        Info { label, keys, tip }
    }

    /// The command for a key that was pressed with exactly these modifiers.
    pub fn for_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        let all = Self::all().into_iter().filter_map(|(_, command)| Some((command.info().keys?, command))).chain(ALSO);
        // Keyboards differ in which signs and digits need Shift.
        let is_letter = key.name().len() == 1 && key.name().as_bytes()[0].is_ascii_alphabetic();
        let modifiers = Modifiers { shift: modifiers.shift && is_letter, ..modifiers };
        all.into_iter()
            .find(|(keys, _)| keys.logical_key == key && modifiers.matches_exact(keys.modifiers))
            .map(|found| found.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_commands_share_a_shortcut_or_a_label() {
        let all = Command::all();
        let listed = all.iter().filter_map(|&(_, command)| Some((command.info().keys?, command)));
        for (keys, command) in listed.chain(ALSO) {
            assert_eq!(Command::for_key(keys.logical_key, keys.modifiers), Some(command));
        }
        let labels: std::collections::HashSet<_> = all.iter().map(|(_, command)| command.info().label).collect();
        assert_eq!(labels.len(), all.len() - (MAX_RECENT - 1));
    }
}
