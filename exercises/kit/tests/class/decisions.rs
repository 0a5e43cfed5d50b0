//! What the instructor settles by hand lasts, and reaches every output.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::*;

const CANVAS: &str = "\
Student,ID,Section,Lab (71)
\"Doe, Jane\",11,A,
\"Ek, Bo\",12,A,
\"Ng, Al\",13,B,
";

fn adjust(class: &Class, text: &str) {
    put(&class.path("out/adjustments.csv"), text);
}

#[test]
fn adjustments_reach_every_output() {
    let class = Class::unpacked(&[
        ("doejane_11_1_ship.rs", "%PDF-1.7"),
        ("ekbo_12_2_ship.rs", BLANK),
    ]);
    class.fill(CANVAS, &[], 0);
    assert_eq!(class.read("out/adjustments.csv"), "id,score,add,note\n");
    class.expect("id|status", &["11|review", "12|graded"]);

    let saved = "\u{feff}ID;Score;ADD;Note\r\n;;;\r\n11;2,5;-0,25;Read <by> hand\r\n\r\n12;;-1;\r\n13;1;;Oral\r\n";
    adjust(&class, saved);
    assert_has(
        &class.fill(CANVAS, &[], 0),
        "Doe, Jane (11): 2.25 (computed: 0). Read <by> hand",
    );
    assert_eq!(class.read("out/adjustments.csv"), saved);
    class.expect(
        "id|score|computed_score|status",
        &["11|2.25|0|graded", "12|0|0|graded", "13|1|0|graded"],
    );
    assert_eq!(
        class.columns_of("out/gradebook.csv", &["Lab (71)"]),
        ["2.25", "0", "1"]
    );
    let feedback = &class.feedback_zip()[0].1;
    for part in [
        "Score: 2.25/",
        "The computed score was 0/",
        "From your instructor: Read <by> hand",
    ] {
        assert_has(feedback, part);
    }
    assert_has(
        &class.read("out/report.html"),
        "Adjusted to 2.25. The computed score is 0.",
    );
    assert_has(&class.read("out/junit.xml"), r#"name="score" value="2.25""#);
    for file in ["out/report.html", "out/junit.xml"] {
        assert_has(&class.read(file), "Read &lt;by&gt; hand");
    }
}

#[test]
fn a_file_that_changes_after_its_adjustment_goes_back_to_review() {
    let class = Class::unpacked(&[("ada/ship.rs", BLANK), ("bo/ship.rs", BLANK)]);
    class.grade();
    // Ada's file changes before the run that first sees her row, and Bo's after it.
    adjust(&class, "id,score,add,note\nada,1,,\nbo,1,,\n");
    put(&class.path("in/ada/ship.rs"), CORRECT);
    class.grade();
    class.expect("id|score|status", &["ada|1|review", "bo|1|graded"]);
    put(&class.path("in/bo/ship.rs"), CORRECT);
    adjust(&class, "id;score;add;note\nbo;1,00;;\nada;1;;\n");
    assert_has(
        &class.grade(),
        "bo: The work has changed since its adjustment",
    );
    class.expect("id|score|status", &["ada|1|review", "bo|1|review"]);

    adjust(&class, "id,score,add,note\nada,1,,Seen again\nbo,,,\n");
    class.grade();
    class.expect("id|score|status", &["ada|1|graded", "bo|{full}|graded"]);
}

#[test]
fn a_bad_row_stops_the_run_with_its_line() {
    let class = Class::unpacked(&[("ada/ship.rs", BLANK), ("bo/ship.rs", BLANK)]);
    for (row, cause) in [
        ("cy,1,,", "nobody has the id \"cy\""),
        ("ada,ten,,", "the score \"ten\" is not a number"),
        ("ada,,\"1,000\",", "the add \"1,000\" is not a number"),
        ("ada,-1,,", "a score cannot be negative"),
        ("ada,8,5,,half", "it has more cells than the header"),
        (",1,,", "it has no id"),
        ("bo,2,,", "bo is on line 2 too"),
    ] {
        adjust(
            &class,
            &format!("id,score,add,note\r\nbo,1,,\r\n\r\n{row}\r\n"),
        );
        assert_has(
            &printed(&mut class.command(), 2),
            &format!("adjustments.csv, line 4: {cause}"),
        );
    }
    assert!(!class.path("out/grades.csv").exists());
}

#[test]
fn an_upload_and_a_folder_by_e_mail_are_one_student() {
    let class = Class::unpacked(&[
        ("doejane_11_1_ship.rs", BLANK),
        ("ekbo_12_2_ship.rs", BLANK),
        ("ngal_13_3_ship.rs", BLANK),
        ("Jane Doe/ship.rs", CORRECT),
        ("from gmail/ship.rs", CORRECT),
    ]);
    assert_has(
        &class.grade(),
        "The folder Jane Doe counts in place of the upload 11",
    );
    class.expect(
        "id|score|status",
        &[
            "11|{full}|review",
            "12|0|graded",
            "from gmail|{full}|graded",
            "13|0|graded",
        ],
    );
    class.fill(CANVAS, &[], 0);
    assert_eq!(
        class.columns_of("out/gradebook.csv", &["Lab (71)"])[0],
        full().to_string()
    );

    adjust(
        &class,
        "id,score,add,note,same_as\n11,,,,Jane Doe\nfrom gmail,,,,12\n",
    );
    class.fill(CANVAS, &[], 0);
    class.expect(
        "id|score|status",
        &["11|0|graded", "12|{full}|graded", "13|0|graded"],
    );
    assert_eq!(class.feedback_zip()[1].0, "ekbo_12_2_feedback.txt");
}

#[test]
fn a_mark_typed_into_the_grades_is_kept_in_a_copy() {
    let class = Class::unpacked(&[("ada/ship.rs", BLANK)]);
    class.grade();
    let typed = class
        .read("out/grades.csv")
        .replace("ada,ada,0", "ada,ada,7");
    put(&class.path("out/grades.csv"), &typed);
    assert_has(
        &class.grade(),
        "grades-1.csv. Marks that should last belong in adjustments.csv",
    );
    assert_eq!(class.read("out/kept/grades-1.csv"), typed);

    put(&class.path("in/ada/ship.rs"), CORRECT);
    class.grade();
    assert_eq!(fs::read_dir(class.path("out/kept")).unwrap().count(), 1);
}
