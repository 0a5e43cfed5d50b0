//! For after step 4: `cargo run -p ex-protocol --example duel`

use std::error::Error;
use std::thread;

use ex_protocol::channel::{Memory, Reply};
use ex_protocol::protocol::{my_turn, your_turn};
use ex_protocol::{Board, Coord, Placement, Ship};

type Failure = Box<dyn Error + Send + Sync>;

/// Your code plays itself. Each side has a thread, a board and one end of a channel.
fn main() -> Result<(), Failure> {
    let (left, right) = Memory::pair();
    let host = thread::spawn(|| play("Host", right, Placement::across(1, 0), false));
    let guest = play("Guest", left, Placement::down(1, 2), true);
    host.join().expect("the host's thread panicked")?;
    guest
}

/// Hides one boat on a 3 x 3 board, and guesses row by row.
fn play(name: &str, mut channel: Memory, boat: Placement, first: bool) -> Result<(), Failure> {
    let mut board = Board::new(3);
    board.place(Box::new(Ship::new("Boat", 2)?), boat)?;
    for cell in 0..9 {
        if (cell > 0 || !first) && your_turn(&mut channel, &mut board)?.1 == Reply::Win {
            break;
        }
        let at = Coord::new(cell / 3, cell % 3);
        let reply = my_turn(&mut channel, at)?;
        println!("{name} guesses {at}: {reply:?}");
        if reply == Reply::Win {
            break;
        }
    }
    Ok(())
}
