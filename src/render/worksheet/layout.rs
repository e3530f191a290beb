//! Where the mazes of a worksheet go.

use crate::maze::Size;
use crate::render::Xy;

/// Half an inch, which every printer can reach.
pub const MARGIN: f32 = 60.0;
pub const HEADER: f32 = 52.0;
const FOOTER: f32 = 18.0;
/// The row above a maze, with its number and the line for the answer.
pub const ANSWER_ROW: f32 = 32.0;
/// The room under a maze for the three lines of its proof. It stays empty on the worksheet.
const PROOF: f32 = 50.0;
/// The room on each side of a maze for its rulers and arrows.
const BESIDE: f32 = 28.0;
const ABOVE: f32 = 24.0;
const BELOW: f32 = 18.0;
/// Cells larger than this have longer arrows, which need this much more room below.
const SHORT_ARROW_CELL: f32 = 22.0;
const LONG_ARROW: f32 = 8.0;
const GUTTER: f32 = 20.0;
/// A tenth of an inch, or 2.5 mm, which is the narrowest corridor that a pencil can follow.
const SMALLEST_CELL: f32 = 12.0;
const LARGEST_CELL: f32 = 36.0;
/// The narrowest that the words above and below a maze may be.
const TEXT_WIDTH: f32 = 370.0;
/// The columns and rows that a page can be divided into.
const GRIDS: [[usize; 2]; 6] = [[1, 1], [1, 2], [2, 1], [1, 3], [2, 2], [2, 3]];

/// The place of one maze on its page.
#[derive(Debug)]
pub struct Slot {
    /// The maze's index in the worksheet.
    pub maze: usize,
    pub top: f32,
    /// The left and right ends of its lines of text.
    pub text_span: [f32; 2],
    /// The maze's top left corner.
    pub origin: Xy,
    pub cell: f32,
    pub proof_top: f32,
}

/// Returns the columns and rows of the largest maze that a page holds.
pub fn most_cells(paper: Xy) -> [usize; 2] {
    maze_room(paper, GRIDS[0]).map(|side| (side / SMALLEST_CELL) as usize)
}

/// Fills each page with as many of the next mazes as fit, up to `per_page`. Each maze must fit a page by itself.
pub fn pages(mut mazes: &[(usize, Size)], paper: Xy, per_page: usize) -> Vec<Vec<Slot>> {
    let mut pages = Vec::new();
    while !mazes.is_empty() {
        let shared = (2..=per_page.min(mazes.len())).rev().find_map(|count| best_grid(&mazes[..count], paper));
        let page = shared.unwrap_or_else(|| slots(&mazes[..1], paper, GRIDS[0]));
        mazes = &mazes[page.len()..];
        pages.push(page);
    }
    pages
}

/// Returns the slots that give these mazes the largest cells on one page, if those are large enough.
fn best_grid(mazes: &[(usize, Size)], paper: Xy) -> Option<Vec<Slot>> {
    let smallest = |slots: &[Slot]| slots.iter().map(|slot| slot.cell).fold(f32::INFINITY, f32::min);
    // Of grids that are equally good, the last one here wins, and that has the fewest empty places.
    let grids = GRIDS.into_iter().rev().filter(|[columns, rows]| columns * rows >= mazes.len());
    let best = grids.map(|grid| slots(mazes, paper, grid)).max_by(|a, b| smallest(a).total_cmp(&smallest(b)));
    best.filter(|slots| smallest(slots) >= SMALLEST_CELL)
}

fn slot_size([width, height]: Xy, [columns, rows]: [usize; 2]) -> Xy {
    let across = (width - 2.0 * MARGIN + GUTTER) / columns as f32 - GUTTER;
    [across, (height - 2.0 * MARGIN - HEADER - FOOTER) / rows as f32]
}

fn maze_room(paper: Xy, grid: [usize; 2]) -> Xy {
    let [width, height] = slot_size(paper, grid);
    [width - 2.0 * BESIDE, height - ANSWER_ROW - ABOVE - BELOW - PROOF]
}

fn slots(mazes: &[(usize, Size)], paper: Xy, grid: [usize; 2]) -> Vec<Slot> {
    let [width, height] = slot_size(paper, grid);
    let room = maze_room(paper, grid);
    let slot = |(place, &(maze, size)): (usize, &(usize, Size))| {
        let (across, down) = (size.width() as f32, size.height() as f32);
        let fitting = |kept_free: f32| (room[0] / across).min((room[1] - kept_free) / down).min(LARGEST_CELL);
        let for_arrow = if fitting(0.0) > SHORT_ARROW_CELL { LONG_ARROW } else { 0.0 };
        let cell = fitting(for_arrow);
        let middle = MARGIN + (place % grid[0]) as f32 * (width + GUTTER) + width / 2.0;
        let top = MARGIN + HEADER + (place / grid[0]) as f32 * height;
        let origin = [middle - across * cell / 2.0, top + ANSWER_ROW + ABOVE];
        let reach = (across * cell).max(TEXT_WIDTH) / 2.0;
        let proof_top = origin[1] + down * cell + BELOW + for_arrow;
        Slot { maze, top, text_span: [middle - reach, middle + reach], origin, cell, proof_top }
    };
    mazes.iter().enumerate().map(slot).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Dice;
    use crate::render::worksheet::Paper;

    #[test]
    fn every_maze_is_printed_once_in_order_apart_from_the_others_and_wide_enough_for_a_pencil() {
        let dice = &mut Dice::new(1);
        for round in 0..300 {
            let paper = [Paper::A4, Paper::Letter][round % 2].size();
            let [across, down] = most_cells(paper);
            let (per_page, shrink) = (1 + dice.below(6), 1 + dice.below(4));
            let mut size =
                || Size::new(3 + dice.below(across - 2) / shrink, 3 + dice.below(down - 2) / shrink).unwrap();
            let mazes: Vec<_> = (0..9).map(|index| (index, size())).collect();
            let pages = pages(&mazes, paper, per_page);
            assert!(pages.iter().flatten().map(|slot| slot.maze).eq(0..9));
            for page in &pages {
                assert!(page.len() <= per_page);
                let bounds = |slot: &Slot| {
                    let [left, right] = slot.text_span;
                    [left - BESIDE, slot.top, right + BESIDE, slot.proof_top + PROOF - 0.01]
                };
                for (place, slot) in page.iter().enumerate() {
                    assert!(slot.cell / 120.0 * 25.4 >= 2.5, "{slot:?}");
                    let [left, top, right, bottom] = bounds(slot);
                    assert!(left >= MARGIN - 1.0 && right <= paper[0] - MARGIN + 1.0, "{slot:?}");
                    assert!(top >= MARGIN + HEADER && bottom <= paper[1] - MARGIN - FOOTER, "{slot:?}");
                    for other in page[..place].iter().map(bounds) {
                        assert!(other[2] <= left || other[3] <= top, "{slot:?} overlaps {other:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn six_of_the_courses_smallest_mazes_share_a_page_and_its_30x30_maze_fits() {
        for paper in [Paper::A4, Paper::Letter].map(Paper::size) {
            let mazes: Vec<_> = (0..6).map(|index| (index, Size::new(21, 21).unwrap())).collect();
            assert_eq!([1, 2, 3, 4, 5, 6].map(|most| pages(&mazes, paper, most)[0].len()), [1, 2, 3, 4, 5, 6]);
            assert!(most_cells(paper).iter().all(|&side| side >= 61));
        }
    }
}
