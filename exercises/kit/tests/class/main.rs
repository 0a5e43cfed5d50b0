//! `cargo kit class` and `cargo kit gradescope`, run as an instructor runs them.

#[cfg(target_os = "linux")]
mod confinement;
mod downloads;
mod gradebook;
#[cfg(unix)]
mod gradescope;
mod outputs;
mod reruns;
mod support;
