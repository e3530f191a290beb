//! Works out what an export would write, for its preview.

use std::path::Path;

use super::choices::{Audience, ExportRequest, Scope};
use crate::app::kit::widgets::sentence;
use crate::maze::{Case, Visibility};
use crate::progress::Progress;
use crate::render::Raster;
use crate::render::worksheet::Sheet;
use crate::suite::exported::ANSWERS;
use crate::suite::students::{self, Printout, WholeSuite};
use crate::suite::{Suite, export, maze_export};
use crate::words::{count, printable};

/// What an export would write.
#[derive(Default)]
pub struct Contents {
    pub summary: String,
    pub warnings: Vec<String>,
    /// Each file or case, with a remark about it.
    pub rows: Vec<[String; 2]>,
    pub picture: Option<Raster>,
    /// The pages of a worksheet.
    pub pages: usize,
}

/// The page of a worksheet that the preview shows.
#[derive(Clone, Copy, PartialEq)]
pub struct ShownPage {
    pub index: usize,
    pub sheet: Sheet,
}

impl Contents {
    /// Returns the contents, with any picture fitted to `room`, or the reason why nothing can be written.
    pub fn of(request: &ExportRequest, page: ShownPage, room: [usize; 2], progress: &Progress) -> Result<Self, String> {
        match request.choices.audience {
            Audience::Students => for_students(request).map_err(|error| sentence(&error.to_string())),
            Audience::Print => for_print(request, page, room).map_err(|error| sentence(&error.to_string())),
            Audience::Grader => Ok(for_grader(request)),
            Audience::Gradescope => Ok(for_gradescope(&request.suite.only(&request.cases()))),
            Audience::Picture => match request.drawing().preview(request.case(), room, progress) {
                Ok(picture) => {
                    let is_hidden = request.case().details.visibility != Visibility::Visible;
                    let warning =
                        is_hidden.then(|| "This case is hidden from students. The picture shows its maze.".to_owned());
                    Ok(Self { picture: Some(picture), warnings: Vec::from_iter(warning), ..Self::default() })
                }
                Err(error) => Err(format!("No picture: {error}")),
            },
        }
    }
}

fn for_students(request: &ExportRequest) -> Result<Contents, students::StudentsError> {
    let wanted = request.cases();
    let plan = students::plan(&request.suite, &wanted)?;
    let mut warnings = whole_suite_warning(request, plan.blockers());
    let given = plan.accept_all();
    let row =
        |(place, &case): (usize, &usize)| [students::file_name(place, given.len()), name(&request.suite.cases[case])];
    let mut rows: Vec<_> = given.iter().enumerate().map(row).collect();
    if request.with_answers {
        rows.push([ANSWERS.to_owned(), String::new()]);
        warnings.push("Students will get the verdict and the route of each maze.".to_owned());
    }
    let mut summary = format!("It will write {}.", count(rows.len(), "file"));
    if given.len() < wanted.len() {
        summary += &format!(" It leaves out {}.", count(wanted.len() - given.len(), "hidden case"));
    }
    Ok(Contents { summary, warnings, rows, ..Contents::default() })
}

fn for_print(request: &ExportRequest, page: ShownPage, room: [usize; 2]) -> Result<Contents, students::StudentsError> {
    let plan = students::plan_worksheet(&request.suite, &request.cases(), &request.choices.worksheet)?;
    let mut warnings = whole_suite_warning(request, plan.blockers());
    let Printout { worksheet, left_out } = plan.accept_all();
    let hidden = request.cases().len() - worksheet.maze_count() - left_out.len();
    if hidden > 0 && request.scope() == Scope::Selection {
        warnings.push(format!("It leaves out {} that you selected.", count(hidden, "hidden case")));
    }
    if !left_out.is_empty() {
        warnings.push(format!("Too large for a pencil, and left out: {}.", left_out.join("; ")));
    }
    let pages = worksheet.page_count();
    let picture = Raster::of_page(&worksheet.page(page.index.min(pages - 1), page.sheet), room);
    let summary = format!("It will print {} on {}.", count(worksheet.maze_count(), "maze"), count(pages, "page"));
    Ok(Contents { summary, warnings, picture: Some(picture), pages, ..Contents::default() })
}

fn whole_suite_warning(request: &ExportRequest, blockers: &[WholeSuite]) -> Vec<String> {
    blockers.iter().filter(|_| request.is_suite).map(|blocker| sentence(&blocker.to_string())).collect()
}

fn for_grader(request: &ExportRequest) -> Contents {
    let suite = request.suite.only(&request.cases());
    let paths = if request.is_one_handout_maze() {
        maze_export::export_paths(Path::new("")).map(|path| path.display().to_string()).into()
    } else {
        export::paths(&suite, request.choices.flat)
    };
    let summary = format!("It will write {}.", count(paths.len(), "file"));
    let holds = match hidden_count(&suite) {
        0 => "the answers".to_owned(),
        hidden => format!("the answers and {}", count(hidden, "hidden case")),
    };
    let warnings = vec![format!("This holds {holds}. Do not give it to students.")];
    Contents {
        summary,
        warnings,
        rows: paths.into_iter().map(|path| [path, String::new()]).collect(),
        ..Contents::default()
    }
}

fn for_gradescope(suite: &Suite) -> Contents {
    let row = |case: &Case| {
        let when = match case.details.visibility {
            Visibility::Visible => "Students see the result",
            Visibility::Hidden => "Hidden",
            Visibility::AfterDueDate => "Shown after the due date",
            Visibility::AfterPublished => "Shown with the marks",
        };
        [name(case), when.to_owned()]
    };
    Contents {
        summary: format!("It will write one zip, which tests {}.", count(suite.cases.len(), "case")),
        warnings: vec!["This holds every case and its answer. Upload it, and do not give it to students.".to_owned()],
        rows: suite.cases.iter().map(row).collect(),
        ..Contents::default()
    }
}

fn hidden_count(suite: &Suite) -> usize {
    suite.cases.iter().filter(|case| case.details.visibility != Visibility::Visible).count()
}

fn name(case: &Case) -> String {
    printable(&case.details.name)
}
