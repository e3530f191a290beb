use egui::{Context, Vec2, ViewportCommand, vec2};

/// The points that every screen needs.
const SMALLEST_WINDOW: Vec2 = vec2(800.0, 440.0);
/// For the title bar and a task bar.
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
