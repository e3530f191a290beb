use super::*;

/// A suite with two visible cases, and a hidden one that is unfair.
const SUITE: &str = r########"(version: 1, name: "Set 77", cases: [
    (name: "way-out", rows: ["#####", "     ", "#####"]),
    (name: "secret", visibility: hidden, rows: ["#####", "M    ", "#####"]),
    (name: "trap", rows: ["#######", "   M   ", "#######"]),
])"########;

impl Window {
    /// Opens the Export dialog on the whole suite, for a grader.
    pub(super) fn export_suite(&mut self) {
        self.chord(CTRL, Key::E);
        self.click("The whole suite");
    }

    fn previews(&mut self, text: &str) {
        self.until(|window| window.has(text));
    }

    fn export_to(&mut self, name: &str) {
        self.click("Export…");
        self.enter_path(name);
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        crate::fs::disk::list(&self.path(folder)).unwrap().iter().map(|path| crate::fs::disk::file_name(path)).collect()
    }
}

#[test]
fn students_get_the_visible_cases_and_the_answers_are_never_remembered() {
    let mut window = Window::on("s.ron", SUITE);
    window.click("Export…");
    window.previews("It will write 2 files. It leaves out 1 hidden case.");
    window.export_to("mazes");
    assert_eq!(zip::ZipArchive::new(std::fs::File::open(window.path("mazes.zip")).unwrap()).unwrap().len(), 2);

    window.click("Export…");
    window.click("A folder");
    window.click("Add the answers");
    window.export_to("answered");
    assert_eq!(window.names_in("answered"), ["answers.csv", "maze-01.txt", "maze-02.txt"]);
    window.click("Export…");
    window.export_to("plain");
    assert_eq!(window.names_in("plain"), ["maze-01.txt", "maze-02.txt"]);
    assert_eq!(window.read("plain/maze-02.txt"), "#######\n   M   \n#######\n");
}

#[test]
fn a_worksheet_comes_with_its_key_and_its_choices_outlast_the_window() {
    let mut window = Window::on("s.ron", SUITE);
    window.run("worksheet");
    window.click("1");
    window.previews("It will print 2 mazes on 2 pages.");
    window.export_to("quiz");
    let [sheet, key] = ["quiz.pdf", "quiz-key.pdf"].map(|name| std::fs::read(window.path(name)).unwrap());
    assert!(sheet.starts_with(b"%PDF") && key.len() > sheet.len());

    let mut window = Window::start(window.folder.clone(), Some("s.ron"));
    std::fs::remove_file(window.path("quiz.pdf")).unwrap();
    window.click("Export…");
    window.previews("It will print 2 mazes on 2 pages.");
    window.export_to("quiz");
    window.says("quiz-key.pdf");
    window.key(Key::Enter);
    assert!(!window.path("quiz.pdf").exists());
}

#[test]
fn the_whole_suite_is_asked_about_but_a_lone_maze_is_not() {
    for (audience, name) in [("For students", "out.zip"), ("For print", "out.pdf")] {
        let mut window = Window::on("s.ron", &SUITE.replace("visibility: hidden,", "").replace("M    ", "  #  "));
        window.click("Export…");
        window.click(audience);
        window.click("Export…");
        window.says("Give students every case?");
        window.key(Key::Enter);
        assert_eq!(window.app().shell.dialog_title(), None);
        window.click("Export…");
        window.click("Export…");
        window.click("Give them every case");
        window.enter_path(name);
        assert!(window.path(name).exists());

        let mut window = Window::new();
        window.menu("File", "Export…");
        window.click(audience);
        window.export_to(name);
        assert!(window.path(name).exists());
    }
}

#[test]
fn the_export_for_a_grader_says_what_it_holds_and_takes_a_selection() {
    let mut window = Window::on("s.ron", SUITE);
    window.chord(CTRL, Key::E);
    window.previews("This holds the answers and 1 hidden case.");
    window.key(Key::Escape);
    window.chord(Modifiers::SHIFT, Key::ArrowRight);
    window.chord(CTRL, Key::E);
    window.click("The 2 selected cases");
    window.click("Flat: a file for each maze");
    window.click("Export…");
    window.click("Use them as they are");
    window.enter_path("out");
    assert_eq!(window.names_in("out"), ["answers.csv", "secret.txt", "way-out.txt"]);
}

#[test]
fn the_dialog_says_when_a_hidden_case_is_left_out_of_a_selection_or_is_in_a_picture() {
    let mut window = Window::on("s.ron", SUITE);
    window.chord(Modifiers::SHIFT, Key::ArrowRight);
    window.run("worksheet");
    window.click("The 2 selected cases");
    window.previews("It leaves out 1 hidden case that you selected.");
    window.key(Key::Escape);
    window.click("Case secret");
    window.click("Export…");
    window.click("A picture");
    window.previews("This case is hidden from students.");
}

#[test]
fn the_export_for_a_grader_asks_before_it_goes_into_the_students_folder() {
    let mut window = Window::on("s.ron", &SUITE.replace("M    ", "  #  "));
    window.click("Export…");
    window.click("A folder");
    window.export_to("out");
    window.export_suite();
    window.export_to("out");
    window.says("Export into this folder?");
    window.key(Key::Enter);
    assert_eq!(window.names_in("out"), ["maze-01.txt", "maze-02.txt"]);
}

#[test]
fn a_lone_maze_is_exported_in_its_own_format() {
    const OTHER: &str = "XXXXXXX\nS.....E\nXXXXXXX\n";
    let mut window = Window::on("m.ron", "");
    let reading = crate::read(OTHER.as_bytes()).unwrap();
    let case = crate::maze::Case::new("case", reading.maze.clone());
    std::fs::write(window.path("m.ron"), crate::formats::ron::write_case(&case, reading.course_format().as_deref()))
        .unwrap();
    window = Window::start(window.folder.clone(), Some("m.ron"));
    window.chord(CTRL, Key::E);
    window.export_to("grader");
    window.run("Export for students");
    window.click("A folder");
    window.export_to("students");
    assert_eq!([window.read("grader/cases/case/maze.txt"), window.read("students/maze-01.txt")], [OTHER; 2]);
    window.chord(CTRL, Key::E);
    assert!(window.has("For print") && !window.has("For Gradescope"));
}

#[test]
fn the_dialog_fits_the_smallest_window() {
    let mut window = Window::on("s.ron", SUITE);
    window.harness.set_size(egui::vec2(800.0, 440.0));
    window.settle();
    window.click("Export…");
    let screen = egui::Rect::from_min_max(Pos2::ZERO, egui::pos2(800.0, 440.0));
    for tab in ["For print", "For a grader", "For Gradescope", "A picture", "For students"] {
        window.click(tab);
        for label in [tab, "Export", "Cancel"] {
            assert!(screen.contains_rect(window.harness.get_by_label(label).rect()), "{tab}: {label}");
        }
    }
}

#[test]
fn an_autograder_that_cannot_test_a_tier_is_asked_about() {
    let mut window = Window::on("s.ron", &SUITE.replace("M    ", "     "));
    window.export_suite();
    window.click("For Gradescope");
    window.click("Export…");
    window.previews("This suite has no STUCK case");
    window.click("Export anyway");
    window.enter_path("a.zip");
    assert!(window.path("a.zip").exists());
}
