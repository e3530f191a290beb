//! Which files a save must touch: those of the cases that changed, and no others.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::members::{CaseFingerprint, Folder, Member, MemberKind, hash};
use super::plan::{FolderBlocker, FolderSave, Rename, Write};
use crate::formats::{CourseFormat, Loss, MAZE_FILE, ReadOptions, ron, to_case_txt, to_text};
use crate::fs::names;
use crate::fs::{FileError, disk};
use crate::maze::{Case, Details};
use crate::plan::Plan;
use crate::progress::Progress;
use crate::solve::solve;
use crate::suite::answer_file;
use crate::suite::exported;
use crate::suite::exported::{ANSWERS, CASES, EXPECTED};
use crate::suite::{Allowed, SuitePlan, export, read_file, read_path_like};
use crate::suite::{Suite, SuiteInfo};

pub fn plan_folder_save(
    folder: &Folder,
    suite: &Suite,
    progress: &Progress,
) -> Result<Plan<FolderSave, FolderBlocker>, FileError> {
    let mut plan = if folder.is_export { plan_export(folder, suite, progress)? } else { plan_mazes(folder, suite)? };
    plan.removals.retain(|path| path.symlink_metadata().is_ok());
    let blockers = plan.blockers();
    Ok(Plan::new(plan, blockers))
}

fn plan_mazes(folder: &Folder, suite: &Suite) -> Result<FolderSave, FileError> {
    let mut plan = FolderSave::new(folder);
    let mut unclaimed: Vec<&Member> = folder.members.iter().collect();
    let prints: Vec<CaseFingerprint> = suite.cases.iter().map(CaseFingerprint::of).collect();
    let mut owners: Vec<Option<&Member>> = vec![None; suite.cases.len()];
    // Two files can give one name. And a case that has lost its file's name but not its maze was renamed.
    for (same_name, same_maze) in [(true, true), (true, false), (false, true)] {
        for (index, case) in suite.cases.iter().enumerate() {
            let fits = |member: &&Member| {
                (member.name == case.details.name) == same_name
                    && (member.fingerprint.maze == prints[index].maze) == same_maze
            };
            if owners[index].is_none() {
                owners[index] = unclaimed.iter().position(fits).map(|at| unclaimed.remove(at));
            }
        }
    }

    let format = suite.info.format.as_deref();
    let is_flat_export = folder.lists.contains_key(&folder.path.join(ANSWERS));
    let mut new_paths = HashSet::new();
    for (case, owner) in suite.cases.iter().zip(owners) {
        let member = match owner {
            Some(member) => plan_member(&mut plan, member, case, format)?,
            None => plan_new_file(&mut plan, folder, case, format)?,
        };
        let is_new_path = owner.is_none_or(|owner| owner.path != member.path);
        let target = member.named_path();
        let is_respelt = owner.is_some_and(|owner| is_respelling(owner.named_path(), target));
        if is_new_path
            && ((target.symlink_metadata().is_ok() && !is_respelt)
                || !new_paths.insert(target.to_string_lossy().to_lowercase()))
        {
            let message = format!("not saved, because this name is taken. Rename the case {:?}.", case.details.name);
            return Err(FileError::new(target, message));
        }
        note_losses(&mut plan, &member, case, is_flat_export);
        plan.saved.members.push(member);
    }
    for member in unclaimed {
        plan.removals.push(member.path.clone());
        plan.removals.extend(member.answer.clone());
    }
    if format.map(hash) != folder.format {
        plan.losses.insert("the change of format (each old file keeps its own)");
    }
    if suite.info != (SuiteInfo { format: suite.info.format.clone(), ..SuiteInfo::default() }) {
        plan.losses.insert("the suite's settings");
    }
    if is_flat_export {
        plan_answers(&mut plan, folder, suite);
    }
    Ok(plan)
}

/// Keeps a flat export's list of answers true to its mazes.
fn plan_answers(plan: &mut FolderSave, folder: &Folder, suite: &Suite) {
    let path = folder.path.join(ANSWERS);
    let files = plan.saved.members.iter().map(|member| member.path.strip_prefix(&folder.path).unwrap_or(&member.path));
    let rows = files.map(|file| file.display().to_string()).zip(suite.cases.iter().cloned());
    let bytes = export::flat_answers(rows, suite.info.format.is_some());
    if disk::read(&path).ok().as_ref() != Some(&bytes) {
        plan.changed_by_others.extend(folder.is_changed_list(&path).then(|| path.clone()));
        plan.writes.push(Write { path, bytes });
    }
}

