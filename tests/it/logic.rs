use mazewright::Direction::{East, North, South};
use mazewright::logic::*;
use mazewright::{Cell, Pos, Verdict};
use proptest::prelude::*;

use crate::support::*;

fn parse(text: &str) -> Formula {
    text.parse().unwrap()
}

fn symbols() -> [Symbol; 4] {
    ["A", "B", "C^1", "P[3,4]_2"].map(|name| Symbol::new(name).unwrap())
}

fn table(formula: &Formula) -> Vec<bool> {
    (0..16)
        .map(|row| {
            formula
                .truth(&symbols().into_iter().zip(0..).map(|(symbol, bit)| (symbol, row >> bit & 1 == 1)).collect())
                .unwrap()
        })
        .collect()
}

fn formulas() -> impl Strategy<Value = Formula> {
    prop::sample::select(symbols().to_vec()).prop_map(Formula::from).prop_recursive(5, 24, 2, |inner| {
        (inner.clone(), inner, 0..5).prop_map(|(a, b, operator)| match operator {
            0 => !a,
            1 => a & b,
            2 => a | b,
            3 => a >> b,
            _ => a % b,
        })
    })
}

#[test]
fn the_known_results() {
    let logic = |arguments: &[&str]| run(&[&["logic"], arguments].concat()).out;
    let one = "(A | B) & (~A % (~B | C)) & (~A | ~B | C)";
    assert_eq!(logic(&["model", one]), "A=false B=true C=true\n");
    assert_eq!(logic(&["entails", one, "¬A ∧ B ∧ C"]), "true\n");
    assert_eq!(logic(&["model", "(C % (B | D)) & (A >> (~B & ~D)) & (~(B & ~C) >> A) & (~D >> C)"]), "unsatisfiable\n");
    let life = "(Alive_1 % (Alive_0 & ~Killed_0 | ~Alive_0 & Born_0)) & ~(Alive_0 & Born_0) & Born_0";
    assert_eq!([logic(&["entails", life, "Alive_1"]), logic(&["entails", life, "Killed_0"])], ["true\n", "false\n"]);
    assert_eq!(logic(&["cnf", "A >> B & C"]), "(~A | B) & (~A | C)\n");
}

#[test]
fn operators_bind_in_order_and_faults_point_at_their_column() {
    assert_eq!(parse("~A & B | C → D ↔ E"), parse("((((~A) & B) | C) >> D) % E"));
    assert_eq!(parse("A >> B >> C"), parse("A >> (B >> C)"));
    for (text, at) in [
        ("A & b", 5),
        ("(A | B", 7),
        ("¬A B", 4),
        ("A > B", 3),
        ("P[1,]", 5),
        ("A)", 2),
        ("", 1),
        (&"(".repeat(9999), 202),
        (&"A%".repeat(9999), 403),
    ] {
        assert!(matches!(text.parse::<Formula>(), Err(Error::Syntax { column, .. }) if column == at), "{text:.20}");
    }
}

#[test]
fn a_huge_cnf_is_refused_though_the_formula_can_be_solved() {
    let formula = disjoin((0..40).map(|n| parse(&format!("A{n} & B{n}"))));
    assert!(matches!(to_cnf(&formula), Err(Error::TooLarge(_))) && find_model(&formula).is_some());
}

#[test]
fn counting_formulas_match_their_tables() {
    let literals = symbols().map(Formula::from);
    let rows = |test: fn(u32) -> bool| (0..16u32).map(|row| test(row.count_ones())).collect::<Vec<_>>();
    assert_eq!(
        [at_least_one, at_most_one, exactly_one].map(|build| table(&build(&literals))),
        [rows(|n| n >= 1), rows(|n| n <= 1), rows(|n| n == 1)]
    );
}

