//! Warm-ups for stage 3, on `Vec`, `Option` and moves. They earn no points, and nobody sees them.
//!
//! Replace each `todo!()`, from the top. While `cargo kit` is running, saving this file checks it.
//! The lesson, README.md, teaches each one under "Warm-ups", and has the answers.

/// A. The numbers from 1 up to `last`, with `last` included.
fn count_to(last: usize) -> Vec<usize> {
    todo!("warm-up A")
}

/// B. The sum of the lengths.
fn total(lengths: &[usize]) -> usize {
    todo!("warm-up B")
}

/// C. The length at `index`, or `None` if the list is too short.
fn length_at(lengths: &[usize], index: usize) -> Option<usize> {
    todo!("warm-up C")
}

/// D. `berth 3` for `Some(3)`, and `at sea` for `None`.
fn whereabouts(berth: Option<usize>) -> String {
    todo!("warm-up D")
}

/// E. Adds `name` to the end of `crew`, and returns a greeting such as `Welcome, Ann`.
/// Can you do it without `clone`?
fn sign_on(crew: &mut Vec<String>, name: String) -> String {
    todo!("warm-up E")
}

/// F. Adds a `!` to the name at `index`, which is in the list.
fn cheer(crew: &mut [String], index: usize) {
    todo!("warm-up F")
}

// The tests. There is nothing to change from here on, but do read them.

#[test]
fn a_count_to_builds_a_list() {
    assert_eq!(count_to(3), vec![1, 2, 3]);
    assert_eq!(count_to(0), vec![]);
}

#[test]
fn b_total_reads_a_list() {
    assert_eq!(total(&[4, 3, 2]), 9);
    assert_eq!(total(&[]), 0);
}

#[test]
fn c_length_at_may_find_nothing() {
    assert_eq!(length_at(&[4, 3, 2], 0), Some(4));
    assert_eq!(length_at(&[4, 3, 2], 2), Some(2));
    assert_eq!(length_at(&[4, 3, 2], 3), None);
}

#[test]
fn d_whereabouts_looks_inside_an_option() {
    assert_eq!(whereabouts(Some(3)), "berth 3");
    assert_eq!(whereabouts(Some(0)), "berth 0");
    assert_eq!(whereabouts(None), "at sea");
}

#[test]
fn e_sign_on_moves_a_name_into_the_list() {
    let mut crew = vec!["Bob".to_string()];
    assert_eq!(sign_on(&mut crew, "Ann".to_string()), "Welcome, Ann");
    assert_eq!(crew, vec!["Bob", "Ann"]);
}

#[test]
fn f_cheer_changes_a_name_where_it_lies() {
    let mut crew = vec!["Bob".to_string(), "Ann".to_string()];
    cheer(&mut crew, 1);
    assert_eq!(crew, vec!["Bob", "Ann!"]);
}
