//! The Cargo files of a handout.

use std::path::Path;

use anyhow::{Context, Result};
use grading::{FRONT_PACKAGE, Stage};
use toml::{Table, Value};

use crate::course::Course;
use crate::files;
use crate::handout::Handout;

/// The package through which plain `cargo check`, `build`, `clippy` and `doc` reach every stage.
/// It has no tests and is not the default program, so `cargo test` and `cargo run` skip it.
const PACKAGE_OF_ALL: &str = "exercises/all";

/// Adds the package that depends on each of `stages`.
pub(super) fn add_package_of_all(handout: &mut Handout, stages: &[Stage]) {
    let mut manifest = include_str!("templates/all.toml").to_string();
    let mut source = include_str!("templates/all.rs.txt").to_string();
    for stage in stages {
        let package = stage.package();
        manifest += &format!("{package} = {{ path = \"../{}\" }}\n", stage.id());
        source += &format!("\n#[doc(inline)]\npub use {};\n", package.replace('-', "_"));
    }
    handout.put(Path::new(PACKAGE_OF_ALL).join("Cargo.toml"), manifest);
    handout.put(Path::new(PACKAGE_OF_ALL).join("main.rs"), source);
}

/// Points plain Cargo commands at the student's work, and forgets what was left out.
pub(super) fn adapt(handout: &mut Handout) -> Result<()> {
    for path in handout.named("Cargo.toml") {
        let is_stage = handout
            .files
            .contains_key(&path.with_file_name("stage.toml"));
        if is_stage || path.starts_with(FRONT_PACKAGE) || path.starts_with(PACKAGE_OF_ALL) {
            continue;
        }
        let mut manifest: Table = toml::from_slice(&handout.files[&path])
            .with_context(|| format!("cannot read {}", path.display()))?;
        manifest.retain(|key, _| !["test", "bench", "dev-dependencies"].contains(&key));
        if let Some(Value::Table(workspace)) = manifest.get_mut("workspace") {
            let members = vec![FRONT_PACKAGE, PACKAGE_OF_ALL];
            workspace.insert("default-members".into(), members.into());
        }
        if let Some(Value::Table(features)) = manifest.get_mut("features")
            && features.contains_key("instructor")
        {
            features.remove("default");
            // The kit does not use it, but building the two together keeps every core busy.
            if let Some(Value::Table(dependencies)) = manifest.get_mut("dependencies") {
                let shared = toml::toml! { workspace = true };
                dependencies.insert("battleship-harness".into(), shared.into());
            }
        }
        if let Some(Value::Table(dev)) = manifest.get_mut("profile").and_then(|p| p.get_mut("dev"))
        {
            let quicker: Table = include_str!("templates/profile.toml").parse()?;
            dev.entry("package").or_insert(quicker.into());
        }
        handout.put(path, toml::to_string(&manifest)?);
    }
    Ok(())
}

/// Brings Cargo.lock in line with the new manifests, keeping every version, so that a student's
/// first build changes no file.
pub(super) fn refresh_lock(handout: &mut Handout, course: &Course) -> Result<()> {
    let folder = tempfile::tempdir()?;
    handout.write_to(folder.path())?;
    let mut cargo = course.cargo();
    cargo.args(["update", "--workspace", "--offline", "--manifest-path"]);
    // Should it fail, the student's first build does the same.
    let _ = cargo.arg(folder.path().join("Cargo.toml")).output();
    let lock = files::read(&folder.path().join("Cargo.lock"))?;
    handout.put("Cargo.lock", lock);
    Ok(())
}
