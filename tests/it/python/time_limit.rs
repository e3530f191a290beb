//! What counts against a Python program's time limit.

use serde_json::json;

use super::interpreters::{python2, python3};
use super::programs::before_handout;
use super::submission::*;

#[track_caller]
fn assert_passes_in_both_pythons(start: &str) {
    let submission = Submission::new(before_handout(start));
    for python in [python3(), python2()] {
        let report = submission.grade(&["--timeout", "3", "--run", &format!("\"{python}\" {{}}")]);
        assert_fields(&report["cases"][0], json!({"outcome": "pass", "stderr": ""}));
        assert_fields(&report, json!({"passed": 3, "review": []}));
    }
}

#[test]
#[ignore = "needs Python 2 and 3"]
fn sleeping_and_waiting_for_the_clock_cost_nothing_in_python2_and_3() {
    assert_passes_in_both_pythons(
        "import time
from time import sleep
class Animation:
    pause = time.sleep
start = time.time()
time.sleep(500); sleep(0.1); Animation().pause(500)
assert 1000 < time.time() - start < 1100
while time.time() < start + 2000:
    sleep(1)",
    );
}

#[test]
#[ignore = "needs Python 2 and 3"]
fn waiting_for_a_thread_still_works_in_python2_and_3() {
    assert_passes_in_both_pythons(
        "import threading, time
done, finished = [], threading.Event()
threading.Timer(0.05, done.append, [1]).start()
time.sleep(500)
assert done
threading.Timer(0.2, finished.set).start()
assert finished.wait(60)",
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python 3"]
fn the_limit_counts_the_work_of_all_processes_and_not_the_time_that_passes() {
    let outcome =
        |start| Submission::new(before_handout(start)).grade(&["--timeout", "1"])["cases"][0]["outcome"].clone();
    assert_eq!(outcome("import select; select.select([], [], [], 1.5)"), "pass");
    assert_eq!(outcome("import select; select.select([], [], [])"), "timeout");
    let works_in_a_child = "import os
if os.fork() == 0:
    while sum(os.times()[:2]) < 2: pass
    os._exit(0)
os.wait()";
    assert_eq!(outcome(works_in_a_child), "timeout");
}
