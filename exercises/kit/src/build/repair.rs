//! Partial credit for a file that does not compile.
//!
//! In a scratch copy, each error is mended by the guess that the compiler likes best. Where no
//! guess helps, as little code as possible gives way to a stub that panics. The checks then run
//! on the copy, and each slip is charged to the step that it is in.

mod characters;
mod charge;
mod draft;
mod edit;
mod guesses;
mod habits;
mod signatures;
mod stubs;
#[cfg(test)]
mod tests;
mod threads;

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};
use grading::CheckResult;

use super::diagnostic::Diagnostic;
use super::explain::{self, Explained, in_order};
use super::outline::Outline;
use super::rustc::{Rustc, Unbuildable};
use super::sources::Sources;
pub(super) use charge::{Reached, reached_in};
use charge::{Slip, charge, marks};
use draft::Draft;
use edit::Edited;

/// How often all errors are set aside at once. rustc reports them in waves (syntax, names, types,
/// borrows), and each wave takes a round or two.
const MAX_ROUNDS: usize = 12;

/// A student's file on its way to being built with the checks.
pub(super) struct Repair<'a> {
    rustc: &'a Rustc<'a>,
    draft: Draft<'a>,
    /// The first thing that keeps the file from being built as it is.
    pub(super) first_error: Option<Explained>,
    /// The warnings about the file as it is.
    pub(super) warnings: Vec<Diagnostic>,
}

impl<'a> Repair<'a> {
    pub(super) fn new(rustc: &'a Rustc<'a>, source: &str, starter: &'a str) -> Repair<'a> {
        Repair {
            rustc,
            draft: Draft::new(rustc, source, starter),
            first_error: None,
            warnings: Vec::new(),
        }
    }

    /// Builds the stage's library, and mends the file as far as that takes.
    pub(super) fn build_library(&mut self) -> Result<()> {
        let source = self.draft.text.clone();
        let said = self.rustc.compile_library(&source)?;
        self.warnings = said.warnings;
        if said.errors.is_empty() {
            return Ok(());
        }
        self.draft.errors = in_order(said.errors, &source, self.rustc.own_file);
        self.report(explain::in_own_file(
            &self.draft.errors,
            &source,
            self.rustc,
        ));

        let mut num_rounds = 0;
        while !self.draft.errors.is_empty() {
            num_rounds += usize::from(self.draft.is_spent());
            if num_rounds > MAX_ROUNDS
                || !(self.draft.mend_first_error()? || self.draft.set_aside()?)
            {
                bail!(Unbuildable::BeyondRepair);
            }
        }
        Ok(())
    }

    /// Builds `checks` on the library. Those that cannot call the student's code become stubs.
    pub(super) fn build_checks(&mut self, checks: &Sources) -> Result<()> {
        checks.write_to(self.rustc.scratch)?;
        if !self.draft.slips.is_empty() {
            self.mark_library()?;
        }
        let mut errors = self.rustc.compile_checks()?;
        let Some(first) = errors.first() else {
            return Ok(());
        };
        self.report(explain::in_checks(first));
        self.mend_for_checks(errors)?;
        self.mark_library()?;
        for _ in 0..MAX_ROUNDS {
            errors = self.rustc.compile_checks()?;
            if errors.is_empty() {
                return Ok(());
            }
            if !self.stub_checks(checks, &errors)? {
                break;
            }
        }
        bail!(Unbuildable::BeyondRepair)
    }

    /// Takes from `checks` what the slips cost. `reached` has an entry for each check.
    pub(super) fn charge(&self, checks: &mut [CheckResult], reached: &[Reached]) {
        if !self.draft.slips.is_empty() {
            let outline = Outline::of(&self.draft.text);
            charge(&self.draft.slips, &outline, checks, reached);
        }
    }

    fn report(&mut self, error: Explained) {
        if self.first_error.is_none() {
            let advice = error.summary.advice.as_deref();
            self.rustc.host.does_not_compile(&error.text, advice);
            self.first_error = Some(error);
        }
    }

    /// Builds the mended file with marks that show which checks run the mended code.
    fn mark_library(&self) -> Result<()> {
        let text = &self.draft.text;
        let marked = Edited::new(text, marks(&self.draft.slips, &Outline::of(text)));
        if !self.rustc.compile_library(&marked.text)?.errors.is_empty() {
            self.rustc.compile_library(text)?;
        }
        Ok(())
    }

    /// Gives back its name, `pub` or signature to each function that the checks cannot call.
    fn mend_for_checks(&mut self, mut errors: Vec<Diagnostic>) -> Result<()> {
        for index in 0..self.draft.starter.functions.len() {
            let (own, starter) = (Outline::of(&self.draft.text), &self.draft.starter);
            let guess =
                signatures::for_the_checks(&errors, &own, starter, &starter.functions[index]);
            let Some((error, change)) = guess else {
                continue;
            };
            let explanation = explain::in_checks(error).text;
            let trial = self.draft.try_change(change)?;
            let Some(trial) = trial.filter(|trial| trial.errors.is_empty()) else {
                continue;
            };
            let left = self.rustc.compile_checks()?;
            if left.len() < errors.len() {
                self.draft.slips.push(Slip::new(explanation));
                self.draft.accept(trial, self.draft.slips.len() - 1);
                errors = left;
            }
        }
        Ok(())
    }

    /// Sets aside each function of the checks that has one of `errors`. `false` if there is none.
    fn stub_checks(&mut self, checks: &Sources, errors: &[Diagnostic]) -> Result<bool> {
        let mut by_file: BTreeMap<PathBuf, Vec<(usize, &Diagnostic)>> = BTreeMap::new();
        for error in errors {
            if let Some((file, offset)) = error.start().filter(|(file, _)| checks.contains(file)) {
                by_file.entry(file).or_default().push((offset, error));
            }
        }
        // What has been removed from the student's file is the likely cause.
        let slips = &mut self.draft.slips;
        let cause = slips.iter().find(|slip| slip.has_cost_an_item);
        let cause = cause
            .map(|slip| format!("{}\n\n", slip.explanation))
            .unwrap_or_default();

        let mut has_changed = false;
        for (file, errors) in by_file {
            let file = self.rustc.scratch.join(file);
            let text = fs::read_to_string(&file)?;
            let outline = Outline::of(&text);
            let mut change = Vec::new();
            for (offset, error) in errors {
                change.extend(stubs::set_aside(&outline, offset, slips.len()));
                slips.push(Slip::new(cause.clone() + &explain::in_checks(error).text));
            }
            has_changed |= !change.is_empty();
            fs::write(&file, Edited::new(&text, change).text)?;
        }
        Ok(has_changed)
    }
}
