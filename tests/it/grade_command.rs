//! Grading, with shell scripts for programs so that no Python is needed. `.ci/grading-test` tries real Python.
#![cfg(unix)]

use std::fs;
use std::io::Write;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::*;

const RIGHT: &str = concat!(env!("CARGO_BIN_EXE_mazewright"), " solve # maze.txt\n");

struct Class(tempfile::TempDir);

impl Class {
    /// With a suite of the handout's example and its `DEAD` and `STUCK` variations.
    fn new(files: &[(&str, &str)]) -> Self {
        let class = Self(tempfile::tempdir().unwrap());
        let mazes = ["example/maze.txt", "rules/dead.txt", "rules/stuck.txt"]
            .map(|name| (format!("suite/{}", name.replace('/', "-")), load(name).to_string()));
        for (name, text) in files.iter().copied().chain(mazes.iter().map(|(name, text)| (name.as_str(), text.as_str())))
        {
            let path = class.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        class
    }

    fn run(&self, arguments: &[&str]) -> Run {
        run_in(self.0.path(), &[&["grade", "--run", "sh {}"], arguments].concat(), "")
    }

    fn grade(&self, arguments: &[&str]) -> Vec<Value> {
        let run = self.run(&[&["--json"], arguments].concat());
        assert_eq!(run.status, 0, "{}", run.err);
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn each_kind_of_program_gets_its_outcome_and_marks() {
    for (script, outcome, points, words) in [
        (RIGHT, "pass", 12, ""),
        ("echo ALIVE 18 > answer-maze.txt", "pass", 3, ""),
        ("echo ALIVE > answer-maze.txt; exit 3", "pass", 3, "and then ended"),
        ("echo alive > answer-maze.txt", "wrong", 3, "letter case"),
        ("echo oops >&2; exit 1", "crash", 0, "oops"),
        ("read line", "crash", 0, ""),
        ("echo ALIVE", "no-answer", 3, "printed the answer"),
        ("mkfifo answer-maze.txt", "no-answer", 3, ""),
        ("[ $(ls -A | wc -l) = 2 ] && echo ALIVE > answer-maze.txt", "pass", 3, ""),
    ] {
        let report = &Class::new(&[("p.sh", script)]).grade(&["suite", "p.sh"])[0];
        assert_eq!((&report["cases"][0]["outcome"], &report["points"]), (&json!(outcome), &json!(points)), "{report}");
        assert!(report["cases"][0].to_string().contains(words), "{report}");
    }
}

#[test]
fn a_program_that_floods_or_forks_is_ended_with_its_children() {
    let class = Class::new(&[("flood.sh", "yes >&2"), ("fork.sh", "sleep 1000 &\necho $! >&2\nwait")]);
    let reports = class.grade(&["suite", "flood.sh", "fork.sh", "--timeout", "1"]);
    assert!(reports.iter().all(|report| report["cases"][0]["outcome"] == "timeout"));
    let flood = reports[0]["cases"][0]["stderr"].as_str().unwrap();
    assert!(flood.contains("y\ny\n") && flood.len() <= 2000, "{flood}");
    let printed = reports[1]["cases"][0]["stderr"].as_str().unwrap();
    let child: u32 = printed.trim().parse().expect("the program prints its child's id");
    if cfg!(target_os = "linux") {
        assert!(is_alive(std::process::id()), "/proc cannot tell who is alive");
        assert!(ends_soon(child), "process {child} outlived the program that started it");
    }
}

/// A zombie has ended, though nobody has collected it yet.
fn is_alive(process: u32) -> bool {
    fs::read_to_string(format!("/proc/{process}/stat")).is_ok_and(|stat| !stat.contains(") Z"))
}

/// A killed process ends only when it is next scheduled.
fn ends_soon(process: u32) -> bool {
    let deadline = Instant::now() + Duration::from_secs(5);
    while is_alive(process) && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(10));
    }
    !is_alive(process)
}

#[test]
fn a_missing_interpreter_is_the_graders_error() {
    let class = Class::new(&[("p.sh", RIGHT)]);
    let run = run_in(class.0.path(), &["grade", "suite", "p.sh", "--run", "no-such-interpreter {}"], "");
    assert!(run.status == 2 && run.out.is_empty() && run.err.contains("no-such-interpreter"), "{}", run.err);
}

#[test]
fn a_canvas_zip_gives_one_report_a_student_from_the_newest_files() {
    let (class, header) = (Class::new(&[]), "### Date: today\n###   - First Student (a1)\n");
    let mut zip = zip::ZipWriter::new(fs::File::create(class.0.path().join("all.zip")).unwrap());
    for (name, text) in [
        ("first_11_100_maze.sh", "exit 1".to_owned()),
        ("first_11_200_maze-1.sh", format!("{header}{RIGHT}")),
        ("first_11_201_advanced.sh", RIGHT.replace("solve", "solve --length")),
        ("second_LATE_12_150_maze.sh", RIGHT.to_owned()),
        ("second_LATE_12_151_drawing.sh", "true".to_owned()),
        ("../escape.sh", RIGHT.to_owned()),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let reports = class.grade(&["suite", "all.zip", "--csv", "marks.csv"]);
    assert_eq!(
        (reports.len(), &reports[0]["students"], &reports[0]["points"]),
        (2, &json!(["First Student (a1)"]), &json!(15))
    );
    assert_eq!((&reports[1]["for_review"], &reports[1]["points"]), (&json!(["drawing.sh"]), &json!(12)));
    assert!(class.read("marks.csv").contains("First Student (a1),a1,11,3,3,3,3,6,3,15"));
}

#[test]
fn a_mistake_is_named_and_shrunk() {
    let class = Class::new(&[("class/one/p.sh", &format!("tr M ' ' < maze.txt > floor; mv floor maze.txt; {RIGHT}"))]);
    let report = &class.grade(&["suite", "class", "--shrink"])[0];
    assert_eq!((&report["program"], &report["likely_mistakes"][0]), (&json!("class/one"), &json!("minotaur-as-floor")));
    assert_eq!(
        (&report["counterexample"], &report["rubric"]["alive_or_stuck"]),
        (&json!("###\n M \n###\n"), &json!(3))
    );
}

#[test]
fn reports_keep_users_text_as_text_and_hidden_cases_hidden() {
    let class = Class::new(&[("=<i>;x.sh", "echo '<script>' > answer-maze.txt")]);
    let suite = case("../stored/suite-v1.ron");
    class.grade(&[suite.to_str().unwrap(), "=<i>;x.sh", "--csv", "m.csv", "--html", "s.html", "--feedback", "f"]);
    assert!(class.read("m.csv").contains("\n'=<i>;x.sh,"));
    for page in [class.read("s.html"), class.read("f/i-x.html")] {
        assert!(
            page.contains("&lt;script&gt;")
                && page.contains("<svg")
                && !["<script", "<i>", "open <b>"].iter().any(|tag| page.contains(tag))
        );
    }
    assert!(class.read("s.html").contains("secret") && !class.read("f/i-x.html").contains("secret"));
}

/// Each report's program, points and notes.
fn summary(class: &Class) -> Vec<String> {
    let line =
        |report: &Value| format!("{} {} {}", report["program"].as_str().unwrap(), report["points"], report["notes"]);
    class.grade(&["suite", "class"]).iter().map(line).collect()
}

#[test]
fn the_file_that_answers_is_the_main_program() {
    let class = Class::new(&[
        ("class/a/draw.sh", "cat maze.txt"),
        ("class/a/solver.sh", RIGHT),
        ("class/b/maze.sh", RIGHT),
        ("class/b/old/maze.sh", "exit 1 # maze.txt"),
        ("class/ba/advanced/maze.sh", &RIGHT.replace("solve", "solve --length")),
        ("class/ba/basic/maze.sh", RIGHT),
        ("class/c_1_10_part-1.sh", RIGHT),
        ("class/c_1_11_part-2.sh", "true # maze.txt"),
        ("class/d_2_20_maze-1.sh", RIGHT),
        ("class/d_2_21_maze-2.sh", &RIGHT.replace("solve", "solve --length")),
    ]);
    let expected = [
        r#"class/a 12 ["draw.sh wrote no verdict, so solver.sh was graded."]"#,
        "class/b 12 []",
        "class/ba 15 []",
        r#"class/c_1_11_part-2.sh 12 ["part.sh wrote no verdict, so part-1.sh was graded."]"#,
        "class/d_2_21_maze-2.sh 15 []",
    ];
    assert_eq!(summary(&class), expected);
}

#[test]
fn no_student_is_left_out_of_the_report() {
    let signed = |name: &str| format!("###   - {name} ({name})\n{RIGHT}");
    let class = Class::new(&[
        ("class/README.md", ""),
        ("class/essay/report.pdf", ""),
        ("class/lab_3_2026_a.sh", RIGHT),
        ("class/lab_3_2026_b.sh", RIGHT),
        ("class/one/a.sh", &signed("a")),
        ("class/one/b.sh", &signed("b")),
        ("class/two/c/maze.sh", RIGHT),
        ("class/two/d/maze.sh", "exit 1"),
    ]);
    let unmarked = r#"class/essay null ["Nothing that was handed in is a program, so it is not marked."]"#;
    assert_eq!(
        summary(&class),
        [
            unmarked,
            "class/lab_3_2026_a.sh 12 []",
            "class/lab_3_2026_b.sh 12 []",
            "class/one/a.sh 12 []",
            "class/one/b.sh 12 []",
            "class/two/c 12 []",
            "class/two/d 0 []"
        ]
    );
}

#[test]
fn a_slip_goes_to_staff_and_costs_nothing_once_accepted() {
    let shouts = format!("{RIGHT}tr A-Z a-z < answer-maze.txt > small; mv small answer-maze.txt");
    let class = Class::new(&[("p.sh", &shouts)]);
    let report = &class.grade(&["suite", "p.sh", "--html", "staff.html", "--feedback", "pages"])[0];
    let item = &report["review"][0];
    assert_eq!(
        [&report["points"], &item["code"], &item["points_if_accepted"]],
        [&json!(3), &json!("answer-form"), &json!(12)]
    );
    assert!(class.read("staff.html").contains("To review") && !class.read("pages/p.html").contains("To review"));
    let report = &class.grade(&["suite", "p.sh", "--accept", "answer-form"])[0];
    assert_eq!([&report["points"], &report["passed"], &report["review"]], [&json!(12), &json!(0), &json!([])]);
}

#[test]
fn only_a_program_that_is_right_on_solid_borders_is_beyond_the_handout() {
    let gappy = "## ##\n     \n#####\n";
    let fussy = format!("head -n 1 maze.txt | grep -q ' ' || {RIGHT}");
    let class = Class::new(&[("suite/gap.txt", gappy), ("fussy.sh", &fussy), ("mute.sh", "")]);
    let reports = class.grade(&["suite", "fussy.sh", "mute.sh"]);
    let item = &reports[0]["review"][0];
    assert_eq!([&item["code"], &item["points_if_accepted"]], [&json!("beyond-handout"), &json!(12)]);
    assert_eq!(reports[1]["review"], json!([]));
}

#[test]
fn the_autograder_is_refused_for_a_suite_that_accepts_slips() {
    let (folder, suite) = (tempfile::tempdir().unwrap(), case("../stored/suite-v2.ron"));
    let export = ["suite", "export", suite.to_str().unwrap(), "--allow-unfair", "--gradescope", "-o", "a.zip"];
    let run = run_in(folder.path(), &export, "");
    assert!(run.status == 2 && run.err.contains("accepts answer-form and beyond-handout"), "{}", run.err);
}

#[cfg(target_os = "linux")]
#[test]
fn a_contained_program_keeps_to_its_own_folder() {
    let class = Class::new(&[("class/other.sh", RIGHT), ("notes.txt", "kept")]);
    let top = class.0.path().display();
    let script = format!(
        "cat {top}/suite/* > /dev/null && echo suite >&2
        cat {top}/class/other.sh > /dev/null && echo download >&2
        ls ../.. > /dev/null && echo runs >&2
        echo lost > {top}/notes.txt && echo notes >&2
        {RIGHT}"
    );
    fs::write(class.0.path().join("class/peeks.sh"), script).unwrap();
    let reached = |flags: &[&str]| {
        let report = &class.grade(&[&["suite", "class"], flags].concat())[1];
        assert_eq!(report["passed"], 3, "{report}");
        let errors = report["cases"][0]["stderr"].as_str().unwrap();
        errors.lines().filter(|line| !line.contains(' ')).collect::<Vec<_>>().join(" ")
    };
    if class.run(&["suite", "class/other.sh"]).err.contains("not contained") {
        // A kernel without Landlock must say so, and grade all the same.
        assert_eq!(reached(&[]), "suite download runs notes");
    } else {
        assert_eq!((reached(&[]).as_str(), class.read("notes.txt").as_str()), ("", "kept"));
    }
    assert_eq!(reached(&["--uncontained"]), "suite download runs notes");
}

#[test]
fn a_command_that_cannot_start_contained_runs_with_a_warning() {
    let class = Class::new(&[("p.sh", RIGHT)]);
    let command = format!("sh -c 'echo >> {}/log && sh {{}}'", class.0.path().display());
    let run = run_in(class.0.path(), &["grade", "suite", "p.sh", "--json", "--run", &command], "");
    assert!(run.json()["passed"] == 3 && run.err.contains("not contained"), "{}", run.err);
}
