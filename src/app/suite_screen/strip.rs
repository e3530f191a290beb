//! The one strip for the Suite screen's notices. It shows the most urgent one, and a button lists the others.

use egui::containers::menu::MenuButton;
use egui::{Align, Button, Color32, Frame, Label, Layout, Margin, ScrollArea, Ui};
use lucide_icons::Icon;

use super::SuiteMessage;
use super::listing::{CaseFilter, ListedCase};
use crate::app::kit::widgets;
use crate::app::shell::Notices;
use crate::generate::repair::Remedy;
use crate::suite::SuiteInfo;
use crate::words::{count, grouped};

const LIST_WIDTH: f32 = 640.0;
/// The height of a button, which the strip has even when it holds none.
const LINE: f32 = 26.0;

pub struct Strip {
    notices: Vec<Notice>,
    /// What to say if there is no notice. Without this, an empty strip is not shown.
    all_is_well: Option<String>,
}

struct Notice {
    urgency: Urgency,
    text: String,
    buttons: Vec<(&'static str, SuiteMessage)>,
}

/// The kinds of notice, in the order in which they are shown. Those that the cards show too come last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Error,
    UncleanFiles,
    Warning,
    NotAsIntended,
    Unfair,
}

impl Strip {
    /// Returns a strip with the window's errors and warnings.
    pub fn of(notices: &Notices) -> Self {
        let (errors, warnings) = notices.standing();
        let mut strip = Self { notices: Vec::new(), all_is_well: None };
        for error in errors {
            strip.add(Urgency::Error, error.clone(), vec![("Dismiss", SuiteMessage::DismissErrors)]);
        }
        for (index, warning) in warnings.iter().enumerate() {
            let label = if warnings.len() == 1 { "Dismiss" } else { "Dismiss all warnings" };
            let dismiss = (index == 0).then_some((label, SuiteMessage::DismissWarnings));
            strip.add(Urgency::Warning, warning.clone(), Vec::from_iter(dismiss));
        }
        strip
    }

    /// Adds the problems of a suite's cases, and of its `unclean` files, each with the buttons that fix it.
    pub fn add_cases(&mut self, entries: &[ListedCase<'_>], unclean: usize, info: &SuiteInfo) {
        let mismatch =
            [("Fix the mazes", Remedy::MakeAsIntended), ("Change the intended verdicts", Remedy::AcceptVerdict)];
        let mismatch_words = ["does not match its intended verdict", "do not match their intended verdicts"];
        for (urgency, filter, [of_one, of_several], remedies) in [
            (Urgency::NotAsIntended, CaseFilter::NotAsIntended, mismatch_words, &mismatch[..]),
            (Urgency::Unfair, CaseFilter::Unfair, ["is unfair", "are unfair"], &[("Make all fair", Remedy::MakeFair)]),
        ] {
            let cases: Vec<usize> = (0..entries.len()).filter(|&at| filter.passes(entries[at])).collect();
            let fault = match cases.len() {
                0 => continue,
                1 => of_one,
                _ => of_several,
            };
            let mut buttons = vec![("List them", SuiteMessage::Filter(filter))];
            for &(label, remedy) in remedies {
                buttons.push((label, SuiteMessage::Fix { cases: cases.clone(), remedy }));
            }
            self.add(urgency, format!("{} {fault}.", count(cases.len(), "case")), buttons);
        }
        if unclean > 0 {
            let text = format!("A student's program may misread {}.", count(unclean, "file"));
            self.add(Urgency::UncleanFiles, text, vec![("Clean the files…", SuiteMessage::CleanFiles)]);
        }
        self.all_is_well = Some(all_is_well(entries, info));
    }

    fn add(&mut self, urgency: Urgency, text: String, buttons: Vec<(&'static str, SuiteMessage)>) {
        let place = self.notices.partition_point(|notice| notice.urgency <= urgency);
        self.notices.insert(place, Notice { urgency, text, buttons });
    }

    /// Shows the strip. It is one line high, unless a message needs more lines to be read whole.
    pub fn show(&self, ui: &mut Ui) -> Option<SuiteMessage> {
        let frame = Frame::new().fill(ui.visuals().panel_fill).corner_radius(8).inner_margin(Margin::symmetric(10, 4));
        let Some((first, others)) = self.notices.split_first() else {
            let text = self.all_is_well.as_ref()?;
            frame.show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().interact_size.y = LINE;
                ui.horizontal(|ui| ui.weak(text));
            });
            return None;
        };
        let frame = frame.fill(ui.visuals().panel_fill.lerp_to_gamma(first.colour(ui), 0.12));
        frame.show(ui, |ui| first.show(ui, others)).inner
    }
}

impl Notice {
    fn colour(&self, ui: &Ui) -> Color32 {
        match self.urgency {
            Urgency::Error | Urgency::NotAsIntended => ui.visuals().error_fg_color,
            Urgency::UncleanFiles | Urgency::Warning | Urgency::Unfair => ui.visuals().warn_fg_color,
        }
    }

    fn show(&self, ui: &mut Ui, others: &[Self]) -> Option<SuiteMessage> {
        widgets::from_right(ui, |ui| {
            let mut message = if others.is_empty() { None } else { list_button(ui, others) };
            for (label, wanted) in self.buttons.iter().rev() {
                if ui.button(*label).clicked() {
                    message = Some(wanted.clone());
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                let mark = if self.urgency == Urgency::Error { Icon::CircleAlert } else { Icon::TriangleAlert };
                Frame::new().inner_margin(Margin::symmetric(0, 4)).show(ui, |ui| {
                    ui.label(widgets::icon(mark).color(self.colour(ui)));
                    ui.add(Label::new(&self.text).wrap());
                });
            });
            message
        })
    }
}

/// Shows the button that opens the list of the other notices.
fn list_button(ui: &mut Ui, notices: &[Notice]) -> Option<SuiteMessage> {
    let label = count(notices.len(), "more notice");
    let button = Button::new(&label).right_text(widgets::icon(Icon::ChevronDown));
    let mut message = None;
    let (response, _) = MenuButton::from_button(button).ui(ui, |ui| {
        ui.reset_style();
        ui.set_width(LIST_WIDTH);
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for notice in notices {
                message = notice.show(ui, &[]).or(message.take());
            }
        });
    });
    response.accessible_name(label);
    message
}

fn all_is_well(entries: &[ListedCase<'_>], info: &SuiteInfo) -> String {
    let without_intent = entries.iter().filter(|entry| entry.case.details.intended.is_none()).count();
    if entries.iter().any(|entry| entry.checked.is_none()) {
        "Checking the cases…".to_owned()
    } else if let Some(format) = &info.format {
        format!("These mazes are in another course's format: {}.", format.name())
    } else if without_intent == 0 {
        "Every case is fair, and matches its intended verdict.".to_owned()
    } else {
        let (without_intent, all) = (grouped(without_intent), grouped(entries.len()));
        format!("Every case is fair. {without_intent} of {all} have no intended verdict.")
    }
}
