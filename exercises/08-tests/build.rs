//! Keeps what is under `#[cfg(test)]` in the library, so that the checks find the tests there too.

fn main() {
    println!("cargo::rustc-cfg=test");
    println!("cargo::rerun-if-changed=build.rs");
}
