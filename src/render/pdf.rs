//! Pages as a PDF, with vector shapes and real text. The same pages always give the same bytes.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};
use tiny_skia::PathSegment;

use super::lettering::{PictureLabel, Weight};
use super::page::{Page, PagePart, UNITS_AN_INCH};
use super::shape::Outline;
use super::{Rgb, Shape, Xy};
use crate::progress::Cancelled;

const POINTS_A_UNIT: f32 = 72.0 / UNITS_AN_INCH;

pub fn write(title: &str, pages: impl Iterator<Item = Result<Page, Cancelled>>) -> Result<Vec<u8>, Cancelled> {
    let fonts = [Weight::Regular, Weight::Semibold]
        .map(|weight| Font::new(weight.file().into(), 0).expect("the bundled font is valid"));
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Mazewright".to_owned()));
    for page in pages {
        let Page { size: [width, height], parts } = page?;
        let settings = PageSettings::from_wh(width * POINTS_A_UNIT, height * POINTS_A_UNIT).expect("paper has a size");
        let mut sheet = document.start_page_with(settings);
        let mut pen = PdfPen { surface: sheet.surface(), fonts: &fonts };
        pen.surface.push_transform(&Transform::from_scale(POINTS_A_UNIT, POINTS_A_UNIT));
        for part in parts {
            pen.part(part);
        }
        pen.surface.pop();
    }
    Ok(document.finish().expect("shapes and the bundled fonts always make a PDF"))
}

struct PdfPen<'a> {
    surface: Surface<'a>,
    fonts: &'a [Font; 2],
}

impl PdfPen<'_> {
    fn part(&mut self, part: PagePart) {
        match part {
            PagePart::Shapes { origin, scale, shapes } => {
                for shape in shapes {
                    self.shape(&shape, origin, scale);
                }
            }
            PagePart::Region { rectangles, colour } => {
                let mut path = PathBuilder::new();
                let rectangles = rectangles.iter().filter_map(|&[l, t, r, b]| Rect::from_ltrb(l, t, r, b));
                rectangles.for_each(|rectangle| path.push_rect(rectangle));
                self.path(path, None, colour);
            }
            PagePart::Label(label, weight) => self.text(&label, weight, Rgb::BLACK),
        }
    }

    fn shape(&mut self, shape: &Shape, origin: Xy, scale: f32) {
        if let Some((label, colour)) = shape.label(origin, scale) {
            return self.text(&label, Weight::Regular, colour);
        }
        let Some(Outline { path: outline, width, colour }) = shape.outline() else { return };
        let place = |point: tiny_skia::Point| (origin[0] + point.x * scale, origin[1] + point.y * scale);
        let mut path = PathBuilder::new();
        for segment in outline.segments() {
            match segment {
                PathSegment::MoveTo(to) => path.move_to(place(to).0, place(to).1),
                PathSegment::LineTo(to) => path.line_to(place(to).0, place(to).1),
                PathSegment::QuadTo(by, to) => {
                    let [by, to] = [by, to].map(place);
                    path.quad_to(by.0, by.1, to.0, to.1);
                }
                PathSegment::CubicTo(first, second, to) => {
                    let [first, second, to] = [first, second, to].map(place);
                    path.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
                }
                PathSegment::Close => path.close(),
            }
        }
        self.path(path, width.map(|width| width * scale), colour);
    }

    fn path(&mut self, path: PathBuilder, width: Option<f32>, colour: Rgb) {
        let Some(path) = path.finish() else { return };
        self.choose_ink(width, colour);
        self.surface.draw_path(&path);
    }

    fn text(&mut self, label: &PictureLabel, weight: Weight, colour: Rgb) {
        self.choose_ink(None, colour);
        let (start, font) = (Point::from_xy(label.at[0], label.at[1]), self.fonts[weight as usize].clone());
        self.surface.draw_text(start, font, label.size, &label.text, false, TextDirection::LeftToRight);
    }

    /// Sets the ink of a line of this `width`, or of a fill if there is none.
    fn choose_ink(&mut self, width: Option<f32>, Rgb([red, green, blue]): Rgb) {
        // A printer makes a true grey from black ink alone.
        let paint: Paint = if red == green && green == blue {
            krilla::color::luma::Color::new(red).into()
        } else {
            rgb::Color::new(red, green, blue).into()
        };
        self.surface.set_stroke(width.map(|width| Stroke { paint: paint.clone(), width, ..Stroke::default() }));
        self.surface.set_fill(width.is_none().then(|| Fill { paint, ..Fill::default() }));
    }
}
