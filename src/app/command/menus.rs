//! The menu bar. The shortcuts and the command palette are built from it too.

use std::sync::LazyLock;

use egui::{Key, KeyboardShortcut, Modifiers};

use strum::IntoEnumIterator;
use strum::VariantArray;

use super::{
    Command, EditCommand, FileCommand, GradesCommand, MazeCommand, ProgramCommand, ReplayCommand, Screen, SideTab,
    SuiteCommand, ViewCommand, WindowCommand,
};
use crate::app::export::Audience;
use crate::app::files::examples;
use crate::app::shell::settings::{CardSize, MAX_RECENT, Theme};
use crate::editor::{Tool, Turn};
use crate::generate::repair::Remedy;
use crate::maze::{Cell, Verdict};
use crate::render::Layer;
use crate::render::replay::Method;

#[derive(Clone)]
pub struct Menu {
    pub title: &'static str,
    pub entries: Vec<MenuEntry>,
}

#[derive(Clone)]
pub enum MenuEntry {
    Item(Command),
    Separator,
    Submenu(Menu),
}

/// A command, with the title of the menu or submenu that holds it.
pub struct Listed {
    pub menu: &'static str,
    pub command: Command,
}

pub static MENUS: LazyLock<[Menu; 5]> = LazyLock::new(|| [file(), edit(), maze(), view(), help()]);

pub fn listed() -> &'static [Listed] {
    fn collect(menu: &Menu, all: &mut Vec<Listed>) {
        for entry in &menu.entries {
            match entry {
                MenuEntry::Item(command) => all.push(Listed { menu: menu.title, command: *command }),
                MenuEntry::Submenu(submenu) => collect(submenu, all),
                MenuEntry::Separator => {}
            }
        }
    }
    static ALL: LazyLock<Vec<Listed>> = LazyLock::new(|| {
        let mut all = Vec::new();
        for menu in MENUS.iter() {
            collect(menu, &mut all);
        }
        // These lead straight to one choice of the Export dialog, so they need no menu items of their own.
        all.extend(
            Audience::iter().map(|audience| Listed { menu: "File", command: FileCommand::ExportFor(audience).into() }),
        );
        all
    });
    &ALL
}

/// Returns the commands for a key with exactly these modifiers. At most one of them is enabled on any screen.
pub fn commands_for_key(key: Key, modifiers: Modifiers) -> impl Iterator<Item = Command> {
    // Keyboards differ in which signs and digits need Shift.
    let is_letter = key.name().len() == 1 && key.name().as_bytes()[0].is_ascii_alphabetic();
    let modifiers = Modifiers { shift: modifiers.shift && is_letter, ..modifiers };
    let matches = move |keys: KeyboardShortcut| keys.logical_key == key && modifiers.matches_exact(keys.modifiers);
    listed().iter().map(|listed| listed.command).filter(move |command| {
        let info = command.info();
        info.keys.is_some_and(matches) || info.also.is_some_and(matches)
    })
}

impl Menu {
    fn new(title: &'static str) -> Self {
        Self { title, entries: Vec::new() }
    }

    fn items<C: Into<Command>>(mut self, commands: impl IntoIterator<Item = C>) -> Self {
        self.entries.extend(commands.into_iter().map(|command| MenuEntry::Item(command.into())));
        self
    }

    fn line(mut self) -> Self {
        self.entries.push(MenuEntry::Separator);
        self
    }

    fn submenu(mut self, menu: Self) -> Self {
        self.entries.push(MenuEntry::Submenu(menu));
        self
    }
}

fn file() -> Menu {
    use FileCommand::*;
    use GradesCommand::*;
    Menu::new("File")
        .items([New, Open, OpenFolder])
        .submenu(Menu::new("Open recent").items((0..MAX_RECENT).map(Recent)))
        .submenu(Menu::new("Examples").items((0..examples::ALL.len()).map(Example)))
        .items([Recover])
        .line()
        .items([Save, SaveAs, Format])
        .line()
        .items([Export, WriteAnswer])
        .line()
        .submenu(Menu::new("My program").items([
            ProgramCommand::Choose,
            ProgramCommand::Run,
            ProgramCommand::FindBreakingMaze,
            ProgramCommand::Stop,
        ]))
        .submenu(suite())
        .submenu(
            Menu::new("Grades")
                .items([SetUp, OpenGradebook, GoOn, RunFailuresAgain, Stop])
                .line()
                .items([Rubric, UseOpenSuite, OpenItsSuite])
                .line()
                .items([MarksExport, WriteCsv, WriteStaffPage, WriteFeedback]),
        )
        .line()
        .items([WindowCommand::Quit])
}

fn suite() -> Menu {
    use SuiteCommand::*;
    Menu::new("Suite").items([New, NewCourse, Start, AddToSaved]).line().items([Gallery, Mistakes, Settings])
}

