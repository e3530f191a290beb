//! The document with its cases and history, and what the tools leave selected or locked.

use super::*;
use crate::maze::{Area, Case, Cell, Ends, Maze, Pos, Size};

fn room() -> Maze {
    Maze::bordered(Size::new(7, 6).unwrap())
}

fn room_with_wall(row: usize, col: usize) -> Maze {
    let mut maze = room();
    maze.set(Pos::new(row, col), Cell::Wall);
    maze
}

fn document() -> Document {
    Document::of_case(Case::new("", room()))
}

fn suite_of_a_b_c() -> Document {
    let mut document = document();
    document.start_suite("a", None);
    document.add_cases(vec![Case::new("b", room()), Case::new("c", room())]);
    document
}

/// The cases' names, with the one on the canvas in brackets.
fn names(document: &Document) -> String {
    let mut names: Vec<String> = document.suite().cases.iter().map(|case| case.details.name.clone()).collect();
    names[document.current()] = format!("[{}]", names[document.current()]);
    names.join(" ")
}

fn editor(tool: Tool) -> Editor {
    let mut editor = Editor::new(document());
    editor.tool = tool;
    editor
}

fn point(row: isize, col: isize) -> Point {
    Point { row, col }
}

fn drag(editor: &mut Editor, from: Point, to: Point) {
    editor.press(from, false);
    editor.drag(to, false);
    editor.release();
}

fn click(editor: &mut Editor, at: Point) {
    drag(editor, at, at);
}

#[test]
fn added_cases_follow_the_current_one_under_unused_names() {
    let mut document = suite_of_a_b_c();
    document.show(0);
    document.add_cases(["b", "b", ""].map(|name| Case::new(name, room())).into());
    assert_eq!(names(&document), "a b-2 b-3 [case] b c");
    document.undo();
    assert_eq!(names(&document), "a [b] c");
}

#[test]
fn cases_move_within_the_list_and_the_last_one_stays() {
    let mut document = suite_of_a_b_c();
    document.move_case(1);
    assert_eq!(names(&document), "a b [c]");
    document.move_case(-2);
    assert_eq!(names(&document), "[c] a b");
    document.undo();
    assert_eq!(names(&document), "a b [c]");
    for _ in 0..3 {
        document.remove_cases(&[document.current()]);
    }
    assert_eq!(names(&document), "[a]");
}

#[test]
fn starting_a_suite_keeps_the_mazes_name() {
    let mut document = Document::of_case(Case::new("mine", room()));
    document.start_suite("other", None);
    assert!(document.is_suite());
    assert_eq!(names(&document), "[mine]");
}

#[test]
fn what_changes_nothing_is_no_step() {
    let mut document = suite_of_a_b_c();
    document.mark_saved(document.revision());
    document.start_suite("again", None);
    document.add_cases(Vec::new());
    document.set_maze("same", room());
    document.set_details(document.case().details.clone());
    document.set_info(document.suite().info.clone());
    document.show(99);
    assert!(!document.is_modified());
    assert_eq!(names(&document), "a b [c]");
}

#[test]
fn undo_shows_the_case_that_it_changes_and_a_new_edit_ends_redo() {
    let mut document = suite_of_a_b_c();
    document.set_maze("wall", room_with_wall(2, 2));
    document.show(0);
    document.undo();
    assert_eq!(names(&document), "a b [c]");
    assert_eq!(document.next_redo(), Some("wall"));
    document.set_maze("another wall", room_with_wall(3, 3));
    assert_eq!(document.next_redo(), None);
}

#[test]
fn moving_an_end_along_open_ground_is_a_change() {
    let mut document = document();
    let moved = room().with_ends(Ends { entrance: Pos::new(2, 2), ..room().ends() });
    document.set_maze("move an end", moved.clone());
    assert_eq!(document.maze(), &moved);
}

