//! Running the compiler in a scratch folder, and reading its errors.

use std::env;
use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use grading::{End, Limits, Stage, cut, files_in_dep_info, supervise, tidy};
use serde::Deserialize;

use super::host::{Access, Host, HostLauncher};
use super::toolchain::{Libraries, extern_argument};

/// How the note starts when the fault may be the machine's.
pub const CRASHED: &str = "The compiler crashed";

const LIMITS: Limits = Limits {
    time: Duration::from_secs(15),
    memory: 640 << 20,
    output: 32 << 20,
    kept: 1 << 20,
};

/// One of a stage's two crates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    /// The student's file, and what it is given.
    Library,
    /// The checks.
    Checks,
}

/// How a compilation went.
pub(super) enum Compiled {
    Built,
    /// There is at least one error.
    Errors(Vec<Diagnostic>),
    /// The compiler was stopped, or crashed, as this says.
    GaveUp(String),
}

/// One of rustc's messages.
#[derive(Deserialize)]
pub(super) struct Diagnostic {
    level: String,
    message: String,
    rendered: Option<String>,
    spans: Vec<Span>,
    children: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct Span {
    file_name: PathBuf,
    byte_start: usize,
    byte_end: usize,
    is_primary: bool,
    suggested_replacement: Option<String>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

impl Diagnostic {
    /// The message as rustc prints it.
    pub(super) fn text(&self) -> &str {
        self.rendered.as_ref().unwrap_or(&self.message).trim_end()
    }

    /// Where the error is, among the files that `is_wanted`. An error inside a macro is placed
    /// where the macro was used.
    pub(super) fn place(
        &self,
        is_wanted: impl Fn(&Path) -> bool,
    ) -> Option<(PathBuf, Range<usize>)> {
        let mut spans: Vec<&Span> = self.spans.iter().collect();
        spans.sort_by_key(|span| !span.is_primary);
        for mut span in spans {
            while let Some(expansion) = &span.expansion {
                span = &expansion.span;
            }
            let file = tidy(&span.file_name);
            if is_wanted(&file) {
                return Some((file, span.byte_start..span.byte_end));
            }
        }
        None
    }

    /// The signatures of the methods that a trait's `impl` lacks, if that is the error.
    pub(super) fn missing_methods(&self) -> Vec<&str> {
        let spans = self.children.iter().flat_map(|child| &child.spans);
        let suggestions = spans.filter_map(|span| span.suggested_replacement.as_deref());
        let signatures = suggestions.filter_map(|text| text.trim().strip_suffix("{ todo!() }"));
        signatures.filter(|text| text.starts_with("fn ")).collect()
    }
}

/// The compiler, set up for one submission's scratch folder.
pub(super) struct Rustc<'a> {
    pub(super) sysroot: &'a Path,
    pub(super) libraries: &'a Libraries,
    pub(super) stage: &'a Stage,
    pub(super) scratch: &'a Path,
    pub(super) host: &'a dyn Host,
}

impl Rustc<'_> {
    /// Where [`Unit::Checks`] is built to.
    pub(super) fn program(&self) -> PathBuf {
        let program = self.scratch.join("checks");
        program.with_extension(env::consts::EXE_EXTENSION)
    }

    pub(super) fn compile(&self, unit: Unit) -> Result<Compiled> {
        let mut command = self.command("rustc", unit);
        command.arg("--allow=warnings");
        // The default of 256 units costs more in files to link than it saves.
        command.args(["-Cincremental=incremental", "-Ccodegen-units=4"]);
        let (end, messages) = self.run(command).context("cannot run rustc")?;
        let mut errors = messages;
        errors.retain(|error| error.level == "error" && !error.message.starts_with("aborting"));
        // An error that has no place in any file, such as a missing linker, is the machine's.
        let is_machines = |e: &&Diagnostic| e.spans.is_empty() && e.message.starts_with("link");
        if let Some(error) = errors.iter().find(is_machines) {
            bail!("{}", cut(error.text(), 4_000));
        }
        Ok(match end {
            End::Exited(status) if status.success() => Compiled::Built,
            End::Exited(_) if !errors.is_empty() => Compiled::Errors(errors),
            End::Exited(status) => Compiled::GaveUp(format!("{CRASHED} ({status}).")),
            End::OutOfTime => Compiled::GaveUp(format!(
                "The compiler was stopped at its time limit ({} s). \
                 Look for a `const` or a macro that never finishes.",
                LIMITS.time.as_secs()
            )),
            End::OutOfMemory | End::TooMuchOutput => Compiled::GaveUp(
                "The compiler was stopped at its limit of memory or output. \
                 Look for a huge constant, or a macro that never finishes."
                    .to_string(),
            ),
        })
    }

    /// The files that went into the library, from the scratch folder.
    pub(super) fn files_read(&self) -> Result<Vec<PathBuf>> {
        Ok(files_in_dep_info(&self.scratch.join("library.d"))?)
    }

    /// clippy's warnings about `file`. There are none if clippy is not installed.
    pub(super) fn clippy(&self, file: &Path) -> Vec<String> {
        let mut command = self.command("clippy-driver", Unit::Library);
        command.arg("--force-warn=unused");
        let (_, messages) = self.run(command).ok().unzip();
        let messages = messages.unwrap_or_default();
        let own = messages.iter().filter(|m| m.place(|f| f == file).is_some());
        own.map(|message| message.text().to_string()).collect()
    }

    fn command(&self, tool: &str, unit: Unit) -> Command {
        let mut command = Command::new(self.sysroot.join("bin").join(tool));
        // `env!` must not show a student the grader's secrets. Windows' linker needs its variables.
        if cfg!(unix) {
            command.env_clear();
            command.envs(env::var_os("PATH").map(|path| ("PATH", path)));
        }
        command.env("CARGO_MANIFEST_DIR", &self.stage.folder);
        command.env("TMPDIR", self.scratch);
        command.current_dir(self.scratch);
        command.args(["--edition", &self.libraries.edition, "--error-format=json"]);
        command.args(["-Cembed-bitcode=no", "-L", "."]);
        // As `dependency`, the folder offers no crate that the stage does not name.
        let mut search = OsString::from("-Ldependency=");
        search.push(self.libraries.folder.path());
        command.arg(search);

        let name = self.stage.package().replace('-', "_");
        let folder = Path::new("exercises").join(self.stage.id());
        match unit {
            Unit::Library => command
                .arg(folder.join("src").join("lib.rs"))
                .args(["--crate-type=lib", "--crate-name", &name])
                .arg("--emit=link,dep-info=library.d")
                .args(&self.libraries.for_library),
            Unit::Checks => command
                .arg(folder.join("checks").join("main.rs"))
                .args(["--crate-name=checks", "-Cstrip=symbols"])
                .arg(extern_argument(
                    &name,
                    Path::new(&format!("lib{name}.rlib")),
                ))
                .args(&self.libraries.for_checks),
        };
        command
    }

    fn run(&self, command: Command) -> std::io::Result<(End, Vec<Diagnostic>)> {
        let access = Access::Compile {
            sysroot: self.sysroot,
            libraries: self.libraries.folder.path(),
            scratch: self.scratch,
        };
        let host = self.host;
        let finished = supervise(command, "", LIMITS, &HostLauncher { host, access })?;
        let lines = finished.output.lines();
        let messages = lines.filter_map(|line| serde_json::from_str(line).ok());
        Ok((finished.end, messages.collect()))
    }
}
