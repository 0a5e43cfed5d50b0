//! Files that do not compile: what they cost, and what the student is told.

use super::hitting_by;
use crate::support::*;

/// The place of `code` in the reference, as the compiler writes it.
fn place_of(code: &str) -> String {
    let reference = text(SHIP_REFERENCE);
    let above = &reference[..reference.find(code).unwrap()];
    format!("ship.rs:{}:", above.matches('\n').count() + 1)
}

#[test]
fn a_slip_costs_its_own_step_though_later_steps_need_its_code() {
    let graded = grade("ship", &ship_with("        })\n", "        });\n"));
    graded.assert_loses(&[3], "graded", "remove this semicolon");
    let step = stages()[0].steps[2].checks.len();
    assert_eq!(graded.failures().len(), step);
    assert_has(&graded.notes, "ship.rs does not compile");
    assert_has(graded.advice(), "Remove that `;`");
}

#[test]
fn slips_in_two_steps_go_to_review_and_keep_their_own_lines() {
    // rustc reports the bad bracket alone, and the other error only once that is out of the way.
    let source = ship_with("(ShipError::ZeroLength);", "(ShipError::ZeroLength;");
    let graded = grade("ship", &changed(&source, APPLY_HIT, "num_hits += 1;"));
    graded.assert_loses(&[3, 5], "review", "does not compile");
    assert_has(graded.failures().last().unwrap().1, &place_of(APPLY_HIT));
}

#[test]
fn the_first_error_in_the_file_is_shown_first_with_a_count_of_the_rest() {
    let source = ship_with(
        "use std::fmt;",
        "use std::fmt; use std::collection::HashMap;",
    );
    let source = changed(&source, APPLY_HIT, "let _: Option<u8> = Some(\"one\");");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ship.rs");
    std::fs::write(&file, source).unwrap();
    let page = run(kit_in(root()).arg("grade").arg(&file)).out;
    let (first, rest) = page.split_once("There is 1 more error").unwrap();
    assert_has(first, &place_of("use std::fmt;"));
    assert_has(rest, &place_of(APPLY_HIT));
    assert!(!page.contains("library/core"), "{page}");
}

#[test]
fn a_slip_that_no_check_runs_still_costs_a_check() {
    let graded = grade(
        "ship",
        &(text(SHIP_REFERENCE) + "fn unused() -> u8 { missing }"),
    );
    graded.assert_loses(&[2], "graded", "cannot find value `missing`");
    assert_eq!(graded.failures().len(), 1);
}

#[test]
fn a_struct_that_lacks_its_lifetime_everywhere_costs_its_step() {
    let source = changed(&text("game/src/stats.rs"), "&'a [", "&[");
    let source = changed(&source, "Streaks<'a>", "Streaks").replace("Streaks<'_>", "Streaks");
    grade("stats", &source).assert_loses(&[3], "graded", "missing lifetime");
}

#[test]
fn a_missing_function_costs_the_checks_that_call_it() {
    let reference = text(SHIP_REFERENCE);
    let no_display = &reference[..reference.find("impl fmt::Display").unwrap()];
    grade("ship", no_display).assert_loses(&[5], "graded", "Display");
}

#[test]
fn the_compiler_shows_a_student_no_variable_of_the_graders() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ship.rs");
    let peek = "panic!(\"{:?}\", option_env!(\"CANVAS_TOKEN\"));";
    std::fs::write(&file, ship_with(APPLY_HIT, peek)).unwrap();
    let mut kit = kit_in(root());
    kit.args(["grade", "--json"])
        .arg(&file)
        .env("CANVAS_TOKEN", "secret");
    Graded::new(run(&mut kit)).assert_loses(&[5], "graded", ": None");
}

#[test]
#[ignore = "slow: waits for the compiler's time limit"]
fn what_cannot_be_built_at_all_goes_to_review() {
    let unknown = ship_with("num_hits: usize,", "num_hits: Unheard<Of>,");
    grade("ship", &unknown).assert(0.0, "review", "cannot find type `Unheard`");
    let endless = "#[allow(long_running_const_eval)] const NEVER: u8 = loop {};";
    grade("ship", &(text(SHIP_REFERENCE) + endless)).assert(0.0, "review", "time limit");
    let nested = "(".repeat(20_000) + &")".repeat(20_000);
    hitting_by(&nested).assert(0.0, "review", "nested too deeply");
}

#[test]
#[ignore = "slow: repairs scores of files"]
fn the_usual_slips_cost_at_most_their_step_and_get_their_advice() {
    let folder = Folder::solved();
    for stage in stages().iter().filter(|stage| !stage.optional) {
        let (id, name) = (stage.id(), stage.name());
        let slips = fixture(&format!("slips/{name}.toml"));
        folder.write(&format!("exercises/{id}/mistakes.toml"), &slips);
        let answer = fixture(&format!("released/{name}.rs"));
        folder.write(&format!("exercises/{id}/released.rs"), &answer);

        let ran = folder.kit(&["verify", name, "--only", "slip"]);
        assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
        assert!(!ran.out.contains("costs more"), "{}", ran.out);
        for slip in slips
            .split("[[slip]]\nname = \"")
            .filter(|slip| slip.contains("\nadvice = "))
        {
            let name = slip.split('"').next().unwrap();
            assert!(
                !ran.out.contains(&format!("no advice: {name}\n")),
                "{}",
                ran.out
            );
        }
    }
}
