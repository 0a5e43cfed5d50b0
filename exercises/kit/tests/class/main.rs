//! `cargo kit class` and `cargo kit gradescope`, run as an instructor runs them.

#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod confinement;
mod downloads;
mod gradebook;
#[cfg(unix)]
mod gradescope;
mod outputs;
mod reruns;
mod support;
#[path = "../../src/submission/zipping.rs"]
mod zipping;
