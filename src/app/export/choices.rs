//! What the user chooses in the Export dialog, and the request that it answers with.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::command::{Command, FileCommand};
use crate::maze::{Case, Size};
use crate::render::drawing::{Drawing, PictureKind, Still};
use crate::render::worksheet::WorksheetOptions;
use crate::render::{Palette, Style};
use crate::suite::{Suite, SuiteInfo};

/// Who or what an export is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
pub enum Audience {
    #[default]
    Students,
    Print,
    Grader,
    Gradescope,
    Picture,
}

/// Which mazes are exported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Maze,
    Selection,
    Suite,
}

/// The choices that the settings keep from one export to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExportChoices {
    pub audience: Audience,
    /// Whether students get a zip, and not a folder.
    pub zip: bool,
    pub worksheet: WorksheetOptions,
    pub with_key: bool,
    pub flat: bool,
    pub open_afterwards: bool,
    pub picture: PictureChoices,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PictureChoices {
    pub kind: PictureKind,
    pub subject: PictureSubject,
    pub black_and_white: bool,
    /// These last only until the window closes. Until the user changes them, they follow the canvas.
    #[serde(skip)]
    pub detail: Option<PictureDetail>,
}

/// What a PNG or an SVG shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureSubject {
    Question,
    Answer,
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PictureDetail {
    pub rulers: bool,
    pub numbers: bool,
    /// The pixels along a cell's side. They are kept only for a maze of this `size`.
    pub cell: usize,
    pub size: Size,
}

/// Everything that an export is made from.
#[derive(Clone)]
pub struct ExportRequest {
    pub choices: ExportChoices,
    pub scope: Scope,
    /// Whether students get the answers too. This is never remembered, so that it never happens by habit.
    pub with_answers: bool,
    pub suite: Arc<Suite>,
    /// False if the document is a lone maze.
    pub is_suite: bool,
    pub current: usize,
    pub selected: Vec<usize>,
    /// The current maze as the canvas shows it.
    pub on_canvas: Drawing,
}

impl Audience {
    pub fn is_offered_for(self, info: &SuiteInfo) -> bool {
        Command::from(FileCommand::ExportFor(self)).is_offered_for(info)
    }
}

impl Default for ExportChoices {
    fn default() -> Self {
        Self {
            audience: Audience::default(),
            zip: true,
            worksheet: WorksheetOptions::default(),
            with_key: true,
            flat: false,
            open_afterwards: false,
            picture: PictureChoices::default(),
        }
    }
}

impl Default for PictureChoices {
    fn default() -> Self {
        Self { kind: PictureKind::Png, subject: PictureSubject::Answer, black_and_white: false, detail: None }
    }
}

impl ExportRequest {
    /// Returns the scope that applies. A picture is always of one maze.
    pub fn scope(&self) -> Scope {
        if self.choices.audience == Audience::Picture { Scope::Maze } else { self.scope }
    }

    /// Returns the indices of the cases in the scope.
    pub fn cases(&self) -> Vec<usize> {
        match self.scope() {
            Scope::Maze => vec![self.current],
            Scope::Selection => self.selected.clone(),
            Scope::Suite => self.suite.indices(),
        }
    }

    /// Returns true if a grader gets the handout's two files for one maze, and not the files of a suite.
    pub fn is_one_handout_maze(&self) -> bool {
        self.scope() == Scope::Maze && self.suite.info.format.is_none()
    }

    pub fn case(&self) -> &Case {
        &self.suite.cases[self.current]
    }

    pub fn picture_detail(&self) -> PictureDetail {
        let Drawing { style, numbers, .. } = self.on_canvas;
        let size = self.case().maze.size();
        match self.choices.picture.detail {
            Some(last) if last.size == size => last,
            Some(last) => PictureDetail { cell: style.cell, size, ..last },
            None => PictureDetail { rulers: style.rulers, numbers, cell: style.cell, size },
        }
    }

    pub fn drawing(&self) -> Drawing {
        let PictureChoices { kind, subject, black_and_white, .. } = self.choices.picture;
        let PictureDetail { rulers, numbers, cell, .. } = self.picture_detail();
        let still = match subject {
            PictureSubject::Question => Still::Question,
            PictureSubject::Answer => self.on_canvas.still.clone(),
            PictureSubject::Bare => Still::Bare,
        };
        let palette = if black_and_white { Palette::Print } else { Palette::Light };
        Drawing { kind, style: Style { cell, palette, rulers }, still, replay: self.on_canvas.replay.clone(), numbers }
    }
}

impl PictureChoices {
    /// Returns the file name to suggest. A picture that gives the answer away never has the name of one that does not.
    pub fn file_name(&self) -> String {
        let stem = match self.subject {
            PictureSubject::Question => "question",
            PictureSubject::Answer => "answer",
            PictureSubject::Bare => "maze",
        };
        match self.kind {
            PictureKind::Png => format!("{stem}.png"),
            PictureKind::Svg => format!("{stem}.svg"),
            PictureKind::Gif => "replay.gif".to_owned(),
            PictureKind::Strip => "strip.png".to_owned(),
        }
    }
}
