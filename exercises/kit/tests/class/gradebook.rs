//! Filling in the instructor's own file.

use pretty_assertions::assert_eq;

use crate::support::*;

const CANVAS: &str = "\
Student,ID,SIS Login ID,Section,Quiz (70),Lab 1: Ship (71),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,10.00,(read only)
\"Doe, Zoë\",11,zd@example.edu,A,4.50,,90.00
\"Ek, Bo\",12,bek,A,,EX,
\"Ng, Al\",13,ang,B,3.00,,60.00
";

/// Runs with `gradebook`, and gives what was printed.
fn fill(class: &Class, gradebook: impl AsRef<[u8]>, options: &[&str], code: i32) -> String {
    let (mut kit, path) = (class.command(), class.path("export.csv"));
    put(&path, gradebook);
    printed(kit.arg("--gradebook").arg(path).args(options), code)
}

#[test]
fn canvas_export_changes_in_one_column_however_it_was_saved() {
    let class = Class::unpacked(&[
        ("doezoë_11_1_ship.rs", &*nearly()),
        ("ekbo_12_2_ship.rs", BLANK),
        ("ngal_99_3_ship.rs", BLANK),
    ]);
    let said = fill(&class, CANVAS, &[], 0);
    let expected = CANVAS.replace("4.50,,", "4.50,9.5,");
    assert_eq!(class.read("out/gradebook.csv"), expected);
    assert_has(&said, "no one row is theirs (1):\n  ngal (99)");
    assert_has(&said, "with no submission (1):\n  Ng, Al (13)");
    assert_has(&said, "ekbo (12): excused");
    assert_has(&class.read("out/report.html"), "Ng, Al (13)");

    let filled = |saved: Vec<u8>| {
        fill(&class, saved, &[], 0);
        class.read("out/gradebook.csv")
    };
    let marked = format!("\u{feff}{expected}");
    assert_eq!(filled(CANVAS.chars().map(|c| c as u8).collect()), marked);
    let utf16 = format!("\u{feff}{CANVAS}");
    let utf16 = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(filled(utf16), marked);
    let padded = format!("sep=,\nAutumn term\n\n{CANVAS},,,\n");
    assert_eq!(filled(padded.into()), expected);
    let european = |text: &str| {
        let text = text.replace(',', ";").replace('.', ",");
        text.replace('\n', "\r\n")
    };
    assert_eq!(filled(european(CANVAS).into()), european(&expected));
    let as_number = |text: &str| text.replace(",11,", ",11.00,");
    assert_eq!(filled(as_number(CANVAS).into()), as_number(&expected));

    let said = fill(&class, CANVAS, &["--column", "quiz"], 0);
    assert_has(&said, "out of 5, not 10, so scores were scaled");
    assert_has(&said, "doezoë (11): 4.50 is now 4.75");
    fill(&class, CANVAS, &["--column", "70", "--no-scale"], 0);
    assert_has(&class.read("out/gradebook.csv"), "A,9.5,,90.00");
}

#[test]
fn moodle_worksheet_keeps_its_language_and_fills_whole_groups() {
    let class = Class::unpacked(&[
        ("Zoë Li_7_assignsubmission_file/ship.rs", &*nearly()),
        ("Team B_8_assignsubmission_file/ship.rs", BLANK),
    ]);
    let worksheet = |[zoe, team]: [&str; 2], name: &str| {
        format!(
            "\u{feff}ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Zuletzt geändert\n\
             Teilnehmer/in7,Zoë Li,Abgegeben,,{zoe},\"100,00\",-\n\
             Teilnehmer/in8,{name},Keine Abgabe,Team A,,\"100,00\",-\n\
             Teilnehmer/in9,Bo Ek,Abgegeben,Team B,{team},\"100,00\",-\n\
             Teilnehmer/in10,Al Ng,Abgegeben,Team B,{team},\"100,00\",-\n"
        )
    };
    fill(&class, worksheet(["", ""], "=SUM(1)"), &[], 0);
    let filled = class.read("out/gradebook.csv");
    assert_eq!(filled, worksheet(["95", "0"], "'=SUM(1)"));
    fill(&class, worksheet(["", ""], "Cy"), &["--no-scale"], 0);
    let filled = class.read("out/gradebook.csv");
    assert_eq!(filled, worksheet(["\"9,5\"", "0"], "Cy"));
}

#[test]
fn an_english_worksheet_may_be_rearranged() {
    let class = Class::unpacked(&[("Al Ng_7_assignsubmission_file/ship.rs", BLANK)]);
    let worksheet = |grade| {
        format!(
            "Maximum Grade,Full name,Grade,Identifier\n\
             points,,points,\n\
             10.00,Al Ng,{grade},Participant 7\n"
        )
    };
    fill(&class, format!("Lab 1,,,\n{}", worksheet("")), &[], 0);
    assert_eq!(class.read("out/gradebook.csv"), worksheet("0"));
}

#[test]
fn folders_match_by_login_or_name_and_never_share_a_row() {
    let files = ["zd", "al-ng", "13", "Bo Ek"].map(|name| format!("{name}/ship.rs"));
    let class = Class::unpacked(&files.each_ref().map(|name| (name.as_str(), BLANK)));
    let export = CANVAS.replace("EX", "");
    let said = fill(&class, &export, &[], 0);
    let expected = export.replace("4.50,,", "4.50,0,");
    let expected = expected.replace("A,,,", "A,,0,");
    assert_eq!(class.read("out/gradebook.csv"), expected);
    assert_has(&said, "no one row is theirs (2):\n  13\n  al-ng");
}

#[test]
fn an_unusable_gradebook_is_refused_before_anyone_is_graded() {
    let class = Class::unpacked(&[("ada/ship.rs", BLANK)]);
    let said = fill(&class, CANVAS.replace("Ship", "Battleship"), &[], 2);
    assert_has(&said, "--column \"Lab 1: Battleship (71)\"");
    assert_has(&fill(&class, CANVAS, &["--column", "ID"], 2), "choose one");
    assert_has(
        &fill(&class, "name,mark\nada,1\n", &[], 2),
        "neither Canvas",
    );
    assert_has(&fill(&class, zip(&[("xl", "")]), &[], 2), "CSV UTF-8");
    assert!(!class.path("out").exists());
}
