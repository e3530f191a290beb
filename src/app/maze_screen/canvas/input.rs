//! Pointer, wheel and cursor keys on the canvas.
//!
//! Strokes follow the pointer events themselves. egui's drag flags come late, and miss a drag inside one frame.

use egui::{Context, CursorIcon, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, Order, PointerButton};
use egui::{Popup, Pos2, Vec2};

use super::view::CanvasView;
use crate::editor::{Editor, Spot, Tool};
use crate::maze::{Area, Direction, Pos};

const ZOOM_PER_NOTCH: f32 = 1.2;
const POINTS_PER_NOTCH: f32 = 40.0;
/// The number of cells that the keyboard cursor jumps when Ctrl is held.
const LEAP: usize = 10;
const DOUBLE_CLICK_SECONDS: f64 = 0.6;
const DOUBLE_CLICK_POINTS: f32 = 6.0;

/// What a click on the canvas means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Drawing,
    /// A click names a cell: to ask whether the planner's walker is there, or to pour there.
    Asking,
    /// A click does nothing, because a dialog or a presentation is on show.
    Blocked,
}

/// What is remembered of the pointer from frame to frame.
#[derive(Default)]
pub struct Pointer {
    /// The pointer's last position, which may be outside the canvas.
    last_seen: Option<Pos2>,
    drag: Option<Drag>,
    /// The last click on something other than the canvas.
    other_click: Option<PastClick>,
    /// The last frame in which the canvas was on show.
    last_frame: u64,
}

#[derive(Clone, Copy)]
struct Drag {
    button: PointerButton,
    pans: bool,
}

#[derive(Clone, Copy)]
struct PastClick {
    at: Pos2,
    time: f64,
}

/// One frame's events, applied to the view and the editor.
pub struct Input<'a> {
    pub view: &'a mut CanvasView,
    pub cursor: &'a mut Option<Pos>,
    pub pointer: &'a mut Pointer,
    pub editor: &'a mut Editor,
    pub hovered: Option<Pos>,
    pub mode: Mode,
    pub asked: Option<Pos>,
}

impl Pointer {
    pub fn let_go(&mut self) {
        self.drag = None;
    }

    pub fn is_panning(&self) -> bool {
        self.drag.is_some_and(|drag| drag.pans)
    }

    pub fn would_pan(&self, ctx: &Context, tool: Tool) -> bool {
        self.is_panning() || tool == Tool::Pan || is_space_down(ctx)
    }

    pub fn icon(&self, ctx: &Context, editor: &Editor, hovered: Option<Pos>, is_on_arrow: bool) -> CursorIcon {
        if self.is_panning() {
            return CursorIcon::Grabbing;
        }
        match hovered {
            _ if is_on_arrow || self.would_pan(ctx, editor.tool) => CursorIcon::Grab,
            Some(pos) if editor.selection().is_some_and(|area| area.contains(pos)) => CursorIcon::Move,
            Some(pos) if !editor.in_gesture() && editor.can_carry(pos) => CursorIcon::Grab,
            Some(pos) if editor.tool.paints() && editor.pen.protects(editor.maze(), pos) => CursorIcon::NotAllowed,
            _ => CursorIcon::Crosshair,
        }
    }

    /// Returns whether a press is the second half of a double click on a dialog's button or on another screen. Such a
    /// press must not paint.
    fn repeats_other_click(&self, at: Pos2, now: f64) -> bool {
        self.other_click
            .is_some_and(|first| now - first.time < DOUBLE_CLICK_SECONDS && first.at.distance(at) < DOUBLE_CLICK_POINTS)
    }

    /// Ends any drag if the canvas was not on show in the last frame.
    fn notice_absence(&mut self, ctx: &Context) {
        let frame = ctx.cumulative_frame_nr();
        if frame > self.last_frame + 1 {
            self.drag = None;
            self.other_click = ctx.input(|input| {
                let time = input.time - f64::from(input.pointer.time_since_last_click());
                Some(PastClick { at: input.pointer.latest_pos()?, time })
            });
        }
        self.last_frame = frame;
    }
}

