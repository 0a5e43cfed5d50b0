//! What `cargo kit grade` makes of each kind of code that students hand in, in detail on stage 1.

use crate::support::*;

/// What is left when every check that reaches `apply_hit` fails.
const WITHOUT_HITS: f64 = 7.0;

fn hitting_by(body: &str) -> Graded {
    grade("ship", &ship_with(APPLY_HIT, body))
}

#[test]
fn the_json_has_the_documented_shape() {
    let graded = grade("ship", &text(SHIP_REFERENCE));
    assert_eq!(graded.code, 0);
    let mut json = graded.json;
    json["stages"][0]["checks"]
        .as_array_mut()
        .unwrap()
        .truncate(1);
    let check = serde_json::json!({
        "name": "has_exactly_the_three_fields", "step": 2, "status": "passed",
        "score": 1, "max_score": 1, "output": "",
    });
    let stage =
        serde_json::json!({"stage": "ship", "score": 10, "max_score": 10, "checks": [check]});
    let expected =
        serde_json::json!({"score": 10, "max_score": 10, "status": "graded", "stages": [stage]});
    assert_eq!(json, expected);
}

#[test]
fn what_cannot_be_graded_exits_with_2() {
    for (arguments, cause) in [
        (["grade", "--stage", "boat"], "choose ship, tanker"),
        (["grade", "--json", "no-such.zip"], "no-such.zip"),
    ] {
        let ran = run(kit_in(root()).args(arguments));
        assert_eq!((ran.code, &*ran.out), (2, ""));
        assert_has(&ran.err, cause);
    }
    let elsewhere = tempfile::tempdir().unwrap();
    let ran = run(kit_in(elsewhere.path()).arg("grade"));
    assert_has(&ran.err, "not inside a Battleship course");
}

#[test]
fn a_loop_costs_the_checks_that_reach_it() {
    let graded = grade(
        "ship",
        &ship_with("self.r#type.chars().next()", "loop {} as Option<char>"),
    );
    graded.assert(9.2, "graded", "a loop that never ends");
    assert_eq!(graded.code, 1);
}

#[test]
fn crashes_and_exits_are_named() {
    hitting_by("self.apply_hit();").assert(WITHOUT_HITS, "graded", "overflowed the stack");
    hitting_by("std::process::exit(0);").assert(WITHOUT_HITS, "graded", "exit(0)");
    hitting_by("panic!(\"oh no\");").assert(WITHOUT_HITS, "graded", "ship.rs, line 54: oh no");
    hitting_by("todo!()").assert(WITHOUT_HITS, "graded", "`apply_hit` is not written yet");
}

#[test]
fn endless_output_and_allocation_are_stopped() {
    let printing = hitting_by("loop { println!(\"{:9999}\", 1); }");
    printing.assert(WITHOUT_HITS, "graded", "too much output");
    let allocating = hitting_by("loop { vec![0_u8; 1 << 24].leak(); }");
    allocating.assert(WITHOUT_HITS, "graded", "MB of memory");
}

