use std::ops::Range;

use egui::{Ui, Vec2};

use crate::maze::Pos;

/// Shows wrapped text in which every position in the maze is a link. Returns the position that was clicked.
pub fn linked_text(ui: &mut Ui, text: &str) -> Option<Pos> {
    if first_position(text).is_none() {
        ui.add(egui::Label::new(text).wrap());
        return None;
    }
    let mut clicked = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal_wrapped(|ui| {
            let mut rest = text;
            while let Some((place, pos)) = first_position(rest) {
                ui.label(&rest[..place.start]);
                // A position is read as one word, so a line never breaks inside it.
                let link = ui.link(rest[place.clone()].replace(' ', "\u{a0}")).accessible_name(format!("Go to {pos}"));
                if link.clicked() {
                    clicked = Some(pos);
                }
                rest = &rest[place.end..];
            }
            ui.label(rest);
        });
    });
    clicked
}

/// Returns the first position that `text` names, with its place in the text.
fn first_position(text: &str) -> Option<(Range<usize>, Pos)> {
    let number = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    text.match_indices("row ").find_map(|(start, word)| {
        let (row, col) = text[start + word.len()..].split_once(", column ")?;
        let pos = Pos::new(row.parse().ok()?, number(col)?);
        let printed = pos.to_string();
        text[start..].starts_with(&printed).then_some((start..start + printed.len(), pos))
    })
}

#[test]
fn only_a_whole_position_is_a_link() {
    assert_eq!(first_position("a row of row 12, column 3."), Some((9..25, Pos::new(12, 3))));
    assert_eq!(first_position("line 4, column 2; row 7; row 1, column x"), None);
}
