use std::io::Write;
use std::path::PathBuf;

use super::input::ReadFlags;
use super::like::{self, LikeFlags};
use super::outputs::{Force, OutputKind};
use super::progress_bar::with_bar;
use super::{Failure, Status, maze_output, tell};
use crate::formats::{CourseFormat, Form, Loss, ron};
use crate::fs::{FileError, disk};
use crate::generate::repair::fit;
use crate::maze::{Case, Size};
use crate::render::drawing::{Drawing, PictureKind, ReplaySource, Still};
use crate::render::replay::Method;
use crate::render::{Layer, Layers, Palette, Style};
use crate::suite::{TextLoss, plan_text};

/// Write a maze in another form, by OUT's extension: .txt, .ron, .png, .svg, or .gif for the replay
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazewright convert pacman.lay maze.ron
  mazewright convert maze.ron mine.lay --like tinyMaze.lay
  mazewright convert other.txt maze.txt --ends gaps --fit
  mazewright convert maze.txt question.png --question
  mazewright convert maze.txt solve.svg --layers --print
  mazewright convert maze.txt proof.png --barrier
  mazewright convert maze.txt replay.gif
  mazewright convert maze.txt handout.gif --sweeps
  mazewright convert maze.txt pours.png --strip --numbers")]
pub struct Convert {
    /// A maze file, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write, or - for maze.txt on standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Add a margin with corridors that lead from the handout's ends to the maze's own
    #[arg(long)]
    fit: bool,
    /// Draw the maze with arrows at its ends and rulers, and with no verdict
    #[arg(long, conflicts_with_all = ["layers", "barrier", "sweeps", "strip"])]
    question: bool,
    /// Draw the solve, with its verdict and a legend
    #[arg(long)]
    layers: bool,
    /// Draw the solve with the barrier that proves a DEAD or STUCK verdict
    #[arg(long, conflicts_with = "strip")]
    barrier: bool,
    /// Replay the handout's sweeps: in a GIF or a strip, or as their last frame in a PNG or an SVG
    #[arg(long, conflicts_with_all = ["layers", "barrier"])]
    sweeps: bool,
    /// Draw one picture for each pour, side by side, into a PNG
    #[arg(long, conflicts_with = "layers")]
    strip: bool,
    /// In a replay, show the matrix's numbers in cells of 18 pixels or more
    #[arg(long)]
    numbers: bool,
    /// Pixels along a cell's side [default: 32, or fewer to stay near 800 in all]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u16).range(1..=Style::MAX_CELL as i64))]
    cell: Option<u16>,
    /// Black and white, for print
    #[arg(long)]
    print: bool,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    reading: ReadFlags,
    #[command(flatten)]
    like: LikeFlags,
}

impl Convert {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        let to_stdout = self.output.as_os_str() == "-";
        let refuse = |why: &str| FileError::new(&self.output, format!("not written: {why}"));
        let is_text = to_stdout || (self.like.like.is_some() && disk::extension(&self.output) != "ron");
        let extension = if is_text { "txt".to_owned() } else { disk::extension(&self.output) };
        let kind = match (extension.as_str(), self.strip) {
            ("png", true) => Some(PictureKind::Strip),
            (_, true) => return Err(refuse("a strip is a PNG. End the name in .png.").into()),
            ("png", _) => Some(PictureKind::Png),
            ("svg", _) => Some(PictureKind::Svg),
            ("gif", _) if self.barrier || self.question => {
                let flag = if self.barrier { "--barrier" } else { "--question" };
                return Err(refuse(&format!("{flag} draws a still picture. End the name in .png or .svg.")).into());
            }
            ("gif", _) => Some(PictureKind::Gif),
            ("txt" | "ron", _) => match self.flag_that_draws() {
                Some(flag) => {
                    return Err(refuse(&format!("{flag} draws a picture. End the name in .png or .svg.")).into());
                }
                None => None,
            },
            _ => {
                return Err(refuse(
                    "the extension names no format. Use .txt, .ron, .png, .svg or .gif, or add --like.",
                )
                .into());
            }
        };
        let (reading, mut details) = self.reading.load(&self.input)?;
        if self.like.is_sample(&self.input) {
            details.symbols = details.symbols.or(reading.symbols.clone());
        }
        // A .ron file keeps the format of its input, unless the maze is being fitted to the handout.
        let kept = reading.course_format().filter(|_| extension == "ron" && !self.fit);
        let format = self.like.format(kept.as_deref(), Some((&self.input, &reading)))?;
        if !to_stdout && !self.is_in_place() {
            let sample = Vec::from_iter(self.like.like.clone());
            if extension == "txt" {
                self.force.check_text(&self.output, format.as_ref(), &sample)?;
            } else {
                self.force.check(&self.output, OutputKind::of_maze(&self.output), &sample)?;
            }
        }
        let maze = if self.fit {
            fit(&reading.maze).map_err(|error| FileError::new(&self.input, format!("cannot be fitted: {error}")))?
        } else {
            reading.maze
        };
        let mut case = Case { details, maze };
        if extension == "txt"
            && let Err(loss) = format.clone().unwrap_or_default().check_symbols(&case)
        {
            // Whoever converts a text file to maze.txt asks for its plain cells, and the input still has the rest.
            let keeps_input = !same_file::is_same_file(&self.input, &self.output).unwrap_or(false);
            let wants_plain_cells = reading.form != Form::Ron && format.is_none() && keeps_input;
            if !(wants_plain_cells || self.force.is_given()) {
                return Err(refuse(&format!("{loss}. Write a .ron file, or add --force to leave them out.")).into());
            }
            tell(format_args!(
                "{}: warning: the further symbols, such as keys or costs, are left out",
                self.output.display()
            ));
            case.details.symbols = None;
        }

