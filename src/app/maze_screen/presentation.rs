//! Presenting a maze or a suite to a room, on a full screen that a clicker steps through.
//!
//! Each maze has a question, then its replay, and last its verdict. Nothing that comes from the solve is drawn before
//! its turn. A case's name waits for the verdict too, because a name often says it.

use egui::{Align, CentralPanel, Context, Event, Key, Label, Layout, Panel, PointerButton, RichText, Sense, Ui};
use egui::{Vec2, ViewportCommand};

use super::canvas::FittedScene;
use super::evidence::MazeEvidence;
use super::inset::InsetPanel;
use super::player::Player;
use crate::app::App;
use crate::app::command::Screen;
use crate::app::dialogs::Question;
use crate::app::kit::{theme, widgets};
use crate::editor::Document;
use crate::maze::{Case, Maze, Visibility};
use crate::render::replay::Method;
use crate::render::{Caption, Distance, Ink, Scene, plain_legend};
use crate::words::{count, grouped};

/// The caption's height, as a share of the window's.
const CAPTION_SHARE: f32 = 0.19;
/// The legend's width, as a share of the window's. It is the same on every slide, so that the maze stands still.
const LEGEND_SHARE: f32 = 0.22;

pub struct Presentation {
    /// Whether the cases that are hidden from students are presented too.
    shows_hidden: bool,
    slide: Slide,
    /// The maze that the slide is about.
    maze: Maze,
    /// What a method other than the usual pours found. It names the verdict, so it waits for that slide.
    outcome: Option<String>,
    /// The mazes whose verdict the room has seen.
    answered: Vec<Maze>,
    stage: FittedScene,
    inset: InsetPanel,
}

#[derive(Clone, Copy, PartialEq)]
enum Slide {
    Question,
    Replay,
    Verdict,
}

/// Starts a presentation at the current case. It first asks about any cases that students must not see.
pub fn present(app: &mut App) {
    let cases = &app.editor.document.suite().cases;
    let hidden = cases.iter().filter(|case| is_hidden(case)).count();
    if hidden == 0 || !app.editor.document.is_suite() {
        return start(app, true);
    }
    let text = format!("This suite hides {} from students. A presentation would show the room.", count(hidden, "case"));
    let mut question = Question::new("Present hidden cases?", text).or("Show every case", true);
    if hidden < cases.len() {
        question = question.safely("Leave out hidden cases", false);
    }
    app.shell.ask(question, start);
}

fn start(app: &mut App, shows_hidden: bool) {
    let document = &mut app.editor.document;
    let cases = presented_cases(document, shows_hidden);
    let Some(&first) = cases.iter().find(|&&case| case >= document.current()).or(cases.first()) else { return };
    document.show(first);
    app.screen = Screen::Maze;
    app.maze.put_away_clues(&mut app.shell);
    app.maze.presentation = Some(Presentation {
        shows_hidden,
        slide: Slide::Question,
        maze: document.maze().clone(),
        outcome: None,
        answered: Vec::new(),
        stage: FittedScene::default(),
        inset: InsetPanel::default(),
    });
    app.shell.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
}

fn is_hidden(case: &Case) -> bool {
    case.details.visibility != Visibility::Visible
}

fn presented_cases(document: &Document, shows_hidden: bool) -> Vec<usize> {
    let cases = &document.suite().cases;
    (0..cases.len()).filter(|&case| shows_hidden || !is_hidden(&cases[case])).collect()
}

