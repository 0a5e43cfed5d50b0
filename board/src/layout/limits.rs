//! What a layout must keep to.

/// The most rows and columns that [`random_layout`](crate::random_layout) and the game support.
pub const MAX_SIZE: usize = 26;

/// Whether ships may lie next to each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    /// Ships may lie side by side or end to end.
    MayTouch,
    /// Ships need water between them, at the corners too.
    Apart,
}
