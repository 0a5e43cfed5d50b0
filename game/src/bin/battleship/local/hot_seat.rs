//! Passing one keyboard between two people.

use std::io::{self, BufRead, Write};

use game::{Player, read_line};

use crate::ui::{Screen, is_quit, split_command};

/// Waits until `player` has the keyboard to themselves. Returns `false` if they leave instead.
/// A script is not waited for, so that it needs nothing but one shot a line.
pub fn hand_over(
    screen: Screen,
    player: Player,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<bool> {
    if !screen.is_interactive() {
        writeln!(output, "\n{player}'s turn.")?;
        return Ok(true);
    }
    let other = player.other();
    loop {
        write!(
            output,
            "\n{player}, press Enter once {other} has looked away. "
        )?;
        output.flush()?;
        match read_line(input)?.map(|line| split_command(&line).0) {
            None => return Ok(false),
            Some(word) if is_quit(&word) => return Ok(false),
            Some(word) if word.is_empty() => return Ok(true),
            // It may be the last player, typing on: their opponent's ships must not appear.
            Some(_) => writeln!(
                output,
                "Enter alone shows {player}'s ships and starts their turn; quit leaves the game."
            )?,
        }
    }
}
