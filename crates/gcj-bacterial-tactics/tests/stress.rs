//! Bacterial Tactics against a search over the whole dish, cell by cell.

use harness::prelude::*;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Dish(Vec<Vec<char>>);

impl Dish {
    /// The dish after a colony starts at a cell and spreads along `step`, if that is allowed.
    fn spread(&self, row: usize, column: usize, step: [isize; 2]) -> Option<Dish> {
        let mut cells = self.0.clone();
        for sign in [1, -1] {
            let (mut y, mut x) = (row, column);
            while let Some(&cell) = self.0.get(y).and_then(|row| row.get(x)) {
                match cell {
                    '#' => return None,
                    'B' => break,
                    _ => cells[y][x] = 'B',
                }
                (y, x) = (
                    (y as isize + sign * step[0]) as usize,
                    (x as isize + sign * step[1]) as usize,
                );
            }
        }
        (cells != self.0).then_some(Dish(cells))
    }

    fn moves(&self) -> Vec<Dish> {
        let cells = (0..self.0.len()).flat_map(|y| (0..self.0[y].len()).map(move |x| (y, x)));
        cells
            .flat_map(|(y, x)| [[0, 1], [1, 0]].map(|step| self.spread(y, x, step)))
            .flatten()
            .collect()
    }
}

impl Case for Dish {
    const FRAMING: Framing = Framing::Counted;

    fn small() -> impl Strategy<Value = Self> {
        let rows = vec(vec(prop_oneof![5 => Just('.'), 1 => Just('#')], 4), 1..=4);
        (rows, 1..=4usize)
            .prop_map(|(rows, width)| Dish(rows.iter().map(|row| row[..width].to_vec()).collect()))
    }

    /// A clean dish has the most positions.
    fn largest(_: &mut TestRng) -> Vec<Self> {
        vec![Dish(vec![vec!['.'; 15]; 15]); 100]
    }

    fn input(&self) -> String {
        let rows: String = self.0.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
        format!("{} {}\n{rows}", self.0.len(), self.0[0].len())
    }

    fn brute_force(&self, number: usize) -> Answer {
        let mut game = brute::search(Dish::moves);
        let winning = self.moves().iter().filter(|next| !game.wins(next)).count();
        let line = format!("Case #{number}: {winning}");
        Answer::winner(winning > 0, &line, &line)
    }
}

harness::stress_tests!(Dish);
