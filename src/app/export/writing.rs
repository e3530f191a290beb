//! Each export from start to end: the dialog, the questions, the place, and the writing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::choices::{Audience, ExportRequest, Scope};
use super::dialog::ExportDialog;
use crate::app::App;
use crate::app::command::Screen;
use crate::app::dialogs::Question;
use crate::app::files::{exporting, outside_changes};
use crate::app::jobs::Jobs;
use crate::app::kit::widgets::sentence;
use crate::app::shell::PathKind;
use crate::app::{maze_screen, suite_screen};
use crate::fs::{FileError, disk};
use crate::grader::Autograder;
use crate::plan::{Plan, Step};
use crate::progress::Progress;
use crate::render::worksheet::Sheet;
use crate::suite::students::{self, Printout, StudentsError, WholeSuite};
use crate::suite::{ExportPlan, ReadyExport, export, maze_export};
use crate::words::{count, list};

type AnyError = Box<dyn std::error::Error + Send + Sync>;

/// Opens the Export dialog on `audience`, or else as the last export left it.
pub fn open(app: &mut App, audience: Option<Audience>) {
    outside_changes::when_up_to_date(app, move |app| {
        let document = &app.editor.document;
        let mut choices = app.shell.preferences.settings.export.clone();
        let wanted = audience.unwrap_or(choices.audience);
        choices.audience = if wanted.is_offered_for(&document.suite().info) { wanted } else { Audience::default() };
        let is_on_canvas = app.screen == Screen::Maze;
        let request = ExportRequest {
            choices,
            scope: if document.is_suite() && !is_on_canvas { Scope::Suite } else { Scope::Maze },
            with_answers: false,
            suite: Arc::new(document.suite().clone()),
            is_suite: document.is_suite(),
            current: document.current(),
            selected: app.suite.selected(document, app.screen),
            on_canvas: maze_screen::drawing(document.case(), is_on_canvas.then_some(&app.maze), &app.shell),
        };
        app.shell.ask(ExportDialog::new(request, app.shell.jobs.clone()), |app, request| {
            app.shell.preferences.settings.export = request.choices.clone();
            app.shell.save_settings();
            match request.choices.audience {
                Audience::Students => for_students(app, request),
                Audience::Print => for_print(app, request),
                Audience::Grader if request.is_one_handout_maze() => maze_for_grader(app, request),
                Audience::Grader => cases_for_grader(app, request),
                Audience::Gradescope => for_gradescope(app, &request),
                Audience::Picture => as_picture(app, &request),
            }
        });
    });
}

fn for_students(app: &mut App, request: ExportRequest) {
    let (is_zip, with_answers) = (request.choices.zip, request.with_answers);
    plan_for_students(
        app,
        request,
        |request| students::plan(&request.suite, &request.cases()),
        move |app, given| {
            suite_screen::prepare_cases(
                app,
                given,
                Box::new(move |app, suite| {
                    if is_zip {
                        return write_file(app, "Export for students", "mazes.zip", move |_| {
                            Ok(students::zip(&suite, with_answers))
                        });
                    }
                    write_folder(app, suite.cases.len(), false, move |folder, source, _| {
                        Ok(ExportPlan::for_students(Arc::new(students::tree(&suite, with_answers)), folder, source)?)
                    });
                }),
            );
        },
    );
}

fn for_print(app: &mut App, request: ExportRequest) {
    let with_key = request.choices.with_key;
    let plan = |request: &ExportRequest| {
        students::plan_worksheet(&request.suite, &request.cases(), &request.choices.worksheet)
    };
    plan_for_students(app, request, plan, move |app, Printout { worksheet, left_out }| {
        ask_for_file(app, "Export a worksheet", "worksheet.pdf", move |app, path| {
            let key = with_key.then(|| students::key_beside(&path));
            exporting::ask_before_replacing(app, Vec::from_iter(key.clone()), move |app| {
                let sheets = [(Sheet::Questions, path)].into_iter().chain(key.map(|key| (Sheet::Key, key)));
                let (sheets, paths): (Vec<Sheet>, Vec<PathBuf>) = sheets.unzip();
                let mut news = format!("Wrote {}.", list(paths.iter().map(|path| path.display())));
                if !left_out.is_empty() {
                    news += &format!(" Left out as too large: {}.", count(left_out.len(), "maze"));
                }
                write(app, news, move |progress| {
                    // Both are ready before either is replaced, since an old key would not fit a new worksheet.
                    let mut staged = Vec::new();
                    for (sheet, path) in sheets.into_iter().zip(&paths) {
                        staged.push(disk::stage(path, &worksheet.pdf(sheet, progress)?, progress)?);
                    }
                    Ok(staged.into_iter().try_for_each(|file| file.commit())?)
                });
            });
        });
    });
}

/// Makes a plan of what students get, and gives that to `then` once the user has agreed to give the whole suite away.
fn plan_for_students<T: Send + 'static>(
    app: &mut App,
    request: ExportRequest,
    plan: fn(&ExportRequest) -> Result<Plan<T, WholeSuite>, StudentsError>,
    then: impl FnOnce(&mut App, T) + 'static,
) {
    let is_suite = request.is_suite;
    let plan = move |_: &_| plan(&request).map_err(|error| format!("Not exported: {error}"));
    app.shell.try_work("Choosing the cases", Jobs::SLOW, plan, move |app, plan| match plan.next_step() {
        Step::Ready(given) => then(app, given),
        // A lone maze is no suite to give away.
        Step::Blocked(blocked) if !is_suite => then(app, blocked.go_on().accept_all()),
        Step::Blocked(blocked) => {
            let text = sentence(&blocked.blocker().to_string()) + " Hide the cases that you want to keep back.";
            let question = Question::new("Give students every case?", text).cancelled_by("Go back");
            app.shell.ask(question.or("Give them every case", ()), |app, ()| then(app, blocked.go_on().accept_all()));
        }
    });
}

