//! My program. `.ci/window-test` runs a real Python one.

use super::*;
use crate::render::Ink;

const PAINTED: &str = "[[-1, -1, -1, -1, -1], [1, 1, 1, 0, 0], [-1, -1, -1, -1, -1]]";

#[test]
fn a_pasted_matrix_keeps_its_paint_beside_the_true_pour() {
    let mut window = Window::new();
    window.send([Event::Paste(PAINTED.to_owned())]);
    window.click("Compare with the true pour");
    window.says("not the true first pour");
    window.says("3, true 5");
    let marks = window.scene().marks;
    let (_, missed) = marks.iter().find(|(ink, _)| *ink == Ink::Missed).unwrap();
    assert_eq!(missed.positions().collect::<Vec<_>>(), [Pos::new(1, 3), Pos::new(1, 4)]);
    window.chord(CTRL, Key::Z);
    assert_eq!(window.app().editor.maze().to_string(), HANDOUT);
    window.says("The maze has changed");
}

#[test]
fn a_program_runs_only_when_told_and_again_when_saved() {
    let mut window = Window::on("solver.py", "answer STUCK");
    window.harness.state_mut().grades.set_up.options.command = crate::toy::command();
    window.says("Nothing runs until you say so");
    assert!(window.app().maze.program.program.as_ref().unwrap().running.is_none());
    window.click("Run my program");
    window.until(|window| window.has("Expected ALIVE, got STUCK"));
    std::fs::write(window.path("solver.py"), "print hello\nanswer ALIVE").unwrap();
    window.until(|window| window.has("The answer is right"));
    window.says("hello");
    window.click("Find a maze that breaks it");
    window.until(|window| window.has(", got ALIVE") && !window.has("Expected ALIVE"));
    assert_eq!(window.app().editor.maze().size().cells(), 9);
}

#[test]
fn a_maze_that_breaks_it_never_takes_the_place_of_an_open_file() {
    let mut window = Window::on("maze.txt", HANDOUT);
    window.harness.state_mut().grades.set_up.options.command = crate::toy::command();
    std::fs::write(window.path("solver.py"), crate::toy::GUESS).unwrap();
    window.chord(CTRL, Key::O);
    window.enter_path("solver.py");
    window.click("Find a maze that breaks it");
    window.until(|window| window.has(", got ALIVE"));
    assert_eq!((window.app().editor.maze().size().cells(), &window.app().file.origin().path), (9, &None));
}
