//! Modal dialogs: a file for each.

mod contact_sheet;
mod details;
mod export_picture;
mod generate;
mod grade;
mod import;
mod mistakes;
mod new_maze;
mod palette;
mod question;
mod resize;
mod results;
mod shortcuts;
mod suite_settings;
mod typed_path;

use egui::{Button, Context, Id, Key, Modal, Modifiers, Ui};

pub use details::EditDetails;
pub use export_picture::ExportPicture;
pub use generate::Generate;
pub use grade::Grade;
pub use import::Import;
pub use new_maze::NewMaze;
pub use palette::CommandPalette;
pub use question::Question;
pub use resize::Resize;
pub use results::{Grades, Results};
pub use shortcuts::Shortcuts;
pub use suite_settings::SuiteSettings;
pub use typed_path::TypedPath;

use super::task::Then;
use super::{App, theme, widgets};

pub trait Dialog: Send {
    fn title(&self) -> &str;

    fn width(&self) -> f32 {
        420.0
    }

    /// Whether this is a question that must be answered before another is put.
    fn is_question(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Flow;
}

pub enum Flow {
    Stay,
    Close,
    Finish(Then),
}

impl Flow {
    pub fn finish(then: impl FnOnce(&mut App) + Send + 'static) -> Self {
        Self::Finish(Box::new(then))
    }
}

/// The row of buttons at the foot of a dialog. Returns the one chosen; Enter chooses the first.
pub fn buttons(ui: &mut Ui, labels: &[&str], first_enabled: bool) -> Option<usize> {
    ui.add_space(10.0);
    let mut chosen = None;
    widgets::from_right(ui, |ui| {
        for (index, label) in labels.iter().enumerate() {
            let button = Button::new(*label).selected(index == 0).min_size(egui::vec2(72.0, 27.0));
            if ui.add_enabled(index > 0 || first_enabled, button).clicked() {
                chosen = Some(index);
            }
        }
    });
    // Enter on a focused control belongs to that control. A one-line field has given up the focus by now.
    let unclaimed = ui.memory(|memory| memory.focused().is_none()) && first_enabled && !ui.is_sizing_pass();
    chosen.or_else(|| (unclaimed && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))).then_some(0))
}

/// The height for a dialog's list that lets the whole dialog fit the window.
fn room(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().height() - 200.0).max(120.0)
}

/// A confirming button, enabled if there is something to do, and Cancel.
pub fn confirm<F: FnOnce(&mut App) + Send + 'static>(ui: &mut Ui, label: &str, action: Option<F>) -> Flow {
    match (buttons(ui, &[label, "Cancel"], action.is_some()), action) {
        (Some(0), Some(action)) => Flow::finish(action),
        (Some(_), _) => Flow::Close,
        (None, _) => Flow::Stay,
    }
}

impl App {
    pub(super) fn show_dialog(&mut self, dialog: impl Dialog + 'static) {
        self.ctx.memory_mut(|memory| memory.stop_text_input());
        self.notices.end_news();
        self.dialogs.push(Box::new(dialog));
        self.ctx.request_repaint();
    }

    pub(super) fn is_asking(&self) -> bool {
        self.dialogs.last().is_some_and(|dialog| dialog.is_question())
    }

    pub(super) fn show_dialogs(&mut self, ctx: &Context) {
        if self.picker.is_open() {
            Modal::new(Id::unique("picker"))
                .frame(theme::dialog_frame(ctx))
                .show(ctx, |ui| ui.label("Waiting for the file dialog…"));
        }
        let Some(mut dialog) = self.dialogs.pop_if(|_| self.task.is_none() && !self.picker.is_open()) else { return };
        let menu_open = egui::Popup::is_any_open(ctx);
        let modal =
            Modal::new(Id::unique(("dialog", dialog.title()))).frame(theme::dialog_frame(ctx)).show(ctx, |ui| {
                ui.set_width(dialog.width().min(ctx.content_rect().width() - 60.0));
                ui.heading(dialog.title());
                ui.add_space(6.0);
                dialog.show(ui, self)
            });
        match modal.inner {
            Flow::Stay if menu_open || !ctx.input(|input| input.key_pressed(Key::Escape)) => {
                return self.dialogs.push(dialog);
            }
            Flow::Stay | Flow::Close => {}
            Flow::Finish(then) => then(self),
        }
        ctx.request_repaint();
    }
}
