//! An instructor's own checks. Handouts leave them out.

harness::checks![];
