//! What a student is told when a failure gives their mistake away.
//!
//! Each text says what was seen and where to look. It gives no solution, and holds no value that
//! could differ between students, since the class report groups them by it.

// Step 1

pub const SIZE_IS_AREA: &str = "\
    `size` gives the number of cells. A board's size is the number of its rows, which is also the \
    number of its columns.";
pub const SIZE_IS_OTHER: &str = "\
    `size` does not give the number that `new` was handed. Look at what `new` does with that \
    number, and at what `size` reads.";
pub const NO_CELL_INSIDE: &str = "\
    `cell` gives `None`, or panics, for a cell that is on the board. Look at how it tells inside \
    from outside, and at how many cells `new` makes.";
pub const NO_CELL_AT_EDGE: &str = "\
    `cell` gives `None`, or panics, in the first or last row or column. Both count from 0 to one \
    less than the size: look at the limits in `cell` and `new`.";
pub const NOT_WATER: &str = "\
    A new board has a cell that is not `Cell::Water`. Look at what `new` fills it with, and at \
    what `cell` gives where nothing has happened.";
pub const CELL_FAR_OUTSIDE: &str = "\
    `cell` gives a cell, or panics, for a `Coord` far off the board. It should find out whether \
    the cell exists before it reads it, and give `None` if not.";
pub const CELL_HALF_OUTSIDE: &str = "\
    `cell` gives a cell, or panics, when only the row or only the column is too large. Either one \
    alone puts a `Coord` off the board.";
pub const CELL_JUST_OUTSIDE: &str = "\
    `cell` gives a cell, or panics, one step past the edge. Rows and columns count from 0, so the \
    size itself is already outside.";
pub const HUGE_NUMBER: &str = "\
    A huge row or column is not seen to be off the board. Look for a sum or a cast on it that \
    comes before it is compared with the size.";

// Step 2

pub const REFUSES_INSIDE: &str = "\
    `place` gives `OutOfBounds` for a ship that lies well inside the board. Look at which cells it \
    tests, and which way round the test is.";
pub const FALSE_OVERLAP: &str = "\
    `place` gives `Overlap` for a ship that lies on no other. Look at how it decides that a cell \
    is taken, and whether it asks before it marks any.";
pub const SHOWS_SWAPPED: &str = "\
    The ship shows up with its rows and columns swapped. The row comes first: compare how `place` \
    writes a cell with how `cell` reads one.";
pub const SHOWS_NOTHING: &str = "\
    After `place`, `cell` still gives water where the ship lies. Does `place` change the board's \
    own cells, and does `cell` read them?";
pub const SHOWS_OTHER_SYMBOL: &str = "\
    A placed ship's cell does not show that ship's own symbol. Look at what `place` puts in each \
    cell, and at what `cell` gives for it.";
pub const SHOWS_OTHER_WAY: &str = "\
    The ship points the wrong way. `across` runs along a row and `down` along a column: look at \
    how `place` works out the ship's cells.";
pub const SHOWS_TOO_FEW: &str = "\
    Only part of a placed ship shows on the board. `place` must mark every one of its cells, from \
    its start to its full length.";
pub const SHOWS_TOO_MANY: &str =
    "A placed ship shows on more cells than its length. Look at which cells `place` marks.";
pub const SHIP_NOT_FOUND: &str = "\
    `ship_at` finds no ship on a cell that shows one. `place` must keep the ship, and note every \
    cell that it covers, for `ship_at` to look up.";
pub const SHIP_AT_SWAPPED: &str = "\
    `ship_at` finds a ship with the row and the column swapped. The row comes first: compare how \
    `place` notes a cell with how `ship_at` looks it up.";
pub const BAD_SHIP_NUMBER: &str = "\
    `ship_at` looks for a ship past the end of your list. Does `place` add the ship to the list, \
    and is the position that it notes counted from 0?";
pub const SHIP_ON_WATER: &str = "\
    `ship_at` finds a ship, or panics, on a cell of water. It needs a way to tell that no ship \
    lies there, and should then give `None`.";
pub const FINDS_OTHER_SHIP: &str = "\
    With two ships on the board, `ship_at` gives the wrong one. Look at how `place` notes which \
    ship covers a cell, and how `ship_at` uses that.";
