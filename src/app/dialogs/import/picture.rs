use std::sync::Arc;

use egui::{Button, ScrollArea, Ui, vec2};

use super::overlay::PictureOverlay;
use super::{ends, layout};
use crate::app::dialogs::dialog::{Dialog, Reply, confirm, room};
use crate::app::jobs::{Job, Jobs};
use crate::app::kit::widgets;
use crate::editor::{Opened, Origin};
use crate::formats::ReadOptions;
use crate::formats::import::picture::{
    self, Colours, Corrections, Image, PictureAttempt, PictureLayout, PictureQuestion,
};
use crate::generate::repair::{FitError, fit};
use crate::maze::Maze;
use crate::solve::Analysis;

const CHOICES_WIDTH: f32 = 360.0;
const MAX_HEIGHT: f32 = 560.0;
/// The height of the status text. It is fixed at three lines, so that the controls below it never move.
const STATUS_HEIGHT: f32 = 54.0;
/// The height of the row of buttons that answer the reader's question.
const ANSWERS_HEIGHT: f32 = 30.0;

/// The dialog that imports a picture. It draws the maze that was found over the picture, and lets the user correct the
/// grid, the colours and the ends.
pub struct ImportPicture {
    name: String,
    image: Arc<Image>,
    overlay: Option<PictureOverlay>,
    choices: PictureImportChoices,
    job: Option<Job<PictureOutcome>>,
    outcome: Option<PictureOutcome>,
    jobs: Jobs,
}

#[derive(Clone, Default, PartialEq)]
struct PictureImportChoices {
    corrections: Corrections,
    options: ReadOptions,
    fit_to_handout: bool,
}

struct PictureOutcome {
    choices: PictureImportChoices,
    attempt: PictureAttempt,
    /// The maze to import, if the picture was read.
    maze: Option<Result<Maze, FitError>>,
    about: String,
}

impl ImportPicture {
    pub fn new(name: String, image: Image, jobs: Jobs) -> Self {
        let choices = PictureImportChoices::default();
        Self { name, image: Arc::new(image), overlay: None, choices, job: None, outcome: None, jobs }
    }

    /// Takes a finished reading and starts the next. Only one runs at a time, since a drag changes the choices in every
    /// frame.
    fn update(&mut self) -> Result<(), String> {
        if let Some(result) = self.job.as_ref().and_then(Job::poll) {
            self.job = None;
            self.outcome = Some(result.map_err(|broken| broken.to_string())?);
        }
        if self.job.is_none() && self.current().is_none() {
            let image = self.image.clone();
            let choices = self.choices.clone();
            self.job = Some(self.jobs.start(Jobs::SLOW, move |_| PictureOutcome::of(&image, choices)));
        }
        Ok(())
    }

    /// Returns the outcome of the present choices, once it is known.
    fn current(&self) -> Option<&PictureOutcome> {
        self.outcome.as_ref().filter(|outcome| outcome.choices == self.choices)
    }

    fn layout(&self) -> Option<PictureLayout> {
        self.choices.corrections.layout.or(self.outcome.as_ref().map(|outcome| outcome.attempt.layout))
    }

    fn status(&self, ui: &mut Ui) {
        let Some(outcome) = &self.outcome else {
            ui.weak(format!("Reading {}…", self.name));
            return;
        };
        let red = ui.visuals().error_fg_color;
        match (&outcome.attempt.reading, &outcome.maze) {
            (Err(error), _) => {
                ui.colored_label(red, widgets::sentence(&error.fault()));
            }
            (_, Some(Err(error))) => {
                ui.colored_label(red, format!("It cannot be fitted: {error}"));
            }
            _ if !outcome.attempt.unclear.is_empty() => {
                ui.label(widgets::strong(&outcome.about));
                let cells = crate::words::count(outcome.attempt.unclear.len(), "unclear cell");
                widgets::warning(ui, &format!("Check the {cells}, shown in orange."));
            }
            (Ok(reading), _) => {
                ui.label(widgets::strong(&outcome.about));
                if reading.has_blocked_end() {
                    widgets::warning(ui, "A wall stands on an end. Place the ends below.");
                } else {
                    ui.weak("Blue lines are the walls that were read.");
                }
            }
        }
    }

