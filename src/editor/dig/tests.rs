//! Dig, snapped walls and carrying, under an unsteady hand.

use proptest::prelude::*;

use crate::editor::{Document, Editor, Pen, Spot, Tool};
use crate::generate::repair::changes;
use crate::generate::{Blank, Dice, Recipe};
use crate::maze::{Case, Cell, Ends, Maze, Pos, Size, Verdict};
use crate::solve::{region, route};
use crate::testing::{mazes_with_any_ends, seeded};

fn editor(maze: &Maze, tool: Tool) -> Editor {
    let mut editor = Editor::new(Document::of_case(Case::new("", maze.clone())));
    editor.tool = tool;
    editor
}

fn blank(blank: Blank) -> Maze {
    blank.maze(Size::of_rooms(5, 5).unwrap())
}

fn with(maze: &Maze, cell: Cell, places: &[(usize, usize)]) -> Maze {
    let mut maze = maze.clone();
    for &(row, col) in places {
        maze.set(Pos::new(row, col), cell);
    }
    maze
}

/// Drags through the middles of cells, at a changing speed and up to a third of a cell off either way.
fn wobble(editor: &mut Editor, places: &[(usize, usize)], erase: bool, seed: u64) {
    let dice = &mut Dice::new(seed);
    let shake = |spot: Spot, dice: &mut Dice| {
        let mut off = || (dice.below(5) as f32 - 2.0) / 6.0;
        Spot { row: spot.row + off(), col: spot.col + off() }
    };
    let spots: Vec<Spot> = places.iter().map(|&(row, col)| Pos::new(row, col).into()).collect();
    let mut at = spots[0];
    editor.press(shake(at, dice), erase);
    for to in spots {
        while at.distance(to) > 0.01 {
            at = at.towards(to, [0.1, 0.3, 5.0][dice.below(3)]);
            editor.drag(shake(at, dice), false);
        }
        for _ in 0..4 {
            editor.drag(shake(to, dice), false);
        }
    }
    editor.release();
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_unsteady_drag_digs_exactly_its_route_and_the_right_button_closes_it(seed: u64) {
        let wanted = Recipe { seed, ..Recipe::new(5, 5) }.generate().unwrap();
        let cells: Vec<_> = route(&wanted).unwrap().cells().map(|pos| (pos.row, pos.col)).collect();
        let closed = blank(Blank::ClosedRooms);
        for start in [closed.clone(), with(&Maze::filled(closed.size(), Cell::Wall), Cell::Corridor, &[(1, 0), (9, 10)])] {
            let mut editor = editor(&start, Tool::Dig);
            wobble(&mut editor, &cells, false, seed);
            prop_assert_eq!(editor.maze(), &with(&start, Cell::Corridor, &cells));
        }
        let mut editor = editor(&with(&closed, Cell::Corridor, &cells), Tool::Dig);
        wobble(&mut editor, &cells, true, seed);
        prop_assert_eq!(editor.maze(), &closed);
    }

    #[test]
    fn an_unsteady_click_toggles_a_wall_and_nothing_else(row in 0..11usize, col in 0..11usize, seed: u64) {
        let closed = blank(Blank::ClosedRooms);
        let is_wall = (row + col) % 2 == 1 && !closed.size().on_border(Pos::new(row, col));
        let mut editor = editor(&closed, Tool::Dig);
        wobble(&mut editor, &[(row, col)], false, seed);
        prop_assert_eq!(changes(&closed, editor.maze()).positions().collect::<Vec<_>>(), Vec::from_iter(is_wall.then_some(Pos::new(row, col))));
        wobble(&mut editor, &[(row, col)], false, !seed);
        prop_assert_eq!(editor.maze(), &closed);
    }

    #[test]
    fn wobbling_on_a_wall_or_a_post_in_mid_drag_opens_nothing_more(seed: u64) {
        let closed = blank(Blank::ClosedRooms);
        let mut editor = editor(&closed, Tool::Dig);
        wobble(&mut editor, &[(3, 2), (3, 5), (3, 6), (4, 6), (4, 5), (5, 5)], false, seed);
        prop_assert_eq!(editor.maze(), &with(&closed, Cell::Corridor, &[(3, 4), (4, 5)]));
    }

    #[test]
    fn a_fast_or_diagonal_drag_leaves_no_break(rooms in prop::array::uniform4(0..5usize), seed: u64) {
        let [row, col, to_row, to_col] = rooms.map(|room| 2 * room + 1);
        let closed = blank(Blank::ClosedRooms);
        let mut editor = editor(&closed, Tool::Dig);
        wobble(&mut editor, &[(row, col), (to_row, to_col)], false, seed);
        prop_assert!(region(editor.maze().open(), Pos::new(row, col)).get(Pos::new(to_row, to_col)));
        prop_assert_eq!(changes(&closed, editor.maze()).count(), (row.abs_diff(to_row) + col.abs_diff(to_col)) / 2);
    }

    #[test]
    fn no_drag_touches_a_post_the_border_or_a_minotaur(maze in mazes_with_any_ends(12), erase: bool, spots in prop::collection::vec((-3f32..15.0, -3f32..15.0), 1..8)) {
        let mut editor = editor(&maze, Tool::Dig);
        editor.pen.locked = false;
        editor.press(Spot { row: -5.0, col: -5.0 }, erase);
        for (row, col) in spots {
            editor.drag(Spot { row, col }, false);
        }
        for pos in changes(&maze, editor.maze()).positions() {
            let is_post = pos.row % 2 == 0 && pos.col % 2 == 0;
            prop_assert!(!is_post && !maze.size().on_border(pos) && maze.get(pos) != Cell::Minotaur);
        }
    }

    #[test]
    fn snapped_walls_run_from_post_to_post(seed: u64) {
        let posts = blank(Blank::BarePosts);
        let mut editor = editor(&posts, Tool::Brush);
        editor.pen.snap = true;
        wobble(&mut editor, &[(2, 2), (2, 6), (4, 6)], false, seed);
        wobble(&mut editor, &[(7, 2)], false, seed);
        wobble(&mut editor, &[(7, 7)], false, seed);
        editor.tool = Tool::Line;
        wobble(&mut editor, &[(8, 4), (4, 8), (8, 8)], false, seed);
        prop_assert_eq!(editor.maze(), &with(&posts, Cell::Wall, &[(2, 3), (2, 5), (3, 6), (7, 2), (8, 5), (8, 7)]));
    }

    #[test]
    fn the_minotaur_and_the_ends_can_be_dragged(tool in prop::sample::select(&[Tool::Dig, Tool::Brush, Tool::Bucket, Tool::Select, Tool::Pick, Tool::Pan]), locked: bool, seed: u64) {
        let closed = blank(Blank::ClosedRooms);
        let mut editor = editor(&with(&closed, Cell::Minotaur, &[(3, 3)]), tool);
        editor.pen.locked = locked;
        wobble(&mut editor, &[(3, 3), (3, 7)], false, seed);
        wobble(&mut editor, &[(1, 0), (5, 0)], false, seed);
        wobble(&mut editor, &[(9, 10), (7, 10)], false, seed);
        let ends = editor.maze().ends();
        prop_assert_eq!((ends.entrance, ends.exit), (Pos::new(5, 0), Pos::new(7, 10)));
        prop_assert_eq!(editor.maze(), &with(&closed, Cell::Minotaur, &[(3, 7)]).with_ends_opened(ends));
        prop_assert_eq!((editor.tool, editor.selection()), (tool, None));
    }

    #[test]
    fn an_end_inside_the_maze_can_be_dragged(tool in prop::sample::select(&[Tool::Dig, Tool::Line, Tool::Select, Tool::Exit]), seed: u64) {
        let posts = blank(Blank::BarePosts);
        let with_entrance = |row, col| posts.with_ends_opened(Ends { entrance: Pos::new(row, col), ..posts.ends() });
        let mut editor = editor(&with_entrance(3, 3), tool);
        wobble(&mut editor, &[(3, 3), (3, 7), (5, 7)], false, seed);
        prop_assert_eq!(editor.maze(), &with_entrance(5, 7));
        wobble(&mut editor, &[(5, 7), (0, 7)], false, seed);
        prop_assert_eq!(editor.maze(), &with_entrance(0, 7));
    }

    #[test]
    fn with_the_minotaur_chosen_no_click_or_drag_makes_a_wall(maze in mazes_with_any_ends(8), several: bool, locked: bool, erase: bool, to in (0..8usize, 0..8usize)) {
        for tool in [Tool::Dig, Tool::Brush, Tool::Line, Tool::Outline, Tool::Box, Tool::Bucket] {
            for pos in maze.size().positions() {
                let mut editor = editor(&maze, tool);
                editor.pen = Pen { cell: Cell::Minotaur, several, locked, snap: true, size: 1 };
                editor.press(pos, erase);
                prop_assert!(maze.open().without(editor.maze().open()).is_empty(), "{tool:?} at {pos}");
                editor.drag(Pos::new(to.0, to.1), false);
                // An end that moves takes its gap in the border with it.
                let was_gap = |cell| maze.ends().contains(cell) && !editor.maze().ends().contains(cell);
                prop_assert!(maze.open().without(editor.maze().open()).positions().all(was_gap), "{tool:?} from {pos}");
            }
        }
    }

    #[test]
    fn an_end_that_is_dragged_inward_stays_on_the_border_and_nothing_is_painted(tool in prop::sample::select(&[Tool::Dig, Tool::Brush, Tool::Line, Tool::Box, Tool::Bucket, Tool::Select]), seed: u64) {
        let start = blank(if tool == Tool::Dig { Blank::ClosedRooms } else { Blank::EmptyBox });
        let mut editor = editor(&start, tool);
        let with_entrance = |row| start.with_ends_opened(Ends { entrance: Pos::new(row, 0), ..start.ends() });
        wobble(&mut editor, &[(1, 0), (5, 0), (5, 3)], false, seed);
        prop_assert_eq!((editor.maze(), editor.blocked_by_lock), (&with_entrance(5), false));
        for col in [1, 3] {
            wobble(&mut editor, &[(5, 0), (5, col)], false, seed);
            let dug: &[_] = if tool == Tool::Dig && col == 3 { &[(5, 2)] } else { &[] };
            prop_assert_eq!((editor.maze(), editor.blocked_by_lock), (&with(&with_entrance(5), Cell::Corridor, dug), false));
        }
    }
}

