//! Each site's whole path, from its download to what its import takes.

use pretty_assertions::assert_eq;

use crate::support::*;

const CANVAS: &str = "\
Student,ID,SIS Login ID,Section,Notes,Quiz (70),Lab 1 (71),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,200.00,(read only)
\"Doe, Zoë\",11,zd@example.edu,A,Call her,4.50,,90.00
\"Ek, Bo\",12,bek,A,,,EX,
\"First, Al\",1,al,B,,3.00,7.00,60.00
\"Ng, Cy\",1101,cng,B,,3.00,,60.00
";

const MOODLE: &str = "\
Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Last modified (grade),Feedback comments
Participant 7,Zoë O'Li,z@example.edu,Submitted for grading - 2 days 1 hour late,Solo,,200.00,-,Well done.
Participant 8,Al Ng,=1+1,No submission - Assignment is overdue by: 3 days,team_a,,200.00,-,
Participant 9,Bo Ek,b@example.edu,\"Submitted for grading - Extension granted until: 3 May 2026, 9:00\",team_b,,200.00,-,
Participant 10,Cy Li,c@example.edu,\"Submitted for grading - Extension granted until: 3 May 2026, 9:00\",team_b,,200.00,-,
";

const BRIGHTSPACE: &str = "\
OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:5>,Lab Points Grade <Numeric MaxPoints:200 Weight:5>,End-of-Line Indicator
#001,#jg,García,José,4,,#
#002,#al1,Ng,Al,3,,#
#003,#al2,Ng,Al,2,,#
";

#[test]
fn canvas() {
    let class = Class::zipped(&[
        ("doezoë_11_501_ship.rs.txt", BLANK),
        ("doezoë_11_502_ship-1.rs.txt", CORRECT),
        ("ekbo_LATE_12_503_2026_01_ship.rs", BLANK),
        ("team_1_1101_5001_ship.rs", CORRECT),
        ("gone_99_504_ship.rs", BLANK),
    ]);
    let said = class.fill(CANVAS, &["--column", "lab 1"], 0);
    let upload = "\
Student,ID,SIS Login ID,Section,Lab 1 (71)
,,,,Manual Posting
    Points Possible,,,,200.00
\"Doe, Zoë\",11,zd@example.edu,A,200
\"Ek, Bo\",12,bek,A,EX
\"First, Al\",1,al,B,7.00
\"Ng, Cy\",1101,cng,B,200
";
    assert_eq!(class.read("out/gradebook.csv"), upload);
    assert_has(&said, "no one row is theirs (1):\n  gone (99)");
    assert_has(&said, "with no submission (1):\n  First, Al (1)");
    assert_has(&said, "Ek, Bo (12): excused");
    let rows = [
        "Doe, Zoë|11|no|A",
        "Ek, Bo|12|yes|A",
        "gone|99|no|",
        "Ng, Cy|1101|no|B",
    ];
    class.expect("student|id|late|section", &rows);

    // "Re-Upload Submissions" takes the first two numbers for the user and their attachment.
    let files = class.feedback_zip();
    let numbers = |(path, _): &(String, String)| {
        let numbers = path.split('_').filter(|part| part.parse::<u64>().is_ok());
        Vec::from_iter(numbers.take(2)).join(" ")
    };
    assert_eq!(
        Vec::from_iter(files.iter().map(numbers)),
        ["11 502", "12 503", "99 504", "1101 5001"]
    );
    assert_has(
        &files[3].1,
        &with_points("Ng, Cy (1101)\nScore: {full}/{full}"),
    );
}

#[test]
fn an_anonymous_canvas_download_is_refused_before_grading() {
    let class = Class::unpacked(&[("anon_a7Bx2_502_ship.rs", BLANK)]);
    assert_has(
        &class.fill(CANVAS, &["--column", "71"], 2),
        "Turn off anonymous grading",
    );
    assert!(!class.path("out/grades.csv").exists());
}