#[test]
fn the_location_query_follows_actions_sensors_and_other_successors() {
    let (maze, start) = (mazewright::read(b"####\n   #\n#   \n####\n").unwrap().maze, Pos::new(1, 0));
    let ask = |physics: &Physics, actions: &[_], row, col| {
        physics.locate(start, actions, Pos::new(row, col)).unwrap().certainty()
    };
    let physics = Physics::new(&maze);
    assert_eq!(ask(&physics, &[Some(East), Some(South)], 2, 1), Certainty::Certainly);
    assert_eq!(ask(&physics, &[None, None], 2, 1), Certainty::Possibly);
    assert_eq!(ask(&physics, &[None, None], 1, 1), Certainty::CertainlyNot);
    assert_eq!(ask(&physics, &[Some(North)], 1, 0), Certainty::Contradiction);
    let sensed =
        Physics::new(&maze).with_sensors(|time| if time == 1 { Physics::moves(South, 1).into() } else { conjoin([]) });
    assert_eq!(ask(&sensed, &[None, None], 2, 1), Certainty::Certainly);
    let rooted = Physics::new(&maze)
        .with_successors(|pos, time| Formula::from(Physics::at(pos, time)) % Physics::at(pos, time - 1).into());
    assert_eq!(ask(&rooted, &[Some(North)], 1, 0), Certainty::Certainly);
}

#[test]
fn plan_prints_actions_and_writes_well_formed_dimacs() {
    let folder = tempfile::tempdir().unwrap();
    let report = run_in(folder.path(), &["plan", "-", "--json", "--dimacs", "f.cnf"], "###\n M \n###\n").json();
    assert_eq!(report, serde_json::json!({"verdict": "DEAD", "moves": 2, "actions": ["East", "East"]}));
    let text = std::fs::read_to_string(folder.path().join("f.cnf")).unwrap();
    let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with('c')).collect();
    assert!(lines[0].starts_with("p cnf ") && lines[0].ends_with(&format!(" {}", lines.len() - 1)));
    let literal =
        |word: &str| word.strip_prefix('-').map_or_else(|| format!("V{word}"), |number| format!("~V{number}"));
    assert!(
        find_model(&conjoin(
            lines[1..]
                .iter()
                .map(|line| disjoin(line.split(' ').filter(|&word| word != "0").map(|word| parse(&literal(word)))))
        ))
        .is_some()
    );
    assert_eq!(run(&["plan", "rules/stuck.txt", "--json"]).json()["moves"], serde_json::Value::Null);
}

#[test]
fn a_large_maze_is_refused_only_if_its_plan_is_long() {
    let mut maze = mazewright::read(include_bytes!("../../mazes/rooms-150x150-dead.txt")).unwrap().maze;
    assert!(matches!(plan(&maze), Err(Error::TooLarge(_))));
    let ends = maze.ends();
    maze.set_ends(mazewright::Ends { exit: Pos::new(1, 1), ..ends }).unwrap();
    assert_eq!(plan(&maze).unwrap().actions(), [East]);
    maze.set_ends(ends).unwrap();
    maze.set(ends.exit, Cell::Wall);
    assert_eq!(plan(&maze).unwrap().verdict(), Verdict::Stuck);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn everything_agrees_with_truth_tables(formula in formulas(), other in formulas()) {
        let (truths, cnf) = (table(&formula), to_cnf(&formula).unwrap());
        prop_assert_eq!(&parse(&formula.to_string()), &formula);
        prop_assert_eq!(&table(&cnf), &truths);
        prop_assert!(cnf.to_string().split(" & ").all(|clause| !clause.trim_matches(['(', ')']).contains(['(', '&', '%', '>'])));
        prop_assert_eq!(find_model(&formula).map(|model| formula.truth_of_negation(&model)), truths.contains(&true).then_some(Some(false)));
        prop_assert_eq!(entails(&formula, &other), truths.iter().zip(table(&other)).all(|(&premise, conclusion)| !premise || conclusion));
    }

    #[test]
    fn the_two_solvers_agree_and_plans_are_shortest(maze in mazes_with_any_ends(10)) {
        let plan = plan(&maze).unwrap();
        prop_assert_eq!(plan.verdict(), mazewright::solve(&maze).verdict());
        let mut floor = maze.clone();
        maze.size().positions().filter(|&pos| plan.verdict() == Verdict::Dead && maze.get(pos) == Cell::Minotaur).for_each(|pos| floor.set(pos, Cell::Corridor));
        if let Some((_, moves)) = best_route(&floor) {
            let end = plan.actions().iter().try_fold(maze.ends().entrance, |pos, &way| maze.size().step(pos, way).filter(|&next| floor.get(next) == Cell::Corridor));
            prop_assert_eq!((end, plan.actions().len()), (Some(maze.ends().exit), moves));
        }
    }
}