fn maze_for_grader(app: &mut App, request: ExportRequest) {
    app.shell.ask_for_path("Export into a folder", PathKind::Folder, |app, folder| {
        exporting::ask_before_replacing(app, maze_export::export_paths(&folder).into(), |app| {
            let news = format!("Exported maze.txt and expected/answer-maze.txt to {}.", folder.display());
            write(app, news, move |progress| {
                maze_export::export(&request.case().maze, &folder, progress)?;
                open_if(request.choices.open_afterwards, &folder)
            });
        });
    });
}

fn cases_for_grader(app: &mut App, request: ExportRequest) {
    let (flat, open_afterwards) = (request.choices.flat, request.choices.open_afterwards);
    suite_screen::prepare_cases(
        app,
        request.cases(),
        Box::new(move |app, suite| {
            write_folder(app, suite.cases.len(), open_afterwards, move |folder, source, progress| {
                let tree = if flat { export::flat_tree(&suite) } else { export::tree(&suite, progress)? };
                Ok(ExportPlan::new(Arc::new(tree), folder, source)?)
            });
        }),
    );
}

fn for_gradescope(app: &mut App, request: &ExportRequest) {
    suite_screen::prepare_cases(
        app,
        request.cases(),
        Box::new(|app, suite| {
            let plan = move |_: &_| Autograder::default().plan(&suite);
            app.shell.work("Making the autograder", Jobs::SLOW, plan, |app, plan| {
                let untested = plan.blockers().to_vec();
                let write = |app: &mut App| {
                    write_file(app, "Export a Gradescope autograder", "autograder.zip", |_| Ok(plan.accept_all()));
                };
                if untested.is_empty() {
                    return write(app);
                }
                let text = "The autograder could give points to a wrong program.";
                let question = Question::new("Export with an untested tier?", text).listing(untested);
                app.shell.ask(question.cancelled_by("Go back").or("Export anyway", ()), |app, ()| write(app));
            });
        }),
    );
}

fn as_picture(app: &mut App, request: &ExportRequest) {
    let (drawing, case) = (request.drawing(), request.case().clone());
    write_file(app, "Export a picture", &request.choices.picture.file_name(), move |progress| {
        drawing.encode(&case, progress).map_err(|error| format!("Not exported: {error}").into())
    });
}

/// Asks for a file that has the same extension as the name that is `suggested`.
fn ask_for_file(app: &mut App, title: &'static str, suggested: &str, then: impl FnOnce(&mut App, PathBuf) + 'static) {
    let extension = disk::extension(suggested.as_ref());
    app.shell.ask_for_path(title, PathKind::Save(suggested.to_owned()), move |app, path| {
        if disk::extension(&path) != extension {
            return app.shell.notices.error(format!("Not exported: this file needs a name that ends in .{extension}."));
        }
        then(app, path);
    });
}

/// Asks for a file, and writes the bytes that `make` gives into it.
fn write_file(
    app: &mut App,
    title: &'static str,
    suggested: &str,
    make: impl FnOnce(&Progress) -> Result<Vec<u8>, AnyError> + Send + 'static,
) {
    ask_for_file(app, title, suggested, |app, path| {
        let news = format!("Wrote {}.", path.display());
        write(app, news, move |progress| Ok(disk::write_watched(&path, &make(progress)?, progress)?));
    });
}

/// Asks for a folder, and writes there once the user has agreed to lose any files that the export replaces. `plan` is
/// given the folder and the place that the suite was read from.
fn write_folder(
    app: &mut App,
    cases: usize,
    open_afterwards: bool,
    plan: impl FnOnce(&Path, Option<&Path>, &Progress) -> Result<ExportPlan, AnyError> + Send + 'static,
) {
    app.shell.ask_for_path("Export into a folder", PathKind::Folder, move |app, folder| {
        let (source, place) = (app.file.origin().path.clone(), folder.clone());
        let plan = move |progress: &_| plan(&place, source.as_deref(), progress);
        let finish = move |app: &mut App, export: ReadyExport| {
            let news = format!("Exported {} to {}.", count(cases, "case"), folder.display());
            write(app, news, move |progress| {
                export.write(progress)?;
                open_if(open_afterwards, &folder)
            });
        };
        app.shell.try_work("Exporting", Jobs::SLOW, plan, |app, plan| match plan {
            ExportPlan::Ready(export) => finish(app, export),
            ExportPlan::Replaces(replacement) => {
                let loses_nothing = replacement.replaced.is_empty() && replacement.deleted.is_empty();
                let (title, go_on) = if loses_nothing {
                    ("Export into this folder?", "Export there")
                } else {
                    ("Replace the files?", "Replace")
                };
                let question = Question::new(title, format!("This would {}.", replacement.in_words()));
                app.shell.ask(question.or(go_on, ()), |app, ()| finish(app, replacement.confirm()));
            }
        });
    });
}

/// Runs `work` and tells the `news`, unless the mazes have changed on disk while the user was choosing.
fn write(app: &mut App, news: String, work: impl FnOnce(&Progress) -> Result<(), AnyError> + Send + 'static) {
    outside_changes::unless_changed_meanwhile(app, |app| {
        app.shell.try_work("Writing", Jobs::SLOW, work, |app, ()| app.shell.notices.inform(news));
    });
}

fn open_if(is_wanted: bool, folder: &Path) -> Result<(), AnyError> {
    let failed = |error| FileError::new(folder, format!("this is written, but no file manager opened it: {error}."));
    if is_wanted { Ok(opener::open(folder).map_err(failed)?) } else { Ok(()) }
}