pub const FINDS_BY_SYMBOL: &str = "\
    `ship_at` mixes up two ships that have the same symbol. A symbol cannot tell you which ship \
    lies on a cell.";
pub const SHIP_AT_OUTSIDE: &str = "\
    `ship_at` panics, or finds a ship, off the board. It should find out whether the cell exists \
    before it looks there.";
pub const REFUSES_EDGE: &str = "\
    `place` refuses, or panics on, a ship that reaches the edge but is still on the board. Look at \
    how it works out the ship's last cell, and at the limit.";
pub const ASSUMES_SIZE: &str = "\
    `place` works on a board of 8, but not on one of another size. Look for a fixed number where \
    the board's own size belongs, here and in `new`.";
pub const REFUSES_TOUCHING: &str = "\
    `place` refuses a ship that only touches another. Ships may touch: only sharing a cell is an \
    overlap.";
pub const REFUSES_MORE: &str = "\
    `place` refuses a ship when the board has others like it, or very many. There is no limit on \
    their number, and they may share a type.";
pub const PLACE_FAR_OUTSIDE: &str = "\
    `place` accepts, or panics on, a ship that is far off the board. It must test the ship's cells \
    against the edge before it reads or writes any.";
pub const PLACE_RUNS_OFF: &str = "\
    `place` accepts, or panics on, a ship that starts on the board and runs off it. Is every one \
    of its cells tested first, by both row and column?";
pub const PLACE_JUST_OUTSIDE: &str = "\
    `place` accepts, or panics on, a ship that is just one cell past the edge. Rows and columns \
    count from 0, so the size itself is already outside.";
pub const PLACE_BESIDE: &str = "\
    `place` accepts, or panics on, a ship that lies alongside the board, and not on it. Both the \
    row and the column must be inside, whichever way it points.";
pub const OUTSIDE_AS_OVERLAP: &str = "\
    `place` gives `Overlap` for a ship that is off an empty board. Look at which error goes with \
    which test, and at what a cell outside counts as.";
pub const OVERLAP_AS_OUTSIDE: &str = "\
    `place` gives `OutOfBounds` for a ship that is on the board, but on another ship. Look at \
    which error goes with which test.";
pub const ACCEPTS_OVERLAP: &str = "\
    `place` puts a ship on top of another. Before it changes anything, it must find out whether \
    any one of the ship's cells is taken.";
pub const TESTS_SOME_CELLS: &str = "\
    `place` notices an overlap at a ship's start, but not further along. Every cell of the new \
    ship counts, and every cell of the old one.";
pub const TESTS_SOME_SHIPS: &str = "\
    `place` notices an overlap with some ships, but not with others. Any ship counts, whatever its \
    symbol and whenever it was placed.";
pub const OVERLAP_FIRST: &str = "\
    `place` gives `Overlap` for a ship that also runs off the board. `OutOfBounds` comes first, so \
    test all the cells against the edge before any for overlap.";
pub const LEAVES_CELLS: &str = "\
    A refused ship leaves part of itself on the board. `place` should finish all its tests before \
    it changes anything.";
pub const LEAVES_A_RECORD: &str = "\
    After a refusal, `ship_at` or the next `place` goes wrong. `place` seems to note the ship \
    somewhere before it knows that the ship fits.";

// Step 3

pub const SHOT_REFUSED: &str = "\
    `fire` gives `OffBoard` for a cell in the middle of the board. Look at which way round its \
    test is.";
pub const NEW_CELL_IS_TRIED: &str = "\
    `fire` gives `AlreadyTried` for a cell that was never fired at. Look at what it counts as \
    tried, and whether it asks before it marks the cell.";
pub const WATER_IS_HIT: &str =
    "`fire` reports a hit on a cell of water. Look at which result goes with which kind of cell.";
pub const MISS_NOT_MARKED: &str = "\
    After a miss, the cell is not `Cell::Miss`. Giving the result is half of it: `fire` must also \
    change the board's own cell, and not a copy.";
pub const SHIP_IS_MISSED: &str = "\
    `fire` reports a miss on a cell where a ship lies. Look at how it finds the ship on a cell, \
    and at which result goes with that.";
