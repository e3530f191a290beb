use egui::{Align2, Frame, Id, Order, Rect, Ui, vec2};
use lucide_icons::Icon;

use crate::app::command::MazeCommand;
use crate::app::kit::{Controls, widgets};
use crate::app::maze_screen::MazeMessage;
use crate::maze::Verdict;

/// Shows the strip that says that the maze does not match its intended verdict. It floats over the canvas, so nothing
/// moves when it appears.
pub fn mismatch(
    ui: &Ui,
    canvas: Rect,
    intended: Verdict,
    verdict: Verdict,
    controls: &mut Controls,
) -> Option<MazeMessage> {
    let red = ui.visuals().error_fg_color;
    let frame = Frame::popup(ui.style()).fill(ui.visuals().window_fill.lerp_to_gamma(red, 0.1)).stroke((1.0, red));
    let area = egui::Area::new(Id::unique("mismatch")).order(Order::Middle).fade_in(false);
    let area = area.pivot(Align2::CENTER_TOP).fixed_pos(canvas.center_top() + vec2(0.0, 2.0));
    let shown = area.show(ui.ctx(), |ui| {
        let row = frame.inner_margin(egui::Margin::symmetric(8, 2)).show(ui, |ui| {
            let row = ui.horizontal(|ui| {
                ui.label(widgets::icon(Icon::TriangleAlert).color(red));
                ui.label(widgets::strong(format!("Intended to be {intended}")));
                let fix = controls.text(ui, MazeCommand::Make(intended), &format!("Make it {intended}"));
                fix.accessible_name("Give it its intended verdict");
                ui.button(format!("Call it {verdict}"))
                    .on_hover_text("Keeps the maze, and changes its intended verdict.")
                    .clicked()
            });
            row.inner
        });
        row.inner
    });
    shown.inner.then_some(MazeMessage::SetIntendedVerdict(verdict))
}
