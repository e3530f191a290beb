//! The look of everything around the canvas. The maze's own colours are in `render`.

use egui::{Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, Stroke};
use egui::{TextStyle, Theme, Ui, vec2};

use crate::render::{Palette, Rgb};

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let on_the_line = egui::FontTweak { y_offset_factor: 0.08, ..Default::default() };
    fonts
        .font_data
        .insert("icons".to_owned(), FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES).tweak(on_the_line).into());
    // Right after the text font: the emoji fonts use some of the same private code points.
    fonts.families.entry(FontFamily::Proportional).or_default().insert(1, "icons".to_owned());
    ctx.set_fonts(fonts);
    // Ctrl with plus, minus and zero zooms the maze, not the window.
    ctx.options_mut(|options| (options.zoom_with_keyboard, options.fallback_theme) = (false, Theme::Light));

    for (theme, palette) in [(Theme::Light, Palette::Light), (Theme::Dark, Palette::Dark)] {
        let pick = |light: u32, dark: u32| hex(if theme == Theme::Light { light } else { dark });
        ctx.style_mut_of(theme, |style| {
            for (text, size) in [
                (TextStyle::Small, 11.5),
                (TextStyle::Body, 14.0),
                (TextStyle::Button, 14.0),
                (TextStyle::Heading, 19.0),
            ] {
                style.text_styles.insert(text, FontId::proportional(size));
            }
            style.spacing.item_spacing = vec2(8.0, 5.0);
            style.spacing.button_padding = vec2(8.0, 3.0);
            style.spacing.interact_size.y = 23.0;
            style.spacing.scroll = egui::style::ScrollStyle::thin();
            style.interaction.selectable_labels = false;
            let (visuals, text) = (&mut style.visuals, colour(palette.text()));
            visuals.panel_fill = pick(0xfaf7f0, 0x1b1f26);
            visuals.window_fill = pick(0xfdfbf6, 0x21262e);
            visuals.faint_bg_color = pick(0xf2ede2, 0x272d36);
            visuals.weak_text_color = Some(pick(0x646b77, 0x9aa3b1));
            visuals.warn_fg_color = pick(0x96590a, 0xf0b957);
            visuals.error_fg_color = colour(palette.verdict(crate::maze::Verdict::Dead));
            visuals.selection.bg_fill = pick(0xcbe1f8, 0x28507f);
            visuals.selection.stroke = Stroke::new(1.0, pick(0x12376f, 0xe6f0ff));
            visuals.hyperlink_color = pick(0x1558b0, 0x7db4f5);
            visuals.slider_trailing_fill = true;
            let widgets = &mut visuals.widgets;
            widgets.noninteractive.bg_stroke.color = pick(0xddd5c4, 0x343b46);
            let fills = [
                pick(0xebe5d7, 0x303743),
                pick(0xe0d8c6, 0x3c4453),
                pick(0xd5cbb5, 0x485263),
                pick(0xe0d8c6, 0x3c4453),
            ];
            for (state, fill) in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active, &mut widgets.open]
                .into_iter()
                .zip(fills)
            {
                (state.bg_fill, state.weak_bg_fill, state.fg_stroke.color) = (fill, fill, text);
                state.corner_radius = CornerRadius::same(5);
            }
            // Without an edge, an empty text field or check box is all but invisible.
            widgets.inactive.bg_stroke = Stroke::new(1.0, pick(0xcdc3ad, 0x4a5362));
            widgets.noninteractive.fg_stroke.color = text;
        });
    }
}

pub fn palette(ui: &Ui) -> Palette {
    if ui.visuals().dark_mode { Palette::Dark } else { Palette::Light }
}

pub fn colour(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn panel_frame(ui: &Ui, across: i8, down: i8) -> Frame {
    Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(across, down))
}

pub fn dialog_frame(ctx: &Context) -> Frame {
    Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(10)
}

fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}
