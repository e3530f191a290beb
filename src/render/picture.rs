//! A whole scene laid out on a page, with its heading and legend. `raster` and `svg` draw it.

mod inset_card;
mod rulers;

use self::inset_card::InsetCard;
pub(super) use self::rulers::ruler_labels;
use super::lettering::{self, PictureLabel};
use super::{Distance, Ink, Layers, Palette, Scene, Shape, Xy, end_marks, glyphs, swatch};
use crate::maze::{Details, Maze, Size};
use crate::solve::Analysis;

/// In pixels, like every length here.
const MARGIN: f32 = 32.0;
const SWATCH: f32 = 16.0;
const TEXT: f32 = 15.0;
const HEADING: f32 = 22.0;
/// Room for the words, however small the maze.
const NARROWEST: f32 = 400.0;

/// How a picture is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// Pixels along a cell's side.
    pub cell: usize,
    pub palette: Palette,
    /// Row and column numbers, in any picture but a plain one.
    pub rulers: bool,
}

/// The words round a picture.
#[derive(Clone, Debug, Default)]
pub struct Caption {
    pub heading: String,
    pub text: String,
    pub legend: Vec<(Ink, String)>,
}

pub struct Picture {
    pub scene: Scene,
    pub style: Style,
    pub width: usize,
    pub height: usize,
    /// Where the maze's top left corner is.
    pub origin: [usize; 2],
    pub(super) labels: Vec<PictureLabel>,
    swatches: Vec<(Xy, Ink)>,
    inset: Option<InsetCard>,
    /// The name and notes, for formats that can hold them unseen.
    pub details: Details,
}

impl Style {
    pub const MAX_CELL: usize = 200;

    /// A cell size at which the maze is about `pixels` along its longer side.
    pub fn fitting(size: Size, pixels: usize) -> Self {
        Self { cell: (pixels / size.width().max(size.height())).clamp(1, 32), palette: Palette::Light, rulers: false }
    }
}

impl Picture {
    /// The cells and nothing else, which reads back as the same maze.
    pub fn plain(maze: &Maze, style: Style) -> Self {
        let (width, height) = (maze.size().width() * style.cell, maze.size().height() * style.cell);
        let scene = Scene::plain(maze);
        let details = Details::default();
        Self {
            scene,
            style,
            width,
            height,
            origin: [0, 0],
            labels: Vec::new(),
            swatches: Vec::new(),
            inset: None,
            details,
        }
    }

    /// The maze as a question, with its ends and rulers. Nothing in the picture or its file tells the verdict.
    pub fn question(maze: &Maze, style: Style) -> Self {
        let mut legend = vec![(Ink::Wall, "Wall".to_owned())];
        if maze.has_minotaur() {
            legend.push((Ink::Minotaur, "Minotaur".to_owned()));
        }
        legend.push((Ink::End, "Entrance and exit".to_owned()));
        Self::captioned(
            Scene::plain(maze),
            Style { rulers: true, ..style },
            &Caption { legend, ..Caption::default() },
            0,
        )
    }

    /// The solve: its verdict and reason, its layers and their legend.
    pub fn layered(analysis: &Analysis, layers: &Layers, style: Style, details: &Details) -> Self {
        let heading =
            [details.name.trim(), &analysis.verdict().to_string()].join(": ").trim_start_matches(": ").to_owned();
        let caption = Caption { heading, text: analysis.why.clone(), legend: layers.legend(analysis, true) };
        Self { details: details.clone(), ..Self::captioned(Scene::layered(analysis, layers), style, &caption, 0) }
    }

