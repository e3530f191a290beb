//! The panels of *Try it yourself*: the bar with the colours, and the side panel with the calls, verdicts and hints.

use egui::{Atom, Button, Label, RichText, ScrollArea, Ui, Vec2, vec2};
use lucide_icons::Icon;
use strum::IntoEnumIterator;

use super::{PracticeMessage, PracticeMode};
use crate::app::command::{ViewCommand, WindowCommand};
use crate::app::kit::{Controls, theme, widgets};
use crate::maze::{Value, Verdict};
use crate::render::Ink;
use crate::solve::{Judgement, Practice, Standing, call};
use crate::words::count;

pub const POUR_BAR_HEIGHT: f32 = 92.0;
const CAPTION_HEIGHT: f32 = 38.0;
const BUTTON_HEIGHT: f32 = 32.0;
/// The height of the list of calls. It is fixed, so that no control moves when a call is added.
const CALLS_HEIGHT: f32 = 126.0;
const JUDGEMENT_HEIGHT: f32 = 76.0;

/// Shows what the last pour did, and the buttons that choose a colour and pour it.
pub fn pour_bar(ui: &mut Ui, mode: &PracticeMode, controls: &mut Controls) -> Option<PracticeMessage> {
    widgets::fixed_height(ui, "result", CAPTION_HEIGHT, |ui| {
        ui.add_space(2.0);
        match (mode.refusal, mode.practice.last_result()) {
            (Some(refusal), _) => widgets::warning(ui, &refusal.to_string()),
            _ if mode.is_flowing() => {}
            (None, result) => {
                ui.label(result.as_deref().unwrap_or("Choose a colour, and then click the entrance to pour it."));
            }
        }
    });
    let mut message = None;
    ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.spacing_mut().button_padding.x = 8.0;
        for colour in Practice::COLOURS {
            if colour_button(ui, colour, mode.colour == colour) {
                message = Some(PracticeMessage::Choose(colour));
            }
        }
        let pour = ui.add(widgets::primary("Pour")).on_hover_text("Pours at the entrance. Enter does the same.");
        if pour.clicked() {
            message = Some(PracticeMessage::PourAt(mode.entrance()));
        }
        widgets::from_right(ui, |ui| controls.text(ui, ViewCommand::Numbers, "Numbers"));
    });
    message
}

/// Shows the button for one colour, and returns whether it was clicked.
fn colour_button(ui: &mut Ui, colour: Value, is_chosen: bool) -> bool {
    let (ink, name) = Ink::of_value(colour);
    let swatch = egui::IdSalt::new(name);
    let mut button = Button::new((Atom::custom(swatch, Vec2::splat(18.0)), name)).selected(is_chosen);
    if is_chosen {
        button = button.stroke((1.0, theme::ACCENT));
    }
    let shown = button.atom_ui(ui);
    if let Some(rect) = shown.rect(swatch) {
        widgets::paint_swatch(ui, rect, ink);
    }
    shown.response.clicked()
}

pub fn side(ui: &mut Ui, mode: &PracticeMode, controls: &mut Controls) -> Option<PracticeMessage> {
    let panel = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new("Try it yourself").font(theme::semibold(20.0)));
            widgets::from_right(ui, |ui| {
                controls.add(ui, ViewCommand::Practise, Button::new("Leave")).accessible_name("Leave")
            });
        });
        ui.label(
            "Find the verdict by pouring only at the entrance. A pour changes the entrance, and every connected cell \
             that holds the same number.",
        );
        ui.separator();
        let from_calls = calls(ui, mode, controls);
        ui.separator();
        let from_verdicts = verdicts(ui, mode);
        ui.separator();
        from_calls.or(from_verdicts).or(hints(ui, mode))
    });
    panel.inner
}

fn calls(ui: &mut Ui, mode: &PracticeMode, controls: &mut Controls) -> Option<PracticeMessage> {
    ui.label(widgets::strong("Your calls"));
    ui.label(RichText::new("Numbers: row, column, old colour, new colour").small().weak());
    let list = ScrollArea::vertical().id_salt("calls").auto_shrink(false).stick_to_bottom(true);
    list.max_height(CALLS_HEIGHT).min_scrolled_height(CALLS_HEIGHT).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 20.0;
        ui.spacing_mut().item_spacing.y = 1.0;
        if !mode.has_poured() {
            ui.weak("Each pour is listed here as the call that your program would make.");
        }
        for stage in mode.practice.stages() {
            let row = ui.horizontal(|ui| {
                widgets::swatch(ui, Ink::of_value(stage.dest).0);
                ui.add(Label::new(RichText::new(call(mode.entrance(), stage)).monospace().size(13.0)).truncate())
            });
            row.inner.on_hover_text(format!("It changed {}.", count(stage.cells, "cell")));
        }
    });
    let mut message = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        controls.text(ui, WindowCommand::Undo, "Undo");
        for (label, action) in
            [("Start again", PracticeMessage::StartAgain), ("Copy calls", PracticeMessage::CopyCalls)]
        {
            if ui.add_enabled(mode.has_poured(), Button::new(label)).clicked() {
                message = Some(action);
            }
        }
    });
    message
}

fn verdicts(ui: &mut Ui, mode: &PracticeMode) -> Option<PracticeMessage> {
    ui.label(widgets::strong("What have your pours shown?"));
    let mut message = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let size = vec2(((ui.available_width() - 8.0) / 3.0).floor(), 28.0);
        for verdict in Verdict::iter() {
            let button = Button::new(widgets::centred(verdict.to_string())).selected(mode.named == Some(verdict));
            if ui.add(button.gap(0.0).min_size(size)).accessible_name(format!("It is {verdict}")).clicked() {
                message = Some(PracticeMessage::Name(verdict));
            }
        }
    });
    widgets::fixed_height(ui, "judgement", JUDGEMENT_HEIGHT, |ui| {
        let Some(named) = mode.named else { return };
        let Judgement { standing, reason } = mode.practice.judge(named);
        let (mark, colour, heading) = match standing {
            Standing::Shown => {
                (Icon::CircleCheck, ui.visuals().hyperlink_color, format!("Yes, you have shown that it is {named}."))
            }
            Standing::RuledOut => (Icon::CircleX, ui.visuals().error_fg_color, format!("Your pours rule out {named}.")),
            Standing::NotShownYet => (Icon::CircleDashed, ui.visuals().warn_fg_color, "Not shown yet.".to_owned()),
        };
        ui.spacing_mut().item_spacing = vec2(5.0, 0.0);
        ui.horizontal(|ui| {
            ui.label(widgets::icon(mark).color(colour));
            ui.label(widgets::strong(heading).color(colour));
        });
        ui.label(reason);
    });
    message
}

fn hints(ui: &mut Ui, mode: &PracticeMode) -> Option<PracticeMessage> {
    let hints = mode.practice.hints();
    let label = if mode.hints_given == 0 { "Give me a hint" } else { "Another hint" };
    let button = Button::new((widgets::icon(Icon::Lightbulb), label));
    let asked = ui.add_enabled(mode.hints_given < hints.len(), button).accessible_name(label).clicked();
    let mut newest = None;
    for hint in hints.iter().take(mode.hints_given) {
        newest = Some(ui.label(*hint));
    }
    // In a low window, a hint that was just asked for would be below the edge.
    if let Some(newest) = newest.filter(|_| ui.input(|input| input.pointer.time_since_last_click() < 0.2)) {
        newest.scroll_to_me(None);
    }
    asked.then_some(PracticeMessage::Hint)
}
