//! The Generate dialog, which makes mazes from a recipe and previews the first.

use std::sync::Arc;

use egui::{Checkbox, ComboBox, Grid, ProgressBar, Slider, TextEdit, Ui, Vec2};

use strum::VariantArray;

use super::dialog::{Dialog, Reply, confirm, room};
use super::fields::{self, FormatChoice};
use crate::app::jobs::{Job, Jobs};
use crate::app::kit::Preview;
use crate::app::kit::widgets::{capitalised, sentence, slider};
use crate::editor::Document;
use crate::formats::{CourseFormat, Loss};
use crate::generate::repair::MinotaurAt;
use crate::generate::{Algorithm, Batch, Dice, Recipe};
use crate::maze::{Case, Size, Verdict};
use crate::progress::Progress;
use crate::render::{Layers, Scene};
use crate::solve::Analysis;
use crate::suite::SuiteInfo;

const PREVIEW: f32 = 360.0;
const CONTROLS: f32 = 410.0;

pub struct GenerateDialog {
    batch: Batch,
    seed: String,
    /// The last seed that the dialog chose by itself.
    offered_seed: String,
    /// Whether that seed was chosen for several mazes.
    is_for_several: bool,
    /// The number of mazes for each size and verdict, as it was typed.
    count: String,
    format: FormatChoice,
    /// The size of the open maze, which new mazes for another course start with.
    sample_rooms: [usize; 2],
    /// Whether a click adds a size or a verdict to those chosen. Otherwise it replaces them.
    several: bool,
    /// Whether a suite is open. The mazes then join it, and otherwise they become a new document.
    in_suite: bool,
    /// The batch that was last started. `made` holds its result once the job has ended.
    tried: Option<Batch>,
    making: Option<Job<Result<Made, String>>>,
    made: Option<Result<Made, String>>,
    jobs: Jobs,
}

/// The mazes that the user took, with the recipe of the first.
pub struct Generated {
    pub recipe: Recipe,
    pub cases: Vec<Case>,
    pub format: Option<Arc<CourseFormat>>,
}

struct Made {
    cases: Vec<Case>,
    /// A picture of the first case.
    preview: Preview,
    about: String,
}

/// Returns a seed to offer. Several mazes get a long one, or a student could find them all from any one of them.
fn new_seed(is_for_several: bool) -> String {
    if is_for_several { Dice::secret_seed() } else { Dice::fresh_seed() }.to_string()
}

impl GenerateDialog {
    pub fn new(last: Option<Recipe>, document: &Document, jobs: Jobs) -> Self {
        let format = FormatChoice::new(document.format());
        let size = document.maze().size();
        let sample_rooms = [size.width() / 2, size.height() / 2];
        let usual = usual_recipe(document.format(), sample_rooms);
        let fits = |last: &Recipe| {
            last.ends == usual.ends && last.verdict.is_some_and(|verdict| document.suite().info.allows(verdict))
        };
        let seed = new_seed(false);
        Self {
            batch: batch_of(last.filter(fits).unwrap_or(usual)),
            offered_seed: seed.clone(),
            is_for_several: false,
            seed,
            count: "1".to_owned(),
            format,
            sample_rooms,
            several: false,
            in_suite: document.is_suite(),
            tried: None,
            making: None,
            made: None,
            jobs,
        }
    }

