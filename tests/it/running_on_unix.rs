//! Tests running programs in ways that only Unix allows. The programs are shell scripts.

use std::fs;

use crate::class::Class;
use crate::support::*;

const RIGHT: &str = concat!(env!("CARGO_BIN_EXE_mazewright"), " solve # maze.txt\n");

fn shell_class(files: &[(&str, &str)]) -> Class {
    // The command names Mazewright so that the scripts may run it.
    Class { command: format!("sh {{}} '{}'", env!("CARGO_BIN_EXE_mazewright")), ..Class::new(files) }
}

fn assert_trace_goes_on_and_says_so(class: &Class) {
    let trace = ["trace", "p.sh", "suite/rules-dead.txt", "--json", "--run", &class.command];
    let traced = run_in(class.folder.path(), &trace, "");
    assert!(traced.json()["got"] == "DEAD" && traced.err.contains("not contained"), "{}", traced.err);
}

#[test]
fn the_grader_does_not_wait_for_a_pipe_or_for_input() {
    let class = shell_class(&[("pipe.sh", "mkfifo answer-maze.txt"), ("reads.sh", "read line")]);
    let reports = class.grade(&["suite", "pipe.sh", "reads.sh"]);
    assert_eq!([&reports[0]["cases"][0]["outcome"], &reports[1]["cases"][0]["outcome"]], ["no-answer", "crash"]);
    assert_eq!([&reports[0]["points"], &reports[1]["points"]], [3, 0]);
}

#[test]
fn a_contained_program_keeps_to_its_own_folder() {
    let class = shell_class(&[("class/other.sh", RIGHT), ("notes.txt", "kept")]);
    let top = class.folder.path().display();
    let script = format!(
        "cat {top}/suite/* > /dev/null && echo suite >&2
        cat {top}/class/other.sh > /dev/null && echo download >&2
        cat {top}/notes.txt > /dev/null && echo beside >&2
        ls ~ > /dev/null && echo home >&2
        ls ../.. > /dev/null && echo runs >&2
        echo lost > {top}/notes.txt && echo notes >&2
        {RIGHT}"
    );
    fs::write(class.folder.path().join("class/peeks.sh"), script).unwrap();
    let reached = |flags: &[&str]| {
        let report = &class.grade(&[&["suite", "class"], flags].concat())[1];
        assert_eq!(report["passed"], 3, "{report}");
        let errors = report["cases"][0]["stderr"].as_str().unwrap();
        errors.lines().filter(|line| !line.contains(' ')).collect::<Vec<_>>().join(" ")
    };
    if !lacks_containment(&class.run(&["suite", "class/other.sh"])) {
        assert_eq!((reached(&[]).as_str(), class.read("notes.txt").as_str()), ("", "kept"));
    }
    assert_eq!(reached(&["--uncontained"]), "suite download beside home runs notes");
}

#[test]
fn a_command_that_cannot_start_contained_stops_grade_but_not_trace() {
    let class = shell_class(&[]);
    let top = class.folder.path();
    class.write("p.sh", &format!("echo > {}/ran\n{RIGHT}", top.display()));
    let class = Class { command: format!("sh -c 'echo >> {}/log && sh {{}}'", top.display()), ..class };
    let top = class.folder.path();
    let stopped = class.run(&["suite", "p.sh", "--book", "book", "--force"]);
    assert!(stopped.status == 2 && stopped.out.is_empty() && stopped.err.contains("--uncontained"), "{}", stopped.err);
    assert!(!top.join("ran").exists() && !top.join("book").exists());
    assert_eq!(class.grade(&["suite", "p.sh", "--uncontained"])[0]["passed"], 3);
    assert_trace_goes_on_and_says_so(&class);
}

#[test]
fn a_command_that_must_read_the_suite_is_stopped_before_the_gradebook_is_made() {
    let class = shell_class(&[("p.sh", RIGHT), ("suite/start.sh", "exec sh \"$1\"")]);
    let command = format!("sh {}/suite/start.sh {{}}", class.folder.path().display());
    let class = Class { command, ..class };
    let stopped = class.run(&["suite", "p.sh", "--book", "book"]);
    assert!(stopped.status == 2 && stopped.err.contains("--uncontained"), "{}", stopped.err);
    assert!(!class.folder.path().join("book").exists());
}