fn edit() -> Menu {
    use EditCommand::*;
    use SuiteCommand::*;
    let tools = Menu::new("Tool")
        .items([Tool::Dig, Tool::Brush, Tool::Line, Tool::Outline, Tool::Box, Tool::Bucket, Tool::Select].map(Use))
        .items([Tool::Pick, Tool::Entrance, Tool::Exit, Tool::Pan].map(Use))
        .line()
        .items([SmallerBrush, LargerBrush]);
    let cases = Menu::new("Case")
        .items([AddEmpty, AddFromFile, Duplicate, Rename, Remove])
        .line()
        .items([Show, Hide, ShowOnly])
        .line()
        .items([Remedy::MakeAsIntended, Remedy::AcceptVerdict, Remedy::MakeFair].map(Fix))
        .line()
        .items([MoveEarlier, MoveLater])
        .line()
        .items([EditCase, PreviousCase, NextCase]);
    Menu::new("Edit")
        .items([WindowCommand::Undo, WindowCommand::Redo])
        .line()
        .items([Cut, Copy, Paste, Clear, SelectAll])
        .items([ViewCommand::CopyPicture, ViewCommand::CopyMatrix])
        .line()
        .submenu(tools)
        .submenu(Menu::new("Paint").items(Cell::iter().map(Paint)))
        .items([Snap, Lock, SeveralMinotaurs])
        .line()
        .submenu(cases)
}

fn maze() -> Menu {
    use MazeCommand::{AddBorder, DeleteColumns, DeleteRows, HandoutEnds, InsertColumns, InsertRows, Resize};
    let turns = [Turn::FlipAcross, Turn::FlipDown, Turn::Clockwise, Turn::Anticlockwise, Turn::Transpose];
    Menu::new("Maze")
        .items([WindowCommand::Generate])
        .items([MazeCommand::FillIn])
        .line()
        .items(Verdict::iter().map(MazeCommand::Make))
        .items([MazeCommand::MakeFair, MazeCommand::NextOption, MazeCommand::FitToHandout])
        .line()
        .items([Resize, AddBorder, HandoutEnds])
        .submenu(Menu::new("Rows and columns").items([InsertRows, InsertColumns, DeleteRows, DeleteColumns]))
        .submenu(Menu::new("Flip and rotate").items(turns.map(MazeCommand::Turn)))
        .line()
        .items([SuiteCommand::AddTwins, SuiteCommand::Details])
}

fn view() -> Menu {
    use ReplayCommand::{NextPart, NextStep, Play, PreviousPart, PreviousStep, Prove, ToEnd, ToStart};
    use ViewCommand::{Escape, Fit, Grid, Numbers, Plain, Rulers, ZoomIn, ZoomOut};
    let replay = Menu::new("Replay")
        .items([Play, NextPart, PreviousPart, NextStep, PreviousStep, ToStart, ToEnd])
        .items([Escape])
        .line()
        .items(Method::VARIANTS.iter().copied().map(ReplayCommand::Method))
        .items([Prove]);
    let evidence = Menu::new("Evidence")
        .items([SideTab::Layers, SideTab::Program, SideTab::Logic, SideTab::Statistics].map(ViewCommand::Tab))
        .line()
        .items([Layer::Barrier, Layer::Flips, Layer::Chokepoints, Layer::Late].map(ViewCommand::Layer))
        .line()
        .items([ViewCommand::NextFlip, ViewCommand::PreviousFlip]);
    Menu::new("View")
        .items([Screen::Maze, Screen::Suite, Screen::Grades].map(WindowCommand::Show))
        .line()
        .submenu(replay)
        .submenu(evidence)
        .items([ViewCommand::Practise, ViewCommand::Present])
        .line()
        .items([ZoomIn, ZoomOut, Fit])
        .line()
        .items([Plain, Grid, Rulers, Numbers])
        .submenu(Menu::new("Cards").items([CardSize::Compact, CardSize::Large].map(SuiteCommand::Cards)))
        .submenu(Menu::new("Theme").items([Theme::System, Theme::Light, Theme::Dark].map(WindowCommand::Theme)))
}

fn help() -> Menu {
    use WindowCommand::{About, Glossary, Manual, Palette, Shortcuts};
    Menu::new("Help").items([Manual, Glossary, Shortcuts, Palette, About])
}

#[test]
fn no_two_commands_share_a_shortcut_or_a_label() {
    for &Listed { command, .. } in listed() {
        for keys in [command.info().keys, command.info().also].into_iter().flatten() {
            assert_eq!(commands_for_key(keys.logical_key, keys.modifiers).collect::<Vec<_>>(), [command]);
        }
    }
    let labels: std::collections::HashSet<_> = listed().iter().map(|listed| listed.command.info().label).collect();
    assert_eq!(labels.len(), listed().len() - (MAX_RECENT - 1));
}