#[test]
fn several_minotaurs_are_allowed_if_the_document_has_several() {
    let mut maze = room();
    for (col, several) in [(2, false), (3, true)] {
        maze.set(Pos::new(2, col), Cell::Minotaur);
        assert_eq!(Editor::new(Document::of_case(Case::new("", maze.clone()))).pen.several, several);
    }
}

#[test]
fn the_lock_covers_an_end_inside_the_maze() {
    for (tool, cell) in [(Tool::Brush, Cell::Wall), (Tool::Box, Cell::Wall), (Tool::Brush, Cell::Minotaur)] {
        let mut editor = editor(Tool::Exit);
        click(&mut editor, point(2, 2));
        assert_eq!(editor.maze().ends().exit, Pos::new(2, 2));
        editor.tool = tool;
        editor.pen.cell = cell;
        click(&mut editor, point(2, 2));
        assert_eq!(editor.maze().get(Pos::new(2, 2)), Cell::Corridor, "{tool:?} {cell:?}");
    }
}

#[test]
fn the_lock_speaks_only_when_this_gesture_would_have_changed_a_cell() {
    let mut editor = editor(Tool::Brush);
    click(&mut editor, point(1, 0));
    assert!(editor.blocked_by_lock);
    click(&mut editor, point(0, 3));
    assert!(!editor.blocked_by_lock);
}

#[test]
fn the_bucket_does_not_flow_through_a_locked_border() {
    let mut editor = editor(Tool::Brush);
    click(&mut editor, point(1, 2));
    click(&mut editor, point(1, 4));
    editor.tool = Tool::Bucket;
    editor.pen.cell = Cell::Corridor;
    click(&mut editor, point(1, 2));
    assert_eq!(editor.maze(), &room_with_wall(1, 4));
}

#[test]
fn the_brush_is_centred_and_one_cell_wide_for_the_only_minotaur() {
    let pen = Pen { size: 3, ..Pen::default() };
    assert_eq!(pen.footprint(room().size(), point(2, 3)), Area { rows: 1..4, cols: 2..5 });
    let pen = Pen { cell: Cell::Minotaur, ..pen };
    assert_eq!(pen.footprint(room().size(), point(2, 3)), Area { rows: 2..3, cols: 3..4 });
}

#[test]
fn any_tool_erases_and_picking_returns_to_the_brush() {
    let mut editor = editor(Tool::Pick);
    editor.document.set_maze("wall", room_with_wall(2, 2));
    editor.press(point(2, 2), true);
    editor.release();
    assert_eq!(editor.maze(), &room());
    click(&mut editor, point(2, 2));
    assert_eq!((editor.tool, editor.pen.cell), (Tool::Brush, Cell::Corridor));
}

#[test]
fn a_line_leaves_no_trail_and_redo_waits_for_it() {
    let mut editor = editor(Tool::Line);
    click(&mut editor, point(4, 4));
    editor.undo();
    editor.press(point(2, 2), false);
    editor.drag(point(2, 5), false);
    editor.redo();
    editor.drag(point(2, 2), false);
    editor.release();
    assert_eq!(editor.maze(), &room_with_wall(2, 2));
}

#[test]
fn shift_does_not_flatten_a_selection_and_cancelling_drops_it() {
    let mut editor = editor(Tool::Select);
    editor.press(point(1, 1), false);
    editor.drag(point(2, 4), true);
    assert_eq!(editor.selection(), Some(&Area { rows: 1..3, cols: 1..5 }));
    editor.cancel();
    assert_eq!(editor.selection(), None);
}

#[test]
fn a_selection_that_is_empty_or_does_not_fit_is_none() {
    let mut editor = editor(Tool::Select);
    for area in [Area { rows: 1..1, cols: 1..3 }, Area { rows: 1..3, cols: 1..8 }] {
        editor.select(Some(area));
        assert_eq!(editor.selection(), None);
    }
}

