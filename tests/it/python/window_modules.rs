//! Programs that use `turtle` or `tkinter`. The grader replaces those modules, so that no window opens.

use serde_json::json;

use super::programs::*;
use super::submission::*;

#[test]
#[ignore = "needs Python 3"]
fn a_program_that_draws_passes_with_no_note() {
    let report = Submission::new(draws()).grade(&[]);
    assert_fields(&report, json!({"passed": 3}));
    assert_fields(&report["cases"][0], json!({"note": null}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_named_turtle_can_import_turtle() {
    assert_fields(&Submission::named("turtle.py", draws()).grade(&[]), json!({"passed": 3}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_subclass_of_turtle_keeps_its_own_methods() {
    let source = before_handout(include_str!("programs/turtle_subclass.py"));
    assert_fields(&Submission::new(source).grade(&[]), json!({"passed": 3}));
}

#[test]
#[ignore = "needs Python 3"]
fn both_spellings_of_tkinter_can_be_imported() {
    assert_fields(&Submission::new(before_handout("import Tkinter, tkinter")).grade(&[]), json!({"passed": 3}));
}

#[test]
#[ignore = "needs Python 3"]
fn widgets_and_their_variables_work() {
    assert_fields(&Submission::new(uses_widgets()).grade(&[]), json!({"passed": 3}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_function_that_is_started_by_a_timer_runs() {
    let source = inside_main(HANDOUT) + "import tkinter; top = tkinter.Tk(); top.after(50, main); top.mainloop()\n";
    assert_fields(&Submission::new(source).grade(&[]), json!({"points": 12}));
}
