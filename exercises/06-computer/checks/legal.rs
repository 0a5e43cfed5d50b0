//! Step 1: untried cells, chosen by the dice.
//!
//! These charts have no open hit, and cells of both colours, so later steps do not come into it.

use ex_computer::computer::Hunter;
use ex_computer::*;
use harness::{advise_if, advise_on_panic, case, expect, fail, given};

use crate::charts::Told::{Hit, Miss, Sunk, Wreck};
use crate::charts::*;

harness::checks![
    never_fires_at_a_tried_cell,
    stops_only_when_every_cell_is_tried,
    the_seed_decides_the_shots,
];

const UNTRIED: &str = "an untried cell of the board";

fn never_fires_at_a_tried_cell() {
    // The game needs exactly this signature.
    let _: fn(u64) -> Hunter = Hunter::new;

    for size in [8, 2, 13] {
        for seed in 0..3 {
            given!("a Hunter with the seed {seed}, which only misses, on a board of {size}");
            let mut hunter = Hunter::new(seed);
            let mut chart = empty_chart(size);
            for _ in 0..usize::min(size * size / 2, 32) {
                match hunter.choose(&chart) {
                    Some(at) if chart.is_untried(at) => tell(&mut chart, &[Miss(at.row, at.col)]),
                    choice => {
                        advise_if(choice.is_none(), GIVES_UP);
                        advise_if(choice.is_some_and(|at| !at.is_within(size)), OFF_BOARD);
                        advise_if(true, REPEATS);
                        fail_on(seed, &chart, UNTRIED, choice);
                    }
                }
            }
        }
    }

    // A special shot strikes cells that the player did not choose.
    for seed in 0..SEEDS {
        given!("a Hunter with the seed {seed}, and a chart that fills up after its first shot");
        let mut hunter = Hunter::new(seed);
        let mut chart = chart_of(&[]);
        if let Some(at) = hunter.choose(&chart) {
            tell(&mut chart, &[Miss(at.row, at.col)]);
        }
        miss_all_but(&mut chart, &[(2, 2), (2, 3), (5, 5), (5, 6)]);
        if let Some(at) = hunter.choose(&chart)
            && !chart.is_untried(at)
        {
            advise_if(
                true,
                "`choose` avoids its own shots, but not the others on the chart. Read the chart \
                 afresh on every call.",
            );
            fail_on(seed, &chart, UNTRIED, Some(at));
        }
    }

    let mut chart = chart_of(&[Wreck(3, 2)]);
    miss_all_but(&mut chart, &[(4, 2), (4, 3)]);
    let choices = Choices::on(&chart);
    advise_if(
        choices.include(&|at| at.row == 3 && at.col > 2),
        "`choose` fires at a tanker's wreck. Those cells count as tried though no strike names \
         them, so ask the chart what is untried.",
    );
    advise_if(choices.include_none(), GIVES_UP);
    choices.expect_among(UNTRIED, &[(4, 2), (4, 3)]);
}

const REPEATS: &str = "`choose` fires at a cell that it has tried, with no hit to follow. Every \
    list that it hunts from must hold only untried cells.";
const OFF_BOARD: &str = "`choose` hunts off the board. Rows and columns go from 0 to one less \
    than `chart.size()`, and boards differ in size.";
const GIVES_UP: &str = "`choose` returns `None` while there are untried cells, with no hit to \
    follow. When one list is empty, it should go on to the next.";

fn stops_only_when_every_cell_is_tried() {
    for size in [8, 13] {
        let last = size - 1;
        for spared in [
            [(1, 1), (1, 2)],
            [(0, 0), (0, 1)],
            [(last, last), (last, last - 1)],
        ] {
            let mut chart = empty_chart(size);
            miss_all_but(&mut chart, &spared);
            let choices = Choices::on(&chart);
            advise_if(choices.include_none() && spared[0] == (1, 1), GIVES_UP);
            advise_if(
                choices.include_none(),
                "`choose` overlooks the cells at an edge of the board. Rows and columns go from 0 \
                 to one less than `chart.size()`, and boards differ in size.",
            );
            choices.expect_among(UNTRIED, &spared);
        }
    }

    let mut chart = empty_chart(8);
    tell(
        &mut chart,
        &[Hit(2, 2), Sunk(2, 3, "Boat"), Sunk(5, 5, "Raft")],
    );
    let choices = Choices::on(&chart);
    advise_if(
        choices.include_none(),
        "`choose` returns `None` once the fleet has sunk. It stops only when every cell is tried.",
    );
    choices.expect_among(UNTRIED, &untried(&chart));

    let full_chart = "`choose` does not return `None` when every cell has been tried. Any of its \
        lists can be empty, and then there is no cell to unwrap or to index.";
    advise_on_panic("", full_chart);
    given! {
        let mut chart = empty_chart(8);
        miss_all_but(&mut chart, &[]);
    }
    expect!(Hunter::new(1).choose(&chart), None, full_chart);
}

fn the_seed_decides_the_shots() {
    let chart = Chart::new(&Rules::classic());
    for seed in 0..5 {
        case!(seed);
        given! { let first_shot = Hunter::new(seed).choose(&chart); }
        expect!(Hunter::new(seed).choose(&chart), first_shot, {
            _ => "Two `Hunter`s with one seed choose different shots. All chance must come from \
                the seed that `new` is given, and not from `rand::rng()` or the clock.",
        });
    }

    let first_shot = Hunter::new(0).choose(&chart);
    if !Choices::on(&chart).include(&|at| Some(at) != first_shot) {
        advise_if(
            true,
            "The first shot is the same for every seed. `new` must make its dice from `seed`, and \
             `choose` must use them.",
        );
        given!("an empty chart, and Hunter::new(seed) for each seed in 0..{SEEDS}");
        let (expected, got) = ("a cell that depends on the seed", "always the same");
        fail(CALL, expected, got);
    }

    for seed in 0..3 {
        given!("a game, played by two Hunters with the seed {seed}");
        let (mut hunter, mut twin) = (Hunter::new(seed), Hunter::new(seed));
        let mut board = classic_board();
        let mut chart = Chart::new(&Rules::classic());
        for _ in 0..40 {
            let (choice, again) = (hunter.choose(&chart), twin.choose(&chart));
            if again != choice {
                advise_if(
                    true,
                    "Two `Hunter`s with one seed start alike, and then differ. Chance must come \
                     from the seed alone: `rand::rng()` does not, nor does a `HashSet`'s order.",
                );
                fail_on(
                    seed,
                    &chart,
                    "what another Hunter with this seed chose",
                    again,
                );
            }
            match choice {
                Some(at) if chart.is_untried(at) => fire(at, &mut board, &mut chart),
                _ => break,
            }
        }
    }
}
