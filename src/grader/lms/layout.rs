use serde::{Deserialize, Serialize};

/// How a download is arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DownloadLayout {
    Canvas,
    CourSys,
    Moodle,
    D2l,
    Blackboard,
    Gradescope,
    Folders,
    Files,
}

impl DownloadLayout {
    pub const ALL: [Self; 8] = [
        Self::Canvas,
        Self::CourSys,
        Self::Moodle,
        Self::D2l,
        Self::Blackboard,
        Self::Gradescope,
        Self::Folders,
        Self::Files,
    ];

    /// As flags and JSON spell it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Canvas => "canvas",
            Self::CourSys => "coursys",
            Self::Moodle => "moodle",
            Self::D2l => "d2l",
            Self::Blackboard => "blackboard",
            Self::Gradescope => "gradescope",
            Self::Folders => "folders",
            Self::Files => "files",
        }
    }

    /// As advice names it, for both the window and a terminal.
    pub fn choice(self) -> String {
        format!("the layout \"{}\" (--layout {})", self.title(), self.code())
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Canvas => "Canvas",
            Self::CourSys => "CourSys",
            Self::Moodle => "Moodle",
            Self::D2l => "D2L Brightspace",
            Self::Blackboard => "Blackboard",
            Self::Gradescope => "Gradescope export",
            Self::Folders => "A folder each",
            Self::Files => "A file each",
        }
    }
}
