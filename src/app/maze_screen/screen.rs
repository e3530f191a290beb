//! The state of the Maze screen, its layout, and its messages.

use egui::{CentralPanel, Panel, Ui};

use super::canvas::{Canvas, Decor, Mode};
use super::evidence::MazeEvidence;
use super::fix_options::FixOptions;
use super::inset::InsetPanel;
use super::minimap::Minimap;
use super::practice::{self, PracticeMessage, PracticeMode};
use super::presentation::{Presentation, present};
use super::program::ProgramTab;
use super::{changes, editing, panels, pictures};
use crate::app::command::{Command, CommandState, EditCommand, MazeCommand, ReplayCommand, SideTab, ViewCommand};
use crate::app::kit::Controls;
use crate::app::kit::theme::panel_frame;
use crate::app::shell::Shell;
use crate::app::shell::settings::Settings;
use crate::editor::{Editor, Origin, Tool};
use crate::maze::{Cell, Maze, Pos, Verdict};
use crate::render::{Distance, Layer, Scene};

const ZOOM_STEP: f32 = 1.5;
const RAIL_WIDTH: f32 = 48.0;
const SIDE_WIDTH: f32 = 288.0;

#[derive(Default)]
pub struct MazeScreen {
    pub canvas: Canvas,
    pub evidence: MazeEvidence,
    pub program: ProgramTab,
    /// The state of *Try it yourself*, while that mode is on.
    pub practice: Option<PracticeMode>,
    pub(super) fix: Option<FixOptions>,
    inset: InsetPanel,
    minimap: Minimap,
    pub(super) presentation: Option<Presentation>,
    /// A move to the next or previous flip, which waits until the flips are worked out.
    flip_step: Option<FlipStep>,
}

/// What the user did in a panel of this screen, other than running a command.
pub enum MazeMessage {
    /// Zooms to a cell.
    Reveal(Pos),
    /// Pans to a cell.
    LookAt(Pos),
    FlipLayer(Layer),
    Seek(f64),
    SetSpeed(f64),
    SetBrushSize(usize),
    SetIntendedVerdict(Verdict),
    CancelProof,
    WalkPlan {
        following: bool,
    },
    ShowPour(usize),
    Practice(PracticeMessage),
}

#[derive(Clone, Copy)]
enum FlipStep {
    Next,
    Previous,
}

impl MazeScreen {
    /// Resets the view and the layers for a new document.
    pub fn reset(&mut self) {
        self.canvas.reset();
        self.evidence.layers = Default::default();
        self.evidence.show_tab(SideTab::Layers);
    }

    /// Takes this frame's pointer and cursor keys, and brings the evidence up to date.
    pub fn update(&mut self, editor: &mut Editor, shell: &mut Shell) {
        self.drop_what_the_format_lacks(editor);
        self.fix.take_if(|fix| !fix.is_current(&editor.document));
        let mode = self.mode(shell);
        let clicked = self.canvas.take_input(&shell.ctx, editor, mode);
        let seconds = shell.ctx.input(|input| input.stable_dt).min(0.1);
        if let Some(practice) = &mut self.practice {
            practice.follow(editor.maze(), seconds.into());
            if let Some(pos) = clicked {
                practice.handle(PracticeMessage::PourAt(pos), shell);
            }
            if practice.is_flowing() {
                shell.ctx.request_repaint();
            }
            return;
        }
        if let Some(pos) = clicked
            && let Some(proof) = &mut self.evidence.proof
        {
            proof.cell = Some(pos);
            if self.evidence.player.is_playing() {
                self.evidence.player.play_or_pause();
            }
        }
        self.evidence.follow(editor.maze(), seconds.into(), &shell.jobs);
        if !editor.in_gesture() && !shell.is_blocking() && !self.is_presenting() {
            self.program.follow(&editor.document, &mut self.evidence, shell);
        }
        self.evidence.distance = Distance::at(self.canvas.view.scale());
        self.step_to_flip(shell);
        if self.evidence.player.is_playing() {
            shell.ctx.request_repaint();
        }
    }

