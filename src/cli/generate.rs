use std::io::Write;
use std::path::PathBuf;

use super::outputs::{Force, OutputKind};
use super::progress_bar::with_bar;
use super::{Failure, Status, maze_output, seed_or_fresh};
use crate::formats::{canonical_bytes, ron};
use crate::fs::disk;
use crate::generate::repair::MinotaurAt;
use crate::generate::{Algorithm, Recipe};
use crate::maze::{Case, Verdict};
use crate::render::drawing::{Drawing, PictureKind};

/// Text under such a name would mislead.
const UNWRITTEN_PICTURES: [&str; 6] = ["gif", "jpg", "jpeg", "bmp", "webp", "pdf"];

/// Make a maze: the same one for a seed, on every platform and release
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazewright generate --rooms 30x30 --verdict dead --fair -o maze.txt
  mazewright generate --rooms 10x50 --algorithm prim --braid 0.3 --seed 7")]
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
}

impl Generate {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        let Some(rooms) = self.rooms.filter(|_| !self.list) else {
            for algorithm in Algorithm::ALL {
                writeln!(out, "{algorithm}")?;
            }
            return Ok(Status::Done);
        };
        let Self { algorithm, braid, verdict, fair, minotaur_at, .. } = self;
        if minotaur_at.is_some() && verdict != Some(Verdict::Dead) {
            return Err(
                "--minotaur-at places a minotaur that is in the way. Add --verdict dead, or leave it out.".into()
            );
        }
        let output = self.output.filter(|path| path.as_os_str() != "-");
        let extension = output.as_deref().map(disk::extension).unwrap_or_default();
        if UNWRITTEN_PICTURES.contains(&extension.as_str()) {
            return Err(
                format!("generate writes no .{extension} files. End the name in .txt, .ron, .png or .svg.").into()
            );
        }
        if let Some(path) = &output {
            self.force.check(path, OutputKind::of_maze(path), &[])?;
        }
        let recipe = Recipe {
            rooms,
            algorithm,
            seed: seed_or_fresh(self.seed, crate::generate::Dice::fresh_seed),
            braid,
            verdict,
            fair,
            minotaur_at,
        };
        let case = Case::new("", with_bar("Generating", |progress| recipe.generate_with_progress(progress))?);
        let draw = |kind| with_bar("Drawing", |progress| Drawing::bare(kind, case.maze.size()).encode(&case, progress));
        let bytes = match extension.as_str() {
            "ron" => ron::write_case(&case),
            "png" => draw(PictureKind::Png)?,
            "svg" => draw(PictureKind::Svg)?,
            _ => canonical_bytes(&case.maze),
        };
        match output {
            Some(path) => maze_output::write(&path, &bytes, &case.maze, &self.force)?,
            None => out.write_all(&bytes)?,
        }
        Ok(Status::Done)
    }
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
