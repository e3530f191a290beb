//! Lines from a terminal, with editing, history and completion, or from a pipe.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use crate::algorithms::COMMANDS;
use crate::game::{Game, Reply};

const PROMPT: &str = "cube> ";
const MAX_LINE_BYTES: u64 = 1 << 20;

pub fn run(mut game: Game) -> io::Result<()> {
    let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
    let editor = io::stdin().is_terminal().then(|| Editor::<Words, DefaultHistory>::with_config(config));
    let mut editor = editor.transpose().map_err(io::Error::other)?;
    writeln!(io::stdout(), "{}\nType moves, `guide` for the next step, or `help`.", game.scrambled())?;
    loop {
        let line = match &mut editor {
            Some(editor) => typed(editor, &game)?,
            None => piped()?,
        };
        match line.map_or(Ok(Reply::Quit), |line| game.take(&line)) {
            Ok(Reply::Say(text)) => writeln!(io::stdout(), "{text}")?,
            Ok(Reply::Nothing) => {}
            Ok(Reply::Quit) => return Ok(()),
            Err(cause) => writeln!(io::stderr(), "Nothing changed: {cause}.")?,
        }
    }
}

fn typed(editor: &mut Editor<Words, DefaultHistory>, game: &Game) -> io::Result<Option<String>> {
    editor.set_helper(Some(Words(game.algorithms.names().chain(COMMANDS).map(str::to_owned).collect())));
    match editor.readline(PROMPT) {
        Ok(line) => Ok(Some(line)),
        Err(ReadlineError::Interrupted) => Ok(Some(String::new())),
        Err(ReadlineError::Eof) => Ok(None),
        Err(error) => Err(io::Error::other(error)),
    }
}

/// The line is echoed after the prompt, so that the output reads as it would in a terminal.
fn piped() -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = io::stdin().lock().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if length as u64 == MAX_LINE_BYTES {
        return Err(io::Error::other("a line is longer than 1 MiB, the limit. Check that the input is moves"));
    }
    let line = String::from_utf8_lossy(&bytes).into_owned();
    writeln!(io::stdout(), "{PROMPT}{}", line.trim_end().replace(char::is_control, " "))?;
    Ok((length > 0).then_some(line))
}

/// What Tab completes.
struct Words(Vec<String>);

impl Completer for Words {
    type Candidate = Pair;

    fn complete(&self, line: &str, at: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        if ["save ", "load "].iter().any(|command| line.to_lowercase().starts_with(command)) {
            return FilenameCompleter::new().complete_path(line, at);
        }
        let start = line[..at].trim_end_matches(|c: char| c.is_alphanumeric() || "-_".contains(c)).len();
        let begun = line[start..at].to_lowercase();
        let words = self.0.iter().filter(|word| word.starts_with(&begun));
        Ok((start, words.map(|word| Pair { display: word.clone(), replacement: word.clone() }).collect()))
    }
}

impl rustyline::hint::Hinter for Words {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Words {}
impl rustyline::validate::Validator for Words {}
impl rustyline::Helper for Words {}
