//! Marks and reports. The tests in `python/` use real Python.

use std::fs;
use std::io::Write;

use serde_json::{Value, json};

use crate::class::*;
use crate::course::column;
use crate::support::*;

#[test]
fn each_kind_of_program_gets_its_outcome_and_marks() {
    for (script, outcome, points, words) in [
        (RIGHT, "pass", 12, ""),
        ("answer ALIVE 18", "pass", 3, ""),
        ("answer ALIVE\nexit 3", "pass", 3, "and then ended"),
        ("answer alive", "wrong", 3, "letter case"),
        ("complain oops\nexit 1", "crash", 0, "oops"),
        ("print ALIVE", "no-answer", 3, "printed the answer"),
        ("count-files 2\nanswer ALIVE", "pass", 3, ""),
    ] {
        let report = &Class::new(&[("p.toy", script)]).grade(&["suite", "p.toy"])[0];
        assert_eq!((&report["cases"][0]["outcome"], &report["points"]), (&json!(outcome), &json!(points)), "{report}");
        assert!(report["cases"][0].to_string().contains(words), "{report}");
    }
}

#[test]
fn a_canvas_zip_gives_one_report_a_student() {
    let (class, header) = (Class::new(&[]), "### Date: today\n###   - First Student (a1)\n");
    let mut zip = zip::ZipWriter::new(fs::File::create(class.folder.path().join("all.zip")).unwrap());
    for (name, text) in [
        ("first_11_100_maze.toy", "exit 1".to_owned()),
        ("first_11_200_maze-1.toy", format!("{header}{RIGHT}")),
        ("first_11_201_advanced.toy", WITH_LENGTH.to_owned()),
        ("second_LATE_12_150_maze.toy", RIGHT.to_owned()),
        ("second_LATE_12_151_drawing.toy", "exit 0".to_owned()),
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
    assert_eq!((&reports[1]["for_review"], &reports[1]["points"]), (&json!(["drawing.toy"]), &json!(12)));
    assert_eq!(
        [&reports[1]["layout"], &reports[1]["id"], &reports[1]["late"]],
        [&json!("canvas"), &json!("12"), &json!(true)]
    );
    assert!(class.run(&["suite", "all.zip"]).err.contains("2 submissions, in the layout `canvas`"));
    assert_eq!(class.grade(&["suite", "all.zip", "--layout", "files"]).len(), 5);
    assert!(class.read("marks.csv").contains("First Student (a1),a1,3,3,3,3,6,3,15"));
}

#[test]
fn a_mistake_is_named_and_shrunk() {
    let class = Class::new(&[("class/one/p.toy", &format!("remove-minotaurs maze.txt\n{RIGHT}"))]);
    let report = &class.grade(&["suite", "class", "--shrink"])[0];
    assert_eq!(
        (&report["program"], &report["likely_mistakes"][0]),
        (&json!(native("class/one")), &json!("minotaur-as-floor"))
    );
    assert_eq!(
        (&report["counterexample"], &report["rubric"]["alive_or_stuck"]),
        (&json!("###\n M \n###\n"), &json!(3))
    );
}

#[test]
fn reports_keep_users_text_as_text_and_hidden_cases_hidden() {
    // Windows allows no angle bracket in a name.
    let name = if cfg!(windows) { "=i;x.toy" } else { "=<i>;x.toy" };
    let class = Class::new(&[(name, "answer <script>")]);
    let suite = case("../stored/suite-v1.ron");
    class.grade(&[suite.to_str().unwrap(), name, "--csv", "m.csv", "--html", "s.html", "--feedback", "f"]);
    assert!(class.read("m.csv").contains(&format!("\n'{name},")));
    for page in [class.read("s.html"), class.read("f/i-x.html")] {
        assert!(
            page.contains("&lt;script&gt;")
                && page.contains("<svg")
                && !["<script", "<i>", "open <b>"].iter().any(|tag| page.contains(tag))
        );
    }
    assert!(class.read("s.html").contains("secret") && !class.read("f/i-x.html").contains("secret"));
}

/// Returns a suite of corridors. Each is given by its visibility, its top row and its middle row.
fn corridors(cases: &[(&str, &str, &str)]) -> String {
    let case = |(index, (visibility, top, row)): (usize, &(&str, &str, &str))| {
        format!("(name: \"c{index}\", visibility: {visibility}, rows: {:?})", [top, row, &"#".repeat(row.len())[..]])
    };
    let cases: Vec<String> = cases.iter().enumerate().map(case).collect();
    format!("(version: 1, cases: [{}])", cases.join(", "))
}

#[test]
fn a_feedback_page_does_not_count_or_describe_the_hidden_cases() {
    let page = |fault: &str, hidden: &[(&str, &str, &str)]| {
        let visible = ["     ", "  M  ", "  #  "].map(|row| ("visible", "#####", row));
        let program = format!("{fault}\n{RIGHT}");
        let class = Class::new(&[("p.toy", &program), ("s.ron", &corridors(&[&visible, hidden].concat()))]);
        class.grade(&["s.ron", "p.toy", "--accept", "beyond-handout", "--shrink", "--feedback", "f"]);
        class.read("f/p.html")
    };
    let hidden = [("hidden", "######", "   M  "), ("hidden", "###", "   "), ("hidden", "## ##", "     ")];
    for (fault, words) in
        [("remove-minotaurs maze.txt", "A small maze"), ("stop-if-top-row-is ## ##", "Passed 3 of 3 cases.")]
    {
        let plain = page(fault, &[]);
        assert!(plain.contains(words), "{plain}");
        assert_eq!(page(fault, &hidden), plain);
    }
}

#[test]
fn a_small_maze_leaves_the_feedback_when_the_case_that_it_was_cut_from_is_hidden() {
    // The program fails only with this top row, so no new maze can show its fault.
    let top = "#".repeat(201);
    let class = Class::new(&[("p.toy", &format!("stop-if-top-row-is {top}\n{RIGHT}"))]);
    let is_shown = |source: &str, other: &str| {
        let (row, tall) = (" ".repeat(201), format!("#{}#", " ".repeat(199)));
        let rows = [&top, &format!("{}#", &row[1..]), &tall, &tall, &format!("#{}", &row[1..]), &top];
        let long = format!("(name: \"long\", visibility: {source}, rows: {rows:?})])");
        class.write("s.ron", &corridors(&[(other, "#####", "     ")]).replace(")])", &format!("), {long}")));
        let reports = class.grade(&["s.ron", "p.toy", "--book", "b.gradebook", "--shrink", "--feedback", "f"]);
        assert!(
            reports[0]["counterexample"]
                .as_str()
                .is_some_and(|maze| maze.starts_with(&top) && maze.lines().count() < 6)
        );
        class.read("f/p.html").contains("A small maze")
    };
    assert!(is_shown("visible", "visible") && is_shown("visible", "hidden"));
    assert!(!is_shown("hidden", "visible"));
}

#[test]
fn the_file_that_answers_is_the_main_program() {
    let class = Class::new(&[
        ("class/a/draw.toy", "print-file maze.txt"),
        ("class/a/solver.toy", &format!("{RIGHT}# The longer file is tried second.")),
        ("class/b/maze.toy", RIGHT),
        ("class/b/old/maze.toy", "exit 1\n# maze.txt"),
        ("class/c/maze.toy", "answer ALIVE\n# maze.txt"),
        ("class/c/maze-2.toy", RIGHT),
        ("class/d/maze.toy", "answer ALIVE\n# maze.txt"),
        ("class/d/advanced.toy", WITH_LENGTH),
        ("class/e/one.toy", WITH_LENGTH),
        ("class/e/two.toy", RIGHT),
    ]);
    let reports = class.grade(&["suite", "class"]);
    assert_eq!(column(&reports, "main"), json!(["solver.toy", "maze.toy", "maze-2.toy", "advanced.toy", "two.toy"]));
    assert_eq!(column(&reports, "points"), json!([12, 12, 12, 12, 15]));
    assert_eq!(column(&reports, "status"), json!(["review", "review", "review", "review", "final"]));
    assert_eq!(reports[0]["notes"][0], "draw.toy wrote no verdict, so solver.toy was graded.");
}

#[test]
fn no_student_is_left_out_of_the_report() {
    let signed = |name: &str| format!("###   - {name} ({name}1)\n{RIGHT}");
    let class = Class::new(&[
        ("class/README.md", ""),
        ("class/bob.pdf", ""),
        ("class/essay/report.pdf", ""),
        ("class/lab_3_2026_a.toy", RIGHT),
        ("class/lab_3_2026_b.toy", RIGHT),
        ("class/one/a.toy", &signed("a")),
        ("class/one/b.toy", &signed("b")),
        ("class/two/c/maze.toy", RIGHT),
        ("class/two/d/maze.toy", "exit 1"),
    ]);
    let expected = [
        "class/bob.pdf null",
        "class/essay null",
        "class/lab_3_2026_a.toy 12",
        "class/lab_3_2026_b.toy 12",
        "class/one 12",
        "class/two 12",
    ];
    let reports = class.grade(&["suite", "class"]);
    let line = |report: &Value| format!("{} {}", report["program"].as_str().unwrap(), report["points"]);
    assert_eq!(reports.iter().map(line).collect::<Vec<_>>(), expected.map(native));
    assert_eq!(column(&reports[4..], "status"), json!(["review", "review"]));
    assert!(reports.iter().all(|report| report["points"].is_null() == (report["review"][0]["code"] == "unmarked")));
}

#[test]
fn a_technicality_goes_to_staff_and_costs_nothing_once_accepted() {
    let class = Class::new(&[("p.toy", LOWER_CASE)]);
    let report = &class.grade(&["suite", "p.toy", "--html", "staff.html", "--feedback", "pages"])[0];
    let item = &report["review"][0];
    assert_eq!(
        [&report["points"], &item["code"], &item["points_if_accepted"]],
        [&json!(3), &json!("answer-form"), &json!(12)]
    );
    assert!(class.read("staff.html").contains("To review") && !class.read("pages/p.html").contains("To review"));
    let report = &class.grade(&["suite", "p.toy", "--accept", "answer-form"])[0];
    assert_eq!([&report["points"], &report["passed"], &report["review"]], [&json!(12), &json!(0), &json!([])]);
}

#[test]
fn an_answer_that_is_no_verdict_goes_to_a_person_and_a_wrong_verdict_does_not() {
    let class = Class::new(&[("misspelt.toy", &format!("{RIGHT}\nmisspell")), ("guess.toy", GUESS)]);
    let reports = class.grade(&["suite", "misspelt.toy", "guess.toy", "--html", "staff.html"]);
    assert!(reports[0]["notes"][0].as_str().is_some_and(|note| note.contains("\"STUK\"")), "{}", reports[0]);
    assert_eq!([&reports[0]["points"], &reports[1]["notes"]], [&json!(3), &json!([])]);
    assert_eq!(class.read("staff.html").matches("<td>review</td>").count(), 1);
}

#[test]
fn only_a_program_that_is_right_on_solid_borders_is_beyond_the_handout() {
    let gappy = "## ##\n     \n#####\n";
    let fussy = format!("stop-if-top-row-is ## ##\n{RIGHT}");
    let class = Class::new(&[("suite/gap.txt", gappy), ("fussy.toy", &fussy), ("mute.toy", "")]);
    let reports = class.grade(&["suite", "fussy.toy", "mute.toy"]);
    let item = &reports[0]["review"][0];
    assert_eq!([&item["code"], &item["points_if_accepted"]], [&json!("beyond-handout"), &json!(12)]);
    assert_eq!(reports[1]["review"], json!([]));
    class.grade(&["suite", "fussy.toy", "mute.toy", "--accept", "beyond-handout", "--feedback", "pages"]);
    let mute = class.read("pages/mute.html");
    assert!(mute.contains("Passed 0 of 4") && !mute.contains("<h2>gap</h2>"), "{mute}");
    assert!(
        class.read("pages/fussy.html").contains("Passed 4 of 4") && !class.read("pages/fussy.html").contains("<h2>")
    );
}

#[test]
fn partial_credit_gives_nothing_for_one_word() {
    let always = |word: &str| format!("answer {word}");
    let class = Class::new(&[
        ("suite/small-dead.txt", "###\n M \n###\n"),
        ("class/alive.toy", GUESS),
        ("class/dead.toy", &always("DEAD")),
        ("class/nearly.toy", &format!("stop-if-top-row-is ###\n{RIGHT}")),
        ("class/stuck.toy", &always("STUCK")),
    ]);
    let points = |flags: &[&str]| -> Vec<Value> {
        class.grade(&[&["suite", "class"], flags].concat()).iter().map(|report| report["points"].clone()).collect()
    };
    assert_eq!(points(&[]), [3, 3, 6, 3]);
    assert_eq!(points(&["--partial-credit"]), [3, 3, 9, 3]);
}

#[test]
fn totals_read_as_the_handouts_and_an_untested_tier_is_named() {
    let class = Class::new(&[("p.toy", RIGHT)]);
    let run = class.run(&["suite", "p.toy"]);
    assert!(run.out.contains("out of 10, with 5 extra") && !run.err.contains("cannot test"), "{}{}", run.out, run.err);
    fs::remove_file(class.folder.path().join("suite/rules-dead.txt")).unwrap();
    let errors = class.run(&["suite", "p.toy"]).err;
    assert!(errors.contains("no DEAD case, so it cannot test the tier \"Every verdict"), "{errors}");
    assert_eq!(errors.matches("cannot test").count(), 1);
}

#[test]
fn staff_learn_of_differing_copies_and_a_mute_program_and_students_do_not() {
    let signed = |body: &str| format!("###   - Zoë One (s1)\n###   - Student Two (s2)\n{body}");
    let class = Class::new(&[("class/one.toy", &signed(RIGHT)), ("class/two.toy", &signed("exit 0"))]);
    let notes = &class.grade(&["suite", "class", "--feedback", "pages", "--csv", "m.csv"])[1]["notes"];
    for words in ["no verdict on any case", "the team's copy that one submitted"] {
        assert!(notes.to_string().contains(words) && !class.read("pages/two.html").contains(words), "{notes}");
    }
    assert!(class.read("m.csv").starts_with("\u{feff}program,") && class.read("m.csv").contains("Zoë"));
}

#[test]
fn a_second_file_and_a_missing_module_put_the_mark_in_doubt() {
    let class = Class::new(&[
        ("class/a/adventure.toy", RIGHT),
        ("class/a/old.toy", GUESS),
        ("class/b/p.toy", "complain ModuleNotFoundError: No module named 'numpy'\nexit 1"),
    ]);
    let reports = class.grade(&["suite", "class", "--html", "staff.html"]);
    assert!(reports[0]["notes"].to_string().contains("old.toy is a second program"), "{}", reports[0]);
    assert!(reports[1]["notes"].to_string().contains("'numpy'"), "{}", reports[1]);
    assert_eq!(class.read("staff.html").matches("<td>review</td>").count(), 2);
}

#[test]
fn a_doubt_about_a_submission_sends_its_mark_to_review_only_if_it_could_matter() {
    let large = "x".repeat(2 << 20);
    let class = Class::new(&[
        ("class/fails/maze.py", GUESS),
        ("class/fails/table.csv", &large),
        ("class/packed/maze.py", RIGHT),
        ("class/packed/more.tgz", ""),
        ("class/right/maze_adventure.py", RIGHT),
        ("class/right/report.pdf", &large),
        ("class/section/a/maze.py", RIGHT),
        ("class/section/b/maze.py", RIGHT),
    ]);
    let marks = class.grade(&["suite", "class"]);
    let statuses: Vec<_> = marks.iter().map(|mark| mark["status"].as_str().unwrap()).collect();
    assert_eq!(statuses, ["review", "review", "final", "review"]);
    let has_code = |index: usize, code: &str| marks[index].to_string().contains(code);
    assert!(has_code(0, "left-out") && has_code(1, "left-out") && has_code(3, "several-students"));
    assert!(marks[1..].iter().all(|mark| mark["points"] == 12), "{marks:?}");
}
