use std::collections::HashMap;

use egui::{Rect, Ui};

use super::changed_cells;
use crate::app::jobs::{Job, Jobs};
use crate::app::kit::{Preview, theme};
use crate::maze::{Maze, MazeKey, Plane};
use crate::render::{Layers, Scene};
use crate::solve::{Analysis, Extras};

/// The number of pictures that may come into view in one frame. Because of them, only very small mazes are solved
/// inside the frame.
const A_ROW: usize = 20;
/// The most pictures that are kept after they have scrolled out of view.
const KEPT: usize = 120;

/// The pictures of the cases that are in view, or lately were.
#[derive(Default)]
pub struct Thumbnails(HashMap<MazeKey, Thumbnail>);

struct Thumbnail {
    solving: Job<Option<Scene>>,
    preview: Option<Preview>,
    last_frame: u64,
}

impl Thumbnails {
    pub fn paint(&mut self, ui: &Ui, rect: Rect, maze: &Maze, changed: Option<&Plane>, jobs: &Jobs) {
        let thumbnail = self.0.entry(MazeKey::of(maze)).or_insert_with(|| {
            let maze = maze.clone();
            let solving = jobs.start(maze.size().cells() * A_ROW, move |progress| {
                let analysis = Analysis::with_progress(&maze, Extras::default(), progress).ok()?;
                Some(Scene::layered(&analysis, &Layers::default()))
            });
            Thumbnail { solving, preview: None, last_frame: 0 }
        });
        thumbnail.last_frame = ui.ctx().cumulative_frame_nr();
        if let Some(Ok(Some(scene))) = thumbnail.solving.poll() {
            thumbnail.preview = Some(Preview::new(scene));
        }
        if let Some(preview) = &mut thumbnail.preview {
            preview.paint(ui, rect);
            if let Some(cells) = changed {
                changed_cells::outline(ui, preview, cells);
            }
        } else {
            ui.painter().rect_filled(rect, 6, theme::colour(theme::palette(ui).paper()));
        }
    }

    /// Stops work on pictures that were not painted in this frame, and drops old ones.
    pub fn tidy(&mut self, ui: &Ui) {
        let frame = ui.ctx().cumulative_frame_nr();
        let has_room = self.0.len() <= KEPT;
        self.0.retain(|_, thumbnail| thumbnail.last_frame == frame || (has_room && thumbnail.preview.is_some()));
    }
}
