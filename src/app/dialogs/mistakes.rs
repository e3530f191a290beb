use egui::{Align2, Button, FontId, Label, ScrollArea, Sense, Ui, vec2};
use lucide_icons::Icon;

use super::{Dialog, Flow, buttons};
use crate::app::{App, theme, widgets};
use crate::generate::Dice;
use crate::grading::mistakes::Mistake;
use crate::grading::{Score, cases_catching};
use crate::maze::Verdict;
use crate::workspace::Jobs;

const NAME: f32 = 210.0;
const TALLY: f32 = 112.0;
const ROW: f32 = 23.0;

/// A row for each known mistake and a column for each case. Missed mistakes come first.
pub struct Mistakes(Score);

impl App {
    pub(in crate::app) fn show_mistakes(&mut self) {
        let suite = self.editor.document.suite().clone();
        self.work(
            "Trying the known mistakes",
            Jobs::SLOW,
            move |progress| Score::of(&suite, progress),
            |app, score| {
                let Ok(mut score) = score else { return };
                let counted = score.clone();
                score.answers.sort_by_key(|(_, answers)| counted.catching(answers).len().min(2));
                app.show_dialog(Mistakes(score));
            },
        );
    }

    fn catch(&mut self, mistakes: Vec<&'static Mistake>) {
        self.work(
            "Making a case",
            Jobs::SLOW,
            move |_| cases_catching(&mistakes, Dice::fresh_seed()),
            |app, cases| {
                app.add_cases(cases);
                app.show_mistakes();
            },
        );
    }
}

impl Dialog for Mistakes {
    fn title(&self) -> &str {
        "Known mistakes"
    }

    fn width(&self) -> f32 {
        (NAME + TALLY + 50.0 + ROW * self.0.cases.len() as f32).max(620.0)
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Flow {
        let (score, cases) = (&self.0, &app.editor.document.suite().cases);
        let (all, unfair) = (score.answers.len(), score.cases.iter().filter(|case| !case.is_fair()).count());
        let unfair = if unfair == 0 {
            "Every case is fair".to_owned()
        } else {
            format!("Unfair: {}", crate::words::count(unfair, "case"))
        };
        ui.label(format!(
            "This suite catches {} of {all} mistakes. {unfair}. A mark is a case that such a program fails. Point at a name to see what it means.",
            all - score.missed().len()
        ));
        let (mut flow, height) = (Flow::Stay, super::room(ui));
        ScrollArea::both().auto_shrink(false).max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, 1.0);
            let cell = |ui: &mut Ui, text: String, colour| {
                let (rect, response) = ui.allocate_exact_size(vec2(ROW, ROW), Sense::CLICK);
                ui.painter().rect_filled(rect.shrink(1.0), 3, ui.visuals().faint_bg_color);
                ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, FontId::proportional(12.5), colour);
                response
            };
            ui.horizontal(|ui| {
                ui.add_space(NAME + TALLY);
                for (index, (case, fairness)) in cases.iter().zip(&score.cases).enumerate() {
                    let head =
                        cell(ui, (index + 1).to_string(), theme::colour(theme::palette(ui).verdict(fairness.verdict)));
                    if head
                        .on_hover_text(format!("{}: {}. Click to edit it.", case.details.name, fairness.verdict))
                        .clicked()
                    {
                        flow = Flow::finish(move |app| app.show_case(index));
                    }
                }
            });
            for &(mistake, ref answers) in &score.answers {
                let catching = score.catching(answers);
                ui.horizontal(|ui| {
                    ui.allocate_ui(vec2(NAME, ROW), |ui| {
                        ui.set_min_width(NAME);
                        ui.add(Label::new(mistake.id).truncate()).on_hover_text(mistake.hint);
                    });
                    ui.allocate_ui(vec2(TALLY, ROW), |ui| {
                        ui.set_min_width(TALLY);
                        if !catching.is_empty() {
                            ui.weak(crate::words::count(catching.len(), "case"));
                        } else if ui
                            .add(Button::new((widgets::icon(Icon::Plus), "Catch it")).selected(true))
                            .accessible_name(format!("Catch {}", mistake.id))
                            .clicked()
                        {
                            flow = Flow::finish(move |app| app.catch(vec![mistake]));
                        }
                    });
                    for (index, answer) in answers.iter().enumerate() {
                        let mark =
                            if catching.contains(&index) { Icon::X.unicode().to_string() } else { String::new() };
                        cell(ui, mark, theme::colour(theme::palette(ui).verdict(Verdict::Dead))).on_hover_ui(|ui| {
                            let does = answer.map_or("crashes".to_owned(), |verdict| format!("answers {verdict}"));
                            ui.label(format!(
                                "{} is {}; this program {does}.",
                                cases[index].details.name, score.cases[index].verdict
                            ));
                        });
                    }
                });
            }
        });
        let missed = score.missed();
        match buttons(ui, &["Close", "Catch all the rest"][..if missed.is_empty() { 1 } else { 2 }], true) {
            None => flow,
            Some(0) => Flow::Close,
            Some(_) => Flow::finish(|app| app.catch(missed)),
        }
    }
}
