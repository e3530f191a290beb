//! Mazes on paper: a worksheet, and its key in the same layout. Lengths are in the units of a [`Page`].

mod figure;
mod layout;

use serde::{Deserialize, Serialize};

use self::layout::{ANSWER_ROW, HEADER, MARGIN, Slot};
use super::lettering::{self, Weight};
use super::page::{Page, UNITS_AN_INCH};
use super::{Ink, Scene, Xy, pdf};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::solve::Analysis;

const TITLE: f32 = 30.0;
const SMALLEST_TITLE: f32 = 16.0;
const TEXT: f32 = 17.0;
const SMALL_TEXT: f32 = 13.0;
/// The room at the top right, for a student's name.
const NAME_WIDTH: f32 = 340.0;
const ANSWER_LINE: f32 = 130.0;

/// What a teacher chooses about a worksheet. It is stored in the window's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WorksheetOptions {
    pub title: String,
    pub paper: Paper,
    /// The most mazes on one page. A page holds fewer where they would be too small.
    pub per_page: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// Which of the two copies is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Questions,
    Key,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum WorksheetError {
    #[error("every maze is too large to print with corridors wide enough for a pencil. A page holds {0} x {1} cells.")]
    AllTooLarge(usize, usize),
    #[error("the worksheet's typeface has no {0:?}. Write the title in Latin, Greek or Cyrillic letters.")]
    UnknownLetter(char),
    #[error("the title is too long for one line. Shorten it.")]
    TitleTooLong,
}

/// Mazes that have been given their places on pages. Each is numbered by its place in the list, from 1.
pub struct Worksheet {
    mazes: Vec<Maze>,
    title: String,
    title_size: f32,
    paper: Xy,
    pages: Vec<Vec<Slot>>,
    too_large: Vec<usize>,
}

impl WorksheetOptions {
    pub const MOST_PER_PAGE: usize = 6;
}

impl Default for WorksheetOptions {
    fn default() -> Self {
        Self { title: "Mazes".to_owned(), paper: Paper::default(), per_page: 4 }
    }
}

impl Paper {
    fn size(self) -> Xy {
        let inches = match self {
            Self::A4 => [210.0 / 25.4, 297.0 / 25.4],
            Self::Letter => [8.5, 11.0],
        };
        inches.map(|side| side * UNITS_AN_INCH)
    }
}

impl Worksheet {
    pub fn new(mazes: Vec<Maze>, options: &WorksheetOptions) -> Result<Self, WorksheetError> {
        let paper = options.paper.size();
        let title = options.title.split_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(unknown) = title.chars().find(|&letter| !Weight::Semibold.has(letter)) {
            return Err(WorksheetError::UnknownLetter(unknown));
        }
        let room = paper[0] - 2.0 * MARGIN - NAME_WIDTH - TEXT;
        let title_size = (room / Weight::Semibold.width(&title, 1.0).max(1.0)).min(TITLE);
        if title_size < SMALLEST_TITLE {
            return Err(WorksheetError::TitleTooLong);
        }
        let [across, down] = layout::most_cells(paper);
        let fits = |&index: &usize| mazes[index].size().width() <= across && mazes[index].size().height() <= down;
        let (printed, too_large): (Vec<usize>, Vec<usize>) = (0..mazes.len()).partition(fits);
        if printed.is_empty() {
            return Err(WorksheetError::AllTooLarge(across, down));
        }
        let sizes: Vec<_> = printed.into_iter().map(|index| (index, mazes[index].size())).collect();
        let pages = layout::pages(&sizes, paper, options.per_page.clamp(1, WorksheetOptions::MOST_PER_PAGE));
        Ok(Self { mazes, title, title_size, paper, pages, too_large })
    }

    /// Returns the indices of the mazes that are left out, because a pencil would not fit their corridors.
    pub fn too_large(&self) -> &[usize] {
        &self.too_large
    }

