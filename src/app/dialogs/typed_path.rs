use std::path::{Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{TextEdit, Ui};

use super::dialog::{Dialog, Reply, confirm};
use crate::app::action::{Action, PathKind, PathRequest};

/// Stands in for the desktop's file dialog where there is none.
pub struct TypedPath {
    request: PathRequest,
    folder: PathBuf,
    text: String,
    fresh: bool,
}

impl TypedPath {
    pub fn new(request: PathRequest, folder: PathBuf) -> Self {
        let text = if let PathKind::Save(name) = &request.kind { name.clone() } else { String::new() };
        Self { request, folder, text, fresh: true }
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
    fn title(&self) -> &str {
        self.request.title
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply {
        ui.label("This desktop has no file dialog service, so type the path. Installing zenity gives you dialogs.");
        let mut field = TextEdit::singleline(&mut self.text).desired_width(f32::INFINITY).show(ui);
        let response = field.response.response.clone().accessible_name("Path");
        if !ui.is_sizing_pass() && std::mem::take(&mut self.fresh) {
            response.request_focus();
            let everything = CCursorRange::two(CCursor::new(0), CCursor::new(self.text.chars().count()));
            field.state.cursor.set_char_range(Some(everything));
            field.state.store(ui.ctx(), response.id);
        }
        ui.weak(self.path().display().to_string());
        let path = (!self.text.trim().is_empty()).then(|| self.path());
        confirm(ui, "OK", path, |path| Action::PathChosen { request: self.request.clone(), path, confirmed: false })
    }
}
