//! A picture as SVG.

use std::collections::BTreeMap;

use super::{Picture, PictureError, Shape, Texels};
use crate::progress::Progress;
use crate::words::escaped;

/// No viewer copes well with more.
const MAX_BYTES: usize = 64 << 20;

pub fn svg(picture: &Picture, progress: &Progress) -> Result<String, PictureError> {
    let &Picture { width, height, origin: [left, top], style, .. } = picture;
    let within_limit = |bytes: usize| match bytes {
        0..=MAX_BYTES => Ok(progress.check()?),
        _ => Err(PictureError::TooLarge("over 64 MiB of SVG (a PNG would be far smaller)".to_owned())),
    };
    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         stroke=\"none\" font-family=\"Inter, Helvetica, Arial, sans-serif\">\n"
    );
    for (tag, text) in [("title", &picture.details.name), ("desc", &picture.details.notes)] {
        if !text.is_empty() {
            out += &format!("<{tag}>{}</{tag}>\n", escaped(text));
        }
    }
    out += &format!("<rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n", style.palette.paper());

    // One path for each colour, of a rectangle for each run of cells.
    let mut paths = BTreeMap::<_, String>::new();
    for (row, colours) in Texels::rows(&picture.scene, style.palette, picture.distance()).enumerate() {
        let mut col = 0;
        for run in colours.chunk_by(|a, b| a == b) {
            *paths.entry(run[0]).or_default() += &format!("M{col} {row}h{0}v1h-{0}z", run.len());
            col += run.len();
        }
        progress.report(row, picture.scene.maze.size().height())?;
        within_limit(paths.values().map(String::len).sum())?;
    }
    out += &format!("<g transform=\"translate({left} {top}) scale({})\" shape-rendering=\"crispEdges\">\n", style.cell);
    out.extend(paths.iter().map(|(colour, path)| format!("<path fill=\"{colour}\" d=\"{path}\"/>\n")));
    out += "</g>\n";

    picture.shapes(|[x, y], scale, shapes| {
        out += &format!("<g transform=\"translate({x} {y}) scale({scale})\">\n");
        out.extend(shapes.into_iter().map(element));
        out += "</g>\n";
        within_limit(out.len())
    })?;
    for label in &picture.labels {
        let [x, y] = label.at;
        let size = label.size;
        let colour = style.palette.text();
        // A viewer without our typeface would run one label into the next.
        let width = super::lettering::width(&label.text, size);
        out += &format!(
            "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size}\" fill=\"{colour}\" textLength=\"{width:.1}\" \
             lengthAdjust=\"spacingAndGlyphs\">{}</text>\n",
            escaped(&label.text)
        );
    }
    Ok(out + "</svg>\n")
}

fn element(shape: Shape) -> String {
    let short = |length: f32| (length * 1000.0).round() / 1000.0;
    let pair = |[x, y]: [f32; 2]| format!("{} {}", short(x), short(y));
    let circle = |[x, y]: [f32; 2], radius| format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{}\"", short(radius));
    let stroke = |colour, width| format!("fill=\"none\" stroke=\"{colour}\" stroke-width=\"{}\"/>\n", short(width));
    match shape {
        Shape::Polygon { points, colour } => {
            format!(
                "<path d=\"M{}z\" fill=\"{colour}\"/>\n",
                points.into_iter().map(pair).collect::<Vec<_>>().join("L")
            )
        }
        Shape::Line { from, to, width, colour } => {
            format!("<path d=\"M{}L{}\" {}", pair(from), pair(to), stroke(colour, width))
        }
        Shape::Disc { centre, radius, colour } => format!("{} fill=\"{colour}\"/>\n", circle(centre, radius)),
        Shape::Ring { centre, radius, width, colour } => {
            format!("{} {}", circle(centre, radius), stroke(colour, width))
        }
        Shape::Text { centre: [x, y], height, text, colour } => {
            format!(
                "<text x=\"{x}\" y=\"{}\" font-size=\"{}\" text-anchor=\"middle\" fill=\"{colour}\">{text}</text>\n",
                short(y + height * 0.35),
                short(height)
            )
        }
    }
}