    pub fn maze_count(&self) -> usize {
        self.mazes.len() - self.too_large.len()
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn pdf(&self, sheet: Sheet, progress: &Progress) -> Result<Vec<u8>, Cancelled> {
        let page = |index| progress.report(index, self.pages.len()).map(|()| self.page(index, sheet));
        let title = if sheet == Sheet::Key { format!("{} (key)", self.title) } else { self.title.clone() };
        pdf::write(&title, (0..self.pages.len()).map(page))
    }

    pub fn page(&self, index: usize, sheet: Sheet) -> Page {
        let mut page = Page { size: self.paper, parts: Vec::new() };
        let (right, bottom) = (self.paper[0] - MARGIN, self.paper[1] - MARGIN);
        let baseline = MARGIN + HEADER * 0.45;
        page.write([MARGIN, baseline], self.title_size, Weight::Semibold, &self.title);
        if sheet == Sheet::Key {
            page.write([right - Weight::Semibold.width("Key", TITLE), baseline], TITLE, Weight::Semibold, "Key");
        } else {
            let end = page.write([right - NAME_WIDTH, baseline], TEXT, Weight::Regular, "Name");
            page.rule([end + 8.0, baseline + 2.0], right);
        }

        let scenes: Vec<Scene> = self.pages[index].iter().map(|slot| self.add_maze(&mut page, slot, sheet)).collect();
        let mut x = MARGIN;
        for (ink, name) in legend(&scenes) {
            figure::add_swatch(&mut page, ink, [x, bottom - SMALL_TEXT], SMALL_TEXT + 3.0);
            x = page.write([x + SMALL_TEXT + 9.0, bottom], SMALL_TEXT, Weight::Regular, name) + 18.0;
        }
        let number = format!("Page {} of {}", index + 1, self.pages.len());
        page.write([right - lettering::width(&number, SMALL_TEXT), bottom], SMALL_TEXT, Weight::Regular, &number);
        page
    }

    /// Draws one maze with its number and its line for the answer, and returns what it shows.
    fn add_maze(&self, page: &mut Page, slot: &Slot, sheet: Sheet) -> Scene {
        let maze = &self.mazes[slot.maze];
        let [left, right] = slot.text_span;
        let baseline = slot.top + ANSWER_ROW * 0.7;
        page.write([left, baseline], TEXT + 2.0, Weight::Semibold, &format!("Maze {}", slot.maze + 1));
        let line = right - ANSWER_LINE;
        page.write([line - 8.0 - lettering::width("Answer", TEXT), baseline], TEXT, Weight::Regular, "Answer");
        page.rule([line, baseline + 3.0], right);

        let mut scene = Scene::plain(maze);
        if sheet == Sheet::Key {
            let analysis = Analysis::of(maze);
            page.write([line + 12.0, baseline - 1.0], TEXT + 2.0, Weight::Semibold, &analysis.verdict().to_string());
            for (row, text) in lettering::wrap(&analysis.why, SMALL_TEXT, right - left).iter().enumerate() {
                let y = slot.proof_top + SMALL_TEXT * (1.0 + 1.25 * row as f32);
                page.write([left, y], SMALL_TEXT, Weight::Regular, text);
            }
            scene.route = analysis.route.is_some().then_some(analysis.route_cells);
            scene.fatal_route = analysis.fatal_route_cells;
            scene.barrier = analysis.barrier_line;
        }
        figure::add_maze(page, &scene, slot.origin, slot.cell);
        scene
    }
}

/// Returns the legend for what a page's mazes show.
fn legend(scenes: &[Scene]) -> Vec<(Ink, &'static str)> {
    let any = |shows: fn(&Scene) -> bool| scenes.iter().any(shows);
    let has_inner_end =
        any(|scene| scene.maze.ends().named().iter().any(|&(_, end)| !scene.maze.size().on_border(end)));
    let entries = [
        (Ink::Wall, "Wall", true),
        (Ink::Minotaur, "Minotaur", any(|scene| scene.maze.has_minotaur())),
        (Ink::End, if has_inner_end { "Entrance (S) and exit (E)" } else { "Entrance and exit" }, true),
        (Ink::Route, "Route", any(|scene| scene.route.is_some())),
        (Ink::FatalRoute, "Route past the minotaur", any(|scene| scene.fatal_route.is_some())),
        (Ink::Barrier, "Barrier", any(|scene| scene.barrier.is_some())),
    ];
    entries.into_iter().filter(|&(_, _, is_drawn)| is_drawn).map(|(ink, name, _)| (ink, name)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::page::PagePart;

    fn texts(page: &Page) -> Vec<(&str, Xy)> {
        let labels =
            page.parts.iter().filter_map(|part| if let PagePart::Label(label, _) = part { Some(label) } else { None });
        labels.map(|label| (label.text.as_str(), label.at)).collect()
    }

    #[test]
    fn only_the_key_has_verdicts_and_proofs_and_it_has_the_worksheets_layout() {
        let mazes = ["  M  ", "     ", "  #  "]
            .map(|row| crate::read(format!("#####\n{row}\n#####\n").as_bytes()).unwrap().maze);
        let worksheet = Worksheet::new(mazes.into(), &WorksheetOptions::default()).unwrap();
        let [questions, key] = [Sheet::Questions, Sheet::Key].map(|sheet| worksheet.page(0, sheet));
        let words = |page| {
            texts(page).into_iter().map(|(text, _)| text).filter(|text| text.len() > 1).collect::<Vec<_>>().join("|")
        };
        assert_eq!(
            words(&questions),
            "Mazes|Name|Maze 1|Answer|Maze 2|Answer|Maze 3|Answer|Wall|Minotaur|Entrance and exit|Page 1 of 1"
        );
        for wanted in [
            "1|Answer|DEAD|Every route",
            "2|Answer|ALIVE|The paint reaches",
            "3|Answer|STUCK|Walls block",
            "Route|",
            "Barrier",
        ] {
            assert!(words(&key).contains(wanted), "{wanted} in {}", words(&key));
        }
        assert!(texts(&questions).iter().all(|text| text.0 == "Name" || texts(&key).contains(text)));
    }
}
