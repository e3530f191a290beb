//! Drives the window with random commands and answers, and checks after each one that no work was harmed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::*;
use crate::app::command::{Command, FileCommand, Screen, SuiteCommand, ViewCommand, WindowCommand, listed};
use crate::app::export::Audience;
use crate::editor::Revision;
use crate::generate::Dice;
use crate::maze::{Case, Maze};
use crate::suite::Suite;

const SEEDS: u64 = 4;
const STEPS: usize = 120;
const PATHS: [&str; 8] = ["maze.txt", "suite.ron", "mazes", "mazes/a.txt", "new.txt", "new.ron", "out", "picture"];

const WRITING_COMMANDS: [Command; 9] = [
    Command::File(FileCommand::Save),
    Command::File(FileCommand::SaveAs),
    Command::File(FileCommand::Export),
    Command::File(FileCommand::ExportFor(Audience::Students)),
    Command::File(FileCommand::ExportFor(Audience::Print)),
    Command::File(FileCommand::ExportFor(Audience::Grader)),
    Command::File(FileCommand::ExportFor(Audience::Gradescope)),
    Command::File(FileCommand::ExportFor(Audience::Picture)),
    Command::File(FileCommand::WriteAnswer),
];
/// These are chosen far more often than the rest.
const COMMON_COMMANDS: [Command; 6] = [
    Command::File(FileCommand::Save),
    Command::File(FileCommand::Save),
    Command::File(FileCommand::WriteAnswer),
    Command::File(FileCommand::Open),
    Command::Window(WindowCommand::Generate),
    Command::Window(WindowCommand::Quit),
];
const SAVING_ANSWERS: [&str; 2] = ["Save", "Save mine, then reload"];
const REPLACING_ANSWERS: [&str; 4] = ["Replace", "Overwrite", "Save both", "Save the folder anyway"];
const DISCARDING_ANSWERS: [&str; 2] = ["Discard", "Reload and lose mine"];
const NEW_MAZE_ANSWERS: [&str; 2] = ["Use this maze", "Create"];
const CANCELLING_ANSWERS: [&str; 3] = ["Cancel", "Go back", "Keep mine"];

#[test]
fn random_use_of_a_file_harms_no_work() {
    use_randomly("maze.txt");
}

#[test]
fn random_use_of_a_folder_harms_no_work() {
    use_randomly("mazes");
}

#[test]
fn random_use_of_a_suite_harms_no_work() {
    use_randomly("suite.ron");
}

fn use_randomly(start: &str) {
    let mut writes = 0;
    for seed in 0..SEEDS {
        let mut user = RandomUser::new(start, seed);
        for _ in 0..STEPS {
            let before = Moment::of(&user.window);
            user.act();
            user.wait_for_rest();
            writes += usize::from(user.check_against(&before));
        }
    }
    assert!(writes > 0, "nothing was ever written, so nothing was tested");
}

struct RandomUser {
    window: Window,
    dice: Dice,
    /// Everything done so far, for the message of a failure.
    log: Vec<String>,
    /// The last command, and the answers given since.
    command: Option<Command>,
    answers: Vec<String>,
    /// The files and folders that the user opened or saved this document as.
    own: Vec<PathBuf>,
    /// The files that another program has changed since the document was read, with their new bytes.
    changed_outside: Files,
    /// The mazes that were on disk until another program replaced them. They were saved, so they are not unsaved work.
    replaced_outside: Vec<Maze>,
}

type Files = BTreeMap<PathBuf, Vec<u8>>;

/// The files and the document at one moment.
struct Moment {
    files: Files,
    revision: Revision,
    unsaved_mazes: Vec<Maze>,
}

impl Moment {
    fn of(window: &Window) -> Self {
        let entries = walkdir::WalkDir::new(window.path("work")).into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
        let document = &window.app().editor.document;
        let cases = document.suite().cases.iter().filter(|_| document.is_modified());
        Self {
            files: files.map(|path| (path.clone(), fs::read(path).unwrap())).collect(),
            revision: document.revision(),
            unsaved_mazes: cases.map(|case| case.maze.clone()).collect(),
        }
    }
}

