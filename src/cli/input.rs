//! The flags and the reading that every command with a maze file shares.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::progress_bar::with_bar;
use super::{Failure, Status, is_closed_pipe, report, tell, wildcards};
use crate::formats::{self, EndsFrom, Meaning, ReadOptions, Reading};
use crate::fs::{FileError, disk};
use crate::maze::{Details, Pos, Size};
use crate::progress::Progress;
use crate::suite::MazeOrSuite;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadFlags {
    /// Repair nothing, and refuse a file that is not rectangular
    #[arg(long)]
    exact: bool,
    /// Where the ends are, whatever the file marks
    #[arg(long, value_name = "WHERE")]
    ends: Option<EndsFlag>,
    /// The entrance as row,column, both from 0
    #[arg(long, value_name = "R,C", value_parser = parse_pos)]
    entrance: Option<Pos>,
    /// The exit as row,column, both from 0
    #[arg(long, value_name = "R,C", value_parser = parse_pos)]
    exit: Option<Pos>,
    /// More characters that are walls, or numbers with commas, as in 10,11
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    wall: Option<String>,
    /// More characters that are corridors
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    corridor: Option<String>,
    /// More characters that are minotaurs
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    minotaur: Option<String>,
    /// Whether the command stands for a student's program, which always takes the handout's ends.
    #[arg(skip)]
    pub is_for_students: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EndsFlag {
    /// The border's two gaps; the leftmost, then topmost, is the entrance
    Gaps,
    /// Row 1 on the left and the last row but one on the right, even if the file has markers
    Handout,
}

impl ReadFlags {
    fn options(&self) -> Result<ReadOptions, Failure> {
        let ends = match self.ends {
            None => EndsFrom::File,
            Some(EndsFlag::Gaps) => EndsFrom::Gaps,
            Some(EndsFlag::Handout) => EndsFrom::Handout,
        };
        let mut options = ReadOptions {
            exact: self.exact,
            ends,
            entrance: self.entrance,
            exit: self.exit,
            meanings: Vec::new(),
            is_for_students: self.is_for_students,
            format: None,
        };
        for (chars, meaning) in
            [(&self.wall, Meaning::Wall), (&self.corridor, Meaning::Corridor), (&self.minotaur, Meaning::Minotaur)]
        {
            for c in chars.as_deref().map(symbols_in).unwrap_or_default() {
                if let Some((_, other)) = options.meanings.iter().find(|given| given.0 == c && given.1 != meaning) {
                    return Err(format!(
                        "{} is in both --{} and --{}. Give it one meaning.",
                        formats::symbol_name(c),
                        other.name(),
                        meaning.name()
                    )
                    .into());
                }
                options.meanings.push((c, meaning));
            }
        }
        Ok(options)
    }

    /// Reads the maze in a file, or on standard input for `-`, and prints its warnings.
    pub fn load(&self, path: &Path) -> Result<(Reading, Details), Failure> {
        if path.is_dir() {
            return Err(FileError::new(path, "this is a folder, with no maze to read here. Name a maze file.").into());
        }
        let options = self.options()?;
        let contents = if path == Path::new("-") {
            let bytes = disk::read_stream(io::stdin().lock(), 0, &Progress::default())
                .map_err(|error| FileError::reading(path, &error))?;
            with_bar("Reading", |_| crate::suite::read_contents(&bytes, &options))
                .map_err(|error| FileError::new(path, error))?
        } else {
            with_bar("Reading", |_| crate::suite::read_path(path, &options))?
        };
        let (reading, details) = contents.into_maze().map_err(|error| FileError::new(path, error))?;
        for warning in &reading.warnings {
            tell(warning.about(path));
        }
        Ok((reading, details))
    }
}

/// The paths, with each folder or wildcard replaced by the mazes that it stands for.
pub fn with_folders_opened(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let skip = |path: PathBuf, why: &str| tell(format_args!("{}: warning: skipped, as it is {why}", path.display()));
    let mut files = Vec::new();
    for path in &wildcards::expanded(paths) {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let before = files.len();
        for file in crate::suite::listing::maze_files(path, &mut |other| skip(other.path, &other.reason.to_string()))? {
            if disk::extension(&file) == "ron"
                && matches!(crate::suite::read_path(&file, &ReadOptions::default()), Ok(MazeOrSuite::Suite(_)))
            {
                skip(file, "a suite; `mazewright suite verify` reads those");
            } else {
                files.push(file);
            }
        }
        if files.len() == before {
            // Reading it fails in its turn, and the other files still run.
            files.push(path.clone());
        }
    }
    Ok(files)
}

/// Runs `work` on each file. A bad one is reported, and the rest still run.
pub fn each_file(
    files: &[PathBuf],
    out: &mut dyn Write,
    mut work: impl FnMut(&Path, &mut dyn Write) -> Result<Status, Failure>,
) -> Result<Status, Failure> {
    let mut worst = Status::Done;
    for file in files {
        let status = match work(file, out) {
            Ok(status) => status,
            Err(failure) if is_closed_pipe(&failure) => return Err(failure),
            Err(failure) => report(&failure),
        };
        out.flush()?;
        worst = worst.max(status);
    }
    Ok(worst)
}

/// The characters of a flag. With a comma or a minus sign, as in `10,11` or `-1`, it lists whole numbers instead.
fn symbols_in(flag: &str) -> Vec<char> {
    let numbers: Option<Vec<char>> =
        flag.split_terminator(',').map(|part| formats::number_symbol(part.trim())).collect();
    match numbers {
        Some(numbers) if flag.contains([',', '-']) => numbers,
        _ => flag.chars().collect(),
    }
}

fn parse_pos(text: &str) -> Result<Pos, String> {
    let index = |part: &str| part.trim().parse().ok().filter(|&index| index < Size::MAX_SIDE);
    text.split_once(',')
        .and_then(|(row, col)| Some(Pos::new(index(row)?, index(col)?)))
        .ok_or_else(|| "give row,column as two whole numbers from 0 to 10000, such as 1,0".to_owned())
}