#[test]
fn moodle() {
    let class = Class::zipped(&[
        ("Solo_3_assignsubmission_file/ship.rs", BLANK),
        ("team b_8_assignsubmission_file/ship.rs", CORRECT),
        ("team c_10_assignsubmission_file/ship.rs", BLANK),
    ]);
    let said = class.fill(MOODLE, &[], 0);
    let columns = [
        "Identifier",
        "Email address",
        "Grade",
        "Last modified (grade)",
    ];
    let upload = [
        "Participant 7|z@example.edu|0|-",
        "Participant 8|'=1+1||-",
        "Participant 9|b@example.edu|200|-",
        "Participant 10|c@example.edu|200|-",
    ];
    assert_eq!(class.columns_of("out/gradebook.csv", &columns), upload);
    assert_has(&said, "no one row is theirs (1):\n  team c (10)");
    class.expect("student|late", &["Solo|yes", "team b|no", "team c|"]);
    let comments = class.columns_of("out/gradebook.csv", &["Feedback comments"]);
    assert!(
        comments[0].starts_with("Well done. Battleship score: 0/"),
        "{comments:?}"
    );
    assert_eq!(
        comments[1..3],
        ["", &with_points("Battleship score: {full}/{full}.")]
    );

    // The teams' numbers are also those of participants, who must not get their feedback.
    let paths: Vec<String> = class
        .feedback_zip()
        .into_iter()
        .map(|(path, _)| path)
        .collect();
    assert_eq!(paths, ["Solo_3_assignsubmission_file/feedback.txt"]);
    assert_has(&said, "could not deliver them: team_b_8.txt");

    // The next worksheet holds our comments, which are replaced and not doubled.
    let filled = class.read("out/gradebook.csv");
    class.fill(&filled, &[], 0);
    assert_eq!(class.read("out/gradebook.csv"), filled);
}

#[test]
fn a_moodle_scale_is_refused_in_any_language() {
    let class = Class::unpacked(&[("Al Ng_7_assignsubmission_file/ship.rs", BLANK)]);
    for header in [
        "Identifier,Full name,Status,Grade,Scale",
        "ID,Name,Status,Bewertung,Skala",
    ] {
        let worksheet = format!("{header}\nParticipant 7,Al Ng,Submitted,,\"Poor\nGood\"\n");
        assert_has(
            &class.fill(worksheet, &[], 2),
            "choose the grade type \"Point\"",
        );
    }
    assert!(!class.path("out/grades.csv").exists());
}

#[test]
fn brightspace() {
    let latest = "41-900 - Jose\u{301} Garci\u{301}a - Feb 1, 2026 1005 AM";
    let class = Class::zipped(&[
        ("41-900 - José García - Jan 30, 2026 926 PM/ship.rs", BLANK),
        (&format!("{latest}/ship.rs"), CORRECT),
        ("42-900 - Al Ng - Jan 30, 2026 926 PM - ship.rs", CORRECT),
        ("index.html", "<p>"),
    ]);
    let said = class.fill(BRIGHTSPACE, &["--column", "Lab"], 0);
    assert_has(&said, "a Brightspace download: 2 students");
    assert_has(&said, "no one row is theirs (1):\n  Al Ng (42)");
    let upload = |al: &str| {
        format!(
            "OrgDefinedId,Username,Lab Points Grade <Numeric MaxPoints:200 Weight:5>,End-of-Line Indicator\n\
             #001,#jg,200,#\n#002,#al1,,#\n#003,#al2,{al},#\n"
        )
    };
    assert_eq!(class.read("out/gradebook.csv"), upload(""));
    assert_eq!(class.feedback_zip()[1].0, format!("{latest}/feedback.txt"));

    put(&class.path("out/adjustments.csv"), "id,same_as\n42,al2\n");
    class.fill(BRIGHTSPACE, &["--column", "Lab"], 0);
    assert_eq!(class.read("out/gradebook.csv"), upload("200"));
    let nameless = BRIGHTSPACE.replace("Last Name,First Name", "A,B");
    assert_has(
        &class.fill(nameless, &[], 2),
        "with Last Name and First Name",
    );
}