pub const FIRES_SWAPPED: &str = "\
    `fire` mixes up the row and the column. The row comes first, both when it reads a cell and \
    when it marks one.";
pub const SINKS_EARLY: &str = "\
    `fire` gives `Sunk` for a ship that has not taken enough hits. Look at how many hits one shot \
    gives it, and at how `fire` decides that it has sunk.";
pub const HIT_NOT_MARKED: &str = "\
    After a hit, the cell is not `Cell::Hit`. Giving the result is half of it: `fire` must also \
    change the board's own cell, and not a copy.";
pub const MARKS_MORE: &str = "\
    One shot changes more than one cell, though no ship has sunk. `fire` should mark only the cell \
    that was fired at.";
pub const GOES_BY_LOOKS: &str = "\
    `fire` cannot hit a ship whose symbol looks like a hit, a miss or water. It should go by the \
    cell's variant, and not by how the cell prints.";
pub const HIT_NOT_APPLIED: &str = "\
    `fire` reports a hit, but the ship's number of hits stays at 0. The ship itself must be told, \
    and not only the cell.";
pub const HITS_OTHER_SHIP: &str = "\
    A hit reaches a ship that does not lie on that cell. Look at how `fire` picks the ship: \
    several may share a type or a symbol.";
pub const HIT_COUNTS_MANY: &str =
    "One shot gives a ship more than one hit. Look at how often `fire` calls `apply_hit`.";
pub const SHIP_LOST_WHEN_HIT: &str = "\
    `ship_at` no longer finds a ship on a cell that has been hit. Which ship lies there must be \
    remembered apart from what the cell shows.";
pub const REPEATS_MISS: &str = "\
    `fire` treats a second shot at a missed cell as a new shot, or panics on it. A miss counts as \
    tried, just as a hit does.";
pub const REPEATS_HIT: &str = "\
    `fire` treats a second shot at a hit cell as a new shot, or panics on it. Look at how it tells \
    that a cell has been tried, and whether it asks that first.";
pub const REPEAT_CHANGES_CELL: &str = "\
    A repeated shot gives `AlreadyTried`, but changes the cell. `fire` should find out that the \
    cell was tried before it marks anything.";
pub const REPEAT_HITS_AGAIN: &str = "\
    A repeated shot gives `AlreadyTried`, but the ship takes another hit. `fire` should find out \
    that the cell was tried before it calls `apply_hit`.";
pub const FIRE_FAR_OUTSIDE: &str = "\
    `fire` panics, or gives a result, for a cell far off the board. It should find out whether the \
    cell exists first, and give an `Err` if not.";
pub const FIRE_HALF_OUTSIDE: &str = "\
    `fire` does not refuse a shot when only the row or only the column is too large. Either one \
    alone puts a `Coord` off the board.";
pub const FIRE_JUST_OUTSIDE: &str = "\
    `fire` does not refuse a shot one step past the edge. Rows and columns count from 0, so the \
    size itself is already outside.";
pub const OFF_BOARD_HOLDS_OTHER: &str = "\
    `fire` refuses a shot off the board, but its `OffBoard` holds another cell. It should hold the \
    `Coord` that was fired at.";
pub const FIRE_REFUSES_EDGE: &str = "\
    `fire` refuses a shot in the board's first or last row or column. Look at the limits in its \
    test: they come from the board's own size.";

// Step 4

pub const COUNT_BELOW_ZERO: &str = "\
    `fire` subtracts from a `usize` that is 0 when a ship sinks. If that is a count of ships, does \
    `place` add each new ship to it?";
pub const NEVER_SINKS: &str = "\
    `fire` gives `Hit` for the shot that sinks a ship. Does it ask that one ship whether it has \
    sunk, and does it ask after the hit is applied?";
pub const SUNK_OTHER_NAME: &str = "\
    `Sunk` has the wrong `name`. It should be just the type of the ship that sank: look at what \
    `fire` asks the ship for.";
pub const NEEDLESS_WRECK: &str = "\
    `Sunk` has a wreck for a ship that took as many hits as its length. `fire` should list cells \
    only when the ship sank with fewer hits than that.";
