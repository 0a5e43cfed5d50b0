//! The machine's faults are never a score, and its settings are kept.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use crate::support::*;

fn grading_the_reference() -> Command {
    let mut kit = kit_in(root());
    kit.args(["grade", "--json", SHIP_REFERENCE]);
    kit
}

/// With a target folder of its own, since Cargo builds everything anew for other settings.
fn with_settings(settings: &[(&str, &str)]) -> Ran {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("other-settings");
    let mut kit = grading_the_reference();
    run(kit
        .env("CARGO_TARGET_DIR", target)
        .envs(settings.iter().copied()))
}

fn rustc_says(what: &str) -> String {
    run(Command::new("rustc").args(["--print", what]))
        .out
        .trim()
        .to_string()
}

#[test]
fn a_missing_linker_is_explained() {
    let only_rust = Path::new(&rustc_says("sysroot")).join("bin");
    let ran = run(grading_the_reference().env("PATH", only_rust));
    assert_eq!((ran.code, &*ran.out), (2, ""));
    assert_has(&ran.err, "Install a C compiler");
}

#[test]
#[ignore = "slow: builds the harness twice"]
fn a_linker_and_flags_in_cargos_settings_are_used_and_aborting_is_refused() {
    let ran = with_settings(&[("CARGO_PROFILE_DEV_PANIC", "abort")]);
    assert_eq!((ran.code, &*ran.out), (2, ""));
    assert_has(&ran.err, "Unset CARGO_PROFILE_DEV_PANIC");

    let folder = tempfile::tempdir().unwrap();
    let (linker, log) = (folder.path().join("linker"), folder.path().join("log"));
    fs::write(
        &linker,
        "#!/bin/sh\necho \"$@\" > \"$SDKROOT/log\" && exec cc \"$@\"\n",
    )
    .unwrap();
    fs::set_permissions(&linker, fs::Permissions::from_mode(0o755)).unwrap();
    let host = rustc_says("host-tuple");
    let setting = format!(
        "CARGO_TARGET_{}_LINKER",
        host.to_uppercase().replace('-', "_")
    );
    let ran = with_settings(&[
        (&setting, linker.to_str().unwrap()),
        ("SDKROOT", folder.path().to_str().unwrap()),
        ("RUSTFLAGS", "-C link-arg=-Lusers-own"),
        ("CARGO_BUILD_TARGET", &host),
    ]);
    Graded::new(ran).assert_loses(&[], "graded", "");
    let last_link = fs::read_to_string(log).unwrap();
    assert_has(&last_link, "bin/checks");
    assert_has(&last_link, "-Lusers-own");
}