fn is_space_down(ctx: &Context) -> bool {
    ctx.input(|input| input.key_down(Key::Space))
}

impl Input<'_> {
    /// Applies the events. In [`Mode::Asking`], it returns the cell that was clicked.
    pub fn take(mut self, ctx: &Context) -> Option<Pos> {
        self.pointer.notice_absence(ctx);
        let now = ctx.input(|input| input.time);
        let mut modifiers = ctx.input(|input| input.modifiers);
        let free = self.mode != Mode::Blocked && !Popup::is_any_open(ctx);
        let has_keys = free && ctx.memory(|memory| memory.focused().is_none());
        let rect = self.view.rect;
        let is_over = |at: Pos2| {
            let uncovered =
                ctx.layer_id_at(at).is_none_or(|layer| matches!(layer.order, Order::Background | Order::Tooltip));
            free && rect.contains(at) && uncovered
        };
        for event in ctx.input(|input| input.events.clone()) {
            let pointer = self.pointer.last_seen.filter(|&at| is_over(at));
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if is_over(pos) && self.pointer.drag.is_none() && !self.pointer.repeats_other_click(pos, now) =>
                {
                    ctx.memory_mut(|memory| memory.stop_text_input());
                    // The hand moves the view, unless it takes hold of the minotaur or an end.
                    let cell = self.spot_at(pos).cell().inside(self.editor.maze().size());
                    let is_on_arrow = self.view.end_with_arrow_at(self.editor.maze(), pos).is_some();
                    let carries = self.mode == Mode::Drawing
                        && (is_on_arrow || cell.is_some_and(|cell| self.editor.can_carry(cell)));
                    let pans = (self.editor.tool == Tool::Pan && !carries) || is_space_down(ctx);
                    self.press(pos, button, modifiers, pans);
                }
                Event::PointerButton { pos, button, pressed: false, modifiers } => {
                    if self.pointer.drag.is_some_and(|drag| drag.button == button) {
                        self.move_to(pos, modifiers);
                        self.end_drag();
                    } else if !is_over(pos) {
                        self.pointer.other_click = Some(PastClick { at: pos, time: now });
                    }
                }
                Event::PointerMoved(pos) => self.move_to(pos, modifiers),
                Event::ModifiersChanged(changed) => modifiers = changed,
                Event::WindowFocused(false) => self.end_drag(),
                Event::Zoom(factor) if pointer.is_some() => self.view.zoom(factor, pointer),
                Event::MouseWheel { unit, delta, source, modifiers, .. } if pointer.is_some() => {
                    let trackpad = match source {
                        MouseWheelSource::Unknown => unit == MouseWheelUnit::Point || delta.x != 0.0,
                        source => source != MouseWheelSource::Wheel,
                    };
                    let points = if unit == MouseWheelUnit::Point { delta } else { delta * POINTS_PER_NOTCH };
                    self.scroll(points, trackpad, modifiers, pointer);
                }
                Event::Key { key, pressed: true, modifiers, repeat, .. } if has_keys && self.pointer.drag.is_none() => {
                    self.key(key, modifiers, repeat);
                }
                _ => {}
            }
        }
        // A stroke made by holding Shift ends when Shift does.
        let by_keyboard = self.cursor.is_some() && self.pointer.drag.is_none();
        if by_keyboard && matches!(self.editor.tool, Tool::Dig | Tool::Brush) && !modifiers.shift {
            self.editor.release();
        }
        self.asked
    }

    fn press(&mut self, at: Pos2, button: PointerButton, modifiers: Modifiers, would_pan: bool) {
        let spot = self.spot_at(at);
        let pos = spot.cell().inside(self.editor.maze().size());
        self.pointer.last_seen = Some(at);
        *self.cursor = None;
        match button {
            PointerButton::Middle => self.pointer.drag = Some(Drag { button, pans: true }),
            PointerButton::Primary if would_pan => self.pointer.drag = Some(Drag { button, pans: true }),
            _ if self.mode == Mode::Asking => self.asked = pos,
            PointerButton::Primary if let Some(end) = self.view.end_with_arrow_at(self.editor.maze(), at) => {
                self.pointer.drag = Some(Drag { button, pans: false });
                self.editor.press_arrow(end, spot);
            }
            PointerButton::Primary if modifiers.alt => {
                if let Some(pos) = pos {
                    self.editor.pen.cell = self.editor.maze().get(pos);
                }
            }
            PointerButton::Primary | PointerButton::Secondary => {
                self.pointer.drag = Some(Drag { button, pans: false });
                let erase = button == PointerButton::Secondary;
                if modifiers.shift {
                    self.editor.press_joined(spot, erase);
                } else {
                    self.editor.press(spot, erase);
                }
            }
            _ => {}
        }
    }

    fn move_to(&mut self, at: Pos2, modifiers: Modifiers) {
        let last = self.pointer.last_seen.replace(at).unwrap_or(at);
        match self.pointer.drag {
            Some(Drag { pans: true, .. }) => self.view.pan(at - last),
            Some(Drag { pans: false, .. }) => self.editor.drag(self.spot_at(at), modifiers.shift),
            None => {}
        }
    }

    fn spot_at(&self, at: Pos2) -> Spot {
        let cells = (at - self.view.origin()) / self.view.scale();
        Spot { row: cells.y, col: cells.x }
    }

    fn end_drag(&mut self) {
        self.pointer.drag = None;
        self.editor.release();
    }

    /// Zooms for a wheel, and pans for two fingers. Ctrl makes either one zoom, and Shift makes a wheel pan sideways.
    fn scroll(&mut self, points: Vec2, trackpad: bool, modifiers: Modifiers, pointer: Option<Pos2>) {
        if modifiers.command || modifiers.ctrl || !(trackpad || modifiers.shift) {
            self.view.zoom(ZOOM_PER_NOTCH.powf(points.y / POINTS_PER_NOTCH), pointer);
        } else {
            self.view.pan(if trackpad { points } else { Vec2::new(points.y, 0.0) });
        }
    }

    fn key(&mut self, key: Key, modifiers: Modifiers, repeat: bool) {
        match key {
            Key::ArrowUp => self.move_cursor(Direction::North, modifiers),
            Key::ArrowDown => self.move_cursor(Direction::South, modifiers),
            Key::ArrowLeft => self.move_cursor(Direction::West, modifiers),
            Key::ArrowRight => self.move_cursor(Direction::East, modifiers),
            Key::Enter if !repeat => self.enter(),
            _ => {}
        }
    }

    /// Clicks at the cursor, or starts or ends a drag there.
    fn enter(&mut self) {
        let Some(cursor) = *self.cursor else { return };
        let editor = &mut *self.editor;
        if self.mode == Mode::Asking {
            self.asked = Some(cursor);
        } else if editor.in_gesture() {
            editor.release();
        } else {
            editor.press(cursor, false);
            let needs_a_drag = matches!(editor.tool, Tool::Line | Tool::Outline | Tool::Box | Tool::Select);
            if !needs_a_drag || editor.pen.moves_the_minotaur() {
                editor.release();
            }
        }
    }

    /// Moves the keyboard cursor. With Shift it paints on its way, or digs to the next room.
    fn move_cursor(&mut self, direction: Direction, modifiers: Modifiers) {
        let size = self.editor.maze().size();
        let Some(mut pos) = *self.cursor else {
            let entrance = self.editor.maze().ends().entrance;
            *self.cursor = self.hovered.or(size.step(entrance, Direction::East)).or(Some(entrance));
            return;
        };
        if modifiers.shift && !self.editor.in_gesture() && self.mode == Mode::Drawing {
            self.editor.press(pos, false);
        }
        let stride = if self.editor.tool == Tool::Dig && self.editor.in_gesture() { 2 } else { 1 };
        for _ in 0..if modifiers.command { LEAP } else { stride } {
            pos = size.step(pos, direction).unwrap_or(pos);
        }
        *self.cursor = Some(pos);
        self.view.reveal(&Area::of_cell(pos));
        self.editor.drag(pos, false);
    }
}
