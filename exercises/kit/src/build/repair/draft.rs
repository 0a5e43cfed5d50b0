//! The scratch copy of a student's file, mended one error at a time.

use std::collections::{HashMap, HashSet};

use anyhow::Result;

use super::characters::unmatched_bodies;
use super::charge::Slip;
use super::edit::{Change, Edited};
use super::guesses::Guesser;
use super::signatures::num_signatures_kept;
use super::stubs::{find_stub, set_aside, small_stubs};
use crate::build::diagnostic::Diagnostic;
use crate::build::explain::{in_order, one_error};
use crate::build::outline::Outline;
use crate::build::rustc::Rustc;

/// How many changed copies of one file are compiled in search of the best.
const MAX_TRIALS: usize = 48;
/// How many guesses may follow one another on one line.
const MAX_GUESSES_A_LINE: usize = 4;

/// A student's file, as far as it has been mended.
pub(super) struct Draft<'a> {
    rustc: &'a Rustc<'a>,
    pub(super) starter: Outline<'a>,
    pub(super) text: String,
    /// The errors that it still has, from the first real one.
    pub(super) errors: Vec<Diagnostic>,
    pub(super) slips: Vec<Slip>,
    /// Every text that has been compiled, so that none is tried twice.
    tried: HashSet<String>,
    set_aside_to: HashSet<String>,
    guesses_by_line: HashMap<usize, usize>,
}

/// A change that has been compiled.
pub(super) struct Trial {
    edited: Edited,
    pub(super) errors: Vec<Diagnostic>,
}

