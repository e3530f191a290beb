//! A case, which is a maze with a name, notes and the other details that staff give it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[cfg(feature = "gui")]
use super::name_with_verdict;
use super::{FurtherSymbols, Maze, Size, Verdict};

/// A maze with what staff say about it. Its expected answer is always computed, so it has no field.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub details: Details,
    pub maze: Maze,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    pub name: String,
    pub notes: String,
    pub points: f64,
    pub visibility: Visibility,
    /// What its author says it is. It is only ever compared with the computed verdict, and never used to grade.
    pub intended: Option<Verdict>,
    /// Any keys, costs or the like that the maze had in another course's file.
    pub symbols: Option<Arc<FurtherSymbols>>,
}

/// When students may see a case and their result on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    #[default]
    Visible,
    Hidden,
    AfterDueDate,
    AfterPublished,
}

impl Case {
    /// Such as `150x150-dead`, for that many rooms.
    pub fn name_for(size: Size, verdict: Option<Verdict>) -> String {
        let kind = verdict.map_or("no-minotaur".to_owned(), |verdict| verdict.to_string().to_lowercase());
        format!("{}x{}-{kind}", size.width() / 2, size.height() / 2)
    }

    pub fn new(name: impl Into<String>, maze: Maze) -> Self {
        Self { details: Details { name: name.into(), ..Details::default() }, maze }
    }
}

impl Default for Details {
    fn default() -> Self {
        Self {
            name: String::new(),
            notes: String::new(),
            points: 1.0,
            visibility: Visibility::default(),
            intended: None,
            symbols: None,
        }
    }
}

impl Details {
    /// Sets the intended verdict. A name that said another, such as `dead_03`, follows.
    #[cfg(feature = "gui")]
    pub fn set_intended(&mut self, intended: Option<Verdict>) {
        self.intended = intended;
        if let Some(verdict) = intended {
            self.name = name_with_verdict(&self.name, verdict);
        }
    }

    /// The intended verdict, if the maze's `verdict` is another.
    pub fn mismatch(&self, verdict: Verdict) -> Option<Verdict> {
        self.intended.filter(|&intended| intended != verdict)
    }
}

impl Visibility {
    /// As files and Gradescope spell it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Visible => "visible",
            Self::Hidden => "hidden",
            Self::AfterDueDate => "after_due_date",
            Self::AfterPublished => "after_published",
        }
    }
}
