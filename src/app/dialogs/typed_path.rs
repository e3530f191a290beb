use std::path::{Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{TextEdit, Ui};

use super::{Dialog, Flow, buttons};
use crate::app::App;
use crate::app::picker::{Kind, Request};

/// Stands in for the desktop's file dialog where there is none.
pub struct TypedPath {
    title: &'static str,
    request: Option<Request>,
    folder: PathBuf,
    text: String,
    fresh: bool,
}

impl TypedPath {
    pub fn new(request: Request, folder: Option<&Path>) -> Self {
        let folder = folder.map(Path::to_owned).or(std::env::current_dir().ok()).unwrap_or_default();
        let text = if let Kind::Save(name) = &request.kind { name.clone() } else { String::new() };
        Self { title: request.title, request: Some(request), folder, text, fresh: true }
    }

    fn path(&self) -> PathBuf {
        let (text, dirs) = (self.text.trim(), directories::BaseDirs::new());
        text.strip_prefix("~/")
            .zip(dirs)
            .map_or_else(|| self.folder.join(text), |(rest, dirs)| dirs.home_dir().join(rest))
    }
}

impl Dialog for TypedPath {
    fn title(&self) -> &str {
        self.title
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Flow {
        ui.label("This desktop has no file dialog service, so type the path. Installing zenity gives you dialogs.");
        let mut field = TextEdit::singleline(&mut self.text).desired_width(f32::INFINITY).show(ui);
        let response = field.response.response.clone().accessible_name("Path");
        if !ui.is_sizing_pass() && std::mem::take(&mut self.fresh) {
            response.request_focus();
            field
                .state
                .cursor
                .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(self.text.chars().count()))));
            field.state.store(ui.ctx(), response.id);
        }
        ui.weak(self.path().display().to_string());
        let Some(chosen) = buttons(ui, &["OK", "Cancel"], !self.text.trim().is_empty()) else { return Flow::Stay };
        let path = self.path();
        self.request
            .take()
            .filter(|_| chosen == 0)
            .map_or(Flow::Close, |request| Flow::finish(|app| request.finish(app, path, false)))
    }
}