impl<'a> Draft<'a> {
    pub(super) fn new(rustc: &'a Rustc<'a>, text: &str, starter: &'a str) -> Draft<'a> {
        Draft {
            rustc,
            starter: Outline::of(starter),
            text: text.to_string(),
            errors: Vec::new(),
            slips: Vec::new(),
            tried: HashSet::from([text.to_string()]),
            set_aside_to: HashSet::new(),
            guesses_by_line: HashMap::new(),
        }
    }

    /// Whether the search has had all of its trials.
    pub(super) fn is_spent(&self) -> bool {
        self.tried.len() > MAX_TRIALS
    }

    /// Gets rid of the first error by a guess, or else by a small stub. `false` if neither helps.
    pub(super) fn mend_first_error(&mut self) -> Result<bool> {
        let (error, file) = (self.errors[0].clone(), self.rustc.own_file);
        let Some(place) = error.place_in(file).filter(|_| !self.is_spent()) else {
            return Ok(false);
        };
        let slip = self.slip_for(&error);
        let text = self.text.clone();
        let own = &Outline::of(&text);
        let mut stubs = small_stubs(own, &place.bytes, slip);
        stubs.extend(
            error
                .is_syntax_error()
                .then(|| unmatched_bodies(&text, slip)),
        );

        let mut best = None;
        let num_guesses = self.guesses_by_line.entry(place.line).or_default();
        *num_guesses += 1;
        if *num_guesses <= MAX_GUESSES_A_LINE {
            let (error, at, starter) = (&error, place.bytes, &self.starter);
            let guesses = Guesser {
                error,
                at,
                file,
                own,
                starter,
                given: self.rustc.given,
                slip,
            }
            .guesses();
            best = self.best_guess(error, guesses)?;
        }
        if best.is_none() {
            best = self.first_clean_stub(&error, stubs)?;
        }
        Ok(best.map(|trial| self.accept(trial, slip)).is_some())
    }

    /// Sets aside the function or item that holds the first error, or once the search is spent,
    /// each that holds any. `false` if there is none that can be.
    pub(super) fn set_aside(&mut self) -> Result<bool> {
        let text = self.text.clone();
        let outline = Outline::of(&text);
        let (mut change, mut last_slip) = (Vec::new(), None);
        for error in self.errors.clone() {
            let Some(place) = error.place_in(self.rustc.own_file) else {
                continue;
            };
            let slip = self.slip_for(&error);
            let Some(edit) = set_aside(&outline, place.bytes.start, slip) else {
                continue;
            };
            self.slips[slip].places.push(place.bytes.start);
            self.slips[slip].has_cost_an_item |= edit.1.is_empty();
            change.push(edit);
            last_slip = Some(slip);
            if !self.is_spent() {
                break;
            }
        }
        let Some(slip) = last_slip else {
            return Ok(false);
        };
        let edited = Edited::new(&text, change);
        // Coming back to a text would be going round in a circle.
        if !self.set_aside_to.insert(edited.text.clone()) {
            return Ok(false);
        }
        self.tried.insert(edited.text.clone());
        let errors = self.rustc.compile_library(&edited.text)?.errors;
        self.advance(Trial { edited, errors }, slip);
        Ok(true)
    }

    /// Compiles the file with `change`, unless that is of no use or the search is spent.
    pub(super) fn try_change(&mut self, change: Change) -> Result<Option<Trial>> {
        let edited = Edited::new(&self.text, change);
        let num_kept = |text| num_signatures_kept(&Outline::of(text), &self.starter);
        if self.is_spent()
            || num_kept(&edited.text) < num_kept(&self.text)
            || !self.tried.insert(edited.text.clone())
        {
            return Ok(None);
        }
        let errors = self.rustc.compile_library(&edited.text)?.errors;
        Ok(Some(Trial { edited, errors }))
    }

    /// Takes the changed text, and notes where `slip` was: at the change if that is in a
    /// function, and otherwise in the functions whose errors it has ended.
    pub(super) fn accept(&mut self, trial: Trial, slip: usize) {
        let outline = Outline::of(&trial.edited.text);
        let mut places = Vec::new();
        for (_, new) in &trial.edited.moves {
            let stub = find_stub(&outline.text[new.clone()]);
            places.push(new.start + stub.unwrap_or(new.len() / 2));
        }
        places.retain(|&place| outline.function_at(place).is_some());
        if places.is_empty() {
            for error in self.errors.iter().filter(|e| self.is_rid_of(e, &trial)) {
                let place = error.place_in(self.rustc.own_file);
                places.extend(place.map(|at| trial.edited.moved(at.bytes.start, &self.text)));
            }
        }
        self.advance(trial, slip);
        self.slips[slip].places.extend(places);
    }

    /// Takes the changed text. The errors that the change may have caused are put down to `slip`.
    fn advance(&mut self, trial: Trial, slip: usize) {
        let outline = Outline::of(&self.text);
        let mut edits = trial.edited.moves.iter();
        let is_local = edits.all(|(old, _)| outline.is_in_body(old.start));
        // An error of syntax hides the others, which were there all along.
        let was_hiding = self.errors.iter().any(Diagnostic::is_syntax_error);
        for error in self.new_errors(&trial) {
            if !was_hiding && (!is_local || self.is_beside_the_change(error, &trial)) {
                let line = self.line_of(error);
                self.slips[slip].lines.extend(line);
            }
        }
        for place in self.slips.iter_mut().flat_map(|slip| &mut slip.places) {
            *place = trial.edited.moved(*place, &self.text);
        }
        self.text = trial.edited.text;
        self.errors = in_order(trial.errors, &self.text, self.rustc.own_file);
    }

    /// The guess that is rid of `error` and leaves the file nearest to compiling.
    fn best_guess(&mut self, error: &Diagnostic, guesses: Vec<Change>) -> Result<Option<Trial>> {
        let mut ranked = Vec::new();
        for guess in guesses {
            let trial = self.try_change(guess)?;
            let Some(trial) = trial.filter(|trial| self.is_rid_of(error, trial)) else {
                continue;
            };
            let new = self.new_errors(&trial);
            let recurs = trial.errors.iter().any(|e| e.message == error.message);
            if new.is_empty() && !recurs {
                return Ok(Some(trial));
            }
            let num_unreadable = new.iter().filter(|e| e.is_syntax_error()).count();
            let num_beside = new
                .iter()
                .filter(|e| self.is_beside_the_change(e, &trial))
                .count();
            if num_unreadable == 0 || (error.is_syntax_error() && num_beside == 0) {
                ranked.push(((num_unreadable, num_beside, trial.errors.len()), trial));
            }
        }
        let best = ranked.into_iter().min_by_key(|(rank, _)| *rank);
        Ok(best.map(|(_, trial)| trial))
    }

    /// The first of `stubs` that is rid of `error`, and brings no new one to its function.
    fn first_clean_stub(
        &mut self,
        error: &Diagnostic,
        stubs: Vec<Change>,
    ) -> Result<Option<Trial>> {
        for stub in stubs {
            let Some(trial) = self.try_change(stub)? else {
                continue;
            };
            let is_caused =
                |e: &&Diagnostic| e.is_syntax_error() || self.is_beside_the_change(e, &trial);
            if self.is_rid_of(error, &trial) && !self.new_errors(&trial).iter().any(is_caused) {
                return Ok(Some(trial));
            }
        }
        Ok(None)
    }

    /// The number of the slip that `error` follows from, or of a new one.
    fn slip_for(&mut self, error: &Diagnostic) -> usize {
        let line = self.line_of(error).unwrap_or_default();
        let known = self
            .slips
            .iter()
            .position(|slip| slip.lines.contains(&line));
        known.unwrap_or_else(|| {
            let mut slip = Slip::new(one_error(error));
            slip.lines.insert(line);
            self.slips.push(slip);
            self.slips.len() - 1
        })
    }

    fn line_of(&self, error: &Diagnostic) -> Option<usize> {
        Some(error.place_in(self.rustc.own_file)?.line)
    }

    /// How many of `errors` say what `error` says, on its line.
    fn num_alike(&self, error: &Diagnostic, errors: &[Diagnostic]) -> usize {
        let is_alike = |other: &&Diagnostic| {
            other.message == error.message && self.line_of(other) == self.line_of(error)
        };
        errors.iter().filter(is_alike).count()
    }

    fn is_rid_of(&self, error: &Diagnostic, trial: &Trial) -> bool {
        self.num_alike(error, &trial.errors) < self.num_alike(error, &self.errors)
    }

    fn new_errors<'t>(&self, trial: &'t Trial) -> Vec<&'t Diagnostic> {
        let errors = trial.errors.iter();
        errors
            .filter(|error| self.num_alike(error, &self.errors) == 0)
            .collect()
    }

    /// Whether `error` is in a function, or on a line, that the trial has changed.
    fn is_beside_the_change(&self, error: &Diagnostic, trial: &Trial) -> bool {
        let Some(place) = error.place_in(self.rustc.own_file) else {
            return false;
        };
        let outline = Outline::of(&trial.edited.text);
        let around = match outline.function_at(place.bytes.start) {
            Some(function) => function.signature.start..function.body.end,
            None => outline.line_at(place.bytes.start),
        };
        let mut edits = trial.edited.moves.iter();
        edits.any(|(_, new)| new.start <= around.end && around.start <= new.end)
    }
}
