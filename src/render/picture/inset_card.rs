//! The deciding spot, enlarged beside a picture's maze, where it hides nothing.

use super::Picture;
use crate::render::lettering::PictureLabel;
use crate::render::{Distance, Inset, Rgb, Shape, Texels, Xy, end_marks_in, glyphs};

/// Pixels along an enlarged cell's side.
const SCALE: f32 = 18.0;
/// Round the enlarged cells, for the arrows at the ends.
const PADDING: f32 = 20.0;
const LINE: f32 = 1.5;
const TEXT: f32 = 13.0;
const WORDS_HEIGHT: f32 = 40.0;
/// Room for the words, however small the spot.
const NARROWEST: f32 = 170.0;

pub(super) struct InsetCard {
    inset: Inset,
    /// The top left corner of the frame.
    corner: Xy,
}

impl InsetCard {
    /// A card that starts at `left`, level with the spot as far as the maze's height allows.
    pub fn beside(picture: &Picture, left: f32) -> Option<Self> {
        let cell = picture.style.cell as f32;
        let inset = Inset::of(&picture.scene, cell)?;
        let spot_middle = (inset.area.rows.start + inset.area.rows.end) as f32 / 2.0 * cell;
        let mut card = Self { inset, corner: [left.round(), 0.0] };
        let [_, height] = card.frame_size();
        let lowest = picture.scene.maze.size().height() as f32 * cell - height - WORDS_HEIGHT;
        card.corner[1] = picture.origin[1] as f32 + (spot_middle - height / 2.0).min(lowest).max(0.0).round();
        Some(card)
    }

    /// The bottom right corner, words included.
    pub fn far_corner(&self) -> Xy {
        let [width, height] = self.frame_size();
        [self.corner[0] + width.max(NARROWEST), self.corner[1] + height + WORDS_HEIGHT]
    }

    pub fn labels(&self) -> [PictureLabel; 2] {
        let [x, top] = self.corner;
        let bottom = top + self.frame_size()[1];
        let area = &self.inset.area;
        let rows = format!("Rows {} to {},", area.rows.start, area.rows.end - 1);
        let columns = format!("columns {} to {}", area.cols.start, area.cols.end - 1);
        [
            PictureLabel { at: [x, bottom + TEXT * 1.5], size: TEXT, text: rows },
            PictureLabel { at: [x, bottom + TEXT * 2.8], size: TEXT, text: columns },
        ]
    }

    /// As [`Picture::shapes`].
    pub fn shapes<E>(
        &self,
        picture: &Picture,
        draw: &mut impl FnMut(Xy, f32, Vec<Shape>) -> Result<(), E>,
    ) -> Result<(), E> {
        let palette = picture.style.palette;
        let Inset { area, scene } = &self.inset;
        let cell = picture.style.cell as f32;
        let first = [area.cols.start as f32, area.rows.start as f32];
        let spot = [0, 1].map(|axis| picture.origin[axis] as f32 + first[axis] * cell);
        let spot_size = [area.cols.len() as f32 * cell, area.rows.len() as f32 * cell];
        draw(spot, 1.0, frame(spot_size, palette.text()))?;
        draw(self.corner, 1.0, frame(self.frame_size(), palette.text()))?;

        let origin = self.corner.map(|at| at + PADDING);
        let cells = scene.maze.size().area();
        draw(origin, SCALE, squares(&Texels::of(scene, palette, &cells, 0, Distance::Close)))?;
        draw(origin, SCALE, glyphs(scene, palette, &cells, SCALE))?;
        let maze_origin = [0, 1].map(|axis| origin[axis] - first[axis] * SCALE);
        draw(maze_origin, SCALE, end_marks_in(&picture.scene.maze, area, palette, SCALE))
    }

    fn frame_size(&self) -> Xy {
        [self.inset.area.cols.len(), self.inset.area.rows.len()].map(|cells| cells as f32 * SCALE + 2.0 * PADDING)
    }
}

fn frame([width, height]: Xy, colour: Rgb) -> Vec<Shape> {
    let corners = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height], [0.0, 0.0]];
    corners.windows(2).map(|side| Shape::Line { from: side[0], to: side[1], width: LINE, colour }).collect()
}

/// Each square runs on under those after it, so that a viewer that smooths edges shows no seams.
fn squares(texels: &Texels) -> Vec<Shape> {
    let square = |(index, &colour): (usize, &Rgb)| {
        let left = (index % texels.width) as f32;
        let top = (index / texels.width) as f32;
        let right = (left + 1.5).min(texels.width as f32);
        let bottom = (top + 1.5).min(texels.height as f32);
        Shape::Polygon { points: vec![[left, top], [right, top], [right, bottom], [left, bottom]], colour }
    };
    texels.colours.iter().enumerate().map(square).collect()
}
