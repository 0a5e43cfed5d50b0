//! Systems on which nothing is confined.

use std::io;
use std::path::Path;
use std::process::{Child, Command};

use crate::build::Access;

pub struct Walls;

impl Walls {
    pub fn probe(_private: &[&Path]) -> (Walls, Vec<String>) {
        let gap = "it needs Linux on x86-64 or Arm64, so here the code has all of your rights";
        (Walls, vec![gap.to_string()])
    }

    pub fn spawn(&self, command: &mut Command, _access: &Access) -> io::Result<Child> {
        command.spawn()
    }
}
