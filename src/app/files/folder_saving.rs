//! Saving a folder of mazes in place.

use crate::app::action::{Action, FileAction, Next};
use crate::app::dialogs::Question;
use crate::app::shell::Shell;
use crate::editor::{Document, Revision};
use crate::formats::disk;
use crate::words::list;
use crate::workspace::folder::{Folder, SavePlan, plan_save};
use crate::workspace::{Format, Jobs, Snapshot};

pub fn plan(document: &Document, folder: Folder, next: Next, shell: &mut Shell) {
    let Snapshot { suite, revision, .. } = Snapshot::of(document);
    shell.work("Saving", Jobs::SLOW, move |progress| match plan_save(&folder, &suite, progress) {
        Ok(plan) => FileAction::FolderPlanned { plan: Box::new(plan), revision, next }.into(),
        Err(error) => Action::fail(error),
    });
}

pub fn offer_to_clean(folder: &Folder) -> Question {
    let text = "These files had to be repaired to be read. Cleaning saves the folder, and writes each as its card shows it. \
        A title or other text in them is lost, so check the warnings first.";
    let name = |path: &std::path::Path| path.strip_prefix(&folder.path).unwrap_or(path).display().to_string();
    let names = folder.unclean_files().into_iter().map(name).collect();
    Question::new("Clean the files?", text).listing(names).or("Clean them", FileAction::CleanFolder)
}

/// Asks first if the save would destroy or drop anything.
pub fn confirm(plan: Box<SavePlan>, revision: Revision, next: Next, shell: &mut Shell) {
    let short =
        |path: &std::path::Path| format!("{}/{}", disk::file_name(disk::folder_of(path)), disk::file_name(path));
    let mut doubts = Vec::new();
    doubts.extend(
        plan.changed_by_others
            .iter()
            .map(|path| format!("Another program changed {}. It would be replaced.", short(path))),
    );
    doubts.extend(plan.removals.iter().map(|path| format!("{} would be deleted.", short(path))));
    if !plan.losses.is_empty() {
        doubts.push(format!("These files have no place for {}.", list(&plan.losses)));
    }
    if doubts.is_empty() {
        return carry_out(plan, revision, next, shell);
    }
    let question = Question::new("Save the folder?", "A .ron suite keeps everything, and leaves the folder as it is.")
        .listing(doubts)
        .safely("Save as .ron…", FileAction::SaveAs { format: Some(Format::Ron), next: next.clone() })
        .or("Save the folder anyway", FileAction::SaveFolder { plan, revision, next });
    shell.ask(question);
}

pub fn carry_out(plan: Box<SavePlan>, revision: Revision, next: Next, shell: &mut Shell) {
    shell.work("Saving", Jobs::SLOW, move |progress| {
        let done = plan.in_words();
        // What the files could not hold is still unsaved.
        let revision = plan.losses.is_empty().then_some(revision);
        match plan.carry_out(progress) {
            Ok(folder) => FileAction::FolderSaved { folder, revision, done, next }.into(),
            Err(error) => Action::fail(error),
        }
    });
}
