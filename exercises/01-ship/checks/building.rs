//! Steps 2 and 3: the fields, and `new`.

use ex_ship::*;
use harness::{expect_eq, fail, given};

harness::checks![
    has_exactly_the_three_fields,
    fields_are_private,
    new_keeps_type_and_length,
    hits_start_at_zero,
    type_cannot_be_empty,
    length_cannot_be_zero,
];

/// Valid ships, some of them odd, since `new` may refuse or alter nothing else.
pub const SHIPS: [(&str, usize); 9] = [
    ("Cruiser", 3),
    ("Patrol Boat", 2),
    ("Tanker", 3),
    ("dinghy", 1),
    ("Éclair", 5),
    ("航空母艦", 8),
    (" Barge ", 300),
    (" ", 4),
    ("4-master", 70_000),
];

/// Builds a valid ship, and starts the failure's story with it.
pub fn build(name: &str, length: usize) -> Ship {
    given!("let mut ship = Ship::new({name:?}, {length})?;");
    // Going through a pointer means that a `new` with another signature does not compile.
    let new: fn(&str, usize) -> Result<Ship, ShipError> = Ship::new;
    new(name, length).unwrap_or_else(|error| {
        given!("");
        let call = format!("Ship::new({name:?}, {length})");
        fail(&call, "Ok, with a ship", &format!("Err({error:?})"))
    })
}

/// The fields as they would be declared, with `pub` or without.
fn declared(fields: &[harness::Field], show_pub: bool) -> String {
    let declare = |field: &harness::Field| {
        let public = if show_pub && !field.is_private {
            "pub "
        } else {
            ""
        };
        let raw = if field.name == "type" { "r#" } else { "" };
        format!("{public}{raw}{}: {}", field.name, field.type_name)
    };
    let mut declared: Vec<String> = fields.iter().map(declare).collect();
    declared.sort();
    if declared.is_empty() {
        return "no fields: this step is not written yet".to_string();
    }
    declared.join(", ")
}

fn has_exactly_the_three_fields() {
    let expected = "length: usize, num_hits: usize, r#type: String";
    let got = declared(&harness::fields("Ship"), false);
    if got != expected {
        fail("the fields of `struct Ship`, in any order", expected, &got);
    }
}

fn fields_are_private() {
    let fields = harness::fields("Ship");
    if fields.len() < 3 || fields.iter().any(|field| !field.is_private) {
        let expected = "three fields, none of them marked `pub`";
        fail(
            "the fields of `struct Ship`",
            expected,
            &declared(&fields, true),
        );
    }
}

/// Expects a field's value, before the accessors of step 4 need exist. A derived `Debug` prints
/// each field exactly. A ship with another `Debug`, or without the field, is asked by `accessor`.
fn expect_field(ship: &Ship, field: &str, expected: String, accessor: fn(&Ship) -> String) {
    let dump = format!("{ship:#?}");
    let label = format!("    {field}: ");
    let mut values = dump.lines().filter_map(|line| line.strip_prefix(&label));
    let got = match values.next().filter(|_| harness::derives("Ship", "Debug")) {
        Some(value) => value.trim_end_matches(',').to_string(),
        None => accessor(ship),
    };
    if got != expected {
        fail(&format!("the ship's field `{field}`"), &expected, &got);
    }
}

// Functions of their own, so that an accessor that does not compile costs nothing in step 3.
fn type_of(ship: &Ship) -> String {
    format!("{:?}", ship.get_type())
}

fn length_of(ship: &Ship) -> String {
    ship.get_length().to_string()
}

fn hits_of(ship: &Ship) -> String {
    ship.get_num_hits().to_string()
}

fn new_keeps_type_and_length() {
    for (name, length) in SHIPS {
        let ship = build(name, length);
        expect_field(&ship, "type", format!("{name:?}"), type_of);
        expect_field(&ship, "length", length.to_string(), length_of);
    }
}

/// Compiles only for a type that still has what the starter derives.
fn keeps_its_derives<T: std::fmt::Debug + Clone + Eq>() {}

fn hits_start_at_zero() {
    keeps_its_derives::<Ship>();
    for (name, length) in SHIPS {
        expect_field(&build(name, length), "num_hits", "0".to_string(), hits_of);
    }
}

fn expect_refusal(name: &str, length: usize, expected: ShipError) {
    let call = format!("Ship::new({name:?}, {length})");
    given!("{call}");
    let got = Ship::new(name, length).map(|_| "a ship");
    given!("");
    expect_eq(&call, got, Err(expected));
    // Refusing every ship earns nothing.
    build("Cruiser", 3);
}

fn type_cannot_be_empty() {
    for length in [3, 1, 40] {
        expect_refusal("", length, ShipError::EmptyType);
    }
}

fn length_cannot_be_zero() {
    for name in ["Cruiser", "Raft", " "] {
        expect_refusal(name, 0, ShipError::ZeroLength);
    }
}
