//! Codeforces 786 A against a search over the token's moves, to a bounded depth.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Ring {
    cells: usize,
    steps: [Vec<usize>; 2],
}

/// `player` is to move from `cell`, counted from 1, and `moves_left` more moves may be made.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Turn {
    player: usize,
    cell: usize,
    moves_left: usize,
}

impl Ring {
    fn moves(&self, &Turn { player, cell, moves_left }: &Turn) -> Vec<Turn> {
        if cell == 1 || moves_left == 0 {
            return Vec::new();
        }
        let take = |step: &usize| Turn {
            player: 1 - player,
            cell: (cell + step - 1) % self.cells + 1,
            moves_left: moves_left - 1,
        };
        self.steps[player].iter().map(take).collect()
    }
}

impl Case for Ring {
    const FRAMING: Framing = Framing::Single;

    fn small() -> impl Strategy<Value = Self> {
        let picks = || vec(0..60usize, 1..=4);
        (2..=14usize, [picks(), picks()]).prop_map(|(cells, picks)| {
            let distinct = |picks: Vec<usize>| {
                let mut steps = Vec::new();
                for step in picks.iter().map(|pick| pick % (cells - 1) + 1) {
                    if !steps.contains(&step) {
                        steps.push(step);
                    }
                }
                steps
            };
            Ring { cells, steps: picks.map(distinct) }
        })
    }

    /// Nearly every step is allowed, which defeats a program that stores the moves. The second
    /// player lacks a few, and so has cells that are lost only once every move has been refuted.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let shuffled = |count: usize| {
            let mut steps: Vec<usize> = (1..7000).collect();
            steps.sort_by_cached_key(|_| rng.random::<u64>());
            steps.truncate(count);
            steps
        };
        vec![Ring { cells: 7000, steps: [6999, 6900].map(shuffled) }]
    }

    fn input(&self) -> String {
        let line = |steps: &Vec<usize>| format!("{} {}\n", steps.len(), spaced(steps));
        format!("{}\n{}{}", self.cells, line(&self.steps[0]), line(&self.steps[1]))
    }

    /// A forced win never needs a position twice, so it does not matter who is to move when a
    /// longer play is stopped. Where that does matter, the game loops.
    fn brute_force(&self, _: usize) -> Answer {
        let mut game = brute::search(|turn: &Turn| self.moves(turn));
        let limits = [2 * self.cells, 2 * self.cells + 1];
        let mut word = |player, cell| match limits
            .map(|moves_left| game.wins(&Turn { player, cell, moves_left }))
        {
            [true, true] => "Win",
            [false, false] => "Lose",
            _ => "Loop",
        };
        let line = |player| {
            let words = (2..=self.cells).map(|cell| word(player, cell));
            words.map(|word| Answer::line(word, word)).collect::<Answer>().joined(" ")
        };
        (0..2).map(line).collect()
    }
}

harness::stress_tests!(Ring);
