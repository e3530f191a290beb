//! The mazes of the Examples menu, which are built into the program.

use crate::editor::{Opened, Origin};
use crate::maze::Maze;

pub struct Example {
    pub name: &'static str,
    text: &'static [u8],
}

macro_rules! examples {
    ($($name:literal => $file:literal,)*) => {
        &[$(Example { name: $name, text: include_bytes!(concat!("../../../mazes/", $file)) }),*]
    };
}

pub const ALL: &[Example] = examples! {
    "The handout's example" => "handout.txt",
    "ALIVE by a detour" => "alive-detour.txt",
    "DEAD" => "dead.txt",
    "DEAD in three rounds" => "dead-three-rounds.txt",
    "STUCK behind the minotaur" => "stuck.txt",
    "ALIVE, but unfair" => "alive-unfair.txt",
    "10x10 rooms, ALIVE" => "rooms-10x10-alive.txt",
    "10x50 rooms, DEAD" => "rooms-10x50-dead.txt",
    "50x10 rooms, STUCK" => "rooms-50x10-stuck.txt",
    "30x30 rooms, DEAD" => "rooms-30x30-dead.txt",
    "100x100 rooms, ALIVE" => "rooms-100x100-alive.txt",
    "150x150 rooms, DEAD" => "rooms-150x150-dead.txt",
};

impl Example {
    pub fn open(&self) -> Opened {
        Opened::of_maze(self.maze(), Origin::unsaved(self.name))
    }

    pub fn maze(&self) -> Maze {
        crate::formats::read_with_handout_ends(self.text).expect("a test reads every example").maze
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_is_canonical_and_has_the_verdict_in_its_name() {
        for example in super::ALL {
            let maze = example.maze();
            assert_eq!(crate::to_maze_txt(&maze).as_deref(), Ok(example.text), "{}", example.name);
            let verdict = crate::solve(&maze).verdict().to_string();
            assert!(example.name.contains(&verdict) || example.name.contains("handout"), "{}", example.name);
        }
    }
}
