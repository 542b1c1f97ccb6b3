//! The nim product against the game of turning corners, and against Conway's rules for its field.

use harness::prelude::*;

#[derive(Clone, Debug)]
struct Pair(u64, u64);

/// The values of one coin at (a, b), for a and b below `side`. A move turns it and the three other
/// corners of a rectangle that lies towards the origin.
fn turning_corners(side: usize) -> Vec<Vec<usize>> {
    let mut value = vec![vec![0; side]; side];
    for (a, b) in (0..side).flat_map(|a| (0..side).map(move |b| (a, b))) {
        let corners = (0..a).flat_map(|x| (0..b).map(move |y| (x, y)));
        value[a][b] = brute::mex(corners.map(|(x, y)| value[x][b] ^ value[a][y] ^ value[x][y]));
    }
    value
}

/// Long multiplication in base F = 2^`half`, with F ⊗ F = F ⊕ F/2. Products below 16 come from the game.
fn long_product(a: u64, b: u64, half: u32, small_products: &[Vec<usize>]) -> u64 {
    if a.max(b) < 16 {
        return small_products[a as usize][b as usize] as u64;
    }
    let times = |a, b| long_product(a, b, half / 2, small_products);
    let [(a1, a0), (b1, b0)] = [a, b].map(|n| (n >> half, n % (1 << half)));
    let top = times(a1, b1);
    (top ^ times(a1, b0) ^ times(a0, b1)) << half ^ times(a0, b0) ^ times(top, 1 << (half - 1))
}

fn answer(product: u64) -> Answer {
    let size = ["zero", "up to 32 bits", "over 32 bits"]
        [(64 - product.leading_zeros() as usize + 31) / 32];
    Answer::line(size, product.to_string())
}

impl Case for Pair {
    const FRAMING: Framing = Framing::Counted;

    fn small() -> impl Strategy<Value = Self> {
        let sparse = (0..65_536u64, 0..4u32).prop_map(|(digit, place)| digit << (16 * place));
        let number = prop_oneof![0..16u64, sparse, any::<u64>(), Just(u64::MAX)];
        (number.clone(), number).prop_map(|(a, b)| Pair(a, b))
    }

    fn largest(rng: &mut TestRng) -> Vec<Self> {
        (0..1_000_000).map(|_| Pair(rng.random(), rng.random())).collect()
    }

    fn input(&self) -> String {
        format!("{} {}\n", self.0, self.1)
    }

    fn brute_force(&self, _: usize) -> Answer {
        answer(long_product(self.0, self.1, 32, &turning_corners(16)))
    }
}

harness::stress_tests!(Pair);

#[test]
fn small_products_are_values_of_the_game() {
    let small_products = turning_corners(64);
    let pairs = (0..64).flat_map(|a| (0..64).map(move |b| Pair(a, b)));
    check_all(
        pairs.map(|Pair(a, b)| (Pair(a, b), answer(small_products[a as usize][b as usize] as u64))),
    );
}
