use std::io::Write;
use std::path::{Path, PathBuf};

use super::like::{self, LikeFlags};
use super::outputs::{Force, OutputKind};
use super::progress_bar::with_bar;
use super::{Failure, Status, maze_output, seed_or_fresh};
use crate::formats::{CourseFormat, canonical_bytes, ron};
use crate::fs::disk;
use crate::generate::repair::MinotaurAt;
use crate::generate::{Algorithm, Batch, Dice, Recipe};
use crate::maze::{Case, Maze, Verdict};
use crate::render::drawing::{Drawing, PictureKind};
use crate::words::{count, numbered};

/// Text under such a name would mislead.
const UNWRITTEN_PICTURES: [&str; 6] = ["gif", "jpg", "jpeg", "bmp", "webp", "pdf"];

/// Make a maze: the same one for a seed, on every platform and release
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazewright generate --rooms 30x30 --verdict dead --fair -o maze.txt
  mazewright generate --rooms 10x50 --algorithm prim --braid 0.3 --seed 7
  mazewright generate --rooms 10x10 --like sample.txt --count 10 -o mazes")]
pub struct Generate {
    /// Rooms across and down; WxH rooms are (2W+1)x(2H+1) cells
    #[arg(long, value_name = "WxH", value_parser = parse_rooms, required_unless_present = "list")]
    rooms: Option<[usize; 2]>,
    /// How to lay it out; see --list
    #[arg(long, value_name = "NAME", default_value_t)]
    algorithm: Algorithm,
    /// [default: a new one, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The share of dead ends, from 0 to 1, that are opened into loops
    #[arg(long, value_name = "SHARE", default_value_t = 0.0)]
    braid: f64,
    /// Place a minotaur, and a wall if need be, for this answer
    #[arg(long, value_name = "alive|dead|stuck", value_parser = parse_verdict)]
    verdict: Option<Verdict>,
    /// With --verdict dead, where the minotaur stands; middle leaves a quarter of the open cells or more on each side
    #[arg(long, value_name = "start|middle|end", ignore_case = true, hide_possible_values = true)]
    minotaur_at: Option<MinotaurAt>,
    /// Leave the minotaur out of an ALIVE or STUCK maze
    #[arg(long)]
    no_minotaur: bool,
    /// Make this many different mazes, as maze-01.txt and so on, in the folder that -o names
    #[arg(long, value_name = "N", requires = "output", value_parser = clap::value_parser!(u16).range(1..=Batch::MOST_EACH as i64))]
    count: Option<u16>,
    /// Make sure that a student who follows the handout gets it right
    #[arg(long)]
    fair: bool,
    /// Write a maze.txt, or a .ron, .png or .svg file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print the algorithms, one a line
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    like: LikeFlags,
}

