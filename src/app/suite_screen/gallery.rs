use egui::{ScrollArea, Ui, vec2};
use lucide_icons::Icon;

use super::card::{CAPTION, Card};
use super::thumbnails::Thumbnails;
use crate::app::action::SuiteAction;
use crate::app::command::{SuiteCommand, WindowCommand};
use crate::app::kit::{Controls, widgets};
use crate::editor::Document;
use crate::maze::Verdict;
use crate::words::grouped;
use crate::workspace::{Checked, Jobs, Survey};

const NARROWEST_CARD: f32 = 210.0;
const GAP: f32 = 12.0;

#[derive(Default)]
pub struct Gallery {
    filter: Filter,
    thumbnails: Thumbnails,
    /// The case that the gallery last scrolled to.
    followed: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Filter {
    #[default]
    All,
    Verdict(Verdict),
    Unfair,
}

impl Filter {
    fn name(self) -> String {
        match self {
            Self::All => "All".to_owned(),
            Self::Verdict(verdict) => verdict.to_string(),
            Self::Unfair => "Unfair".to_owned(),
        }
    }

    fn passes(self, checked: Option<&Checked>) -> bool {
        match self {
            Self::All => true,
            Self::Verdict(verdict) => checked.is_some_and(|checked| checked.verdict == verdict),
            Self::Unfair => checked.is_some_and(|checked| !checked.findings.is_empty()),
        }
    }
}

impl Gallery {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        survey: &Survey,
        jobs: &Jobs,
        controls: &mut Controls,
    ) -> Option<SuiteAction> {
        let cases = &document.suite().cases;
        let checked: Vec<Option<&Checked>> = cases.iter().map(|case| survey.of(&case.maze)).collect();
        ui.horizontal(|ui| {
            self.filters(ui, &checked);
            widgets::from_right(ui, |ui| case_buttons(ui, controls));
        });
        let shown: Vec<usize> = (0..cases.len()).filter(|&case| self.filter.passes(checked[case])).collect();
        if shown.is_empty() {
            ui.weak("No case is of this kind.");
        }

        let room = ui.available_width() - 10.0 + GAP;
        let across = ((room / (NARROWEST_CARD + GAP)) as usize).max(1);
        let width = (room / across as f32 - GAP).floor();
        let card = vec2(width, (width + CAPTION).min(ui.available_height()));
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let mut action = None;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, card.y, shown.len().div_ceil(across), |ui, rows| {
            let current = document.current();
            if self.followed.replace(current) != Some(current)
                && let Some(place) = shown.iter().position(|&case| case == current)
            {
                let down = ((place / across) as f32 - rows.start as f32) * (card.y + GAP);
                ui.scroll_to_rect(egui::Rect::from_min_size(ui.cursor().min + vec2(0.0, down), card), None);
            }
            for row in shown.chunks(across).take(rows.end).skip(rows.start) {
                ui.horizontal_top(|ui| {
                    for &index in row {
                        let case = &cases[index];
                        let response = Card { case, checked: checked[index], selected: index == current }.show(
                            ui,
                            card,
                            |ui, rect| self.thumbnails.paint(ui, rect, &case.maze, jobs),
                        );
                        if response.double_clicked() {
                            action = Some(SuiteAction::Edit(index));
                        } else if response.clicked() {
                            action = Some(SuiteAction::Select(index));
                        }
                    }
                });
            }
        });
        self.thumbnails.tidy(ui);
        action
    }

    fn filters(&mut self, ui: &mut Ui, checked: &[Option<&Checked>]) {
        let [alive, dead, stuck] = Verdict::ALL.map(Filter::Verdict);
        ui.spacing_mut().item_spacing.x = 2.0;
        for filter in [Filter::All, alive, dead, stuck, Filter::Unfair] {
            let cases = checked.iter().filter(|&&checked| filter.passes(checked)).count();
            let text = format!("{} {}", filter.name(), grouped(cases));
            if ui.add(widgets::quiet(text, self.filter == filter)).clicked() {
                self.filter = filter;
            }
        }
    }
}

/// For the selected case, from the right.
fn case_buttons(ui: &mut Ui, controls: &mut Controls) {
    controls.icon(ui, SuiteCommand::Remove, Icon::Trash2);
    controls.icon(ui, SuiteCommand::MoveLater, Icon::ArrowRight);
    controls.icon(ui, SuiteCommand::MoveEarlier, Icon::ArrowLeft);
    controls.icon(ui, SuiteCommand::Duplicate, Icon::Copy);
    controls.icon(ui, WindowCommand::Details, Icon::Pencil);
    controls.button(ui, SuiteCommand::EditCase);
}
