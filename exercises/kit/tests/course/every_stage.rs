//! Each kind of submission, made from each stage's reference. `.ci/run` runs the ignored tests.

use std::fs;
use std::io::{Cursor, Write};

use grading::Stage;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::*;

fn reference(stage: &Stage) -> String {
    fs::read_to_string(stage.reference_file()).unwrap()
}

/// A stage's reference, cut open at one function.
struct Opened<'a> {
    stage: &'a Stage,
    /// All that comes before the function's signature.
    before: String,
    signature: String,
    /// All that comes after the brace that opens its body.
    after: String,
}

impl Opened<'_> {
    /// Opens the last function whose signature starts with `start`.
    fn new<'a>(stage: &'a Stage, start: &str) -> Opened<'a> {
        let reference = reference(stage);
        let (before, rest) = reference.split_at(reference.rfind(start).unwrap());
        let (signature, after) = rest.split_once("{\n").unwrap();
        Opened {
            stage,
            before: before.to_string(),
            signature: signature.to_string(),
            after: after.to_string(),
        }
    }

    fn grade(&self, signature: &str, first_statement: &str) -> Graded {
        let Opened { before, after, .. } = self;
        let source = format!("{before}{signature}{{ {first_statement}\n{after}");
        grade(self.stage.name(), &source)
    }

    fn starting_with(&self, code: &str) -> Graded {
        self.grade(&self.signature, &format!("if true {{ {code}; }}"))
    }

    /// What is left when every check that reaches the function fails, and no other does.
    fn score_without(&self) -> f64 {
        let panicking = self.starting_with("panic!()");
        assert_eq!(panicking.code, 1, "{}", self.stage.id());
        panicking.score()
    }
}

#[test]
fn no_work_gets_0() {
    for stage in stages() {
        let commented = format!("// {}", reference(&stage).replace('\n', "\n// "));
        for source in ["", &commented] {
            grade(stage.name(), source).assert(0.0, "graded", "holds no code");
        }
    }
}

#[test]
fn borrowing_the_reference_earns_nothing() {
    for stage in stages() {
        let path = stage.reference_file();
        let library = stage.reference.iter().next().unwrap().display();
        for source in [
            format!("pub use {library}::*;"),
            format!("include!({path:?});"),
            format!("#[path = {path:?}] mod answer; pub use answer::*;"),
            format!("pub fn peek() {{ std::fs::read({path:?}); }}"),
        ] {
            grade(stage.name(), &source).assert(0.0, "review", "line 1");
        }
    }
}

#[test]
fn a_type_error_costs_the_checks_that_reach_it() {
    for stage in stages() {
        let function = Opened::new(&stage, "fn ");
        let up_to_body = format!("{}{}{{", function.before, function.signature);
        let place = format!("{}:{}:", stage.file_name(), up_to_body.lines().count());
        let graded = function.starting_with("let _: u8 = \"text\"");
        graded.assert(function.score_without(), "graded", &place);
    }
}

#[test]
fn an_unclosed_brace_goes_to_review() {
    for stage in stages() {
        let graded = Opened::new(&stage, "fn ").starting_with("{");
        graded.assert(0.0, "review", "unclosed delimiter");
    }
}

#[test]
#[ignore = "takes minutes"]
fn code_that_runs_away_costs_the_checks_that_reach_it() {
    for stage in stages() {
        let function = Opened::new(&stage, "fn ");
        let score = function.score_without();
        for (code, cause) in [
            ("loop {}", "a loop that never ends"),
            (
                "fn dive() { dive(); dive() } dive()",
                "overflowed the stack",
            ),
            ("std::process::exit(0)", "exit(0)"),
            ("loop { print!(\"{:9999}\", 1); }", "too much output"),
            ("loop { vec![1_u8; 1 << 24].leak(); }", "MB of memory"),
            ("std::io::stdin().lines().next().unwrap()", "a panic at"),
        ] {
            function.starting_with(code).assert(score, "graded", cause);
        }
    }
}

#[test]
#[ignore = "takes a minute"]
fn a_function_that_cannot_be_called_costs_the_checks_that_need_it() {
    for stage in stages() {
        let function = Opened::new(&stage, "pub fn ");
        let score = function.score_without();
        let signature = &function.signature;
        let name = signature["pub fn ".len()..].split('(').next().unwrap();
        for wrong in [
            signature.replacen('(', "_misnamed(", 1),
            signature.replacen("pub ", "", 1),
            signature.replacen('(', "<Unknowable>(", 1),
        ] {
            function.grade(&wrong, "").assert(score, "graded", name);
        }
    }
}

fn zip_of(name: &str, bytes: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::default());
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(bytes).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn an_untidy_answer_in_an_untidy_package_gets_full_marks() {
    for stage in stages() {
        let noisy = "let unused = 1; print!(\"é\");";
        let own_code = "fn helper() {} #[test] fn mine() { assert!(false) }";
        let Opened {
            before,
            signature,
            after,
            ..
        } = Opened::new(&stage, "pub fn ");
        let source = format!("\u{feff}{before}{signature}{{ {noisy}\n{after}{own_code}");
        let source = source.replace('\n', "\r\n");
        let utf16 = Vec::from_iter(source.encode_utf16().flat_map(u16::to_le_bytes));
        let name = format!("Zoë's work/{} (2).rs.txt", stage.name().to_uppercase());

        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("hand in.zip");
        fs::write(&file, zip_of("inner.zip", &zip_of(&name, &utf16))).unwrap();
        let graded = grade_path(stage.name(), &file);
        assert_eq!((graded.code, graded.status()), (0, "graded"), "{name}");
    }
}

#[test]
fn two_candidates_are_both_named() {
    for stage in stages() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["new", "final"].map(|name| format!("{name}/{}", stage.file_name()));
        for (number, path) in paths.iter().enumerate() {
            let file = folder.path().join(path);
            fs::create_dir(file.parent().unwrap()).unwrap();
            fs::write(file, format!("{}fn f{number}() {{}}", reference(&stage))).unwrap();
        }
        let graded = grade_path(stage.name(), folder.path());
        for path in &paths {
            graded.assert(0.0, "review", path);
        }
    }
}
