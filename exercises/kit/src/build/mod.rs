//! Compiling a student's file with a stage's checks, and scoring it.
//!
//! [`Grader`] grades any file for one stage, and [`OwnWork`] the files of a student's own copy.
//! Cargo builds only the `libraries` that a stage depends on. The file goes straight to `rustc`,
//! in a scratch folder, and through `repair` if it does not compile.

mod diagnostic;
mod explain;
#[cfg(feature = "instructor")]
pub mod fingerprint;
mod grader;
mod guard;
mod header;
mod host;
mod libraries;
mod outline;
mod own_work;
mod repair;
mod rustc;
mod shared_harness;
mod sources;
mod toolchain;

pub use grader::Grader;
pub use header::with_plain_header;
#[cfg(feature = "instructor")]
pub use host::Access;
pub use host::{Host, Unconfined};
pub use own_work::{OwnWork, why_cargo_refuses};
pub use sources::inputs;
pub use toolchain::Toolchain;
