//! The replay bar: transport, a timeline with a segment for each pour, and the caption.

use egui::{Align2, Button, FontId, Rect, Sense, Slider, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use lucide_icons::Icon;

use crate::app::command::Command;
use crate::app::theme::{self, colour};
use crate::app::{App, widgets};
use crate::maze::Value;
use crate::render::{Ink, Palette};

const SPEEDS: std::ops::RangeInclusive<f64> = 0.25..=16.0;
/// With narrower segments than this the timeline is one plain bar.
const SMALLEST_SEGMENT: f32 = 6.0;

pub fn show(app: &mut App, ui: &mut Ui) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 6.0;
        app.icon_control(ui, Command::ToStart, Icon::SkipBack);
        app.icon_control(ui, Command::StepBack, Icon::StepBack);
        let (mark, word) = if app.player.is_playing() { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
        app.control(
            ui,
            Command::Play,
            Button::new((widgets::icon(mark), word)).selected(true).min_size(vec2(74.0, 26.0)),
        );
        app.icon_control(ui, Command::StepForward, Icon::StepForward);
        app.icon_control(ui, Command::ToEnd, Icon::SkipForward);
        widgets::from_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            app.text_control(ui, Command::Numbers, "Numbers");
            app.text_control(ui, Command::HandoutFill, "Sweeps");
            ui.spacing_mut().slider_width = (ui.available_width() - 50.0).clamp(30.0, 80.0);
            let speed = Slider::new(&mut app.player.speed, SPEEDS).logarithmic(true).show_value(false).step_by(0.25);
            ui.add(speed).accessible_name("Speed").on_hover_text("Speed");
            ui.weak(format!("{}×", app.player.speed));
        });
    });
    timeline(app, ui);
    match app.player.caption() {
        Some((heading, sentence)) => {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.horizontal(|ui| {
                ui.label(egui::RichText::new(heading).color(ui.visuals().selection.stroke.color));
                widgets::from_right(ui, |ui| app.icon_control(ui, Command::Escape, Icon::X));
            });
            ui.label(sentence);
        }
        None if app.analyst.current().is_none() || app.player.position().is_some() => drop(ui.weak("Working…")),
        None if app.editor.maze().get(app.editor.maze().ends().entrance) == crate::maze::Cell::Wall => {
            drop(ui.weak("There is nothing to replay: a wall stands on the entrance."))
        }
        None => {
            let pours = crate::words::count(app.player.stages(), "pour");
            let fill = if app.player.is_sweeping() {
                "The handout's sweeps make"
            } else {
                "The paint bucket solves this maze in"
            };
            ui.weak(format!("{fill} {pours}. Press Play to watch, or drag along the bar."));
        }
    }
}

fn timeline(app: &mut App, ui: &mut Ui) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::CLICK | Sense::DRAG);
    let (player, palette, painter) = (&mut app.player, theme::palette(ui), ui.painter());
    let stages = player.stages();
    response.widget_info(|| WidgetInfo::slider(stages > 0, player.position().unwrap_or(0.0), "Timeline"));
    if let Some(at) = response.interact_pointer_pos() {
        player.seek(f64::from((at.x - rect.left()) / rect.width()) * stages as f64);
        ui.ctx().request_repaint();
    }
    let head = player.position().map(|position| rect.left() + (position / stages as f64) as f32 * rect.width());
    let pieces = if rect.width() / stages as f32 >= SMALLEST_SEGMENT { stages.max(1) } else { 1 };
    let width = rect.width() / pieces as f32;
    for index in 0..pieces {
        let piece =
            Rect::from_min_size(pos2(rect.left() + index as f32 * width, rect.top()), vec2(width, rect.height()))
                .shrink2(vec2(1.0, 0.0));
        let stage = player.stage_at(index).filter(|_| pieces == stages);
        let ink = match stage.map(|stage| stage.dest) {
            Some(Value::Minotaur) => Ink::Merged,
            Some(Value::Corridor) => Ink::PastOdd,
            _ => Ink::Safe,
        };
        painter.rect_filled(piece, 4, colour(palette.fill(ink)).gamma_multiply(0.3));
        if let Some(head) = head {
            painter.with_clip_rect(Rect::everything_left_of(head)).rect_filled(piece, 4, colour(palette.fill(ink)));
        }
        painter.rect_stroke(piece, 4, ui.visuals().widgets.noninteractive.bg_stroke, StrokeKind::Inside);
        if let Some(stage) = stage.filter(|_| width >= 20.0) {
            let text =
                if width >= 58.0 { format!("{} over {}", stage.dest, stage.source) } else { stage.dest.to_string() };
            // What has been played is light in both themes.
            let head = head.unwrap_or(rect.left());
            for (part, text_colour) in [
                (Rect::everything_left_of(head), Palette::Light.text()),
                (Rect::everything_right_of(head), palette.text()),
            ] {
                painter.with_clip_rect(part).text(
                    piece.center(),
                    Align2::CENTER_CENTER,
                    &text,
                    FontId::proportional(12.0),
                    colour(text_colour),
                );
            }
        }
    }
    if let Some(head) = head {
        painter.rect_filled(
            Rect::from_center_size(pos2(head, rect.center().y), vec2(4.0, 28.0)),
            2,
            ui.visuals().text_color(),
        );
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand);
}
