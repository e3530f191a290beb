//! The Known mistakes tab: what the suite misses, the one button that fixes it, and then what it catches.

use egui::{Align, Label, Layout, ProgressBar, RichText, ScrollArea, Ui, vec2};
use lucide_icons::Icon;

use super::SuiteMessage;
use crate::app::jobs::{Job, Jobs};
use crate::app::kit::{theme, widgets};
use crate::editor::{Document, Revision};
use crate::maze::{Case, Verdict};
use crate::progress::Cancelled;
use crate::suite::Score;
use crate::suite::mistakes::{Answer, Mistake};
use crate::words::{count, grouped};

/// The width of the column of mistakes' names.
const NAME: f32 = 400.0;
/// The most cases that are named beside a mistake, until the user asks for all.
const CASES_NAMED: usize = 3;

#[derive(Default)]
pub struct Mistakes {
    revision: Option<Revision>,
    scoring: Option<Job<Result<Score, Cancelled>>>,
    score: Option<Score>,
    /// The id of the mistake whose cases are all named.
    expanded: Option<&'static str>,
}

impl Mistakes {
    /// Tries the known mistakes again whenever the suite has changed.
    fn follow(&mut self, document: &Document, jobs: &Jobs) {
        if self.revision != Some(document.revision()) {
            let suite = document.suite().clone();
            let scoring = jobs.start(Jobs::SLOW, move |progress| Score::of(&suite, progress));
            *self = Self { revision: Some(document.revision()), scoring: Some(scoring), ..Self::default() };
        }
        if let Some(Ok(Ok(score))) = self.scoring.as_ref().and_then(Job::poll) {
            self.score = Some(score);
            self.scoring = None;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, document: &Document, jobs: &Jobs) -> Option<SuiteMessage> {
        self.follow(document, jobs);
        let Some(score) = &self.score else {
            let done = self.scoring.as_ref().map_or(0.0, |job| job.progress.fraction());
            ui.add(ProgressBar::new(done).text("Trying the known mistakes…"));
            return None;
        };
        let missed = score.missed();
        let mut message = theme::card_frame(ui).show(ui, |ui| summary(ui, score, &missed)).inner;
        let is_weak = |mistake: &Mistake| score.weak.iter().any(|(weak, _)| weak.id == mistake.id);
        let mut caught: Vec<_> = score.answers.iter().collect();
        caught.retain(|(mistake, answers)| !is_weak(mistake) && !score.catching(answers).is_empty());
        theme::card_frame(ui).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.spacing_mut().interact_size.y = 18.0;
                heading(ui, "Missed", missed.len(), "The hint for a student who makes it");
                for mistake in &missed {
                    row(ui, mistake.title(), |ui| ui.weak(mistake.hint));
                }
                heading(ui, "Weakly caught", score.weak.len(), "Why the program keeps too many points");
                for (mistake, weakness) in &score.weak {
                    row(ui, mistake.title(), |ui| ui.weak(weakness.to_string()));
                }
                heading(ui, "Caught", caught.len(), "The cases that the program fails");
                for (mistake, answers) in caught {
                    row(ui, mistake.title(), |ui| {
                        let mut catching = score.catching(answers);
                        let named = if self.expanded == Some(mistake.id) { catching.len() } else { CASES_NAMED };
                        let others = catching.split_off(named.min(catching.len())).len();
                        for case in catching {
                            if case_link(ui, &document.suite().cases[case], score.cases[case].verdict, answers[case]) {
                                message = Some(SuiteMessage::Edit(case));
                            }
                        }
                        if others > 0
                            && ui.link(RichText::new(format!("and {} more", grouped(others))).weak()).clicked()
                        {
                            self.expanded = Some(mistake.id);
                        }
                    });
                }
            });
        });
        message
    }
}

/// Shows what the suite misses, with the button that adds cases for all of it.
fn summary(ui: &mut Ui, score: &Score, missed: &[&'static Mistake]) -> Option<SuiteMessage> {
    ui.set_width(ui.available_width());
    let (all, weak) = (score.answers.len(), score.weak.len());
    let (title, meaning) = match (missed.len(), weak) {
        (0, 0) => (
            format!("This suite catches all {all} known mistakes"),
            "A program with any one of them fails at least one case.".to_owned(),
        ),
        (0, _) => (
            format!("This suite catches {weak} of {all} known mistakes only weakly"),
            "A program with such a mistake keeps points that it should lose.".to_owned(),
        ),
        (missed, _) => {
            let also = format!(" The suite also catches {} only weakly.", count(weak, "mistake"));
            (
                format!("This suite misses {missed} of {all} known mistakes"),
                format!("A program with such a mistake passes every case.{}", if weak > 0 { &also } else { "" }),
            )
        }
    };
    let to_catch: Vec<_> = missed.iter().copied().chain(score.weak.iter().map(|(mistake, _)| *mistake)).collect();
    let (mark, colour) = if to_catch.is_empty() {
        (Icon::CircleCheck, theme::verdict_colour(ui, Verdict::Alive))
    } else {
        (Icon::TriangleAlert, ui.visuals().warn_fg_color)
    };
    ui.horizontal(|ui| {
        ui.label(widgets::icon(mark).size(18.0).color(colour));
        ui.heading(title);
    });
    ui.label(meaning);
    if to_catch.is_empty() {
        return None;
    }
    let button = ui.add(widgets::primary("Add cases that catch them"));
    button.on_hover_text("Adds small, fair mazes in one undo step.").clicked().then_some(SuiteMessage::Catch(to_catch))
}

/// Shows the headings of a section's two columns, unless the section has no rows.
fn heading(ui: &mut Ui, title: &str, rows: usize, second_column: &str) {
    if rows > 0 {
        if ui.min_rect().height() > 0.0 {
            ui.add_space(18.0);
        }
        row(ui, widgets::strong(format!("{title} ({rows})")), |ui| ui.label(widgets::strong(second_column)));
    }
}

fn row<R>(ui: &mut Ui, name: impl Into<RichText>, second_column: impl FnOnce(&mut Ui) -> R) {
    ui.horizontal_top(|ui| {
        let width = NAME.min(ui.available_width() / 2.0);
        ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(width);
            ui.add(Label::new(name.into()).wrap());
        });
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.x = 14.0;
            ui.horizontal_wrapped(second_column)
        });
    });
    ui.separator();
}

/// Shows the name of a case on which a mistaken program gives `answer`. Returns true if it was clicked.
fn case_link(ui: &mut Ui, case: &Case, verdict: Verdict, answer: Answer) -> bool {
    let does = answer.map_or("crashes".to_owned(), |answer| format!("answers {answer}"));
    let tip = format!("This case is {verdict}, but the program {does}. Click to edit it.");
    ui.link(&case.details.name).on_hover_text(tip).clicked()
}
