//! The code that stage 8 tests, with faults that only the checks can switch on.
//!
//! Each type here wraps the game's type of the same name, and behaves like it until a [`Fault`] is
//! on. Then it gives wrong values. It never panics, so only a test that looks can fail.

mod fault;
mod house_rules;
mod placement;
mod turns;

pub use attribute::test;
pub use fault::{Fault, Switch};
#[doc(hidden)]
pub use inventory;

/// What the student's file reaches as `crate::`. None of it leads to the unwrapped code, which a
/// test could compare with to learn whether a fault is on.
pub mod given {
    pub use rules::{
        Coord, Direction, GameError, OffBoard, Player, RepeatShot, Report, Shot, ShotResult, Strike,
    };

    pub use crate::house_rules::{Rules, RulesBuilder};
    pub use crate::placement::Placement;
    pub use crate::turns::Turns;
}

/// One of the student's `#[test]` functions.
pub struct Test {
    /// The function's name.
    pub name: &'static str,
    /// The line that it starts on.
    pub line: u32,
    /// Whether it is marked `#[should_panic]`.
    pub should_panic: bool,
    /// Calls it. A test that returns an `Err` gives a failure.
    pub call: fn() -> std::process::ExitCode,
}

inventory::collect!(Test);

/// The student's tests, in the order of their file.
pub fn tests() -> Vec<&'static Test> {
    let mut tests: Vec<&Test> = inventory::iter::<Test>().collect();
    tests.sort_by_key(|test| (test.line, test.name));
    tests
}

/// Adds a function to [`tests`].
#[doc(hidden)]
#[macro_export]
macro_rules! list_test {
    ($name:ident, $should_panic:literal, $($function:tt)*) => {
        #[allow(unused_attributes)]
        const _: () = {
            $($function)*
            $crate::inventory::submit!($crate::Test {
                name: stringify!($name),
                line: line!(),
                should_panic: $should_panic,
                call: || ::std::process::Termination::report($name()),
            });
        };
    };
}