    /// The maze starts no higher than `least_top`, which lets it stand still under captions of different lengths.
    pub fn captioned(scene: Scene, style: Style, caption: &Caption, least_top: usize) -> Self {
        let margin = if style.rulers { MARGIN + rulers::MARGIN } else { MARGIN };
        let mut picture = Self { scene: scene.clone(), ..Self::plain(&scene.maze, style) };
        let room = (picture.width as f32).max(NARROWEST);
        let mut y = MARGIN / 2.0;
        for (text, size) in [(&caption.heading, HEADING), (&caption.text, TEXT)] {
            for text in lettering::wrap(text, size, room) {
                y += size * 1.3;
                picture.labels.push(PictureLabel { at: [margin, y], size, text });
            }
        }
        picture.origin =
            [(margin + (room - picture.width as f32) / 2.0) as usize, least_top.max((y + margin * 0.9) as usize)];
        if style.rulers {
            picture.labels.extend(ruler_labels(&scene.maze, picture.origin.map(|at| at as f32), style.cell as f32));
        }
        y = (picture.origin[1] + picture.height) as f32 + MARGIN * 0.9;
        let mut x = 0.0;
        for (ink, text) in &caption.legend {
            let width = (SWATCH * 1.4 + lettering::width(text, TEXT)).ceil();
            if x > 0.0 && x + width > room {
                (x, y) = (0.0, y + SWATCH * 1.5);
            }
            picture.swatches.push(([margin + x, y.round()], *ink));
            picture.labels.push(PictureLabel {
                at: [margin + x + SWATCH * 1.4, y + SWATCH * 0.82],
                size: TEXT,
                text: text.clone(),
            });
            x += width + SWATCH;
        }
        y += if caption.legend.is_empty() { 0.0 } else { SWATCH * 2.0 };
        picture.width = (room + 2.0 * margin) as usize;
        picture.height = y as usize;
        picture.add_inset();
        picture
    }

    fn add_inset(&mut self) {
        let Some(card) = InsetCard::beside(self, self.width as f32) else { return };
        let [right, bottom] = card.far_corner();
        self.width = (right + MARGIN) as usize;
        self.height = self.height.max((bottom + MARGIN / 2.0) as usize);
        self.labels.extend(card.labels());
        self.inset = Some(card);
    }

    pub fn is_plain(&self) -> bool {
        self.origin == [0, 0]
    }

    pub(super) fn distance(&self) -> Distance {
        // A plain picture must read back, so its walls never fade.
        if self.is_plain() { Distance::Close } else { Distance::at(self.style.cell as f32) }
    }

    /// Gives `draw` each batch of shapes, with the pixel of its origin and the pixels to its unit.
    pub(super) fn shapes<E>(&self, mut draw: impl FnMut(Xy, f32, Vec<Shape>) -> Result<(), E>) -> Result<(), E> {
        const BAND: usize = 256;
        let Style { cell, palette, .. } = self.style;
        let size = self.scene.maze.size();
        let origin = self.origin.map(|at| at as f32);
        let scale = cell as f32;
        // Without colour only its figure tells a minotaur from a wall. Small cells stay bare, and so readable.
        if !self.is_plain() || (palette == Palette::Print && scale >= super::glyphs::FIGURE_SCALE) {
            for top in (0..size.height()).step_by(BAND) {
                let band = crate::maze::Area { rows: top..(top + BAND).min(size.height()), cols: 0..size.width() };
                draw(origin, scale, glyphs(&self.scene, palette, &band, scale))?;
            }
        }
        if !self.is_plain() {
            draw(origin, scale, end_marks(&self.scene.maze, palette, scale))?;
        }
        if let Some(card) = &self.inset {
            card.shapes(self, &mut draw)?;
        }
        for &([x, y], ink) in &self.swatches {
            let points =
                [[-1.0, -1.0], [SWATCH + 1.0, -1.0], [SWATCH + 1.0, SWATCH + 1.0], [-1.0, SWATCH + 1.0]].into();
            draw([x, y], 1.0, vec![Shape::Polygon { points, colour: palette.mark(Ink::Floor) }])?;
            draw([x, y], SWATCH, swatch(ink, palette, SWATCH, self.distance()))?;
        }
        Ok(())
    }
}
