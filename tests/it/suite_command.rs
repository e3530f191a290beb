use std::fs;

use crate::support::*;

#[test]
fn a_new_suite_scores_full_as_a_file_and_as_an_export() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), "");
    assert_eq!(run("suite new -o s.ron --seed 3").status, 0);
    assert_eq!(run("suite new -o s.ron --seed 4").status, 2);
    let score = run("suite score s.ron --json");
    assert_eq!(score.status, 0);
    assert!(
        score.json()["caught"].as_array().unwrap().iter().all(|caught| caught["by"].as_array().unwrap().len() >= 2)
    );

    assert_eq!(run("suite export s.ron -o out").status, 0);
    assert_eq!(run("suite score out --json").out, score.out);
    for case in fs::read_dir(folder.path().join("out/cases"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
    {
        let expected = folder.path().join("out/expected").join(&case);
        assert_eq!(
            run(&format!("solve out/cases/{case}/maze.txt")).out,
            fs::read_to_string(expected.join("answer-maze.txt")).unwrap()
        );
        assert!(expected.join("solution.png").is_file());
    }
}

#[test]
fn an_export_stays_in_its_folder_and_never_overwrites_unasked() {
    let (folder, suite) = (tempfile::tempdir().unwrap(), case("../stored/suite-v1.ron"));
    let export = |more: &[&str]| {
        run_in(folder.path(), &[&["suite", "export", suite.to_str().unwrap(), "-o", "out"], more].concat(), "")
    };
    assert_eq!(export(&[]).status, 0);
    let maze = folder.path().join("out/cases/open-b/maze.txt");
    fs::write(&maze, "changed").unwrap();
    fs::write(folder.path().join("out/mine.txt"), "mine").unwrap();
    assert!(export(&[]).err.contains("--force"));
    assert_eq!(fs::read_to_string(&maze).unwrap(), "changed");
    assert_eq!(export(&["--force"]).status, 0);
    assert_eq!(fs::read_to_string(&maze).unwrap(), "###\n   \n###\n");
    assert_eq!(
        (fs::read_dir(folder.path()).unwrap().count(), fs::read_dir(folder.path().join("out")).unwrap().count()),
        (1, 5)
    );
    assert!(fs::read_to_string(folder.path().join("out/manifest.csv")).unwrap().contains(",'=1+1"));
}

#[test]
fn unfair_cases_are_named_and_need_a_flag() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out");
    let refused = run(&["suite", "export", "rules", "-o", out.to_str().unwrap()]);
    assert!(
        refused.status == 1 && refused.err.contains("sweep-limit: sweep-limit") && !out.exists(),
        "{}",
        refused.err
    );
    assert_eq!(run(&["suite", "export", "rules", "-o", out.to_str().unwrap(), "--allow-unfair"]).status, 0);
    let score = run(&["suite", "score", "rules", "--json"]);
    assert!(score.status == 1 && score.json()["missed"].as_array().unwrap().contains(&"deep-recursion".into()));
}
