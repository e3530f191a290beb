use std::path::{Path, PathBuf};

use egui::Ui;

use super::dialog::{Dialog, Reply, confirm};
use super::fields;
use crate::app::shell::PathKind;

/// The dialog that asks for a path in a text field, on a desktop that has no file dialogs.
pub struct TypedPath {
    title: &'static str,
    folder: PathBuf,
    text: String,
}

impl TypedPath {
    pub fn new(title: &'static str, kind: &PathKind, folder: PathBuf) -> Self {
        let text = if let PathKind::Save(name) = kind { name.clone() } else { String::new() };
        Self { title, folder, text }
    }

    fn path(&self) -> PathBuf {
        let text = self.text.trim();
        match (Path::new(text).strip_prefix("~"), directories::BaseDirs::new()) {
            (Ok(rest), Some(dirs)) => dirs.home_dir().join(rest),
            _ => self.folder.join(text),
        }
    }
}

impl Dialog for TypedPath {
    type Answer = PathBuf;

    fn title(&self) -> &str {
        self.title
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        ui.label("This desktop has no file dialog service, so type the path. Installing zenity gives you dialogs.");
        fields::first_text_field(ui, &mut self.text, f32::INFINITY).accessible_name("Path");
        ui.weak(self.path().display().to_string());
        let path = (!self.text.trim().is_empty()).then(|| self.path());
        confirm(ui, "OK", path, |path| path)
    }
}