#[test]
fn a_press_on_the_minotaur_or_an_end_can_still_paint() {
    let start = with(&blank(Blank::EmptyBox), Cell::Minotaur, &[(3, 3), (7, 7)]);
    let mut editor = editor(&start, Tool::Line);
    wobble(&mut editor, &[(3, 3), (3, 5)], true, 0);
    wobble(&mut editor, &[(7, 7)], false, 0);
    editor.pen.locked = false;
    wobble(&mut editor, &[(9, 10)], false, 0);
    assert_eq!(editor.maze(), &with(&blank(Blank::EmptyBox), Cell::Wall, &[(7, 7), (9, 10)]));
}

#[test]
fn a_joined_click_draws_a_line_and_a_joined_drag_does_not() {
    let empty = blank(Blank::EmptyBox);
    let mut editor = editor(&empty, Tool::Brush);
    wobble(&mut editor, &[(2, 2)], false, 0);
    editor.press_joined(Pos::new(2, 4), false);
    editor.release();
    editor.press_joined(Pos::new(6, 4), false);
    editor.drag(Pos::new(6, 5), true);
    editor.release();
    assert_eq!(editor.maze(), &with(&empty, Cell::Wall, &[(2, 2), (2, 3), (2, 4), (6, 4), (6, 5)]));
    editor.undo();
    editor.press_joined(Pos::new(8, 8), false);
    assert_eq!(editor.maze(), &with(&empty, Cell::Wall, &[(2, 2), (2, 3), (2, 4), (8, 8)]));
}

