//! A stage's data: its steps, checks, points and hints.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};
use std::time::Duration;
use std::{fmt, fs, io};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::{HIDDEN, Points};

/// How a reference file starts where a handout has put the student's own file in its place.
pub const WITHHELD: &str = "// This solution is withheld";

/// The version of `stage.toml` and `hidden.toml` that this release reads.
const FORMAT: u32 = 1;

/// One stage of the course, read from its folder.
#[derive(Debug, Clone, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// The stage's folder, such as `exercises/01-ship`.
    #[serde(skip)]
    pub folder: PathBuf,
    #[serde(rename = "version")]
    _version: u32,
    /// What the stage builds, in a few words.
    pub title: String,
    /// The file of the real game that the student's file stands in for, from the course's root.
    pub reference: PathBuf,
    /// The names of all the earlier stages whose code this one runs on.
    #[serde(default)]
    pub needs: Vec<String>,
    /// The computer's level that the file plays, if it is one. The game runs without it.
    pub level: Option<String>,
    /// The game's flags that need the file, if the game runs without it otherwise.
    #[serde(default)]
    pub flags: Vec<String>,
    /// How many seconds of processor time each check may take.
    #[serde(default = "default_seconds")]
    seconds: u16,
    /// The steps, in the lesson's order.
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

fn default_seconds() -> u16 {
    2
}

/// One step of a lesson.
#[derive(Debug, Clone, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// Its place in the lesson, from 1.
    #[serde(skip)]
    pub number: usize,
    /// What it asks for, in a few words.
    pub title: String,
    /// Hints, from the gentlest on.
    pub hints: Vec<String>,
    /// Its checks, hidden ones last.
    #[serde(default)]
    pub checks: Vec<CheckData>,
}

/// A check's name and worth.
#[derive(Debug, Clone, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CheckData {
    /// The name of its function.
    pub name: String,
    /// What passing it earns.
    pub points: Points,
    /// Whether handouts leave it out.
    #[serde(skip)]
    pub hidden: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HiddenFile {
    #[serde(rename = "version")]
    _version: u32,
    checks: Vec<HiddenCheck>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HiddenCheck {
    step: usize,
    name: String,
    points: Points,
}

/// What is wrong with a stage's data.
#[derive(Debug)]
pub struct StageError {
    file: PathBuf,
    problem: String,
}

impl fmt::Display for StageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.file.display(), self.problem)
    }
}

impl std::error::Error for StageError {}

impl Stage {
    /// Reads `stage.toml` in `folder`, and `hidden.toml` if there is one.
    pub fn load(folder: &Path) -> Result<Stage, StageError> {
        let mut stage: Stage = read(&folder.join("stage.toml"))?;
        stage.folder = folder.to_path_buf();
        for (index, step) in stage.steps.iter_mut().enumerate() {
            step.number = index + 1;
        }
        stage.add_hidden_checks()?;
        stage.validate()?;
        Ok(stage)
    }

    fn add_hidden_checks(&mut self) -> Result<(), StageError> {
        let file = self.folder.join(HIDDEN).with_extension("toml");
        if !file.exists() {
            return Ok(());
        }
        for HiddenCheck { step, name, points } in read::<HiddenFile>(&file)?.checks {
            let Some(step) = self.steps.iter_mut().find(|s| s.number == step) else {
                let problem = format!("`{name}` is for step {step}, which the stage does not have");
                return Err(StageError { file, problem });
            };
            step.checks.push(CheckData {
                name,
                points,
                hidden: true,
            });
        }
        Ok(())
    }

    fn validate(&self) -> Result<(), StageError> {
        let mut parts = self.reference.components();
        let is_inside = parts.all(|part| matches!(part, Component::Normal(_)));
        if !is_inside || !self.file_name().ends_with(".rs") {
            return Err(self.error("`reference` must be a path such as ship/src/ship.rs".into()));
        }
        if self.seconds == 0 || self.checks().next().is_none() {
            return Err(self.error("a stage needs a check, and at least 1 second for it".into()));
        }
        let mut seen = HashSet::new();
        for (_, CheckData { name, points, .. }) in self.checks() {
            if !seen.insert(name) {
                return Err(self.error(format!("`{name}` is listed twice; keep one")));
            }
            if *points == Points::ZERO {
                return Err(self.error(format!("`{name}` has no points; give it at least 0.01")));
            }
        }
        Ok(())
    }

