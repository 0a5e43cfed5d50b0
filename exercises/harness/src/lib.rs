//! What a stage's graded checks are written with.
//!
//! A check is a plain function. It says what it has set up with [`given!`], then states what it
//! expects; the first expectation that is not met ends it, with a message for the student.
//!
//! ```no_run
//! use harness::{expect, given};
//!
//! fn length_counts_bytes() {
//!     for (word, length) in [("ship", 4), ("é", 2)] {
//!         given!("let word = {word:?};");
//!         expect!(word.len(), length);
//!     }
//! }
//!
//! harness::checks![length_counts_bytes];
//! ```
//!
//! Each check runs in a process of its own, with limits on time, memory and output, and passes
//! only with proof that it ran to its end.

mod cargo_test;
mod check;

pub use check::expect::{expect_eq, expect_snapshot, expect_text, fail};
pub use check::source::{Field, derives, fields, public_mutators};
pub use rand;

/// Random numbers for a check. The same seed gives the same numbers, so a grade never varies.
pub fn rng(seed: u64) -> impl rand::Rng {
    <rand::rngs::Xoshiro256PlusPlus as rand::SeedableRng>::seed_from_u64(seed)
}

/// Starts the story that a failure is told with, as in `given!("let ship = Ship::new({name:?}, 3)?;")`.
#[macro_export]
macro_rules! given {
    ($($text:tt)*) => { $crate::macro_support::begin_story(format!($($text)*)) };
}

/// Adds a line to the story that [`given!`] began.
#[macro_export]
macro_rules! then {
    ($($text:tt)*) => { $crate::macro_support::continue_story(format!($($text)*)) };
}

/// [`expect_eq`], with the expression's own text as what was called.
#[macro_export]
macro_rules! expect {
    ($call:expr, $expected:expr $(,)?) => {
        $crate::expect_eq(stringify!($call), $call, $expected)
    };
}

/// Lists the checks of one file. Each needs points in the stage's data.
#[macro_export]
macro_rules! checks {
    ($($name:ident),* $(,)?) => {
        pub(crate) const CHECKS: &[$crate::macro_support::Check] =
            &[$((stringify!($name), $name)),*];
    };
}

/// The `main` of a stage's checks, from the stage's crate and the modules that use [`checks!`].
#[macro_export]
macro_rules! main {
    ($stage:ident; $($module:ident),+ $(,)?) => {
        #[global_allocator]
        static ALLOCATOR: $crate::macro_support::Allocator = $crate::macro_support::allocator();

        fn main() -> ::std::process::ExitCode {
            let program = $crate::macro_support::Program {
                folder: env!("CARGO_MANIFEST_DIR"),
                source: $stage::SOURCE,
                checks: &[$($module::CHECKS),+],
            };
            program.serve().unwrap_or_else(|| $crate::macro_support::grade(&program))
        }
    };
}

#[doc(hidden)]
pub mod macro_support {
    pub use crate::cargo_test::grade;
    pub use crate::check::child::{Allocator, Check, Program, allocator};
    pub use crate::check::story::{begin_story, continue_story};
}
