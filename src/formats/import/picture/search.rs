//! Tries colours, places and grids until one is borne out by the pixels and looks like a maze.

use super::decode::Image;
use super::fault::PictureFault;
use super::found::{FoundMaze, PictureLayout, Walls, choose_walls, is_plausible};
use super::grid::{Bounds, Grid, GridKind};
use super::sample::{Sample, sample};
use super::shades::Shades;
use super::tones::{MainColours, Tones};
use super::{bounds, fit, marks, whole};
use crate::maze::{Pos, Size};

/// A larger picture is read only if its cells are whole pixels, since the search passes over it many times.
const MAX_SEARCHED_PIXELS: usize = 40_000_000;
/// With a larger share of unclear cells, a grid is wrong, and not the right one over a blemish.
const NEAR_MISS: f64 = 0.1;
/// A maze with no more cells than this on a side has so few walls that a wrong grid may fit them.
const SMALL_SIDE: usize = 9;
/// In a picture with no more pixels than this on a side, a straight wall may be too short to look straight.
const TINY_SIDE: usize = 100;

pub struct NotFound {
    pub fault: PictureFault,
    /// For a person to start from.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub guess: PictureLayout,
}

struct GridSearch<'a> {
    image: &'a Image,
    /// The whole picture as sharp cells, if it is that.
    cells: Option<&'a FoundMaze>,
    /// Two grids that both fit a small maze.
    rivals: Option<[Grid; 2]>,
    /// The first maze with no wall round it. One with a wall is better.
    open: Option<FoundMaze>,
    nearest: Option<NearMiss>,
}

struct NearMiss {
    layout: PictureLayout,
    unclear_share: f64,
    first_unclear: Pos,
}

/// `given_ends` are evidence of which colour is corridor. They also vouch for a sharp picture whose cells could as
/// well be the pixels of something larger.
pub fn find(image: &Image, given_ends: &[Pos]) -> Result<FoundMaze, Box<NotFound>> {
    let colours = MainColours::of(image.pixels());
    let pairs = colours.pairs();
    let mut plain = pairs.iter().filter(|tones| tones.are_usual()).find_map(|&tones| {
        let shades = Shades::between(image, tones);
        whole::read(&shades, &shades.bounds())
            .map(|(grid, sketch)| FoundMaze { layout: PictureLayout { grid, tones }, sketch })
    });
    if let Some(found) = plain.take_if(|found| found.sketch.gaps() == 2 && found.sketch.is_walled()) {
        return Ok(found);
    }
    let cells = plain.as_ref().filter(|found| found.sketch.is_fine_grained() || found.is_plainly_cells());
    let mut search = GridSearch { image, cells, rivals: None, open: None, nearest: None };
    let mut walled = cells.filter(|found| found.sketch.is_walled() && found.sketch.is_fine_grained()).cloned();
    let tried = if image.pixels().len() <= MAX_SEARCHED_PIXELS { &pairs[..] } else { &[] };
    for &tones in tried {
        let dark = walled.take().or_else(|| search.walled(tones));
        match choose_walls(dark, search.walled(tones.swapped()), given_ends) {
            Some(Walls::Sure(found)) => return search.unless_rivalled(found),
            // The given ends may show that a picture with no margin has dark walls and no outer wall.
            Some(Walls::Doubtful(_)) if cells.is_some_and(|cells| is_open_to_its_edge(cells, given_ends)) => break,
            Some(Walls::Doubtful(found)) => return Err(light_or_dark(&found)),
            None => {}
        }
    }

    let fine_grained = cells.filter(|found| found.sketch.is_fine_grained());
    if let Some(found) = fine_grained.or(search.open.as_ref()).or(cells) {
        return if found.sketch.may_be_inverted(given_ends) { Err(light_or_dark(found)) } else { Ok(found.clone()) };
    }
    match plain.as_ref().filter(|found| !found.sketch.may_be_inverted(given_ends)) {
        Some(found) if !given_ends.is_empty() => Ok(found.clone()),
        Some(found) if search.nearest_miss().is_none() && !found.sketch.has_double_border() => {
            Err(Box::new(NotFound { fault: PictureFault::MaybePixels, guess: found.layout }))
        }
        _ => Err(Box::new(search.give_up(&colours, pairs.first().copied()))),
    }
}

