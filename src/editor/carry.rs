//! Dragging a minotaur or an end with whatever tool is in hand.

use super::stroke::{CLICK_SLACK, PressSettings};
use super::trail::Stops;
use super::{Spot, Tool};
use crate::maze::{Cell, Maze, Pos, Size};

/// A press on something that a drag would move.
#[derive(Debug)]
pub struct Carry {
    item: CarriedItem,
    from: Pos,
    pressed: Spot,
    settings: PressSettings,
    /// The maze with the thing in its new place, once the drag has shown itself to be meant for that.
    pub moved: Option<Maze>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CarriedItem {
    Minotaur,
    Entrance,
    Exit,
}

impl Carry {
    /// Returns `None` if there is nothing to carry, or if the tool in hand is the one that moves this end.
    pub fn begin(maze: &Maze, settings: PressSettings, pressed: Spot) -> Option<Self> {
        let from = pressed.cell().inside(maze.size())?;
        if settings.erasing || settings.line_from.is_some() {
            return None;
        }
        let ends = maze.ends();
        let item = if maze.get(from) == Cell::Minotaur && !settings.pen.protects(maze, from) {
            CarriedItem::Minotaur
        } else if from == ends.entrance && settings.tool != Tool::Entrance {
            CarriedItem::Entrance
        } else if from == ends.exit && settings.tool != Tool::Exit {
            CarriedItem::Exit
        } else {
            return None;
        };
        Some(Self { item, from, pressed, settings, moved: None })
    }

    /// Takes hold of the end at `from` by its arrow, which is outside the maze.
    pub fn by_arrow(maze: &Maze, settings: PressSettings, from: Pos, pressed: Spot) -> Self {
        let item = if from == maze.ends().entrance { CarriedItem::Entrance } else { CarriedItem::Exit };
        Self { item, from, pressed, settings, moved: None }
    }

    pub fn has_moved(&self) -> bool {
        self.moved.is_some()
    }

    pub fn label(&self) -> &'static str {
        if self.item == CarriedItem::Minotaur { "move the minotaur" } else { "move an end" }
    }

    /// Returns whether the drag may still be meant to move the thing. Once it has moved, that is always so.
    pub fn drag(&mut self, base: &Maze, to: Spot) -> bool {
        let size = base.size();
        if !self.has_moved() && to.cell() == self.pressed.cell() {
            return true;
        }
        if self.item == CarriedItem::Minotaur || self.settings.has_free_ends || !size.on_border(self.from) {
            self.move_freely(base, to);
            return true;
        }
        let place = self.place_on_border(size, to);
        if !self.has_moved() && self.may_dig_inward() {
            if is_within_border(size, to) || is_within_border(size, self.pressed.towards(to, CLICK_SLACK)) {
                return false;
            }
            if self.pressed.distance(to) < CLICK_SLACK || place == self.from {
                return true;
            }
        }
        self.move_end(base, place);
        true
    }

    /// Whether the press was on the end's own cell with a tool that makes corridors, as when a route is begun there.
    fn may_dig_inward(&self) -> bool {
        let PressSettings { tool, pen, .. } = self.settings;
        let makes_corridors = tool == Tool::Dig || tool.paints() && pen.cell == Cell::Corridor;
        makes_corridors && self.pressed.cell() == self.from.into()
    }

    /// Moves the thing to the cell at `to`. It breaks no wall inside the maze, and waits at the last open cell.
    fn move_freely(&mut self, base: &Maze, to: Spot) {
        let size = base.size();
        let is_end = self.item != CarriedItem::Minotaur;
        if is_end && !is_within_border(size, to) {
            return self.move_end(base, self.place_on_border(size, to));
        }
        let pos =
            if self.settings.tool == Tool::Dig { Some(Stops::Rooms.nearest(size, to)) } else { to.cell().inside(size) };
        let is_free =
            |&pos: &Pos| pos == self.from || base.get(pos) == Cell::Corridor && !self.settings.pen.protects(base, pos);
        let moved = self.moved.get_or_insert_with(|| base.clone());
        let Some(pos) = pos.filter(is_free) else { return };
        if is_end {
            self.move_end(base, pos);
        } else if moved.get(pos) != Cell::Minotaur {
            moved.clone_from(base);
            moved.set(self.from, Cell::Corridor);
            moved.set(pos, Cell::Minotaur);
        }
    }

    fn move_end(&mut self, base: &Maze, pos: Pos) {
        let mut ends = base.ends();
        if self.item == CarriedItem::Entrance {
            ends.entrance = pos;
        } else {
            ends.exit = pos;
        }
        let moved = self.moved.get_or_insert_with(|| base.clone());
        if ends.entrance != ends.exit && ends != moved.ends() {
            *moved = base.with_ends_opened(ends);
        }
    }

    /// Never a corner, which leads nowhere. With Dig it is beside a room.
    fn place_on_border(&self, size: Size, to: Spot) -> Pos {
        let bottom = size.height() - 1;
        let right = size.width() - 1;
        let Pos { row, col } = if self.settings.tool == Tool::Dig {
            Stops::Rooms.nearest(size, to)
        } else {
            Pos::new((to.row as usize).clamp(1, bottom - 1), (to.col as usize).clamp(1, right - 1))
        };
        let away = |pos: Pos| (pos.row as f32 + 0.5 - to.row).hypot(pos.col as f32 + 0.5 - to.col);
        let mut nearest = Pos::new(row, 0);
        for pos in [Pos::new(row, right), Pos::new(0, col), Pos::new(bottom, col)] {
            if away(pos) < away(nearest) {
                nearest = pos;
            }
        }
        nearest
    }
}

fn is_within_border(size: Size, spot: Spot) -> bool {
    spot.cell().inside(size).is_some_and(|pos| !size.on_border(pos))
}