    /// Checks that the functions in `written` and the checks that have points are the same.
    pub fn match_checks(&self, written: &[&str]) -> Result<(), StageError> {
        let has_points = |name: &str| self.checks().any(|(_, check)| check.name == name);
        for (index, name) in written.iter().enumerate() {
            if !has_points(name) {
                let fix = "add it to a step here, or to hidden.toml";
                return Err(self.error(format!("the check `{name}` has no points; {fix}")));
            }
            if written[..index].contains(name) {
                return Err(self.error(format!("two checks are named `{name}`; rename one")));
            }
        }
        match self.checks().find(|(_, c)| !written.contains(&&*c.name)) {
            Some((_, CheckData { name, .. })) => Err(self.error(format!(
                "`{name}` has points but no check; write it and list it in `checks![]`, or remove it"
            ))),
            None => Ok(()),
        }
    }

    fn error(&self, problem: String) -> StageError {
        let file = self.folder.join("stage.toml");
        StageError { file, problem }
    }

    /// The folder's name, such as `01-ship`.
    pub fn id(&self) -> &str {
        last_part(&self.folder)
    }

    /// The name without its number, such as `ship`.
    pub fn name(&self) -> &str {
        let id = self.id();
        id.split_once('-').map_or(id, |(_, name)| name)
    }

    /// The stage's Cargo package, such as `ex-ship`.
    pub fn package(&self) -> String {
        format!("ex-{}", self.name())
    }

    /// The name of the student's file, such as `ship.rs`.
    pub fn file_name(&self) -> &str {
        last_part(&self.reference)
    }

    /// The student's file.
    pub fn student_file(&self) -> PathBuf {
        self.folder.join("src").join(self.file_name())
    }

    /// The untouched starter.
    pub fn starter_file(&self) -> PathBuf {
        self.folder.join("starter.rs")
    }

    /// The course's root folder.
    pub fn root(&self) -> &Path {
        self.folder.ancestors().nth(2).unwrap_or(Path::new(""))
    }

    /// The reference solution, or what stands in its place in a handout.
    pub fn reference_file(&self) -> PathBuf {
        self.root().join(&self.reference)
    }

    /// Whether this copy of the course lacks the stage's reference solution.
    pub fn is_withheld(&self) -> bool {
        fs::read_to_string(self.reference_file()).is_ok_and(|text| text.starts_with(WITHHELD))
    }

    /// How much processor time each check may take.
    pub fn time_limit(&self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    /// Every check with its step, in order.
    pub fn checks(&self) -> impl Iterator<Item = (&Step, &CheckData)> {
        let steps = self.steps.iter();
        steps.flat_map(|step| step.checks.iter().map(move |check| (step, check)))
    }

    /// Full marks.
    pub fn max_score(&self) -> Points {
        self.checks().map(|(_, check)| check.points).sum()
    }

    /// Every stage in the `exercises` folder, in order.
    pub fn load_all(exercises: &Path) -> Result<Vec<Stage>, StageError> {
        let entries = fs::read_dir(exercises).map_err(|error| unreadable(exercises, error))?;
        let mut folders: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        folders.retain(|folder| folder.join("stage.toml").is_file());
        folders.sort();
        folders.iter().map(|folder| Stage::load(folder)).collect()
    }

    /// What to tell a student whose score rests on their own earlier files, if it does.
    pub fn provisional_note(&self, all: &[Stage]) -> Option<String> {
        let own = self.own_foundations(all);
        let files: Vec<&str> = own.iter().map(|stage| stage.file_name()).collect();
        (!files.is_empty()).then(|| {
            format!(
                "This score is provisional: it builds on your own {}. \
                 Your instructor grades each stage on the reference for the others.",
                files.join(", ")
            )
        })
    }

    /// The stages among `all` that this one needs, and for which the student's own file stands in.
    pub fn own_foundations<'a>(&self, all: &'a [Stage]) -> Vec<&'a Stage> {
        let is_needed = |stage: &&Stage| self.needs.iter().any(|name| name == stage.name());
        let needed = all.iter().filter(is_needed);
        needed.filter(|stage| stage.is_withheld()).collect()
    }
}

fn last_part(path: &Path) -> &str {
    let name = path.file_name().unwrap_or_default();
    name.to_str().unwrap_or_default()
}

fn unreadable(file: &Path, error: io::Error) -> StageError {
    let problem = match error.kind() {
        io::ErrorKind::InvalidData => "this is not UTF-8 text; save it again as UTF-8".to_string(),
        _ => error.to_string(),
    };
    let file = file.to_path_buf();
    StageError { file, problem }
}

fn read<T: DeserializeOwned>(file: &Path) -> Result<T, StageError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }

    let text = fs::read_to_string(file).map_err(|error| unreadable(file, error))?;
    let parsed = match toml::from_str(&text) {
        Ok(Versioned { version: FORMAT }) => toml::from_str(&text).map_err(|e| e.to_string()),
        Ok(Versioned { version }) => Err(format!(
            "this is version {version} of the format, but this release reads version {FORMAT}"
        )),
        Err(error) => Err(error.to_string()),
    };
    let file = file.to_path_buf();
    parsed.map_err(|problem| StageError { file, problem })
}
