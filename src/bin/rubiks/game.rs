//! What each line typed at the prompt does.

use std::path::Path;

use crate::algorithms::Algorithms;
use crate::notation::{SCRAMBLE_TURNS, scramble};
use crate::stickers::{Cube, Size};
use crate::{display, files, guide, predefined};

pub const HELP: &str = "\
Moves, with spaces between them. Add ' for anticlockwise, or 2 for a half turn.
  U D F B L R     turn the up, down, front, back, left or right face clockwise
  x y z           rotate the whole cube as R, U or F would; these are not counted
  M E S, Rw       on the 3x3x3: turn a middle slice as L, D or F would, or two layers at once
  (R U R' U')3    repeat a group; (R U)' and sune' run backwards
Letter case does not matter, so r is the face turn R, not a wide turn.

Commands
  NAME : MOVES    define an algorithm, which can use other names
  cmds            list the algorithms
  guide           say which step the cube is at, and what helps
  undo or -       take back the last line that changed the cube
  redo            do it again
  save FILE       write your definitions
  load FILE       read definitions
  scramble [SEED] start again, scrambled
  reset           start again, solved
  help            show this
  quit or q       leave";

pub struct Game {
    now: Position,
    past: Vec<Position>,
    undone: Vec<Position>,
    pub algorithms: Algorithms,
    /// Of the last scramble. The next one takes the next number, so that a whole run can be repeated.
    seed: u64,
    coloured: bool,
}

#[derive(Clone)]
struct Position {
    cube: Cube,
    quarter_turns: usize,
}

pub enum Reply {
    Say(String),
    Nothing,
    Quit,
}

impl Game {
    pub fn new(size: Size, seed: u64, coloured: bool) -> Self {
        let now = Position { cube: Cube::solved(size).after(&scramble(seed)), quarter_turns: 0 };
        Self { now, past: Vec::new(), undone: Vec::new(), algorithms: Algorithms::new(size), seed, coloured }
    }

    pub fn scrambled(&self) -> String {
        format!("Scrambled with {SCRAMBLE_TURNS} quarter turns, seed {}.\n{}", self.seed, self.view())
    }

    /// A line that is refused changes nothing.
    pub fn take(&mut self, line: &str) -> Result<Reply, String> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let solved = Cube::solved(self.now.cube.size());
        let path = Path::new(rest.trim_matches('"'));
        Ok(Reply::Say(match (word.to_lowercase().as_str(), rest) {
            ("", _) => return Ok(Reply::Nothing),
            ("quit" | "q", "") => return Ok(Reply::Quit),
            ("help" | "?", "") => HELP.to_owned(),
            ("cmds", "") => self.list(),
            ("guide", "") => guide::advice(&self.now.cube, &self.algorithms),
            ("undo" | "-", "") => {
                let earlier = self.past.pop().ok_or("there is nothing to undo")?;
                self.undone.push(std::mem::replace(&mut self.now, earlier));
                self.view()
            }
            ("redo", "") => {
                let later = self.undone.pop().ok_or("there is nothing to redo")?;
                self.past.push(std::mem::replace(&mut self.now, later));
                self.view()
            }
            ("reset", "") => self.go_to(solved, 0).view(),
            (_, _) if rest.starts_with(':') || word.contains(':') => self.define(line)?,
            ("scramble", _) => {
                let given =
                    || rest.parse().map_err(|_| format!("{rest:?} is not a seed. Give a whole number, or none"));
                self.seed = if rest.is_empty() { self.seed.wrapping_add(1) } else { given()? };
                self.go_to(solved.after(&scramble(self.seed)), 0).scrambled()
            }
            ("save" | "load", "") => return Err(format!("name a file, as in `{word} mine.txt`")),
            ("save", _) => format!("Definitions saved: {}.", files::save(path, &self.algorithms)?),
            ("load", _) => format!("Definitions loaded: {}.", files::load(path, &mut self.algorithms)?),
            _ if line.contains(':') => self.define(line)?,
            _ => {
                let moves = self.algorithms.expand(line).map_err(|fault| fault.to_string())?;
                let quarter_turns = self.now.quarter_turns + moves.iter().map(|turn| turn.cost()).sum::<usize>();
                self.go_to(self.now.cube.after(&moves), quarter_turns).view()
            }
        }))
    }

    fn go_to(&mut self, cube: Cube, quarter_turns: usize) -> &Self {
        self.past.push(std::mem::replace(&mut self.now, Position { cube, quarter_turns }));
        self.undone.clear();
        self
    }

    fn define(&mut self, line: &str) -> Result<String, String> {
        let (name, moves) = line.split_once(':').map_or((line, ""), |(name, moves)| (name.trim(), moves));
        let is_new = self.algorithms.names().all(|known| known != name.to_lowercase());
        self.algorithms.define(&[(name, moves)]).map_err(|refusal| {
            let through = if refusal.name == name { String::new() } else { format!(", which {:?} uses", refusal.name) };
            format!("cannot define {name:?}{through}: {}", refusal.cause)
        })?;
        Ok(format!("{} {name}.", if is_new { "Defined" } else { "Redefined" }))
    }

    fn list(&self) -> String {
        let own = self.algorithms.own();
        let usual = predefined::for_size(self.now.cube.size()).filter(|known| !own.contains_key(known.name));
        let usual = usual.map(|known| format!("{:13} {}\n{:13} {}", known.name, known.moves, "", known.effect));
        usual.chain(own.iter().map(|(name, moves)| format!("{name:13} {moves}"))).collect::<Vec<_>>().join("\n")
    }

    fn view(&self) -> String {
        let Position { cube, quarter_turns } = &self.now;
        let news = if cube.is_solved() { "Solved! " } else { "" };
        format!("\n{}\n{news}Quarter turns: {quarter_turns}", display::net(cube, self.coloured))
    }
}
