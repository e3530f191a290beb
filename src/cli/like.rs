//! The flags that choose another course's format.

use std::path::{Path, PathBuf};

use super::Failure;
use crate::formats::{CourseFormat, Loss, ReadOptions, Reading, template_from_flag};
use crate::fs::FileError;
use crate::suite::{MazeOrSuite, read_path};

#[derive(clap::Args)]
#[command(next_help_heading = "Another course's format")]
pub struct LikeFlags {
    /// Write in the format of this maze file, or in the one that this .ron file stores
    #[arg(long, value_name = "SAMPLE")]
    pub like: Option<PathBuf>,
    /// The lines above the maze, such as '{height} {width}'; \n starts a new line
    #[arg(long, value_name = "TEXT", value_parser = template_from_flag)]
    header: Option<String>,
    /// The lines below the maze, in the same form
    #[arg(long, value_name = "TEXT", value_parser = template_from_flag)]
    footer: Option<String>,
}

impl LikeFlags {
    /// Returns the format to write, or `None` for the handout's. `usual` is the format without `--like`. `input` is a
    /// file that the command has already read with its reading flags, and may be the sample too.
    pub fn format(
        &self,
        usual: Option<&CourseFormat>,
        input: Option<(&Path, &Reading)>,
    ) -> Result<Option<CourseFormat>, Failure> {
        let mut format = match &self.like {
            Some(sample) => format_of(sample, input.filter(|input| self.is_sample(input.0)).map(|input| input.1))?,
            None => usual.cloned().unwrap_or_default(),
        };
        for (given, lines) in [(&self.header, &mut format.header), (&self.footer, &mut format.footer)] {
            if let Some(given) = given {
                lines.clone_from(given);
            }
        }
        Ok(format.unless_default())
    }

    /// Returns true if `--like` names the file at `path`.
    pub fn is_sample(&self, path: &Path) -> bool {
        self.like
            .as_ref()
            .is_some_and(|sample| sample == path || same_file::is_same_file(sample, path).unwrap_or(false))
    }

    /// Returns true if any of the flags is given.
    pub fn is_given(&self) -> bool {
        self.like.is_some() || self.header.is_some() || self.footer.is_some()
    }
}

fn format_of(sample: &Path, already_read: Option<&Reading>) -> Result<CourseFormat, Failure> {
    let format = match already_read {
        Some(reading) => reading.sample_format(),
        None => match read_path(sample, &ReadOptions::default()) {
            Ok(MazeOrSuite::Maze(reading, _)) => reading.sample_format(),
            Ok(MazeOrSuite::Suite(suite)) => Some(suite.info.format.as_deref().cloned().unwrap_or_default()),
            Err(error) if sample.is_file() => {
                let remedy = "A sample that needs flags is given as a .ron file. \
                              Make one with `mazewright convert SAMPLE sample.ron` and those flags.";
                return Err(format!("{error}\n{remedy}").into());
            }
            Err(error) => return Err(error.into()),
        },
    };
    let message = "this form can be read but not written. Give --like a grid of characters or numbers.";
    Ok(format.ok_or_else(|| FileError::new(sample, message))?)
}

/// Returns the way out for a maze that cannot be written in `format`, as a sentence.
pub fn remedy(loss: Loss, format: Option<&CourseFormat>) -> String {
    let Some(format) = format.filter(|_| loss == Loss::UnsettledHeader) else {
        return "Change the maze, or write a .ron file.".to_owned();
    };
    let parts = [("--header", &format.header), ("--footer", &format.footer)];
    let learned = parts.iter().filter(|part| !part.1.is_empty());
    let learned: Vec<String> =
        learned.map(|(flag, lines)| format!("{flag} '{}'", lines.trim_end().replace('\n', "\\n"))).collect();
    format!(
        "The sample shows this much: {}. Give that again with one field or a plain number in place of each open choice, \
         such as --header '{{height}} {{width}}'.",
        learned.join(" ")
    )
}
