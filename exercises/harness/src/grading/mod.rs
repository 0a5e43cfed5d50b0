//! What `cargo test` and the kit both grade with: a stage's data, the running of its checks, and
//! the score.

mod guard;
mod points;
mod process;
mod runner;
mod scorecard;
mod stage;
mod text;

pub use guard::{Finding, inspect};
pub use points::Points;
pub use process::{Direct, End, Finished, Launcher, Limits, supervise};
pub use runner::{CheckProgram, in_parallel};
pub use scorecard::{CheckResult, Scorecard};
pub use stage::{CheckData, Stage, StageError, Step, WITHHELD};
pub use text::{cut, indent, printable};

pub use crate::check::source::items;

/// The name that a stage's hidden checks, their points and their snapshots go by.
pub const HIDDEN: &str = "hidden";

/// The most memory that one check may hold, in bytes.
pub(crate) const MEMORY_LIMIT: usize = 256 << 20;
/// The most that is kept of one failure's message, in bytes.
pub const MAX_MESSAGE: usize = 6_000;

// How the two processes speak: the flags that the child is started with, and its verdicts.
pub(crate) const RUN_ONE: &str = "--run-one-check";
pub(crate) const NAME_ALL: &str = "--name-all-checks";
pub(crate) const PASSED: &str = "passed";
pub(crate) const FAILED: &str = "failed";
