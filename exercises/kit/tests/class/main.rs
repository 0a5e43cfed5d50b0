//! `cargo kit class` and `cargo kit gradescope`, run as an instructor runs them.

#[cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]
mod confinement;
mod decisions;
mod downloads;
mod gradebook;
#[cfg(unix)]
mod gradescope;
mod groups;
mod outputs;
mod reruns;
mod sites;
mod support;
#[path = "../../src/submission/zipping.rs"]
mod zipping;
