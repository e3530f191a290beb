//! What runs beside the editing so that nothing is lost: recovery copies, changes on disk, and the settings.

use egui::ThemePreference;

use super::App;
use super::dialogs::Question;
use crate::words::count;
use crate::workspace::settings::Theme;
use crate::workspace::{Stamp, Watcher};

impl App {
    pub(super) fn keep_safe(&mut self) {
        if let Some(recovery) = self.recovery.as_mut().filter(|_| !self.leaving) {
            match recovery.follow(&self.editor.document, &self.origin, &self.jobs) {
                Ok(wait) => wait.into_iter().for_each(|wait| self.ctx.request_repaint_after(wait)),
                Err(error) => {
                    self.notices.error(format!("No recovery copy can be kept, so save your work often. {error}"))
                }
            }
        }
        if self.watcher.as_ref().map(Watcher::path) != self.origin.path.as_deref() {
            self.watcher = self.origin.path.as_deref().map(|path| Watcher::new(path, &self.jobs));
        }
        if !self.is_blocked() && !self.editor.in_gesture() && self.watcher.as_ref().is_some_and(Watcher::stirred) {
            self.notice_change_on_disk();
        }
    }

    /// Offers back the newest work that an editor left unsaved. Returns whether there is any.
    pub(super) fn offer_recovery(&mut self) -> bool {
        let Some(slot) = self.recovery.as_ref().and_then(|recovery| recovery.abandoned()) else { return false };
        self.work(
            "Reading unsaved work",
            slot.bytes(),
            move |_| (slot.read(), slot),
            |app, (read, slot)| {
                let (document, origin) = match read {
                    Ok(read) => read,
                    Err(error) => return app.notices.error(error),
                };
                let age = match slot.age().as_secs() as usize / 60 {
                    0 => "moments".to_owned(),
                    minutes @ 1..120 => count(minutes, "minute"),
                    minutes @ 120..2880 => count(minutes / 60, "hour"),
                    minutes => count(minutes / 1440, "day"),
                };
                let text =
                    format!("Mazewright stopped {age} ago with unsaved changes to \"{}\".", origin.title(&document));
                let question = Question::new("Restore unsaved work?", text).cancelled_by("Later");
                let question = question.choices_of(
                    (slot, document, origin),
                    ["Restore", "Discard"],
                    |app, choice, (slot, document, origin)| {
                        if choice == 0 {
                            app.recovery
                                .iter_mut()
                                .zip([slot])
                                .for_each(|(recovery, slot)| recovery.take_over(slot, &document));
                            // An import that was waiting underneath would replace the restored work.
                            app.dialogs.clear();
                            app.adopt(document, origin);
                        } else {
                            slot.remove();
                            app.offer_recovery();
                        }
                    },
                );
                app.show_dialog(question);
            },
        );
        true
    }

    pub(super) fn apply_theme(&self) {
        self.ctx.set_theme(match self.settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    pub(super) fn save_settings(&mut self) {
        if let Some(Err(error)) = self.settings_folder.as_deref().map(|folder| self.settings.save(folder)) {
            self.notices.error(format!("The settings will not be remembered. {error}"));
            self.settings_folder = None;
        }
    }

    fn notice_change_on_disk(&mut self) {
        let (Some(path), name) = (self.origin.path.clone(), self.origin.name()) else { return };
        match Stamp::of(&path) {
            stamp if stamp == self.origin.stamp => {}
            None => {
                self.editor.document.mark_unsaved();
                self.notices
                    .error(format!("{name} is gone from its folder. The maze is still here; save it to keep it."));
            }
            Some(_) if self.editor.document.is_modified() => {
                let text = format!("Another program changed {name}, and you have unsaved changes here.");
                let question = Question::new("The file has changed", text).without_cancel().choice("Keep mine", |_| {});
                self.show_dialog(question.choice("Reload and lose mine", |app| app.open(path)));
            }
            Some(_) => {
                // If the new file cannot be read, what is on the screen is the only good copy.
                self.editor.document.mark_unsaved();
                self.load(path, move |app| {
                    app.notices.inform(format!("Reloaded {name}, which another program changed."))
                });
            }
        }
    }
}