        let bytes = if let Some(kind) = kind {
            let drawing = self.drawing(kind, case.maze.size());
            with_bar("Drawing", |progress| drawing.encode(&case, progress))
                .map_err(|error| refuse(&error.to_string()))?
        } else if extension == "ron" {
            ron::write_case(&case, format.as_ref())
        } else {
            // A sample that was given the handout's ends by a flag is written back even if a wall hides them.
            let usual = self.like.is_sample(&self.input).then(CourseFormat::default);
            self.text(&case, format.as_ref().or(usual.as_ref()))?
        };
        if to_stdout {
            out.write_all(&bytes)?
        } else {
            maze_output::write(&self.output, &bytes, &case.maze, &self.force)?
        }
        Ok(Status::Done)
    }

    fn text(&self, case: &Case, format: Option<&CourseFormat>) -> Result<Vec<u8>, FileError> {
        let plan = plan_text(std::slice::from_ref(case), false, format).map_err(|loss| {
            let remedy = match loss {
                TextLoss::Maze(loss) if format.is_some() => like::remedy(loss, format),
                TextLoss::Maze(Loss::MovedEnds) if fit(&case.maze).is_ok() => {
                    "Write a .ron file, or add --fit, or add --like for another course's format.".to_owned()
                }
                _ => "Write a .ron file.".to_owned(),
            };
            FileError::new(&self.output, format!("not written: {loss}. {remedy}"))
        })?;
        for loss in plan.blockers() {
            // Unless it is replaced, the input still has what the text leaves out.
            if self.is_in_place() && !self.force.is_given() {
                let why = format!("not written: {loss}. Write to another file, or add --force.");
                return Err(FileError::new(&self.output, why));
            }
            tell(format_args!("{}: warning: {loss}", self.output.display()));
        }
        Ok(plan.accept_all())
    }

    fn is_in_place(&self) -> bool {
        same_file::is_same_file(&self.input, &self.output).unwrap_or(false)
    }

    fn flag_that_draws(&self) -> Option<&'static str> {
        let flags = [
            ("--question", self.question),
            ("--layers", self.layers),
            ("--barrier", self.barrier),
            ("--sweeps", self.sweeps),
        ];
        flags.into_iter().find(|&(_, given)| given).map(|(flag, _)| flag)
    }

    fn drawing(&self, kind: PictureKind, size: Size) -> Drawing {
        let mut style = Style::fitting(size, Drawing::USUAL_PIXELS);
        if let Some(cell) = self.cell {
            style.cell = cell.into();
        }
        if self.print {
            style.palette = Palette::Print;
        }
        let still = if self.sweeps {
            Still::LastFrame
        } else if self.question {
            Still::Question
        } else if self.barrier {
            Still::Solve(Layers::default())
        } else if self.layers {
            let mut layers = Layers::default();
            layers.flip(Layer::Barrier);
            Still::Solve(layers)
        } else {
            Still::Bare
        };
        let method = if self.sweeps { Method::Sweeps } else { Method::Pours };
        let numbers = self.numbers && (self.sweeps || matches!(kind, PictureKind::Gif | PictureKind::Strip));
        Drawing { kind, style, still, replay: ReplaySource::Method(method), numbers }
    }
}
