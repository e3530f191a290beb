use egui::{Frame, Ui};
use lucide_icons::Icon;

use super::SuiteMessage;
use super::listing::{Entry, Filter};
use crate::app::kit::widgets;
use crate::generate::repair::Remedy;
use crate::words::{count, grouped};

/// The worst that is wrong with the suite, with the buttons that mend all of it. Its height never changes.
pub fn show(ui: &mut Ui, entries: &[Entry<'_>], unclean: usize, filter: &mut Filter) -> Option<SuiteMessage> {
    let passing =
        |filter: Filter| -> Vec<usize> { (0..entries.len()).filter(|&at| filter.passes(entries[at])).collect() };
    let worst = [Filter::NotAsIntended, Filter::Unfair].into_iter().find(|&kind| !passing(kind).is_empty());
    let is_wrong = worst == Some(Filter::NotAsIntended);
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
            let (fault, remedies) = if kind == Filter::Unfair {
                ("unfair", &[(Remedy::MakeFair, "Make all fair")][..])
            } else {
                (
                    "not as meant",
                    &[(Remedy::MakeAsIntended, "Mend the mazes"), (Remedy::AcceptVerdict, "Change the claims")][..],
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

fn all_is_well(ui: &mut Ui, entries: &[Entry<'_>]) {
    let unclaimed = entries.iter().filter(|entry| entry.case.details.intended.is_none()).count();
    ui.weak(if entries.iter().any(|entry| entry.checked.is_none()) {
        "Checking the cases…".to_owned()
    } else if unclaimed == 0 {
        "Every case is fair, and is what it is meant to be.".to_owned()
    } else {
        format!(
            "Every case is fair. {} of {} say nothing of what they are meant to be.",
            grouped(unclaimed),
            grouped(entries.len())
        )
    });
}
