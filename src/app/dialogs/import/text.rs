use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{ComboBox, Grid, Label, RichText, ScrollArea, Sense, Ui, Vec2};
use strum::IntoEnumIterator;

use super::ends;
use crate::app::dialogs::dialog::{Dialog, Reply, confirm, room};
use crate::app::jobs::{Job, Jobs};
use crate::app::kit::{Preview, widgets};
use crate::editor::{Opened, Origin};
use crate::formats::{self, EndsFrom, Meaning, ReadError, ReadOptions, Reading};
use crate::fs::{Stamp, disk};
use crate::generate::repair::{FitError, fit};
use crate::maze::{Ends, Maze};
use crate::render::{Layers, Scene};
use crate::solve::Analysis;

const PREVIEW: f32 = 380.0;

/// The dialog for text that leaves a doubt, or that can only be read. It asks what the characters mean and where the ends are,
/// and shows a preview.
pub struct Import {
    path: PathBuf,
    /// The file as it was before it was read.
    stamp: Option<Stamp>,
    name: String,
    bytes: Arc<Vec<u8>>,
    symbols: Vec<char>,
    choices: TextChoices,
    /// The choices that were last tried. `outcome` holds their result once the job has ended.
    tried: Option<TextChoices>,
    job: Option<Job<TextOutcome>>,
    outcome: Option<TextOutcome>,
    /// Whether the file stands for the others that are opened with it.
    is_sample: bool,
    jobs: Jobs,
}

#[derive(Clone, Default, PartialEq)]
struct TextChoices {
    options: ReadOptions,
    fit_to_handout: bool,
}

struct TextOutcome {
    read: Result<ReadMaze, ReadError>,
    preview: Option<Preview>,
    /// The lines of the file round the fault, which are shown when there is no preview.
    excerpt: Option<String>,
}

struct ReadMaze {
    reading: Reading,
    /// The maze to import. It is fitted to the handout if the user chose that.
    maze: Result<Maze, FitError>,
    about: String,
}

impl Import {
    pub fn new(path: &Path, stamp: Option<Stamp>, bytes: Vec<u8>, jobs: Jobs) -> Self {
        Self {
            path: path.to_owned(),
            stamp,
            name: disk::file_name(path),
            symbols: formats::symbols(&bytes),
            bytes: Arc::new(bytes),
            choices: TextChoices::default(),
            tried: None,
            job: None,
            outcome: None,
            is_sample: false,
            jobs,
        }
    }

    /// Returns the dialog for a file whose format will be used to read other files.
    pub fn for_sample(path: &Path, bytes: Vec<u8>, jobs: Jobs) -> Self {
        Self { is_sample: true, ..Self::new(path, None, bytes, jobs) }
    }

    fn update(&mut self) {
        if self.tried.as_ref() != Some(&self.choices) {
            self.tried = Some(self.choices.clone());
            let bytes = self.bytes.clone();
            let choices = self.choices.clone();
            self.job = Some(self.jobs.start(bytes.len() * 4, move |_| TextOutcome::of(&bytes, &choices)));
        }
        if let Some(result) = self.job.as_ref().and_then(Job::poll) {
            self.outcome = result.ok();
            self.job = None;
        }
    }

    /// Returns the outcome of the present choices, once it is known.
    fn current(&self) -> Option<&TextOutcome> {
        self.outcome.as_ref().filter(|_| self.job.is_none() && self.tried.as_ref() == Some(&self.choices))
    }

    fn open(&self, reading: &Reading, maze: &Maze) -> Opened {
        if !self.choices.fit_to_handout {
            return Opened::of_import(&self.path, self.stamp, &self.bytes, reading.clone());
        }
        Opened::of_maze(maze.clone(), Origin { warnings: reading.warnings.clone(), ..Origin::imported(&self.name) })
    }

    fn status(&self, ui: &mut Ui) {
        let name = &self.name;
        let red = ui.visuals().error_fg_color;
        match self.current().map(|outcome| &outcome.read) {
            None => ui.weak(format!("Reading {name}…")),
            Some(Err(error)) => {
                let way_out = match error.place() {
                    Some(_) => "If that is a typo, fix the file. If not, choose below how to read it.",
                    None => "Choose below how to read it.",
                };
                ui.colored_label(red, format!("{name}: {}. {way_out}", error.fault()))
            }
            Some(Ok(ReadMaze { maze: Err(error), .. })) => {
                ui.colored_label(red, format!("It cannot be fitted: {error}"))
            }
            Some(Ok(read)) => ui.label(format!("{name}: {}", read.about)),
        };
    }

