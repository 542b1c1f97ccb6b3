use crate::seeded;
use proptest::prelude::*;
use sg_core::search::Minimax;
use sg_core::Cycle;

#[derive(Clone, Debug)]
enum Rule {
    End(i64),
    Moves(Vec<Step>),
}

#[derive(Clone, Copy, Debug)]
struct Step {
    points: i64,
    again: bool,
    back: usize,
}

fn any_rules() -> impl Strategy<Value = Vec<Rule>> {
    let points = || prop_oneof![-2..3i64, -(1i64 << 50)..1 << 50];
    let step = (points(), any::<bool>(), 1..4usize);
    let step = step.prop_map(|(points, again, back)| Step { points, again, back });
    let rule = prop_oneof![
        1 => points().prop_map(Rule::End),
        1 => Just(Rule::Moves(Vec::new())),
        90 => prop::collection::vec(step, 1..5).prop_map(Rule::Moves),
    ];
    prop::collection::vec(rule, 4..700).prop_map(|mut rules| {
        (0..3).for_each(|n| rules[n] = Rule::End(n as i64 - 1));
        rules
    })
}

macro_rules! rule {
    ($rules:ident) => {
        |n: usize, moves| match &$rules[n] {
            Rule::End(result) => moves.end(*result),
            Rule::Moves(steps) => steps.iter().for_each(|step| match step.again {
                true => moves.again(step.points, n - step.back),
                false if step.points == 0 => moves.to(n - step.back),
                false => moves.gain(step.points, n - step.back),
            }),
        }
    };
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, ..seeded() })]

    /// The naive program keeps the first player's lead for both turns: one maximises it, and the
    /// other minimises it.
    #[test]
    fn every_store_agrees_with_plain_minimax(rules in any_rules()) {
        let (mut leads, mut best): (Vec<[i64; 2]>, Vec<Option<usize>>) = Default::default();
        for (n, rule) in rules.iter().enumerate() {
            let (lead, next) = match rule {
                Rule::End(result) => ([*result, -result], None),
                Rule::Moves(steps) => {
                    let first = |step: &Step| step.points + leads[n - step.back][usize::from(!step.again)];
                    let second = |step: &Step| leads[n - step.back][usize::from(step.again)] - step.points;
                    let lead = [steps.iter().map(first).max(), steps.iter().map(second).min()];
                    let chosen = steps.iter().find(|step| Some(first(step)) == lead[0]);
                    (lead.map(|lead| lead.unwrap_or(0)), chosen.map(|step| n - step.back))
                }
            };
            leads.push(lead);
            best.push(next);
        }
        let (mut array, mut hashed) = (Minimax::new(rules.len(), rule!(rules)), Minimax::hashed(rule!(rules)));
        let mut looped = Minimax::in_order(rules.len(), rule!(rules));
        for n in (0..rules.len()).rev() {
            prop_assert_eq!((looped.score(n), looped.best_move(n)), (Ok(leads[n][0]), Ok(best[n])));
            prop_assert_eq!((array.best_move(n), hashed.best_move(n)), (Ok(best[n]), Ok(best[n])));
            prop_assert_eq!((array.score(n), hashed.score(n)), (Ok(leads[n][0]), Ok(leads[n][0])));
        }
    }
}

#[test]
fn in_order_visits_positions_of_several_numbers_as_new_does() {
    let steps = |at: [usize; 3]| {
        (0..3).filter(move |&axis| at[axis] > 0).map(move |axis| {
            let mut next = at;
            next[axis] -= 1;
            ((at[0] * 7 + at[1] * at[2] + axis) as i64 % 11, next)
        })
    };
    let mut looped = Minimax::in_order([4, 1, 5], |at, moves| {
        steps(at).for_each(|(points, to)| moves.gain(points, to))
    });
    let mut searched = Minimax::new([4, 1, 5], |at, moves| {
        steps(at).for_each(|(points, to)| moves.gain(points, to))
    });
    let positions = (0..20).map(|index| [index / 5, 0, index % 5]);
    assert_eq!(looped.counterexample(positions, |at| searched.score(at).unwrap()), Ok(None));
}

#[test]
fn a_million_moves_fit_a_small_stack() {
    let solve = || {
        Minimax::new(1_000_001, |n, moves| (0..n.min(1)).for_each(|_| moves.again(2, n - 1)))
            .score(1_000_000)
    };
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(solve).unwrap();
    assert_eq!(thread.join().unwrap(), Ok(2_000_000));
}

#[test]
fn a_cycle_is_named_and_leaves_the_game_usable() {
    let mut game = Minimax::hashed(|n: u32, moves| match n {
        0 => moves.end(1 << 62),
        5 => moves.again(0, 300),
        _ => moves.to(n - 1),
    });
    for _ in 0..2 {
        assert_eq!(game.score(400), Err(Cycle { position: 300 }));
        assert_eq!((game.score(3), game.score(4)), (Ok(-1 << 62), Ok(1 << 62)));
    }
}
