//! Every short expression in order of size, keeping one of those that agree on a sample.

use super::sample::{each_lane, scramble, Lanes, Sample, LANES, MOST_ATOM_SIZE};
use crate::finder::budget::Budget;
use crate::formula::{Binary, Expr, Unary};
use std::collections::HashMap;
use std::ops::Range;

const MOST_NUMBER: i64 = 10;
/// The largest operand of a slow operator.
const MOST_SLOW_OPERAND: usize = 3;
const STEPS_PER_TERM: usize = 350;

const ON_LISTS: [Binary; 6] =
    [Binary::Add, Binary::Sub, Binary::Mul, Binary::Div, Binary::Rem, Binary::Xor];

/// An index into a bank.
pub type Id = usize;

#[derive(Clone, Copy)]
enum Node {
    Number(i64),
    /// An index into the atoms of the sample.
    Atom(usize),
    Unary(Unary, Id),
    Binary(Binary, Id, Id),
}

pub struct Bank {
    atoms: Vec<Expr>,
    /// Features are joined only by sums, XOR, and arithmetic with numbers. Other operators give
    /// formulas that are short by a trick, and that nobody can prove.
    has_lists: bool,
    nodes: Vec<Node>,
    pub lanes: Vec<Lanes>,
    /// The terms of each size. The last size may be incomplete.
    sizes: Vec<Range<Id>>,
    by_hash: HashMap<u64, Id>,
}

/// The expressions `x operator y` for every x and y in two ranges.
pub struct Block {
    pub operator: Binary,
    pub left: Range<Id>,
    pub right: Range<Id>,
}

