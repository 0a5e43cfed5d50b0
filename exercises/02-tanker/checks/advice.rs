//! What a student is told when a failure gives their mistake away.
//!
//! Each text says what was seen and where to look. It gives no solution, and holds no value that
//! could differ between students, since the class report groups them by it.

// Step 1

pub const HOLDS_NO_SHIP: &str = "\
    `Tanker` has no field of type `Ship`. It should hold a whole ship, rather than repeat a ship's \
    fields.";
pub const PUBLIC_FIELD: &str = "\
    A field of `Tanker` is marked `pub`, so any code could reach inside it. A tanker should be \
    used only through its methods.";
pub const REFUSES_VALID: &str = "\
    `Tanker::new` refuses a type and length that a ship can have. It needs no rules of its own, \
    since `Ship::new` has them all.";
pub const DROPS_TYPE: &str = "\
    `Tanker::new` does not keep the type that it was given. A tanker can have any type: look at \
    what is passed on to `Ship::new`.";
pub const DROPS_LENGTH: &str = "\
    `Tanker::new` does not keep the length that it was given. A tanker can have any length: look \
    at what is passed on to `Ship::new`.";
pub const NEW_PANICS: &str = "\
    `Tanker::new` panics on a bad argument, as `unwrap` and `expect` do on an `Err`. It should \
    pass the error on to its caller.";
pub const ACCEPTS_INVALID: &str = "\
    `Tanker::new` builds a tanker from arguments that `Ship::new` refuses. Look at what it passes \
    on, and what it does with an `Err`.";
pub const WRONG_ERROR: &str = "\
    `Tanker::new` refuses a bad tanker, but with another error than `Ship::new` gives. It should \
    pass on the very error that it gets.";

// Step 2

pub const GIVES_OTHER_TYPE: &str = "\
    `get_type` does not give the type that the tanker was built with. Not every tanker is called \
    `Tanker`, and the ship inside knows its own type.";
pub const GIVES_OTHER_LENGTH: &str = "\
    `get_length` does not give the length that the tanker was built with. Look at which question \
    it asks the ship inside.";
pub const HIT_CHANGES_MORE: &str = "\
    A hit changes the tanker's type, length or symbol. `apply_hit` should change the number of \
    hits and nothing else.";
pub const SYMBOL_FROM_BYTES: &str = "\
    `get_symbol` fails on a letter such as `É`, which takes more than one byte. The ship inside \
    already knows its symbol.";
pub const GIVES_OTHER_SYMBOL: &str = "\
    `get_symbol` does not give the first character of this tanker's type, just as it is. The ship \
    inside already knows its symbol.";
pub const STARTS_WITH_HITS: &str = "\
    `get_num_hits` is not 0 for a new tanker. Look at which question it asks the ship inside, and \
    whether `new` hits that ship.";
pub const HIT_NOT_COUNTED: &str = "\
    `get_num_hits` is still 0 after a hit. Does `apply_hit` reach the ship inside, and not a copy, \
    and does `get_num_hits` ask that same ship?";
pub const HIT_COUNTS_MANY: &str = "\
    One call of `apply_hit` counts as several hits. A tanker counts its hits as any ship does: \
    only `is_sunk` differs.";
pub const HITS_STOP: &str = "\
    The number of hits stops going up once the tanker has sunk. `apply_hit` should count every \
    hit, and `get_num_hits` give them all.";
pub const WRITES_NOTHING: &str = "\
    `Display` writes nothing. Its text must go to the formatter `f`, and not to the screen as with \
    `print!`.";
pub const WRITES_NEWLINE: &str = "\
    `Display` ends its text with a newline. Whoever prints the tanker decides where the line ends, \
    so `fmt` should add none.";
pub const WRITES_DEBUG: &str = "\
    `Display` writes quotes or field names, as `{:?}` does. That form is for debugging: look at \
    the placeholders in `fmt`.";
pub const WRITES_TANKER: &str = "\
    `Display` writes the word `Tanker` for a tanker of another type. `fmt` should write just what \
    the ship inside would.";
pub const WRITES_OTHER_TEXT: &str = "\
    `Display` does not write exactly what a ship of that type and length would. Compare the two \
    texts character by character, and look at `fmt`.";

// Step 3

pub const SUNK_WHEN_NEW: &str = "\
    `is_sunk` is true for a tanker that has not been hit. What does its condition give for 0 hits?";
pub const SINKS_AS_A_SHIP: &str = "\
    Your tanker sinks only when its hits reach its length, as an ordinary ship does. `is_sunk` is \
    the one question that the ship inside answers wrongly.";
pub const SURVIVES_FIRST_HIT: &str = "\
    Your tanker is still afloat after its first hit. What does the condition in `is_sunk` give for \
    exactly one hit?";
pub const DEPENDS_ON_MORE: &str = "\
    Only some tankers sink on their first hit. Neither the type nor the length should make any \
    difference to `is_sunk`.";
pub const FLOATS_AGAIN: &str = "\
    Your tanker floats again after a second hit. Is `==` the comparison that you want in \
    `is_sunk`?";
