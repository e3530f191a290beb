//! The Help menu: the manual, the glossary and the About box.

use std::path::Path;

use egui::{Grid, ScrollArea, Ui};
use include_dir::{Dir, include_dir};
use maud::{DOCTYPE, PreEscaped, html};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::dialogs::{Dialog, Question, Reply, button_row, default_button, room};
use super::kit::widgets;
use super::shell::Shell;
use crate::fs::Tree;
use crate::progress::Progress;

static PAGES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/docs");
static PICTURES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/screenshots");
const FIRST_PAGE: &str = "README.html";
const STYLE: &str =
    "body { font: 16px/1.55 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
img { max-width: 100% } table { border-collapse: collapse } pre { overflow: auto; padding: .6rem; background: #8882 }
th, td { text-align: left; vertical-align: top; padding: .3rem .6rem; border-bottom: 1px solid #8886 }";

/// The dialog that shows the manual's glossary.
pub struct Glossary;

/// Writes the manual as web pages into the cache folder, and opens it in the browser.
pub fn open_manual(shell: &mut Shell) {
    let Some(folders) = directories::ProjectDirs::from("", "", "Mazewright") else {
        return shell.notices.error("The manual cannot be shown, because there is no home folder to write it to.");
    };
    let folder = folders.cache_dir().join("manual");
    let first_page = folder.join(FIRST_PAGE);
    if let Err(error) = manual().write(&folder, &Progress::default()) {
        shell.notices.error(error);
    } else if let Err(error) = opener::open(&first_page) {
        shell.notices.error(format!("No web browser could be started: {error}. Open {} in one.", first_page.display()));
    } else {
        shell.notices.inform(format!("The manual opens in your web browser. It is at {}.", first_page.display()));
    }
}

pub fn about() -> Question<()> {
    let text = format!(
        "Version {}\n\n{}.\n\nIt is free to use under the MIT licence. The icons are from Lucide, and the typeface is Inter.",
        env!("CARGO_PKG_VERSION"),
        env!("CARGO_PKG_DESCRIPTION"),
    );
    Question::new("About Mazewright", text).cancelled_by("Close")
}

/// Returns the manual's pages and pictures, laid out as they are in the repository so that their links work.
fn manual() -> Tree {
    let mut tree = Tree::default();
    tree.add(FIRST_PAGE, web_page(include_str!("../../README.md")));
    tree.add("CHANGELOG.html", web_page(include_str!("../../CHANGELOG.md")));
    tree.add("LICENSE", include_str!("../../LICENSE"));
    tree.add("assets/fonts/LICENSE", include_str!("../../assets/fonts/LICENSE"));
    for page in PAGES.files() {
        let markdown = String::from_utf8_lossy(page.contents());
        tree.add(Path::new("docs").join(page.path()).with_extension("html"), web_page(&markdown));
    }
    for picture in PICTURES.files().filter(|file| file.path().extension().is_some()) {
        tree.add(Path::new("screenshots").join(picture.path()), picture.contents());
    }
    tree
}

fn web_page(markdown: &str) -> String {
    let mut events: Vec<Event<'_>> = Parser::new_ext(markdown, Options::ENABLE_TABLES).collect();
    for index in 0..events.len() {
        match &mut events[index..] {
            [Event::Start(Tag::Link { dest_url, .. }), ..] if !dest_url.contains("://") => {
                *dest_url = dest_url.replace(".md", ".html").into();
            }
            [Event::Start(Tag::Heading { id, .. }), rest @ ..] => *id = Some(anchor(rest).into()),
            _ => {}
        }
    }
    let mut body = String::new();
    pulldown_cmark::html::push_html(&mut body, events.into_iter());
    let page = html! {
        (DOCTYPE)
        meta charset="utf-8";
        title { "Mazewright" }
        style { (PreEscaped(STYLE)) }
        (PreEscaped(body))
    };
    page.into_string()
}

/// Returns the name by which links refer to the heading that `events` start with. It is the name that GitHub gives it.
fn anchor(events: &[Event<'_>]) -> String {
    let mut heading = String::new();
    for event in events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_)))) {
        if let Event::Text(text) | Event::Code(text) = event {
            heading += text;
        }
    }
    heading.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-', "")
}

impl Dialog for Glossary {
    type Answer = ();

    fn title(&self) -> &str {
        "Glossary"
    }

    fn width(&self) -> f32 {
        760.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<()> {
        let rows = include_str!("../../docs/glossary.md").lines().filter_map(|line| line.strip_prefix("| "));
        let entries = rows.filter_map(|row| row.trim_end().trim_end_matches('|').split_once(" | ")).skip(1);
        ScrollArea::vertical().max_height(room(ui)).min_scrolled_height(room(ui)).show(ui, |ui| {
            Grid::new("glossary").num_columns(2).spacing([20.0, 6.0]).show(ui, |ui| {
                for (word, meaning) in entries {
                    ui.label(widgets::strong(word));
                    ui.add(egui::Label::new(meaning).wrap());
                    ui.end_row();
                }
            });
        });
        if button_row(ui, |ui| default_button(ui, "Close", true)) { Reply::Cancelled } else { Reply::Waiting }
    }
}

#[test]
fn every_link_in_the_manual_leads_to_a_page_a_heading_or_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let manual = manual();
    manual.write(folder.path(), &Progress::default()).unwrap();
    let link = regex_lite::Regex::new(r##"(?:href|src)="([^":#]*)(?:#([^"]*))?""##).unwrap();
    let (mut checked, mut broken) = (0, Vec::new());
    for (page, bytes) in manual.entries().filter(|(path, _)| path.extension().is_some_and(|end| end == "html")) {
        let page = folder.path().join(page);
        for found in link.captures_iter(&String::from_utf8_lossy(bytes)) {
            let target = if found[1].is_empty() { page.clone() } else { page.with_file_name(&found[1]) };
            let has_heading = |bytes: Vec<u8>| {
                found
                    .get(2)
                    .is_none_or(|id| String::from_utf8_lossy(&bytes).contains(&format!("id=\"{}\"", id.as_str())))
            };
            checked += 1;
            if !std::fs::read(target).is_ok_and(has_heading) {
                broken.push(format!("{}: {}", page.display(), &found[0]));
            }
        }
    }
    assert!(checked > 50 && broken.is_empty(), "of {checked} links, these are broken: {broken:#?}");
}
