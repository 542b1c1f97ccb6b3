//! Every printable type against `std::fmt`, and the output buffer.

use super::echo;
use crate::io::run_on;
use crate::prelude::*;

fn printed(print: impl FnOnce(&mut Io)) -> String {
    let solve = |io: &mut Io| {
        print(io);
        Ok(())
    };
    run_on("", solve).unwrap()
}

#[test]
fn every_integer_type_prints_as_std_does() {
    macro_rules! check {
        ($($integer:ty)*) => {$(
            let shifted = |by| [<$integer>::MIN >> by, <$integer>::MAX >> by];
            for number in (0..<$integer>::BITS).flat_map(shifted) {
                let text = printed(|io| io.print(number).println(&number));
                assert_eq!(text, format!("{0}{0}\n", number));
            }
        )*};
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn other_types_print_as_a_judge_expects() {
    let name = String::from("é!");
    let text = printed(|io| {
        io.print(7).print(' ').print('é').print(&name).println(name.clone());
        io.println((Nimber(3), -4, "x", 2.5));
        io.println((Fixed(2.0 / 3.0, 4), Fixed(1e15, 1), Fixed(7.6, 0)));
        io.println((0.1f32, 1e21));
        io.println_bytes(b".#");
    });
    let floats = "0.6667 1000000000000000.0 8\n0.1 1000000000000000000000";
    assert_eq!(text, format!("7 éé!é!\n3 -4 x 2.5\n{}\n.#\n", floats));
}

#[test]
fn lists_have_spaces_only_between_items() {
    let (pairs, words) = (vec![(1, 'a'), (2, 'b')], ["x", "y"]);
    let text = printed(|io| {
        io.println_all(&pairs);
        io.println_all(words.iter().rev());
        io.println_all(0..0);
        io.println_all([Nimber(5)]);
    });
    assert_eq!(text, "1 a 2 b\ny x\n\n5\n");
}

#[test]
fn a_solvers_own_type_prints_by_reference_and_in_a_tuple() {
    #[derive(Clone)]
    struct Cell(u8, u8);

    impl Print for Cell {
        fn print_to(self, io: &mut Io) {
            io.print(self.0).print(',').print(self.1);
        }
    }

    let named = [(String::from("a"), Cell(1, 2)), (String::from("b"), Cell(3, 4))];
    assert_eq!(printed(|io| io.println_all(&named)), "a 1,2 b 3,4\n");
}

#[test]
fn output_survives_every_alignment_with_the_end_of_the_buffer() {
    for filler in (65_500..65_540).map(|length| "-".repeat(length)) {
        let printed = run_on("", |io| {
            io.print(filler.as_str()).answer(true, "yes", "never");
            io.print(7u32).print(u64::MAX).answer(false, "always", "no");
            Ok(())
        });
        assert_eq!(printed.unwrap(), format!("{}yes\n7{}no\n", filler, u64::MAX));
    }
}

#[test]
fn every_short_number_and_every_power_of_ten_round_trips() {
    let powers = (0..20).flat_map(|exponent| [10u64.pow(exponent) - 1, 10u64.pow(exponent)]);
    let numbers = (0..100_001).chain(powers).chain([u64::MAX]);
    let text: String = numbers.map(|number| format!("{}\n", number)).collect();
    assert!(run_on(&text, echo).unwrap() == text);
}
