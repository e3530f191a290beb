use std::collections::VecDeque;

use crate::maze::{Matrix, Pos, Value};

/// A drawing program's paint bucket: sets the cell at `row` and `column` to `dest`, and with it every `source`
/// cell connected to it. Returns how many cells changed. A start outside the matrix changes nothing.
///
/// This is the handout's function in its plainest form, and the reference that [`solve`](crate::solve) is tested
/// against.
///
/// ```
/// use mazewright::{Matrix, Value, flood_fill};
///
/// let maze = mazewright::read(b"####\n  M \n####\n")?.maze;
/// let mut matrix = Matrix::from(&maze);
/// assert_eq!(flood_fill(&mut matrix, 1, 0, Value::Corridor, Value::Paint), 2);
/// assert_eq!(matrix.to_string(), "[[-1, -1, -1, -1], [1, 1, 2, 0], [-1, -1, -1, -1]]");
/// # Ok::<(), mazewright::ReadError>(())
/// ```
pub fn flood_fill(matrix: &mut Matrix, row: usize, column: usize, source: Value, dest: Value) -> usize {
    let start = Pos::new(row, column);
    let Some(first) = matrix.get(start) else { return 0 };
    let mut changed = usize::from(first != dest);
    matrix.set(start, dest);
    if source == dest {
        return changed;
    }
    let mut queue = VecDeque::from([start]);
    while let Some(pos) = queue.pop_front() {
        for next in matrix.size().neighbours(pos) {
            if matrix.get(next) == Some(source) {
                matrix.set(next, dest);
                changed += 1;
                queue.push_back(next);
            }
        }
    }
    changed
}
