//! King against a search over the king's cell and the cells still open.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Board {
    columns: usize,
    /// Row by row. The king's cell counts as open whatever this says.
    blocked: Vec<bool>,
    king: usize,
}

impl Case for Board {
    const FRAMING: Framing = Framing::Counted;

    fn small() -> impl Strategy<Value = Self> {
        let parts = (1..=4usize, 1..=4usize, vec(prop::bool::weighted(0.35), 16), 0..16usize);
        parts.prop_map(|(rows, columns, mut blocked, king)| {
            blocked.truncate(rows * columns);
            Board { columns, king: king % blocked.len(), blocked }
        })
    }

    /// Open boards have the most edges, and crowded ones the longest augmenting paths.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let board = |case: u32| Board {
            columns: 15,
            blocked: (0..225).map(|_| rng.random_ratio(case, 250)).collect(),
            king: rng.random_range(0..225),
        };
        (0..100).map(board).collect()
    }

    fn input(&self) -> String {
        let mut cells: Vec<char> =
            self.blocked.iter().map(|&b| if b { '#' } else { '.' }).collect();
        cells[self.king] = 'K';
        let rows: String =
            cells.chunks(self.columns).flat_map(|row| row.iter().chain(&['\n'])).collect();
        format!("{} {}\n{rows}", cells.len() / self.columns, self.columns)
    }

    fn brute_force(&self, number: usize) -> Answer {
        let (cells, columns) = (0..self.blocked.len(), self.columns);
        let step = |&(king, open): &(usize, u32)| {
            let open = open & !(1 << king);
            let is_near = |to: &usize| {
                (to / columns).abs_diff(king / columns) < 2
                    && (to % columns).abs_diff(king % columns) < 2
            };
            cells
                .clone()
                .filter(|to| open >> to & 1 == 1)
                .filter(is_near)
                .map(|to| (to, open))
                .collect()
        };
        let open = cells.clone().filter(|&cell| !self.blocked[cell]).map(|cell| 1 << cell).sum();
        let wins = brute::search(step).wins(&(self.king, open));
        Answer::winner(wins, format!("Case #{number}: A"), format!("Case #{number}: B"))
    }
}

harness::stress_tests!(Board);
