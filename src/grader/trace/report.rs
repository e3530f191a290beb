//! Writes a trace as JSON, as text for the terminal, and as a section of a web page.

use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

use super::trace::{Trace, TracedPour};
use crate::maze::{Cell, Maze, Pos, Size};
use crate::progress::Progress;
use crate::render::{Picture, Style, svg};
use crate::words::{count, grouped, printable};

/// The max_length rows that are drawn as text. Of a larger maze, only the part around the faulty cell is drawn.
const ROWS_DRAWN: usize = 31;
const COLUMNS_DRAWN: usize = 71;
const PICTURE_PIXELS: usize = 420;

/// Returns the trace as JSON. Users' scripts depend on these field names.
pub fn trace_json(trace: &Trace) -> Value {
    let size = trace.to_maze().map(|maze| maze.size());
    let pours = size.into_iter().flat_map(|size| trace.pours.iter().map(move |pour| pour_json(pour, size)));
    json!({
        "maze": trace.maze,
        "expected": trace.expected,
        "got": trace.got,
        "stage": trace.stage,
        "message": trace.message,
        "cell": trace.cell,
        "line": trace.line,
        "pours": pours.collect::<Vec<_>>(),
        "stdout": trace.stdout,
        "stderr": trace.stderr,
    })
}

fn pour_json(pour: &TracedPour, size: Size) -> Value {
    let [missed, extra] = [&pour.missed, &pour.extra]
        .map(|cells| cells.positions(size).map(|pos| [pos.row, pos.col]).collect::<Vec<_>>());
    json!({
        "source": pour.source,
        "dest": pour.dest,
        "start": pour.start,
        "cells": pour.painted.count(),
        "missed": missed,
        "extra": extra,
    })
}

/// Returns the trace as text for the terminal.
pub fn trace_text(trace: &Trace) -> String {
    let mut lines = vec![format!("{} {}.", trace.answers(), trace.stage.title()), trace.message.clone(), String::new()];
    for (index, pour) in trace.pours.iter().enumerate() {
        let mut line = format!("Pour {}, {}: {}", index + 1, pour.title(), count(pour.painted.count(), "cell"));
        for (cells, what) in [(&pour.missed, "missed"), (&pour.extra, "wrongly painted")] {
            if !cells.is_empty() {
                line += &format!(", {} {what}", grouped(cells.count()));
            }
        }
        lines.push(line);
    }
    if let Some(maze) = trace.to_maze() {
        lines.extend(trace.shown_pour().map(|index| format!("\nAfter pour {}:", index + 1)));
        lines.extend(drawing(trace, &maze));
    }
    for (heading, text) in [("It printed:", &trace.stdout), ("Its errors:", &trace.stderr)] {
        if !text.trim().is_empty() {
            lines.push(format!("\n{heading}"));
            lines.extend(text.trim_end().lines().map(|line| format!("  {line}")));
        }
    }
    printable(&lines.join("\n")) + "\n"
}

/// Returns the lines of a text picture of the maze after the pour that shows the fault.
fn drawing(trace: &Trace, maze: &Maze) -> Vec<String> {
    let size = maze.size();
    let pour = trace.shown_pour().map(|index| &trace.pours[index]);
    let marks = pour.map(|pour| [('x', &pour.extra), ('?', &pour.missed), ('.', &pour.painted)]);
    let marks: Vec<_> = marks.into_iter().flatten().map(|(mark, cells)| (mark, cells.plane(size))).collect();
    let symbol = |pos: Pos| match (marks.iter().find(|(_, cells)| cells.get(pos)), maze.get(pos)) {
        (Some(('.', _)), Cell::Minotaur) => 'm',
        (Some((mark, _)), _) => *mark,
        (None, cell) => char::from(cell.symbol()),
    };
    let visible_range = |middle: usize, max_length: usize, length: usize| {
        let first = middle.saturating_sub(max_length / 2).min(length.saturating_sub(max_length));
        first..(first + max_length).min(length)
    };
    let [row, col] = trace.cell.unwrap_or_default();
    let (rows, cols) = (visible_range(row, ROWS_DRAWN, size.height()), visible_range(col, COLUMNS_DRAWN, size.width()));
    let digits: String = cols.clone().map(|col| (col % 10).to_string()).collect();
    let mut lines = vec![format!("      {digits}")];
    for row in rows.clone() {
        let cells: String = cols.clone().map(|col| symbol(Pos::new(row, col))).collect();
        let pointer = trace.cell.filter(|cell| cell[0] == row).map(|[_, col]| format!("  <- column {col}"));
        lines.push(format!("{row:>4}  {cells}{}", pointer.unwrap_or_default()).trim_end().to_owned());
    }
    if rows.len() * cols.len() < size.cells() {
        lines.push(format!(
            "This is part of a maze of {size} cells, from column {}. --json gives all of it.",
            cols.start
        ));
    }
    if pour.is_some() {
        lines.push("# wall   M minotaur   . painted   m painted minotaur   ? missed   x wrongly painted".to_owned());
    }
    lines
}

/// Returns the trace as HTML, for the staff page and the feedback pages.
pub fn trace_section(trace: &Trace) -> Markup {
    let drawing = trace.still().and_then(|(scene, caption)| {
        let style = Style { rulers: true, ..Style::fitting(scene.maze.size(), PICTURE_PIXELS) };
        svg(&Picture::captioned(scene, style, &caption, 0), &Progress::default()).ok()
    });
    html! {
        h3 { (trace.stage.title()) }
        p { (trace.answers()) " " (trace.message) }
        @if let Some(drawing) = drawing { (PreEscaped(drawing)) }
        details { summary { "maze.txt" } pre { (trace.maze) } }
    }
}