    /// Switches off any paint, layer or replay whose command is not offered for the document's format.
    fn drop_what_the_format_lacks(&mut self, editor: &mut Editor) {
        let lacks = |command: Command| !command.is_offered_for(&editor.document.suite().info);
        let evidence = &mut self.evidence;
        for layer in [Layer::Late, Layer::Chokepoints] {
            if evidence.layers.is_on(layer) && lacks(ViewCommand::Layer(layer).into()) {
                evidence.layers.flip(layer);
            }
        }
        if lacks(ReplayCommand::Method(evidence.player.method()).into()) {
            evidence.player.choose(Default::default());
        }
        if lacks(EditCommand::Paint(editor.pen.cell).into()) {
            editor.pen.cell = Cell::Wall;
        }
    }

    /// Returns what the canvas shows.
    pub fn scene(&self, maze: &Maze) -> Scene {
        match &self.practice {
            Some(practice) => Scene { numbers: self.evidence.numbers, ..practice.scene() },
            None => self.evidence.scene(maze),
        }
    }

    pub fn is_presenting(&self) -> bool {
        self.presentation.is_some()
    }

    /// Whether the user must not learn the verdict, or a name that may say it.
    pub fn hides_the_verdict(&self) -> bool {
        self.practice.is_some() || self.is_presenting()
    }

    /// Ends what tells of the verdict now, or would when its work in the background is done.
    pub(super) fn put_away_clues(&mut self, shell: &mut Shell) {
        self.evidence.player.close();
        self.evidence.proof = None;
        self.flip_step = None;
        shell.notices.end_news();
    }

