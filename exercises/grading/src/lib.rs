//! What `cargo test -p` and the kit both grade with.
//!
//! | Job | Start at |
//! |---|---|
//! | A stage's steps, checks and points, and what it builds on | [`Stage`] |
//! | Running a program under limits | [`supervise`] |
//! | Running one check, and hearing how it went | [`CheckProgram`], [`Report`] |
//! | Scores | [`Scorecard`], [`Points`] |
//! | What `cargo test -p ex-ship` does | [`cargo_test`] |
//!
//! It links no part of the game. Checks are written with the harness, and need nothing from here.

mod cargo_test;
mod own_tests;
mod points;
mod process;
mod report;
mod runner;
mod scorecard;
mod stage;
mod stage_file;
mod text;
mod wiring;

pub use cargo_test::cargo_test;
pub use own_tests::run_own_tests;
pub use points::Points;
pub use process::{Direct, End, Finished, Launcher, Limits, supervise};
pub use report::{MAX_MESSAGE, NAME_ALL, RUN_ONE, Report};
pub use runner::{CheckProgram, MEMORY_LIMIT, NewSnapshots, in_parallel};
pub use scorecard::{CheckResult, Scorecard};
pub use stage::{CheckData, FRONT_PACKAGE, HIDDEN, Stage, Step, WITHHELD};
pub use stage_file::StageError;
pub use text::{compare_lines, cut, indent, printable};
pub use wiring::{files_in_dep_info, tidy};
