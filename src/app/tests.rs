//! The window, driven by pointer and keys with no display.

mod cards;
mod drawing;
mod exchange;
mod exports;
mod files;
mod folders;
mod grades;
mod logic;
mod look;
mod making;
mod my_program;
mod other_courses;
mod pictures;
mod practice;
mod presenting;
mod proving;
mod random_use;
mod safety;
mod suites;

use std::path::PathBuf;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use strum::IntoEnumIterator;

use super::window::{App, Environment};
use crate::maze::{Cell, Pos, Verdict};
use crate::render::Scene;

const CTRL: Modifiers = Modifiers::COMMAND;
const HANDOUT: &str = include_str!("../../mazes/handout.txt");

struct Window {
    harness: Harness<'static, App>,
    folder: std::rc::Rc<tempfile::TempDir>,
}

impl Window {
    fn new() -> Self {
        Self::start(std::rc::Rc::new(tempfile::tempdir().unwrap()), None)
    }

    /// Opens a new file with this name and text, as an argument would.
    fn on(name: &str, text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(name), text).unwrap();
        Self::start(folder.into(), Some(name))
    }

    fn start(folder: std::rc::Rc<tempfile::TempDir>, file: Option<&str>) -> Self {
        let environment = Environment {
            file: file.map(|name| folder.path().join(name)),
            has_file_dialogs: false,
            settings_folder: Some(folder.path().join("config")),
            data_folder: Some(folder.path().join("data")),
        };
        let harness =
            Harness::builder().with_size([1024.0, 640.0]).build_eframe(|cc| App::new(&cc.egui_ctx, environment));
        let mut window = Self { harness, folder };
        window.settle();
        window
    }

    fn app(&self) -> &App {
        self.harness.state()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn cell(&self, row: usize, col: usize) -> Cell {
        self.app().editor.maze().get(Pos::new(row, col))
    }

    /// Runs frames until `done`, which background work may keep waiting.
    #[track_caller]
    fn until(&mut self, done: impl Fn(&Self) -> bool) {
        for _ in 0..20_000 {
            if done(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(3));
            self.harness.step();
        }
        panic!("it never happened");
    }

    fn settle(&mut self) {
        self.harness.run_steps(3);
        self.until(|window| !window.app().shell.is_working());
        self.harness.run_steps(2);
    }

    /// All that is written on the screen. A sentence with a link in it is in one piece.
    fn text(&self) -> String {
        let mut text = String::new();
        for node in self.harness.root().children_recursive() {
            let node = node.accesskit_node();
            let words = match node.role() {
                Role::TextRun => None,
                Role::Label => node.value(),
                _ => node.label(),
            };
            match (node.role(), words) {
                (Role::Link, Some(link)) if link.starts_with("Go to ") => {
                    text.pop();
                    text += &link["Go to ".len()..];
                }
                (_, Some(words)) => text += &(words + "\n"),
                (_, None) => {}
            }
        }
        text
    }

    fn has(&self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    fn says(&self, text: &str) {
        assert!(self.has(text), "{text:?} is not on the screen:\n{}", self.text());
    }

    /// The large word, and not a button that has it too.
    #[track_caller]
    fn shows_verdict(&self, verdict: Verdict) {
        let shown = Verdict::iter().filter(|word| self.harness.query_by_label(&word.to_string()).is_some());
        assert_eq!(shown.collect::<Vec<_>>(), [verdict]);
    }

    fn scene(&self) -> Scene {
        self.app().maze.scene(self.app().editor.maze())
    }

    /// Runs a command from the palette.
    fn run(&mut self, words: &str) {
        self.chord(CTRL, Key::K);
        self.send([Event::Text(words.to_owned())]);
        self.key(Key::Enter);
    }

    fn key(&mut self, key: Key) {
        self.chord(Modifiers::NONE, key);
    }

    fn chord(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Clicks the last control with this label, which is the one in a dialog or menu if there is one.
    #[track_caller]
    fn click(&mut self, label: &str) {
        self.harness.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    fn menu(&mut self, title: &str, item: &str) {
        self.click(title);
        self.click(item);
    }

    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.harness.input_mut().events.extend(events);
        self.settle();
    }

    fn enter_path(&mut self, name: &str) {
        self.send([Event::Text(self.path(name).display().to_string())]);
        self.key(Key::Enter);
    }

    fn at(&self, (row, col): (usize, usize)) -> Pos2 {
        self.app().maze.canvas.view.centre_of(Pos::new(row, col))
    }

    /// A whole drag inside one frame.
    fn drag(&mut self, button: PointerButton, from: (usize, usize), to: (usize, usize)) {
        let (from, to) = (self.at(from), self.at(to));
        let change = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        self.send([Event::PointerMoved(from), change(from, true), Event::PointerMoved(to), change(to, false)]);
    }

    fn paint(&mut self, cell: (usize, usize)) {
        self.drag(PointerButton::Primary, cell, cell);
    }

    /// Moves the handout's minotaur onto its route.
    fn make_dead(&mut self) {
        self.key(Key::Num3);
        self.paint((1, 5));
    }
}
