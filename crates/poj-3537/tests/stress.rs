//! POJ 3537 against a search over the crosses on the strip.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Strip(usize);

impl Case for Strip {
    const FRAMING: Framing = Framing::Single;

    fn small() -> impl Strategy<Value = Self> {
        (3..=14usize).prop_map(Strip)
    }

    fn largest(_: &mut TestRng) -> Vec<Self> {
        vec![Strip(2000)]
    }

    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn brute_force(&self, _: usize) -> Answer {
        // Once three crosses stand in a row, the player to move has lost.
        let mark = |&crosses: &u32| {
            let open = crosses & crosses >> 1 & crosses >> 2 == 0;
            (0..self.0)
                .map(|cell| crosses | 1 << cell)
                .filter(|&next| open && next != crosses)
                .collect()
        };
        Answer::winner(brute::search(mark).wins(&0), "1", "2")
    }
}

harness::stress_tests!(Strip);

/// No search reaches 2000 cells, so this uses the plain recurrence over the cell marked.
#[test]
fn every_strip_in_the_statement() {
    let mut free = vec![0];
    for cells in 1..=2000usize {
        let mark =
            |cell: usize| free[cell.saturating_sub(3)] ^ free[cells.saturating_sub(cell + 2)];
        free.push(brute::mex((1..=cells).map(mark)));
    }
    assert_eq!(free[3..].iter().filter(|&&value| value == 0).count(), 25);
    check_all((3..=2000).map(|cells| (Strip(cells), Answer::winner(free[cells] != 0, "1", "2"))));
}
