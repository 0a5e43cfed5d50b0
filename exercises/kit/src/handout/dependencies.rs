//! Keeping the crates that a student has added to a stage.

use std::path::Path;

use anyhow::Result;
use toml::{Table, Value};

use super::Handout;

/// Copies into the stages of `new` each crate that only those of `old` have, and says so.
pub(super) fn carry_over(old: &Handout, new: &mut Handout) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    let root = manifest(new, Path::new("Cargo.toml"));
    let shared = root
        .get("workspace")
        .and_then(|table| table.get("dependencies"));
    for data in new.named("stage.toml") {
        let path = data.with_file_name("Cargo.toml");
        let (before, mut after) = (manifest(old, &path), manifest(new, &path));
        let mut is_changed = false;
        for section in ["dependencies", "dev-dependencies"] {
            let crates = before.get(section).and_then(Value::as_table);
            for (name, source) in crates.into_iter().flatten() {
                let package = source
                    .get("package")
                    .and_then(Value::as_str)
                    .unwrap_or(name);
                let has = |section| {
                    after
                        .get(section)
                        .and_then(|table| table.get(name))
                        .is_some()
                };
                if has(section) || has("dependencies") || package.starts_with("battleship-") {
                    continue;
                }
                let file = path.display();
                if source.get("workspace").is_some()
                    && shared.and_then(|table| table.get(name)).is_none()
                {
                    lines.push(format!("The course no longer has `{name}`, which {file} named. `cargo add` brings it back."));
                } else if let Value::Table(table) =
                    after.entry(section).or_insert(Table::new().into())
                {
                    table.insert(name.clone(), source.clone());
                    is_changed = true;
                    lines.push(format!("Kept your dependency `{name}` in {file}"));
                }
            }
        }
        if is_changed {
            new.put(&path, toml::to_string(&after)?);
        }
    }
    Ok(lines)
}

/// One that cannot be read counts as empty. It is backed up like any other file.
fn manifest(handout: &Handout, path: &Path) -> Table {
    let table = handout
        .files
        .get(path)
        .and_then(|bytes| toml::from_slice(bytes).ok());
    table.unwrap_or_default()
}
