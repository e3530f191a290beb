use egui::containers::menu::MenuButton;
use egui::{ScrollArea, Ui};
use lucide_icons::Icon;

use super::{fairness, layers, logic, program, statistics, verdict};
use crate::app::command::{Command, MazeCommand, SideTab, ViewCommand};
use crate::app::kit::{Controls, widgets};
use crate::app::maze_screen::MazeMessage;
use crate::app::maze_screen::evidence::MazeEvidence;
use crate::app::maze_screen::fix_options::FixOptions;
use crate::app::maze_screen::program::ProgramTab;
use crate::maze::Verdict;

/// The tabs that wait under a menu until they are asked for.
const RARE_TABS: [SideTab; 2] = [SideTab::Logic, SideTab::Statistics];

/// Shows the side panel, with the verdict and its evidence. Every part above the tabs has a fixed height, so the tabs
/// never move. `unclean` is true if the file had to be repaired.
pub fn side(
    ui: &mut Ui,
    evidence: &MazeEvidence,
    program: &mut ProgramTab,
    fix: Option<&FixOptions>,
    unclean: bool,
    intended: Option<Verdict>,
    controls: &mut Controls,
) -> Option<MazeMessage> {
    let analysis = evidence.analyst.current().map(|analysis| &**analysis);
    let fairness = analysis.map(|analysis| &analysis.fairness).filter(|_| controls.offers(MazeCommand::MakeFair));
    let fair = fairness.filter(|fairness| fairness.is_fair() && !unclean);
    let from_verdict = verdict::show(ui, analysis, fair, intended, controls);
    ui.separator();
    tabs(ui, evidence.tab, controls);
    // Only this part scrolls, since a scroll bar would narrow the controls above.
    let panel = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if let Some(fix) = fix {
            fix.show(ui, analysis, controls);
        }
        if let (Some(fairness), None) = (fairness, fair) {
            fairness::findings(ui, fairness, unclean, controls);
        }
        match evidence.tab {
            SideTab::Layers => layers::show(ui, evidence, controls),
            SideTab::Program => program::show(ui, program, evidence, controls),
            SideTab::Logic => logic::show(ui, evidence, controls),
            SideTab::Statistics => {
                statistics::show(ui, analysis);
                None
            }
        }
    });
    from_verdict.or(panel.inner)
}

fn tabs(ui: &mut Ui, current: SideTab, controls: &mut Controls) {
    let name = |tab| Command::from(ViewCommand::Tab(tab)).info().label;
    widgets::tabs(ui, |ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        for tab in [SideTab::Layers, SideTab::Program] {
            controls.tab(ui, ViewCommand::Tab(tab), name(tab));
        }
        let is_rare = RARE_TABS.contains(&current);
        let button = widgets::quiet(if is_rare { name(current) } else { "More" }, is_rare);
        let button = button.right_text(widgets::icon(Icon::ChevronDown)).gap(2.0);
        let (more, _) = MenuButton::from_button(button.min_size([ui.available_width(), 0.0].into())).ui(ui, |ui| {
            widgets::style_menu(ui);
            for tab in RARE_TABS {
                controls.menu_item(ui, ViewCommand::Tab(tab), true);
            }
        });
        more.accessible_name("More");
    });
}
