//! The choices of each kind of export.

use egui::{Checkbox, DragValue, TextEdit, Ui};

use super::choices::{Audience, ExportChoices, ExportRequest, PictureSubject, Scope};
use crate::app::kit::widgets::section;
use crate::render::Style;
use crate::render::drawing::PictureKind;
use crate::render::worksheet::{Paper, WorksheetOptions};
use crate::words::count;

pub fn show(ui: &mut Ui, request: &mut ExportRequest) {
    if request.is_suite && request.choices.audience != Audience::Picture {
        scope(ui, request);
    }
    match request.choices.audience {
        Audience::Students => {
            section(ui, "Files");
            ui.radio_value(&mut request.choices.zip, true, "A zip");
            ui.radio_value(&mut request.choices.zip, false, "A folder");
            ui.checkbox(&mut request.with_answers, "Add the answers");
        }
        Audience::Print => print(ui, &mut request.choices),
        Audience::Grader => {
            section(ui, "Files");
            if !request.is_one_handout_maze() {
                ui.radio_value(&mut request.choices.flat, false, "A folder for each case");
                ui.radio_value(&mut request.choices.flat, true, "Flat: a file for each maze");
            }
            ui.checkbox(&mut request.choices.open_afterwards, "Open the folder afterwards");
        }
        Audience::Gradescope => {}
        Audience::Picture => picture(ui, request),
    }
}

fn scope(ui: &mut Ui, request: &mut ExportRequest) {
    section(ui, "Mazes");
    ui.radio_value(&mut request.scope, Scope::Suite, "The whole suite");
    if request.selected.len() > 1 {
        ui.radio_value(
            &mut request.scope,
            Scope::Selection,
            format!("The {}", count(request.selected.len(), "selected case")),
        );
    }
    let name = request.case().details.name.clone();
    let this = ui.radio_value(&mut request.scope, Scope::Maze, "This maze");
    if !name.is_empty() {
        this.on_hover_text(name);
    }
}

fn print(ui: &mut Ui, choices: &mut ExportChoices) {
    let WorksheetOptions { title, paper, per_page } = &mut choices.worksheet;
    section(ui, "Pages");
    ui.horizontal(|ui| {
        let label = ui.label("Title");
        ui.add(TextEdit::singleline(title).desired_width(f32::INFINITY)).labelled_by(label.id);
    });
    ui.horizontal(|ui| {
        ui.label("Paper");
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.selectable_value(paper, Paper::A4, "A4");
        ui.selectable_value(paper, Paper::Letter, "Letter");
    });
    ui.horizontal(|ui| {
        ui.label("Mazes a page").on_hover_text("A page holds fewer where they would be too small for a pencil.");
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for most in 1..=WorksheetOptions::MOST_PER_PAGE {
            ui.selectable_value(per_page, most, most.to_string());
        }
    });
    ui.checkbox(&mut choices.with_key, "Write the key too, as a second file");
}

fn picture(ui: &mut Ui, request: &mut ExportRequest) {
    let before = request.picture_detail();
    let mut detail = before;
    let picture = &mut request.choices.picture;
    section(ui, "File");
    for (kind, label) in [
        (PictureKind::Png, "PNG"),
        (PictureKind::Svg, "SVG"),
        (PictureKind::Gif, "Replay as a GIF"),
        (PictureKind::Strip, "Replay as a strip"),
    ] {
        ui.radio_value(&mut picture.kind, kind, label);
    }
    section(ui, "Content");
    let is_still = matches!(picture.kind, PictureKind::Png | PictureKind::Svg);
    ui.add_enabled_ui(is_still, |ui| {
        ui.radio_value(&mut picture.subject, PictureSubject::Question, "The question, with no verdict");
        ui.radio_value(&mut picture.subject, PictureSubject::Answer, "The answer, as on the canvas");
        ui.radio_value(&mut picture.subject, PictureSubject::Bare, "The bare maze only");
    });
    let shows = |subject| is_still && picture.subject == subject;
    let (is_question, is_bare) = (shows(PictureSubject::Question), shows(PictureSubject::Bare));
    ui.horizontal(|ui| {
        let mut fixed_rulers = is_question;
        let rulers = if is_question || is_bare { &mut fixed_rulers } else { &mut detail.rulers };
        ui.add_enabled(!is_question && !is_bare, Checkbox::new(rulers, "Rulers"));
        let numbers = ui.add_enabled(!is_bare, Checkbox::new(&mut detail.numbers, "Matrix numbers"));
        numbers.on_hover_text("In cells of 18 pixels or more.");
    });
    ui.checkbox(&mut picture.black_and_white, "Black and white, for print");
    ui.horizontal(|ui| {
        let label = ui.label("Pixels a cell");
        ui.add(DragValue::new(&mut detail.cell).range(1..=Style::MAX_CELL)).labelled_by(label.id);
    });
    let (width, height) = (detail.size.width() * detail.cell, detail.size.height() * detail.cell);
    ui.weak(format!("The maze is {width} x {height} pixels."));
    if detail != before {
        picture.detail = Some(detail);
    }
}