/// Returns the member as it will be. `format` is the suite's.
fn plan_member(
    plan: &mut FolderSave,
    member: &Member,
    case: &Case,
    format: Option<&CourseFormat>,
) -> Result<Member, FileError> {
    let fingerprint = CaseFingerprint::of(case);
    let mut saved = Member { name: case.details.name.clone(), fingerprint, ..member.clone() };
    let has_changed = fingerprint != member.fingerprint;
    if fingerprint.maze != member.fingerprint.maze || (member.kind == MemberKind::Ron && has_changed) {
        plan.writes.push(Write {
            path: member.path.clone(),
            bytes: encode(case, member, format, plan.saved.sample.as_ref())?,
        });
        if member.has_changed_on_disk() {
            plan.changed_by_others.push(member.path.clone());
        }
        let old = || read_file(&member.path, &ReadOptions::default());
        if member.is_unclean && old().is_ok_and(|reading| reading.format_with_size_lines().is_some()) {
            plan.losses.insert("the lines that give a maze's size");
        }
        saved.stamp = None;
        saved.is_unclean = false;
    }
    // An answer file also states the intended verdict, so it is written only when that matches the computed one.
    if let Some(path) = member.answer.as_ref().filter(|_| has_changed) {
        if case.details.mismatch(solve(&case.maze).verdict()).is_none() {
            let answer = answer_file::refreshed_answer(path, &case.maze);
            plan.writes.extend(answer.map(|answer| Write { path: path.clone(), bytes: answer.into() }));
        } else if case.details.intended != answer_file::of_file(&member.path) {
            plan.losses.insert("intended verdicts");
        }
    }
    if saved.name != member.name {
        let from = member.named_path().to_owned();
        let is_folder = from != member.path;
        let to = from.with_file_name(if is_folder {
            file_stem(case)
        } else {
            format!("{}.{}", file_stem(case), disk::extension(&from))
        });
        for path in std::iter::once(&mut saved.path).chain(&mut saved.answer) {
            match path.strip_prefix(&from) {
                Ok(inside) if is_folder => *path = to.join(inside),
                Ok(_) => path.clone_from(&to),
                Err(_) => {}
            }
        }
        if from != to {
            plan.renames.push(Rename { from, to });
        }
    }
    Ok(saved)
}

/// A new file in another course's format gets the extension of the files beside it.
fn plan_new_file(
    plan: &mut FolderSave,
    folder: &Folder,
    case: &Case,
    format: Option<&CourseFormat>,
) -> Result<Member, FileError> {
    let sibling = folder.members.iter().find(|member| format.is_some() && member.kind == MemberKind::Other);
    let extension = sibling.map(|member| disk::extension(&member.path)).filter(|extension| !extension.is_empty());
    let path = folder.path.join(format!("{}.{}", file_stem(case), extension.as_deref().unwrap_or("txt")));
    let kind = if format.is_some() { MemberKind::Other } else { MemberKind::MazeTxt };
    let bytes = to_text(case, format);
    plan.writes.push(Write { bytes: bytes.map_err(|loss| not_saved(&path, loss))?, path: path.clone() });
    Ok(Member { stamp: None, ..Member::new(case, path, kind, None) })
}

fn note_losses(plan: &mut FolderSave, member: &Member, Case { details, .. }: &Case, keeps_visibility: bool) {
    if member.kind == MemberKind::Ron {
        return;
    }
    let usual = Details::default();
    for (what, is_lost) in [
        ("notes", details.notes != usual.notes),
        ("points", details.points != usual.points),
        ("visibility", details.visibility != usual.visibility && !keeps_visibility),
        ("intended verdicts", member.answer.is_none() && details.intended != answer_file::of_file(&member.path)),
    ] {
        if is_lost {
            plan.losses.insert(what);
        }
    }
}

