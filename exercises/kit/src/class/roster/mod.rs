//! Working out whose each hand-in is. A match that is not certain is not made.

mod groups;
mod twins;

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};

use super::adjustments::Adjustment;
use super::assignment::Assignment;
use super::download::{HandIn, Site};
use super::gradebook::{Match, People};
use super::groups::Group;
use super::names::key;
use super::sheet::plain_id;

/// Everyone who gets a row in the results.
pub struct Roster<'a> {
    /// In order of name.
    pub students: Vec<Student<'a>>,
    pub adjustments: &'a [Adjustment],
    /// Those in the gradebook. There are none without one.
    people: &'a People,
}

/// A student, or a group that handed in under its own name. All text is safe to print on one line.
#[derive(Default)]
pub struct Student<'a> {
    pub name: String,
    pub id: String,
    /// The site whose `id` it is.
    pub site: Site,
    pub section: String,
    /// The hand-in that counts.
    pub work: Option<&'a HandIn>,
    /// `None` where nothing says.
    pub late: Option<bool>,
    /// The name under which the site takes their feedback, if it can.
    pub feedback_path: Option<String>,
    /// Their rows of the gradebook, as indexes of [`People`].
    pub people: Vec<usize>,
    /// In the order in which they apply: their group's, then their own.
    pub adjustments: Vec<&'a Adjustment>,
    /// What the instructor should confirm about whose work this is.
    pub doubt: Option<String>,
    /// A sentence on whose hand-in `work` is, if it is another's.
    pub shares: Option<String>,
    /// Whether this is a group whose members have rows of their own.
    pub stands_for_members: bool,
    is_group: bool,
    /// `id`, and that of any other hand-in of theirs.
    ids: Vec<String>,
    /// The [`key`] of the name that they came with.
    name_key: String,
}

impl<'a> Roster<'a> {
    /// Puts together all that is known of who is who. Fails if an adjustment is for nobody.
    pub fn new(
        hand_ins: &'a [HandIn],
        people: &'a People,
        groups: &[Group],
        adjustments: &'a [Adjustment],
        assignment: &Assignment,
    ) -> Result<Roster<'a>> {
        let matches = people.match_all(hand_ins);
        let students = hand_ins
            .iter()
            .zip(matches)
            .map(|(work, found)| Student::of(work, found, people));
        let mut roster = Roster {
            students: students.collect(),
            adjustments,
            people,
        };
        for row in adjustments.iter().filter(|row| !row.same_as.is_empty()) {
            roster.join_as_told(row).with_context(|| row.place())?;
        }
        roster.join_work_added_by_hand();
        roster.drop_disputed_rows();
        roster
            .students
            .iter_mut()
            .for_each(|student| student.learn_from(people));
        for group in groups {
            roster.share_work(group, assignment);
        }
        for row in adjustments {
            let index = roster.find_or_add(&row.id).with_context(|| row.place())?;
            roster.students[index].adjustments.push(row);
        }
        roster.share_adjustments();
        roster
            .students
            .sort_by_cached_key(|student| student.name.to_lowercase());
        Ok(roster)
    }

    /// The hand-ins that count, each once.
    pub fn hand_ins(&self) -> Vec<&'a HandIn> {
        let owners = self
            .students
            .iter()
            .filter(|student| student.shares.is_none());
        owners.filter_map(|student| student.work).collect()
    }

    /// The student with this `id`, which a spreadsheet may have reformatted.
    fn find(&self, id: &str) -> Result<Option<usize>> {
        let loose = |id: &str| plain_id(&id.to_lowercase());
        let mut found = self.indexes(|student| student.ids.iter().any(|own| own == id));
        if found.is_empty() {
            let id = loose(id);
            found = self.indexes(|student| student.ids.iter().any(|own| loose(own) == id));
        }
        ensure!(
            found.len() < 2,
            "more than one student has the id {id}; rename the folder that you added"
        );
        Ok(found.first().copied())
    }

    /// As [`Roster::find`], but someone who is only in the gradebook is added.
    fn find_or_add(&mut self, id: &str) -> Result<usize> {
        if let Some(index) = self.find(id)? {
            return Ok(index);
        }
        let person = self.people.find(id).with_context(|| unknown(id))?;
        Ok(self.student_for(person))
    }

    /// The student who has this row of the gradebook. A member of a group gets a row of their own.
    fn student_for(&mut self, person: usize) -> usize {
        let mut student = Student::named(&self.people[person].name, &self.people[person].id);
        student.people.push(person);
        student.learn_from(self.people);
        if let Some(holder) = self
            .students
            .iter()
            .position(|s| s.people.contains(&person))
        {
            let group = &mut self.students[holder];
            if !group.is_group {
                return holder;
            }
            group.people.retain(|other| *other != person);
            group.stands_for_members = group.people.is_empty();
            student.share(
                group.work,
                group.late,
                format!("This is the work of {}.", group.name),
            );
        }
        self.students.push(student);
        self.students.len() - 1
    }

    fn indexes(&self, is_meant: impl Fn(&Student) -> bool) -> Vec<usize> {
        (0..self.students.len())
            .filter(|index| is_meant(&self.students[*index]))
            .collect()
    }

    /// A row of the gradebook that two students claim goes to neither.
    fn drop_disputed_rows(&mut self) {
        let mut claims: HashMap<usize, usize> = HashMap::new();
        for person in self.students.iter().flat_map(|student| &student.people) {
            *claims.entry(*person).or_default() += 1;
        }
        for student in &mut self.students {
            student.people.retain(|person| claims[person] == 1);
        }
    }
}

