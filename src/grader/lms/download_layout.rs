use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::course_system::CourseSystem;
use super::systems;

/// How the submissions in a download are arranged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DownloadLayout {
    /// As a course system arranges them.
    System(&'static CourseSystem),
    /// A folder or zip for each student.
    Folders,
    /// A program for each student.
    Files,
}

impl DownloadLayout {
    pub const CANVAS: Self = Self::System(&systems::canvas::SYSTEM);

    /// Returns every layout, in the order that menus and help show them.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<DownloadLayout>> = LazyLock::new(|| {
            let of_systems = systems::ALL.iter().copied().map(DownloadLayout::System);
            of_systems.chain([DownloadLayout::Folders, DownloadLayout::Files]).collect()
        });
        &ALL
    }

    /// Returns the name that flags, JSON and gradebooks use.
    pub fn code(self) -> &'static str {
        match self {
            Self::System(system) => system.code,
            Self::Folders => "folders",
            Self::Files => "files",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::System(system) => system.title,
            Self::Folders => "A folder each",
            Self::Files => "A file each",
        }
    }

    /// Names the layout in advice that may be shown in either the window or a terminal.
    pub(super) fn name_and_flag(self) -> String {
        format!("the layout \"{}\" (--layout {})", self.title(), self.code())
    }

    pub(super) fn system(self) -> Option<&'static CourseSystem> {
        match self {
            Self::System(system) => Some(system),
            Self::Folders | Self::Files => None,
        }
    }

    /// Returns true if each student has a folder that can have any name.
    pub(super) fn has_plain_folders(self) -> bool {
        self == Self::Folders || self.system().is_some_and(|system| system.has_telltale_files.is_some())
    }
}

impl ValueEnum for DownloadLayout {
    fn value_variants<'a>() -> &'a [Self] {
        Self::all()
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.code()))
    }
}

impl Serialize for DownloadLayout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for DownloadLayout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_str(&String::deserialize(deserializer)?, false).map_err(serde::de::Error::custom)
    }
}
