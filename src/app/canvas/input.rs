//! Pointer, wheel and cursor keys on the canvas.
//!
//! Strokes follow the pointer events themselves. egui's drag flags come late, and miss a drag inside one frame.

use egui::{Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, Order, PointerButton, Popup, Pos2, Vec2};

use crate::app::App;
use crate::editor::Tool;
use crate::maze::{Area, Direction, Pos};

const ZOOM_PER_NOTCH: f32 = 1.2;
const POINTS_PER_NOTCH: f32 = 40.0;
/// Cells that the keyboard cursor jumps with Ctrl held.
const LEAP: usize = 10;
const DOUBLE_CLICK_SECONDS: f64 = 0.6;
const DOUBLE_CLICK_POINTS: f32 = 6.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Drag {
    #[default]
    None,
    Tool(PointerButton),
    Pan(PointerButton),
}

impl App {
    pub(in crate::app) fn canvas_input(&mut self, ctx: &Context) {
        let (events, mut modifiers, space) =
            ctx.input(|input| (input.events.clone(), input.modifiers, input.key_down(Key::Space)));
        let free = !self.is_blocked() && !Popup::is_any_open(ctx);
        let has_keys = free && ctx.memory(|memory| memory.focused().is_none());
        let rect = self.canvas.view.rect;
        let over = |at: Pos2| {
            free && rect.contains(at)
                && ctx.layer_id_at(at).is_none_or(|layer| matches!(layer.order, Order::Background | Order::Tooltip))
        };
        // The second half of a double click on a dialog's button must not paint what was under the dialog.
        let now = ctx.input(|input| input.time);
        let is_double = |(first, time): (Pos2, f64), at: Pos2| {
            now - time < DOUBLE_CLICK_SECONDS && first.distance(at) < DOUBLE_CLICK_POINTS
        };
        for event in events {
            let pointer = self.canvas.pointer.filter(|&at| over(at));
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if over(pos)
                        && self.canvas.drag == Drag::None
                        && !self.canvas.other_click.is_some_and(|first| is_double(first, pos)) =>
                {
                    ctx.memory_mut(|memory| memory.stop_text_input());
                    self.press(pos, button, modifiers, space);
                }
                Event::PointerButton { pos, button, pressed: false, modifiers }
                    if [Drag::Tool(button), Drag::Pan(button)].contains(&self.canvas.drag) =>
                {
                    self.move_to(pos, modifiers);
                    self.end_drag();
                }
                Event::PointerButton { pos, pressed: false, .. } if !over(pos) => {
                    self.canvas.other_click = Some((pos, now))
                }
                Event::PointerMoved(pos) => self.move_to(pos, modifiers),
                Event::ModifiersChanged(changed) => modifiers = changed,
                Event::WindowFocused(false) => self.end_drag(),
                Event::Zoom(factor) if pointer.is_some() => self.canvas.view.zoom(factor, pointer),
                Event::MouseWheel { unit, delta, source, modifiers, .. } if pointer.is_some() => {
                    let trackpad = match source {
                        MouseWheelSource::Unknown => unit == MouseWheelUnit::Point || delta.x != 0.0,
                        source => source != MouseWheelSource::Wheel,
                    };
                    let points = if unit == MouseWheelUnit::Point { delta } else { delta * POINTS_PER_NOTCH };
                    self.scroll(points, trackpad, modifiers, pointer);
                }
                Event::Key { key, pressed: true, modifiers, repeat, .. } if has_keys => {
                    self.cursor_key(key, modifiers, repeat)
                }
                _ => {}
            }
        }
        // A stroke made by holding Shift ends when Shift does.
        if self.canvas.cursor.is_some()
            && self.canvas.drag == Drag::None
            && self.editor.tool == Tool::Brush
            && !modifiers.shift
        {
            self.editor.release();
        }
    }

    fn press(&mut self, at: Pos2, button: PointerButton, modifiers: Modifiers, space: bool) {
        let asking = self.walk().is_some();
        let (canvas, editor) = (&mut self.canvas, &mut self.editor);
        let cell = canvas.view.cell_at(at);
        (canvas.pointer, canvas.cursor) = (Some(at), None);
        match button {
            PointerButton::Middle => canvas.drag = Drag::Pan(button),
            PointerButton::Primary if space || editor.tool == Tool::Pan => canvas.drag = Drag::Pan(button),
            _ if asking => {
                let pos = cell.inside(editor.maze().size());
                self.ask_about(pos);
            }
            PointerButton::Primary if modifiers.alt => {
                editor.pen.cell =
                    cell.inside(editor.maze().size()).map_or(editor.pen.cell, |pos| editor.maze().get(pos));
            }
            PointerButton::Primary | PointerButton::Secondary => {
                canvas.drag = Drag::Tool(button);
                editor.press(cell, button == PointerButton::Secondary);
            }
            _ => {}
        }
    }

    fn ask_about(&mut self, cell: Option<Pos>) {
        if let Some(proof) = &mut self.proof {
            (proof.cell, proof.walking) = (cell, false);
        }
    }

    fn move_to(&mut self, at: Pos2, modifiers: Modifiers) {
        let canvas = &mut self.canvas;
        match (canvas.drag, canvas.pointer.replace(at)) {
            (Drag::Tool(_), _) => self.editor.drag(canvas.view.cell_at(at), modifiers.shift),
            (Drag::Pan(_), Some(last)) => canvas.view.pan(at - last),
            _ => {}
        }
    }

    fn end_drag(&mut self) {
        self.canvas.drag = Drag::None;
        self.editor.release();
    }

    /// A wheel zooms and two fingers pan. Ctrl makes either zoom, and Shift makes a wheel pan sideways.
    fn scroll(&mut self, points: Vec2, trackpad: bool, modifiers: Modifiers, pointer: Option<Pos2>) {
        let view = &mut self.canvas.view;
        if modifiers.command || modifiers.ctrl || !(trackpad || modifiers.shift) {
            view.zoom(ZOOM_PER_NOTCH.powf(points.y / POINTS_PER_NOTCH), pointer);
        } else {
            view.pan(if trackpad { points } else { Vec2::new(points.y, 0.0) });
        }
    }

    /// Arrows move the cursor, and paint on their way with Shift. Enter clicks, or starts and ends a drag.
    fn cursor_key(&mut self, key: Key, modifiers: Modifiers, repeat: bool) {
        let asking = self.walk().is_some();
        let (canvas, editor) = (&mut self.canvas, &mut self.editor);
        let direction = match (key, canvas.cursor) {
            _ if canvas.drag != Drag::None => return,
            (Key::ArrowUp, _) => Direction::North,
            (Key::ArrowDown, _) => Direction::South,
            (Key::ArrowLeft, _) => Direction::West,
            (Key::ArrowRight, _) => Direction::East,
            (Key::Enter, Some(cursor)) if asking => return self.ask_about(Some(cursor)),
            (Key::Enter, Some(_)) if editor.in_gesture() && !repeat => return editor.release(),
            (Key::Enter, Some(cursor)) if !repeat => {
                editor.press(cursor.into(), false);
                if !matches!(editor.tool, Tool::Line | Tool::Outline | Tool::Box | Tool::Select)
                    || editor.pen.moves_the_minotaur()
                {
                    editor.release();
                }
                return;
            }
            _ => return,
        };
        let size = editor.maze().size();
        let Some(from) = canvas.cursor else {
            let start = canvas.hovered.or(size.step(editor.maze().ends().entrance, Direction::East));
            canvas.cursor = start.or(Some(editor.maze().ends().entrance));
            return;
        };
        if modifiers.shift && !editor.in_gesture() && !asking {
            editor.press(from.into(), false);
        }
        let steps = if modifiers.command { LEAP } else { 1 };
        let to = (0..steps).fold(from, |pos, _| size.step(pos, direction).unwrap_or(pos));
        canvas.cursor = Some(to);
        canvas.view.reveal(&Area::spanning(to, to));
        editor.drag(to.into(), false);
    }
}
