//! What a person at the console sees and types. Nothing here needs a [`game::Game`], only a view
//! or the rules, so a network game uses it just as a local one does.

mod commands;
mod hint;
mod line;
pub mod news;
mod panel;
mod placing;
mod screen;
mod summary;

pub use commands::{check_shot, command, house_rules, is_quit, split_command};
pub use hint::Hint;
pub use panel::{Panel, last_turn};
pub use placing::ask_layout;
pub use screen::Screen;
pub use summary::{Score, summary};