fn is_open_to_its_edge(cells: &FoundMaze, given_ends: &[Pos]) -> bool {
    !cells.sketch.is_walled() && !cells.sketch.may_be_inverted(given_ends)
}

fn light_or_dark(found: &FoundMaze) -> Box<NotFound> {
    let fault = PictureFault::LightOrDark { coloured_cells: marks::describe(&found.sketch) };
    Box::new(NotFound { fault, guess: found.layout })
}

impl GridSearch<'_> {
    /// The maze with a wall round it that these colours show.
    fn walled(&mut self, tones: Tones) -> Option<FoundMaze> {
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

    fn walled_within(&mut self, shades: &Shades, place: &Bounds, tones: Tones) -> Option<FoundMaze> {
        let cells = self.cells;
        let is_all_of_it = |grid: &Grid| {
            !bounds::cuts_a_wall(shades, place, ((grid.across.pitch() * 0.6) as usize).max(2))
                && cells.is_none_or(|cells| cells.is_only_a_margin_for(grid))
        };
        if let Some((grid, sketch)) = whole::read(shades, place)
            && sketch.is_walled()
            && sketch.is_fine_grained()
            && !sketch.has_double_border()
            && is_all_of_it(&grid)
        {
            return Some(FoundMaze { layout: PictureLayout { grid, tones }, sketch });
        }
        let grids: Vec<Grid> = fit::grids(shades, place).into_iter().filter(is_all_of_it).collect();
        for &grid in &grids {
            let layout = PictureLayout { grid, tones };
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
                    self.rivals = self.rivals.or(rival(shades, &grids, sketch.size).map(|other| [grid, other]));
                    return Some(FoundMaze { layout, sketch });
                }
                let is_bounded = is_ruled || *place == shades.bounds();
                if grid.kind == GridKind::Cells && is_bounded && tones.are_usual() {
                    self.open.get_or_insert(FoundMaze { layout, sketch });
                }
            }
        }
        None
    }

    fn unless_rivalled(&self, found: FoundMaze) -> Result<FoundMaze, Box<NotFound>> {
        match self.rivals {
            Some(grids) if grids[0] == found.layout.grid => {
                Err(Box::new(NotFound { fault: PictureFault::TwoGrids(Box::new(grids)), guess: found.layout }))
            }
            _ => Ok(found),
        }
    }

    fn nearest_miss(&self) -> Option<&NearMiss> {
        self.nearest.as_ref().filter(|nearest| nearest.unclear_share < NEAR_MISS)
    }

    fn give_up(&self, colours: &MainColours, likeliest: Option<Tones>) -> NotFound {
        let tones = likeliest.unwrap_or(Tones::BLACK_ON_WHITE);
        let shades = Shades::between(self.image, tones);
        let nearest = self.nearest_miss();
        let blank = PictureLayout { grid: Grid::filling(&shades.bounds(), 11, 11), tones };
        let fault = match nearest {
            _ if likeliest.is_none() => PictureFault::OneColour,
            Some(nearest) => {
                let [x, y] = nearest
                    .layout
                    .grid
                    .place_of(nearest.first_unclear)
                    .map(|span| span.start.midpoint(span.end) as usize);
                PictureFault::UnclearCell { x, y }
            }
            _ if !colours.are_flat() => PictureFault::Photograph,
            _ if shades.width.max(shades.height) <= TINY_SIDE => PictureFault::NoGrid,
            _ if !shades.has_straight_walls(&bounds::of_largest_shape(&shades)) => PictureFault::NotStraight,
            _ => PictureFault::NoGrid,
        };
        NotFound { fault, guess: nearest.map_or(blank, |nearest| nearest.layout) }
    }
}

/// If a maze of this size is small, returns a grid of another size that the pixels bear out as well.
fn rival(shades: &Shades, grids: &[Grid], size: Size) -> Option<Grid> {
    if size.width().min(size.height()) > SMALL_SIDE {
        return None;
    }
    grids.iter().copied().filter(|grid| grid.size() != Ok(size)).find(|grid| {
        sample(shades, grid).is_ok_and(|found| {
            found.unclear.is_empty() && found.sketch.is_walled() && is_plausible(grid, &found.sketch)
        })
    })
}
