use egui::{ComboBox, Grid, ProgressBar, Slider, TextEdit, Ui, Vec2};

use super::dialog::{Dialog, Reply, confirm, room};
use super::fields;
use crate::app::action::Action;
use crate::app::kit::Preview;
use crate::generate::{Algorithm, Dice, GenerateError, Recipe};
use crate::maze::{Size, Verdict};
use crate::render::{Layers, Scene};
use crate::solve::Analysis;
use crate::workspace::{Job, Jobs};

const PREVIEW: f32 = 360.0;
const CONTROLS: f32 = 400.0;

pub struct Generate {
    recipe: Recipe,
    seed: String,
    /// The maze becomes a new case of the suite, where it would replace the one on the canvas.
    adding: bool,
    making: Option<Making>,
    made: Option<Made>,
    jobs: Jobs,
}

struct Making {
    recipe: Recipe,
    job: Job<Result<Analysis, GenerateError>>,
}

struct Made {
    recipe: Recipe,
    preview: Preview,
    about: String,
}

impl Generate {
    pub fn new(last: Option<Recipe>, adding: bool, jobs: Jobs) -> Self {
        let usual = Recipe { verdict: Some(Verdict::Dead), fair: true, ..Recipe::new(30, 30) };
        let seed = Dice::fresh_seed().to_string();
        Self { recipe: last.unwrap_or(usual), seed, adding, making: None, made: None, jobs }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let recipe = &mut self.recipe;
        let [across, down] = &mut recipe.rooms;
        fields::sides(ui, across, down, "rooms", 1..=Size::MAX_SIDE / 2);
        if let Some(size) = fields::course_sizes(ui, |size| Size::of_rooms(*across, *down) == Ok(size)) {
            recipe.rooms = [size.width() / 2, size.height() / 2];
        }
        ui.add_space(6.0);
        Grid::new("recipe").spacing([10.0, 6.0]).show(ui, |ui| {
            let label = ui.label("Algorithm");
            let list = ComboBox::from_id_salt("algorithm").width(180.0).height(420.0);
            let list = list.selected_text(recipe.algorithm.title()).show_ui(ui, |ui| {
                for &algorithm in Algorithm::ALL {
                    ui.selectable_value(&mut recipe.algorithm, algorithm, algorithm.title());
                }
            });
            list.response.labelled_by(label.id);
            ui.end_row();
            let label = ui.label("Loops");
            let braid = ui.add(Slider::new(&mut recipe.braid, 0.0..=1.0).step_by(0.05).show_value(false));
            braid
                .labelled_by(label.id)
                .on_hover_text(format!("{:.0}% of the dead ends are opened", recipe.braid * 100.0));
            ui.end_row();
            ui.label("Verdict");
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for verdict in Verdict::ALL {
                    ui.selectable_value(&mut recipe.verdict, Some(verdict), verdict.to_string());
                }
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
        ui.checkbox(&mut recipe.fair, "Fair to students who follow the handout");
    }

    fn update_preview(&mut self) {
        let recipe = self.recipe;
        self.making.take_if(|making| making.recipe != recipe);
        if let Some(Ok(Ok(analysis))) = self.making.as_ref().and_then(|making| making.job.poll()) {
            let fair = if analysis.fairness.is_fair() { "fair" } else { "unfair" };
            let sweeps = analysis.fairness.sweeps();
            let about = format!("{} cells, {}, {fair}: {sweeps}", analysis.maze.size(), analysis.verdict());
            let preview = Preview::new(Scene::layered(&analysis, &Layers::default()));
            self.made = Some(Made { recipe, preview, about });
            self.making = None;
        }
        if self.making.is_none() && self.made.as_ref().is_none_or(|made| made.recipe != recipe) {
            let job = self.jobs.start(Jobs::SLOW, move |progress| Ok(Analysis::of(&recipe.watched(progress)?)));
            self.making = Some(Making { recipe, job });
        }
    }
}

impl Dialog for Generate {
    fn title(&self) -> &str {
        "Generate a maze"
    }

    fn width(&self) -> f32 {
        CONTROLS + PREVIEW + 10.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply {
        let seed = self.seed.trim().parse().ok();
        self.recipe.seed = seed.unwrap_or(self.recipe.seed);
        self.update_preview();
        let side = Vec2::splat(room(ui).min(ui.available_width() - CONTROLS - 10.0));
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(CONTROLS);
                self.controls(ui);
                if seed.is_none() {
                    ui.colored_label(ui.visuals().error_fg_color, "The seed must be a whole number.");
                } else if let Some(making) = &self.making {
                    ui.add(ProgressBar::new(making.job.progress.fraction()).desired_height(16.0).animate(true));
                } else if let Some(made) = &self.made {
                    ui.weak(&made.about);
                }
            });
            if let Some(made) = &mut self.made {
                made.preview.show(ui, side);
            } else {
                ui.allocate_space(side);
            }
        });
        let ready = self.made.as_ref().filter(|made| made.recipe == self.recipe && seed.is_some());
        let label = if self.adding { "Add to the suite" } else { "Use this maze" };
        confirm(ui, label, ready, |made| Action::Generated {
            recipe: made.recipe,
            cases: vec![crate::maze::Case::new("", made.preview.scene.maze.clone())],
        })
    }
}