    fn character_choices(&mut self, ui: &mut Ui) {
        let legend = self.outcome.as_ref().and_then(TextOutcome::reading).map_or(&[][..], |reading| &reading.legend);
        let meaning_in = |list: &[(char, Meaning)], wanted: char| {
            list.iter().rev().find_map(|&(symbol, meaning)| (symbol == wanted).then_some(meaning))
        };
        let mut shown = self.symbols.clone();
        shown.retain(|&symbol| legend.is_empty() || meaning_in(legend, symbol).is_some());
        if !shown.is_empty() {
            widgets::section(ui, "Characters");
        }
        let given = &mut self.choices.options.meanings;
        Grid::new("legend").min_col_width(34.0).show(ui, |ui| {
            for (index, &symbol) in shown.iter().enumerate() {
                let name = formats::symbol_name(symbol);
                ui.label(&name);
                let now = meaning_in(given, symbol).or(meaning_in(legend, symbol));
                let list = ComboBox::from_id_salt(symbol).width(92.0);
                let list = list.selected_text(now.map_or("automatic", Meaning::name)).show_ui(ui, |ui| {
                    for meaning in Meaning::iter() {
                        if ui.selectable_label(now == Some(meaning), meaning.name()).clicked() {
                            given.push((symbol, meaning));
                        }
                    }
                });
                list.response.accessible_name(format!("Meaning of {name}"));
                if index % 2 == 1 {
                    ui.end_row();
                }
            }
        });
    }

    fn end_choices(&mut self, ui: &mut Ui) {
        ends::choices(ui, &mut self.choices.options, self.outcome.as_ref().and_then(TextOutcome::ends));
        let reading = self.outcome.as_ref().and_then(TextOutcome::reading);
        if !self.is_sample && reading.is_some_and(|reading| !reading.maze.has_handout_ends()) {
            ends::fit_choice(ui, &mut self.choices.fit_to_handout);
        }
    }

    fn preview(&mut self, ui: &mut Ui, side: f32) {
        let Some(preview) = self.outcome.as_mut().and_then(|outcome| outcome.preview.as_mut()) else {
            let excerpt = self.outcome.as_ref().and_then(|outcome| outcome.excerpt.as_deref());
            ui.allocate_ui(Vec2::splat(side), |ui| {
                ui.set_min_height(side);
                ui.add(Label::new(RichText::new(excerpt.unwrap_or("No preview yet")).monospace()).extend());
            });
            return;
        };
        let response = preview.show(ui, Vec2::splat(side)).interact(Sense::CLICK);
        let Some(pos) = response.interact_pointer_pos().and_then(|at| preview.cell_at(at)) else { return };
        // Fitting moves the cells, so a click on a fitted maze cannot be turned into a place in the file.
        if self.choices.fit_to_handout {
            return;
        }
        ends::take_click(&response, pos, &mut self.choices.options);
    }
}

impl TextOutcome {
    fn of(bytes: &[u8], choices: &TextChoices) -> Self {
        match formats::read_with(bytes, &choices.options) {
            Ok(reading) => {
                let maze = if choices.fit_to_handout { fit(&reading.maze) } else { Ok(reading.maze.clone()) };
                let analysis = Analysis::of(maze.as_ref().unwrap_or(&reading.maze));
                let about = format!("{}, {}. {}", analysis.verdict(), analysis.maze.size().in_full(), analysis.why);
                let preview = Preview::new(Scene::layered(&analysis, &Layers::default()));
                Self { read: Ok(ReadMaze { reading, maze, about }), preview: Some(preview), excerpt: None }
            }
            Err(error) => {
                // Where only the ends are in doubt, the cells can be shown, so that the ends can be clicked.
                let meanings = choices.options.meanings.clone();
                let with_given = ReadOptions { ends: EndsFrom::Handout, ..choices.options.clone() };
                let without_given = ReadOptions { meanings, ..ReadOptions::with_handout_ends() };
                let cells =
                    [with_given, without_given].iter().find_map(|options| formats::read_with(bytes, options).ok());
                let preview = cells.map(|reading| Preview::without_ends(Scene::plain(&reading.maze)));
                let excerpt = if preview.is_none() { formats::excerpt(bytes, &error) } else { None };
                Self { read: Err(error), preview, excerpt }
            }
        }
    }

    fn reading(&self) -> Option<&Reading> {
        self.read.as_ref().ok().map(|read| &read.reading)
    }

    fn ends(&self) -> Option<Ends> {
        let maze = self.reading().map(|reading| &reading.maze);
        maze.or(self.preview.as_ref().map(|preview| &preview.scene.maze)).map(Maze::ends)
    }
}

impl Dialog for Import {
    type Answer = Opened;

    fn title(&self) -> &str {
        "Import a maze"
    }

    fn width(&self) -> f32 {
        820.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        self.update();
        let side = PREVIEW.min(room(ui));
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - side - 10.0);
                ScrollArea::vertical().max_height(side).min_scrolled_height(side).show(ui, |ui| {
                    if self.is_sample {
                        ui.label("Any other file that leaves a doubt will be read in the same format as this one.");
                    }
                    self.status(ui);
                    self.character_choices(ui);
                    self.end_choices(ui);
                });
            });
            self.preview(ui, side);
        });
        let read = self.current().and_then(|outcome| outcome.read.as_ref().ok());
        let ready = read.and_then(|read| Some((&read.reading, read.maze.as_ref().ok()?)));
        confirm(ui, "Import", ready, |(reading, maze)| self.open(reading, maze))
    }
}
