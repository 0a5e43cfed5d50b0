//! The harness and Rust's standard library, linked once into a shared library.
//!
//! Linking them into the checks again is otherwise half of the work of each grade. The allocator
//! that caps memory is in the same library as everything that it serves, so it works as before.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::libraries::{extern_arguments, joined, link_or_copy};
use super::toolchain::{Toolchain, output_of};
use crate::files;

const FILE_NAME: &str = "libshared_harness.so";
/// An older library is removed when another is linked.
const KEPT_FOR: Duration = Duration::from_secs(60 * 60);

/// A shared library that stands in for the harness.
pub(super) struct SharedHarness {
    pub(super) file: PathBuf,
    /// What has rustc link the checks to it.
    pub(super) arguments: Vec<OsString>,
}

impl SharedHarness {
    /// Puts the library in `folder`, where the `harness` and its dependencies lie. With `None`,
    /// the checks are linked in the usual way, which also reports any fault of the machine.
    pub(super) fn link(
        toolchain: &Toolchain,
        harness: &[PathBuf],
        folder: &Path,
        flags: &[OsString],
        target: &str,
    ) -> Option<SharedHarness> {
        // It has been tried only here, and with a C library that is linked dynamically.
        let is_static = flags
            .iter()
            .any(|f| f.to_string_lossy().contains("crt-static"));
        if !target.ends_with("-linux-gnu") || is_static {
            return None;
        }
        let file = folder.join(FILE_NAME);
        let linked = linked_once(toolchain, harness, folder, flags).ok()?;
        link_or_copy(&linked, &file).ok()?;

        let mut arguments = extern_arguments("harness", std::slice::from_ref(&file));
        arguments.push("-Clink-arg=-Wl,-rpath,$ORIGIN".into());
        // Left to itself, rustc would add the toolchain's own shared library, as a second `std`.
        let standard = toolchain
            .sysroot
            .join("lib/rustlib")
            .join(target)
            .join("lib");
        for entry in fs::read_dir(standard).ok()?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with("libstd-") && (name.ends_with(".rlib") || name.ends_with(".rmeta"))
            {
                arguments.push(joined("--extern=std=", &entry.path()));
            }
        }
        Some(SharedHarness { file, arguments })
    }
}

/// The library for this build of the harness. Cargo builds that anew if anything below it changes.
fn linked_once(
    toolchain: &Toolchain,
    harness: &[PathBuf],
    folder: &Path,
    flags: &[OsString],
) -> Result<PathBuf> {
    let built = fs::metadata(&harness[0])?;
    let key = files::hash((built.modified()?, built.len(), flags));
    let store = toolchain.work_folder.join("shared");
    let file = store.join(format!("{key:016x}")).join(FILE_NAME);
    if file.exists() {
        return Ok(file);
    }

    let scratch = toolchain.scratch()?;
    fs::write(
        scratch.path().join("shared_harness.rs"),
        "pub use harness::*;",
    )?;
    let mut rustc = toolchain.tool("rustc");
    rustc.current_dir(scratch.path()).arg("shared_harness.rs");
    rustc
        .args(flags)
        .args(["--crate-type=dylib", "-Cstrip=symbols"]);
    // Each check starts sooner if the library need not look up its own symbols.
    rustc.arg("-Clink-arg=-Wl,-Bsymbolic");
    rustc.arg(joined("-Ldependency=", folder));
    output_of(rustc.args(extern_arguments("harness", harness)))?;

    files::remove_older_than(&store, KEPT_FOR);
    files::write(&file, &files::read(&scratch.path().join(FILE_NAME))?)?;
    Ok(file)
}