impl Bank {
    /// Stops at `most_terms`, or after the last size that `is_wanted`.
    pub fn new(
        sample: &Sample,
        most_terms: usize,
        is_wanted: impl Fn(usize) -> bool,
        budget: &Budget,
    ) -> Bank {
        let mut bank = Bank {
            atoms: sample.atoms.iter().map(|atom| atom.expr.clone()).collect(),
            has_lists: sample.has_lists,
            nodes: Vec::new(),
            lanes: Vec::new(),
            sizes: Vec::new(),
            by_hash: HashMap::new(),
        };
        bank.sizes.push(0..0);
        let mut is_full = false;
        for size in (1..20).take_while(|&size| size == 1 || is_wanted(size)) {
            let start = bank.len();
            let numbers = (0..=MOST_NUMBER).filter(|&it| Expr::Number(it).size() == size);
            let atoms = (0..sample.atoms.len()).filter(|&at| sample.atoms[at].size == size);
            for leaf in numbers.map(Node::Number).chain(atoms.map(Node::Atom)) {
                bank.add(leaf, sample);
            }
            for node in bank.operations(size) {
                is_full = is_full || bank.len() >= most_terms || !budget.spend(STEPS_PER_TERM);
                if is_full {
                    break;
                }
                bank.add(node, sample);
            }
            bank.sizes.push(start..bank.len());
            if is_full && size >= MOST_ATOM_SIZE {
                break;
            }
        }
        bank
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn of_size(&self, size: usize) -> Range<Id> {
        self.sizes.get(size).cloned().unwrap_or(0..0)
    }

    /// They come first among the terms of their size.
    fn numbers(&self, size: usize) -> Range<Id> {
        let terms = self.of_size(size);
        let count =
            terms.clone().take_while(|&id| matches!(self.nodes[id], Node::Number(_))).count();
        terms.start..terms.start + count
    }

    pub fn size(&self, id: Id) -> usize {
        self.sizes.partition_point(|terms| terms.end <= id)
    }

    pub fn find(&self, lanes: &Lanes) -> Option<Id> {
        self.by_hash.get(&hash(lanes)).copied()
    }

    pub fn expr(&self, id: Id) -> Expr {
        match self.nodes[id] {
            Node::Number(number) => Expr::Number(number),
            Node::Atom(at) => self.atoms[at].clone(),
            Node::Unary(operator, x) => self.expr(x).unary(operator),
            Node::Binary(operator, x, y) => self.join(operator, x, y),
        }
    }

    /// `x operator y`, with a number where a reader expects it: `2 * n`, but `n + 2`.
    pub fn join(&self, operator: Binary, x: Id, y: Id) -> Expr {
        let (x, y) = (self.expr(x), self.expr(y));
        let rank = |expr: &Expr| match *expr {
            Expr::Number(_) if operator == Binary::Mul => 0,
            Expr::Number(_) => usize::MAX,
            Expr::Variable(index) => 2 + index,
            _ => 1,
        };
        match operator {
            Binary::Add if x == y => Expr::Number(2) * x,
            _ if operator.is_commutative() && rank(&x) > rank(&y) => y.binary(operator, x),
            _ => x.binary(operator, y),
        }
    }

    /// The ways to make an expression of this `size` from one of `operators` and two terms.
    pub fn blocks(&self, size: usize, operators: &[Binary]) -> Vec<Block> {
        let mut blocks = Vec::new();
        let is_allowed = |operator: &&Binary| {
            !self.has_lists || operator.gives_bool() || ON_LISTS.contains(operator)
        };
        for &operator in operators.iter().filter(is_allowed) {
            let rest = size.saturating_sub(operator.size());
            let free = operator.free_operand().and_then(|it| self.find(&[it as u32; LANES]));
            blocks.extend(free.map(|id| Block {
                operator,
                left: self.of_size(rest),
                right: id..id + 1,
            }));
            let needs_number =
                self.has_lists && matches!(operator, Binary::Mul | Binary::Div | Binary::Rem);
            for (left, right) in (1..rest).map(|right| (rest - right, right)) {
                let is_repeat = operator.is_commutative() && left < right && !needs_number;
                if !is_repeat && (!operator.is_slow() || left.max(right) <= MOST_SLOW_OPERAND) {
                    let right =
                        if needs_number { self.numbers(right) } else { self.of_size(right) };
                    blocks.push(Block { operator, left: self.of_size(left), right });
                }
            }
        }
        blocks
    }

    /// The ways to make an expression of this `size` from a unary operator and a term.
    pub fn unary_blocks(&self, size: usize) -> Vec<(Unary, Range<Id>)> {
        let block = |operator: Unary| {
            let rest = size.saturating_sub(operator.size());
            (!operator.is_slow() || rest <= MOST_SLOW_OPERAND)
                .then(|| (operator, self.of_size(rest)))
        };
        Unary::ALL.into_iter().filter(|_| !self.has_lists).filter_map(block).collect()
    }

    fn operations(&self, size: usize) -> impl Iterator<Item = Node> {
        let binary = self.blocks(size, &Binary::ARITHMETIC).into_iter().flat_map(
            |Block { operator, left, right }| {
                left.flat_map(move |x| right.clone().map(move |y| Node::Binary(operator, x, y)))
            },
        );
        let unary = self.unary_blocks(size).into_iter();
        let unary =
            unary.flat_map(|(operator, terms)| terms.map(move |x| Node::Unary(operator, x)));
        binary.chain(unary)
    }

    fn add(&mut self, node: Node, sample: &Sample) -> Option<()> {
        let lanes = match node {
            Node::Number(number) => [number as u32; LANES],
            Node::Atom(at) => sample.atoms[at].lanes,
            Node::Unary(operator, x) => each_lane(|at| operator.apply(self.lanes[x][at].into()))?,
            Node::Binary(operator, x, y) => combine(operator, &self.lanes[x], &self.lanes[y])?,
        };
        // A constant that is put together from others only hides how large it is.
        let is_leaf = matches!(node, Node::Number(_) | Node::Atom(_));
        if is_leaf || lanes != [lanes[0]; LANES] {
            self.by_hash.entry(hash(&lanes)).or_insert_with(|| {
                self.nodes.push(node);
                self.lanes.push(lanes);
                self.nodes.len() - 1
            });
        }
        Some(())
    }
}

/// `None` if any lane is undefined or too large.
pub fn combine(operator: Binary, x: &Lanes, y: &Lanes) -> Option<Lanes> {
    each_lane(|at| operator.apply(x[at].into(), y[at].into()))
}

fn hash(lanes: &Lanes) -> u64 {
    static FACTORS: std::sync::LazyLock<[u64; LANES]> =
        std::sync::LazyLock::new(|| std::array::from_fn(|at| scramble(at as u64 + 1)));
    let products =
        lanes.iter().zip(&*FACTORS).map(|(&lane, factor)| factor.wrapping_mul(lane.into()));
    products.fold(0, u64::wrapping_add)
}
