//! The field of nimbers, against the game that defines it and the laws of a field.

use crate::{seeded, tuples};
use proptest::prelude::*;
use sg_core::search::Game;
use sg_core::Nimber;

#[test]
fn nim_product_is_turning_corners() {
    let mut game = Game::new(|&(a, b): &(u64, u64), moves| {
        (0..a).for_each(|x| (0..b).for_each(|y| moves.split([(x, b), (a, y), (x, y)])));
    });
    for coin in tuples(2, 34) {
        assert_eq!(Ok(Nimber(coin[0]) * Nimber(coin[1])), game.value(&(coin[0], coin[1])));
    }
}

/// These rules and the field laws below determine the product.
#[test]
fn nim_product_follows_conways_rules() {
    for fermat in (0..6).map(|k| 1u64 << (1 << k)) {
        assert_eq!(Nimber(fermat) * Nimber(fermat), Nimber(fermat / 2 * 3));
        assert_eq!(Nimber(fermat) * Nimber(fermat - 1), Nimber(fermat * (fermat - 1)));
    }
    assert!((0..1 << 16).all(|a| Nimber(a) * Nimber(1) == Nimber(a)));
}

#[test]
fn small_logarithms_are_the_first_match_among_the_powers() {
    for base in (0..20).map(Nimber) {
        let powers = std::iter::successors(Some(Nimber::ONE), |&power| Some(power * base));
        let powers: Vec<Nimber> = powers.take(256).collect();
        assert!((0..256).map(|exponent| base.pow(exponent)).eq(powers.iter().copied()));
        for power in (0..18).map(Nimber) {
            let first = powers.iter().position(|&listed| listed == power);
            assert_eq!(power.log(base), first.map(|at| at as u64), "{:?} {:?}", power, base);
        }
    }
}

#[test]
#[should_panic(expected = "division by the nimber 0")]
fn zero_has_no_inverse() {
    assert_eq!(Nimber::ZERO.inverse(), None);
    let _ = Nimber::ONE / Nimber::ZERO;
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nimbers_form_a_field(numbers in any::<[u64; 3]>()) {
        let [a, b, c] = numbers.map(Nimber);
        prop_assert_eq!(a * b, b * a);
        prop_assert_eq!((a * b) * c, a * (b * c));
        prop_assert_eq!(a * (b + c), a * b + a * c);
    }

    #[test]
    fn operators_agree(a in any::<u64>(), b in any::<u64>(), shift in 0..64u32) {
        let (a, b) = (Nimber(a), Nimber((b >> shift).max(1)));
        prop_assert_eq!(a ^ b, a + b);
        prop_assert_eq!(a * b / b, a);
        prop_assert_eq!((a * a).sqrt(), a);
        prop_assert_eq!([a, b, b].into_iter().product::<Nimber>(), a * b.pow(2));
        let mut changed = a;
        changed *= b;
        changed ^= b;
        changed /= b;
        prop_assert_eq!(changed, a + Nimber::ONE);
    }

    #[test]
    fn logarithms_are_least(seed in 1..=u64::MAX, exponent in any::<u64>(), dropped in 0..128u32) {
        let primes = [3, 5, 17, 257, 641, 65_537, 6_700_417];
        let chosen = (0..7).filter(|at| dropped >> at & 1 == 1).map(|at| primes[at]);
        let base = Nimber(seed).pow(chosen.product());
        let order: u64 = primes.iter().filter(|&p| base.pow(u64::MAX / p) != Nimber::ONE).product();
        prop_assert_eq!(base.pow(exponent).log(base), Some(exponent % order));
        prop_assert_eq!(Nimber(seed).log(base).is_some(), Nimber(seed).pow(order) == Nimber::ONE);
    }
}