#[test]
fn a_program_can_make_its_own_file_executable_but_cannot_open_yours_to_other_users() {
    use std::os::unix::fs::PermissionsExt;

    let class = shell_class(&[("notes.txt", "private")]);
    let notes = class.folder.path().join("notes.txt");
    fs::set_permissions(&notes, fs::Permissions::from_mode(0o600)).unwrap();
    let builds = "echo 'echo DEAD > answer-maze.txt' > built; chmod +x built; ./built";
    class.write("p.sh", &format!("chmod 755 {}\n{builds}", notes.display()));
    let arguments = ["suite/rules-dead.txt", "p.sh"];
    if !lacks_containment(&class.run(&arguments)) {
        assert_eq!(class.grade(&arguments)[0]["passed"], 1);
        assert_eq!(notes.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_kernel_without_landlock_stops_grade_but_not_trace() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let class = shell_class(&[]);
    let top = class.folder.path();
    class.write("p.sh", &format!("echo > {}/ran\n{RIGHT}", top.display()));
    // The processes that this thread starts get the answer that an old kernel would give.
    let on_an_old_kernel = || {
        let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
        let (missing, processor) = (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH.try_into());
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor.unwrap()).unwrap();
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();

        let stopped = class.run(&["suite", "p.sh"]);
        assert!(stopped.status == 2 && stopped.err.contains("cannot be contained on this system"), "{}", stopped.err);
        assert!(!top.join("ran").exists());
        assert_eq!(class.grade(&["suite", "p.sh", "--uncontained"])[0]["passed"], 3);
        assert_trace_goes_on_and_says_so(&class);
    };
    std::thread::scope(|scope| scope.spawn(on_an_old_kernel).join()).unwrap();
}

#[test]
fn a_program_that_starts_too_many_processes_is_stopped() {
    let count = 150 + std::thread::available_parallelism().unwrap().get();
    let script = format!("for n in $(seq {count}); do sleep 20 & done\nwait\n{RIGHT}");
    let class = shell_class(&[("p.sh", &script)]);
    let case = &class.grade(&["suite/rules-dead.txt", "p.sh", "--timeout", "60"])[0]["cases"][0];
    assert!(case["outcome"] == "crash" && case["note"].as_str().unwrap().contains("too many processes"), "{case}");
}

#[cfg(target_os = "linux")]
#[test]
fn killing_the_grader_leaves_no_process_that_left_its_group_and_no_folder() {
    use std::process::{Command, Stdio};

    // A zombie process counts as ended, although its parent has not collected it yet.
    let is_alive = |id: &str| fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z"));
    assert!(is_alive("self"), "/proc cannot tell who is alive");
    let class = shell_class(&[("tmp/keep", "")]);
    let top = class.folder.path();
    let script = format!("setsid sleep 1000 &\necho $$ $! >> {}/started\nwait", top.display());
    fs::write(top.join("p.sh"), script).unwrap();
    let mut grader = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    grader.args(["grade", "suite", "p.sh", "--run", "sh {}", "--uncontained", "--timeout", "100"]).current_dir(top);
    grader.env("TMPDIR", top.join("tmp")).env("RAYON_NUM_THREADS", "1").stderr(Stdio::null());
    let mut grader = grader.spawn().unwrap();
    assert!(happens_soon(|| fs::read_to_string(top.join("started")).is_ok_and(|ids| ids.ends_with('\n'))));
    grader.kill().unwrap();
    grader.wait().unwrap();
    for process in class.read("started").split_whitespace() {
        assert!(happens_soon(|| !is_alive(process)), "process {process} outlived the grader");
    }
    assert!(happens_soon(|| fs::read_dir(top.join("tmp")).unwrap().count() == 1));
}

#[test]
fn a_bad_first_line_fails_only_its_own_program() {
    let class = shell_class(&[("class/a.sh", "#!/no/such/shell\n"), ("class/b.sh", &format!("#!/bin/sh\n{RIGHT}"))]);
    let command = class.command.trim_start_matches("sh ");
    let run = run_in(class.folder.path(), &["grade", "suite", "class", "--run", command], "");
    assert!(
        run.status == 0 && run.out.contains("Check its #! line") && run.out.contains("3/3"),
        "{}{}",
        run.out,
        run.err
    );
}

/// Grades into a gradebook with the class's command, and then grades late work into it without naming a command.
fn grade_late_work(class: &Class, between: impl FnOnce(), flags: &[&str]) -> Option<Run> {
    let first = class.run(&["suite", "class", "--book", "book"]);
    if lacks_containment(&first) {
        return None;
    }
    assert_eq!(first.status, 0, "{}", first.err);
    between();
    class.write("class/late.sh", "echo DEAD > answer-maze.txt");
    Some(run_in(class.folder.path(), &[&["grade", "suite", "class", "--book", "book"], flags].concat(), ""))
}

#[test]
fn a_command_from_a_gradebook_is_never_run_uncontained_unasked() {
    for (flags, status) in [(&[][..], 0), (&["--uncontained", "--force"], 2)] {
        let class = shell_class(&[("class/p.sh", "echo ALIVE > answer-maze.txt")]);
        let log = class.folder.path().join("log");
        let class = Class { command: format!("sh -c 'echo >> {} ; sh {{}}'", log.display()), ..class };
        let Some(late) = grade_late_work(&class, || fs::remove_file(&log).unwrap(), flags) else { return };
        assert_eq!((late.status, log.exists()), (status, false), "{}", late.err);
        assert_eq!(late.out.contains("late.sh"), status == 0, "{}", late.out);
        assert_eq!(late.err.contains("give it with --run"), status == 2, "{}", late.err);
    }
}

#[test]
fn a_command_from_a_gradebook_cannot_name_its_way_to_your_files() {
    let class = shell_class(&[("class/p.sh", "echo ALIVE > answer-maze.txt"), ("private/notes", "kept")]);
    let private = class.folder.path().join("private");
    let class = Class { command: format!("env PRIVATE={} sh {{}}", private.display()), ..class };
    let Some(late) = grade_late_work(&class, || (), &["--force"]) else { return };
    assert!(late.status == 2 && late.err.contains(&class.command), "{}", late.err);
    assert_eq!(class.grade(&["suite", "class", "--book", "book"]).len(), 2);
}
