//! Passes on how Cargo is set up to compile and link here. The kit calls the compiler itself, and
//! reads these lines from Cargo's messages so as to call it in the same way.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for name in ["HOST", "TARGET", "RUSTC_LINKER", "CARGO_ENCODED_RUSTFLAGS"] {
        let value = std::env::var(name).unwrap_or_default();
        println!("cargo::rustc-env=KIT_{name}={value}");
    }
}
