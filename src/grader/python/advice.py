"""Tells a student what to fix, wherever `grade` would ask a person to review the mark.

Students see this advice at once, so it never quotes what a program wrote about a maze that is not visible.
"""

from __future__ import annotations

import re

from marking import Attempt, Json, Mark, Standing, Trial, best_mark

# The advice by the code that `grade` gives to the doubt. A syntax error alone is no doubt there.
ADVICE = {
    "answer-form": "Write only the verdict, in capitals, as the first word of answer-maze.txt.",
    "answer-elsewhere": "Write the verdict to answer-maze.txt. It does not count on the screen or in another file.",
    "maze-path": 'Open the maze as "maze.txt", with no folder, and do not ask for its name.',
    "never-called": "Your program defines main, but does not call it. Add main() as the last line.",
    "recursion-limit": "Your recursion goes deeper than Python allows. Use a loop, or call sys.setrecursionlimit.",
    "beyond-handout": "A maze can have more gaps in its border. Check that a neighbour is inside before you read it.",
    "timeout": "With {python}, your program ran out of time. Look for a loop that never ends, or for repeated work.",
    "missing-module": "Your program imports a module that {python} does not have here. Use only the standard library "
    "and the files that you submit.",
    "environment": "Your program stops with an error that may not happen on your computer. Here it runs with {python}, "
    "little memory, and only the files that you submit. Do not use your own computer's folders.",
    "syntax-error": "{python} cannot read your program because of a syntax error. Fix it for this version.",
    "not-a-verdict": "One of your answers is not a verdict. Write ALIVE, DEAD or STUCK, spelled exactly like that.",
    "no-verdict": "Your program gives no verdict for any maze. It must read maze.txt and write ALIVE, DEAD or STUCK to "
    "answer-maze.txt, with no menu and no questions.",
    "minotaur-mazes": "Mazes with a minotaur count for ALIVE and STUCK too. Answer DEAD only if there is a route, and "
    "every route has a minotaur on it.",
    "second-file": "These programs earned no points: {files}. If one is your solution, submit it alone.",
}
VARIATION = (
    " A second program earns points here if it gives every right verdict, followed by the shortest route's length. "
    "Ask your teacher to mark any other variation."
)


def cause_of_failure(rules: Json, attempt: Attempt, gives_verdicts: bool) -> str | None:
    """Returns the code of the advice for a failed attempt, or None if only the program's logic is at fault."""
    if attempt.run.status is None:
        return "timeout"
    if gives_verdicts and attempt.verdict:
        return None
    if attempt.has_syntax_error:
        return "syntax-error"
    if "No module named" in attempt.last_error:
        return "missing-module"
    if attempt.run.status < 0 or re.search(rules["environment_errors"], attempt.last_error):
        return "environment"
    if attempt.got:
        return "not-a-verdict"
    return None if gives_verdicts else "no-verdict"


def gives_verdicts(standing: Standing) -> bool:
    """Returns true unless the program's only verdict is outside the answer file and the same on every maze."""
    verdicts = {attempt.verdict for attempt in standing.attempts} - {None}
    return len(verdicts) > 1 or any(attempt.answered for attempt in standing.attempts)


def advice_on_failures(rules: Json, standing: Standing) -> dict[str, str]:
    """Returns advice by code. It quotes an error only from a visible case, or if every maze gives the same one."""
    attempts, has_verdicts = standing.attempts, gives_verdicts(standing)
    is_always_the_same = len(attempts) > 1 and len({attempt.run.stderr for attempt in attempts}) == 1
    advice: dict[str, str] = {}
    for case in standing.failed:
        code = cause_of_failure(rules, attempts[case], has_verdicts)
        if code:
            may_quote = is_always_the_same or rules["cases"][case]["visibility"] == "visible"
            error = attempts[case].run.stderr if may_quote and code != "timeout" else ""
            advice.setdefault(code, (ADVICE[code].format(python=standing.trial.python) + "\n" + error).strip())
    return advice


def advice_on_technicalities(rules: Json, trials: list[Trial], lenient: Mark) -> list[tuple[str, str]]:
    """Returns advice on each technicality that is not accepted, and that costs points or cases."""
    every = set(rules["technicalities"])
    codes = [code for code in rules["technicalities"] if code not in rules["accepted"] and gives_verdicts(lenient.main)]
    costly = [code for code in codes if best_mark(rules, trials, every - {code}).merit() < lenient.merit()]
    return [(code, ADVICE[code]) for code in costly]


def advise(rules: Json, trials: list[Trial], mark: Mark) -> list[tuple[str, str]]:
    """Returns each piece of advice with its code."""
    every, criteria = set(rules["technicalities"]), rules["scheme"]["criteria"]
    lenient = best_mark(rules, trials, every)
    main = lenient.main
    advice = advice_on_technicalities(rules, trials, lenient)
    failures = advice_on_failures(rules, main)
    advice += failures.items()
    for trial in trials:
        if main.failed and trial is not main.trial and trial.file == main.trial.file:
            # Other errors are to be expected under the Python that the program was not written for.
            for code, text in advice_on_failures(rules, Standing(rules, trial, every)).items():
                if code == "timeout" and code not in failures or code == "syntax-error" and code in failures:
                    advice.append((code, text))
    if not failures and any(case in main.failed for criterion in criteria for case in criterion["fallback"]):
        advice.append(("minotaur-mazes", ADVICE["minotaur-mazes"]))
    if mark.unmarked_files and mark.earned != [criterion["points"] for criterion in criteria]:
        has_advanced_tier = any(criterion["tier"] == "advanced" and criterion["points"] for criterion in criteria)
        text = ADVICE["second-file"].format(files=", ".join(mark.unmarked_files))
        advice.append(("second-file", text + VARIATION if has_advanced_tier else text))
    return advice
