//! The look of everything around the canvas. The maze's own colours are in `render`.

use egui::{Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, Stroke};
use egui::{Style, TextStyle, Theme, Ui, vec2};

use crate::maze::Verdict;
use crate::render::{Palette, REGULAR_FONT, Rgb, SEMIBOLD_FONT};

pub const BODY: f32 = 13.5;
const SEMIBOLD: &str = "semibold";

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.options_mut(|options| {
        // Ctrl with plus, minus and zero zooms the maze, not the window.
        options.zoom_with_keyboard = false;
        options.fallback_theme = Theme::Light;
    });
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| {
            set_metrics(style);
            set_colours(style, theme);
        });
    }
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let on_the_line = egui::FontTweak { y_offset_factor: 0.14, ..Default::default() };
    let icons = FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES).tweak(on_the_line);
    fonts.font_data.insert("icons".to_owned(), icons.into());
    fonts.font_data.insert("regular".to_owned(), FontData::from_static(REGULAR_FONT).into());
    fonts.font_data.insert(SEMIBOLD.to_owned(), FontData::from_static(SEMIBOLD_FONT).into());
    let fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for (family, font) in [(FontFamily::Proportional, "regular"), (FontFamily::Name(SEMIBOLD.into()), SEMIBOLD)] {
        // The icons come right after the text font: the fallbacks use some of the same private code points.
        let mut names = vec![font.to_owned(), "icons".to_owned()];
        names.extend(fallbacks.iter().cloned());
        fonts.families.insert(family, names);
    }
    fonts
}

fn set_metrics(style: &mut Style) {
    style.text_styles.insert(TextStyle::Small, FontId::proportional(12.0));
    style.text_styles.insert(TextStyle::Body, FontId::proportional(BODY));
    style.text_styles.insert(TextStyle::Button, FontId::proportional(BODY));
    style.text_styles.insert(TextStyle::Heading, semibold(18.0));
    style.text_styles.insert(TextStyle::Monospace, FontId::monospace(12.0));
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.spacing.interact_size.y = 25.0;
    style.spacing.icon_width = 16.0;
    style.spacing.icon_spacing = 7.0;
    style.spacing.icon_width_inner = 9.0;
    style.spacing.scroll = egui::style::ScrollStyle {
        foreground_color: true,
        dormant_handle_opacity: 0.25,
        active_handle_opacity: 0.35,
        interact_handle_opacity: 0.55,
        ..egui::style::ScrollStyle::thin()
    };
    style.interaction.selectable_labels = false;
}

fn set_colours(style: &mut Style, theme: Theme) {
    let pick = |light: u32, dark: u32| hex(if theme == Theme::Light { light } else { dark });
    let palette = if theme == Theme::Light { Palette::Light } else { Palette::Dark };
    let text = colour(palette.text());
    let visuals = &mut style.visuals;
    visuals.panel_fill = pick(0xfaf8f3, 0x1b1f26);
    visuals.window_fill = pick(0xfefdfa, 0x232831);
    visuals.window_stroke.color = pick(0xd9d2c3, 0x3a424f);
    visuals.faint_bg_color = pick(0xefebe1, 0x272d36);
    visuals.weak_text_color = Some(pick(0x646b77, 0x9aa3b1));
    visuals.warn_fg_color = pick(0x96590a, 0xf0b957);
    visuals.error_fg_color = colour(palette.verdict(Verdict::Dead));
    visuals.selection.bg_fill = pick(0xd6e6f9, 0x28497a);
    visuals.selection.stroke = Stroke::new(1.0, pick(0x123f85, 0xe6f0ff));
    visuals.hyperlink_color = pick(0x1558b0, 0x7db4f5);
    visuals.slider_trailing_fill = true;
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.popup_shadow = egui::Shadow { offset: [0, 4], blur: 16, spread: 0, color: Color32::from_black_alpha(40) };

    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = pick(0xe0d9ca, 0x2f3641);
    widgets.noninteractive.fg_stroke.color = text;
    for (state, fill) in [
        (&mut widgets.inactive, pick(0xffffff, 0x2b323d)),
        (&mut widgets.hovered, pick(0xece7db, 0x38404e)),
        (&mut widgets.active, pick(0xded7c6, 0x465061)),
        (&mut widgets.open, pick(0xece7db, 0x38404e)),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.fg_stroke = Stroke::new(1.6, text);
        // Without an edge, an empty text field or check box is all but invisible.
        state.bg_stroke = Stroke::new(1.0, pick(0xa9a291, 0x687386));
        // With rounder corners, a check box looks like a radio button.
        state.corner_radius = CornerRadius::same(3);
        state.expansion = 0.0;
    }
}

/// Returns the colour of the empty part of a slider or a progress bar.
pub fn track_colour(ui: &Ui) -> Color32 {
    ui.visuals().window_stroke.color
}

pub fn semibold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(SEMIBOLD.into()))
}

/// The colour of the primary button.
pub const ACCENT: Color32 = hex(0x2266c0);

pub fn palette(ui: &Ui) -> Palette {
    if ui.visuals().dark_mode { Palette::Dark } else { Palette::Light }
}

pub fn colour(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn verdict_colour(ui: &Ui, verdict: Verdict) -> Color32 {
    colour(palette(ui).verdict(verdict))
}

pub fn panel_frame(ui: &Ui, across: i8, down: i8) -> Frame {
    Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(across, down))
}

/// Returns the frame for the middle of a screen, which has the same background as the canvas.
pub fn page_frame(ui: &Ui) -> Frame {
    Frame::new().fill(colour(palette(ui).paper())).inner_margin(Margin::symmetric(16, 12))
}

pub fn card_frame(ui: &Ui) -> Frame {
    panel_frame(ui, 16, 14).corner_radius(10).stroke(ui.visuals().widgets.noninteractive.bg_stroke)
}

pub fn dialog_frame(ctx: &Context) -> Frame {
    Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(12)
}

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}
