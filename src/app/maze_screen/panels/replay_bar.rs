//! The bar that controls the replay. It has one line, and a caption above that while a replay is on show.

use egui::{Button, Label, Slider, Ui, vec2};
use lucide_icons::Icon;

use strum::VariantArray;

use super::timeline::timeline;
use crate::app::command::{ReplayCommand, ViewCommand};
use crate::app::kit::{Controls, widgets};
use crate::app::maze_screen::MazeMessage;
use crate::app::maze_screen::evidence::MazeEvidence;
use crate::app::maze_screen::player::Player;
use crate::render::replay::Method;

const HANDOUT_METHODS: [Method; 2] = [Method::Pours, Method::Sweeps];
const SPEEDS: std::ops::RangeInclusive<f64> = 0.25..=16.0;
const LINE_HEIGHT: f32 = 40.0;
const CAPTION_HEIGHT: f32 = 62.0;

pub fn replay_bar_height(player: &Player) -> f32 {
    if player.position().is_some() { LINE_HEIGHT + CAPTION_HEIGHT } else { LINE_HEIGHT }
}

pub fn replay_bar(ui: &mut Ui, evidence: &MazeEvidence, controls: &mut Controls) -> Option<MazeMessage> {
    let player = &evidence.player;
    // The caption goes above, so that Play stays under the pointer that pressed it.
    if player.position().is_some() {
        let height = CAPTION_HEIGHT - ui.spacing().item_spacing.y;
        widgets::fixed_height(ui, "caption", height, |ui| caption(ui, player, controls));
    }
    let line = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let (mark, word) = if player.is_playing() { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
        controls.add(ui, ReplayCommand::Play, Button::new((widgets::icon(mark), word)).min_size(vec2(80.0, 26.0)));
        let from_menu = method_menu(ui, player, controls);
        controls.add(ui, ViewCommand::Practise, Button::new((widgets::icon(Icon::PaintBucket), "Try it yourself")));
        let Some(replay) = player.replay().filter(|replay| replay.part_count() > 0) else {
            let nothing = "There is nothing to replay: a wall stands on the entrance.";
            ui.add(Label::new(if player.replay().is_some() { nothing } else { "Working…" }).truncate());
            return from_menu;
        };
        // The timeline shows the sequence of pours, which a student may want to find first.
        if player.position().is_none() {
            return from_menu;
        }
        let sought = timeline(ui, &**replay, player.position());
        from_menu.or(sought.map(MazeMessage::Seek))
    });
    line.inner
}

fn caption(ui: &mut Ui, player: &Player, controls: &mut Controls) {
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    let caption = player.caption().unwrap_or_default();
    ui.spacing_mut().interact_size.y = 22.0;
    widgets::from_right(ui, |ui| {
        controls.icon(ui, ViewCommand::Escape, Icon::X);
        controls.icon(ui, ReplayCommand::ToEnd, Icon::SkipForward);
        controls.icon(ui, ReplayCommand::NextPart, Icon::StepForward);
        controls.icon(ui, ReplayCommand::PreviousPart, Icon::StepBack);
        controls.icon(ui, ReplayCommand::ToStart, Icon::SkipBack);
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.add(Label::new(widgets::strong(caption.heading)).truncate());
        });
    });
    ui.label(egui::RichText::new(caption.text).size(12.5));
}

fn method_menu(ui: &mut Ui, player: &Player, controls: &mut Controls) -> Option<MazeMessage> {
    let title = player.replay().map_or(player.method().title(), |replay| replay.title());
    let mut speed = player.speed;
    let menu = widgets::drop_down(ui, title, |ui| {
        for method in HANDOUT_METHODS {
            controls.menu_item(ui, ReplayCommand::Method(method), true);
        }
        let others = ui.menu_button((Controls::tick(false), "Other methods"), |ui| {
            widgets::style_menu(ui);
            for &method in Method::VARIANTS.iter().filter(|method| !HANDOUT_METHODS.contains(method)) {
                controls.menu_item(ui, ReplayCommand::Method(method), true);
            }
            controls.menu_item(ui, ReplayCommand::Prove, true);
        });
        others.response.accessible_name("Other methods");
        ui.separator();
        controls.menu_item(ui, ViewCommand::Numbers, true);
        widgets::slider(ui, Slider::new(&mut speed, SPEEDS).logarithmic(true).step_by(0.25).suffix("×").text("Speed"));
    });
    menu.accessible_name("Method");
    (speed != player.speed).then_some(MazeMessage::SetSpeed(speed))
}
