//! The flags of `marks` that record decisions.

use std::path::Path;

use strum::IntoEnumIterator;

use super::{Failure, tell};
use crate::grader::{Change, Gradebook, GradebookRow, TechnicalityDecision};
use crate::suite::Technicality;
use crate::words::list;

#[derive(clap::Args)]
pub struct DecisionFlags {
    /// Accept this technicality, and deduct no points for it
    #[arg(long, value_name = "CODE")]
    accept: Vec<Technicality>,
    /// Accept this technicality, and deduct these points for it
    #[arg(long, value_name = "CODE=POINTS", value_parser = code_and_text)]
    deduct: Vec<(Technicality, String)>,
    /// Keep the strict marks of the programs that have this technicality
    #[arg(long, value_name = "CODE", hide_possible_values = true)]
    leave: Vec<Technicality>,
    /// Write a comment for everyone who has this technicality
    #[arg(long, value_name = "CODE=TEXT", value_parser = code_and_text)]
    group_comment: Vec<(Technicality, String)>,
    /// Give a mark. Leave out POINTS to restore the computed mark. PROGRAM is a path, id, owner or file name
    #[arg(long, value_name = "PROGRAM=POINTS")]
    set: Vec<String>,
    /// Make this program's computed mark final, until the program or that mark changes
    #[arg(long, value_name = "PROGRAM")]
    confirm: Vec<String>,
    /// Make every computed mark that is in review final
    #[arg(long)]
    confirm_all: bool,
    /// Write a comment for the student. Leave out TEXT to remove it
    #[arg(long, value_name = "PROGRAM=TEXT")]
    comment: Vec<String>,
}

impl DecisionFlags {
    /// Returns the changes that the flags ask for, or the first error in them.
    pub fn changes(&self, gradebook: &Gradebook) -> Result<Vec<Change>, Failure> {
        let rule = |technicality, decision| Change::Technicality { technicality, decision: Some(decision) };
        let mut changes = Vec::new();
        changes.extend(self.accept.iter().map(|&technicality| rule(technicality, TechnicalityDecision::Accept)));
        changes.extend(self.leave.iter().map(|&technicality| rule(technicality, TechnicalityDecision::Leave)));
        for (technicality, points) in &self.deduct {
            let points =
                gradebook.parse_points(points).map_err(|why| format!("--deduct {}: {why}", technicality.code()))?;
            changes.push(rule(*technicality, TechnicalityDecision::Deduct(points)));
        }
        for (technicality, text) in &self.group_comment {
            changes.push(Change::TechnicalityComment { technicality: *technicality, text: text.trim().to_owned() });
        }
        for argument in &self.set {
            changes.push(mark(gradebook, argument).map_err(|why| format!("--set {argument}: {why}"))?);
        }
        for argument in &self.comment {
            changes.push(comment(gradebook, argument).map_err(|why| format!("--comment {argument}: {why}"))?);
        }
        // The marks to confirm are those that the other decisions give.
        let decided = gradebook.preview(changes.clone());
        for name in &self.confirm {
            changes.push(confirmation(&decided, name).map_err(|why| format!("--confirm {name}: {why}"))?);
        }
        if self.confirm_all {
            changes.extend(gradebook.preview(changes.clone()).confirm_all());
        }
        for (index, change) in changes.iter().enumerate() {
            if let Some(what) = changes[..index].iter().find_map(|earlier| clash(gradebook, earlier, change)) {
                return Err(format!("{what} is decided in two ways. Give one of them.").into());
            }
        }
        Ok(changes)
    }
}

fn mark(gradebook: &Gradebook, argument: &str) -> Result<Change, String> {
    let (name, points) = argument.rsplit_once('=').ok_or("write it as PROGRAM=POINTS.")?;
    let row = one_row(gradebook, name)?;
    if points.trim().is_empty() {
        return Ok(row.set_mark(None));
    }
    let points = gradebook.parse_points(points)?;
    if gradebook.is_above_the_most(points) {
        let most = gradebook.scheme.most_points();
        tell(format_args!("warning: {points} for {name} is above {most}, the most that the suite gives."));
    }
    Ok(row.set_mark(Some(points)))
}

