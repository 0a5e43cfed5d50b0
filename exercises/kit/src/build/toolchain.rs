//! Having Cargo build what a stage depends on, once.
//!
//! The student's file never goes through Cargo, which goes by dates and could take one
//! submission for another, and which builds only one thing at a time.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use grading::Stage;
use serde::Deserialize;
use tempfile::TempDir;

use crate::course::Course;
use crate::files;

/// A scratch folder that has not been touched for this long was left by a run that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// The Rust installation, and what Cargo knows of the course.
pub struct Toolchain {
    pub sysroot: PathBuf,
    /// The kit's own folder in Cargo's target folder.
    pub work_folder: PathBuf,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Metadata {
    target_directory: PathBuf,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    edition: String,
    manifest_path: PathBuf,
    dependencies: Vec<Dependency>,
    /// The manifest's `[package.metadata]`.
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    rename: Option<String>,
    /// `None` for an ordinary dependency.
    kind: Option<String>,
}

#[derive(Deserialize)]
struct Artifact {
    manifest_path: PathBuf,
    target: Target,
    filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

/// A stage's built dependencies, in a folder of their own that no later build can change.
pub struct Libraries {
    pub folder: TempDir,
    pub edition: String,
    /// rustc's arguments for the stage's library, which cannot see the harness.
    pub for_library: Vec<OsString>,
    /// rustc's arguments for the checks.
    pub for_checks: Vec<OsString>,
}

impl Toolchain {
    pub fn find(course: &Course) -> Result<Toolchain> {
        let arguments = ["metadata", "--no-deps", "--format-version", "1"];
        let metadata: Metadata = serde_json::from_str(&output_of(course.cargo().args(arguments))?)?;
        let sysroot = ask_rustc(course, "--print=sysroot")?;

        let toolchain = Toolchain {
            sysroot: sysroot.trim().into(),
            work_folder: metadata.target_directory.join("kit"),
            packages: metadata.packages,
        };
        files::remove_older_than(&toolchain.work_folder.join("scratch"), ABANDONED_AFTER);
        Ok(toolchain)
    }

    /// A new folder that is removed when dropped. It is not in the system's temporary folder,
    /// where programs often may not run.
    pub fn scratch(&self) -> Result<TempDir> {
        let parent = self.work_folder.join("scratch");
        fs::create_dir_all(&parent)
            .and_then(|()| tempfile::tempdir_in(&parent))
            .with_context(|| format!("cannot write to {}", parent.display()))
    }

    fn package(&self, name: &str) -> Option<&Package> {
        self.packages.iter().find(|package| package.name == name)
    }

    /// Builds the dependencies of `stage`.
    pub fn build_libraries(&self, course: &Course, stage: &Stage) -> Result<Libraries> {
        let name = stage.package();
        let package = self
            .package(&name)
            .with_context(|| format!("the package in {} must be named {name}", stage.id()))?;
        let mut cargo = course.cargo();
        cargo.args(["build", "--quiet", "--lib", "--no-default-features"]);
        cargo.arg("--message-format=json-render-diagnostics");
        // The kit has no library to build. Naming it makes Cargo choose the features that it chose
        // for `cargo kit`, and so reuse the harness that it has just built.
        cargo.args(["--package", env!("CARGO_PKG_NAME")]);
        cargo.args(cfg!(feature = "instructor").then_some("--features=battleship-kit/instructor"));
        for dependency in &package.dependencies {
            if self.package(&dependency.name).is_some() {
                cargo.args(["--package", &dependency.name]);
            }
        }
        let messages = output_of(&mut cargo)
            .with_context(|| format!("what stage {} builds on does not compile", stage.id()))?;

        let mut libraries = Libraries {
            folder: self.scratch()?,
            edition: package.edition.clone(),
            for_library: Vec::new(),
            for_checks: Vec::new(),
        };
        // Under Cargo, a build script sets these.
        for cfg in package.metadata["kit"]["cfg"]
            .as_array()
            .into_iter()
            .flatten()
        {
            let cfg = cfg.as_str().context("each `cfg` must be text")?;
            libraries.for_library.push(format!("--cfg={cfg}").into());
        }
        for line in messages.lines() {
            if let Ok(artifact) = serde_json::from_str::<Artifact>(line) {
                self.add(&artifact, package, &mut libraries)?;
            }
        }
        Ok(libraries)
    }

    fn add(&self, artifact: &Artifact, stage: &Package, libraries: &mut Libraries) -> Result<()> {
        if artifact.target.kind == ["custom-build"] {
            return Ok(());
        }
        let is_library = |file: &&PathBuf| {
            let extension = file.extension().unwrap_or_default();
            extension == "rlib" || extension == env::consts::DLL_EXTENSION
        };
        let Some(built) = artifact.filenames.iter().find(is_library) else {
            return Ok(());
        };
        let file_name = built.file_name().unwrap_or_default();
        let kept = libraries.folder.path().join(file_name);
        fs::hard_link(built, &kept).or_else(|_| fs::copy(built, &kept).map(drop))?;

        let is_this = |dependency: &&Dependency| {
            let package = self.package(&dependency.name);
            match package {
                Some(package) => package.manifest_path == artifact.manifest_path,
                None => dependency.name == artifact.target.name,
            }
        };
        for dependency in stage.dependencies.iter().filter(is_this) {
            let name = dependency.rename.as_ref().unwrap_or(&artifact.target.name);
            let argument = extern_argument(name, &kept);
            if dependency.kind.is_none() {
                libraries.for_library.push(argument.clone());
            }
            libraries.for_checks.push(argument);
        }
        Ok(())
    }
}

/// The argument that gives rustc the library at `path` as the crate `name`.
pub(super) fn extern_argument(name: &str, path: &Path) -> OsString {
    let mut argument = OsString::from(format!("--extern={}=", name.replace('-', "_")));
    argument.push(path);
    argument
}

/// What the compiler that Cargo would use in the course's folder prints for `flag`.
pub(super) fn ask_rustc(course: &Course, flag: &str) -> Result<String> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    output_of(rustc.current_dir(&course.root).arg(flag))
}

fn output_of(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.output().with_context(|| {
        format!("cannot run {program}; install Rust from https://rustup.rs and open a new terminal")
    })?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", errors.trim_end());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
