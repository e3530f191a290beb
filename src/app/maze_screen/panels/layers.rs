use egui::{RichText, ScrollArea, Ui};

use crate::app::command::{Command, ViewCommand};
use crate::app::kit::Controls;
use crate::app::kit::widgets::{from_right, swatch, swatch_from};
use crate::app::maze_screen::MazeMessage;
use crate::app::maze_screen::evidence::MazeEvidence;
use crate::maze::Verdict;
use crate::render::{Distance, Ink, Layer};
use crate::solve::{Analysis, Flips};
use crate::words::count;

/// The most rounds that are listed in full. More rounds go in a scrolling list.
const ROUNDS_SHOWN: usize = 4;

/// Shows the legend of the canvas, with a switch for each layer that has any cells. During a replay, it shows the
/// replay's legend instead.
pub fn show(ui: &mut Ui, evidence: &MazeEvidence, controls: &mut Controls) -> Option<MazeMessage> {
    ui.spacing_mut().item_spacing.y = 1.0;
    if let Some(caption) = evidence.player.caption() {
        for (ink, name) in caption.legend {
            entry(ui, ink, &name, evidence.distance, 0.0);
        }
        return None;
    }
    let analysis = evidence.analyst.latest()?;
    controls.button(ui, ViewCommand::Plain);
    ui.add_space(4.0);
    let layers = &evidence.layers;
    let flipped = if layers.plain { None } else { switches(ui, evidence, analysis, controls) };
    // Walls stay dark in the plain view, and it has no switches to line up with.
    let (distance, indent) = if layers.plain { (Distance::Close, 0.0) } else { (evidence.distance, switch_width(ui)) };
    for (ink, name) in layers.fixed_legend(analysis) {
        entry(ui, ink, &name, distance, indent);
    }
    flipped.map(MazeMessage::FlipLayer)
}

/// Shows a line of the legend that has no switch.
fn entry(ui: &mut Ui, ink: Ink, name: &str, distance: Distance, indent: f32) {
    ui.horizontal(|ui| {
        swatch_from(ui, ink, distance);
        ui.add_space(indent);
        ui.label(name);
        if ink == Ink::Wall && distance != Distance::Close {
            from_right(ui, |ui| ui.weak("pale until you zoom in"));
        }
    });
}

fn switch_width(ui: &Ui) -> f32 {
    ui.spacing().icon_width + ui.spacing().icon_spacing
}

/// Lists the layers, and returns the one that the user switched.
fn switches(ui: &mut Ui, evidence: &MazeEvidence, analysis: &Analysis, controls: &Controls) -> Option<Layer> {
    let mut flipped = None;
    let mut list = |ui: &mut Ui, layer: Layer| {
        if row(ui, evidence, analysis, layer) {
            flipped = Some(layer);
        }
    };
    list(ui, Layer::Safe);
    let height = ui.spacing().interact_size.y;
    let rounds = ScrollArea::vertical().id_salt("rounds").min_scrolled_height(0.0);
    let most = (height + 1.0) * (ROUNDS_SHOWN as f32 + 0.5);
    if analysis.rounds_past() > ROUNDS_SHOWN {
        rounds.max_height(most).min_scrolled_height(most).show_rows(
            ui,
            height,
            analysis.rounds_past(),
            |ui, visible| {
                for index in visible {
                    list(ui, Layer::Past(index + 1));
                }
            },
        );
    } else {
        for round in 1..=analysis.rounds_past() {
            list(ui, Layer::Past(round));
        }
    }
    list(ui, Layer::Unreached);
    list(ui, Layer::Route);
    if let Some((ink, name)) = evidence.layers.fatal_route_legend(analysis) {
        entry(ui, ink, name, evidence.distance, switch_width(ui));
    }
    list(ui, Layer::Barrier);
    list(ui, Layer::Flips);
    if let Some(flips) =
        analysis.flips.as_ref().filter(|flips| evidence.layers.is_on(Layer::Flips) && flips.count() > 0)
    {
        flips_legend(ui, flips);
    }
    if analysis.verdict() == Verdict::Alive && controls.offers(ViewCommand::Layer(Layer::Chokepoints)) {
        list(ui, Layer::Chokepoints);
    }
    // In a fair maze these cells cannot change the answer, so their layer is listed only once it is switched on.
    let is_unfair = !analysis.fairness.is_fair() && controls.offers(ViewCommand::Layer(Layer::Late));
    if is_unfair || evidence.layers.is_on(Layer::Late) {
        list(ui, Layer::Late);
    }
    if evidence.layers.is_on(Layer::Late) {
        ui.label(RichText::new(about_late_ground(analysis)).small().weak());
    }
    flipped
}

/// Shows one layer's row, and returns whether the user switched it.
fn row(ui: &mut Ui, evidence: &MazeEvidence, analysis: &Analysis, layer: Layer) -> bool {
    let cells = layer.count(analysis);
    if cells == Some(0) || (cells.is_none() && layer == Layer::Route) {
        return false;
    }
    let row = ui.horizontal(|ui| {
        swatch_from(ui, layer.ink(), evidence.distance);
        let switch = ui.checkbox(&mut evidence.layers.is_on(layer), layer.name(analysis));
        // This name leaves no room for a count. The sentence under it has one.
        let cells = cells.filter(|_| layer != Layer::Late);
        let is_current = evidence.analyst.current().is_some();
        from_right(ui, |ui| {
            ui.weak(if is_current {
                cells.map(|cells| count(cells, layer.unit())).unwrap_or_default()
            } else {
                "…".to_owned()
            })
        });
        switch.on_hover_text(layer.meaning()).changed()
    });
    row.inner
}

fn flips_legend(ui: &mut Ui, flips: &Flips) {
    for flips in flips.0.iter().filter(|flips| flips.count > 0) {
        ui.horizontal(|ui| {
            ui.add_space(24.0);
            swatch(ui, Ink::Flip(flips.verdict));
            ui.label(format!("make it {}", flips.verdict));
            from_right(ui, |ui| ui.weak(count(flips.count, "cell")));
        });
    }
    let keys = Command::from(ViewCommand::NextFlip).keys_text(ui.ctx());
    ui.horizontal(|ui| {
        ui.add_space(24.0);
        ui.label(RichText::new(format!("{keys} steps through them.")).small().weak());
    });
}

fn about_late_ground(analysis: &Analysis) -> String {
    if analysis.late_count == 0 {
        return "The handout's fill reaches every cell that a complete fill does.".to_owned();
    }
    let harm = if analysis.fairness.is_fair() { " That does not change its answer." } else { "" };
    format!("The handout's fill stops sweeping before it gets to {}.{harm}", count(analysis.late_count, "cell"))
}
