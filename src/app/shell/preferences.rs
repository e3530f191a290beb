use std::path::PathBuf;

use egui::{Context, ThemePreference};

use crate::app::shell::settings::{Settings, Theme};
use crate::fs::FileError;

/// The settings, with the place where they are kept.
pub struct Preferences {
    pub settings: Settings,
    /// A user may have no home folder.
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

    /// After one failure it no longer tries, so that the user is told once.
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

    /// Where the next file dialog starts.
    pub fn start_folder(&self) -> PathBuf {
        let last = self.settings.folder.clone().filter(|folder| folder.is_dir());
        last.or_else(|| std::env::current_dir().ok()).unwrap_or_default()
    }
}
