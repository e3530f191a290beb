use std::io::Write;
use std::path::PathBuf;

use super::progress_bar::with_bar;
use super::{Failure, Status, seed_or_fresh};
use crate::formats::{canonical_bytes, disk, ron};
use crate::generate::{Algorithm, Recipe};
use crate::maze::{Case, Verdict};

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
    /// Make sure that a student who follows the handout gets it right
    #[arg(long)]
    fair: bool,
    /// Write a maze.txt or .ron file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print the algorithms, one a line
    #[arg(long)]
    list: bool,
}

impl Generate {
    pub fn run(self, out: &mut dyn Write) -> Result<Status, Failure> {
        let Some(rooms) = self.rooms.filter(|_| !self.list) else {
            for algorithm in Algorithm::ALL {
                writeln!(out, "{algorithm}")?;
            }
            return Ok(Status::Done);
        };
        let Self { algorithm, braid, verdict, fair, .. } = self;
        let recipe = Recipe { rooms, algorithm, seed: seed_or_fresh(self.seed), braid, verdict, fair };
        let maze = with_bar("Generating", |progress| recipe.watched(progress))?;
        match self.output.filter(|path| path.as_os_str() != "-") {
            None => out.write_all(&canonical_bytes(&maze))?,
            Some(path) if disk::extension(&path) == "ron" => {
                disk::write(&path, &ron::write_case(&Case::new("", maze)))?
            }
            Some(path) => disk::write(&path, &canonical_bytes(&maze))?,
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

fn parse_verdict(text: &str) -> Result<Verdict, String> {
    Verdict::ALL
        .into_iter()
        .find(|verdict| verdict.to_string().eq_ignore_ascii_case(text))
        .ok_or_else(|| "give alive, dead or stuck".to_owned())
}