impl Generate {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        let Some(rooms) = self.rooms.filter(|_| !self.list) else {
            for algorithm in Algorithm::ALL {
                writeln!(out, "{algorithm}")?;
            }
            return Ok(Status::Done);
        };
        let format = self.like.format(None, None)?;
        self.check_flags(format.as_ref())?;
        let recipe = || {
            let recipe = Recipe {
                rooms,
                algorithm: self.algorithm,
                seed: seed_or_fresh(self.seed, if self.count.is_some() { Dice::secret_seed } else { Dice::fresh_seed }),
                braid: self.braid,
                verdict: self.verdict,
                fair: self.fair,
                minotaur_at: self.minotaur_at,
                harmless_minotaur: !self.no_minotaur,
                ends: None,
            };
            format.as_ref().map_or(recipe, |format| format.adapt(recipe))
        };
        match (self.count, self.output.as_deref().filter(|path| path.as_os_str() != "-")) {
            (Some(count), Some(folder)) => self.write_many(recipe, count.into(), folder, format.as_ref(), out)?,
            (Some(_), None) => return Err("--count writes several files. Name a folder with -o.".into()),
            (None, output) => self.write_one(recipe, output, format.as_ref(), out)?,
        }
        Ok(Status::Done)
    }

    fn check_flags(&self, format: Option<&CourseFormat>) -> Result<(), &'static str> {
        let is_dead = self.verdict == Some(Verdict::Dead);
        if self.minotaur_at.is_some() && !is_dead {
            Err("--minotaur-at places a minotaur that is in the way. Add --verdict dead, or leave it out.")
        } else if is_dead && self.no_minotaur {
            Err("a DEAD maze needs a minotaur. Leave out --no-minotaur, or ask for another verdict.")
        } else if is_dead && format.is_some_and(|format| format.minotaur.is_none()) {
            Err("a DEAD maze needs a minotaur, and the format has no symbol for one. Ask for alive or stuck.")
        } else if self.fair && format.is_some() {
            Err("--fair is about the handout's method, and this is another course's format. Leave it out.")
        } else {
            Ok(())
        }
    }

    fn write_one(
        &self,
        recipe: impl FnOnce() -> Recipe,
        output: Option<&Path>,
        format: Option<&CourseFormat>,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let extension = output.map(disk::extension).unwrap_or_default();
        if UNWRITTEN_PICTURES.contains(&extension.as_str()) {
            return Err(
                format!("generate writes no .{extension} files. End the name in .txt, .ron, .png or .svg.").into()
            );
        }
        if let Some(path) = output {
            match OutputKind::of_maze(path) {
                OutputKind::MazeText => self.force.check_text(path, format, self.like.like.as_slice())?,
                kind => self.force.check(path, kind, self.like.like.as_slice())?,
            }
        }
        let recipe = recipe();
        let case = Case::new("", with_bar("Generating", |progress| recipe.generate_with_progress(progress))?);
        let draw = |kind| with_bar("Drawing", |progress| Drawing::bare(kind, case.maze.size()).encode(&case, progress));
        let bytes = match extension.as_str() {
            "ron" => ron::write_case(&case, format),
            "png" => draw(PictureKind::Png)?,
            "svg" => draw(PictureKind::Svg)?,
            _ => text(&case.maze, format)?,
        };
        match output {
            Some(path) => maze_output::write(path, &bytes, &case.maze, &self.force),
            None => Ok(out.write_all(&bytes)?),
        }
    }

    /// Every maze is ready before the first file is written.
    fn write_many(
        &self,
        recipe: impl FnOnce() -> Recipe,
        each: usize,
        folder: &Path,
        format: Option<&CourseFormat>,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        if crate::suite::exported::holds_any_export(folder) {
            return Err(format!(
                "{} holds an export, whose answers would be wrong. Choose another folder.",
                folder.display()
            )
            .into());
        }
        let paths: Vec<PathBuf> =
            (0..each).map(|index| folder.join(format!("maze-{}.txt", numbered(index, each)))).collect();
        for path in &paths {
            self.force.check_text(path, format, self.like.like.as_slice())?;
        }
        let recipe = recipe();
        let batch = Batch { recipe, sizes: vec![recipe.rooms], verdicts: vec![recipe.verdict], each };
        let cases = with_bar("Generating", |progress| batch.cases(progress))?;
        let texts: Vec<Vec<u8>> = cases.iter().map(|case| text(&case.maze, format)).collect::<Result<_, _>>()?;
        disk::create_folder(folder)?;
        for (path, bytes) in paths.iter().zip(&texts) {
            disk::write(path, bytes)?;
        }
        Ok(writeln!(out, "{}: {}", folder.display(), count(each, "maze"))?)
    }
}

fn text(maze: &Maze, format: Option<&CourseFormat>) -> Result<Vec<u8>, String> {
    let Some(format) = format else { return Ok(canonical_bytes(maze)) };
    format.write(maze, None).map_err(|loss| format!("not written: {loss}. {}", like::remedy(loss, Some(format))))
}

fn parse_rooms(text: &str) -> Result<[usize; 2], String> {
    let parse = |(across, down): (&str, &str)| Some([across.trim().parse().ok()?, down.trim().parse().ok()?]);
    text.split_once(['x', 'X', '×'])
        .and_then(parse)
        .ok_or_else(|| "give rooms across and down, such as 30x30".to_owned())
}

fn parse_verdict(text: &str) -> Result<Verdict, &'static str> {
    Verdict::from_word(text).ok_or("give alive, dead or stuck")
}