#[test]
fn a_paste_is_pushed_inside_and_can_be_dragged_twice() {
    let mut editor = editor(Tool::Brush);
    editor.paste(Clip::parse("# \n  ").unwrap(), Pos::new(5, 6));
    assert_eq!(editor.selection(), Some(&Area { rows: 4..6, cols: 5..7 }));
    drag(&mut editor, point(4, 5), point(3, 3));
    drag(&mut editor, point(3, 3), point(2, 2));
    assert_eq!(editor.maze(), &room_with_wall(2, 2));
}

#[test]
fn dragging_a_paste_does_not_bring_back_an_older_maze() {
    let mut editor = editor(Tool::Brush);
    editor.paste(Clip::parse("#").unwrap(), Pos::new(2, 2));
    editor.clear_selection();
    drag(&mut editor, point(2, 2), point(3, 3));
    assert_eq!(editor.maze(), &room());
}

#[test]
fn a_clip_that_is_not_plain_rows_is_read_as_a_file() {
    assert_eq!(Clip::parse("[[-1, -1, -1], [0, 2, 0], [-1, -1, -1]]").unwrap().to_string(), "###\n M \n###\n");
    assert!(Clip::parse("\n").is_err());
}

#[test]
fn a_flip_mirrors_its_own_axis() {
    let flipped = |turn| Reshape::Turn(turn).apply(&room_with_wall(2, 2)).unwrap();
    assert_eq!(flipped(Turn::FlipAcross).get(Pos::new(2, 4)), Cell::Wall);
    assert_eq!(flipped(Turn::FlipDown).get(Pos::new(3, 2)), Cell::Wall);
}

#[test]
fn a_moved_end_travels_with_its_cell_or_reopens_where_the_handout_puts_it() {
    let maze = room().with_ends_opened(Ends { entrance: Pos::new(3, 0), ..room().ends() });
    assert_eq!(Reshape::SpliceRows(1..1, 1).apply(&maze).unwrap().ends().entrance, Pos::new(4, 0));
    let cut = Reshape::SpliceRows(3..4, 0).apply(&maze).unwrap();
    assert_eq!(cut, Maze::bordered(Size::new(7, 5).unwrap()));
}

#[test]
fn resizing_has_an_anchor_for_each_axis_and_adds_no_border_unasked() {
    let resize = Reshape::Resize {
        size: Size::new(9, 8).unwrap(),
        anchor: Anchor { down: Edge::Start, across: Edge::Middle },
        keep_border: false,
    };
    let resized = resize.apply(&room_with_wall(2, 3)).unwrap();
    assert_eq!(resized.row_text(2), " #  #  # ");
    assert_eq!(resized.row_text(7), "         ");
}

/// Clones share their planes, so these steps count for far more memory than they take.
#[test]
fn only_steps_that_can_be_undone_count_towards_the_limit() {
    let small = Maze::bordered(Size::new(3, 3).unwrap());
    let large = Maze::filled(Size::new(4000, 4000).unwrap(), Cell::Wall);
    let steps_that_fit = history::MAX_BYTES / edit::Edit::Shape { case: 0, maze: large.clone() }.bytes();
    let mut document = Document::of_case(Case::new("", small.clone()));
    document.set_maze("first", large.clone());
    for _ in 0..=steps_that_fit {
        document.set_maze("shrink", small.clone());
        document.undo();
    }
    assert_eq!(document.next_undo(), Some("first"));

    for _ in 0..=steps_that_fit {
        document.set_maze("shrink", small.clone());
        document.set_maze("grow", large.clone());
    }
    while let Some(label) = document.next_undo() {
        assert_ne!(label, "first");
        document.undo();
    }
}

#[test]
fn straightening_keeps_to_the_nearer_axis() {
    assert_eq!(Spot::from(point(1, 1)).straighten(point(5, 2).into()).cell(), point(5, 1));
    assert_eq!(Spot::from(point(1, 1)).straighten(point(2, 5).into()).cell(), point(1, 5));
}
