//! Which commands make sense for the mazes of another course.

use super::{Command, EditCommand, FileCommand, MazeCommand, ReplayCommand, SideTab, SuiteCommand, ViewCommand};
use crate::app::export::Audience;
use crate::generate::repair::Remedy;
use crate::maze::{Cell, Verdict};
use crate::render::Layer;
use crate::render::replay::Method;
use crate::suite::SuiteInfo;

impl Command {
    /// Returns false if the window leaves this command out for a document with these settings.
    pub fn is_offered_for(self, info: &SuiteInfo) -> bool {
        (info.format.is_none() || !self.is_about_the_handout())
            && (info.allows(Verdict::Dead) || !self.is_about_the_minotaur())
    }

    fn is_about_the_handout(self) -> bool {
        use SuiteCommand::{Fix, Mistakes, New, NewCourse};
        matches!(
            self,
            Self::File(FileCommand::ExportFor(Audience::Gradescope) | FileCommand::WriteAnswer)
                | Self::Maze(MazeCommand::MakeFair | MazeCommand::FitToHandout | MazeCommand::HandoutEnds)
                | Self::View(ViewCommand::Layer(Layer::Late) | ViewCommand::Tab(SideTab::Program))
                | Self::Replay(ReplayCommand::Method(Method::Sweeps))
                | Self::Suite(New | NewCourse | Mistakes | Fix(Remedy::MakeFair))
                | Self::Program(_)
        )
    }

    fn is_about_the_minotaur(self) -> bool {
        matches!(
            self,
            Self::Edit(EditCommand::Paint(Cell::Minotaur) | EditCommand::SeveralMinotaurs)
                | Self::Maze(MazeCommand::Make(Verdict::Dead))
                | Self::View(ViewCommand::Layer(Layer::Chokepoints))
        )
    }
}