pub const LAST_HIT_NOT_MARKED: &str = "\
    The shot that sinks a ship leaves its cell unmarked. `fire` must mark the cell whether the \
    result is `Hit` or `Sunk`.";
pub const SHIP_LOST_WHEN_SUNK: &str = "\
    Once a ship has sunk, `ship_at` no longer gives the right ships. A sunk ship stays on the \
    board, and in its place among the others.";
pub const DECIDES_SINKING: &str = "\
    `fire` gives `Hit` for a ship that says it has sunk, with fewer hits than its length. Only the \
    ship knows its rule for sinking, so ask it.";
pub const NO_WRECK: &str = "\
    `Sunk` has an empty wreck for a tanker. Look at when `fire` fills the wreck: it is for a ship \
    that sank with fewer hits than its length.";
pub const WRECK_ORDER: &str = "\
    The wreck has the right cells in the wrong order. `fire` should list them from the ship's \
    start, wherever the shot landed.";
pub const WRECK_OTHER_CELLS: &str = "\
    The wreck does not list exactly the sunk ship's cells. `fire` should give all of them, once \
    each, with the one that was hit, and no other ship's.";
pub const WRECK_NOT_MARKED: &str = "\
    A wreck's cells do not all become `Cell::Hit` and count as tried. `fire` must change them on \
    the board, as well as list them.";
pub const WRECK_TAKES_HITS: &str = "\
    A wrecked ship takes more hits than the one that sank it. Its other cells are marked, but \
    `fire` should not call `apply_hit` for them.";
pub const WRECK_BY_NAME: &str = "\
    `fire` treats a ship by its name or its symbol. Any ship may be called `Tanker`, and a tanker \
    may be called anything: go by the ship's numbers.";
pub const WRECK_BY_ONE_HIT: &str = "\
    `fire` gets the wreck wrong for a ship of length 1, or for one that sinks on its second hit. \
    What counts is how its hits compare with its length.";
pub const AFLOAT_WHEN_EMPTY: &str =
    "`num_afloat` is not 0 on an empty board. Look at where its count starts.";
pub const AFLOAT_TOO_FEW: &str = "\
    `num_afloat` leaves out ships that have just been placed. Is it counting the ships that have \
    not sunk, and does each new ship join the count?";
pub const AFLOAT_TOO_MANY: &str = "\
    `num_afloat` is more than the number of ships placed. It should count each ship once, however \
    many cells that ship covers.";
pub const AFLOAT_COUNTS_REFUSED: &str = "\
    `num_afloat` counts a ship that was refused. `place` should finish all its tests before it \
    adds the ship to a list or a count.";
pub const AFLOAT_DROPS_EARLY: &str = "\
    `num_afloat` changes after a shot that sinks nothing. A ship is afloat until it says that it \
    has sunk.";
pub const AFLOAT_KEEPS_SUNK: &str = "\
    `num_afloat` does not go down by one when a ship sinks. It should count only the ships that \
    have not sunk.";
pub const AFLOAT_KEEPS_TANKER: &str = "\
    `num_afloat` does not go down by one when a tanker sinks, though it does for other ships. A \
    ship that leaves a wreck has sunk too.";
pub const ALL_SUNK_AT_ONCE: &str =
    "`all_sunk` is true while no ship has sunk. Look at its condition, and which way round it is.";
pub const ALL_SUNK_AFTER_ONE: &str = "\
    `all_sunk` is true when one ship has sunk and another is afloat. It must hold for every ship, \
    so one sunk ship cannot settle it.";
pub const NEVER_ALL_SUNK: &str = "\
    `all_sunk` is false when every ship has sunk. Sunk ships stay on the board, so look at what it \
    asks of each.";
pub const ALL_SUNK_MISSES_TANKER: &str = "\
    `all_sunk` is false when the last ship to sink is a tanker. A tanker sinks with fewer hits \
    than its length, so ask the ship itself.";
pub const EMPTY_NOT_ALL_SUNK: &str =
    "`all_sunk` is false for an empty board. No ship is afloat there, which is all that it asks.";

// Step 5

pub const OWNER_VIEW_SIZE: &str = "\
    `owner_view` gives a grid of another size than the board. Look at the size that it builds its \
    grid with.";
