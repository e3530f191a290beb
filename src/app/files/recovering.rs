use std::path::Path;
use std::time::Duration;

use crate::app::action::{Action, FileAction, RecoveryChoice};
use crate::app::dialogs::Question;
use crate::app::shell::Shell;
use crate::editor::Editor;
use crate::words::count;
use crate::workspace::{Opened, Origin, Recovery, Slot};

/// Recovery copies as the user meets them.
pub struct Recovering {
    /// A user may have no data folder.
    recovery: Option<Recovery>,
    offered: Option<UnsavedWork>,
}

struct UnsavedWork {
    slot: Slot,
    work: Opened,
}

impl Recovering {
    pub fn new(data_folder: Option<&Path>) -> Self {
        Self { recovery: data_folder.map(Recovery::new), offered: None }
    }

    pub fn follow(&mut self, editor: &Editor, origin: &Origin, shell: &mut Shell) {
        let Some(recovery) = &mut self.recovery else { return };
        match recovery.follow(editor, origin, &shell.jobs) {
            Ok(Some(wait)) => shell.ctx.request_repaint_after(wait),
            Ok(None) => {}
            Err(error) => {
                shell.notices.error(format!("No recovery copy can be kept, so save your work often. {error}"));
                shell.ctx.request_repaint();
            }
        }
    }

    pub fn clear(&mut self) {
        if let Some(recovery) = &mut self.recovery {
            recovery.clear();
        }
    }

    pub fn look_for_unsaved_work(&self, shell: &mut Shell) -> bool {
        let Some(slot) = self.recovery.as_ref().and_then(Recovery::abandoned) else { return false };
        shell.work("Reading unsaved work", slot.bytes(), move |_| match slot.read() {
            Ok(work) => FileAction::FoundUnsavedWork { slot, work: Box::new(work) }.into(),
            Err(error) => Action::fail(error),
        });
        true
    }

    pub fn offer(&mut self, slot: Slot, work: Opened, shell: &mut Shell) {
        let title = work.origin.title(&work.document);
        let text = format!("Mazewright stopped {} ago with unsaved changes to \"{title}\".", in_words(slot.age()));
        let question = Question::new("Restore unsaved work?", text)
            .safely("Restore", FileAction::Recover(RecoveryChoice::Restore))
            .or("Discard", FileAction::Recover(RecoveryChoice::Discard))
            .or_else("Later", FileAction::Recover(RecoveryChoice::Later));
        shell.ask(question);
        self.offered = Some(UnsavedWork { slot, work });
    }

    pub fn choose(&mut self, choice: RecoveryChoice, shell: &mut Shell) {
        let (Some(UnsavedWork { slot, work }), Some(recovery)) = (self.offered.take(), &mut self.recovery) else {
            return;
        };
        match choice {
            RecoveryChoice::Restore => {
                recovery.take_over(slot, &work.document);
                // An import that was waiting underneath would replace the restored work.
                shell.close_dialogs();
                shell.send(Action::adopt(work));
            }
            RecoveryChoice::Discard => {
                slot.remove();
                self.look_for_unsaved_work(shell);
            }
            RecoveryChoice::Later => {}
        }
    }
}

fn in_words(age: Duration) -> String {
    match age.as_secs() as usize / 60 {
        0 => "moments".to_owned(),
        minutes @ 1..120 => count(minutes, "minute"),
        minutes @ 120..2880 => count(minutes / 60, "hour"),
        minutes => count(minutes / 1440, "day"),
    }
}
