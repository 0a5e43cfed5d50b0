//! What a student is told when a failure gives their mistake away.
//!
//! Each text says what was seen and where to look. It gives no solution, and holds no value that
//! could differ between students, since the class report groups them by it.

// Step 2

pub const EXTRA_FIELD: &str = "\
    `Ship` has a field that the lesson does not list. What can be worked out from the three fields \
    needs no field of its own.";
pub const MISSING_FIELD: &str =
    "`Ship` has fewer than three fields. Compare the struct with the lesson's table.";
pub const FIELD_NAME: &str = "\
    A field of `Ship` has another name than in the lesson's table. The names must match letter for \
    letter.";
pub const FIELD_TYPE: &str = "\
    A field of `Ship` has another type than in the lesson's table. Compare the type after each \
    colon.";
pub const PUBLIC_FIELD: &str = "\
    A field of `Ship` is marked `pub`, so any code could change it. Only the ship's own methods \
    should reach its fields.";

// Step 3

pub const REFUSES_AS_EMPTY: &str = "\
    `new` gives `EmptyType` for a type that is not empty. Look at the condition that leads to that \
    error.";
pub const REFUSES_AS_ZERO: &str = "\
    `new` gives `ZeroLength` for a length that is not 0. Look at the condition that leads to that \
    error.";
pub const REFUSES_LENGTH_ONE: &str = "\
    `new` refuses a ship of length 1, which is a valid ship. Look at the comparison that tests the \
    length.";
pub const REFUSES_BLANK_TYPE: &str = "\
    `new` refuses a type that is only a space. A space is a character too, so that type is not \
    empty.";
pub const REFUSES_MORE: &str = "\
    `new` refuses a valid ship. It has a rule too many: only an empty type and a length of 0 are \
    errors.";
pub const TRIMS_TYPE: &str =
    "`new` trims the spaces off the type. It should store the text just as it was given.";
pub const CHANGES_CASE: &str = "\
    `new` changes the type's capitals or small letters. It should store the text just as it was \
    given.";
pub const STORES_OTHER_TYPE: &str = "\
    `new` does not store the type that it was given. Look at the value that the field `r#type` \
    gets.";
pub const STORES_OTHER_LENGTH: &str = "\
    `new` does not store the length that it was given. Look at the value that the field `length` \
    gets.";
pub const STARTS_WITH_HITS: &str = "\
    A new ship already has hits. `num_hits` counts the hits taken so far: look at the value that \
    `new` gives it.";
pub const NEW_PANICS: &str = "\
    `new` panics on a bad argument, which stops the whole program. A `Result` lets it hand the \
    error to its caller instead.";
pub const NEEDS_BOTH_WRONG: &str = "\
    `new` refuses a ship only when its type and its length are both wrong. Either one is reason \
    enough, and each has its own error.";
pub const ACCEPTS_EMPTY_TYPE: &str = "\
    `new` builds a ship whose type is empty. Does it test for empty text, and does that test \
    return the error?";
pub const ACCEPTS_ZERO_LENGTH: &str = "\
    `new` builds a ship of length 0. Does it test for exactly that length, and does that test \
    return the error?";
pub const WRONG_ERROR: &str = "\
    `new` refuses a bad ship, but with the other variant of `ShipError`. Look at which error goes \
    with which test.";
pub const ACCEPTS_BOTH_WRONG: &str = "\
    `new` builds a ship whose type and length are both wrong, though it refuses each alone. Look \
    at how its tests are joined.";

// Step 4

pub const GIVES_OTHER_TYPE: &str = "\
    `get_type` does not give the text that the ship holds. It should lend the field just as it is.";
pub const MEASURES_TYPE: &str = "\
    `get_length` gives the length of the type's text. A ship's length is how many cells it covers.";
pub const GIVES_OTHER_LENGTH: &str = "\
    `get_length` does not give the length that the ship holds. Look at which field it reads, and \
    whether it alters the value.";
pub const GIVES_OTHER_HITS: &str = "\
    `get_num_hits` does not give the number of hits that the ship holds. Look at which field it \
    reads, and whether it alters the value.";
