//! Sorting a course site's download into hand-ins.

mod blackboard;
mod brightspace;
mod canvas;
mod item;
mod site;

use std::collections::{BTreeMap, HashSet};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};

use super::names::one_line;
use crate::submission::Submission;
use crate::submission::name::{Kind, is_rust, without_resubmission};
pub use canvas::Users;
use item::Item;
use site::Label;
pub use site::Site;

/// How many folders that hold nothing but one folder are looked through.
const WRAPPERS: usize = 3;
/// The endings of files that instructors keep beside submissions.
const PAPERWORK: [&str; 8] = [
    ".csv", ".tsv", ".xls", ".xlsx", ".ods", ".md", ".json", ".html",
];

/// Everyone who handed something in.
pub struct Download {
    pub site: Site,
    /// There is at least one.
    pub hand_ins: Vec<HandIn>,
    /// The files that are nobody's.
    pub ignored: Vec<String>,
}

/// The latest attempt of one student or group. The name and the ID are safe to print on one line.
pub struct HandIn {
    pub name: String,
    /// What the site knows the student by, or else the folder's name.
    pub id: String,
    /// `Folders` for work that was added to a site's download by hand.
    pub site: Site,
    /// `None` where the download does not say.
    pub late: Option<bool>,
    /// The name under which the site takes feedback on it.
    pub feedback_path: Option<String>,
    /// False if the ID may be part of a group's name.
    pub is_id_certain: bool,
    files: Vec<(Label, Item)>,
}

impl Download {
    /// Lists the hand-ins in the folder or zip at `path`. The folder `out` is no student.
    pub fn open(path: &Path, out: &Path, users: &Users) -> Result<Download> {
        let mut items = Item::root(path)?.children()?;
        if let Some(inside) = place_inside(path, out) {
            ensure!(
                inside.iter().count() == 1,
                "the results would be taken for a submission; choose an --out outside {}",
                path.display()
            );
            items.retain(|item| inside != Path::new(&item.name));
        }
        let items = unwrapped(items)?;
        let site = site_of(&items);

        let mut ignored = Vec::new();
        let (mut labelled, mut by_hand) = (Vec::new(), Vec::new());
        for item in items {
            match site.label(&item.name, users) {
                Some(label) => labelled.push((label, item)),
                None if site == Site::Brightspace && item.name == "index.html" => {}
                None if is_paperwork(&item) => ignored.push(one_line(&item.name)),
                None => by_hand.push((plain_label(&item), item)),
            }
        }
        if site == Site::Blackboard {
            blackboard::name_users(&mut labelled);
        }
        let mut hand_ins = grouped(site, labelled);
        hand_ins.extend(grouped(Site::Folders, by_hand));
        ensure!(
            !hand_ins.is_empty(),
            "{} holds no submissions; give a course site's download, or a folder for each student",
            path.display()
        );
        Ok(Download {
            site,
            hand_ins,
            ignored,
        })
    }
}

impl HandIn {
    /// Reads the files, and gives what `look` makes of them.
    pub fn read<T>(&self, look: impl FnOnce(&Submission) -> T) -> T {
        // One at a time, so that memory holds at most one large archive.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let mut submission = Submission::default();
        for (label, item) in &self.files {
            item.add_to(&mut submission, &label.file);
        }
        look(&submission)
    }

    /// What tells it from every other hand-in, from one run to the next.
    pub fn key(&self) -> String {
        format!("{:?} {}", self.site, self.id)
    }

    /// Whether Canvas has hidden who it is from.
    pub fn is_anonymous(&self) -> bool {
        self.site == Site::Canvas && self.name == format!("anon_{}", self.id)
    }

