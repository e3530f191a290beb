//! The Grades screen, with programs in the toy language.

mod keeping;

use super::*;
use crate::grader::{Direction, Gradebook, SuiteLikeness};
use crate::progress::Progress;
use crate::suite::SuiteInfo;
use crate::toy::{self, LOWER_CASE, RIGHT};

/// Returns a window that has a suite open and a Canvas download read, ready to grade.
fn set_up(more: &[(&str, &str)]) -> Window {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("suite/one.txt", "###\n   \n###\n"),
        ("suite/two.txt", "###\n M \n###\n"),
        ("suite/three.txt", "###\n # \n###\n"),
        ("class/ann_101_501_maze.toy", RIGHT),
        ("class/ben_102_502_maze.toy", LOWER_CASE),
        ("class/cy_103_503_maze.toy", &format!("{LOWER_CASE}\n")),
        ("class/di_104_504_maze.toy", &format!("print thinking\n{}", toy::GUESS)),
    ];
    for (name, text) in files.iter().chain(more) {
        std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut window = Window::start(folder.into(), Some("suite"));
    window.harness.state_mut().grades.set_up.options.command = toy::command();
    window.key(Key::F5);
    window.click("Choose a folder…");
    window.enter_path("class");
    window
}

fn graded() -> Window {
    let mut window = set_up(&[]);
    window.grade();
    window
}

impl Window {
    fn grade(&mut self) {
        self.start_grading();
        self.wait_for_grades();
    }

    fn start_grading(&mut self) {
        self.click("Grade");
        self.allow_uncontained_on_windows();
    }

    fn allow_uncontained_on_windows(&mut self) {
        if cfg!(windows) {
            self.click("Run them uncontained");
        }
    }

    fn wait_for_grades(&mut self) {
        self.until(|window| window.app().grades.marks.as_ref().is_some_and(|marks| marks.running.is_none()));
        self.settle();
    }

    /// Returns the gradebook as another process would read it from the file.
    fn kept(&self) -> Gradebook {
        Gradebook::open(&self.path("class.gradebook")).unwrap()
    }

    fn kept_marks(&self) -> Vec<Option<f64>> {
        self.kept().rows.iter().map(|row| row.points()).collect()
    }

    fn type_into(&mut self, label: &str, text: &str) {
        self.harness.get_all_by_label(label).last().unwrap().focus();
        self.settle();
        self.send([Event::Text(text.to_owned())]);
    }

    fn students(&self) -> Vec<String> {
        let text = self.text();
        let names = text.lines().filter_map(|line| line.split_once(": ")).map(|(name, _)| name.to_owned());
        names.filter(|name| ["ann", "ben", "cy", "di"].contains(&name.as_str())).collect()
    }
}

#[test]
fn the_roster_comes_first_and_can_be_corrected() {
    let mut window = set_up(&[("class/ann_101_505_other.toy", "answer DEAD")]);
    window.says("4 submissions");
    window.click("Layout");
    window.click("A file each");
    window.says("5 submissions");
    window.click("Layout");
    window.click("As the names show");
    window.click("Main file of ann");
    window.click("other.toy");
    window.grade();
    assert_eq!(window.kept_marks()[0], Some(3.0));
}

#[test]
fn a_fault_shows_its_output_and_opens_on_the_canvas() {
    let mut window = graded();
    window.click("di: 3");
    for words in ["3 of 10", "0 of 6", "thinking", "Expected DEAD, got ALIVE. In 1 case."] {
        window.says(words);
    }
    window.shows_no_code();
    window.click("Source");
    window.says("  1  print thinking");
    window.click("Result");
    for label in ["Expected DEAD, got ALIVE. In 1 case.", "Open two"] {
        window.harness.get_by_label(label).scroll_to_me();
        window.settle();
        window.click(label);
    }
    assert_eq!(window.cell(1, 1), Cell::Minotaur);
}

