//! Draws the visible cells as small textures, called chunks. A chunk is redrawn only when its part of the scene
//! changes.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use egui::{Color32, Painter, Rect, TextureHandle, TextureOptions, pos2};

use super::view::CanvasView;
use crate::app::jobs::Jobs;
use crate::app::kit::shapes;
use crate::maze::Area;
use crate::render::{Distance, MAX_LEVEL, Palette, Scene, Texels};

/// The side of a chunk in texels. When zoomed far out a texel covers many cells, so chunks are smaller there and stay
/// quick to redraw.
const SIDE: usize = 128;
const DISTANT_SIDE: usize = 64;
/// The time that one frame may spend on chunks. The rest wait for the next frame.
const BUDGET: Duration = Duration::from_millis(2);
/// A cell of fewer pixels than this has sharp edges only if their number is whole. Otherwise cells would look uneven.
const SHARP_PIXELS: f32 = 4.0;

#[derive(Default)]
pub struct Chunks {
    cache: HashMap<Key, Chunk>,
    drawn: Option<Drawn>,
}

struct Drawn {
    scene: Scene,
    palette: Palette,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    detail: Detail,
    row: usize,
    col: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Detail {
    level: u32,
    sharp: bool,
    distance: Distance,
}

struct Chunk {
    texture: TextureHandle,
    area: Area,
    stale: bool,
}

impl Chunks {
    pub fn paint(&mut self, painter: &Painter, scene: &Scene, palette: Palette, view: &CanvasView) {
        self.mark_stale(scene, palette);
        let pixels = view.scale() * view.pixels_per_point;
        let level = ((1.0 / pixels).log2().ceil().max(0.0) as u32).min(MAX_LEVEL);
        let sharp = pixels >= SHARP_PIXELS || (level == 0 && (pixels - pixels.round()).abs() < 1e-3);
        let detail = Detail { level, sharp, distance: Distance::at(view.scale()) };
        let span = if level < 2 { SIDE } else { DISTANT_SIDE } << level;
        let visible = view.visible();
        let size = scene.maze.size();
        let chunks = |cells: &std::ops::Range<usize>| cells.start / span..cells.end.div_ceil(span);
        let grid = Area { rows: chunks(&visible.rows), cols: chunks(&visible.cols) };
        let needed: Vec<Key> = grid.positions().map(|at| Key { detail, row: at.row, col: at.col }).collect();

        let started = Instant::now();
        // A maze that is solved inside a frame is also drawn whole in one, even past the budget.
        let may_wait = !Jobs::is_quick(size.cells());
        let mut complete = true;
        for &key in &needed {
            if self.cache.get(&key).is_some_and(|chunk| !chunk.stale) {
                continue;
            }
            if may_wait && started.elapsed() > BUDGET {
                complete = false;
                break;
            }
            let cells = |index: usize, limit: usize| index * span..((index + 1) * span).min(limit);
            let area = Area { rows: cells(key.row, size.height()), cols: cells(key.col, size.width()) };
            let image = shapes::image(Texels::of(scene, palette, &area, level, detail.distance));
            let options = if detail.sharp { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
            self.cache.insert(
                key,
                Chunk { texture: painter.ctx().load_texture("cells", image, options), area, stale: false },
            );
        }
        if complete {
            self.cache.retain(|key, _| needed.contains(key));
        } else {
            painter.ctx().request_repaint();
        }

        // Until all chunks are ready, those of another zoom level fill the holes.
        let mut chunks: Vec<_> = self.cache.iter().collect();
        chunks.sort_by_key(|(key, _)| (key.detail == detail, std::cmp::Reverse(key.detail.level)));
        for (key, Chunk { texture, area, .. }) in chunks {
            let used = |cells: usize, texels: usize| cells as f32 / (texels << key.detail.level) as f32;
            let uv = Rect::from_min_max(
                pos2(0.0, 0.0),
                pos2(used(area.cols.len(), texture.resolution()[0]), used(area.rows.len(), texture.resolution()[1])),
            );
            painter.image(texture.id(), view.rect_of(area), uv, Color32::WHITE);
        }
    }

    fn mark_stale(&mut self, scene: &Scene, palette: Palette) {
        match &self.drawn {
            Some(old) if old.palette == palette && old.scene.maze.size() == scene.maze.size() => {
                for chunk in self.cache.values_mut() {
                    chunk.stale = chunk.stale || scene.differs(&old.scene, &chunk.area);
                }
            }
            _ => self.cache.clear(),
        }
        self.drawn = Some(Drawn { scene: scene.clone(), palette });
    }
}