fn confirmation(gradebook: &Gradebook, name: &str) -> Result<Change, String> {
    let row = one_row(gradebook, name)?;
    if let Some(points) = row.decision.points.filter(|&points| Some(points) != row.computed_points()) {
        return Err(format!(
            "a person gave it {points}. Use --set {name}={points} to keep that, or add --set {name}= to drop it."
        ));
    }
    row.confirm().ok_or_else(|| format!("it has no computed mark. Give one with --set {name}=POINTS."))
}

/// Reads `PROGRAM=TEXT`. Both parts may contain `=`, so PROGRAM is the longest prefix that names a submission.
fn comment(gradebook: &Gradebook, argument: &str) -> Result<Change, String> {
    let first = argument.find('=').ok_or("write it as PROGRAM=TEXT.")?;
    let mut signs = argument.rmatch_indices('=').map(|(at, _)| at);
    let at = signs.find(|&at| !rows_named(gradebook, &argument[..at]).is_empty()).unwrap_or(first);
    Ok(one_row(gradebook, &argument[..at])?.set_comment(argument[at + 1..].trim().to_owned()))
}

fn one_row<'a>(gradebook: &'a Gradebook, name: &str) -> Result<&'a GradebookRow, String> {
    match rows_named(gradebook, name)[..] {
        [row] => Ok(row),
        [] => Err(format!("no submission is named \"{name}\". Use a program as `mazewright marks BOOK` lists it.")),
        ref rows => {
            let is_alike = rows.iter().all(|row| row.submission.program == rows[0].submission.program);
            let paths = rows.iter().map(|row| if is_alike { full_name(row) } else { row.submission.program.clone() });
            Err(format!("\"{name}\" fits {}. Use one of these.", list(paths)))
        }
    }
}

fn rows_named<'a>(gradebook: &'a Gradebook, name: &str) -> Vec<&'a GradebookRow> {
    let path = Path::new(name);
    let rows = || gradebook.rows.iter();
    let exact: Vec<&GradebookRow> = rows().filter(|row| Path::new(&row.submission.program) == path).collect();
    if !exact.is_empty() {
        return exact;
    }
    let fits = |row: &&GradebookRow| {
        let submission = &row.submission;
        submission.id.as_deref() == Some(name)
            || submission.owner == name
            || Path::new(&submission.program).file_name() == Some(path.as_os_str())
            || (path.is_absolute() && Path::new(&full_name(row)) == path)
    };
    rows().filter(fits).collect()
}

/// Returns the submission's absolute path. It tells apart submissions whose downloads have the same name in different
/// folders.
fn full_name(row: &GradebookRow) -> String {
    let own = Path::new(&row.submission.program).file_name().unwrap_or_default();
    let path = if row.download.ends_with(own) { row.download.clone() } else { row.download.join(own) };
    path.display().to_string()
}

/// Returns the name of the technicality or program, if the two changes decide it differently.
fn clash(gradebook: &Gradebook, one: &Change, other: &Change) -> Option<String> {
    match (one, other) {
        _ if one == other => None,
        (Change::Technicality { technicality, .. }, Change::Technicality { technicality: same, .. })
        | (Change::TechnicalityComment { technicality, .. }, Change::TechnicalityComment { technicality: same, .. }) => {
            (technicality == same).then(|| technicality.code().to_owned())
        }
        (Change::Mark { row, .. }, Change::Mark { row: same, .. })
        | (Change::Comment { row, .. }, Change::Comment { row: same, .. })
            if row == same =>
        {
            gradebook.row(*row).map(|row| row.submission.program.clone())
        }
        _ => None,
    }
}

fn code_and_text(argument: &str) -> Result<(Technicality, String), String> {
    let (code, text) = argument.split_once('=').ok_or("put = after the code")?;
    let codes = || format!("the codes are {}", list(Technicality::iter().map(Technicality::code)));
    Ok((Technicality::from_code(code).ok_or_else(codes)?, text.to_owned()))
}
