//! What a stage's graded checks are written with.
//!
//! A check is a plain function: it sets something up, calls the student's code, and says what it
//! expects. The first expectation that is not met ends it, with a message for the student.
//!
//! ```no_run
//! use harness::{case, expect, given};
//!
//! harness::checks![length_counts_bytes];
//!
//! fn length_counts_bytes() {
//!     for (text, length) in [("ship", 4), ("é", 2)] {
//!         case!(text);
//!         given! { let word = String::from(text); }
//!         expect!(word.len(), length, "`len` counts characters. It should count bytes.");
//!     }
//! }
//! ```
//!
//! A failure there reads as follows, and the last argument of `expect!` is given as advice.
//!
//! ```text
//! given:    let word = String::from("é");
//! called:   word.len()
//! expected: 2
//! got:      1
//! ```
//!
//! Each check runs in a process of its own, with limits on time and memory, and passes only with
//! proof that it ran to its end.

mod advice;
mod diff;
mod expect;
mod macros;
mod panics;
mod program;
mod snapshot;
mod source;
mod story;

pub use advice::{advise_if, advise_on_panic};
pub use expect::{expect_eq, expect_text, fail};
pub use rand;
pub use snapshot::expect_snapshot;
pub use source::{Field, derives, fields, public_mutators};

/// Random numbers for a check. The same seed gives the same numbers, so a grade never varies.
pub fn rng(seed: u64) -> impl rand::Rng {
    <rand::rngs::Xoshiro256PlusPlus as rand::SeedableRng>::seed_from_u64(seed)
}

#[doc(hidden)]
pub mod macro_support {
    pub use crate::program::{Check, Program};
    pub use crate::story::{add_code, add_words, begin_call, begin_story, set_value};
}
