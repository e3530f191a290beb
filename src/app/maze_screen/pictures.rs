//! Exporting what is on the canvas as a picture, and copying it to the clipboard.

use egui::ColorImage;

use super::evidence::MazeEvidence;
use crate::app::dialogs::ExportPicture;
use crate::app::files::exporting;
use crate::app::jobs::Jobs;
use crate::app::shell::{PathKind, Shell};
use crate::fs::disk;
use crate::maze::{Case, Matrix, Size};
use crate::render::drawing::{Drawing, PictureKind, ReplaySource, Still};
use crate::render::{Scene, Style};

/// The options of a picture that was exported.
#[derive(Clone, Copy)]
pub struct PictureChoices {
    kind: PictureKind,
    is_bare: bool,
    numbers: bool,
    style: Style,
    /// The size of that maze. The pixels for a cell are kept only for a maze of the same size.
    size: Size,
}

impl PictureChoices {
    fn of(drawing: &Drawing, size: Size) -> Self {
        let Drawing { kind, style, numbers, .. } = *drawing;
        Self { kind, is_bare: matches!(drawing.still, Still::Bare), numbers, style, size }
    }

    fn apply_to(self, drawing: &mut Drawing, size: Size) {
        let cell = if size == self.size { self.style.cell } else { drawing.style.cell };
        drawing.style = Style { cell, ..self.style };
        drawing.kind = self.kind;
        drawing.numbers = self.numbers;
        if self.is_bare {
            drawing.still = Still::Bare;
        }
    }

    /// Returns the file name to suggest. A picture that gives the answer away never has the bare maze's name.
    fn file_name(self) -> &'static str {
        match self.kind {
            PictureKind::Png if self.is_bare => "maze.png",
            PictureKind::Svg if self.is_bare => "maze.svg",
            PictureKind::Png => "answer.png",
            PictureKind::Svg => "answer.svg",
            PictureKind::Gif => "replay.gif",
            PictureKind::Strip => "strip.png",
        }
    }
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

/// Asks what to draw and where, and writes the picture. The form starts as the last export left it.
pub fn export(case: Case, evidence: &MazeEvidence, last: Option<PictureChoices>, shell: &mut Shell) {
    let size = case.maze.size();
    let mut drawing = as_on_canvas(&case, evidence, shell);
    let on_canvas = drawing.still.clone();
    if let Some(last) = last {
        last.apply_to(&mut drawing, size);
    }
    shell.ask(ExportPicture::new(drawing, on_canvas, case.clone(), shell.jobs.clone()), move |app, drawing| {
        let choices = PictureChoices::of(&drawing, size);
        app.maze.picture_choices = Some(choices);
        let name = choices.file_name();
        app.shell.ask_for_path("Export a picture", PathKind::Save(name.to_owned()), move |app, path| {
            let extension = disk::extension(name.as_ref());
            if disk::extension(&path) != extension {
                return app
                    .shell
                    .notices
                    .error(format!("Not exported: this picture needs a name that ends in .{extension}."));
            }
            let draw =
                move |progress: &_| drawing.encode(&case, progress).map_err(|error| format!("Not exported: {error}"));
            app.shell.try_work("Drawing", Jobs::SLOW, draw, |app, bytes| exporting::write_file(app, path, bytes));
        });
    });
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
