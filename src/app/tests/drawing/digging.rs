use super::*;
use crate::editor::Tool;
use crate::generate::Blank;
use crate::maze::Size;

fn closed_rooms() -> Window {
    let mut window = Window::new();
    window.chord(CTRL, Key::N);
    window.click("Create");
    window
}

fn button(pos: Pos2, pressed: bool, modifiers: Modifiers) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers }
}

#[test]
fn a_dead_maze_takes_one_drag_one_command_and_one_click() {
    let mut window = closed_rooms();
    assert_eq!(window.app().editor.tool, Tool::Dig);
    window.drag(PointerButton::Primary, (1, 0), (19, 20));
    window.shows_verdict(Verdict::Alive);
    let dug = window.app().editor.maze().clone();
    window.click("Fill in the rest");
    window.says("with seed");
    window.click("Make DEAD");
    window.shows_verdict(Verdict::Dead);
    assert_eq!(window.app().editor.maze().open().count(), 201);
    window.chord(CTRL, Key::Z);
    window.chord(CTRL, Key::Z);
    assert_eq!(window.app().editor.maze(), &dug);
}

#[test]
fn filling_in_keeps_to_the_selection() {
    let mut window = closed_rooms();
    window.key(Key::S);
    window.drag(PointerButton::Primary, (4, 4), (10, 10));
    window.chord(Modifiers::SHIFT, Key::F);
    assert_eq!(window.app().editor.maze().open().count(), 102 + 8);
}

#[test]
fn the_keyboard_digs_a_room_at_a_time_and_shift_click_digs_on() {
    let mut window = closed_rooms();
    window.send([Event::PointerMoved(window.at((1, 1)))]);
    window.key(Key::ArrowRight);
    window.chord(Modifiers::SHIFT, Key::ArrowRight);
    window.chord(Modifiers::SHIFT, Key::ArrowRight);
    let far = window.at((1, 9));
    window.send([Event::PointerMoved(far), button(far, true, Modifiers::SHIFT), button(far, false, Modifiers::SHIFT)]);
    assert_eq!(window.app().editor.maze().row_text(1), "          # # # # # #");
}

#[test]
fn hovering_tells_the_verdict_that_a_click_would_give_at_any_size() {
    for across in [5, 2000] {
        let size = Size::of_rooms(across, 15).unwrap();
        let mut maze = Blank::BarePosts.maze(size);
        maze.set(Pos::new(2, 1), Cell::Wall);
        let mut window = Window::on("maze.txt", &maze.to_string());
        window.key(Key::ArrowRight);
        window.until(|window| window.has("→ STUCK"));
        window.key(Key::ArrowDown);
        assert!(!window.has("→ STUCK"));
    }
}

#[test]
fn a_stroke_in_progress_is_in_the_recovery_copy_until_it_is_dropped() {
    let mut window = closed_rooms();
    let from = window.at((1, 1));
    window.send([Event::PointerMoved(from), button(from, true, Modifiers::NONE)]);
    let copy = |window: &Window| {
        let mut files = std::fs::read_dir(window.path("data/recovery")).ok()?.flatten().map(|entry| entry.path());
        let path = files.find(|path| path.extension().is_some_and(|extension| extension == "ron"))?;
        Some(crate::read_file(&path, &Default::default()).ok()?.maze)
    };
    for col in [5, 9] {
        window.send([Event::PointerMoved(window.at((1, col)))]);
        window.until(|window| copy(window).is_some_and(|maze| maze.get(Pos::new(1, col - 1)) == Cell::Corridor));
    }
    window.key(Key::Escape);
    assert_eq!(copy(&window), None);
}

#[test]
fn the_hand_carries_the_entrance_and_otherwise_pans() {
    let mut window = closed_rooms();
    window.key(Key::H);
    let before = window.at((5, 5));
    window.drag(PointerButton::Primary, (1, 0), (5, 0));
    assert_eq!((window.app().editor.maze().ends().entrance, window.at((5, 5))), (Pos::new(5, 0), before));
    window.drag(PointerButton::Primary, (5, 5), (5, 7));
    assert!(window.at((5, 5)).x > before.x);
}

#[test]
fn an_arrow_carries_its_end_with_any_tool() {
    for tool in [Key::D, Key::B, Key::S, Key::H, Key::E, Key::X] {
        let mut window = closed_rooms();
        window.key(tool);
        let before = window.app().editor.maze().clone();
        let outside = window.app().maze.canvas.view.scale() / 2.0 + 9.0;
        let mut drag_arrow = |from, to, side: f32| {
            let [from, to] = [from, to].map(|cell| window.at(cell) + egui::vec2(side * outside, 0.0));
            let [press, release] = [button(from, true, Modifiers::NONE), button(to, false, Modifiers::NONE)];
            window.send([Event::PointerMoved(from), press, Event::PointerMoved(to), release]);
            window.app().editor.maze().clone()
        };
        assert_eq!(drag_arrow((19, 20), (19, 20), 1.0), before, "{tool:?}");
        drag_arrow((19, 20), (13, 20), 1.0);
        let ends = crate::maze::Ends { entrance: Pos::new(5, 0), exit: Pos::new(13, 20) };
        assert_eq!(drag_arrow((1, 0), (5, 0), -1.0), before.with_ends_opened(ends), "{tool:?}");
    }
}