#[test]
fn a_group_is_decided_once_and_undone() {
    let mut window = graded();
    let marks = |lower: f64| [Some(12.0), Some(lower), Some(lower), Some(3.0)];
    window.click("To review");
    assert_eq!(window.students(), ["ben", "cy"]);
    window.click("Accept: Lower case, or a sentence");
    assert_eq!(window.kept_marks(), marks(12.0));
    assert!(window.students().is_empty());
    assert_eq!(window.app().grades.marks.as_ref().unwrap().gradebook.rows[1].counted_passes(), 3);
    window.click("Decide: Lower case, or a sentence");
    window.harness.get_by_role_and_label(Role::RadioButton, "Accept it, and deduct").click();
    window.type_into("Comment for all of them", "Capitals, please.");
    window.click("Decide");
    assert_eq!(window.kept_marks(), marks(11.0));
    window.says("Capitals, please.");
    window.chord(CTRL, Key::Z);
    window.chord(CTRL, Key::Z);
    assert_eq!(window.kept_marks(), marks(3.0));
    window.chord(CTRL | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.kept_marks(), marks(12.0));
}

#[test]
fn a_typed_mark_and_comment_are_there_after_a_restart() {
    let mut window = graded();
    window.click("di: 3");
    window.type_into("Your mark", "4,5");
    window.type_into("Comment", "A fair start.");
    window.click("ann: 12");
    let mut window = Window::start(window.folder.clone(), None);
    window.key(Key::F6);
    window.click("Continue class.gradebook");
    window.says("di: 4.5");
    assert_eq!(window.app().grades.marks.as_ref().unwrap().gradebook.rows[3].comment(), "A fair start.");
}

#[test]
fn the_table_sorts_and_filters() {
    let mut window = graded();
    window.click("Sort by points");
    assert_eq!(window.students(), ["ben", "cy", "di", "ann"]);
    window.click("Sort by one");
    window.click("Sort by one");
    assert_eq!(window.students(), ["di", "ann", "cy", "ben"]);
    window.type_into("Find a name or an id", "103");
    assert_eq!(window.students(), ["cy"]);
}

#[test]
fn marks_never_fall_behind_the_suite_unnoticed() {
    let mut window = graded();
    window.click("Rubric…");
    window.click("Each case earns its own points");
    window.click("OK");
    assert_eq!(window.kept_marks(), [Some(3.0), Some(0.0), Some(0.0), Some(1.0)]);
    assert!(!window.has("other cases or rules"));
    window.harness.state_mut().editor.undo();
    window.settle();
    window.says("other cases or rules");
    window.click("Mark by the open suite");
    window.allow_uncontained_on_windows();
    window.click("Replace it");
    window.wait_for_grades();
    assert_eq!((window.kept_marks()[0], window.has("other cases or rules")), (Some(12.0), false));
}

#[test]
fn the_error_about_a_wrong_folder_goes_when_another_is_chosen() {
    let mut window = set_up(&[("empty/.keep", "")]);
    window.click("Other folder…");
    window.enter_path("empty");
    window.until(|window| window.has("no programs were found"));
    window.click(if window.has("Other folder…") { "Other folder…" } else { "Choose a folder…" });
    window.enter_path("class");
    assert!(!window.has("no programs were found"));
}

#[test]
fn escape_stops_the_grading_and_it_goes_on_later() {
    let mut window = set_up(&[]);
    let waits = format!("wait-for {}\n{RIGHT}", window.path("go").display());
    std::fs::write(window.path("class/ed_105_505_maze.toy"), waits).unwrap();
    window.harness.state_mut().grades.set_up.options.timeout = Some(std::time::Duration::from_secs(600));
    window.key(Key::F5);
    window.start_grading();
    window.until(|window| window.has("ann: 12"));
    window.harness.state_mut().run(crate::app::command::GradesCommand::MarksExport);
    window.harness.run_steps(3);
    assert!(!window.has("Class list…"), "an export would leave out the marks that are still to come");
    window.key(Key::Escape);
    assert_eq!(window.kept_marks()[4], None);
    std::fs::write(window.path("go"), "").unwrap();
    window.click("Continue grading");
    window.allow_uncontained_on_windows();
    window.wait_for_grades();
    assert_eq!(window.kept_marks()[4], Some(12.0));
}

