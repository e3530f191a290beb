use egui::{Frame, Ui};
use lucide_icons::Icon;

use super::SuiteMessage;
use super::listing::{CaseFilter, ListedCase};
use crate::app::kit::widgets;
use crate::generate::repair::Remedy;
use crate::words::{count, grouped};

/// Shows the suite's worst problem, with buttons that fix it in every case. The strip's height never changes.
pub fn show(ui: &mut Ui, entries: &[ListedCase<'_>], unclean: usize, filter: &mut CaseFilter) -> Option<SuiteMessage> {
    let passing =
        |filter: CaseFilter| -> Vec<usize> { (0..entries.len()).filter(|&at| filter.passes(entries[at])).collect() };
    let worst = [CaseFilter::NotAsIntended, CaseFilter::Unfair].into_iter().find(|&kind| !passing(kind).is_empty());
    let is_wrong = worst == Some(CaseFilter::NotAsIntended);
    let colour = if is_wrong { ui.visuals().error_fg_color } else { ui.visuals().warn_fg_color };
    let fill = ui.visuals().panel_fill.lerp_to_gamma(colour, if worst.is_some() || unclean > 0 { 0.12 } else { 0.0 });
    let mut message = None;
    Frame::new().fill(fill).corner_radius(8).inner_margin(egui::Margin::symmetric(10, 4)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            if worst.is_none() && unclean > 0 {
                ui.label(widgets::icon(Icon::TriangleAlert).color(colour));
                ui.label(widgets::strong(format!("A student's program may misread {}", count(unclean, "file"))));
                let button = widgets::from_right(ui, |ui| ui.button("Clean the files…"));
                message = button.clicked().then_some(SuiteMessage::CleanFiles);
                return;
            }
            let Some(kind) = worst else { return all_is_well(ui, entries) };
            let cases = passing(kind);
            let subject =
                if cases.len() == 1 { "1 case is".to_owned() } else { format!("{} cases are", grouped(cases.len())) };
            let (fault, remedies) = if kind == CaseFilter::Unfair {
                ("unfair", &[(Remedy::MakeFair, "Make all fair")][..])
            } else {
                (
                    "not what was intended",
                    &[
                        (Remedy::MakeAsIntended, "Fix the mazes"),
                        (Remedy::AcceptVerdict, "Change the intended verdicts"),
                    ][..],
                )
            };
            ui.label(widgets::icon(Icon::TriangleAlert).color(colour));
            ui.label(widgets::strong(format!("{subject} {fault}")));
            if *filter != kind && ui.link("Show").clicked() {
                *filter = kind;
            }
            widgets::from_right(ui, |ui| {
                for &(remedy, label) in remedies.iter().rev() {
                    if ui.button(label).clicked() {
                        message = Some(SuiteMessage::Fix { cases: cases.clone(), remedy });
                    }
                }
            });
        });
    });
    message
}

fn all_is_well(ui: &mut Ui, entries: &[ListedCase<'_>]) {
    let without_intent = entries.iter().filter(|entry| entry.case.details.intended.is_none()).count();
    ui.weak(if entries.iter().any(|entry| entry.checked.is_none()) {
        "Checking the cases…".to_owned()
    } else if without_intent == 0 {
        "Every case is fair, and matches its intended verdict.".to_owned()
    } else {
        format!(
            "Every case is fair. {} of {} have no intended verdict.",
            grouped(without_intent),
            grouped(entries.len())
        )
    });
}
