//! Sorting a course site's download into students.

mod item;
mod site;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};
use grading::printable;

use crate::submission::Submission;
use crate::submission::name::{Kind, is_rust, without_resubmission};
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
    /// In order of name. There is at least one.
    pub students: Vec<Student>,
    /// The files that are nobody's.
    pub ignored: Vec<String>,
}

/// One student's latest attempt. The name and the ID are safe to print on one line.
pub struct Student {
    pub name: String,
    /// What the site knows the student by, or else the folder's name.
    pub id: String,
    /// `Folders` for work that was added to a site's download by hand.
    pub site: Site,
    /// `None` where the download does not say.
    pub late: Option<bool>,
    files: Vec<(Label, Item)>,
}

impl Download {
    /// Lists the students in the folder or zip at `path`. The folder `out` is no student.
    pub fn open(path: &Path, out: &Path) -> Result<Download> {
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
            match site.label(&item.name) {
                Some(label) => labelled.push((label, item)),
                None if is_paperwork(&item) => ignored.push(one_line(&item.name)),
                None => by_hand.push((plain_label(&item), item)),
            }
        }
        if site == Site::Blackboard {
            name_blackboard_users(&mut labelled);
        }
        let mut students = grouped(site, labelled);
        students.extend(grouped(Site::Folders, by_hand));
        students.sort_by_cached_key(|student| student.name.to_lowercase());
        ensure!(
            !students.is_empty(),
            "{} holds no submissions; give a course site's download, or a folder for each student",
            path.display()
        );
        Ok(Download {
            site,
            students,
            ignored,
        })
    }
}

impl Student {
    /// Reads the student's files.
    pub fn open(&self) -> Submission {
        let mut submission = Submission::default();
        for (label, item) in &self.files {
            item.add_to(&mut submission, &label.file);
        }
        submission
    }

    /// The name, with the ID where that adds something.
    pub fn title(&self) -> String {
        if self.name == self.id {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.id)
        }
    }

    fn new(site: Site, mut files: Vec<(Label, Item)>) -> Student {
        files.sort_by_key(|(label, _)| std::cmp::Reverse(label.order));
        let latest = &files[0].0;
        let (name, id) = (one_line(&latest.name), one_line(&latest.id));
        let (late, newest) = (latest.late, latest.order);
        match site {
            Site::Blackboard => files.retain(|(label, item)| {
                label.order == newest && (item.is_folder || !label.file.is_empty())
            }),
            // Two downloads in one folder can hold two attempts under one name.
            Site::Canvas => {
                let mut seen = HashSet::new();
                files.retain(|(label, _)| seen.insert(without_resubmission(&label.file)));
            }
            Site::Moodle | Site::Folders => {}
        }
        Student {
            name,
            id,
            site,
            late,
            files,
        }
    }
}

/// `text` with nothing that could steer a terminal or start a line.
pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', "\\t")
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
    let is_work = |item: &&Item| !is_paperwork(item) || Site::Canvas.label(&item.name).is_some();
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

/// Parts the assignment's title from each user name. Either may hold a `_`, so the site's notes
/// decide, which start with `Name: Jane Doe (jdoe)`. Without them, the title is what all share.
fn name_blackboard_users(files: &mut [(Label, Item)]) {
    let noted = |(label, item): &(Label, Item)| {
        let line = label.file.is_empty().then(|| item.first_line())??;
        let (name, user) = line.split_once(':')?.1.trim().rsplit_once(" (")?;
        let user = user.strip_suffix(')')?;
        let who = (name.to_string(), user.to_string());
        (label.name.ends_with(&format!("_{user}"))).then(|| (label.name.clone(), who))
    };
    let known: HashMap<String, (String, String)> = files.iter().filter_map(noted).collect();

    let first = files.first().map_or("", |(label, _)| &label.name);
    let mut titles = first.rmatch_indices('_').map(|(index, _)| &first[..=index]);
    let is_shared = |title: &&str| files.iter().all(|(l, _)| l.name.starts_with(title));
    let title_length = titles.find(is_shared).map_or(0, str::len);
    for (label, _) in files {
        let user = label.name[title_length..].to_string();
        let who = known.get(&label.name).cloned();
        (label.name, label.id) = who.unwrap_or((user.clone(), user));
    }
}

fn grouped(site: Site, files: Vec<(Label, Item)>) -> Vec<Student> {
    let mut by_id: BTreeMap<String, Vec<(Label, Item)>> = BTreeMap::new();
    for (label, item) in files {
        let id = one_line(&label.id);
        by_id.entry(id).or_default().push((label, item));
    }
    let students = by_id.into_values().map(|files| Student::new(site, files));
    students.collect()
}