    fn new(site: Site, mut files: Vec<(Label, Item)>) -> HandIn {
        files.sort_by_key(|(label, _)| std::cmp::Reverse(label.order));
        let latest = &files[0].0;
        let (newest, is_dated) = (latest.order, files.iter().all(|(label, _)| label.order > 0));
        let mut hand_in = HandIn {
            name: one_line(&latest.name),
            id: one_line(&latest.id),
            site,
            late: latest.late,
            feedback_path: latest.feedback_path.clone(),
            is_id_certain: files.iter().any(|(label, _)| !label.is_doubtful),
            files,
        };
        let files = &mut hand_in.files;
        match site {
            Site::Blackboard => files.retain(|(label, item)| {
                label.order == newest && (item.is_folder || !label.file.is_empty())
            }),
            // Where a date cannot be read every attempt is kept, and a person chooses.
            Site::Brightspace => files.retain(|(label, _)| label.order == newest || !is_dated),
            // Two downloads in one folder can hold two attempts under one name.
            Site::Canvas => {
                let mut seen = HashSet::new();
                files.retain(|(label, _)| seen.insert(without_resubmission(&label.file)));
            }
            Site::Moodle | Site::Folders => {}
        }
        hand_in
    }
}

/// The path from `folder` to `inner`, which need not exist yet, if it lies there.
fn place_inside(folder: &Path, inner: &Path) -> Option<PathBuf> {
    let inner = path::absolute(inner).ok()?;
    let existing = inner.ancestors().find(|path| path.exists())?;
    let rest = inner.strip_prefix(existing).ok()?;
    let real = existing.canonicalize().ok()?.join(rest);
    Some(real.strip_prefix(folder.canonicalize().ok()?).ok()?.into())
}

fn is_paperwork(item: &Item) -> bool {
    let name = item.name.to_lowercase();
    !item.is_folder && PAPERWORK.iter().any(|ending| name.ends_with(ending))
}

fn site_of(items: &[Item]) -> Site {
    let is_work = |item: &&Item| {
        !is_paperwork(item) || Site::Canvas.label(&item.name, &Users::new()).is_some()
    };
    let names = items.iter().filter(is_work).map(|item| item.name.as_str());
    Site::recognise(&Vec::from_iter(names))
}

/// Looks inside a lone folder if it holds a class, rather than one student's project.
fn unwrapped(items: Vec<Item>) -> Result<Vec<Item>> {
    let mut inner = None;
    for _ in 0..WRAPPERS {
        let around: &[Item] = inner.as_deref().unwrap_or(&items);
        let work: Vec<&Item> = around.iter().filter(|item| !is_paperwork(item)).collect();
        let children = match work[..] {
            [lone] if lone.is_folder && site_of(around) == Site::Folders => lone.children()?,
            _ => break,
        };
        let is_project = |item: &Item| {
            is_rust(&item.name) || ["src", "exercises", "Cargo.toml"].contains(&&*item.name)
        };
        let is_parcel = |item: &&Item| item.is_folder || Kind::of(&item.name) != Kind::Other;
        let is_class =
            !children.iter().any(is_project) && children.iter().filter(is_parcel).count() > 1;
        if is_class || site_of(&children) != Site::Folders {
            return Ok(children);
        }
        if children.iter().any(is_project) {
            break;
        }
        inner = Some(children);
    }
    Ok(items)
}

fn plain_label(item: &Item) -> Label {
    let (mut name, mut file) = (item.name.as_str(), "");
    if !item.is_folder {
        file = name;
        name = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        name = name.trim_end_matches(".tar").trim_end_matches(".rs");
    }
    Label {
        name: name.to_string(),
        id: name.to_string(),
        file: file.to_string(),
        ..Label::default()
    }
}

fn grouped(site: Site, files: Vec<(Label, Item)>) -> Vec<HandIn> {
    let mut by_id: BTreeMap<String, Vec<(Label, Item)>> = BTreeMap::new();
    for (label, item) in files {
        let id = one_line(&label.id);
        by_id.entry(id).or_default().push((label, item));
    }
    by_id
        .into_values()
        .map(|files| HandIn::new(site, files))
        .collect()
}
