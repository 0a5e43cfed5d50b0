//! The Cargo files of a handout.

use std::path::Path;

use anyhow::{Context, Result};
use toml::{Table, Value};

use crate::course::Course;
use crate::files;
use crate::handout::{FRONT_PACKAGE, Handout};

/// Points plain `cargo run` and `cargo test` at the student's work, turns the instructor's
/// commands off, and forgets the tests and benchmarks that were left out.
pub(super) fn adapt(handout: &mut Handout) -> Result<()> {
    let is_stage = |path: &Path| handout.0.contains_key(&path.with_file_name("stage.toml"));
    let mut paths: Vec<_> = handout.0.keys().cloned().collect();
    paths.retain(|path| path.ends_with("Cargo.toml") && !path.starts_with(FRONT_PACKAGE));
    paths.retain(|path| !is_stage(path));

    for path in paths {
        let mut manifest: Table = toml::from_slice(&handout.0[&path])
            .with_context(|| format!("cannot read {}", path.display()))?;
        manifest.retain(|key, _| !["test", "bench", "dev-dependencies"].contains(&key));
        if let Some(Value::Table(workspace)) = manifest.get_mut("workspace") {
            workspace.insert("default-members".into(), vec![FRONT_PACKAGE].into());
        }
        if let Some(Value::Table(features)) = manifest.get_mut("features")
            && features.contains_key("instructor")
        {
            features.remove("default");
        }
        handout.0.insert(path, toml::to_string(&manifest)?.into());
    }
    Ok(())
}

/// Brings Cargo.lock in line with the new manifests, keeping every version, so that a student's
/// first build changes no file.
pub(super) fn refresh_lock(handout: &mut Handout, course: &Course) -> Result<()> {
    let folder = tempfile::tempdir()?;
    handout.install(folder.path())?;
    let mut cargo = course.cargo();
    cargo.args(["update", "--workspace", "--offline", "--manifest-path"]);
    // Should it fail, the student's first build does the same.
    let _ = cargo.arg(folder.path().join("Cargo.toml")).output();
    let lock = files::read(&folder.path().join("Cargo.lock"))?;
    handout.0.insert("Cargo.lock".into(), lock);
    Ok(())
}