pub const SYMBOL_FROM_BYTES: &str = "\
    `get_symbol` fails on a letter such as `É`, which takes more than one byte. Does it work with \
    the text's bytes, or with its characters?";
pub const SYMBOL_CHANGES_CASE: &str = "\
    `get_symbol` changes a letter's case. The symbol is the type's first character, just as it is.";
pub const SYMBOL_SKIPS: &str = "\
    `get_symbol` passes over a first character that is not a letter. Any character can be a \
    symbol, even a space or a digit.";
pub const SYMBOL_IS_LATER: &str = "\
    `get_symbol` gives a later character of the type, and not the first. Look at which one it \
    takes: positions count from 0.";
pub const SYMBOL_IS_OTHER: &str = "\
    `get_symbol` does not give the first character of this ship's own type. It must work for any \
    type, so look at where it gets the character.";

// Step 5

pub const OTHER_MUTATOR: &str = "\
    `Ship` has another `pub` method that takes `&mut self`. Only `apply_hit` may change a ship \
    from outside, so a helper must be private.";
pub const HIT_CHANGES_TYPE: &str = "\
    After a hit, `get_type` gives another text. `apply_hit` should change the number of hits and \
    nothing else.";
pub const HIT_SHORTENS: &str = "\
    `apply_hit` changes the ship's length. A ship stays as long as it was built: the hits have a \
    field of their own.";
pub const LENGTH_FOLLOWS_HITS: &str = "\
    `get_length` gives another number once the ship has been hit. It is the ship's whole length, \
    and not what is left of it.";
pub const HIT_NOT_COUNTED: &str = "\
    `apply_hit` leaves the number of hits as it was. Working out a new number is not enough: it \
    must be stored in the ship's own field.";
pub const HIT_SETS_COUNT: &str = "\
    `apply_hit` counts the first hit, but not the second. Does it add to the number of hits, or \
    set it?";
pub const HITS_STOP: &str = "\
    `apply_hit` stops counting once the ship has sunk, or is about to. It should count every hit, \
    whatever state the ship is in.";
pub const HIT_COUNTS_OTHER: &str =
    "`apply_hit` changes the number of hits by something other than one. Look at what it adds.";
pub const SUNK_WHEN_NEW: &str = "\
    `is_sunk` is true for a ship that has not been hit. Look at what it compares, and which way \
    round.";
pub const TANKER_IS_SPECIAL: &str =
    "A `Ship` named `Tanker` sinks early. In this stage the name makes no difference to `is_sunk`.";
pub const SINKS_EARLY: &str = "\
    `is_sunk` is true while the ship still has fewer hits than its length. Look at what it \
    compares the hits with.";
pub const SINKS_LATE: &str = "\
    Your ship is still afloat when its hits equal its length. Look at the comparison in `is_sunk`: \
    what does it give for two equal numbers?";
pub const FLOATS_AGAIN: &str =
    "Your ship floats again after an extra hit. Is `==` the comparison that you want in `is_sunk`?";
pub const SUBTRACTS_HITS: &str = "\
    `is_sunk` subtracts, and panics when a ship has more hits than its length. A `usize` cannot go \
    below 0, but two of them can be compared.";
pub const WRITES_NOTHING: &str = "\
    `Display` writes nothing. Its text must go to the formatter `f`, and not to the screen as with \
    `print!`.";
pub const WRITES_NEWLINE: &str = "\
    `Display` ends its text with a newline. Whoever prints the ship decides where the line ends, \
    so `fmt` should add none.";
pub const WRITES_DEBUG: &str = "\
    `Display` writes quotes or field names, as `{:?}` does. That form is for debugging: look at \
    the placeholders in `fmt`.";
pub const WRITES_OTHER_VALUES: &str = "\
    `Display` has the right words, but not this ship's type and length around them. Look at which \
    values `fmt` fills in, and in what order.";
pub const WRITES_OTHER_WORDS: &str = "\
    `Display` does not write exactly the lesson's text. Compare the two character by character: \
    capitals, spaces and punctuation all count.";
pub const TEXT_FOLLOWS_HITS: &str = "\
    `Display` writes another text once the ship has been hit. `fmt` should use only the type and \
    the whole length.";
