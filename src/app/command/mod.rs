//! Everything that the user can ask for by name. Menus, keys, buttons and the palette all go through a [`Command`].

mod info;
mod kinds;
mod menus;
mod offered;

pub use info::CommandState;
pub use kinds::{
    Command, EditCommand, FileCommand, GradesCommand, MazeCommand, ProgramCommand, ReplayCommand, Screen, SideTab,
    SuiteCommand, ViewCommand, WindowCommand,
};
pub use menus::{MENUS, MenuEntry, commands_for_key, listed};
