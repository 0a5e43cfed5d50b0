//! Putting the student's own file in a solution's place.
//!
//! Each `mod` line is pointed at the student's file itself. A module in between, which re-exported
//! theirs, would change the paths of their private items.

use std::path::Path;

use anyhow::Result;
use grading::{Stage, WITHHELD};

use super::{declared_module, edit_each, module_folder};
use crate::files;
use crate::handout::Handout;

/// Ends a `#[path]` line whose module the stage's public checks never run. It gets the starter,
/// which always compiles.
const NOT_RUN: &str = "// for hidden checks only";

/// Takes the solution of `stage` out, and builds on the student's file wherever it was used.
pub(super) fn for_students_file(handout: &mut Handout, stage: &Stage) {
    let own = format!("exercises/{}/src/{}", stage.id(), stage.file_name());
    let starter = format!("exercises/{}/starter.rs", stage.id());
    let notice = format!("{WITHHELD}. Write yours in {own}.\n// Nothing here is compiled.\n");
    handout.put(&stage.reference, notice);

    edit_each(handout, "rs", |file, text| {
        let to_root = "../".repeat(file.iter().count() - 1);
        let mut edited = String::new();
        let mut has_path = false;
        for line in text.split_inclusive('\n') {
            let declared = declared_module(line).filter(|_| !has_path);
            let declared = declared.map(|name| module_folder(file).join(name).with_extension("rs"));
            if declared.as_ref() == Some(&stage.reference) {
                // Its own stage shows its warnings.
                edited += &format!("#[allow(warnings)]\n#[path = \"{to_root}{own}\"]\n{line}");
            } else if named_path(line).is_some_and(|path| path.ends_with(&stage.reference)) {
                let stand_in = if line.contains(NOT_RUN) {
                    &starter
                } else {
                    &own
                };
                edited += &format!("#[path = \"{to_root}{stand_in}\"]\n");
            } else {
                edited += line;
            }
            has_path = named_path(line).is_some();
        }
        edited
    });
}

/// Takes out the solution of a stage that the handout does not reach. The game must still compile.
pub(super) fn for_starter(handout: &mut Handout, stage: &Stage) -> Result<()> {
    let notice = format!(
        "{WITHHELD}. Stage {} comes with a later handout.\n",
        stage.id()
    );
    let starter = files::read(&stage.starter_file())?;
    handout.put(&stage.reference, [notice.as_bytes(), &starter].concat());
    Ok(())
}

/// The path in a line such as `#[path = "../ship.rs"]`.
fn named_path(line: &str) -> Option<&Path> {
    let (path, _) = line.trim().strip_prefix("#[path = \"")?.split_once('"')?;
    Some(Path::new(path))
}
