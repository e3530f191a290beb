use super::*;
use crate::formats::import::picture::Image;

const THIN_WALLS: &[u8] = include_bytes!("../../../tests/cases/pictures/thin-walls.png");
const GRID_LINES: &[u8] = include_bytes!("../../../tests/cases/pictures/grid-lines.png");

impl Window {
    fn waits_for(&mut self, text: &str) {
        self.until(|window| window.has(text));
        self.settle();
    }
}

#[test]
fn a_pictures_ends_and_grid_are_corrected_in_the_smallest_window() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("thin.png"), THIN_WALLS).unwrap();
    let mut window = Window::start(folder.into(), Some("thin.png"));
    window.harness.set_size(egui::vec2(800.0, 440.0));
    window.waits_for("ALIVE, 6x6 rooms (13x13 cells)");
    let screen = egui::Rect::from_min_max(Pos2::ZERO, egui::pos2(800.0, 440.0));
    for label in ["Import a picture", "The picture", "Import"] {
        assert!(screen.contains_rect(window.harness.get_by_label(label).rect()), "{label}");
    }
    window.click("The handout's places");
    window.waits_for("STUCK, 6x6 rooms (13x13 cells)");
    window.click("The border's two gaps");
    window.waits_for("ALIVE, 6x6 rooms (13x13 cells)");

    window.harness.set_size(egui::vec2(1024.0, 800.0));
    window.settle();
    window.click("The handout's places");
    window.click("Square cells");
    window.waits_for("6x6 cells");
    window.says("unclear cells");
    window.click("Find the grid again");
    window.click("The border's two gaps");
    window.waits_for("ALIVE, 6x6 rooms (13x13 cells)");
    window.click("Import");
    assert_eq!(window.app().title, "thin.png (imported) - Mazewright");
    assert_eq!(window.app().editor.maze().ends().entrance, Pos::new(0, 5));
}

#[test]
fn a_pasted_screenshot_is_imported() {
    let image = Image::decode(GRID_LINES).unwrap();
    let pasted = egui::ColorImage::from_rgb([image.width(), image.height()], image.pixels().as_flattened());
    let mut window = Window::new();
    window.send([Event::PasteImage(pasted.into())]);
    window.waits_for("ALIVE, 5x4 rooms (11x9 cells)");
    window.click("Import");
    assert_eq!(*window.app().editor.maze(), crate::read(GRID_LINES).unwrap().maze);
}

#[test]
fn the_dialog_asks_which_colour_is_wall_and_what_the_other_colours_mean() {
    let folder = tempfile::tempdir().unwrap();
    let picture = include_bytes!("../../../tests/cases/ends-and-flags/one-pixel-light-walls.png");
    std::fs::write(folder.path().join("light.png"), picture).unwrap();
    let mut window = Window::start(folder.into(), Some("light.png"));
    window.waits_for("The walls are light");
    window.click("The walls are light");
    window.waits_for("They are the ends");
    window.click("They are the ends");
    window.waits_for("ALIVE, 18x18 cells");
    window.click("Import");
    assert_eq!(crate::solve::route(window.app().editor.maze()).unwrap().moves().len(), 45);
}
