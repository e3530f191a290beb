use super::*;
use crate::editor::Clip;
use crate::maze::{Case, Pos, Size};

fn editor(tool: Tool) -> Editor {
    Editor { tool, ..Editor::new(Document::of_case(Case::new("", Maze::bordered(Size::new(7, 6).unwrap())))) }
}

fn draw(editor: &mut Editor, points: &[(isize, isize)]) {
    let mut points = points.iter().map(|&(row, col)| Point { row, col });
    editor.press(points.next().unwrap(), false);
    points.for_each(|point| editor.drag(point, false));
    editor.release();
}

/// Checks the four inner rows.
#[track_caller]
fn shows(editor: &Editor, rows: [&str; 4]) {
    assert_eq!(editor.maze().to_string(), format!("#######\n{}\n#######\n", rows.join("\n")));
}

const EMPTY: [&str; 4] = ["      #", "#     #", "#     #", "#      "];

#[test]
fn a_line_has_no_gaps_and_no_diagonal_steps() {
    let from = Point { row: 0, col: 0 };
    for to in (-9..=9).flat_map(|row| (-9..=9).map(move |col| Point { row, col })) {
        let line: Vec<Point> = from.line(to).collect();
        assert_eq!((line.len() as isize, line.last()), (to.row.abs() + to.col.abs() + 1, Some(&to)));
        assert!(line.windows(2).all(|pair| (pair[0].row - pair[1].row).abs() + (pair[0].col - pair[1].col).abs() == 1));
    }
}

#[test]
fn a_stroke_spares_the_border_and_is_one_step() {
    let mut editor = editor(Tool::Brush);
    draw(&mut editor, &[(1, -3), (1, 2), (9, 2)]);
    shows(&editor, [" ##   #", "# #   #", "# #   #", "# #    "]);
    assert!(editor.blocked_by_lock && editor.document.is_modified());
    editor.undo();
    shows(&editor, EMPTY);
    assert!(!editor.document.is_modified());
    editor.redo();
    editor.pen.locked = false;
    draw(&mut editor, &[(1, 0)]);
    shows(&editor, ["###   #", "# #   #", "# #   #", "# #    "]);
}

#[test]
fn undo_in_mid_stroke_takes_back_only_the_stroke() {
    let mut editor = editor(Tool::Brush);
    draw(&mut editor, &[(2, 2)]);
    editor.press(Point { row: 3, col: 3 }, false);
    editor.undo();
    editor.drag(Point { row: 3, col: 5 }, false);
    editor.release();
    shows(&editor, ["      #", "# #   #", "#     #", "#      "]);
}

#[test]
fn the_minotaur_moves_unless_several_are_allowed() {
    let mut editor = editor(Tool::Brush);
    draw(&mut editor, &[(2, 3)]);
    editor.pen.cell = Cell::Minotaur;
    draw(&mut editor, &[(1, 1)]);
    draw(&mut editor, &[(2, 2), (2, 3), (2, 4)]);
    shows(&editor, ["      #", "#  #M #", "#     #", "#      "]);
    editor.pen.several = true;
    draw(&mut editor, &[(3, 1), (3, 2)]);
    shows(&editor, ["      #", "#  #M #", "#MM   #", "#      "]);
}

#[test]
fn shapes_follow_the_pointer_and_leave_no_trail() {
    let mut editor = editor(Tool::Outline);
    draw(&mut editor, &[(1, 2), (4, 5), (3, 4)]);
    shows(&editor, ["  ### #", "# # # #", "# ### #", "#      "]);
    editor.tool = Tool::Bucket;
    draw(&mut editor, &[(2, 3)]);
    shows(&editor, ["  ### #", "# ### #", "# ### #", "#      "]);
    editor.tool = Tool::Box;
    editor.pen.cell = Cell::Corridor;
    draw(&mut editor, &[(-1, 3), (2, 9)]);
    shows(&editor, ["  #   #", "# #   #", "# ### #", "#      "]);
}

#[test]
fn shift_straightens_and_the_brush_has_a_size() {
    let mut editor = editor(Tool::Brush);
    editor.pen.size = 2;
    editor.press(Point { row: 2, col: 1 }, false);
    editor.drag(Point { row: 3, col: 4 }, true);
    shows(&editor, ["      #", "#######", "#######", "#      "]);
}

#[test]
fn pasted_cells_can_be_moved_on_without_harm() {
    let mut editor = editor(Tool::Brush);
    draw(&mut editor, &[(2, 2)]);
    editor.paste(Clip::parse("M\r\n #").unwrap(), Pos::new(1, 2));
    shows(&editor, ["  M   #", "#  #  #", "#     #", "#      "]);
    draw(&mut editor, &[(1, 2), (3, 3)]);
    shows(&editor, ["      #", "# #   #", "#  M  #", "#   #  "]);
    assert_eq!(editor.copy().to_string(), "M \n #\n");
    editor.clear_selection();
    shows(&editor, ["      #", "# #   #", "#     #", "#      "]);
}

#[test]
fn moving_an_end_moves_its_gap() {
    let mut editor = editor(Tool::Entrance);
    draw(&mut editor, &[(2, 0), (3, 0)]);
    shows(&editor, ["#     #", "#     #", "      #", "#      "]);
    assert_eq!(editor.maze().ends().entrance, Pos::new(3, 0));
    editor.undo();
    assert!(editor.maze().has_handout_ends());
}

/// Returns how many minotaurs were left out.
fn paste(editor: &mut Editor, text: &str, row: usize, col: usize) -> usize {
    editor.paste(Clip::parse(text).unwrap(), Pos::new(row, col))
}

#[test]
fn the_first_pasted_minotaur_replaces_the_only_one() {
    let mut editor = editor(Tool::Brush);
    assert_eq!(paste(&mut editor, "M", 4, 1), 0);
    assert_eq!(paste(&mut editor, "#M\nMM", 1, 2), 2);
    shows(&editor, ["  #M  #", "#     #", "#     #", "#      "]);
    draw(&mut editor, &[(1, 2), (2, 4)]);
    shows(&editor, ["      #", "#   #M#", "#     #", "#      "]);
    editor.undo();
    editor.undo();
    shows(&editor, ["      #", "#     #", "#     #", "#M     "]);
    editor.pen.several = true;
    assert_eq!(paste(&mut editor, "#M\nMM", 1, 2), 0);
    shows(&editor, ["  #M  #", "# MM  #", "#     #", "#M     "]);
}

#[test]
fn a_paste_that_lands_no_minotaur_spares_the_old_one_unless_it_covers_it() {
    let mut editor = editor(Tool::Brush);
    paste(&mut editor, "M", 2, 2);
    assert_eq!(paste(&mut editor, "M\n#", 0, 4), 0);
    shows(&editor, ["    # #", "# M   #", "#     #", "#      "]);
    assert!(editor.blocked_by_lock);
    paste(&mut editor, "##", 3, 1);
    shows(&editor, ["    # #", "# M   #", "###   #", "#      "]);
    draw(&mut editor, &[(3, 1), (2, 1)]);
    shows(&editor, ["    # #", "###   #", "#     #", "#      "]);
}

#[test]
fn moving_cells_that_were_not_pasted_keeps_every_minotaur() {
    let mut editor = editor(Tool::Brush);
    editor.pen.several = true;
    paste(&mut editor, "MM M", 2, 1);
    editor.pen.several = false;
    editor.select(Some(Area { rows: 2..3, cols: 1..3 }));
    draw(&mut editor, &[(2, 1), (3, 1)]);
    shows(&editor, ["      #", "#   M #", "#MM   #", "#      "]);
}
