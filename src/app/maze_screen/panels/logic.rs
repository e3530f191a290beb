//! The Logic tab, which shows the SAT planner's second opinion on the verdict.

use egui::{ProgressBar, Ui};
use lucide_icons::Icon;

use crate::app::command::ReplayCommand;
use crate::app::kit::widgets::{remark, sentence, warning};
use crate::app::kit::{Controls, linked_text, theme};
use crate::app::maze_screen::MazeMessage;
use crate::app::maze_screen::evidence::MazeEvidence;
use crate::app::maze_screen::proof::{Proof, ProofState};
use crate::logic::{Certainty, Plan};
use crate::maze::Verdict;
use crate::words::count;

pub fn show(ui: &mut Ui, evidence: &MazeEvidence, controls: &mut Controls) -> Option<MazeMessage> {
    let Some(proof) = &evidence.proof else {
        ui.label("A SAT solver can prove the verdict by logic alone. It shares no search with the paint bucket.");
        controls.button(ui, ReplayCommand::Prove);
        return None;
    };
    match &proof.state {
        ProofState::Planning(job) => {
            ui.add(ProgressBar::new(job.progress.fraction()).animate(true).text("Planning…"));
            ui.button("Cancel").clicked().then_some(MazeMessage::CancelProof)
        }
        ProofState::Refused(why) => {
            warning(ui, &sentence(why));
            None
        }
        ProofState::Proved(plan) => {
            result(ui, plan, evidence.analyst.current().map(|analysis| analysis.verdict()));
            if plan.verdict() == Verdict::Stuck {
                None
            } else if evidence.is_walking() {
                question(ui, proof)
            } else {
                ui.button("Walk the plan").clicked().then_some(MazeMessage::WalkPlan { following: proof.following })
            }
        }
    }
}

fn result(ui: &mut Ui, plan: &Plan, bucket: Option<Verdict>) {
    let verdict = plan.verdict();
    match bucket {
        Some(bucket) if bucket != verdict => {
            let text = format!("Logic proves {verdict}, but the paint bucket says {bucket}. Please report this maze.");
            remark(ui, Icon::CircleAlert, ui.visuals().error_fg_color, &text);
        }
        Some(_) => {
            let text = format!("Logic proves {verdict}, and agrees with the paint bucket.");
            remark(ui, Icon::CircleCheck, theme::verdict_colour(ui, Verdict::Alive), &text);
        }
        None => {
            ui.label(format!("Logic proves {verdict}."));
        }
    }
    let moves = count(plan.actions().len(), "move");
    ui.label(match verdict {
        Verdict::Alive => format!("A shortest safe plan has {moves}."),
        Verdict::Dead => format!("No safe plan of any length exists. The shortest plan through minotaurs has {moves}."),
        Verdict::Stuck => "No plan of any length exists: the entrance lies in a set of cells that no move leaves, \
                           and the exit does not."
            .to_owned(),
    });
}

fn question(ui: &mut Ui, proof: &Proof) -> Option<MazeMessage> {
    let mut following = proof.following;
    let switched = ui.checkbox(&mut following, "Assume that it follows the plan").changed();
    let answer = proof.answer().map(|certainty| match certainty {
        Certainty::Certainly => "certainly",
        Certainty::Possibly => "possibly",
        Certainty::CertainlyNot | Certainty::Contradiction => "certainly not",
    });
    let text = match (proof.cell, answer) {
        (Some(cell), Some(answer)) => format!("The walker is {answer} at {cell}."),
        (Some(_), None) => "Asking…".to_owned(),
        (None, _) => "Click a cell to ask whether the walker is there. Choose a tool to draw again.".to_owned(),
    };
    let link = linked_text(ui, &text).map(MazeMessage::Reveal);
    link.or(switched.then_some(MazeMessage::WalkPlan { following }))
}
