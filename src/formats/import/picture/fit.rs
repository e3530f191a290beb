//! Grids that the edges of a picture's walls suggest.
//!
//! Along an axis, walls begin at even steps and end at even steps. The shift between the two is the thickness of a
//! thin wall or of a grid line, and nothing for plain cells.

use std::ops::Range;

#[cfg(feature = "gui")]
use super::bounds::trimmed;
use super::grid::{Axis, Bounds, Grid, GridKind};
use super::shades::{Shade, Shades};

/// With fewer pixels, a smoothed cell has no pixel of its own colour.
const MIN_PITCH: f64 = 2.4;

/// The places along one axis where many walls begin, and where many end.
struct Edges {
    begins: Vec<f64>,
    ends: Vec<f64>,
    range: Range<usize>,
}

/// Walls begin at `begin` plus any multiple of `pitch`, and end `shift` later, which is less than the pitch.
#[derive(Clone, Copy)]
struct Rhythm {
    pitch: f64,
    begin: f64,
    shift: f64,
}

/// Coarsest first, since a grid that is too fine can fit the pixels as well as the right one.
pub fn grids(shades: &Shades, bounds: &Bounds) -> Vec<Grid> {
    let halfway = count_edges(shades, bounds, 50);
    // Noise scatters a mid-grey grid line to both sides of halfway.
    let past_grey = count_edges(shades, bounds, 72);
    let mut grids = Vec::new();
    // Strong edges alone are not misled by a caption or by the tips of walls. A small maze needs the weak ones too.
    for ([across, down], strength) in [(&halfway, 0.3), (&halfway, 0.08), (&past_grey, 0.3)] {
        let across = Edges::of(across, &bounds.xs, strength);
        let down = Edges::of(down, &bounds.ys, strength);
        let (Some(step_across), Some(step_down)) = (across.shortest_step(), down.shortest_step()) else { continue };
        for parts in [1.0, 2.0, 3.0, 4.0] {
            for (x, y) in [(step_across, step_down), (step_across, step_across), (step_down, step_down)] {
                let (Some(x), Some(y)) = (across.rhythm(x / parts), down.rhythm(y / parts)) else { continue };
                for kind in [GridKind::Cells, GridKind::Rooms] {
                    if let (Some(across), Some(down)) = (across.axis(x, kind), down.axis(y, kind)) {
                        let grid = Grid { kind, across, down };
                        if is_even(&grid) && !grids.contains(&grid) {
                            grids.push(grid);
                        }
                    }
                }
            }
        }
    }
    // Walls as thick as the rooms fit both ways. Cells go first, since their corners count as drawn.
    grids.sort_by_key(|grid| (grid.size().map_or(usize::MAX, |size| size.cells()), grid.kind == GridKind::Rooms));
    grids
}

/// The grid of the same kind and counts that the pixels suggest near one that a person has placed roughly.
#[cfg(feature = "gui")]
pub fn snapped(shades: &Shades, rough: &Grid) -> Option<Grid> {
    let around = |axis: &Axis, limit: usize| {
        let slack = axis.pitch() * 0.15;
        ((axis.start - slack) as usize).min(limit - 1)..((axis.end + slack) as usize + 1).min(limit)
    };
    let bounds = Bounds { xs: around(&rough.across, shades.width), ys: around(&rough.down, shades.height) };
    let shape = |grid: &Grid| (grid.kind, grid.across.count, grid.down.count);
    let places = trimmed(shades, &bounds, 55).into_iter().chain([bounds]);
    places.flat_map(|place| grids(shades, &place)).find(|grid| shape(grid) == shape(rough))
}

/// Whether the two axes are alike enough to be of one drawing.
fn is_even(Grid { across, down, .. }: &Grid) -> bool {
    (0.5..=2.0).contains(&(across.pitch() / down.pitch()))
        && (across.line - down.line).abs() <= 1.5 + 0.4 * across.line.min(down.line)
}

/// For each axis and each pixel along it, how many walls begin and how many end there.
fn count_edges(shades: &Shades, bounds: &Bounds, wall_level: i32) -> [[Vec<f64>; 2]; 2] {
    let mut counts = [&bounds.xs, &bounds.ys].map(|range| [vec![0.0; range.len() + 1], vec![0.0; range.len() + 1]]);
    let is_wall = |shade: Shade| shade.level() >= Some(wall_level);
    let mut note = |axis: usize, at: usize, before: Shade, after: Shade| {
        if is_wall(before) != is_wall(after) {
            counts[axis][usize::from(is_wall(before))][at] += 1.0;
        }
    };
    let mut above: Option<&[Shade]> = None;
    for (y, row) in shades.rows(bounds).enumerate() {
        for x in 1..row.len() {
            note(0, x, row[x - 1], row[x]);
        }
        for (&before, &after) in above.unwrap_or_default().iter().zip(row) {
            note(1, y, before, after);
        }
        above = Some(row);
    }
    counts
}

