//! Opens the window, or says what is missing.

use egui::{Context, Vec2, ViewportCommand, vec2};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use super::shell::watch_for_missing_service;
use super::window::{App, Environment};
use crate::app::shell::settings::Settings;

/// The error for a window that could not be opened. It prints the cause and the remedy.
#[derive(Debug, thiserror::Error)]
#[error("cannot open a window: {0}\n{hint}The commands need no display: try `mazewright solve FILE`.", hint = LIBRARY_HINT)]
pub struct NoWindow(String);

const LIBRARY_HINT: &str = if cfg!(target_os = "linux") {
    "The editor needs X11 or Wayland, and OpenGL. On Debian or Ubuntu, install: \
     libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libgl1\n"
} else {
    "The editor needs a desktop session with OpenGL.\n"
};

/// Runs the editor until its window closes.
pub fn launch(file: Option<PathBuf>) -> Result<(), NoWindow> {
    let unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    if cfg!(target_os = "linux") && ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().all(unset) {
        return Err(NoWindow("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)".to_owned()));
    }
    watch_for_missing_service();
    let folders = directories::ProjectDirs::from("", "", "Mazewright");
    let settings_folder = folders.as_ref().map(|folders| folders.config_dir().to_owned());
    let data_folder = folders.as_ref().map(|folders| folders.data_local_dir().to_owned());
    let size = Settings::window_size(settings_folder.as_deref());
    let environment = Environment { file, has_file_dialogs: true, settings_folder, data_folder };
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default();
    let viewport = egui::ViewportBuilder::default().with_app_id("mazewright").with_icon(icon).with_inner_size(size);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };

    // A missing keyboard library makes the windowing code panic. A panic before the window exists becomes an error with
    // a remedy.
    static STARTED: AtomicBool = AtomicBool::new(false);
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if STARTED.load(Ordering::Relaxed) {
            usual(info);
        }
    }));
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        STARTED.store(true, Ordering::Relaxed);
        Ok(Box::new(App::new(&creation.egui_ctx, environment)))
    });
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("Mazewright", options, create))) {
        // Each library puts its own prefix before the message, so the last part is the cause.
        Ok(result) => {
            result.map_err(|error| NoWindow(error.to_string().rsplit(": ").next().unwrap_or_default().to_owned()))
        }
        Err(panic) if STARTED.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(NoWindow(text.unwrap_or("a system library failed to load").to_owned()))
        }
    }
}

/// Returns the editor on `file`, with no window, settings or recovery copies. The frame benchmark uses it.
pub fn headless(ctx: &egui::Context, file: PathBuf) -> Box<dyn eframe::App> {
    Box::new(App::new(ctx, Environment { file: Some(file), ..Environment::default() }))
}

/// The smallest window, in points, in which every screen fits.
const SMALLEST_WINDOW: Vec2 = vec2(800.0, 440.0);
/// The space that a title bar and a task bar take from the monitor.
const DECORATIONS: Vec2 = vec2(0.0, 60.0);

/// Makes the window fit the monitor. Where the system's scale leaves too few points, everything is drawn smaller.
pub fn fit_window(ctx: &Context) {
    let Some(monitor) = ctx.input(|input| input.viewport().monitor_size) else {
        return ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(SMALLEST_WINDOW));
    };
    let room = (monitor - DECORATIONS).max(Vec2::splat(100.0));
    let zoom = (room / SMALLEST_WINDOW).min_elem().min(1.0);
    ctx.set_zoom_factor(zoom);
    // The zoom takes hold in the next frame, so this size is still in the old points.
    ctx.send_viewport_cmd(ViewportCommand::MinInnerSize((SMALLEST_WINDOW * zoom).floor()));
    let window = ctx.content_rect().size();
    if window.x >= room.x || window.y >= room.y {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}