    /// Asks what the reader could not decide.
    fn answers(&mut self, ui: &mut Ui) {
        let Some(attempt) = self.outcome.as_ref().map(|outcome| &outcome.attempt) else { return };
        let PictureImportChoices { corrections, options, .. } = &mut self.choices;
        let layout = attempt.layout;
        ui.horizontal(|ui| match attempt.question {
            Some(PictureQuestion::Grid) if corrections.layout.is_none() => {
                if ui.button("Use the grid as shown").clicked() {
                    corrections.layout = Some(layout);
                }
                ui.weak("or correct it below.");
            }
            Some(PictureQuestion::WallColour) => {
                for (label, is_dark) in [("The walls are dark", true), ("The walls are light", false)] {
                    if ui.button(label).clicked() {
                        let is_as_shown = layout.tones.has_dark_walls() == is_dark;
                        let tones = if is_as_shown { layout.tones } else { layout.tones.swapped() };
                        corrections.layout = Some(PictureLayout { tones, ..layout });
                    }
                }
            }
            Some(PictureQuestion::Colours { possible_ends }) => {
                if let Some(ends) = possible_ends
                    && ui.button("They are the ends").clicked()
                {
                    options.entrance = Some(ends.entrance);
                    options.exit = Some(ends.exit);
                    corrections.colours = Colours::AllCorridor;
                }
                for (label, colours) in
                    [("Red is a minotaur", Colours::RedIsMinotaur), ("Ignore", Colours::AllCorridor)]
                {
                    if ui.button(label).clicked() {
                        corrections.colours = colours;
                    }
                }
            }
            None if attempt.reading.is_err() => {
                ui.weak("Click the entrance and right-click the exit.");
            }
            _ => {}
        });
    }

    fn controls(&mut self, ui: &mut Ui) {
        let (Some(before), Some(outcome)) = (self.layout(), &self.outcome) else { return };
        let PictureImportChoices { corrections, options, fit_to_handout } = &mut self.choices;
        ends::choices(ui, options, outcome.attempt.cells.as_ref().map(Maze::ends));
        // This check box is always shown, so that the controls below it do not move when a result comes in.
        let has_other_ends = outcome.attempt.reading.as_ref().is_ok_and(|reading| !reading.maze.has_handout_ends());
        ui.add_enabled_ui(*fit_to_handout || has_other_ends, |ui| ends::fit_choice(ui, fit_to_handout));
        let mut layout = before;
        layout::grid_choices(ui, &mut layout.grid, &self.image);
        layout::colour_choices(ui, &mut layout.tones, &mut corrections.colours);
        if layout != before {
            corrections.layout = Some(layout);
        }
        ui.add_space(6.0);
        if ui.add_enabled(corrections.layout.is_some(), Button::new("Find the grid again")).clicked() {
            corrections.layout = None;
        }
    }

    fn picture(&mut self, ui: &mut Ui, height: f32) {
        let layout = self.layout();
        let attempt = self.outcome.as_ref().map(|outcome| &outcome.attempt);
        let overlay = self.overlay.get_or_insert_with(|| PictureOverlay::new(ui, &self.image));
        let shown = overlay.show(ui, vec2(ui.available_width(), height), attempt, layout.map(|layout| layout.grid));
        if let (Some(grid), Some(layout)) = (shown.dragged, layout) {
            self.choices.corrections.layout = Some(PictureLayout { grid, ..layout });
        }
        if let Some(pos) = shown.cell {
            ends::take_click(&shown.response, pos, &mut self.choices.options);
        }
    }
}

impl PictureOutcome {
    fn of(image: &Image, choices: PictureImportChoices) -> Self {
        let attempt = picture::attempt(image, choices.corrections, &choices.options);
        let read = attempt.reading.as_ref().ok().map(|reading| &reading.maze);
        let maze = read.map(|maze| if choices.fit_to_handout { fit(maze) } else { Ok(maze.clone()) });
        let about = match &maze {
            Some(Ok(maze)) => format!("{}, {}", Analysis::of(maze).verdict(), maze.size().in_full()),
            _ => String::new(),
        };
        Self { choices, attempt, maze, about }
    }

    fn to_open(&self, name: &str) -> Option<Opened> {
        let warnings = self.attempt.reading.as_ref().ok()?.warnings.clone();
        Some(Opened::of_maze(self.maze.clone()?.ok()?, Origin { warnings, ..Origin::imported(name) }))
    }
}

impl Dialog for ImportPicture {
    type Answer = Opened;

    fn title(&self) -> &str {
        "Import a picture"
    }

    fn width(&self) -> f32 {
        1000.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        if let Err(broken) = self.update() {
            return Reply::Failed(broken);
        }
        let height = MAX_HEIGHT.min(room(ui));
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(CHOICES_WIDTH);
                widgets::fixed_height(ui, "status", STATUS_HEIGHT, |ui| self.status(ui));
                widgets::fixed_height(ui, "answers", ANSWERS_HEIGHT, |ui| self.answers(ui));
                let rest = height - STATUS_HEIGHT - ANSWERS_HEIGHT - 2.0 * ui.spacing().item_spacing.y;
                ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
                let list = ScrollArea::vertical().auto_shrink(false).max_height(rest).min_scrolled_height(rest);
                list.show(ui, |ui| self.controls(ui));
            });
            self.picture(ui, height);
        });
        if self.job.is_none() && self.current().is_none() {
            ui.ctx().request_repaint();
        }
        let ready = self.current().and_then(|outcome| outcome.to_open(&self.name));
        confirm(ui, "Import", ready, |opened| opened)
    }
}