impl RandomUser {
    fn new(start: &str, seed: u64) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let work = folder.path().join("work");
        fs::create_dir_all(work.join("mazes/c")).unwrap();
        for name in ["maze.txt", "mazes/a.txt", "mazes/b.txt", "mazes/c/maze.txt"] {
            fs::write(work.join(name), HANDOUT).unwrap();
        }
        let maze = crate::read(HANDOUT.as_bytes()).unwrap().maze;
        let suite = Suite { cases: vec![Case::new("a", maze.clone()), Case::new("b", maze)], ..Suite::default() };
        fs::write(work.join("suite.ron"), crate::suite::to_ron(&suite)).unwrap();
        Self {
            window: Window::start(folder.into(), Some(&format!("work/{start}"))),
            dice: Dice::new(seed),
            log: vec![format!("open {start} with seed {seed}")],
            command: None,
            answers: Vec::new(),
            own: vec![work.join(start)],
            changed_outside: Files::new(),
            replaced_outside: Vec::new(),
        }
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.dice.below(choices.len())].clone()
    }

    fn act(&mut self) {
        if self.window.app().shell.dialog_title().is_some() {
            return self.answer();
        }
        self.command = None;
        self.answers.clear();
        let command = match self.dice.below(20) {
            0 => return self.change_a_file_from_outside(),
            1..=5 => return self.paint(),
            6..=12 => self.pick(&COMMON_COMMANDS),
            13..=15 => self.pick(&WRITING_COMMANDS),
            _ => self.pick(&Vec::from_iter(listed().iter().map(|entry| entry.command).filter(is_quick))),
        };
        self.log.push(format!("{command:?}"));
        self.command = Some(command);
        self.window.harness.state_mut().shell.defer(move |app| app.run(command));
    }

    fn paint(&mut self) {
        self.log.push("paint".to_owned());
        let app = self.window.harness.state_mut();
        app.screen = Screen::Maze;
        let mut maze = app.editor.maze().clone();
        let size = maze.size();
        let pos = Pos::new(1 + self.dice.below(size.height() - 2), 1 + self.dice.below(size.width() - 2));
        maze.set(pos, if maze.get(pos) == Cell::Wall { Cell::Corridor } else { Cell::Wall });
        app.editor.document.set_maze("paint", maze);
    }

    fn change_a_file_from_outside(&mut self) {
        let name = self.pick(&["work/maze.txt", "work/mazes/a.txt", "work/mazes/added.txt"]);
        self.log.push(format!("another program writes {name}"));
        let wall = "#".repeat(3 + self.log.len());
        let text = format!("{wall}\n{}\n{wall}\n", " ".repeat(wall.len()));
        let old = crate::suite::read_file(&self.window.path(name), &Default::default());
        self.replaced_outside.extend(old.map(|reading| reading.maze));
        fs::write(self.window.path(name), &text).unwrap();
        self.changed_outside.insert(self.window.path(name), text.into_bytes());
        // A new watcher looks at once. Otherwise the next command comes before the window has noticed.
        if self.dice.below(2) == 0 {
            let App { file, shell, .. } = self.window.harness.state_mut();
            file.set_origin(file.origin().clone(), shell);
        }
    }

    /// Types a path if one is asked for, and clicks a button at the foot of the dialog.
    fn answer(&mut self) {
        let title = self.window.app().shell.dialog_title().unwrap_or_default().to_owned();
        if self.window.has("so type the path") {
            let name = self.pick(&PATHS);
            self.log.push(format!("type {name}"));
            self.window.send([Event::Text(self.window.path("work").join(name).display().to_string())]);
        }
        self.window.until(|window| window.harness.query_all_by_role(Role::ProgressIndicator).next().is_none());
        self.window.harness.run_steps(2);
        let nodes = self.window.harness.root().children_recursive();
        let inside = nodes.skip_while(|node| node.accesskit_node().value().as_ref() != Some(&title));
        let buttons = Vec::from_iter(inside.filter(|node| node.accesskit_node().role() == Role::Button));
        let foot = buttons.last().expect("every dialog has a button").rect().bottom();
        let at_foot =
            buttons.iter().filter(|node| node.rect().bottom() == foot && !node.accesskit_node().is_disabled());
        let labels = Vec::from_iter(at_foot.filter_map(|node| node.accesskit_node().label()));
        // The better of two tries, since a user who cancels half the time seldom gets as far as writing.
        let mut label = self.pick(&labels);
        if CANCELLING_ANSWERS.contains(&label.as_str()) {
            label = self.pick(&labels);
        }
        self.log.push(format!("{title} {label}"));
        self.window.harness.get_all_by_label(&label).last().unwrap().click();
        self.answers.push(label);
    }

    /// Fails unless the window soon has no work left, for several frames in a row.
    fn wait_for_rest(&mut self) {
        let mut quiet_frames = 0;
        for _ in 0..5_000 {
            self.window.harness.step();
            if self.window.app().shell.is_working() {
                quiet_frames = 0;
                std::thread::sleep(std::time::Duration::from_millis(2));
            } else if quiet_frames == 3 {
                return;
            } else {
                quiet_frames += 1;
            }
        }
        self.fail("the window never came to rest");
    }

    fn gave(&self, answers: &[&str]) -> bool {
        self.answers.iter().any(|answer| answers.contains(&answer.as_str()))
    }

    /// Checks what the last step did. Returns whether it changed a file.
    fn check_against(&mut self, before: &Moment) -> bool {
        let after = Moment::of(&self.window);
        let paths: BTreeSet<&PathBuf> = before.files.keys().chain(after.files.keys()).collect();
        let mut wrote = false;
        for path in paths {
            let (old, new) = (before.files.get(path), after.files.get(path));
            if old != new && (new.is_none() || new != self.changed_outside.get(path)) {
                self.check_write(path, old);
                wrote = true;
            }
        }

        let app = self.window.app();
        let document = &app.editor.document;
        let has_changed = after.revision != before.revision;
        let is_replaced = has_changed && document.next_undo().is_none() && document.next_redo().is_none();
        if (is_replaced || app.file.is_quitting) && !self.gave(&DISCARDING_ANSWERS) {
            self.check_is_on_disk(&before.unsaved_mazes, &after.files);
        }
        let sources = app.file.origin().sources();
        if has_changed && self.gave(&NEW_MAZE_ANSWERS) {
            self.own.clear();
        } else if wrote || is_replaced || self.command == Some(SuiteCommand::AddToSaved.into()) {
            self.own = sources;
        }
        if is_replaced || self.command == Some(SuiteCommand::AddToSaved.into()) {
            self.changed_outside.clear();
            self.replaced_outside.clear();
        }
        self.window.harness.state_mut().file.is_quitting = false;
        wrote
    }

    /// Fails unless the user asked for a file to be written, and agreed to lose its `old` bytes.
    fn check_write(&self, path: &PathBuf, old: Option<&Vec<u8>>) {
        let asked_to_save = self.command == Some(FileCommand::Save.into()) || self.gave(&SAVING_ANSWERS);
        let asked_to_write = asked_to_save || self.command.is_some_and(|command| WRITING_COMMANDS.contains(&command));
        if !asked_to_write || self.answers.last().is_some_and(|last| CANCELLING_ANSWERS.contains(&last.as_str())) {
            self.fail(&format!("{} changed, though nobody asked for that", path.display()));
        }
        let is_own = self.own.iter().any(|own| path.starts_with(own)) && self.changed_outside.get(path) != old;
        if old.is_some() && !(asked_to_save && is_own) && !self.gave(&REPLACING_ANSWERS) {
            self.fail(&format!("{} was replaced without a question", path.display()));
        }
    }

    fn check_is_on_disk(&self, mazes: &[Maze], files: &Files) {
        let mut on_disk = self.replaced_outside.clone();
        for path in files.keys() {
            if let Ok(read) = crate::suite::files::read_with_files(std::slice::from_ref(path), &mut |_| {}) {
                on_disk.extend(read.suite.cases.into_iter().map(|case| case.maze));
            }
        }
        let is_kept =
            |maze: &Maze| on_disk.contains(maze) || files.values().any(|bytes| *bytes == maze.to_string().as_bytes());
        if !mazes.iter().all(is_kept) {
            self.fail("unsaved work went without a question");
        }
    }

    fn fail(&self, fault: &str) -> ! {
        panic!("{fault}, after:\n{}", self.log.join("\n"));
    }
}

/// Leaves out the commands that run programs, make many large mazes, or take the keys for themselves.
fn is_quick(command: &Command) -> bool {
    !matches!(
        command,
        Command::Grades(_)
            | Command::Program(_)
            | Command::Replay(_)
            | Command::File(FileCommand::Example(1..))
            | Command::Suite(SuiteCommand::New | SuiteCommand::NewCourse | SuiteCommand::Mistakes)
            | Command::View(ViewCommand::Present)
            | Command::Window(WindowCommand::Palette)
    )
}
