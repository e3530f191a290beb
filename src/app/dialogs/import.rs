use std::path::PathBuf;
use std::sync::Arc;

use egui::{ComboBox, DragValue, Grid, ScrollArea, Sense, Ui, Vec2};

use super::{Dialog, Flow, confirm};
use crate::app::preview::Preview;
use crate::app::task::Then;
use crate::app::{App, widgets};
use crate::editor::Document;
use crate::formats::{self, EndsFrom, Meaning, ReadError, ReadOptions, Reading, disk};
use crate::maze::{Case, Maze, Size};
use crate::render::{Layers, Scene};
use crate::repair::{FitError, fit};
use crate::solve::Analysis;
use crate::workspace::{Job, Origin};

const PREVIEW: f32 = 380.0;

/// For a file that is not plainly a `maze.txt`: what its characters mean and where its ends are, with a preview.
pub struct Import {
    path: PathBuf,
    bytes: Arc<Vec<u8>>,
    symbols: Vec<char>,
    /// The reader's options, and whether to fit the maze to the handout.
    choices: (ReadOptions, bool),
    job: Option<((ReadOptions, bool), Job<Outcome>)>,
    outcome: Option<Outcome>,
    opened: Option<Then>,
}

struct Outcome {
    read: Result<(Reading, Result<Maze, FitError>, String), ReadError>,
    preview: Option<Preview>,
    /// What stands in for a preview.
    excerpt: Option<String>,
}

impl Import {
    pub fn new(path: PathBuf, bytes: Vec<u8>, opened: Then) -> Self {
        Self {
            path,
            symbols: formats::symbols(&bytes),
            bytes: Arc::new(bytes),
            choices: Default::default(),
            job: None,
            outcome: None,
            opened: Some(opened),
        }
    }

    /// Returns whether the outcome is that of the present choices.
    fn update(&mut self, app: &App) -> bool {
        if self.job.as_ref().is_none_or(|(choices, _)| *choices != self.choices) {
            let (bytes, (options, fitted)) = (self.bytes.clone(), self.choices.clone());
            self.job = Some((
                self.choices.clone(),
                app.jobs.start(bytes.len() * 4, move |_| Outcome::of(&bytes, &options, fitted)),
            ));
        }
        match self.job.as_ref().and_then(|(_, job)| job.poll()) {
            Some(Ok(outcome)) => self.outcome = Some(outcome),
            // The job has ended, and its result was taken before.
            Some(Err(_)) => {}
            None => return false,
        }
        true
    }

    fn controls(&mut self, ui: &mut Ui) {
        let ((options, fitted), read) =
            (&mut self.choices, self.outcome.as_ref().and_then(|outcome| outcome.read.as_ref().ok()));
        let found =
            |c: char| read.and_then(|read| read.0.legend.iter().find(|entry| entry.0 == c)).map(|entry| entry.1);
        let shown: Vec<char> = self
            .symbols
            .iter()
            .copied()
            .filter(|&c| read.is_none_or(|read| read.0.legend.is_empty()) || found(c).is_some())
            .collect();
        if !shown.is_empty() {
            widgets::section(ui, "Characters");
        }
        Grid::new("legend").min_col_width(34.0).show(ui, |ui| {
            for (index, &c) in shown.iter().enumerate() {
                let name = formats::symbol_name(c);
                ui.label(&name);
                let now = options.meanings.iter().rfind(|given| given.0 == c).map(|given| given.1).or(found(c));
                let meanings = ComboBox::from_id_salt(c)
                    .width(92.0)
                    .selected_text(now.map_or("automatic", Meaning::name))
                    .show_ui(ui, |ui| {
                        let picked = Meaning::ALL.map(|meaning| {
                            ui.selectable_label(now == Some(meaning), meaning.name()).clicked().then_some((c, meaning))
                        });
                        options.meanings.extend(picked.into_iter().flatten());
                    });
                meanings.response.accessible_name(format!("Meaning of {name}"));
                if index % 2 == 1 {
                    ui.end_row();
                }
            }
        });

        widgets::section(ui, "Entrance and exit");
        let given = options.entrance.is_some();
        for (ends, label) in [
            (EndsFrom::File, "As the file marks them"),
            (EndsFrom::Gaps, "The border's two gaps"),
            (EndsFrom::Handout, "The handout's places"),
        ] {
            if ui.radio(options.ends == ends && !given, label).clicked() {
                (options.ends, options.entrance, options.exit) = (ends, None, None);
            }
        }
        let ends = read
            .map(|read| read.0.maze.ends())
            .or(self.outcome.as_ref().and_then(|outcome| Some(outcome.preview.as_ref()?.scene.maze.ends())));
        if ui.radio(given, "These cells; or click and right-click the preview").clicked() {
            (options.ends, options.entrance, options.exit) = (
                EndsFrom::File,
                Some(ends.map(|ends| ends.entrance).unwrap_or_default()),
                Some(ends.map(|ends| ends.exit).unwrap_or_default()),
            );
        }
        for (name, pos) in [("Entrance", &mut options.entrance), ("Exit", &mut options.exit)]
            .into_iter()
            .filter_map(|(name, pos)| Some((name, pos.as_mut()?)))
        {
            ui.horizontal(|ui| {
                ui.add_sized([70.0, 20.0], egui::Label::new(name));
                for (part, index) in [("row ", &mut pos.row), ("column ", &mut pos.col)] {
                    ui.add(DragValue::new(index).prefix(part).range(0..=Size::MAX_SIDE - 1))
                        .accessible_name(format!("{name} {part}"));
                }
            });
        }
        if read.is_some_and(|read| !read.0.maze.has_handout_ends()) {
            ui.checkbox(fitted, "Fit to handout, with a margin and two corridors");
        }
    }
}

