//! What the window remembers between runs.

use egui::{Context, ThemePreference};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::app::export::ExportChoices;
use crate::fs::{FileError, disk};
use crate::grader::GradingOptions;

const FILE: &str = "settings.ron";
const VERSION: u32 = 3;
pub const MAX_RECENT: usize = 8;

/// The stored settings. A missing field gets its default and an unknown one is skipped, so every version opens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The version of the format. It is always written as the current one. Version 1 lacks this field.
    #[serde(skip_deserializing)]
    version: u32,
    pub theme: Theme,
    pub window: [f32; 2],
    pub grid: bool,
    pub rulers: bool,
    pub cards: CardSize,
    /// Where the next file dialog starts.
    pub folder: Option<PathBuf>,
    /// The recently opened files, with the newest first.
    pub recent: Vec<PathBuf>,
    pub export: ExportChoices,
    /// The command that programs were last graded with.
    pub interpreter: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// The size of the cards on the Suite screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CardSize {
    #[default]
    Compact,
    Large,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: Theme::default(),
            window: [1200.0, 780.0],
            grid: true,
            rulers: true,
            cards: CardSize::default(),
            folder: None,
            recent: Vec::new(),
            export: ExportChoices::default(),
            interpreter: GradingOptions::default().command,
        }
    }
}

impl Settings {
    /// Reads the settings. A damaged file is renamed, so that it is reported only once and never overwritten.
    pub fn load(folder: &Path) -> Result<Self, FileError> {
        let path = folder.join(FILE);
        if !path.exists() {
            return Ok(Self::default());
        }
        ron::de::from_bytes(&disk::read(&path)?).map_err(|error| {
            let kept = disk::set_aside(&path);
            FileError::new(&path, format!("the settings are damaged ({error}), so the defaults are in use. {kept}"))
        })
    }

    /// Returns the size to open the window at. It ignores any fault in the file, which [`Self::load`] reports later.
    pub fn window_size(folder: Option<&Path>) -> [f32; 2] {
        let stored = folder.and_then(|folder| ron::de::from_bytes::<Self>(&disk::read(&folder.join(FILE)).ok()?).ok());
        stored
            .filter(|settings| settings.window.iter().all(|side| (100.0..10_000.0).contains(side)))
            .unwrap_or_default()
            .window
    }

    pub fn save(&self, folder: &Path) -> Result<(), FileError> {
        // RON cannot hold a path that is not Unicode. Such paths are left out, so that the other settings are still
        // saved.
        let mut storable = self.clone();
        storable.folder.take_if(|folder| folder.to_str().is_none());
        storable.recent.retain(|path| path.to_str().is_some());
        let path = folder.join(FILE);
        let text =
            ron::ser::to_string_pretty(&storable, Default::default()).map_err(|error| FileError::new(&path, error))?;
        disk::create_folder(folder)?;
        disk::write(&path, text.as_bytes())
    }

    pub fn remember(&mut self, file: &Path) {
        self.recent.retain(|known| known != file);
        self.recent.insert(0, file.to_owned());
        self.recent.truncate(MAX_RECENT);
        self.folder = Some(disk::folder_of(file).to_owned());
    }
}

/// The settings, with the place where they are kept.
pub struct Preferences {
    pub settings: Settings,
    /// The folder of the settings file. There is none if the user has no home folder.
    folder: Option<PathBuf>,
}

impl Preferences {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { settings: Settings::default(), folder }
    }

    pub fn load(&mut self) -> Result<(), FileError> {
        if let Some(folder) = &self.folder {
            self.settings = Settings::load(folder)?;
        }
        Ok(())
    }

    /// Writes the settings. After one failure it stops trying, so that the user is told only once.
    pub fn save(&mut self) -> Result<(), FileError> {
        let Some(folder) = &self.folder else { return Ok(()) };
        self.settings.save(folder).inspect_err(|_| self.folder = None)
    }

    pub fn apply_theme(&self, ctx: &Context) {
        ctx.set_theme(match self.settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    /// Returns the folder where the next file dialog starts.
    pub fn start_folder(&self) -> PathBuf {
        let last = self.settings.folder.clone().filter(|folder| folder.is_dir());
        last.or_else(|| std::env::current_dir().ok()).unwrap_or_default()
    }
}

#[test]
fn stored_settings_open_whole() {
    let stored: Settings = ron::from_str(include_str!("../../../tests/stored/settings-v1.ron")).unwrap();
    let (folder, recent) = (Some("mazes".into()), vec!["mazes/dead.txt".into()]);
    let expected = Settings {
        theme: Theme::Dark,
        window: [1100.0, 700.0],
        grid: false,
        rulers: true,
        folder,
        recent,
        ..Settings::default()
    };
    assert_eq!(stored, expected);
    let stored: Settings = ron::from_str(include_str!("../../../tests/stored/settings-v2.ron")).unwrap();
    assert_eq!(stored, Settings { interpreter: "python3.12 {}".to_owned(), ..expected });
}

#[test]
fn stored_export_choices_open_whole() {
    let text = include_str!("../../../tests/stored/settings-v3.ron");
    let stored: Settings = ron::from_str(text).unwrap();
    assert!(stored.export.worksheet.title == "Quiz 2" && stored.export.picture.black_and_white);
    assert_eq!(
        ron::ser::to_string_pretty(&stored.export, Default::default()).unwrap().split_whitespace().collect::<String>()
            + ",)",
        text.split_once("export:").unwrap().1.split_whitespace().collect::<String>()
    );
}