    fn count_and_format(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let label = ui.label("How many");
            fields::first_text_field(ui, &mut self.count, 50.0).labelled_by(label.id);
            if self.several {
                ui.weak("of each size and verdict");
            }
        });
        // The cases of a suite all have its format.
        if !self.in_suite && self.format.show(ui) {
            self.batch = batch_of(usual_recipe(self.format.chosen().as_deref(), self.sample_rooms));
        }
    }

    fn sizes(&mut self, ui: &mut Ui) {
        let Batch { sizes, verdicts, .. } = &mut self.batch;
        ui.horizontal(|ui| {
            if let Some([across, down]) = sizes.last_mut() {
                fields::sides(ui, across, down, "rooms", 1..=Size::MAX_SIDE / 2);
            }
        });
        if ui.checkbox(&mut self.several, "Several sizes and verdicts").changed() {
            sizes.truncate(1);
            verdicts.truncate(1);
        }
        let rooms = |size: Size| [size.width() / 2, size.height() / 2];
        if self.format.chosen().is_none()
            && let Some(size) = fields::course_sizes(ui, |size| sizes.contains(&rooms(size)))
        {
            choose(sizes, rooms(size), self.several);
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let Batch { recipe, verdicts, .. } = &mut self.batch;
        let info = SuiteInfo { format: self.format.chosen(), ..SuiteInfo::default() };
        Grid::new("recipe").spacing([10.0, 4.0]).show(ui, |ui| {
            ui.label("Verdict");
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for verdict in info.verdicts() {
                    if ui.selectable_label(verdicts.contains(&Some(verdict)), verdict.to_string()).clicked() {
                        choose(verdicts, Some(verdict), self.several);
                    }
                }
            });
            ui.end_row();
            if info.allows(Verdict::Dead) {
                minotaur_rows(ui, recipe, verdicts);
            }
            let label = ui.label("Algorithm");
            ui.horizontal(|ui| {
                let list = ComboBox::from_id_salt("algorithm").width(150.0).height(420.0);
                let list = list.selected_text(recipe.algorithm.title()).show_ui(ui, |ui| {
                    for &algorithm in Algorithm::ALL {
                        ui.selectable_value(&mut recipe.algorithm, algorithm, algorithm.title());
                    }
                });
                list.response.labelled_by(label.id);
                let label = ui.label("Loops");
                let braid = slider(ui, Slider::new(&mut recipe.braid, 0.0..=1.0).step_by(0.05).show_value(false));
                braid
                    .labelled_by(label.id)
                    .on_hover_text(format!("{:.0}% of the dead ends are opened", recipe.braid * 100.0));
            });
            ui.end_row();
            let label = ui.label("Seed");
            ui.horizontal(|ui| {
                ui.add(TextEdit::singleline(&mut self.seed).desired_width(190.0)).labelled_by(label.id);
                if ui.button("Another").clicked() {
                    self.offered_seed = new_seed(self.is_for_several);
                    self.seed.clone_from(&self.offered_seed);
                }
            });
            ui.end_row();
        });
        if info.format.is_none() {
            ui.checkbox(&mut recipe.fair, "Fair to students who follow the handout");
        }
    }

    /// Offers another seed when the number of mazes goes from one to several, or back. A typed seed stays.
    fn follow_count(&mut self) {
        let is_for_several = self.several || self.batch.each > 1;
        if std::mem::replace(&mut self.is_for_several, is_for_several) != is_for_several
            && self.seed == self.offered_seed
        {
            self.offered_seed = new_seed(is_for_several);
            self.seed.clone_from(&self.offered_seed);
        }
    }

    fn update(&mut self) {
        if self.tried.as_ref() != Some(&self.batch) {
            self.tried = Some(self.batch.clone());
            let (batch, format) = (self.batch.clone(), self.format.chosen());
            self.making =
                Some(self.jobs.start(Jobs::SLOW, move |progress| Made::new(batch, format.as_deref(), progress)));
        }
        if let Some(made) = self.making.as_ref().and_then(Job::poll) {
            self.made = made.ok();
            self.making = None;
        }
    }
}

/// Returns the recipe that the form starts with.
fn usual_recipe(format: Option<&CourseFormat>, sample_rooms: [usize; 2]) -> Recipe {
    let recipe = Recipe { minotaur_at: Some(MinotaurAt::Middle), ..Recipe::new(30, 30) };
    match format {
        Some(format) => format.adapt(Recipe { rooms: sample_rooms, verdict: Some(Verdict::Alive), ..recipe }),
        None => Recipe { verdict: Some(Verdict::Dead), fair: true, ..recipe },
    }
}

fn batch_of(recipe: Recipe) -> Batch {
    Batch { recipe, sizes: vec![recipe.rooms], verdicts: vec![recipe.verdict], each: 1 }
}

/// Shows the two rows about the minotaur: whether a maze has one that it does not need, and where a fatal one stands.
fn minotaur_rows(ui: &mut Ui, recipe: &mut Recipe, verdicts: &[Option<Verdict>]) {
    ui.label("Minotaur");
    let harmless = Checkbox::new(&mut recipe.harmless_minotaur, "ALIVE and STUCK mazes have one too");
    ui.add_enabled(verdicts != [Some(Verdict::Dead)], harmless);
    ui.end_row();
    ui.label("If DEAD, at");
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if !verdicts.contains(&Some(Verdict::Dead)) {
            ui.disable();
        }
        for &at in MinotaurAt::VARIANTS {
            ui.selectable_value(&mut recipe.minotaur_at, Some(at), capitalised(&at.to_string()));
        }
        ui.selectable_value(&mut recipe.minotaur_at, None, "Anywhere");
    });
    ui.end_row();
}

