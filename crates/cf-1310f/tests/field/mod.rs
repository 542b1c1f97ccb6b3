//! The nim product for the checker and the brute force. It shares no code with the solver.

/// The products of the 64 powers of two, from which all others follow by XOR.
pub struct Field([[u64; 64]; 64]);

impl Field {
    /// Conway's rules: distinct numbers F = 2^(2^k) multiply as integers, and F ⊗ F = F ⊕ F/2.
    pub fn new() -> Field {
        let mut field = Field([[0; 64]; 64]);
        // In this order, each product needs only earlier ones.
        let mut pairs: Vec<_> = (0..64usize).flat_map(|i| (0..64).map(move |j| (i, j))).collect();
        pairs.sort_by_key(|&(i, j)| i + j);
        for (i, j) in pairs {
            field.0[i][j] = if i & j == 0 {
                1 << (i | j)
            } else {
                // Both have the factor F = 2^shared.
                let shared = 1 << (i & j).trailing_zeros();
                field.times(field.0[i ^ shared][j ^ shared], 3 << (shared - 1))
            };
        }
        field
    }

    pub fn times(&self, a: u64, b: u64) -> u64 {
        ones(a).flat_map(|i| ones(b).map(move |j| self.0[i][j])).fold(0, |sum, term| sum ^ term)
    }

    pub fn power(&self, base: u64, exponent: u64) -> u64 {
        if exponent == 0 {
            return 1;
        }
        let square = ones(self.power(base, exponent / 2)).fold(0, |sum, i| sum ^ self.0[i][i]);
        self.times(square, if exponent % 2 == 1 { base } else { 1 })
    }
}

fn ones(mut number: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (number != 0).then_some(number.trailing_zeros() as usize);
        number &= number.wrapping_sub(1);
        lowest
    })
}
