use egui::{ScrollArea, Ui};

use super::{fairness, layers, logic, program, statistics, verdict};
use crate::app::command::{SideTab, ViewCommand};
use crate::app::kit::{Controls, widgets};
use crate::app::maze_screen::MazeMessage;
use crate::app::maze_screen::evidence::MazeEvidence;
use crate::app::maze_screen::program::ProgramTab;
use crate::maze::Verdict;

/// The tabs, each with its label and its share of the width.
const TABS: [(SideTab, &str, f32); 4] = [
    (SideTab::Layers, "Layers", 0.23),
    (SideTab::Program, "My program", 0.37),
    (SideTab::Logic, "Logic", 0.2),
    (SideTab::Statistics, "Stats", 0.2),
];

/// Shows the side panel, with the verdict and its evidence. Every part above the tabs has a fixed height, so no control
/// ever moves. `unclean` is true if the file had to be repaired.
pub fn side(
    ui: &mut Ui,
    evidence: &MazeEvidence,
    program: &mut ProgramTab,
    unclean: bool,
    intended: Option<Verdict>,
    controls: &mut Controls,
) -> Option<MazeMessage> {
    let analysis = evidence.analyst.current().map(|analysis| &**analysis);
    let panel = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let from_verdict = verdict::show(ui, analysis, intended, controls);
        ui.separator();
        fairness::show(ui, analysis, unclean, controls);
        widgets::tabs(ui, |ui| {
            ui.spacing_mut().button_padding.x = 2.0;
            let width = ui.available_width() - 3.0 * ui.spacing().item_spacing.x;
            for (tab, word, share) in TABS {
                let button = widgets::quiet(widgets::centred(word), evidence.tab == tab);
                controls.add(
                    ui,
                    ViewCommand::Tab(tab),
                    button.gap(0.0).min_size([(width * share).floor(), 24.0].into()),
                );
            }
        });
        let from_tab = match evidence.tab {
            SideTab::Layers => layers::show(ui, evidence, controls),
            SideTab::Program => program::show(ui, program, evidence, controls),
            SideTab::Logic => logic::show(ui, evidence, controls),
            SideTab::Statistics => {
                statistics::show(ui, analysis);
                None
            }
        };
        from_verdict.or(from_tab)
    });
    panel.inner
}
