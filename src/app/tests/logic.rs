use super::*;

#[test]
fn a_proof_agrees_walks_and_answers_and_goes_when_the_maze_changes() {
    let mut window = Window::new();
    window.make_dead();
    window.menu("More", "Logic");
    window.click("Prove verdict");
    window.until(|window| window.has("Step 18 of 18"));
    window.says("Logic proves DEAD, and agrees with the paint bucket.");

    let before = window.app().editor.maze().clone();
    window.paint((9, 10));
    window.until(|window| window.has("The walker is possibly at row 9, column 10."));
    window.click("Assume that it follows the plan");
    window.until(|window| window.has("The walker is certainly at row 9, column 10."));
    window.paint((1, 1));
    window.until(|window| window.has("The walker is certainly not at row 1, column 1."));
    assert_eq!(*window.app().editor.maze(), before);

    window.key(Key::Num1);
    window.paint((1, 1));
    assert_eq!(window.cell(1, 1), Cell::Wall);
    assert!(!window.has("Logic proves"));
    window.key(Key::F8);
    window.until(|window| window.has("Logic proves STUCK, and agrees"));
}