pub const OWNER_VIEW_SWAPPED: &str = "\
    `owner_view` has the rows and columns swapped. The row comes first, in the board and in the \
    view.";
pub const OWNER_VIEW_DIFFERS: &str = "\
    `owner_view` does not have what `cell` gives for every cell. The owner sees ships, hits and \
    misses, right up to the last row and column.";
pub const OPPONENT_VIEW_SIZE: &str = "\
    `opponent_view` gives a grid of another size than the board. Look at the size that it builds \
    its grid with.";
pub const OPPONENT_VIEW_SWAPPED: &str = "\
    `opponent_view` has the rows and columns swapped. The row comes first, in the board and in the \
    view.";
pub const GIVES_AWAY: &str = "\
    `opponent_view` marks a cell that has not been tried. Water and ships that have not been hit \
    must look the same to the opponent.";
pub const HIDES_SHOTS: &str = "\
    `opponent_view` leaves out a hit or a miss. The opponent sees every cell that has been tried, \
    and a wreck's cells too.";
pub const MIXES_MARKS: &str = "\
    `opponent_view` shows a hit as a miss, or a miss as a hit. Look at which `Mark` each `Cell` \
    becomes.";
pub const WRITES_NOTHING: &str = "\
    `Display` writes nothing. Its text must go to the formatter `f`, and not to the screen as with \
    `println!`.";
pub const LAST_NEWLINE: &str = "\
    The grid's last line has no newline. In `Display` for `Grid`, every line ends in one, the last \
    line too.";
pub const BLANK_LINE: &str = "\
    The grid has an empty line too many. Look for a place in `Display` for `Grid` where a line \
    gets two newlines.";
pub const LINE_BREAKS: &str = "\
    The grid's line breaks are missing or misplaced. In `Display` for `Grid`, the column numbers \
    and each row end in one newline each.";
pub const COLUMN_NUMBERS: &str = "\
    The grid's first line does not hold just the column numbers, from 0 to one less than the size. \
    Look at how `Display` for `Grid` writes that line.";
pub const ROW_COUNT: &str = "\
    The grid has too few rows, or too many. Look at the range that `Display` for `Grid` loops \
    over.";
pub const ROW_NUMBERS: &str = "\
    The grid's rows do not each start with their number, counted from 0, and a colon. Look at how \
    `Display` for `Grid` begins a row.";
pub const PRINTS_SWAPPED: &str = "\
    The grid is printed with its cells in the wrong places. Look at the `Coord` that `Display` for \
    `Grid` reads: the row comes first.";
pub const PRINTS_OTHER_CELLS: &str = "\
    A row of the grid does not hold just its own cells, each printed whole. Look at the inner loop \
    of `Display` for `Grid`.";
pub const TRAILING_SPACES: &str = "\
    A line of the grid ends in spaces. What has been written to `f` cannot be taken back, so \
    `Display` must drop them before it writes the line.";
pub const HEADER_SPACING: &str = "\
    The column numbers do not stand above their columns. Look at the spaces in the first line of \
    `Display` for `Grid`, and at what it leaves for the rows' numbers.";
pub const ROW_SPACING: &str = "\
    The spaces within the grid's rows are wrong. In `Display` for `Grid`, one space comes before \
    each cell, and up to size 10 nothing is padded.";
pub const WIDE_TOO_SOON: &str = "\
    A grid of size 10 is padded as a wider one is. In `Display` for `Grid`, the width is that of \
    the largest number, which is one less than the size.";
pub const WIDE_PADDING: &str = "\
    From size 11, the grid's numbers and cells are not all padded on the left to the same width. \
    Look at each place where `Display` for `Grid` writes one.";
pub const BOARD_PRINTS_OPPONENT: &str = "\
    `Display` for `Board` writes the opponent's view. It should write the owner's, with the ships.";
pub const BOARD_PRINTS_MORE: &str = "\
    `Display` for `Board` writes more than the grid, such as a title or another newline. The grid \
    already ends its own last line.";
pub const BOARD_PRINTS_OTHER: &str = "\
    `Display` for `Board` does not write what the owner's view prints as. That grid can already \
    print itself, with `{}`.";