    /// Gives this frame's keys to the presentation, which is the only thing that gets them.
    pub fn steer_presentation(&mut self, ctx: &egui::Context, editor: &mut Editor) {
        let case = editor.document.current();
        let player = &mut self.evidence.player;
        self.presentation.take_if(|presentation| !presentation.take_input(ctx, &mut editor.document, player));
        if editor.document.current() != case {
            editor.select(None);
            self.canvas.reset();
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        editor: &Editor,
        origin: &Origin,
        shell: &mut Shell,
        controls: &mut Controls,
    ) -> Option<MazeMessage> {
        let evidence = &self.evidence;
        if let Some(presentation) = &mut self.presentation {
            presentation.show(ui, &editor.document, evidence);
            return None;
        }
        let mode = self.mode(shell);
        let scene = self.scene(editor.maze());
        let poured = self.practice.is_some().then_some(&scene);
        Panel::bottom("status")
            .frame(panel_frame(ui, 12, 1))
            .show(ui, |ui| panels::status(ui, editor, &self.canvas, mode, poured, controls));
        if self.practice.is_some() {
            return self.show_practice(ui, &scene, editor, shell, controls).map(MazeMessage::Practice);
        }
        let rail = Panel::left("rail").frame(panel_frame(ui, 6, 6)).resizable(false).exact_size(RAIL_WIDTH);
        let from_rail = rail.show(ui, |ui| panels::tool_rail(ui, editor, controls)).inner;
        let unclean = origin.needs_cleaning(&editor.document);
        let intended = origin.intended(&editor.document);
        let side = side_panel(ui);
        let from_side = side
            .show(ui, |ui| {
                panels::side(ui, evidence, &mut self.program, self.fix.as_ref(), unclean, intended, controls)
            })
            .inner;
        panels::case_bar(ui, &editor.document, controls);
        // A suite's warnings may be about any of its mazes, so their positions are not links.
        let link = shell.notices.show_banners(ui, !editor.document.is_suite());
        let bar = bottom_bar(ui, panels::replay_bar_height(&evidence.player));
        let from_bar = bar.show(ui, |ui| panels::replay_bar(ui, evidence, controls)).inner;

        let settings = &shell.preferences.settings;
        let asked = evidence.proof.as_ref().and_then(|proof| proof.cell).filter(|_| evidence.is_walking());
        let decor = Decor { grid: settings.grid, rulers: settings.rulers, mode, asked, shows_fix: true };
        let from_canvas = CentralPanel::no_frame().show(ui, |ui| {
            self.canvas.show(ui, &scene, editor, decor, &shell.jobs);
            let view = &self.canvas.view;
            let from_inset = if editor.in_gesture() { None } else { self.inset.show(ui, view, &scene) };
            let solved = evidence.analyst.latest().filter(|analysis| analysis.maze.size() == scene.maze.size());
            from_inset
                .or(solved
                    .and_then(|analysis| self.minimap.show(ui, view, analysis, evidence.layers.plain, &shell.jobs)))
        });
        shell.notices.keep_news_in(self.canvas.view.rect);
        let verdict = evidence.analyst.current().map(|analysis| analysis.verdict()).filter(|_| !editor.in_gesture());
        let from_mismatch = match (intended, verdict) {
            (Some(intended), Some(verdict)) if intended != verdict => {
                panels::mismatch(ui, self.canvas.view.rect, intended, verdict, controls)
            }
            _ => None,
        };
        from_rail.or(from_mismatch).or(from_side).or(from_bar).or(from_canvas.inner).or(link.map(MazeMessage::Reveal))
    }

    /// Shows *Try it yourself*. It draws nothing that comes from the solve.
    fn show_practice(
        &mut self,
        ui: &mut Ui,
        scene: &Scene,
        editor: &Editor,
        shell: &mut Shell,
        controls: &mut Controls,
    ) -> Option<PracticeMessage> {
        let mode = self.practice.as_ref()?;
        let from_side = side_panel(ui).show(ui, |ui| practice::side(ui, mode, controls)).inner;
        panels::case_bar(ui, &editor.document, controls);
        // A warning about the file can name its verdict, so warnings wait until the student leaves.
        shell.notices.show_errors(ui, false);
        let bar = bottom_bar(ui, practice::POUR_BAR_HEIGHT);
        let from_bar = bar.show(ui, |ui| practice::pour_bar(ui, mode, controls)).inner;
        let Settings { grid, rulers, .. } = shell.preferences.settings;
        let decor = Decor { grid, rulers, mode: self.mode(shell), asked: Some(mode.entrance()), shows_fix: false };
        CentralPanel::no_frame().show(ui, |ui| self.canvas.show(ui, scene, editor, decor, &shell.jobs));
        shell.notices.keep_news_in(self.canvas.view.rect);
        from_side.or(from_bar)
    }

    pub fn edit_state(&self, command: EditCommand, editor: &Editor) -> CommandState {
        editing::state(command, editor, &self.canvas)
    }

    pub fn maze_state(&self, command: MazeCommand, editor: &Editor) -> CommandState {
        changes::state(command, editor, self)
    }

    pub fn view_state(&self, command: ViewCommand, settings: &Settings) -> CommandState {
        match command {
            ViewCommand::Practise => CommandState::switch(self.practice.is_some()),
            ViewCommand::Grid => CommandState::switch(settings.grid),
            ViewCommand::Rulers => CommandState::switch(settings.rulers),
            ViewCommand::Numbers => CommandState::switch(self.evidence.numbers),
            ViewCommand::Plain => CommandState::switch(self.evidence.layers.plain),
            ViewCommand::Layer(layer) => CommandState::switch(self.evidence.layers.is_on(layer)),
            ViewCommand::Tab(tab) => CommandState::switch(self.evidence.tab == tab),
            _ => CommandState::ENABLED,
        }
    }

    pub fn run_edit(&mut self, command: EditCommand, editor: &mut Editor, shell: &mut Shell) {
        // Choosing a tool ends the planner's walk, so that a click draws again.
        if matches!(command, EditCommand::Paint(_) | EditCommand::Use(_)) && command != EditCommand::Use(Tool::Pan) {
            self.evidence.stop_walking();
        }
        editing::run(command, editor, &self.canvas, shell);
    }

    pub fn run_replay(&mut self, command: ReplayCommand, editor: &Editor, shell: &Shell) {
        self.evidence.run(command, editor.maze(), &shell.jobs);
    }

    pub fn run_view(&mut self, command: ViewCommand, editor: &mut Editor, shell: &mut Shell) {
        let evidence = &mut self.evidence;
        let settings = &mut shell.preferences.settings;
        match command {
            ViewCommand::Escape => self.escape(editor),
            ViewCommand::ZoomIn => self.canvas.view.zoom(ZOOM_STEP, None),
            ViewCommand::ZoomOut => self.canvas.view.zoom(1.0 / ZOOM_STEP, None),
            ViewCommand::Fit => self.canvas.view.fit(),
            ViewCommand::Grid => settings.grid = !settings.grid,
            ViewCommand::Rulers => settings.rulers = !settings.rulers,
            ViewCommand::Numbers => evidence.numbers = !evidence.numbers,
            ViewCommand::Plain => evidence.flip_plain_view(),
            ViewCommand::Layer(layer) => evidence.flip_layer(layer),
            ViewCommand::NextFlip => self.start_flip_step(FlipStep::Next),
            ViewCommand::PreviousFlip => self.start_flip_step(FlipStep::Previous),
            ViewCommand::Practise if self.practice.is_some() => self.practice = None,
            ViewCommand::Practise => {
                self.put_away_clues(shell);
                editor.select(None);
                editor.blocked_by_lock = false;
                // The view may be zoomed to the deciding spot, and an old error may name the file or a verdict.
                self.canvas.reset();
                shell.notices.dismiss_errors();
                self.practice = Some(PracticeMode::new(editor.maze()));
            }
            ViewCommand::Present => shell.defer(present),
            ViewCommand::Tab(tab) => evidence.show_tab(tab),
            ViewCommand::CopyPicture => pictures::copy_picture(editor.document.case().clone(), evidence, shell),
            ViewCommand::CopyMatrix => pictures::copy_matrix(self.scene(editor.maze()), shell),
        }
    }

    pub fn handle(&mut self, message: MazeMessage, editor: &mut Editor, shell: &mut Shell) {
        match message {
            MazeMessage::Reveal(pos) if editor.maze().size().contains(pos) => self.canvas.go_to(pos),
            MazeMessage::Reveal(pos) => shell.notices.inform(format!("This maze has no cell at {pos}.")),
            MazeMessage::LookAt(pos) => self.canvas.view.centre_on(pos),
            MazeMessage::FlipLayer(layer) => self.evidence.layers.flip(layer),
            MazeMessage::Seek(position) => self.evidence.player.seek(position),
            MazeMessage::SetSpeed(speed) => self.evidence.player.speed = speed,
            MazeMessage::SetBrushSize(size) => editor.pen.size = size,
            MazeMessage::SetIntendedVerdict(verdict) => {
                let mut details = editor.document.case().details.clone();
                details.set_intended(Some(verdict));
                editor.document.set_details(details);
            }
            MazeMessage::CancelProof => self.evidence.proof = None,
            MazeMessage::WalkPlan { following } => {
                if let Some(proof) = &mut self.evidence.proof {
                    proof.following = following;
                }
                self.evidence.walk_plan();
            }
            MazeMessage::ShowPour(pour) => self.program.show_pour(pour, &mut self.evidence),
            MazeMessage::Practice(message) => {
                if let Some(practice) = &mut self.practice {
                    practice.handle(message, shell);
                }
            }
        }
    }

    fn mode(&self, shell: &Shell) -> Mode {
        if shell.is_blocking() || self.is_presenting() {
            Mode::Blocked
        } else if self.evidence.is_walking() || self.practice.is_some() {
            Mode::Asking
        } else {
            Mode::Drawing
        }
    }

    fn start_flip_step(&mut self, step: FlipStep) {
        self.evidence.player.close();
        if !self.evidence.layers.is_on(Layer::Flips) {
            self.evidence.layers.flip(Layer::Flips);
        }
        self.flip_step = Some(step);
    }

    fn step_to_flip(&mut self, shell: &mut Shell) {
        let Some(analysis) = self.evidence.analyst.current() else { return };
        let Some(flips) = &analysis.flips else { return };
        let found = match self.flip_step.take() {
            None => return,
            Some(FlipStep::Next) => flips.after(self.canvas.cursor),
            Some(FlipStep::Previous) => flips.before(self.canvas.cursor),
        };
        let Some((pos, verdict)) = found.and_then(|pos| Some((pos, flips.verdict_at(pos)?))) else {
            return shell.notices.inform("No change of one cell gives another verdict.");
        };
        self.canvas.go_to(pos);
        let change = if analysis.maze.get(pos) == Cell::Wall { "Opening this wall" } else { "A wall here" };
        shell.notices.inform(format!("{change} makes the maze {verdict}."));
    }

    /// Cancels the newest thing that is under way: a stroke, then a replay, then the selection.
    fn escape(&mut self, editor: &mut Editor) {
        if editor.cancel() {
            return;
        }
        if self.evidence.player.position().is_some() {
            self.evidence.player.close();
        } else {
            self.evidence.show_tab(SideTab::Layers);
            editor.select(None);
            self.canvas.cursor = None;
        }
    }
}

fn side_panel(ui: &Ui) -> Panel {
    Panel::right("side").frame(panel_frame(ui, 14, 8)).resizable(false).exact_size(SIDE_WIDTH)
}

fn bottom_bar(ui: &Ui, height: f32) -> Panel {
    Panel::bottom("replay").frame(panel_frame(ui, 10, 6)).resizable(false).exact_size(height)
}
