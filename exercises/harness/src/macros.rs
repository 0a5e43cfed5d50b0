//! The macros that let a check say each thing once: they run code, and show its text on a failure.

/// Runs some statements, and starts the story that a failure is told with.
///
/// Write `given! { let mut board = Board::new(8); }`. The variables stay in scope after it. Where
/// words say it better, write `given!("a board of {size} rows")`, which runs nothing.
#[macro_export]
macro_rules! given {
    ($words:literal $($arguments:tt)*) => {{
        $crate::macro_support::begin_story();
        $crate::then!($words $($arguments)*)
    }};
    ($($code:tt)*) => {
        $crate::macro_support::begin_story();
        $crate::then!($($code)*);
    };
}

/// Like [`given!`], but adds to the story.
#[macro_export]
macro_rules! then {
    ($words:literal $($arguments:tt)*) => {
        $crate::macro_support::add_words(format!($words $($arguments)*))
    };
    (concat! $($words:tt)*) => {
        $crate::macro_support::add_words(format!(concat! $($words)*))
    };
    ($($code:tt)*) => {
        $crate::macro_support::add_code(stringify!($($code)*));
        $($code)*
    };
}

/// Has the story show these variables' values in place of their names, as in `case!(name, length)`.
///
/// It holds for the code that is shown after it, until the same name is given another value.
#[macro_export]
macro_rules! case {
    ($($name:ident),+ $(,)?) => {{
        $($crate::macro_support::set_value(stringify!($name), &$name);)+
    }};
}

/// Expects a call to give a value.
///
/// A third argument is advice for a student whose code gives anything else. It may also be arms
/// that match a reference to what was got. If none matches, there is no advice.
///
/// ```no_run
/// # use harness::expect;
/// # let symbol = 'd';
/// expect!(symbol, 'd', {
///     'D' => "`get_symbol` makes a capital. It should give the character as it is.",
///     other if other.is_ascii_digit() => "`get_symbol` gives a digit, and not the first letter.",
/// });
/// ```
#[macro_export]
macro_rules! expect {
    ($call:expr, $expected:expr $(, $advice:tt)? $(,)?) => {{
        $crate::macro_support::begin_call(stringify!($call));
        // A `match` keeps the call's temporary values alive, where a `let` would not.
        match $call {
            got => {
                $($crate::advice_for!(&got, $advice);)?
                $crate::expect_eq("", got, $expected)
            }
        }
    }};
}

/// Like [`expect!`], for exact text. A failure points at the first character that differs.
///
/// Both sides may be a `String` or a `&str`. Arms of advice match a `&str`.
#[macro_export]
macro_rules! expect_text {
    ($call:expr, $expected:expr $(, $advice:tt)? $(,)?) => {{
        $crate::macro_support::begin_call(stringify!($call));
        let got: &str = &$call;
        $($crate::advice_for!(got, $advice);)?
        $crate::expect_text("", got, &$expected)
    }};
}

/// Like [`expect_text!`], for the text in the insta snapshot `checks/snapshots/{name}.snap`.
#[macro_export]
macro_rules! expect_snapshot {
    ($call:expr, $name:expr $(, $advice:tt)? $(,)?) => {{
        $crate::macro_support::begin_call(stringify!($call));
        let got: &str = &$call;
        $($crate::advice_for!(got, $advice);)?
        $crate::expect_snapshot("", got, $name)
    }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! advice_for {
    ($got:expr, { $($pattern:pat $(if $guard:expr)? => $advice:expr),+ $(,)? }) => {
        match $got {
            $($pattern $(if $guard)? => $crate::advise_if(true, $advice),)+
            #[allow(unreachable_patterns)]
            _ => {}
        }
    };
    ($got:expr, $advice:expr) => {
        $crate::advise_if(true, $advice)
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
        fn main() -> ::std::process::ExitCode {
            let program = $crate::macro_support::Program {
                folder: env!("CARGO_MANIFEST_DIR"),
                source: $stage::SOURCE,
                checks: &[$($module::CHECKS),+],
            };
            let served = program.serve();
            // The kit does its own scoring, and leaving this out makes each save quicker to link.
            #[cfg(test)]
            let served = served.or_else(|| Some(program.grade()));
            served.unwrap_or(::std::process::ExitCode::FAILURE)
        }
    };
}
