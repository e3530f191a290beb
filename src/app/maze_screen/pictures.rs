//! What is on the canvas as a picture, to export or to copy to the clipboard.

use egui::ColorImage;

use super::MazeScreen;
use super::evidence::MazeEvidence;
use crate::app::jobs::Jobs;
use crate::app::shell::Shell;
use crate::maze::{Case, Matrix};
use crate::render::drawing::{Drawing, PictureKind, ReplaySource, Still};
use crate::render::{Scene, Style};

/// Returns a picture of `case` as the canvas of `screen` shows it, or as a new canvas would if there is no screen.
pub fn drawing(case: &Case, screen: Option<&MazeScreen>, shell: &Shell) -> Drawing {
    as_on_canvas(case, screen.map_or(&MazeEvidence::default(), |screen| &screen.evidence), shell)
}

fn as_on_canvas(case: &Case, evidence: &MazeEvidence, shell: &Shell) -> Drawing {
    let player = &evidence.player;
    let still = match player.scene().zip(player.caption()) {
        Some((scene, caption)) => Still::Frame(Box::new(scene), caption),
        None => Still::Solve(evidence.layers.clone()),
    };
    let replay = match player.replay() {
        Some(replay) => ReplaySource::Ready(replay.clone()),
        None => ReplaySource::Method(player.method()),
    };
    let rulers = shell.preferences.settings.rulers;
    let style = Style { rulers, ..Style::fitting(case.maze.size(), Drawing::USUAL_PIXELS) };
    Drawing { kind: PictureKind::Png, style, still, replay, numbers: evidence.scene(&case.maze).numbers }
}

pub fn copy_picture(case: Case, evidence: &MazeEvidence, shell: &mut Shell) {
    let drawing = as_on_canvas(&case, evidence, shell);
    let draw = move |progress: &_| drawing.raster(&case, progress).map_err(|error| format!("Not copied: {error}"));
    shell.try_work("Drawing", Jobs::SLOW, draw, |app, raster| {
        app.shell.ctx.copy_image(ColorImage::from_rgba_premultiplied([raster.width, raster.height], &raster.rgba));
        app.shell.notices.inform("Copied the picture.");
    });
}

pub fn copy_matrix(scene: Scene, shell: &mut Shell) {
    let size = scene.maze.size();
    let print = move |_: &_| {
        let mut matrix = Matrix::from(&scene.maze);
        for pos in size.positions() {
            matrix.set(pos, scene.value(pos));
        }
        matrix.to_string()
    };
    shell.work("Copying", size.cells(), print, |app, text| {
        app.shell.ctx.copy_text(text);
        app.shell.notices.inform("Copied the matrix, as Python prints it.");
    });
}
