//! Random formulas, with every kind of part that the finder builds.

use crate::random::Random;
use sg_explore::formula::{
    Aggregate, Binary, Class, Exception, Expr, Progression, Query, Step, Unary, LARGEST_ARGUMENT,
};

pub struct Generator {
    pub random: Random,
    /// 0 for a list of heaps.
    pub columns: usize,
}

impl Generator {
    /// Its numbers are all small, all huge, or mixed.
    pub fn position(&mut self) -> Vec<u64> {
        let length = if self.columns == 0 {
            self.random.pick(&[0, 1, 2, 3, 4, 5, 30])
        } else {
            self.columns
        };
        let kinds = self.random.pick(&[0..1, 0..2, 0..4, 3..4]);
        let mut number = || match kinds.start + self.random.below(kinds.end - kinds.start) {
            0 => self.random.below(6),
            1 => self.random.below(300),
            2 => self.random.below(LARGEST_ARGUMENT) >> self.random.below(50),
            _ => LARGEST_ARGUMENT - self.random.below(3),
        };
        (0..length).map(|_| number()).collect()
    }

    pub fn function(&mut self, is_condition: bool) -> Expr {
        self.block(2, is_condition)
    }

    fn below(&mut self, end: i64) -> i64 {
        self.random.below(end as u64) as i64
    }

    fn block(&mut self, depth: u32, is_condition: bool) -> Expr {
        match self.below(if depth == 0 { 4 } else { 9 }) {
            0 if self.columns > 0 => self.terms(is_condition),
            1 => self.recurrence(is_condition).called(self.number(0)),
            4 | 5 => self
                .condition(1)
                .choose(self.block(depth - 1, is_condition), self.block(depth - 1, is_condition)),
            6 if self.columns > 0 => Expr::Except(
                self.exceptions(self.columns).into(),
                self.block(0, is_condition).into(),
            ),
            // As where the finder searches a smaller table.
            7 => {
                let mut inner =
                    Generator { random: Random(self.random.below(1 << 60)), columns: 2 };
                inner.block(depth - 1, is_condition).substituted(&[self.number(1), self.number(1)])
            }
            8 => Expr::Number(self.below(2)),
            _ if is_condition => self.condition(2),
            _ => self.number(3),
        }
    }

    fn exceptions(&mut self, columns: usize) -> Vec<Exception> {
        let mut exception = |first| {
            let others = Vec::from_iter((1..columns).map(|_| self.below(3)));
            Exception { position: [vec![first], others].concat(), value: self.below(2) }
        };
        [0, 1, 3, 4].map(&mut exception).into()
    }

    fn recurrence(&mut self, is_condition: bool) -> Expr {
        let (modulus, m) = (2 + self.below(3), || Expr::Variable(0));
        let mut value = |_| {
            let earlier = Expr::Recursive(Box::new(m() * (1 + self.below(modulus - 1))));
            match (self.below(3), is_condition) {
                (0, true) => Expr::Number(self.below(2)),
                (1, true) => earlier.negated(),
                (0, false) => m() * self.below(5) + self.below(5),
                (1, false) => earlier * (1 + self.below(2)) + m() * self.below(2),
                _ => earlier,
            }
        };
        let values = (0..modulus).map(&mut value).collect();
        let classes = (0..modulus).map(|residue| Class { modulus, residue }).collect();
        Expr::Except(self.exceptions(1).into(), Box::new(Expr::Classes(classes, values)))
    }

    fn terms(&mut self, is_condition: bool) -> Expr {
        let (i, k) = (|| Expr::Index, Expr::Variable(self.columns - 1) % 5);
        let (start, term) = match self.below(4) {
            0 => (Vec::new(), (i() * i() + i() * self.below(3)) / (1 + self.below(2)) + i() - k),
            1 => (Vec::new(), (i() * i() * 5).unary(Unary::Sqrt) - i() - self.below(3)),
            2 => (vec![1.into(), 2.into()], Expr::Earlier(1) + Expr::Earlier(2) * (k + 1)),
            _ => (vec![k + 3], Expr::Earlier(1) * 2 - 1),
        };
        let query = if is_condition { Query::IsTerm } else { Query::CountBelow };
        let answer = Progression { start, term }.ask(query, Expr::Variable(0) + self.below(2));
        match (self.below(2), is_condition) {
            (0, true) => answer.negated(),
            (0, false) => answer % 3,
            _ => answer,
        }
    }

    fn condition(&mut self, depth: u32) -> Expr {
        match self.below(if depth == 0 { 4 } else { 8 }) {
            0 => (self.number(depth) % (1 + self.below(3)))
                .binary(self.random.pick(&Binary::COMPARISONS), self.below(3)),
            4 | 5 => self
                .condition(depth - 1)
                .binary(self.random.pick(&[Binary::And, Binary::Or]), self.condition(depth - 1)),
            6 => {
                let numbers = (0..40).filter(|_| self.below(4) == 0).collect();
                Expr::OneOf(numbers, Box::new(self.number(1) % 40))
            }
            7 => self.condition(depth - 1).equals(0),
            _ => self
                .number(depth)
                .binary(self.random.pick(&Binary::COMPARISONS), self.number(depth)),
        }
    }

    fn number(&mut self, depth: u32) -> Expr {
        if depth == 0 {
            return match (self.below(4), self.columns) {
                (0, _) => Expr::Number(self.random.pick(&[0, 1, 1, 2, 2, 3, 7, 100])),
                (_, 0) => self.feature(),
                (_, columns) => Expr::Variable(self.below(columns as i64) as usize),
            };
        }
        let x = self.number(depth - 1);
        match self.below(16) {
            // Counting primes is slow.
            0 => (x % 5000).unary(self.random.pick(&Unary::ALL)),
            1 | 2 => x.unary(self.random.pick(&Unary::ALL[..Unary::ALL.len() - 1])),
            3 => x + self.condition(depth - 1),
            4 => Expr::Lookup([vec![self.below(2), 1, self.below(5)]].into(), vec![x % 3]),
            5 => Expr::Lookup(
                [vec![4, 1], vec![0, 9], vec![2, 2]].into(),
                vec![x % 3, self.number(0) % 2],
            ),
            6 => x.binary(Binary::Fractal, self.number(0) % 7 + 1),
            7 => (self.number(0) - x.clone() * 2 + x * 3).signed(),
            8 => x.clone() * x,
            9..=11 => x.binary(self.random.pick(&Binary::ARITHMETIC[..5]), self.number(depth - 1)),
            _ => x.binary(self.random.pick(&Binary::ARITHMETIC), self.number(depth - 1)),
        }
    }

    fn feature(&mut self) -> Expr {
        use Aggregate::*;
        let steps = Vec::from_iter((0..self.below(3)).map(|_| self.random.pick(&Step::ALL)));
        let x = || Expr::Item;
        let numbers = [
            x(),
            x() % 4,
            (x() + 1) / 2,
            x().unary(Unary::CountOnes),
            self.recurrence(false).called(x()),
        ];
        let conditions =
            [x().equals(Min.of_heaps()), (x() % 2).equals(1), x().binary(Binary::Le, 2)];
        match self.below(3) {
            0 => self.random.pick(&[Length, Min, Max, First, Second, Last, Gcd]).over(&steps, x()),
            1 => self.random.pick(&[Sum, Xor]).over(&steps, self.random.pick(&numbers)),
            _ => self.random.pick(&[Count, CountUntil]).over(&steps, self.random.pick(&conditions)),
        }
    }
}
