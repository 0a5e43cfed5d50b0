//! What `cargo test` and the kit both grade with: a stage's data, the running of its checks, and
//! the score.

mod guard;
mod points;
mod process;
mod runner;
mod scorecard;
mod stage;
mod text;
mod tokens;

pub use guard::{Finding, inspect};
pub use points::Points;
pub use process::{Direct, End, Finished, Launcher, Limits, supervise};
pub use runner::{CheckProgram, in_parallel};
pub use scorecard::{CheckResult, Scorecard};
pub use stage::{CheckData, Stage, StageError, Step, WITHHELD};
pub use text::{cut, indent, printable};
pub use tokens::items;

/// The name that a stage's hidden checks, their points and their snapshots go by.
pub const HIDDEN: &str = "hidden";

/// The most memory that one check may hold, in bytes.
pub const MEMORY_LIMIT: usize = 256 << 20;
/// The most that is kept of one failure's message, in bytes.
pub const MAX_MESSAGE: usize = 6_000;

/// The flag that has a stage's checks run one of their number.
pub const RUN_ONE: &str = "--run-one-check";
/// The flag that has a stage's checks print their names.
pub const NAME_ALL: &str = "--name-all-checks";
/// The report of a check that ran to its end.
pub const PASSED: &str = "passed";
/// How the report of a check that failed starts.
pub const FAILED: &str = "failed";
