//! The second opinion by SAT.

use egui::{Button, ProgressBar, Slider, Ui, vec2};
use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::widgets::{icon, remark, section, swatch};
use crate::app::{App, theme};
use crate::logic::Certainty;
use crate::maze::Verdict;
use crate::render::Ink;
use crate::words::count;

pub fn show(app: &mut App, ui: &mut Ui) {
    ui.separator();
    section(ui, "Second opinion");
    let Some(proof) = &mut app.proof else {
        ui.label("A SAT solver can prove the verdict by logic alone. It shares no search with the paint bucket.");
        app.control(ui, Command::Prove, Button::new("Prove verdict").min_size(vec2(ui.available_width(), 28.0)));
        return;
    };
    let plan = match (&proof.plan, &proof.planning) {
        (Some(Ok(plan)), _) => plan.clone(),
        (Some(Err(refusal)), _) => {
            return remark(
                ui,
                Icon::TriangleAlert,
                ui.visuals().warn_fg_color,
                &crate::app::widgets::sentence(refusal),
            );
        }
        (None, job) => {
            ui.add(
                ProgressBar::new(job.as_ref().map_or(0.0, |job| job.progress.fraction()))
                    .animate(true)
                    .text("Planning…"),
            );
            if ui.button("Cancel").clicked() {
                app.proof = None;
            }
            return;
        }
    };

    let (verdict, steps) = (plan.verdict(), plan.actions().len());
    match app.analyst.current().map(|analysis| analysis.verdict()) {
        Some(bucket) if bucket != verdict => remark(
            ui,
            Icon::CircleAlert,
            ui.visuals().error_fg_color,
            &format!("Logic proves {verdict}, but the paint bucket says {bucket}. Please report this maze."),
        ),
        Some(_) => remark(
            ui,
            Icon::CircleCheck,
            theme::colour(theme::palette(ui).verdict(Verdict::Alive)),
            &format!("Logic proves {verdict}, and agrees with the paint bucket."),
        ),
        None => drop(ui.label(format!("Logic proves {verdict}."))),
    }
    ui.label(match verdict {
        Verdict::Alive => format!("A shortest safe plan has {}.", count(steps, "move")),
        Verdict::Dead => format!("No safe plan of any length exists. A shortest one through has {}.", count(steps, "move")),
        Verdict::Stuck => "No plan of any length exists: the entrance lies in a set of cells that no move leaves, and the exit does not.".to_owned(),
    });
    if verdict == Verdict::Stuck {
        return;
    }

    section(ui, &format!("Step {} of {steps}", proof.step as usize));
    ui.horizontal(|ui| {
        if ui
            .button(icon(if proof.walking { Icon::Pause } else { Icon::Play }))
            .accessible_name("Walk the plan")
            .on_hover_text("Walk the plan")
            .clicked()
        {
            (proof.step, proof.walking) = (if proof.step as usize == steps { 0.0 } else { proof.step }, !proof.walking);
        }
        let mut step = proof.step as usize;
        ui.spacing_mut().slider_width = ui.available_width() - 6.0;
        if ui.add(Slider::new(&mut step, 0..=steps).show_value(false)).accessible_name("Step").changed() {
            (proof.step, proof.walking) = (step as f64, false);
        }
    });
    ui.horizontal(|ui| (swatch(ui, Ink::Safe), ui.label("Where the walker can be now")))
        .response
        .on_hover_text("It moves at every step, so it can be on every other cell at most.");
    ui.checkbox(&mut proof.following, "Assume that it follows the plan");
    let answer = proof.answer().map(|certainty| match certainty {
        Certainty::Certainly => "certainly",
        Certainty::Possibly => "possibly",
        Certainty::CertainlyNot | Certainty::Contradiction => "certainly not",
    });
    match (proof.cell, answer) {
        (Some(cell), Some(answer)) => ui.label(format!("The walker is {answer} at {cell}.")),
        (Some(_), None) => ui.weak("Asking…"),
        (None, _) => ui.weak("Click a cell to ask whether the walker is there. Choose a tool to draw again."),
    };
}
