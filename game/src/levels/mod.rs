//! The computer's levels.
