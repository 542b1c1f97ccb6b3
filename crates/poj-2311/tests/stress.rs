//! POJ 2311 against a search over all the sheets on the table.

use harness::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Sheet(usize, usize);

impl Sheet {
    fn cuts(self) -> impl Iterator<Item = [Sheet; 2]> {
        let Sheet(w, h) = self;
        let across = (1..=w / 2).map(move |x| [Sheet(x, h), Sheet(w - x, h)]);
        across.chain((1..=h / 2).map(move |y| [Sheet(w, y), Sheet(w, h - y)]))
    }
}

impl Case for Sheet {
    const FRAMING: Framing = Framing::UntilEnd;

    fn small() -> impl Strategy<Value = Self> {
        (2..=10usize, 2..=10usize).prop_map(|(w, h)| Sheet(w, h.min(56 / w)))
    }

    /// The statement does not bound the number of cases.
    fn largest(_: &mut TestRng) -> Vec<Self> {
        (2..=200).rev().flat_map(|w| (2..=200).map(move |h| Sheet(w, h))).collect()
    }

    fn input(&self) -> String {
        format!("{} {}\n", self.0, self.1)
    }

    fn brute_force(&self, _: usize) -> Answer {
        let cut = |sheets: &Vec<Sheet>| {
            let mut next = Vec::new();
            // Once a 1 × 1 piece is there, the player to move has lost.
            for index in (0..sheets.len()).filter(|_| !sheets.contains(&Sheet(1, 1))) {
                for pieces in sheets[index].cuts() {
                    next.push([&sheets[..index], &pieces, &sheets[index + 1..]].concat());
                }
            }
            next.iter_mut().for_each(|sheets| sheets.sort());
            next.sort_by_key(|sheets| !sheets.contains(&Sheet(1, 1)));
            next
        };
        Answer::winner(brute::search(cut).wins(&vec![*self]), "WIN", "LOSE")
    }
}

harness::stress_tests!(Sheet);

/// No search reaches 200 × 200, so this uses the plain recurrence over cuts that leave no strip.
#[test]
fn every_sheet_in_the_statement() {
    let sheets = (2..=200).flat_map(|w| (2..=200).map(move |h| Sheet(w, h)));
    let mut values = vec![[0; 201]; 201];
    check_all(sheets.map(|sheet| {
        let safe = sheet.cuts().filter(|[smaller, _]| smaller.0 > 1 && smaller.1 > 1);
        let value = brute::mex(safe.map(|[a, b]| values[a.0][a.1] ^ values[b.0][b.1]));
        values[sheet.0][sheet.1] = value;
        (sheet, Answer::winner(value != 0, "WIN", "LOSE"))
    }));
}