impl Edges {
    fn of(counts: &[Vec<f64>; 2], range: &Range<usize>, strength: f64) -> Self {
        let [begins, ends] = counts.each_ref().map(|counts| {
            let least = counts.iter().copied().fold(0.0, f64::max) * strength;
            let mut peaks = Vec::new();
            for (before, near) in counts.windows(3).enumerate() {
                let total: f64 = near.iter().sum();
                if near[1] > near[0] && near[1] >= near[2] && total > least {
                    peaks.push((range.start + before + 1) as f64 + (near[2] - near[0]) / total);
                }
            }
            peaks
        });
        Self { begins, ends, range: range.clone() }
    }

    /// The mean of the shortest steps between like edges. It is the pitch or a small multiple of it.
    fn shortest_step(&self) -> Option<f64> {
        let mut steps: Vec<f64> =
            self.begins.windows(2).chain(self.ends.windows(2)).map(|pair| pair[1] - pair[0]).collect();
        steps.sort_by(f64::total_cmp);
        let short = *steps.get(steps.len() / 8)?;
        steps.retain(|step| (step - short).abs() <= (short * 0.15).max(1.2));
        Some(steps.iter().sum::<f64>() / steps.len() as f64)
    }

    /// The least-squares fit to the edges, numbered by steps of about `pitch`.
    fn rhythm(&self, pitch: f64) -> Option<Rhythm> {
        let numbered = [&self.begins, &self.ends].map(|places| number(places, pitch));
        let means = numbered.each_ref().map(|edges| {
            let count = edges.len() as f64;
            edges.iter().fold((0.0, 0.0), |sum, edge| (sum.0 + edge.0 / count, sum.1 + edge.1 / count))
        });
        let mut covariance = 0.0;
        let mut variance = 0.0;
        for (edges, mean) in numbered.iter().zip(means) {
            for (step, place) in edges {
                covariance += (step - mean.0) * (place - mean.1);
                variance += (step - mean.0) * (step - mean.0);
            }
        }
        let pitch = covariance / variance;
        let [begin, end] = means.map(|(step, place)| place - step * pitch);
        let is_sound = pitch >= MIN_PITCH && numbered.iter().all(|edges| !edges.is_empty());
        is_sound.then(|| Rhythm { pitch, begin, shift: (end - begin).rem_euclid(pitch) })
    }

    fn axis(&self, Rhythm { pitch, begin, shift }: Rhythm, kind: GridKind) -> Option<Axis> {
        // Light grid lines make walls end before the next could begin.
        let shift = if kind == GridKind::Cells && shift > pitch / 2.0 { shift - pitch } else { shift };
        let line = shift.abs();
        let middle = begin + shift / 2.0;
        let nearest_line = |place: f64| middle + ((place - middle) / pitch).round() * pitch;
        let (low, high) = (self.range.start as f64, self.range.end as f64);
        let (start, end, is_sound) = match kind {
            GridKind::Cells => {
                let (start, end) = (nearest_line(low), nearest_line(high));
                let slack = line + pitch * 0.2 + 0.5;
                (start, end, line <= pitch * 0.35 && (start - low).abs() <= slack && (end - high).abs() <= slack)
            }
            // The outer wall is often drawn thicker, or cut in half by the picture's edge, so its inner face counts.
            GridKind::Rooms => {
                let start = nearest_line(self.ends.first()? - line / 2.0);
                let end = nearest_line(self.begins.last()? + line / 2.0);
                let slack = -1.5..=(line * 2.5 + 2.0).min(pitch * 0.6);
                let fits = slack.contains(&(start - low)) && slack.contains(&(high - end));
                (start, end, fits && (0.5..=pitch * 0.7).contains(&line))
            }
        };
        let count = ((end - start) / pitch).round() as usize;
        (is_sound && count >= 2).then_some(Axis { start, end, count, line })
    }
}

/// Each place with the number of its step. Those that keep time with neither neighbour are left out.
fn number(places: &[f64], pitch: f64) -> Vec<(f64, f64)> {
    let keep_time = |a: f64, b: f64| {
        let steps = ((b - a) / pitch).round();
        steps >= 1.0 && (b - a - steps * pitch).abs() <= (pitch * 0.12).max(1.1)
    };
    let first = places.windows(2).position(|pair| keep_time(pair[0], pair[1])).unwrap_or(0);
    let mut numbered: Vec<(f64, f64)> = Vec::new();
    for &place in &places[first..] {
        match numbered.last() {
            None => numbered.push((0.0, place)),
            Some(&(step, last)) if keep_time(last, place) => {
                numbered.push((step + ((place - last) / pitch).round(), place))
            }
            Some(_) => {}
        }
    }
    numbered
}
