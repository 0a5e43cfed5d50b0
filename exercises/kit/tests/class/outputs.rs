//! What a run writes.

use pretty_assertions::assert_eq;

use crate::support::*;

#[test]
fn every_output_tells_the_same_grades() {
    let class = Class::unpacked(&[
        ("ada/ship.rs", CORRECT),
        ("bo/ship.rs", &nearly()),
        ("cy/Ship.java", "class Ship {}"),
    ]);
    assert_has(&class.grade(), "Mean 6.5, median 9.5, out of 10");
    let table = "\u{feff}student,id,score,max_score,status,late,\
        ship_step_2,ship_step_3,ship_step_4,ship_step_5,note\r\n\
        ada,ada,10,10,graded,,2,2,2,4,\r\n\
        bo,bo,9.5,10,graded,,2,2,2,3.5,\r\n\
        cy,cy,0,10,missing,,0,0,0,0,There is no ship.rs. The files found: Ship.java.\r\n";
    assert_eq!(class.read("out/grades.csv"), table);

    let feedback = class.read("out/feedback/bo.txt");
    assert_has(&feedback, "Score: 9.5/10");
    assert_has(&feedback, "FAILED  stays_sunk_after_more_hits");

    let xml = class.read("out/junit.xml");
    let [tests, failures] = ["<testcase ", "<failure "].map(|tag| xml.matches(tag).count());
    assert_eq!(failures, tests / 3 + 1);
    assert_has(
        &xml,
        &format!(r#"tests="{tests}" skipped="0" failures="{failures}""#),
    );

    let report = class.read("out/report.html");
    let (_, hardest) = report.split_once("What to teach again").unwrap();
    let first_row = hardest.split("</tr>").next().unwrap();
    assert_has(first_row, "stays_sunk_after_more_hits");
    assert_has(first_row, "1 of 2");
    assert_has(&report, "self.num_hits == self.length");
    assert!(!report.contains("src=") && !report.contains("http:"));
}

#[test]
fn names_and_output_stay_text() {
    let noisy = changed(
        "self.num_hits >= self.length",
        r#"println!("<b>]]>\x1b[2J\0\u{ffff}"); false"#,
    );
    let class = Class::zipped(&[
        ("=SUM(1)/ship.rs", &*noisy),
        ("<b>\x1b[31m\"\n/<b>.pdf", ""),
        ("a;@b/ship.rs", BLANK),
        ("A B/ship.rs", BLANK),
        ("NUL/ship.rs", BLANK),
    ]);
    let said = class.grade();
    let names = [r#"<b>\u{1b}[31m"\n"#, "'=SUM(1)", "A B", "a;'@b", "NUL"];
    assert_eq!(class.rows(1), names);
    for markup in ["out/report.html", "out/junit.xml"].map(|file| class.read(file)) {
        assert_has(&markup, "&lt;b&gt;]]&gt;");
        assert!(!markup.contains("<b>") && !markup.contains(['\x1b', '\0']));
    }
    assert!(!class.read("out/junit.xml").contains('\u{ffff}'));
    assert!(!said.contains('\x1b') && !class.read("out/feedback/SUM_1.txt").contains('\x1b'));
    for (file, student) in [("A_B", "A B"), ("a_b_2", "a;@b"), ("NUL_", "NUL")] {
        assert_has(&class.read(&format!("out/feedback/{file}.txt")), student);
    }
}

#[test]
fn brackets_without_end_cost_only_their_author() {
    let depth = 200_000;
    let nested = format!("use a::{}{};", "{".repeat(depth), "}".repeat(depth));
    let class = Class::unpacked(&[("ada/ship.rs", &*nested), ("bo/ship.rs", CORRECT)]);
    class.grade();
    assert_eq!(class.rows(5), ["ada|ada|0|10|review", "bo|bo|10|10|graded"]);
}