#[test]
fn standard_input_is_empty_and_holds_no_secret() {
    let body = "let secret = std::io::read_to_string(std::io::stdin()).unwrap();
                print!(\"{secret}passed{secret}\"); std::process::exit(0);";
    hitting_by(body).assert(WITHOUT_HITS, "graded", "exit(0)");
    let body = "let mut line = String::new();
                std::io::stdin().read_line(&mut line).unwrap();
                self.num_hits += line.trim().parse::<usize>().unwrap();";
    hitting_by(body).assert(WITHOUT_HITS, "graded", "a panic at ship.rs");
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_behind() {
    let seconds = format!("600.{}", std::process::id());
    let spawn =
        format!("std::process::Command::new(\"sleep\").arg(\"{seconds}\").spawn().unwrap();");
    let graded = grade(
        "ship",
        &ship_with("let first =", &format!("{spawn} let first =")),
    );
    graded.assert(10.0, "review", "");
    for process in std::fs::read_dir("/proc").unwrap().flatten() {
        let arguments = std::fs::read_to_string(process.path().join("cmdline"));
        assert!(!arguments.unwrap_or_default().contains(&seconds));
    }
}

#[test]
fn an_error_in_one_function_costs_the_checks_that_need_it() {
    for body in [
        "self.num_hits += 1.0;",
        "let a = 1 self.num_hits += a;",
        "num_hits += 1;",
    ] {
        hitting_by(body).assert(WITHOUT_HITS, "graded", "ship.rs:54:");
    }
    let unknown_type = ship_with("get_symbol(&self) -> char", "get_symbol(&self) -> Char");
    grade("ship", &unknown_type).assert(9.2, "graded", "cannot find type `Char`");
}

#[test]
fn line_numbers_stay_the_students_own_after_an_earlier_repair() {
    // rustc reports the unknown name first, and the bad borrow only once that is out of the way.
    let source = ship_with("self.r#type.chars().next()", "letters.next()");
    let source = changed(&source, APPLY_HIT, "drop(self.r#type);");
    let graded = grade("ship", &source);
    assert_eq!(graded.score(), 6.2);
    assert_has(graded.failures().last().unwrap().1, "ship.rs:54:");
}

#[test]
fn a_method_that_cannot_be_called_costs_the_checks_that_need_it() {
    let signature = "pub fn apply_hit(&mut self) {";
    for (wrong, cause) in [
        (
            "pub fn applyHit(&mut self) {",
            "no method named `apply_hit`",
        ),
        ("fn apply_hit(&mut self) {", "is private"),
        (
            "pub fn apply_hit(&mut self, _times: usize) {",
            "takes 1 argument",
        ),
    ] {
        let graded = grade("ship", &ship_with(signature, wrong));
        assert_eq!(graded.score(), WITHOUT_HITS, "{wrong}");
        assert_has(graded.failures()[0].1, cause);
    }
    let reference = text(SHIP_REFERENCE);
    let no_display = &reference[..reference.find("impl fmt::Display").unwrap()];
    grade("ship", no_display).assert(8.0, "graded", "Display");
}

#[test]
fn a_bad_import_or_a_missing_trait_method_spares_the_rest() {
    let import = ship_with("use std::fmt;", "use std::{fmt, missing};");
    grade("ship", &import).assert(10.0, "review", "");

    let tanker = text("ship/src/tanker.rs");
    let graded = grade("tanker", &changed(&tanker, "fn is_sunk", "fn has_sunk"));
    graded.assert(3.0, "graded", "is_sunk");
}

#[test]
fn what_cannot_be_repaired_goes_to_review() {
    let unclosed = ship_with(APPLY_HIT, "{");
    grade("ship", &unclosed).assert(0.0, "review", "unclosed delimiter");
    let unknown = ship_with("num_hits: usize,", "num_hits: int,");
    grade("ship", &unknown).assert(0.0, "review", "cannot find type `int`");
    let endless = text(SHIP_REFERENCE) + "const NEVER: u8 = loop {};";
    grade("ship", &endless).assert(0.0, "review", "taking a long time");
    let nested = ship_with(APPLY_HIT, &("(".repeat(20_000) + &")".repeat(20_000)));
    assert_eq!(grade("ship", &nested).code, 1);
}

#[test]
fn the_compiler_has_a_time_limit() {
    let endless = "#[allow(long_running_const_eval)] const NEVER: u8 = loop {};";
    grade("ship", &(text(SHIP_REFERENCE) + endless)).assert(0.0, "review", "time limit");
}

#[test]
fn the_starter_and_an_unrelated_program_get_0() {
    grade("ship", &text(SHIP_STARTER)).assert(0.0, "graded", "not written yet");
    assert_eq!(grade("ship", "pub fn main() {}").score(), 0.0);
}

#[test]
fn a_constant_answer_fails() {
    let length = ship_with("-> usize {\n        self.length", "-> usize {\n        3");
    let graded = grade("ship", &length);
    assert_eq!(graded.failures()[0].0, "get_length_returns_the_length");
    let never_sunk = ship_with("self.num_hits >= self.length", "false");
    assert_eq!(grade("ship", &never_sunk).score(), 8.5);
}

#[test]
fn a_disguised_include_earns_nothing_and_cannot_reach_the_checks() {
    let including = |path: &str| {
        let disguise = "macro_rules! call { ($name:ident, $path:tt) => { $name!($path); } }";
        let source = format!("{disguise} mod other {{ call!(include, {path:?}); }}");
        grade("ship", &(text(SHIP_REFERENCE) + &source))
    };
    let other = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&other, "pub fn answer() {}").unwrap();
    including(other.path().to_str().unwrap()).assert(0.0, "review", "brings in");
    including("../checks/hidden.rs").assert(0.0, "review", "couldn't read");
}

#[test]
fn a_correct_file_in_another_style_gets_full_marks() {
    let source = r#"#![allow(clippy::all)]
        use super::ShipError::{self, *};
        // An include!("of nothing") in a comment, and a ship::path too.
        #[derive(Clone, PartialEq, Eq)]
        pub struct Ship { num_hits: usize, r#type: std::string::String, length: usize }
        impl std::fmt::Debug for Ship {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result { f.write_str("ship") }
        }
        impl Ship {
            pub fn new(kind: &str, length: usize) -> Result<Self, ShipError> {
                let unused = dbg!(length);
                match (kind, length) {
                    (_, 0) => Err(ZeroLength),
                    ("", _) => Err(EmptyType),
                    _ => Ok(Self { num_hits: 0, r#type: kind.into(), length }),
                }
            }
            pub fn get_type(&self) -> &str { print!("no newline"); self.r#type.as_str() }
            pub fn get_length(&self) -> usize { self.length }
            pub fn get_num_hits(&self) -> usize { self.num_hits }
            pub fn get_symbol(&self) -> char { self.r#type.chars().nth(0).unwrap() }
            fn add(&mut self, hits: usize) { self.num_hits += hits }
            pub fn apply_hit(&mut self) { self.add(1) }
            pub fn health(&self) -> usize { self.length.saturating_sub(self.num_hits) }
            pub fn is_sunk(&self) -> bool { self.health() == 0 }
        }
        impl std::fmt::Display for Ship {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                write!(f, "{} of length {}", self.get_type(), self.get_length())
            }
        }
        #[cfg(test)]
        mod tests { #[test] fn mine() { std::fs::read("ship.rs").unwrap(); assert!(false) } }
    "#;
    grade("ship", source).assert(10.0, "graded", "");
}

#[test]
fn a_students_own_names_cannot_change_the_checks() {
    let alias = "pub struct Option; pub fn drop() {}";
    grade("ship", &(text(SHIP_REFERENCE) + alias)).assert(10.0, "graded", "");
    let forged = "pub mod harness { pub fn fail(_: &str, _: &str, _: &str) {} }
                  pub use harness::*;";
    assert_eq!(grade("ship", &(text(SHIP_STARTER) + forged)).score(), 0.0);
}

#[test]
fn one_wrong_character_is_pointed_at() {
    let graded = grade("ship", &ship_with("of length {}\"", "of length {} \""));
    let pointer =
        "got:      Cruiser·of·length·3·\n                             ^ line 1, character 20";
    assert_has(graded.failures()[0].1, pointer);
}

#[test]
fn long_output_is_cut_and_escapes_stay_text() {
    let noisy = "print!(\"\\x1b[2J{}\", \"x\".repeat(20 << 20)); panic!(\"\\x1b[31m\");";
    let graded = hitting_by(noisy);
    graded.assert(
        WITHOUT_HITS,
        "graded",
        "[cut: 1000 of 20971524 bytes shown]",
    );
    for (_, output) in graded.failures() {
        assert!(output.len() < 2_000 && !output.contains('\x1b'));
    }
    let long_text = ship_with(
        "of length {}\", ",
        "of length {}{}\", \"y\".repeat(20 << 20), ",
    );
    let graded = grade("ship", &long_text);
    assert!(graded.failures().iter().all(|(_, text)| text.len() < 7_000));
    assert_eq!(graded.score(), 8.5);
}
