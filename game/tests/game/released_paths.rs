//! Every path that the first release exported. If one goes, the tests do not compile.

#![allow(unused_imports, reason = "naming them is the test")]

use game::channel::{Channel, ChannelError, Memory, ProtocolError, Reply};
use game::computer::Hunter;
use game::console::{ask, describe, parse_shot, play};
use game::levels::{Density, Level, UnknownLevel, heat_map};
use game::net::{
    Autopilot, Captain, Cheat, Connector, Console, Event, Finish, Listener, NetError, Role, Terms,
    plain_rules, play_fair, play_plain,
};
use game::protocol::{Message, my_turn, your_turn};
use game::{
    Board, Cell, Chart, Command, Coord, Dice, Direction, Ending, Game, GameError, Grid, InputError,
    LayoutError, Mark, OffBoard, Phase, PlaceError, Placement, Player, RandomPlayer, RepeatShot,
    Report, Rules, RulesBuilder, RulesError, Seat, Ship, ShipFault, ShipSpec, Shot, ShotResult,
    Spacing, Strategy, Strike, Table, Tanker, Turns, Vessel, View, Weapon, WeaponFault, read_line,
};
