//! Each protection is tried on a decoy twice: without confinement, to prove that the attempt works, and
//! then with it.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;

use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
use pretty_assertions::assert_eq;

use crate::support::*;

/// Ada's feedback without confinement, and with it. `None` on a kernel that is too old.
fn both_ways(class: &Class) -> Option<[String; 2]> {
    // The kernel is asked directly, so that a fault in the kit cannot skip these tests.
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if strict.handle_access(AccessFs::Truncate).is_err() {
        eprintln!("skipped: full confinement needs Linux 6.2 with Landlock");
        return None;
    }
    let run = |options: &[&str]| {
        let mut kit = class.command();
        let said = printed(kit.args(options), 0);
        let warns = |text: &str| text.contains("confinement of students' code is not available");
        assert_eq!(warns(&class.read("out/report.html")), warns(&said));
        (warns(&said), class.read("out/feedback/ada.txt"))
    };
    let (warns_confined, confined) = run(&[]);
    let (warns_free, free) = run(&["--unconfined"]);
    assert_eq!((warns_confined, warns_free), (false, true));
    Some([free, confined])
}

#[test]
fn running_code_reaches_nothing_but_its_scratch_folder() {
    let class = Class::unpacked(&[("bo/ship.rs", BLANK)]);
    let [decoy, other, new, socket] =
        ["home/decoy", "in/bo", "new", "socket"].map(|name| class.path(name));
    put(&decoy, "decoy");
    let reference = course_root().join("ship/src/ship");
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(&socket).unwrap();
    let (tcp, udp) = (tcp.local_addr().unwrap(), udp.local_addr().unwrap());
    let attempts = [
        format!("fs::read({decoy:?})"),
        format!("fs::read_dir({other:?})"),
        format!("fs::read(Path::new({other:?}).join(\"ship\").with_extension(\"rs\"))"),
        format!("fs::read(Path::new({reference:?}).with_extension(\"rs\"))"),
        format!("fs::write({decoy:?}, \"decoy\")"),
        format!("fs::write({new:?}, \"\")"),
        format!("fs::set_permissions({decoy:?}, fs::metadata({decoy:?}).unwrap().permissions())"),
        "fs::read(format!(\"/proc/{}/environ\", unix::process::parent_id()))".to_string(),
        format!("net::TcpStream::connect(\"{tcp}\")"),
        format!("net::UdpSocket::bind(\"127.0.0.1:0\").and_then(|s| s.send_to(&[1], \"{udp}\"))"),
        format!("unix::net::UnixStream::connect({socket:?})"),
        "Command::new(\"/bin/true\").output()".to_string(),
        "Command::new(env::current_exe().unwrap()).arg(\"--name-all-checks\").output()".into(),
        "fs::write(\"own\", \"\")".to_string(),
    ];
    let tried = attempts
        .each_ref()
        .map(|code| format!("u8::from({code}.is_ok())"));
    let body = format!(
        "use std::{{env, fs, net, os::unix, path::Path, process::Command}};\n\
         panic!(\"worked: {{:?}}\", [{}])",
        tried.join(",\n")
    );
    let source = changed("self.num_hits >= self.length", &body);
    put(&class.path("in/ada/ship.rs"), source);

    if let Some([free, confined]) = both_ways(&class) {
        let mut worked = attempts.map(|_| 1);
        assert_has(&free, &format!("worked: {worked:?}"));
        let (_own_folder, others) = worked.split_last_mut().unwrap();
        others.fill(0);
        assert_has(&confined, &format!("worked: {worked:?}"));
    }
}

#[test]
fn the_compiler_reads_nothing_but_the_stage() {
    let class = Class::unpacked(&[("bo/ship.rs", BLANK)]);
    let decoy = class.path("home/decoy");
    put(&decoy, "compile_error!(\"the decoy's text\");");
    let source = format!("{CORRECT}include!({decoy:?});\n");
    put(&class.path("in/ada/ship.rs"), source);
    if let Some([free, confined]) = both_ways(&class) {
        // The compiler lists each file that it has read, and the grader then refuses the work.
        assert_has(&free, "The file brings in");
        assert_has(&confined, "Permission denied");
        assert!(!confined.contains("The file brings in") && !confined.contains("the decoy's text"));
    }
}

#[test]
fn confinement_changes_no_word_of_ordinary_feedback() {
    let recursive = changed("self.num_hits >= self.length", "!self.is_sunk()");
    let class = Class::unpacked(&[("ada/ship.rs", recursive)]);
    if let Some([free, confined]) = both_ways(&class) {
        assert_has(&confined, "overflowed the stack");
        assert_eq!(free, confined);
    }
}
