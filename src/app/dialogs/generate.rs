use egui::{ComboBox, Grid, ProgressBar, Slider, TextEdit, Ui, Vec2};

use super::new_maze::{course_sizes, sides};
use super::{Dialog, Flow, confirm};
use crate::app::App;
use crate::app::preview::Preview;
use crate::generate::{Algorithm, Dice, GenerateError, Recipe};
use crate::maze::{Case, Size, Verdict};
use crate::render::{Layers, Scene};
use crate::solve::Analysis;
use crate::workspace::{Job, Jobs};

const PREVIEW: f32 = 360.0;

pub struct Generate {
    recipe: Recipe,
    seed: String,
    /// The maze becomes a new case of the suite, where it would replace the one on the canvas.
    adding: bool,
    making: Option<(Recipe, Job<Result<Analysis, GenerateError>>)>,
    /// The preview, with its recipe and a line about it.
    made: Option<(Recipe, Preview, String)>,
}

impl Generate {
    pub fn new(last: Option<Recipe>, adding: bool) -> Self {
        let usual = Recipe { verdict: Some(Verdict::Dead), fair: true, ..Recipe::new(30, 30) };
        Self { recipe: last.unwrap_or(usual), seed: Dice::fresh_seed().to_string(), adding, making: None, made: None }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let recipe = &mut self.recipe;
        sides(ui, &mut recipe.rooms, "rooms", 1..=Size::MAX_SIDE / 2);
        if let Some(size) = course_sizes(ui, Size::of_rooms(recipe.rooms[0], recipe.rooms[1]).ok()) {
            recipe.rooms = [size.width() / 2, size.height() / 2];
        }
        ui.add_space(6.0);
        Grid::new("recipe").spacing([10.0, 9.0]).show(ui, |ui| {
            let label = ui.label("Algorithm");
            let algorithms =
                ComboBox::from_id_salt("algorithm").width(180.0).height(420.0).selected_text(recipe.algorithm.title());
            let algorithms = algorithms.show_ui(ui, |ui| {
                Algorithm::ALL.iter().for_each(|&algorithm| {
                    drop(ui.selectable_value(&mut recipe.algorithm, algorithm, algorithm.title()))
                });
            });
            algorithms.response.labelled_by(label.id);
            ui.end_row();
            let label = ui.label("Loops");
            let braid = ui.add(Slider::new(&mut recipe.braid, 0.0..=1.0).step_by(0.05).show_value(false));
            braid
                .labelled_by(label.id)
                .on_hover_text(format!("Braid {:.2}: the share of dead ends that are opened", recipe.braid));
            ui.end_row();
            ui.label("Verdict");
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                Verdict::ALL.into_iter().for_each(|verdict| {
                    drop(ui.selectable_value(&mut recipe.verdict, Some(verdict), verdict.to_string()))
                });
                ui.selectable_value(&mut recipe.verdict, None, "No minotaur");
            });
            ui.end_row();
            let label = ui.label("Seed");
            ui.horizontal(|ui| {
                ui.add(TextEdit::singleline(&mut self.seed).desired_width(110.0)).labelled_by(label.id);
                if ui.button("Another").clicked() {
                    self.seed = Dice::fresh_seed().to_string();
                }
            });
            ui.end_row();
        });
        ui.add_space(6.0);
        ui.checkbox(&mut recipe.fair, "Fair to students who follow the handout");
    }

    fn update_preview(&mut self, jobs: &Jobs) {
        let recipe = self.recipe;
        self.making.take_if(|(started, _)| *started != recipe);
        if let Some(Ok(Ok(analysis))) = self.making.as_ref().and_then(|(_, job)| job.poll()) {
            let fair = if analysis.fairness.is_fair() { "fair" } else { "unfair" };
            let about = format!(
                "{} cells, {}, {fair}: {}",
                analysis.maze.size(),
                analysis.verdict(),
                analysis.fairness.sweeps()
            );
            (self.made, self.making) =
                (Some((recipe, Preview::new(Scene::layered(&analysis, &Layers::default())), about)), None);
        }
        if self.making.is_none() && self.made.as_ref().is_none_or(|made| made.0 != recipe) {
            self.making =
                Some((recipe, jobs.start(Jobs::SLOW, move |progress| Ok(Analysis::of(&recipe.watched(progress)?)))));
        }
    }
}

impl Dialog for Generate {
    fn title(&self) -> &str {
        "Generate a maze"
    }

    fn width(&self) -> f32 {
        780.0
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Flow {
        let seed = self.seed.trim().parse().ok();
        self.recipe.seed = seed.unwrap_or(self.recipe.seed);
        self.update_preview(&app.jobs);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - PREVIEW - 10.0);
                self.controls(ui);
                ui.add_space(6.0);
                match (&self.making, &self.made) {
                    _ if seed.is_none() => {
                        ui.colored_label(ui.visuals().error_fg_color, "The seed must be a whole number.")
                    }
                    (Some((_, job)), _) => ui.add(ProgressBar::new(job.progress.fraction()).animate(true)),
                    (None, made) => ui.weak(made.as_ref().map_or("", |made| &made.2)),
                };
            });
            match &mut self.made {
                Some((_, preview, _)) => drop(preview.show(ui, Vec2::splat(PREVIEW))),
                None => drop(ui.allocate_space(Vec2::splat(PREVIEW))),
            }
        });
        let ready = self.made.as_ref().filter(|made| made.0 == self.recipe && seed.is_some());
        let adopt = ready.map(|(recipe, preview, _)| {
            let (recipe, maze, adding) = (*recipe, preview.scene.maze.clone(), self.adding);
            move |app: &mut App| {
                if adding {
                    app.add_cases(vec![Case::new(format!("{}-{}", recipe.algorithm, recipe.seed), maze)]);
                } else {
                    app.replace_maze("generate", maze);
                }
                app.canvas.reset();
                app.last_recipe = Some(recipe);
                let result = if adding { "It is a new case" } else { "Undo brings back the maze before" };
                app.notices.inform(format!("{} with seed {}. {result}.", recipe.algorithm.title(), recipe.seed));
            }
        });
        confirm(ui, if self.adding { "Add to the suite" } else { "Use this maze" }, adopt)
    }
}