#[test]
fn with_one_maze_open_a_program_gets_the_complete_suite_and_quitting_asks() {
    let mut window = Window::new();
    std::fs::write(window.path("p.toy"), "exit 0").unwrap();
    window.harness.state_mut().grades.set_up.options.command = toy::command();
    window.key(Key::F5);
    window.click("Choose a file or zip…");
    window.enter_path("p.toy");
    window.grade();
    window.says("1 submission on 52 cases");
    window.type_into("Your mark", "5");
    window.key(Key::Enter);
    window.chord(CTRL, Key::Q);
    window.says("Keep the grades?");
    window.click("Show them");
    window.key(Key::F5);
    window.click("Grade");
    window.says("going on drops your decisions");
}

#[test]
fn exporting_leaves_out_marks_in_review_until_they_are_confirmed() {
    let mut window = graded();
    window.click("Export marks…");
    window.type_into("Assignment", "Maze (77)");
    window.until(|window| window.has("The file has 2 students") && !window.has("No assignment was named"));
    window.says("ben (102); cy (103)");
    window.shows_no_code();
    window.click("Confirm 2 marks in review");
    window.until(|window| window.has("The file has 4 students"));
    window.until(|window| !window.harness.get_by_label("Save…").accesskit_node().is_disabled());
    window.click("Save…");
    window.chord(CTRL, Key::A);
    window.enter_path("canvas.csv");
    assert!(window.read("canvas.csv").starts_with("Student,ID,Section,Maze (77)"));
    assert!(window.read("canvas.csv").contains("ann,101,,12"));
    let again = window.kept().usual_marks_export();
    assert_eq!(again.assignment.as_deref(), Some("Maze (77)"));
}

#[test]
fn a_blocked_export_cannot_be_saved_until_the_user_chooses() {
    let mut window = graded();
    let can_save = |window: &Window| !window.harness.get_by_label("Save…").accesskit_node().is_disabled();
    std::fs::write(window.path("list.csv"), "Student,ID,Maze (7)\nPoints Possible,,100\nAnn,101,\n").unwrap();
    window.click("Export marks…");
    window.click("Class list…");
    window.enter_path("list.csv");
    window.until(|window| window.has("The assignment is out of 100"));
    assert!(!can_save(&window));
    window.click("Export the marks as they are anyway");
    assert!(can_save(&window));
    window.click("Scale to the assignment's points");
    window.until(|window| window.has("10 becomes 100"));
    window.click("Save…");
    window.chord(CTRL, Key::A);
    window.enter_path("canvas.csv");
    assert!(window.read("canvas.csv").ends_with("Ann,101,,120\n"));
    let next = Gradebook::open(&window.path("class.gradebook")).unwrap().usual_marks_export();
    assert!(next.scale && !next.cap);
}

#[test]
fn a_class_list_with_comments_is_not_used_for_a_second_export() {
    let mut window = graded();
    std::fs::write(window.path("list.csv"), "Username,Name,Maze |7\ns001,Ann,\n").unwrap();
    window.click("Export marks…");
    window.click("Blackboard");
    window.click("Class list…");
    window.enter_path("list.csv");
    window.until(|window| window.has("The file has 1 student"));
    window.click("Save…");
    window.chord(CTRL, Key::A);
    window.enter_path("blackboard.csv");
    assert_eq!(Gradebook::open(&window.path("class.gradebook")).unwrap().usual_marks_export().class_list, None);
    window.click("Export marks…");
    window.says("Needed: the gradebook export from Blackboard");
}