#[test]
fn a_click_is_foretold_with_its_verdict_if_that_is_new() {
    let mut editor = editor(&blank(Blank::ClosedRooms), Tool::Dig);
    wobble(&mut editor, &[(1, 1), (1, 9), (9, 9)], false, 0);
    editor.choose_paint(Cell::Minotaur);
    for (row, col, verdict) in [(1, 4, Some(Verdict::Dead)), (1, 5, Some(Verdict::Dead)), (5, 4, None)] {
        let outcome = editor.click_at(Pos::new(row, col).into(), false).unwrap().outcome().unwrap();
        wobble(&mut editor, &[(row, col)], false, 0);
        assert_eq!((&outcome.maze, outcome.changed.count(), outcome.new_verdict), (editor.maze(), 1, verdict));
        editor.undo();
    }
}

#[test]
fn the_lock_is_named_after_a_click_on_an_end_but_not_while_the_end_is_held() {
    let mut editor = editor(&blank(Blank::EmptyBox), Tool::Brush);
    editor.press(Pos::new(1, 0), false);
    assert!(!editor.blocked_by_lock);
    editor.release();
    assert!(editor.blocked_by_lock);
}

#[test]
fn a_corridor_can_be_painted_inward_from_the_entrance() {
    let closed = blank(Blank::ClosedRooms);
    let mut editor = editor(&closed, Tool::Brush);
    editor.pen.cell = Cell::Corridor;
    wobble(&mut editor, &[(1, 0), (1, 3)], false, 0);
    assert_eq!(editor.maze(), &with(&closed, Cell::Corridor, &[(1, 2)]));
}

#[test]
fn with_the_minotaur_chosen_the_right_button_of_dig_removes_it() {
    let posts = blank(Blank::BarePosts);
    for places in [&[(3, 3)][..], &[(3, 1), (3, 7)]] {
        let mut editor = editor(&with(&posts, Cell::Minotaur, &[(3, 3)]), Tool::Dig);
        editor.choose_paint(Cell::Minotaur);
        wobble(&mut editor, places, true, 0);
        assert_eq!(editor.maze(), &posts);
    }
}
