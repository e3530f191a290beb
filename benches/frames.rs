//! The program's own time for a frame of the window: input, layout, textures and tessellation, but not the GPU.
//! It reads the mazes that the `core` benchmark leaves behind.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use mazewright::Recipe;

const FRAMES: usize = 240;
const MIDDLE: Pos2 = pos2(550.0, 330.0);

fn main() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    if cfg!(unix) {
        remark(&gradebook(300, scratch));
        scroll("3,000 students", &mut window(gradebook(3000, scratch)));
    }
    for file in ["backtracker.txt", "minotaurs-1.txt", "minotaurs-10.txt"] {
        edit(file, &mut window(scratch.join(file)));
    }
    scroll("1,000 cases", &mut window(thousand_cases(scratch)));
}

/// Opens `path`. The result runs one frame with the given events, and returns its milliseconds.
fn window(path: PathBuf) -> impl FnMut(Vec<Event>) -> f64 {
    let (ctx, mut frame) = (Context::default(), eframe::Frame::_new_kittest());
    let mut app = mazewright::app::headless(&ctx, path);
    move |events| {
        // A screen's pace gives background work the time that it would really have.
        std::thread::sleep(Duration::from_millis(8));
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1200.0, 780.0)));
        let started = Instant::now();
        let mut output = ctx.run_ui(RawInput { events, screen_rect, ..RawInput::default() }, |ui| {
            app.logic(&ctx, &mut frame);
            app.ui(ui, &mut frame);
        });
        output.textures_delta.clear();
        std::hint::black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
        started.elapsed().as_secs_f64() * 1000.0
    }
}

fn edit(file: &str, step: &mut impl FnMut(Vec<Event>) -> f64) {
    // The barrier is on from the start, and O switches on the flips.
    let flips =
        Event::Key { key: Key::O, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
    for frame in 0..2 * FRAMES {
        step(vec![if frame == FRAMES { flips.clone() } else { Event::PointerMoved(MIDDLE) }]);
    }

    let press = |button, pressed| Event::PointerButton { pos: MIDDLE, button, pressed, modifiers: Modifiers::NONE };
    let circle = |at: usize| Event::PointerMoved(MIDDLE + 150.0 * egui::Vec2::angled(at as f32 / 30.0));
    let zoom = |at: usize| Event::Zoom(if at < FRAMES / 2 { 1.05 } else { 1.0 / 1.03 });
    let gestures: [(&str, _, &dyn Fn(usize) -> Event); 3] = [
        ("paint", Some(PointerButton::Primary), &circle),
        ("zoom", None, &zoom),
        ("pan", Some(PointerButton::Middle), &circle),
    ];
    for (name, button, event) in gestures {
        step(button.map(|button| press(button, true)).into_iter().collect());
        report(file, name, (0..FRAMES).map(|at| step(vec![event(at)])).collect());
        step(button.map(|button| press(button, false)).into_iter().collect());
    }
}

/// A folder of mazes of the course's square sizes.
fn thousand_cases(scratch: &Path) -> PathBuf {
    let folder = scratch.join("thousand");
    std::fs::create_dir_all(&folder).unwrap();
    for seed in 0..1000 {
        let rooms = [10, 30, 100, 150][seed % 4];
        let mut recipe = Recipe::new(rooms, rooms);
        recipe.seed = seed as u64;
        std::fs::write(folder.join(format!("{seed}.txt")), recipe.generate().unwrap().to_string()).unwrap();
    }
    folder
}

fn gradebook(students: usize, scratch: &Path) -> PathBuf {
    let book = scratch.join(format!("{students}.gradebook"));
    mazewright::measured::grade_a_class(students, scratch, &book).unwrap();
    book
}

fn remark(book: &Path) {
    let mut change_rubric = mazewright::measured::remarking(book).unwrap();
    let mut time = || {
        let started = Instant::now();
        change_rubric();
        started.elapsed().as_secs_f64() * 1000.0
    };
    report("300 students", "remark", (0..FRAMES).map(|_| time()).collect());
}

fn scroll(subject: &str, step: &mut impl FnMut(Vec<Event>) -> f64) {
    for _ in 0..2 * FRAMES {
        step(vec![Event::PointerMoved(MIDDLE)]);
    }
    let wheel = Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: vec2(0.0, -100.0),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Trackpad,
        modifiers: Modifiers::NONE,
    };
    report(subject, "scroll", (0..FRAMES).map(|_| step(vec![wheel.clone()])).collect());
}

fn report(subject: &str, gesture: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let [median, most, worst] = [FRAMES / 2, FRAMES * 95 / 100, FRAMES - 1].map(|rank| times[rank]);
    println!("{subject:17} {gesture:6} median {median:5.2} ms, 95th percentile {most:5.2} ms, worst {worst:5.2} ms");
}
