//! Tries colours, places and grids until one is borne out by the pixels and looks like a maze.

use super::decode::Image;
use super::fault::Fault;
use super::found::{Found, Layout, is_plausible, likelier};
use super::grid::{Bounds, Grid, Kind};
use super::sample::{Sample, sample};
use super::shades::{Shade, Shades};
use super::sketch::Paint;
use super::tones::{MainColours, Tones};
use super::{bounds, fit, whole};
use crate::maze::Pos;

/// A larger picture is read only if its cells are whole pixels, since the search passes over it many times.
const MAX_SEARCHED_PIXELS: usize = 40_000_000;
/// With a larger share of unclear cells, a grid is wrong, and not the right one over a blemish.
const NEAR_MISS: f64 = 0.1;

pub struct NotFound {
    pub fault: Fault,
    /// For a person to start from.
    pub guess: Layout,
}

struct Search<'a> {
    image: &'a Image,
    /// The first maze with no wall round it. One with a wall is better.
    open: Option<Found>,
    nearest: Option<NearMiss>,
}

struct NearMiss {
    layout: Layout,
    unclear_share: f64,
    first_unclear: Pos,
}

/// `ends_given` vouches for a sharp picture whose cells could as well be the pixels of something larger.
pub fn find(image: &Image, ends_given: bool) -> Result<Found, Box<NotFound>> {
    let mut plain =
        Shades::plain(image).and_then(|shades| whole::read(&shades, &shades.bounds())).and_then(|(grid, sketch)| {
            (!sketch.has_margin()).then_some(Found { layout: Layout { grid, tones: Tones::BLACK_ON_WHITE }, sketch })
        });
    if let Some(found) = plain.take_if(|found| found.sketch.gaps() == 2 && found.sketch.is_walled()) {
        return Ok(found);
    }
    let colours = MainColours::of(image.pixels());
    let pairs = colours.pairs();
    let tried = if image.pixels().len() <= MAX_SEARCHED_PIXELS { &pairs[..] } else { &[] };
    let mut search = Search { image, open: None, nearest: None };
    let is_fine_grained = plain.as_ref().is_some_and(|found| found.sketch.is_fine_grained());
    let mut sure = plain.take_if(|found| is_fine_grained && found.sketch.is_walled());
    for &tones in tried {
        let dark = sure.take().or_else(|| search.walled(tones));
        if let Some(found) = likelier(dark, search.walled(tones.swapped())) {
            return Ok(found);
        }
    }
    if let Some(found) = sure.or(plain.take_if(|_| is_fine_grained)).or(search.open.take()) {
        return Ok(found);
    }
    match plain {
        Some(found) if ends_given || is_plainly_cells(&found) => Ok(found),
        Some(found) if search.nearest_miss().is_none() && !found.sketch.has_double_border() => {
            Err(Box::new(NotFound { fault: Fault::MaybePixels, guess: found.layout }))
        }
        _ => Err(Box::new(search.give_up(&colours, pairs.first().copied()))),
    }
}

/// Whether the cells are too large, too few or too scattered to be the pixels of lines.
fn is_plainly_cells(found: &Found) -> bool {
    let size = found.sketch.size;
    found.layout.grid.across.pitch() >= 4.0 || size.width().max(size.height()) <= 40 || found.sketch.is_scattered()
}

impl Search<'_> {
    /// The maze with a wall round it that these colours show.
    fn walled(&mut self, tones: Tones) -> Option<Found> {
        let shades = Shades::between(self.image, tones);
        let mut places = bounds::outermost(&shades);
        if !places.contains(&shades.bounds()) {
            places.push(shades.bounds());
        }
        if let Some(found) = places.iter().find_map(|place| self.walled_within(&shades, place, tones)) {
            return Some(found);
        }
        let mut mazes = Vec::new();
        for place in bounds::of_shapes(&shades).iter().filter(|place| !places.contains(place)) {
            mazes.extend(self.walled_within(&shades, place, tones).filter(|found| {
                let reach = (found.layout.grid.across.pitch() * 1.5) as usize;
                found.sketch.size.cells() >= 49 && bounds::stands_clear(&shades, place, reach)
            }));
        }
        // Of two mazes on a page, neither is the picture's.
        if mazes.len() == 1 { mazes.pop() } else { None }
    }

    fn walled_within(&mut self, shades: &Shades, place: &Bounds, tones: Tones) -> Option<Found> {
        let is_all_of_it =
            |grid: &Grid| !bounds::cuts_a_wall(shades, place, ((grid.across.pitch() * 0.6) as usize).max(2));
        if let Some((grid, sketch)) = whole::read(shades, place)
            && sketch.is_walled()
            && sketch.is_fine_grained()
            && !sketch.has_double_border()
            && is_all_of_it(&grid)
        {
            return Some(Found { layout: Layout { grid, tones }, sketch });
        }
        for grid in fit::grids(shades, place).into_iter().filter(is_all_of_it) {
            let layout = Layout { grid, tones };
            let Ok(Sample { sketch, unclear, is_ruled }) = sample(shades, &grid) else { continue };
            if let Some(&first_unclear) = unclear.first() {
                let unclear_share = unclear.len() as f64 / sketch.size.cells() as f64;
                let is_nearest =
                    self.nearest.as_ref().is_none_or(|nearest| unclear_share < nearest.unclear_share / 2.0);
                if is_nearest && sketch.is_walled() && is_plausible(&grid, &sketch) {
                    self.nearest = Some(NearMiss { layout, unclear_share, first_unclear });
                }
            } else if is_plausible(&grid, &sketch) {
                if sketch.is_walled() {
                    return Some(Found { layout, sketch });
                }
                let is_bounded = is_ruled || (*place == shades.bounds() && !sketch.has_margin());
                // With no wall round them, red cells could as well be minotaurs.
                let is_red = Shade::plain(tones.wall).map(Shade::paint) == Some(Paint::Red);
                if grid.kind == Kind::Cells && is_bounded && tones.has_dark_walls() && !is_red {
                    self.open.get_or_insert(Found { layout, sketch });
                }
            }
        }
        None
    }

    fn nearest_miss(&self) -> Option<&NearMiss> {
        self.nearest.as_ref().filter(|nearest| nearest.unclear_share < NEAR_MISS)
    }

    fn give_up(&self, colours: &MainColours, likeliest: Option<Tones>) -> NotFound {
        let tones = likeliest.unwrap_or(Tones::BLACK_ON_WHITE);
        let shades = Shades::between(self.image, tones);
        let nearest = self.nearest_miss();
        let blank = Layout { grid: Grid::filling(&shades.bounds(), 11, 11), tones };
        let fault = match nearest {
            _ if likeliest.is_none() => Fault::OneColour,
            Some(nearest) => {
                let [x, y] = nearest
                    .layout
                    .grid
                    .place_of(nearest.first_unclear)
                    .map(|span| span.start.midpoint(span.end) as usize);
                Fault::UnclearCell { x, y }
            }
            _ if !colours.are_flat() => Fault::Photograph,
            _ if !shades.has_straight_walls(&bounds::of_largest_shape(&shades)) => Fault::NotStraight,
            _ => Fault::NoGrid,
        };
        NotFound { fault, guess: nearest.map_or(blank, |nearest| nearest.layout) }
    }
}