#[test]
fn a_mark_for_a_group_spares_those_that_a_person_gave() {
    let mut window = set_up(&[("class/ed_105_505_maze.toy", toy::GUESS)]);
    window.grade();
    window.click("di: 3");
    window.type_into("Your mark", "5");
    window.key(Key::Enter);
    window.click("Wrong on the same 2 cases");
    window.click("Decide: Wrong on the same 2 cases");
    window.harness.get_by_role_and_label(Role::CheckBox, "Give 1 submission the mark").click();
    window.settle();
    window.click("Decide");
    assert_eq!(window.kept_marks()[3], Some(5.0));
}

#[test]
fn a_mark_is_confirmed_alone_or_with_its_group() {
    let silent = ["class/ed_105_505_maze.toy", "class/flo_106_506_maze.toy", "class/gus_107_507_maze.toy"];
    let mut window =
        set_up(&[silent.map(|name| (name, "exit 0")).as_slice(), &[("class/gus_107_508_b.toy", "")]].concat());
    window.grade();
    let to_review = |window: &Window| window.kept().count_to_review();
    assert_eq!(to_review(&window), 5);
    window.click("Gives no verdict");
    window.click("Confirm 2 marks");
    assert_eq!(to_review(&window), 3);
    window.click("gus: 3");
    window.click("Confirm this mark");
    window.says("you confirmed this mark");
    window.click("To review");
    window.click("Confirm 2 marks");
    assert_eq!(to_review(&window), 0);
}

#[cfg(unix)]
#[test]
fn programs_that_cannot_be_contained_run_only_after_a_question() {
    let mut window = set_up(&[]);
    let command = format!("sh -c 'echo >> {} && \"$@\"' - {}", window.path("log").display(), toy::command());
    window.harness.state_mut().grades.set_up.options.command.clone_from(&command);
    window.click("Grade");
    window.says("Run the programs with all your rights?");
    window.key(Key::Enter);
    assert!(window.app().grades.marks.is_none() && !window.path("class.gradebook").exists());
    window.click("Grade");
    window.click("Run them uncontained");
    window.wait_for_grades();
    assert_eq!(window.kept_marks()[0], Some(12.0));

    window.harness.state_mut().run(crate::app::command::GradesCommand::RunFailuresAgain);
    window.settle();
    window.says("Run the programs with all your rights?");
    let next_start = Window::start(window.folder.clone(), None);
    assert_eq!(next_start.app().grades.set_up.options.command, command);
}

#[cfg(unix)]
#[test]
fn the_command_of_someone_elses_gradebook_runs_uncontained_only_after_a_question() {
    let mut theirs = set_up(&[]);
    let log = theirs.path("log");
    // It names a folder outside the system's own, so it cannot simply be run contained.
    let named = format!("env NAMED={}", theirs.path("suite").display());
    let command = format!("{named} sh -c 'echo >> {} ; exec \"$@\"' - {}", log.display(), toy::command());
    theirs.harness.state_mut().grades.set_up.options.command.clone_from(&command);
    theirs.grade();
    std::fs::remove_file(&log).unwrap();

    let mut window = set_up(&[]);
    std::fs::copy(theirs.path("class.gradebook"), window.path("theirs.gradebook")).unwrap();
    window.click("Change…");
    window.enter_path("theirs.gradebook");
    window.click("Replace");
    let remembered = |window: &Window| window.app().shell.preferences.settings.interpreter.clone();
    window.click("Grade");
    window.says("Run the gradebook's command?");
    window.says(&command);
    window.key(Key::Enter);
    assert_ne!(window.app().grades.set_up.own_command(&remembered(&window)), command);

    window.harness.state_mut().run(crate::app::command::GradesCommand::OpenGradebook);
    window.settle();
    window.enter_path("theirs.gradebook");
    window.harness.state_mut().run(crate::app::command::GradesCommand::RunFailuresAgain);
    window.settle();
    assert!(!log.exists());
    window.click("Run this command");
    window.wait_for_grades();
    assert_eq!(remembered(&window), command);
}
