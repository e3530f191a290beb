use egui::{Label, ScrollArea, Sense, Ui, Vec2, vec2};

use super::{Dialog, Flow, buttons};
use crate::app::App;
use crate::app::command::Command;
use crate::app::thumbnail::Thumbnail;
use crate::maze::Verdict;

const TILE: f32 = 200.0;
const CAPTION: f32 = 54.0;

/// Every case with its layers, side by side.
pub struct ContactSheet {
    only: Option<Verdict>,
    cases: Vec<(Verdict, Thumbnail)>,
}

impl App {
    pub(in crate::app) fn show_contact_sheet(&mut self) {
        let snapshot = crate::workspace::Snapshot::of(&self.editor.document);
        let cells = snapshot.cells();
        let solve = move |_: &_| {
            snapshot.suite.cases.iter().map(|case| (crate::solve(&case.maze).verdict(), Thumbnail::default())).collect()
        };
        self.work("Solving the cases", cells, solve, |app, cases| app.show_dialog(ContactSheet { only: None, cases }));
    }
}

impl Dialog for ContactSheet {
    fn title(&self) -> &str {
        "Contact sheet"
    }

    fn width(&self) -> f32 {
        f32::INFINITY
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Flow {
        let matching = |only: Option<Verdict>| -> Vec<usize> {
            (0..self.cases.len()).filter(|&case| only.is_none_or(|only| only == self.cases[case].0)).collect()
        };
        ui.horizontal(|ui| {
            for only in [None].into_iter().chain(Verdict::ALL.map(Some)) {
                let name = only.map_or("All".to_owned(), |verdict| verdict.to_string());
                ui.selectable_value(&mut self.only, only, format!("{name} ({})", matching(only).len()));
            }
            ui.weak("Click a case to edit it.");
        });
        let (shown, gap) = (matching(self.only), ui.spacing().item_spacing.x);
        let across = ((ui.available_width() / (TILE + gap)) as usize).max(1);
        let (width, height, mut chosen) = ((ui.available_width() - 12.0) / across as f32 - gap, super::room(ui), None);
        let sheet = ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height);
        sheet.show_rows(ui, TILE + CAPTION, shown.len().div_ceil(across), |ui, rows| {
            for row in shown.chunks(across).take(rows.end).skip(rows.start) {
                ui.horizontal_top(|ui| {
                    for &index in row {
                        let (case, thumbnail) = (&app.editor.document.suite().cases[index], &mut self.cases[index].1);
                        ui.vertical(|ui| {
                            ui.set_min_size(Vec2::new(width, TILE + CAPTION));
                            ui.set_max_width(width);
                            ui.spacing_mut().item_spacing.y = 1.0;
                            let picture =
                                thumbnail.picture(ui, &case.maze, vec2(width, TILE), &app.jobs).interact(Sense::CLICK);
                            chosen = chosen
                                .or(picture.on_hover_cursor(egui::CursorIcon::PointingHand).clicked().then_some(index));
                            ui.add(Label::new(&case.details.name).truncate());
                            ui.horizontal(|ui| thumbnail.badges(ui));
                        });
                    }
                });
            }
        });
        match (chosen, buttons(ui, &["Close"], true)) {
            (Some(index), _) => Flow::finish(move |app| app.queue.push(Command::ShowCase(index))),
            (None, closed) => closed.map_or(Flow::Stay, |_| Flow::Close),
        }
    }
}
