//! What was written for an earlier release still works.
