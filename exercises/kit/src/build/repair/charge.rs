//! What a compile error costs: the checks that run its code, in the first step that has any.
//!
//! The mended copy leaves a file behind in a check's folder for each marked block that it enters.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use grading::CheckResult;

use super::edit::{Change, insert};
use super::stubs::stub_in;
use crate::build::outline::{Function, Outline};

/// The blocks that a check entered, each by the offset of its brace.
pub(in crate::build) type Reached = HashSet<usize>;

/// One thing that kept the file from compiling, which may have given several errors.
pub(super) struct Slip {
    /// What to tell the student.
    pub(super) explanation: String,
    /// Where it is, as offsets in the mended text.
    pub(super) places: Vec<usize>,
    /// The lines that were changed for it, and those at which that caused errors.
    pub(super) lines: HashSet<usize>,
    /// Whether a function, an import or the like has been removed for it.
    pub(super) has_cost_an_item: bool,
}

impl Slip {
    pub(super) fn new(explanation: String) -> Slip {
        Slip {
            explanation,
            places: Vec::new(),
            lines: HashSet::new(),
            has_cost_an_item: false,
        }
    }

    /// The innermost blocks around its places, and then the whole functions.
    fn blocks(&self, outline: &Outline) -> [Vec<usize>; 2] {
        let (mut innermost, mut bodies) = (Vec::new(), Vec::new());
        for &place in &self.places {
            let blocks = outline.blocks_around(place);
            innermost.extend(blocks.first().map(|block| block.start));
            bodies.extend(blocks.last().map(|block| block.start));
        }
        [innermost, bodies]
    }

    /// The body of the function that follows it, unless it is among the types at the file's top.
    fn next_body(&self, outline: &Outline) -> Option<usize> {
        let place = *self.places.first()?;
        let next = outline
            .functions
            .iter()
            .position(|f| f.body.start > place)?;
        (next > 0).then(|| outline.functions[next].body.start)
    }

    /// The positions of the checks that it costs. There are none if no check runs its code.
    fn cost(&self, outline: &Outline, checks: &[CheckResult], reached: &[Reached]) -> Vec<usize> {
        for blocks in self.blocks(outline) {
            let mut reaching: Vec<usize> = (0..checks.len()).collect();
            reaching.retain(|&check| blocks.iter().any(|block| reached[check].contains(block)));
            if let Some(&first) = reaching.first() {
                reaching.retain(|&check| checks[check].step == checks[first].step);
                return reaching;
            }
        }
        Vec::new()
    }
}

/// Marks for the blocks that hold `slips`.
pub(super) fn marks(slips: &[Slip], outline: &Outline) -> Change {
    let mut blocks = HashSet::new();
    for slip in slips {
        blocks.extend(slip.blocks(outline).concat());
        blocks.extend(slip.next_body(outline));
    }
    // A `const fn` cannot write a file.
    let is_const = |f: &Function| outline.words_in(&f.signature).contains(&"const");
    blocks.retain(|&block| !outline.function_at(block).is_some_and(is_const));
    let mark = |block: usize| {
        let code = format!(
            "{{ static ONCE: ::std::sync::Once = ::std::sync::Once::new(); \
             ONCE.call_once(|| {{ let _ = ::std::fs::File::create(\"{block}\"); }}); }};"
        );
        insert(block + 1, code)
    };
    blocks.into_iter().map(mark).collect()
}

/// The marks that a check left in its `folder`.
pub(in crate::build) fn reached_in(folder: &Path) -> Reached {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .collect()
}

/// Fails the checks that `slips` cost. `reached` has an entry for each of `checks`.
pub(super) fn charge(
    slips: &[Slip],
    outline: &Outline,
    checks: &mut [CheckResult],
    reached: &[Reached],
) {
    let stub_met = |check: &CheckResult| slips.get(stub_in(check.failure.as_ref()?)?);
    let mut charged: Vec<Option<&Slip>> = checks.iter().map(stub_met).collect();
    for slip in slips {
        for check in slip.cost(outline, checks, reached) {
            charged[check].get_or_insert(slip);
        }
    }
    // An error in a type, an import or unused code costs the cheapest check of its step.
    if charged.iter().all(Option::is_none) {
        let next = slips[0].next_body(outline);
        let first = reached
            .iter()
            .position(|blocks| next.is_some_and(|b| blocks.contains(&b)));
        let step = checks[first.unwrap_or_default()].step;
        let of_step = (0..checks.len()).filter(|&check| checks[check].step == step);
        let cheapest = of_step.min_by_key(|&check| checks[check].max_score);
        charged[cheapest.unwrap_or_default()] = slips.first();
    }

    for ((check, slip), reached) in checks.iter_mut().zip(charged).zip(reached) {
        if let Some(slip) = slip {
            check.failure = Some(slip.explanation.clone());
            check.advice = None;
        } else if let Some(failure) = &mut check.failure
            && !reached.is_empty()
            && !failure.contains("not written yet")
        {
            *failure += "\nThis ran on a guess at what your code that does not compile should be.";
            check.advice = None;
        }
    }
}
