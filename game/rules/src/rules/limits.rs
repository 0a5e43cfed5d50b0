//! The bounds of a set of rules, which may come from a stranger.

/// The format of rules file that this release reads.
pub(super) const FILE_VERSION: usize = 1;
/// The most ships in a fleet.
pub(super) const MAX_SHIPS: usize = 100;
/// The most characters in the name of a ship or a special shot.
pub(super) const MAX_NAME: usize = 32;
/// The most kinds of special shot.
pub(super) const MAX_WEAPONS: usize = 16;
/// The most cells that a special shot strikes.
pub(super) const MAX_PATTERN: usize = 100;
/// The most uses of a special shot.
pub(super) const MAX_USES: usize = 999;
