//! A dialog on the screen, together with the callback that takes its answer.

use egui::{Context, Id, Key, Modal, Popup};

use super::Callback;
use crate::app::App;
use crate::app::dialogs::{Dialog, Reply};
use crate::app::kit::theme;

/// Any dialog with its callback. It hides the type of the answer, so that different dialogs can share one stack.
pub trait OpenDialog {
    fn title(&self) -> &str;

    fn must_be_finished(&self) -> bool;

    fn show(self: Box<Self>, ctx: &Context) -> AfterFrame;
}

/// What has become of a dialog after it was shown for one frame.
pub enum AfterFrame {
    StillOpen(Box<dyn OpenDialog>),
    Closed(Callback),
    Cancelled,
}

pub struct DialogWithCallback<D, F> {
    pub dialog: D,
    pub answered: F,
}

impl<D, F> OpenDialog for DialogWithCallback<D, F>
where
    D: Dialog + 'static,
    F: FnOnce(&mut App, D::Answer) + 'static,
{
    fn title(&self) -> &str {
        self.dialog.title()
    }

    fn must_be_finished(&self) -> bool {
        self.dialog.must_be_finished()
    }

    fn show(mut self: Box<Self>, ctx: &Context) -> AfterFrame {
        // An open menu takes Escape for itself.
        let escaped = !Popup::is_any_open(ctx) && ctx.input(|input| input.key_pressed(Key::Escape));
        let modal = Modal::new(Id::unique(("dialog", self.title()))).frame(theme::dialog_frame(ctx));
        let dialog = &mut self.dialog;
        let shown = modal.show(ctx, |ui| {
            ui.set_width(dialog.width().min(ctx.content_rect().width() - 60.0));
            ui.heading(dialog.title());
            ui.add_space(6.0);
            dialog.show(ui)
        });
        match shown.inner {
            Reply::Waiting if !escaped => AfterFrame::StillOpen(self),
            Reply::Waiting | Reply::Cancelled => AfterFrame::Cancelled,
            Reply::Failed(error) => AfterFrame::Closed(Box::new(move |app| app.shell.notices.error(error))),
            Reply::Answered(answer) => AfterFrame::Closed(Box::new(move |app| (self.answered)(app, answer))),
        }
    }
}
