use serde_json::{Value, json};

fn explain(maze: &str, flags: &[&str]) -> String {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("mazewright");
    let output = command.args(["explain", "-"]).args(flags).write_stdin(maze).assert().success();
    String::from_utf8(output.get_output().stdout.clone()).unwrap()
}

#[test]
fn a_dead_maze_has_its_barrier_and_flips() {
    let maze = "#####\n  M #\n# #  \n#####\n";
    let report: Value = serde_json::from_str(&explain(maze, &["--json"])).unwrap();
    assert_eq!(report["verdict"], "DEAD");
    assert_eq!(report["barrier"], json!([[0, 1], [1, 2], [2, 2], [3, 1]]));
    assert_eq!(report["flips"], json!({"ALIVE": [[2, 2]], "STUCK": [[1, 0], [1, 1], [1, 3], [2, 3], [2, 4]]}));
    assert!(explain(maze, &[]).contains("It becomes ALIVE by 1 one-cell change: (2, 2)."));
}

#[test]
fn an_alive_maze_has_no_barrier_and_the_reading_flags_apply() {
    let report: Value = serde_json::from_str(&explain("#####\n  # #\n#####\n", &["--json", "--exit", "1,1"])).unwrap();
    assert_eq!((&report["verdict"], &report["barrier"]), (&json!("ALIVE"), &json!([])));
    assert_eq!(report["flips"], json!({"DEAD": [], "STUCK": [[1, 0], [1, 1]]}));
}
