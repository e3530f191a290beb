//! Private parts of the core, for the benchmarks alone. Nothing here is promised to other programs.

use std::error::Error;
use std::path::Path;

use crate::grader::{Download, Gradebook, GradingOptions, GradingRequest, GradingSession, plan_grading};
use crate::maze::{Maze, Pos};
use crate::progress::Progress;
use crate::solve::{self, Analysis, Extras, Fairness, Route};
use crate::suite::{Allowed, SuitePlan, new_suite};

pub fn check(maze: &Maze) -> impl Sized + use<> {
    Fairness::of(maze)
}

pub fn chokepoints(maze: &Maze, route: &Route) -> Vec<Pos> {
    solve::chokepoints(maze, route)
}

/// Works out all that the window does after an edit: verdict, layers, route, fairness, barrier and flips.
pub fn analyse(maze: &Maze) -> impl Sized + use<> {
    Analysis::with_progress(maze, Extras { flips: true, ..Extras::default() }, &Progress::default())
}

/// Grades `students` shell scripts into a book at `book`. All fail, and most have a technicality.
pub fn grade_a_class(students: usize, scratch: &Path, book: &Path) -> Result<(), Box<dyn Error>> {
    let class = scratch.join(format!("class-{students}"));
    for student in 0..students {
        let folder = class.join(format!("student{student:04}"));
        std::fs::create_dir_all(&folder)?;
        let word = ["ALIVE", "dead", "Stuck"][student % 3];
        std::fs::write(folder.join("maze.sh"), format!("echo {word} > answer-maze.txt # {}", student % 10))?;
    }
    let progress = Progress::default();
    let downloads = vec![Download::read(&class, None, &|_| true, &progress)?];
    let options = GradingOptions { command: "sh {}".to_owned(), ..GradingOptions::default() };
    let request = GradingRequest {
        suite: SuitePlan::of(&new_suite(1)).apply(Allowed::EVERYTHING)?,
        downloads,
        options,
        replaces_rubric: false,
    };
    let (gradebook, _) = plan_grading(Some(book), request, "sh {}", &[])?.accept_all().apply(&progress)?;
    GradingSession::new(&gradebook, "sh {}", Vec::new()).run(&progress, |_, _| {})?;
    Ok(())
}

/// Each call of the result changes the rubric in the book, and marks everyone again.
pub fn remarking(book: &Path) -> Result<impl FnMut() + use<>, Box<dyn Error>> {
    let mut gradebook = Gradebook::open(book)?;
    Ok(move || {
        let mut info = gradebook.suite.info.clone();
        info.partial_credit = !info.partial_credit;
        gradebook.set_rules(info).expect("the book can be written");
    })
}