impl<'a> Student<'a> {
    fn named(name: &str, id: &str) -> Student<'a> {
        Student {
            name: if name.is_empty() { id } else { name }.to_string(),
            id: id.to_string(),
            ids: vec![id.to_string()],
            name_key: key(name),
            ..Student::default()
        }
    }

    fn of(work: &'a HandIn, found: Match, people: &People) -> Student<'a> {
        let is_group = matches!(found, Match::Group(_));
        let rows = match found {
            Match::Person(rows) | Match::Group(rows) => rows,
            Match::Nobody => Vec::new(),
        };
        // An older Moodle takes a group's number for a participant's, and gives them the feedback.
        let is_anothers = work.site == Site::Moodle && people.has_id_outside(work, &rows);
        Student {
            site: work.site,
            work: Some(work),
            late: work.late,
            feedback_path: work.feedback_path.clone().filter(|_| !is_anothers),
            people: rows,
            is_group,
            ..Student::named(&work.name, &work.id)
        }
    }

    /// Takes the real name, the section and the lateness from the gradebook.
    fn learn_from(&mut self, people: &People) {
        let Some(person) = self.people.first().map(|first| &people[*first]) else {
            return;
        };
        self.section.clone_from(&person.section);
        if self.site == Site::Canvas && !person.name.is_empty() {
            self.name.clone_from(&person.name);
        }
        if self.work.is_some_and(|work| work.site == Site::Moodle) {
            self.late = person.late;
        }
    }

    fn share(&mut self, work: Option<&'a HandIn>, late: Option<bool>, whose: String) {
        (self.work, self.late, self.shares) = (work, late, Some(whose));
    }

    /// Whether `name_key` is the [`key`] of their name.
    fn is_called(&self, name_key: &str) -> bool {
        !name_key.is_empty() && self.name_key == name_key
    }

    /// The name, with the ID where that adds something.
    pub fn title(&self) -> String {
        match self.name == self.id {
            true => self.name.clone(),
            false => format!("{} ({})", self.name, self.id),
        }
    }

    /// What the instructor wrote to the student. It may be empty.
    pub fn instructors_note(&self) -> String {
        let notes = self.adjustments.iter().map(|row| row.note.as_str());
        Vec::from_iter(notes.filter(|note| !note.is_empty())).join(" ")
    }

    /// Whether an adjustment replaces the computed score.
    pub fn has_score_by_hand(&self) -> bool {
        self.adjustments.iter().any(|row| row.score.is_some())
    }
}

fn unknown(id: &str) -> String {
    format!(
        "nobody has the id \"{id}\"; take one from grades.csv, or from the file given with \
         --gradebook"
    )
}
