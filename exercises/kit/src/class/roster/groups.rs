//! Giving a group's grade to each of its members.

use std::collections::{HashMap, HashSet};

use super::{Roster, Student};
use crate::class::assignment::{Assignment, digest_of};
use crate::class::download::Site;
use crate::class::groups::{Group, Member};
use crate::class::names::key;
use crate::class::sheet::plain_id;
use crate::submission::Found;

impl Roster<'_> {
    /// Gives the work of `group` to each member who has none. If there are two different pieces of
    /// work, neither is shared.
    pub(super) fn share_work(&mut self, group: &Group, assignment: &Assignment) {
        let known: Vec<Option<usize>> = group
            .members
            .iter()
            .map(|member| self.member(member))
            .collect();
        // A group's number is never taken for a person's, so a name must have a letter.
        let name = group
            .name
            .contains(char::is_alphabetic)
            .then(|| key(&group.name));
        let is_the_group =
            |s: &Student| s.site != Site::Canvas && (s.is_group || s.people.is_empty());
        let mut as_group = self
            .indexes(|s| is_the_group(s) && name.as_ref().is_some_and(|name| s.is_called(name)));
        as_group.retain(|index| !known.contains(&Some(*index)));

        let (mut authors, mut versions) = (Vec::new(), HashSet::new());
        for index in as_group
            .iter()
            .copied()
            .chain(known.iter().flatten().copied())
        {
            let files = self.students[index]
                .work
                .map_or(Vec::new(), |work| assignment.files(work));
            if !files.iter().all(|found| matches!(found, Found::Missing(_))) {
                authors.push(index);
                versions.insert(Vec::from_iter(files.iter().map(digest_of)));
            }
        }
        if versions.len() > 1 {
            let ids: Vec<&str> = authors
                .iter()
                .map(|index| self.students[*index].id.as_str())
                .collect();
            let doubt = format!(
                "{} handed in different work as {}, so none was shared. Say which counts with \
                 same_as in adjustments.csv.",
                group.name,
                ids.join(" and ")
            );
            for index in authors {
                self.students[index].doubt = Some(doubt.clone());
            }
            return;
        }
        let Some(&author) = authors.first() else {
            return;
        };
        let (work, late) = (self.students[author].work, self.students[author].late);
        let whose = match as_group.contains(&author) {
            true => format!("This is the work of {}.", group.name),
            false => format!(
                "This is the work of {}, handed in by {}.",
                group.name, self.students[author].name
            ),
        };
        for (member, known) in group.members.iter().zip(known) {
            let index = known.unwrap_or_else(|| self.add_member(member));
            let student = &mut self.students[index];
            if student.site == Site::Canvas && student.people.is_empty() && !member.name.is_empty()
            {
                student.name.clone_from(&member.name);
            }
            if student.section.is_empty() {
                student.section.clone_from(&member.section);
            }
            if !authors.contains(&index) {
                student.share(work, late, whose.clone());
            }
        }
        let author_stands_in =
            as_group.contains(&author) && self.students[author].people.is_empty();
        self.students[author].stands_for_members = author_stands_in;
    }

    /// The adjustments of whoever handed in a group's work are the group's.
    pub(super) fn share_adjustments(&mut self) {
        let owners = self
            .students
            .iter()
            .filter(|student| student.shares.is_none());
        let by_work: HashMap<_, _> = owners
            .filter_map(|s| Some((s.work?.key(), s.adjustments.clone())))
            .collect();
        for student in self
            .students
            .iter_mut()
            .filter(|student| student.shares.is_some())
        {
            let shared = student.work.and_then(|work| by_work.get(&work.key()));
            student
                .adjustments
                .splice(..0, shared.into_iter().flatten().copied());
        }
    }

    /// The one student who is `member`, if they are in the results already.
    fn member(&self, member: &Member) -> Option<usize> {
        let person = self.people.find_member(member);
        let id = plain_id(&member.id).to_lowercase();
        let mut found = self.indexes(|student| match (student.is_group, person) {
            (true, _) => false,
            (_, Some(person)) => student.people.contains(&person),
            _ if student.site == Site::Canvas && !member.canvas_id.is_empty() => {
                student.id == member.canvas_id
            }
            _ => {
                student.id.to_lowercase() == id
                    || student.id == member.id
                    || student.id == member.canvas_id
            }
        });
        if found.is_empty() && self.people.is_empty() {
            let names = [key(&member.name), key(&member.id)];
            found = self
                .indexes(|s| s.site != Site::Canvas && names.iter().any(|name| s.is_called(name)));
        }
        found.first().copied().filter(|_| found.len() == 1)
    }

    fn add_member(&mut self, member: &Member) -> usize {
        if let Some(person) = self.people.find_member(member) {
            return self.student_for(person);
        }
        let id = if member.canvas_id.is_empty() {
            &member.id
        } else {
            &member.canvas_id
        };
        self.students.push(Student::named(&member.name, id));
        self.students.len() - 1
    }
}
