//! The Known mistakes tab: a table with a row for each mistake and a column for each case. Missed mistakes come first.

use egui::{Align2, Button, Color32, FontId, Label, ProgressBar, Rect, Response, ScrollArea, Sense, Ui, pos2, vec2};
use lucide_icons::Icon;

use super::SuiteMessage;
use crate::app::jobs::{Job, Jobs};
use crate::app::kit::{theme, widgets};
use crate::editor::{Document, Revision};
use crate::maze::Case;
use crate::progress::Cancelled;
use crate::suite::Score;
use crate::suite::mistakes::{Answer, Mistake};
use crate::words::count;

const NAME: f32 = 230.0;
const TALLY: f32 = 104.0;
const CELL: f32 = 26.0;

#[derive(Default)]
pub struct Mistakes {
    revision: Option<Revision>,
    scoring: Option<Job<Result<Score, Cancelled>>>,
    score: Option<Score>,
}

impl Mistakes {
    /// Tries the known mistakes again whenever the suite has changed.
    fn follow(&mut self, document: &Document, jobs: &Jobs) {
        if self.revision != Some(document.revision()) {
            let suite = document.suite().clone();
            let scoring = jobs.start(Jobs::SLOW, move |progress| Score::of(&suite, progress));
            *self = Self { revision: Some(document.revision()), scoring: Some(scoring), score: None };
        }
        if let Some(Ok(Ok(mut score))) = self.scoring.as_ref().and_then(Job::poll) {
            let mut answers = std::mem::take(&mut score.answers);
            answers.sort_by_key(|(mistake, answers)| {
                let catching = score.catching(answers).len();
                (catching > 0, weakness_of(&score, mistake).is_none(), catching > 1)
            });
            self.score = Some(Score { answers, ..score });
            self.scoring = None;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, document: &Document, jobs: &Jobs) -> Option<SuiteMessage> {
        self.follow(document, jobs);
        let Some(score) = &self.score else {
            let done = self.scoring.as_ref().map_or(0.0, |job| job.progress.fraction());
            ui.add(ProgressBar::new(done).text("Trying the known mistakes…").animate(true));
            return None;
        };
        let mut message = None;
        let missed = score.missed();
        let all = score.answers.len();
        ui.horizontal(|ui| {
            ui.label(widgets::strong(format!("This suite catches {} of {all} known mistakes", all - missed.len())));
            let rest: Vec<_> = missed.into_iter().chain(score.weak.iter().map(|(mistake, _)| *mistake)).collect();
            if !rest.is_empty() && ui.add(widgets::primary("Catch all the rest")).clicked() {
                message = Some(SuiteMessage::Catch(rest));
            }
        });
        if !score.weak.is_empty() {
            let warning = format!(
                "It catches {} only on mazes with a minotaur or with gaps, so such a program would keep too many points.",
                count(score.weak.len(), "mistake")
            );
            ui.colored_label(ui.visuals().warn_fg_color, warning);
        }
        ui.weak("Each row is a way in which programs go wrong. A cross is a case that such a program fails.");
        let cases = &document.suite().cases;
        theme::card_frame(ui).show(ui, |ui| {
            ScrollArea::both().auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
                message = heading_row(ui, score, cases).or(message.take());
                for (mistake, answers) in &score.answers {
                    message = mistake_row(ui, mistake, answers, score, cases).or(message.take());
                }
            });
        });
        message
    }
}

/// Returns the reason why a caught mistake would cost too few points, if it would.
fn weakness_of(score: &Score, mistake: &Mistake) -> Option<String> {
    score.weak.iter().find(|(weak, _)| weak.id == mistake.id).map(|(_, weakness)| weakness.to_string())
}

fn heading_row(ui: &mut Ui, score: &Score, cases: &[Case]) -> Option<SuiteMessage> {
    let mut message = None;
    ui.horizontal(|ui| {
        ui.add_space(NAME + TALLY);
        cells(ui, cases.len(), |ui, rect, index| {
            let verdict = score.cases[index].verdict;
            let heading = cell(ui, rect, &(index + 1).to_string(), theme::verdict_colour(ui, verdict));
            if heading.on_hover_text(format!("{}: {verdict}. Click to edit it.", cases[index].details.name)).clicked() {
                message = Some(SuiteMessage::Edit(index));
            }
        });
    });
    message
}

fn mistake_row(
    ui: &mut Ui,
    mistake: &'static Mistake,
    answers: &[Answer],
    score: &Score,
    cases: &[Case],
) -> Option<SuiteMessage> {
    let mut message = None;
    ui.horizontal(|ui| {
        let title = mistake.title();
        column(ui, NAME, |ui| ui.add(Label::new(&title).truncate()).on_hover_text(mistake.hint));
        column(ui, TALLY, |ui| {
            let (catching, weakness) = (score.catching(answers).len(), weakness_of(score, mistake));
            if catching > 0 && weakness.is_none() {
                ui.weak(count(catching, "case"));
                return;
            }
            let button = ui.add(Button::new((widgets::icon(Icon::Plus), "Catch it")).small().selected(true));
            let why = weakness.unwrap_or_else(|| "It passes every case.".to_owned());
            if button.on_hover_text(why).accessible_name(format!("Catch: {title}")).clicked() {
                message = Some(SuiteMessage::Catch(vec![mistake]));
            }
        });
        cells(ui, cases.len(), |ui, rect, index| {
            let verdict = score.cases[index].verdict;
            let mark = if answers[index] == Some(verdict) { String::new() } else { Icon::X.unicode().to_string() };
            cell(ui, rect, &mark, ui.visuals().error_fg_color).on_hover_ui(|ui| {
                let does = answers[index].map_or("crashes".to_owned(), |answer| format!("answers {answer}"));
                ui.label(format!("{} is {verdict}; this program {does}.", cases[index].details.name));
            });
        });
    });
    message
}

fn column<R>(ui: &mut Ui, width: f32, add: impl FnOnce(&mut Ui) -> R) {
    ui.allocate_ui(vec2(width, CELL), |ui| {
        ui.set_min_width(width);
        add(ui)
    });
}

/// Makes room for a row of cells, and gives `each` those that are in view.
fn cells(ui: &mut Ui, count: usize, mut each: impl FnMut(&mut Ui, Rect, usize)) {
    let row = Rect::from_min_size(ui.cursor().min, vec2(CELL * count as f32, CELL));
    for index in 0..count {
        let rect = Rect::from_min_size(pos2(row.left() + CELL * index as f32, row.top()), vec2(CELL, CELL));
        if ui.is_rect_visible(rect) {
            each(ui, rect, index);
        }
    }
    ui.advance_cursor_after_rect(row);
}

fn cell(ui: &mut Ui, rect: Rect, text: &str, colour: Color32) -> Response {
    ui.painter().rect_filled(rect.shrink(1.0), 4, ui.visuals().faint_bg_color);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, FontId::proportional(12.0), colour);
    ui.allocate_rect(rect, Sense::CLICK).accessible_name(text)
}
