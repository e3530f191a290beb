//! A toy language for the programs that tests grade, so that the tests need no shell and no Python on any system.
//!
//! Each line is a word and what it acts on. The interpreter is the test binary itself, started again.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, exit};
use std::thread::sleep;
use std::time::Duration;

const ANSWER: &str = "answer-maze.txt";
const FLAGS: [&str; 3] = ["--ignored", "--nocapture", "toy::interpreter"];

pub const RIGHT: &str = "solve maze.txt\n";
pub const LOWER_CASE: &str = "solve maze.txt\nlower-case\n";
pub const GUESS: &str = "answer ALIVE\n";

/// What `--run` takes.
pub fn command() -> String {
    format!("\"{}\" {} {{}}", std::env::current_exe().unwrap().display(), FLAGS.join(" "))
}

#[test]
#[ignore = "it is no test, but the way in for `command`"]
fn interpreter() {
    let Some(program) = std::env::args().next_back().filter(|last| last.starts_with("./")) else { return };
    for line in fs::read_to_string(program).unwrap().lines() {
        if !line.is_empty() && !line.starts_with('#') {
            let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
            obey(word, rest);
        }
    }
    exit(0);
}

fn obey(word: &str, rest: &str) {
    let read = |path: &str| fs::read_to_string(path).unwrap();
    let maze = || mazewright::read(read(rest).as_bytes()).unwrap().maze;
    match word {
        "solve" => fs::write(ANSWER, mazewright::solve(&maze()).verdict().to_string()).unwrap(),
        "add-length" => {
            if let Some(route) = mazewright::route(&maze()) {
                append(ANSWER, &format!("\n{}\n", route.moves().len()));
            }
        }
        "answer" => fs::write(ANSWER, rest).unwrap(),
        "lower-case" => fs::write(ANSWER, read(ANSWER).to_lowercase()).unwrap(),
        "misspell" => fs::write(ANSWER, read(ANSWER).replace("STUCK", "STUK")).unwrap(),
        "remove-minotaurs" => fs::write(rest, read(rest).replace('M', " ")).unwrap(),
        "stop-if-top-row-is" if read("maze.txt").lines().next() == Some(rest) => exit(0),
        "stop-if-top-row-is" => {}
        "count-files" => assert_eq!(fs::read_dir(".").unwrap().count().to_string(), rest),
        "print" => println!("{rest}"),
        "print-file" => print!("{}", read(rest)),
        "complain" => eprintln!("{rest}"),
        "complain-of-folder" => eprintln!("{}", std::env::current_dir().unwrap().join(rest).display()),
        "complain-of-variable" => eprint!("{}|", std::env::var(rest).unwrap_or_default()),
        "complain-for-ever" => loop {
            eprintln!("{rest}");
        },
        "exit" => exit(rest.parse().unwrap()),
        "log" => append(rest, "run\n"),
        "fill-disk-once" if fs::create_dir(rest).is_ok() => panic!("No space left on device"),
        "fill-disk-once" => {}
        "sleep" => sleep(Duration::from_secs_f64(rest.parse().unwrap())),
        "wait-for" => {
            while !Path::new(rest).exists() {
                sleep(Duration::from_millis(20));
            }
        }
        // The lock lasts as long as the process, which shows on every system whether that still runs.
        "hold" => {
            // Cases run side by side, so one that waits for the lock must not empty the file.
            let mut file = File::options().create(true).write(true).truncate(false).open(rest).unwrap();
            file.lock().unwrap();
            file.write_all(b"held").unwrap();
            sleep(Duration::from_secs(600));
        }
        "in-a-child" => {
            fs::write("child", rest).unwrap();
            Command::new(std::env::current_exe().unwrap()).args(FLAGS).arg("./child").status().unwrap();
        }
        _ => panic!("the toy language has no word {word:?}"),
    }
}

fn append(path: &str, text: &str) {
    File::options().create(true).append(true).open(path).unwrap().write_all(text.as_bytes()).unwrap();
}