impl Presentation {
    /// Applies this frame's keys and clicks. Returns false if they end the presentation.
    pub fn take_input(&mut self, ctx: &Context, document: &mut Document, player: &mut Player) -> bool {
        let case = document.current();
        for event in ctx.input(|input| input.events.clone()) {
            let key = match event {
                // A button that is held down must not run on to the verdict.
                Event::Key { key, pressed: true, repeat: false, .. } => key,
                Event::PointerButton { button: PointerButton::Primary, pressed: true, .. } => Key::PageDown,
                Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. } => Key::PageUp,
                _ => continue,
            };
            match key {
                Key::Escape | Key::F11 => {
                    player.close();
                    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(false));
                    return false;
                }
                // The player still has the maze before, until the next frame.
                _ if document.current() != case => {}
                Key::PageDown | Key::ArrowRight | Key::ArrowDown | Key::Space | Key::Enter => {
                    self.go_on(document, player)
                }
                Key::PageUp | Key::ArrowLeft | Key::ArrowUp | Key::Backspace => self.go_back(document, player),
                Key::Home => self.turn_to(Slide::Question, document, player),
                Key::End => self.turn_to(Slide::Verdict, document, player),
                _ => {}
            }
        }
        true
    }

    pub fn show(&mut self, ui: &mut Ui, document: &Document, evidence: &MazeEvidence) {
        // Another program can change the file, which reloads it.
        if self.maze != *document.maze() {
            self.maze = document.maze().clone();
            self.slide = Slide::Question;
        }
        let (scene, caption) = self.content(evidence);
        let frame = theme::page_frame(ui);
        let room = ui.available_size();
        let width = room.x * LEGEND_SHARE;
        let side = Panel::right("legend").frame(frame).show_separator_line(false).resizable(false);
        let legend = side.exact_size(width).show(ui, |ui| ui.max_rect()).inner;
        let height = room.y * CAPTION_SHARE;
        let bottom = Panel::bottom("caption").frame(frame).show_separator_line(false).resizable(false);
        bottom.exact_size(height).show(ui, |ui| {
            ui.vertical_centered(|ui| self.show_caption(ui, &caption, evidence, height));
        });
        CentralPanel::no_frame().frame(frame.inner_margin(0)).show(ui, |ui| {
            self.stage.paint(ui, ui.max_rect(), &scene);
            self.inset.show(ui, &self.stage.view, &scene);
        });
        // The legend comes last, since it follows the size at which the maze was drawn.
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(legend).layout(Layout::top_down(Align::Min)));
        ui.set_clip_rect(legend.expand(2.0));
        let text_size = (width * 0.065).min(room.y * 0.028).round();
        self.show_place(&mut ui, document, text_size);
        // With no layers, walls stay dark however small they are.
        let distance = if scene.fills.is_empty() { Distance::Close } else { Distance::at(self.stage.view.scale()) };
        show_legend(&mut ui, &caption.legend, distance, text_size);
    }

    /// Returns the slide's picture and its words.
    fn content(&self, evidence: &MazeEvidence) -> (Scene, Caption) {
        let plain = |heading: &str, text: &str| {
            let legend = plain_legend(&self.maze);
            (Scene::plain(&self.maze), Caption { heading: heading.to_owned(), text: text.to_owned(), legend })
        };
        match (self.slide, evidence.analyst.current(), evidence.player.caption_without_verdict()) {
            (Slide::Question, ..) => {
                plain("ALIVE, DEAD or STUCK?", "Page Down goes on, Page Up goes back, and Escape leaves.")
            }
            (Slide::Replay, Some(_), Some(caption)) => (evidence.scene(&self.maze), caption),
            (Slide::Replay, Some(_), None) if evidence.player.scene().is_some() => {
                (evidence.scene(&self.maze), Caption { text: "Working…".to_owned(), ..Caption::default() })
            }
            (Slide::Verdict, Some(analysis), _) => {
                // The verdict needs its evidence, even if the plain view hid that until now.
                let mut layers = evidence.layers.clone();
                layers.plain = false;
                let heading = analysis.verdict().to_string();
                let text = self.outcome.as_ref().unwrap_or(&analysis.why).clone();
                let caption = Caption { heading, text, legend: layers.legend(analysis, false) };
                (Scene { numbers: evidence.numbers, ..Scene::layered(analysis, &layers) }, caption)
            }
            _ => plain("", "Working…"),
        }
    }

    fn show_caption(&self, ui: &mut Ui, caption: &Caption, evidence: &MazeEvidence, height: f32) {
        let heading = |share: f32| RichText::new(&caption.heading).font(theme::semibold((height * share).round()));
        let text = RichText::new(&caption.text).size((height * 0.14).min(ui.available_width() * 0.024).round());
        let (heading, text) = match (self.slide, evidence.analyst.current()) {
            (Slide::Question, _) => (heading(0.3), text.weak()),
            (Slide::Verdict, Some(analysis)) => {
                (heading(0.3).color(theme::verdict_colour(ui, analysis.verdict())), text)
            }
            _ => (heading(0.19), text),
        };
        ui.label(heading);
        ui.label(text);
    }

    /// Shows which maze of a suite this is, and its size.
    fn show_place(&self, ui: &mut Ui, document: &Document, text_size: f32) {
        ui.add_space(text_size);
        let cases = presented_cases(document, self.shows_hidden);
        if cases.len() > 1 {
            let number = cases.partition_point(|&case| case <= document.current());
            let place = format!("Maze {} of {}", grouped(number), grouped(cases.len()));
            ui.label(RichText::new(place).font(theme::semibold((text_size * 1.3).round())));
        }
        ui.label(RichText::new(self.maze.size().in_words()).size(text_size).weak());
        let name = if self.slide == Slide::Verdict { document.case().details.name.as_str() } else { "" };
        ui.add(Label::new(RichText::new(name).size(text_size).weak()).truncate());
        ui.add_space(text_size / 2.0);
    }

    fn go_on(&mut self, document: &mut Document, player: &mut Player) {
        if self.slide == Slide::Verdict {
            let cases = presented_cases(document, self.shows_hidden);
            if let Some(&next) = cases.iter().find(|&&case| case > document.current()) {
                document.show(next);
                self.turn_to(Slide::Question, document, player);
            }
        } else if player.replay().is_none() {
            // Until the replay is worked out, going on would give the verdict away.
        } else if player.position().unwrap_or(0.0) < player.part_count() as f64 {
            self.slide = Slide::Replay;
            player.next_part();
        } else {
            let last_words = player.caption().filter(|_| player.method() != Method::Pours);
            self.turn_to(Slide::Verdict, document, player);
            self.outcome = last_words.map(|caption| caption.text);
        }
    }

    fn go_back(&mut self, document: &mut Document, player: &mut Player) {
        match self.slide {
            Slide::Question => {
                let cases = presented_cases(document, self.shows_hidden);
                if let Some(&previous) = cases.iter().rfind(|&&case| case < document.current()) {
                    document.show(previous);
                    let is_answered = self.answered.contains(document.maze());
                    self.turn_to(if is_answered { Slide::Verdict } else { Slide::Question }, document, player);
                }
            }
            Slide::Verdict if player.part_count() > 0 => {
                self.slide = Slide::Replay;
                player.seek(f64::INFINITY);
            }
            Slide::Replay if player.position() > Some(1.0) => player.previous_part(),
            _ => self.turn_to(Slide::Question, document, player),
        }
    }

    fn turn_to(&mut self, slide: Slide, document: &Document, player: &mut Player) {
        self.slide = slide;
        self.outcome = None;
        self.maze = document.maze().clone();
        if slide == Slide::Verdict && !self.answered.contains(&self.maze) {
            self.answered.push(self.maze.clone());
        }
        player.close();
    }
}

fn show_legend(ui: &mut Ui, legend: &[(Ink, String)], distance: Distance, text_size: f32) {
    ui.spacing_mut().item_spacing = Vec2::splat((text_size * 0.5).round());
    for (ink, name) in legend {
        ui.horizontal(|ui| {
            let (sample, _) = ui.allocate_exact_size(Vec2::splat((text_size * 1.5).round()), Sense::hover());
            widgets::paint_swatch_from(ui, sample, *ink, distance);
            ui.add(Label::new(RichText::new(name).size(text_size)).wrap());
        });
    }
}