impl Outcome {
    fn of(bytes: &[u8], options: &ReadOptions, fitted: bool) -> Self {
        let mut preview = None;
        let read = formats::read_with(bytes, options).map(|reading| {
            let maze = if fitted { fit(&reading.maze) } else { Ok(reading.maze.clone()) };
            let analysis = Analysis::of(maze.as_ref().unwrap_or(&reading.maze));
            preview = Some(Preview::new(Scene::layered(&analysis, &Layers::default())));
            (reading, maze, format!("{}, {} cells. {}", analysis.verdict(), analysis.maze.size(), analysis.why))
        });
        // Where only the ends are in doubt, the cells can be shown, so that the ends can be clicked.
        let bare = || {
            formats::read_with(
                bytes,
                &ReadOptions { ends: EndsFrom::Handout, entrance: None, exit: None, ..options.clone() },
            )
            .ok()
        };
        let preview = preview.or_else(|| Some(Preview::new(Scene::plain(&bare()?.maze))));
        let excerpt =
            read.as_ref().err().filter(|_| preview.is_none()).and_then(|error| formats::excerpt(bytes, error));
        Self { read, preview, excerpt }
    }
}

impl Dialog for Import {
    fn title(&self) -> &str {
        "Import a maze"
    }

    fn width(&self) -> f32 {
        820.0
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Flow {
        let (current, name, side) = (self.update(app), disk::file_name(&self.path), PREVIEW.min(super::room(ui)));
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - side - 10.0);
                ScrollArea::vertical().max_height(side).min_scrolled_height(side).show(ui, |ui| {
                    match self.outcome.as_ref().filter(|_| current).map(|outcome| &outcome.read) {
                        None => ui.weak(format!("Reading {name}…")),
                        Some(Err(error)) => ui.colored_label(
                            ui.visuals().error_fg_color,
                            format!("{name}: {}. Choose below how to read it.", error.fault()),
                        ),
                        Some(Ok((_, Err(error), _))) => {
                            ui.colored_label(ui.visuals().error_fg_color, format!("It cannot be fitted: {error}"))
                        }
                        Some(Ok((.., about))) => ui.label(format!("{name}: {about}")),
                    };
                    self.controls(ui);
                });
            });
            let Some(preview) = self.outcome.as_mut().and_then(|outcome| outcome.preview.as_mut()) else {
                let excerpt = self.outcome.as_ref().and_then(|outcome| outcome.excerpt.as_deref());
                let text = egui::RichText::new(excerpt.unwrap_or("No preview yet")).monospace();
                return drop(ui.allocate_ui(Vec2::splat(side), |ui| {
                    (ui.set_min_height(side), ui.add(egui::Label::new(text).extend()))
                }));
            };
            let (response, ends, options) = (
                preview.show(ui, Vec2::splat(side)).interact(Sense::CLICK),
                preview.scene.maze.ends(),
                &mut self.choices.0,
            );
            let clicked = response
                .interact_pointer_pos()
                .filter(|_| (response.clicked() || response.secondary_clicked()) && !self.choices.1);
            if let Some(pos) = clicked.and_then(|at| preview.cell_at(at)) {
                let (entrance, exit) = if response.clicked() { (pos, ends.exit) } else { (ends.entrance, pos) };
                (options.ends, options.entrance, options.exit) = (EndsFrom::File, Some(entrance), Some(exit));
            }
        });
        let ready = self.outcome.as_ref().filter(|_| current).and_then(|outcome| outcome.read.as_ref().ok());
        let import = ready.and_then(|(reading, maze, _)| Some((maze.clone().ok()?, reading.warnings.clone()))).map(
            |(maze, warnings)| {
                move |app: &mut App| {
                    app.adopt(Document::of_case(Case::new("", maze)), Origin { warnings, ..Origin::imported(&name) })
                }
            },
        );
        match (confirm(ui, "Import", import), &mut self.opened) {
            (Flow::Finish(import), opened) => {
                let opened = opened.take();
                Flow::finish(|app| [import].into_iter().chain(opened).for_each(|step| step(app)))
            }
            (flow, _) => flow,
        }
    }
}