/// Returns the new bytes of a member's file. It keeps its own format, with its own title and symbols. The suite's
/// format supplies what that lacks: a symbol for the minotaur, or the meaning of a number in the header.
fn encode(
    case: &Case,
    member: &Member,
    suite_format: Option<&CourseFormat>,
    sample: Option<&CourseFormat>,
) -> Result<Vec<u8>, FileError> {
    let (path, maze) = (&member.path, &case.maze);
    let own_format = || read_path_like(path, &ReadOptions::default(), sample).ok()?.into_maze().ok()?.0.course_format();
    let bytes = match member.kind {
        MemberKind::MazeTxt if exported::is_case(path) => to_case_txt(maze),
        // A file of another course may have the handout's ends by chance.
        MemberKind::MazeTxt => to_text(case, None).or_else(|loss| match suite_format {
            Some(format) if format.is_like(&CourseFormat::default()) => to_text(case, Some(format)),
            _ => Err(loss),
        }),
        MemberKind::Ron => Ok(ron::write_case(case, own_format().as_deref())),
        MemberKind::Other => {
            let unwritable = || not_saved(path, "its maze has changed, and Save does not write this form");
            let mut format = own_format().as_deref().ok_or_else(unwritable)?.clone();
            if let Some(shared) = suite_format.filter(|shared| shared.is_like(&format)) {
                format.minotaur = format.minotaur.or(shared.minotaur.clone());
                format.further.extend(shared.further.clone());
                if to_text(case, Some(&format)) == Err(Loss::UnsettledHeader) {
                    (format.header, format.footer) = (shared.header.clone(), shared.footer.clone());
                }
            }
            to_text(case, Some(&format))
        }
    };
    bytes.map_err(|loss| not_saved(path, loss))
}

fn not_saved(path: &Path, why: impl std::fmt::Display) -> FileError {
    FileError::new(path, format!("not saved: {why}. Undo that change, or keep the whole suite with Save As."))
}

/// Whether `new` is `old` with other capitals, on a disk that takes the two for one file.
fn is_respelling(old: &Path, new: &Path) -> bool {
    let lower = |path: &Path| path.to_string_lossy().to_lowercase();
    old != new && lower(old) == lower(new) && same_file::is_same_file(old, new).unwrap_or(false)
}

fn file_stem(case: &Case) -> String {
    names::file_names([case.details.name.as_str()]).concat()
}

/// The files of a fresh export, less those that would not change.
fn plan_export(folder: &Folder, suite: &Suite, progress: &Progress) -> Result<FolderSave, FileError> {
    let refuse = |error: &dyn std::error::Error| FileError::new(&folder.path, format!("not saved: {error}"));
    let suite_plan = SuitePlan::of(suite);
    let mut case_blockers = suite_plan.blockers().to_vec();
    let suite = suite_plan.apply(Allowed::EVERYTHING).map_err(|error| refuse(&error))?;
    let tree = export::tree(&suite, progress).map_err(|error| refuse(&error))?;
    let mut plan = FolderSave::new(folder);
    let mut old: HashMap<&PathBuf, &Member> = folder.members.iter().map(|member| (&member.path, member)).collect();
    let mut untouched = HashSet::new();
    for prepared in &suite.cases {
        let path = folder.path.join(CASES).join(&prepared.folder).join(MAZE_FILE);
        let member = Member { stamp: None, ..Member::new(&prepared.to_case(), path, MemberKind::MazeTxt, None) };
        let is_new = !old.contains_key(&member.path);
        let respelt = old.keys().copied().find(|path| is_new && is_respelling(path, &member.path));
        if let Some(old_path) = respelt {
            let old_name = disk::file_name(disk::folder_of(old_path));
            for top in [CASES, EXPECTED].map(|top| folder.path.join(top)) {
                plan.renames.push(Rename { from: top.join(&old_name), to: top.join(&prepared.folder) });
            }
        }
        match old.remove(respelt.unwrap_or(&member.path)) {
            Some(old) if old.fingerprint == member.fingerprint && respelt.is_none() => {
                untouched.insert(Path::new(&prepared.folder));
                plan.saved.members.push(old.clone());
                continue;
            }
            Some(old) if !old.has_changed_on_disk() => {}
            _ if member.path.exists() => plan.changed_by_others.push(member.path.clone()),
            _ => {}
        }
        plan.saved.members.push(member);
    }
    case_blockers.retain(|blocker| !untouched.contains(Path::new(&suite.cases[blocker.case].folder)));
    plan.case_blockers = case_blockers;
    for (inside, bytes) in tree.entries() {
        let path = folder.path.join(inside);
        let case_folder = inside.iter().nth(1).map(Path::new);
        if !case_folder.is_some_and(|name| untouched.contains(name)) && disk::read(&path).ok().as_deref() != Some(bytes)
        {
            plan.changed_by_others.extend(folder.is_changed_list(&path).then(|| path.clone()));
            plan.writes.push(Write { path, bytes: bytes.to_vec() });
        }
    }
    for member in old.into_values() {
        let case_folder = disk::folder_of(&member.path);
        if disk::file_name(&member.path) == MAZE_FILE && case_folder != folder.path.join(CASES) {
            plan.removals.push(case_folder.to_owned());
            plan.removals.push(folder.path.join(EXPECTED).join(disk::file_name(case_folder)));
        } else {
            plan.removals.push(member.path.clone());
        }
    }
    plan.removals.sort();
    Ok(plan)
}
