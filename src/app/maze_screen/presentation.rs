//! Presenting a maze to a room: a full screen with a large caption, stepped by a clicker. The verdict comes last.

use egui::{CentralPanel, Context, Event, Key, Panel, PointerButton, RichText, Ui, ViewportCommand};

use super::canvas::FittedScene;
use super::evidence::MazeEvidence;
use super::inset::InsetPanel;
use super::player::Player;
use crate::app::kit::theme;
use crate::maze::Maze;
use crate::render::Scene;

/// The caption's height, as a share of the window's.
const CAPTION_SHARE: f32 = 0.19;

pub struct Presentation {
    slide: Slide,
    stage: FittedScene,
    inset: InsetPanel,
}

#[derive(Clone, Copy, PartialEq)]
enum Slide {
    Question,
    Replay,
    Verdict,
}

impl Presentation {
    pub fn start(ctx: &Context, player: &mut Player) -> Self {
        player.close();
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
        Self { slide: Slide::Question, stage: FittedScene::default(), inset: InsetPanel::default() }
    }

    /// Applies this frame's keys and clicks. Returns false if they end the presentation.
    pub fn take_input(&mut self, ctx: &Context, player: &mut Player) -> bool {
        for event in ctx.input(|input| input.events.clone()) {
            let key = match event {
                Event::Key { key, pressed: true, .. } => key,
                Event::PointerButton { button: PointerButton::Primary, pressed: true, .. } => Key::PageDown,
                Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. } => Key::PageUp,
                _ => continue,
            };
            match key {
                Key::PageDown | Key::ArrowRight | Key::ArrowDown | Key::Space | Key::Enter => self.go_on(player),
                Key::PageUp | Key::ArrowLeft | Key::ArrowUp | Key::Backspace => self.go_back(player),
                Key::Home => self.turn_to(Slide::Question, player),
                Key::End => self.turn_to(Slide::Verdict, player),
                Key::Escape | Key::F11 => {
                    player.close();
                    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(false));
                    return false;
                }
                _ => {}
            }
        }
        true
    }

    pub fn show(&mut self, ui: &mut Ui, maze: &Maze, evidence: &MazeEvidence) {
        let frame = theme::page_frame(ui);
        let height = ui.available_height() * CAPTION_SHARE;
        Panel::bottom("caption").frame(frame).show_separator_line(false).resizable(false).exact_size(height).show(
            ui,
            |ui| {
                ui.vertical_centered(|ui| self.caption(ui, evidence, height));
            },
        );
        let scene = match self.slide {
            Slide::Verdict => evidence.scene(maze),
            Slide::Replay if evidence.player.scene().is_some() => evidence.scene(maze),
            Slide::Question | Slide::Replay => Scene::plain(maze),
        };
        CentralPanel::no_frame().frame(frame.inner_margin(0)).show(ui, |ui| {
            self.stage.paint(ui, ui.max_rect(), &scene);
            self.inset.show(ui, &self.stage.view, &scene);
        });
    }

    fn caption(&self, ui: &mut Ui, evidence: &MazeEvidence, height: f32) {
        let heading = |text: &str, share: f32| RichText::new(text).font(theme::semibold((height * share).round()));
        let text = |text: &str| RichText::new(text).size((height * 0.16).round());
        match (self.slide, evidence.analyst.current(), evidence.player.caption()) {
            (Slide::Question, ..) => {
                ui.label(heading("ALIVE, DEAD or STUCK?", 0.3));
                ui.label(text("Page Down goes on, Page Up goes back, and Escape leaves.").weak());
            }
            (Slide::Replay, _, Some(caption)) => {
                ui.label(heading(&caption.heading, 0.21));
                ui.label(text(&caption.text));
            }
            (Slide::Verdict, Some(analysis), _) => {
                let verdict = analysis.verdict();
                ui.label(heading(&verdict.to_string(), 0.34).color(theme::verdict_colour(ui, verdict)));
                ui.label(text(&analysis.why));
            }
            _ => {
                ui.label(text("Working…").weak());
            }
        }
    }

    fn go_on(&mut self, player: &mut Player) {
        // Until the replay is worked out, going on would give the verdict away.
        if self.slide == Slide::Verdict || player.replay().is_none() {
            return;
        }
        if player.position().unwrap_or(0.0) < player.part_count() as f64 {
            self.slide = Slide::Replay;
            player.next_part();
        } else {
            self.turn_to(Slide::Verdict, player);
        }
    }

    fn go_back(&mut self, player: &mut Player) {
        match self.slide {
            Slide::Verdict if player.part_count() > 0 => {
                self.slide = Slide::Replay;
                player.seek(f64::INFINITY);
            }
            Slide::Replay if player.position() > Some(1.0) => player.previous_part(),
            _ => self.turn_to(Slide::Question, player),
        }
    }

    fn turn_to(&mut self, slide: Slide, player: &mut Player) {
        self.slide = slide;
        player.close();
    }
}
