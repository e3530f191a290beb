use crate::support::*;

#[test]
fn every_sample_has_its_sweeps_and_findings() {
    for row in expected().into_iter().filter(|row| !row[4].is_empty()) {
        let run = run(&["check", "--json", &row[0]]);
        let report = run.json();
        let codes: Vec<&str> =
            report["findings"].as_array().unwrap().iter().map(|f| f["code"].as_str().unwrap()).collect();
        let fair = row[4] == "none";
        assert_eq!(codes.join(","), if fair { "" } else { &row[4] }, "{}", row[0]);
        assert_eq!(
            (report["sweeps_needed"].as_u64(), report["fair"].as_bool()),
            (row[3].parse().ok(), Some(fair)),
            "{}",
            row[0]
        );
        assert_eq!(run.status, i32::from(!fair));
    }
}

#[test]
fn a_repaired_file_is_not_canonical() {
    for row in expected().into_iter().filter(|row| row[0].starts_with("as-saved/")) {
        let run = run(&["check", &row[0]]);
        assert!(run.status == 1 && run.out.contains("not-canonical"), "{}", run.out);
    }
    assert_eq!(run(&["check", "../stored/maze-v1.ron", "--json"]).json()["findings"][1]["code"], "moved-ends");
    assert_eq!(run(&["check", "rules/sweep-limit.txt", "refused/tab.txt"]).status, 2);
}
