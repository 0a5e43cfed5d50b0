// Stage 5: the console. The lesson is README.md, one folder up from `src`.

use std::io::{self, BufRead, Write};

use crate::{
    Command, Coord, Ending, Game, InputError, Seat, Shot, ShotResult, Strike, Table, View,
    read_line,
};

/// Reads a cell of a board of `size` from text such as `3 4`, `3,4` or `(3, 4)`.
pub fn parse_shot(text: &str, size: usize) -> Result<Coord, InputError> {
    todo!("step 1")
}

/// Asks the owner of `view` until they give a shot. Returns `None` if they quit or the input ends.
pub fn ask(
    view: &View,
    table: &mut dyn Table,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<Option<Shot>> {
    todo!("step 2")
}

/// One sentence on what `shooter`'s shot did to one cell.
pub fn describe(shooter: &str, strike: &Strike) -> String {
    todo!("step 3")
}

/// Plays a game that has been started, until someone wins or leaves.
pub fn play(
    game: &mut Game,
    table: &mut dyn Table,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<Ending> {
    todo!("step 4")
}
