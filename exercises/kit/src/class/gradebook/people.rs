//! The people in a gradebook, and which of them a hand-in is from. Nothing is guessed.

use std::collections::{BTreeSet, HashMap};
use std::ops::Deref;

use crate::class::download::{HandIn, Site};
use crate::class::groups::Member;
use crate::class::names::{key, one_line};
use crate::class::sheet::plain_id;

type Index = HashMap<String, BTreeSet<usize>>;

/// A student's row.
#[derive(Default)]
pub struct Person {
    pub row: usize,
    /// What the site's gradebook knows the student by.
    pub id: String,
    /// Empty if marking is anonymous.
    pub name: String,
    /// Logins, e-mail addresses and other IDs.
    pub aliases: Vec<String>,
    /// On Moodle, the cells that may name the student's group.
    pub groups: Vec<String>,
    pub section: String,
    pub late: Option<bool>,
}

/// Everyone in a gradebook, in its order.
#[derive(Default)]
pub struct People {
    pub site: Site,
    list: Vec<Person>,
    by_id: Index,
    by_alias: Index,
    by_group: Index,
}

/// Whose a hand-in is, as indexes of [`People`].
pub enum Match {
    Person(Vec<usize>),
    Group(Vec<usize>),
    Nobody,
}

impl Deref for People {
    type Target = [Person];

    fn deref(&self) -> &[Person] {
        &self.list
    }
}

impl People {
    /// Indexes `list`, and makes its text safe to print.
    pub fn new(site: Site, list: Vec<Person>) -> People {
        let mut people = People {
            site,
            list,
            ..People::default()
        };
        for (index, person) in people.list.iter_mut().enumerate() {
            for text in [&mut person.id, &mut person.name, &mut person.section] {
                *text = one_line(text);
            }
            let add = |keys: &mut Index, key: String| {
                if !key.is_empty() {
                    keys.entry(key).or_default().insert(index);
                }
            };
            add(&mut people.by_id, person.id.clone());
            add(&mut people.by_alias, key(&person.name));
            for alias in &person.aliases {
                add(&mut people.by_alias, key(alias));
                add(
                    &mut people.by_alias,
                    key(alias.split('@').next().unwrap_or_default()),
                );
            }
            for group in &person.groups {
                add(&mut people.by_group, as_moodle_files_it(group));
            }
        }
        people
    }

    /// Whose each of `hand_ins` is. Two of them may claim one row.
    pub fn match_all(&self, hand_ins: &[HandIn]) -> Vec<Match> {
        let is_group = |work: &HandIn| matches!(self.on_moodle(work, true), Match::Group(_));
        let is_moodles = |work: &&HandIn| work.site == Site::Moodle && self.site == Site::Moodle;
        let has_groups = self.iter().any(|person| !person.section.is_empty())
            || hand_ins.iter().filter(is_moodles).any(is_group);
        let person =
            |found: Option<usize>| found.map_or(Match::Nobody, |one| Match::Person(vec![one]));
        let find = |work: &HandIn| match (work.site, self.site) {
            _ if !work.is_id_certain => Match::Nobody,
            (Site::Moodle, Site::Moodle) => self.on_moodle(work, has_groups),
            (Site::Canvas, Site::Canvas) => Match::Person(self.with_id(&work.id)),
            // One site's numbers mean nothing on another, nor Brightspace's in its own gradebook.
            (Site::Canvas | Site::Moodle | Site::Brightspace, _) => {
                person(self.by_alias(&work.name))
            }
            (Site::Blackboard | Site::Folders, _) => {
                person(self.by_alias(&work.id).or(self.by_alias(&work.name)))
            }
        };
        hand_ins.iter().map(find).collect()
    }

    /// A group's folder has the group's number, which may be some participant's too. So where there
    /// are groups, the name must fit as well.
    fn on_moodle(&self, work: &HandIn, has_groups: bool) -> Match {
        let numbered = self.with_id(&work.id);
        let name = as_moodle_files_it(&work.name);
        let is_named = |index: &usize| key(&as_moodle_files_it(&self[*index].name)) == key(&name);
        match self.by_group.get(&name) {
            Some(members) if !members.iter().all(is_named) => {
                // `team_b` and `team b` are filed alike.
                let cells = members.iter().flat_map(|index| &self[*index].groups);
                let names =
                    BTreeSet::from_iter(cells.filter(|cell| as_moodle_files_it(cell) == name));
                match names.len() {
                    1 => Match::Group(members.iter().copied().collect()),
                    _ => Match::Nobody,
                }
            }
            Some(members) if members.len() == 1 && !numbered.iter().any(is_named) => {
                Match::Group(members.iter().copied().collect())
            }
            _ if !has_groups || numbered.iter().all(is_named) => Match::Person(numbered),
            _ => Match::Nobody,
        }
    }

    /// Whether the number of `work` is also that of somebody on its site who is not among `rows`.
    pub fn has_id_outside(&self, work: &HandIn, rows: &[usize]) -> bool {
        work.site == self.site && self.with_id(&work.id).iter().any(|row| !rows.contains(row))
    }

    /// The one person whom the instructor means by an ID, a login, an e-mail address or a name.
    pub fn find(&self, text: &str) -> Option<usize> {
        only(self.by_id.get(&plain_id(text))).or_else(|| self.by_alias(text))
    }

    /// The one person who is `member`.
    pub fn find_member(&self, member: &Member) -> Option<usize> {
        match (member.canvas_id.is_empty(), self.site) {
            (true, _) => self.find(&member.id),
            (false, Site::Canvas) => only(self.by_id.get(&member.canvas_id)),
            (false, _) => self
                .by_alias(&member.id)
                .or_else(|| self.by_alias(&member.name)),
        }
    }

    /// Those whose site knows them by `id`.
    pub fn with_id(&self, id: &str) -> Vec<usize> {
        self.by_id.get(id).into_iter().flatten().copied().collect()
    }

    fn by_alias(&self, text: &str) -> Option<usize> {
        only(self.by_alias.get(&key(text)))
    }
}

fn only(people: Option<&BTreeSet<usize>>) -> Option<usize> {
    people.filter(|people| people.len() == 1)?.first().copied()
}

/// `name` as it stands in the name of a folder of Moodle's.
fn as_moodle_files_it(name: &str) -> String {
    let name = one_line(name)
        .replace("&amp;", "")
        .replace("amp;", "")
        .replace('_', " ");
    let name = name.replace(['&', '<', '>', '"', '`', '|', '\'', ':', '\\', '/'], "");
    Vec::from_iter(name.split_whitespace()).join(" ")
}
