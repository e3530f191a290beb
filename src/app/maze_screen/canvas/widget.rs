//! The canvas's state, and the order in which its parts are drawn.

use egui::{Context, Sense, Ui};

use super::chunks::Chunks;
use super::hover::Hover;
use super::input::{Input, Mode, Pointer};
use super::overlay::{self, Overlay};
use super::view::CanvasView;
use crate::app::jobs::Jobs;
use crate::app::kit::{shapes, theme};
use crate::editor::Editor;
use crate::maze::{Area, Maze, Plane, Pos};
use crate::render::{self, Scene};

#[derive(Default)]
pub struct Canvas {
    pub view: CanvasView,
    /// Where the keyboard paints, once an arrow key has been pressed.
    pub cursor: Option<Pos>,
    hovered: Option<Pos>,
    pointer: Pointer,
    repair: Option<Repair>,
    chunks: Chunks,
    hover: Hover,
}

/// What the canvas shows besides the scene and the tool in hand.
#[derive(Clone, Copy)]
pub struct Decor {
    pub grid: bool,
    pub rulers: bool,
    pub mode: Mode,
    /// The cell to point out: the one that the planner was asked about, or the entrance while a student pours.
    pub asked: Option<Pos>,
    /// Whether the cells that a fix changed are outlined. They are a clue to the verdict.
    pub shows_fix: bool,
}

/// The cells that a fix changed. They are outlined until the maze changes again.
struct Repair {
    maze: Maze,
    cells: Plane,
}

impl Canvas {
    pub fn reset(&mut self) {
        self.view.fit();
        self.cursor = None;
        self.hovered = None;
        self.pointer.let_go();
    }

    /// Returns the cell at the keyboard cursor, or else the one under the pointer.
    pub fn pointed(&self) -> Option<Pos> {
        self.cursor.or(self.hovered)
    }

    pub fn go_to(&mut self, pos: Pos) {
        self.view.zoom_to(pos);
        self.cursor = Some(pos);
    }

    pub fn point_out(&mut self, maze: &Maze, cells: Plane) {
        if let Some(first) = cells.positions().next() {
            self.view.reveal(&Area::of_cell(first));
        }
        self.repair = Some(Repair { maze: maze.clone(), cells });
    }

    /// Drives the editor's tools. In [`Mode::Asking`] it returns the cell that was asked about instead.
    pub fn take_input(&mut self, ctx: &Context, editor: &mut Editor, mode: Mode) -> Option<Pos> {
        let Self { view, cursor, pointer, .. } = self;
        Input { view, cursor, pointer, editor, hovered: self.hovered, mode, asked: None }.take(ctx)
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, editor: &Editor, decor: Decor, jobs: &Jobs) {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let size = scene.maze.size();
        // A stroke can close the replay or a message. The maze must not slide from under the pointer when it does.
        let place = if editor.in_gesture() { self.view.rect } else { rect };
        self.view.lay_out(place, ui.pixels_per_point(), size);
        self.repair.take_if(|repair| repair.maze != scene.maze);
        self.cursor = self.cursor.filter(|&cursor| size.contains(cursor));
        self.hovered = response.hover_pos().and_then(|at| self.view.cell_at(at).inside(size));
        let pans = self.pointer.would_pan(ui.ctx(), editor.tool);
        let pointed = self.pointed().filter(|_| self.cursor.is_some() || !pans);
        let joined = self.cursor.is_none() && ui.input(|input| input.modifiers.shift);
        let click = pointed.filter(|_| decor.mode == Mode::Drawing).and_then(|pos| editor.click_at(pos.into(), joined));
        self.hover.follow(click, size.cells(), jobs);

        let view = &self.view;
        let palette = theme::palette(ui);
        let painter = ui.painter_at(rect);
        let overlay = Overlay { painter: &painter, view, palette, editor };
        painter.rect_filled(rect, 0, theme::colour(palette.paper()));
        self.chunks.paint(&painter, scene, palette, view);
        if decor.grid {
            overlay.grid();
        }
        let mut glyphs = render::glyphs(scene, palette, &view.visible(), view.scale());
        glyphs.extend(render::end_marks(&scene.maze, palette, view.scale()));
        shapes::paint(&painter, view.origin(), view.scale(), glyphs);
        if let Some(outcome) = self.hover.outcome() {
            overlay.outcome(outcome);
        }
        if let Some(repair) = self.repair.as_ref().filter(|_| decor.shows_fix) {
            overlay.changed_cells(&repair.cells);
        }
        overlay.selection();
        if let Some(pos) = decor.asked.or(self.cursor) {
            overlay.highlight(pos);
        }
        if let Some(pos) = pointed {
            overlay.tool(pos, decor.mode);
        }
        if response.hovered() && decor.mode == Mode::Asking && !pans {
            ui.ctx().set_cursor_icon(egui::CursorIcon::Crosshair);
        } else if response.hovered() || self.pointer.is_panning() {
            let arrow = response.hover_pos().and_then(|at| view.end_with_arrow_at(&scene.maze, at));
            ui.ctx().set_cursor_icon(self.pointer.icon(ui.ctx(), editor, self.hovered, arrow.is_some()));
        }
        if let Some(verdict) = self.hover.outcome().and_then(|outcome| outcome.new_verdict)
            && let Some(pointer) = self.cursor.map(|pos| view.centre_of(pos)).or(response.hover_pos())
        {
            overlay::verdict_chip(ui, rect, pointer, verdict);
        }
        if decor.rulers {
            overlay::rulers(ui, &painter, view, &scene.maze);
        }
    }
}
