//! The list of groups. Clicking a group filters the table, and one decision can cover a whole group.

use egui::{Button, RichText, Ui};
use lucide_icons::Icon;

use super::GradesMessage;
use super::row_listing::RowFilter;
use crate::app::kit::widgets;
use crate::grader::{Change, Gradebook, Group, GroupKind, TechnicalityDecision};
use crate::suite::Technicality;
use crate::words::{count, grouped};

pub fn show(ui: &mut Ui, gradebook: &Gradebook, groups: &[Group], filter: &mut RowFilter) -> Option<GradesMessage> {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().button_padding = egui::vec2(6.0, 3.0);
    entry(ui, "Everyone", gradebook.rows.len(), RowFilter::Everyone, filter);
    entry(ui, "To review", gradebook.count_to_review(), RowFilter::ToReview, filter);
    let mut message = None;
    if *filter == RowFilter::ToReview {
        message = confirm(ui, gradebook.confirm_all(), "Makes every computed mark in this list final.");
    }
    let mut last_section = "";
    for group in groups {
        let section = match &group.kind {
            GroupKind::Technicality(_) => "Technicalities",
            kind if kind.is_a_failure() => "Shared failures",
            _ => "For you to check",
        };
        if section != std::mem::replace(&mut last_section, section) {
            ui.add_space(10.0);
            indented(ui, |ui| ui.label(widgets::strong(section)));
        }
        let wanted = RowFilter::Group(group.kind.clone());
        entry(ui, &group.kind.title(), group.rows.len(), wanted.clone(), filter);
        let clicked = match group.kind {
            GroupKind::Technicality(technicality) => indented(ui, |ui| decision(ui, gradebook, group, technicality)),
            GroupKind::Doubt(kind) if *filter == wanted => {
                let about = "Makes the computed marks final, except those that are also in review for another reason.";
                let confirmed = confirm(ui, gradebook.confirm_group(kind), about);
                indented(ui, |ui| ask(ui, "Decide for all…", group)).or(confirmed)
            }
            _ if *filter == wanted => indented(ui, |ui| ask(ui, "Decide for all…", group)),
            _ => None,
        };
        if matches!(group.kind, GroupKind::Technicality(_)) {
            ui.add_space(6.0);
        }
        message = clicked.or(message);
    }
    message
}

fn entry(ui: &mut Ui, title: &str, members: usize, wanted: RowFilter, filter: &mut RowFilter) {
    let button = widgets::quiet(title, *filter == wanted).right_text(RichText::new(grouped(members)).weak());
    if ui.add_sized([ui.available_width(), 25.0], button.wrap()).accessible_name(title).clicked() {
        *filter = wanted;
    }
}

/// Shows what was decided about a technicality, or the buttons for deciding.
fn decision(ui: &mut Ui, gradebook: &Gradebook, group: &Group, technicality: Technicality) -> Option<GradesMessage> {
    let decided = match gradebook.decisions.technicalities.get(&technicality) {
        Some(TechnicalityDecision::Deduct(points)) => format!("{points} deducted"),
        Some(TechnicalityDecision::Leave) => "Left strict".to_owned(),
        _ if gradebook.accepted().contains(&technicality) => "Accepted".to_owned(),
        _ => {
            ui.label(widgets::icon(Icon::Flag).color(ui.visuals().warn_fg_color));
            let accept = ui.button("Accept").accessible_name(format!("Accept: {}", technicality.title()));
            let change = Change::Technicality { technicality, decision: Some(TechnicalityDecision::Accept) };
            return ask(ui, "Decide…", group).or(accept.clicked().then(|| GradesMessage::Decide(vec![change])));
        }
    };
    ui.label(widgets::icon(Icon::Check).weak());
    ui.weak(decided);
    ask(ui, "Change…", group)
}

/// Shows a button that records these confirmations, if there are any.
fn confirm(ui: &mut Ui, changes: Vec<Change>, about: &str) -> Option<GradesMessage> {
    if changes.is_empty() {
        return None;
    }
    let button = indented(ui, |ui| ui.button(format!("Confirm {}", count(changes.len(), "mark"))));
    button.on_hover_text(about).clicked().then_some(GradesMessage::Decide(changes))
}

fn ask(ui: &mut Ui, label: &str, group: &Group) -> Option<GradesMessage> {
    let button = ui.add(Button::new(label)).accessible_name(format!("Decide: {}", group.kind.title()));
    button.clicked().then(|| GradesMessage::AskAbout(group.clone()))
}

/// Adds a row that lines up with the text of the entries.
fn indented<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.add_space(6.0);
        add(ui)
    });
    row.inner
}
