//! A handout's files, and laying them over a student's folder.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grading::FRONT_PACKAGE;

use crate::course::Course;
use crate::files;

/// The most that a handout's zip may unpack to, in bytes.
const MAX_BYTES: u64 = 64 << 20;

/// A copy of the course, in memory.
#[derive(Default)]
pub struct Handout {
    /// The files, by their paths from the root.
    pub files: BTreeMap<PathBuf, Vec<u8>>,
}

impl Handout {
    /// Reads a handout from its folder or its zip.
    pub fn open(path: &Path) -> Result<Handout> {
        let not_one = || format!("{} is not a handout's folder or zip", path.display());
        ensure!(path.exists(), "{} does not exist", path.display());
        let handout = match path.is_dir() {
            true => Handout::from_course(&Course::open(path).with_context(not_one)?)?,
            false => Handout::from_zip(path).with_context(not_one)?,
        };
        let front = Path::new(FRONT_PACKAGE).join("Cargo.toml");
        ensure!(handout.files.contains_key(&front), not_one());
        Ok(handout)
    }

    /// Every file of `course`, as it is.
    pub fn from_course(course: &Course) -> Result<Handout> {
        let mut handout = Handout::default();
        for path in course.files()? {
            let bytes = files::read(&course.root.join(&path))?;
            handout.put(path, bytes);
        }
        Ok(handout)
    }

    fn from_zip(path: &Path) -> Result<Handout> {
        let mut zip = zip::ZipArchive::new(File::open(path)?)?;
        let mut handout = Handout::default();
        let mut room = MAX_BYTES;
        for index in 0..zip.len() {
            let entry = zip.by_index(index)?;
            let path = entry.enclosed_name().context("an entry leaves the zip")?;
            // Everything lies in one folder, which is named after the zip.
            let inside: PathBuf = path.iter().skip(1).collect();
            ensure!(
                !inside.iter().any(|part| part == ".."),
                "an entry leaves the zip"
            );
            if entry.is_file() && !path.starts_with("__MACOSX") && inside != Path::new("") {
                let mut bytes = Vec::new();
                room -= entry.take(room).read_to_end(&mut bytes)? as u64;
                ensure!(room > 0, "it holds over {} MB", MAX_BYTES >> 20);
                handout.put(inside, bytes);
            }
        }
        Ok(handout)
    }

    /// Adds or replaces a file.
    pub fn put(&mut self, path: impl Into<PathBuf>, contents: impl Into<Vec<u8>>) {
        self.files.insert(path.into(), contents.into());
    }

    /// The paths of the files that have this name.
    #[cfg(feature = "instructor")]
    pub fn named(&self, name: &str) -> Vec<PathBuf> {
        let paths = self.files.keys().filter(|path| path.ends_with(name));
        paths.cloned().collect()
    }

    /// Writes every file under `root`, over whatever is there.
    pub fn write_to(&self, root: &Path) -> Result<()> {
        let mut files = self.files.iter();
        files.try_for_each(|(path, bytes)| files::write(&root.join(path), bytes))
    }

    /// Writes the handout to `root`, which is new, empty or an earlier handout, and says what
    /// became of the files that were there.
    pub fn install(&self, root: &Path) -> Result<()> {
        let is_empty = fs::read_dir(root).map_or(!root.exists(), |entries| {
            let mut names = entries.flatten().map(|entry| entry.file_name());
            names.all(|name| name.to_string_lossy().starts_with('.'))
        });
        ensure!(
            is_empty || root.join(FRONT_PACKAGE).is_dir(),
            "{} is neither an empty folder nor a handout, so nothing was written to it",
            root.display()
        );
        fs::create_dir_all(root.join(FRONT_PACKAGE))
            .with_context(|| format!("cannot write to {}", root.display()))?;

        // Decided first, since it compares with the starters that are about to be replaced.
        let is_kept = |path: &&PathBuf| self.is_students(path) && has_work(&root.join(path));
        let kept: Vec<&PathBuf> = self.files.keys().filter(is_kept).collect();
        let mut replaced = 0;
        for (path, bytes) in self.files.iter().filter(|(path, _)| !kept.contains(path)) {
            let file = root.join(path);
            // It may have notes in it, or work that was done in the wrong file.
            if fs::read(&file).is_ok_and(|old| old != *bytes) {
                files::back_up(root, &file)?;
                replaced += 1;
            }
            files::write(&file, bytes)?;
        }

        for path in kept {
            say!("Kept {}", path.display());
        }
        if replaced > 0 {
            let backups = root.join(files::KEEPING).join("backups");
            let backups = backups.display();
            say!("Replaced {replaced} of the course's files; the old ones are in {backups}");
        }
        Ok(())
    }

    /// Whether `path` is a student's file: a stage's starter, copied into its `src`.
    fn is_students(&self, path: &Path) -> bool {
        let stage = path.ancestors().nth(2).unwrap_or(path);
        let is_in_src = path.parent().is_some_and(|folder| folder.ends_with("src"));
        is_in_src && self.files.contains_key(&stage.join("starter.rs")) && !path.ends_with("lib.rs")
    }
}

fn has_work(student_file: &Path) -> bool {
    let stage = student_file.ancestors().nth(2).unwrap_or(student_file);
    let pair = (fs::read(student_file), fs::read(stage.join("starter.rs")));
    student_file.exists() && !matches!(pair, (Ok(own), Ok(starter)) if own == starter)
}