/// Applies a click on `choice` to the list of what is chosen. The list never becomes empty.
fn choose<T: PartialEq>(chosen: &mut Vec<T>, choice: T, several: bool) {
    if !several {
        *chosen = vec![choice];
    } else if !chosen.contains(&choice) {
        chosen.push(choice);
    } else if chosen.len() > 1 {
        chosen.retain(|other| *other != choice);
    }
}

impl Made {
    /// Makes the mazes. It is an error if `format` cannot hold one of them.
    fn new(mut batch: Batch, format: Option<&CourseFormat>, progress: &Progress) -> Result<Self, String> {
        batch.recipe = format.map_or(batch.recipe, |format| format.adapt(batch.recipe));
        let cases = batch.cases(progress).map_err(|error| sentence(&error.to_string()))?;
        if let Some(loss) = format.and_then(|format| cases.iter().find_map(|case| format.write(&case.maze, None).err()))
        {
            let remedy = if loss == Loss::UnsettledHeader { " Settle it first, in File > Format." } else { "" };
            return Err(sentence(&loss.to_string()) + remedy);
        }
        let analysis = Analysis::of(&cases[0].maze);
        let fair = if analysis.fairness.is_fair() { "fair" } else { "unfair" };
        let about = match cases.len() {
            1 if format.is_some() => format!("{}, {}", analysis.maze.size().in_full(), analysis.verdict()),
            1 => format!(
                "{}, {}, {fair}: {}",
                analysis.maze.size().in_full(),
                analysis.verdict(),
                analysis.fairness.sweeps()
            ),
            several => format!("{several} cases. The picture is of {}.", cases[0].details.name),
        };
        Ok(Self { preview: Preview::new(Scene::layered(&analysis, &Layers::default())), about, cases })
    }
}

impl Dialog for GenerateDialog {
    type Answer = Generated;

    fn title(&self) -> &str {
        "Generate mazes"
    }

    fn width(&self) -> f32 {
        CONTROLS + PREVIEW + 10.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        let side = Vec2::splat(room(ui).min(ui.available_width() - CONTROLS - 10.0));
        let mut is_ready = false;
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(CONTROLS);
                self.count_and_format(ui);
                self.sizes(ui);
                self.controls(ui);
                let count = self.count.trim().parse().ok().filter(|count| (1..=Batch::MOST_EACH).contains(count));
                self.batch.each = count.unwrap_or(self.batch.each);
                self.follow_count();
                let seed = self.seed.trim().parse().ok();
                self.batch.recipe.seed = seed.unwrap_or(self.batch.recipe.seed);
                self.update();
                let red = ui.visuals().error_fg_color;
                is_ready = seed.is_some() && count.is_some() && self.making.is_none();
                match (&self.making, &self.made) {
                    _ if seed.is_none() => ui.colored_label(red, "The seed must be a whole number."),
                    _ if count.is_none() => ui
                        .colored_label(red, format!("Ask for 1 to {} mazes.", crate::words::grouped(Batch::MOST_EACH))),
                    (Some(job), _) => {
                        ui.add(ProgressBar::new(job.progress.fraction()).desired_height(16.0).animate(true))
                    }
                    (None, Some(Ok(made))) => ui.weak(&made.about),
                    (None, Some(Err(error))) => ui.colored_label(red, error),
                    (None, None) => ui.colored_label(red, "The work stopped on an internal error."),
                };
            });
            if let Some(Ok(made)) = &mut self.made {
                made.preview.show(ui, side);
            } else {
                ui.allocate_space(side);
            }
        });
        let made = self.made.as_ref().and_then(|made| made.as_ref().ok()).filter(|_| is_ready);
        let label = match (self.in_suite, self.batch.count()) {
            (true, _) => "Add to the suite",
            (false, 1) => "Use this maze",
            (false, _) => "Open as a new suite",
        };
        let recipe = Recipe { rooms: self.batch.sizes[0], verdict: self.batch.verdicts[0], ..self.batch.recipe };
        confirm(ui, label, made, |made| Generated { recipe, cases: made.cases.clone(), format: self.format.chosen() })
    }
}
