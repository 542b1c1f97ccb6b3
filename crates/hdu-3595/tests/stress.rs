//! HDU 3595 against a search over all the games at once, with every combination of their moves.

use harness::prelude::*;
use std::collections::HashMap;

const MAX_HEAP: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Game([usize; 2]);

#[derive(Clone, Debug)]
struct Games(Vec<Game>);

impl Game {
    /// Every game of the statement, with the smaller heap first. Each comes after its options.
    fn all() -> impl Iterator<Item = Game> {
        (0..=MAX_HEAP).flat_map(|large| (0..=large).map(move |small| Game([small, large])))
    }

    fn options(self) -> Vec<Game> {
        let Game([a, b]) = self;
        let (small, large) = (a.min(b), a.max(b));
        let times = 1..=large.checked_div(small).unwrap_or(0);
        let rests = times.map(|times| large - times * small);
        rests.map(|rest| Game([rest.min(small), rest.max(small)])).collect()
    }
}

/// Every way to move in all the games that have not ended. Those that have ended are dropped.
fn turns(games: &[Game]) -> Vec<Vec<Game>> {
    let mut turns = vec![Vec::new()];
    for options in games.iter().map(|game| game.options()).filter(|options| !options.is_empty()) {
        let extend = |&option: &Game| turns.iter().map(move |turn| [turn, &[option][..]].concat());
        turns = options.iter().flat_map(extend).collect();
    }
    turns.retain(|turn| !turn.is_empty());
    turns
}

impl Case for Games {
    const FRAMING: Framing = Framing::UntilEnd;

    fn small() -> impl Strategy<Value = Self> {
        vec([0..=21usize, 0..=21usize].prop_map(Game), 1..=3).prop_map(Games)
    }

    /// The statement does not bound the number of cases. These 502 hold every pair of heaps once,
    /// which fills any memo and defeats a program that builds a table for each case.
    fn largest(rng: &mut TestRng) -> Vec<Self> {
        let turn = |Game([a, b])| Game(if rng.random() { [a, b] } else { [b, a] });
        let mut games: Vec<Game> = Game::all().map(turn).collect();
        games.sort_by_cached_key(|_| rng.random::<u64>());
        games.chunks(1000).map(|games| Games(games.to_vec())).collect()
    }

    fn input(&self) -> String {
        let games: String = self.0.iter().map(|Game(heaps)| spaced(heaps) + "\n").collect();
        format!("{}\n{games}", self.0.len())
    }

    fn brute_force(&self, _: usize) -> Answer {
        Answer::winner(brute::search(|games: &Vec<Game>| turns(games)).wins(&self.0), "MM", "GG")
    }
}

harness::stress_tests!(Games);

/// No search reaches heaps of 1000, so this uses the plain recurrence over every move. An answer
/// shows only a parity, so each game is played beside one a move shorter and one a move longer.
#[test]
fn every_game_in_the_statement() {
    let mut lengths = vec![vec![0u32; MAX_HEAP + 1]; MAX_HEAP + 1];
    let mut examples = HashMap::new();
    for game @ Game([small, large]) in Game::all() {
        let after: Vec<u32> = game.options().iter().map(|&Game([a, b])| lengths[a][b]).collect();
        let slowest_win = after.iter().filter(|&length| length % 2 == 0).max();
        lengths[small][large] = slowest_win.or(after.iter().min()).map_or(0, |length| length + 1);
        examples.entry(lengths[small][large]).or_insert(game);
    }
    let mut cases = Vec::new();
    for game @ Game([small, large]) in Game::all() {
        let length = lengths[small][large];
        for other in [length.saturating_sub(1), length + 1] {
            if let Some(&rival) = examples.get(&other) {
                let answer = Answer::winner(length.max(other) % 2 == 1, "MM", "GG");
                cases.push((Games(vec![game, rival]), answer));
            }
        }
    }
    check_all(cases);
}
