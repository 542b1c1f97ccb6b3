//! What a brute force says of a case.

/// The outcomes that [`Answer::winner`] gives.
pub(super) const WINNERS: [&str; 2] = ["first player wins", "second player wins"];

/// The right output for one case.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    #[doc(hidden)]
    pub text: String,
    pub(super) outcomes: Vec<&'static str>,
}

impl Answer {
    /// One line of output. `outcome` is its kind, such as `"first player wins"`; the kinds are
    /// counted, so that a one-sided generator is seen.
    pub fn line(outcome: &'static str, text: impl AsRef<str>) -> Answer {
        Answer { text: format!("{}\n", text.as_ref()), outcomes: vec![outcome] }
    }

    /// The line `yes` if the first player wins, else the line `no`.
    pub fn winner(first_wins: bool, yes: impl AsRef<str>, no: impl AsRef<str>) -> Answer {
        if first_wins {
            Answer::line(WINNERS[0], yes)
        } else {
            Answer::line(WINNERS[1], no)
        }
    }

    /// Puts all lines on one, for a judge that wants several outcomes side by side.
    pub fn joined(self, separator: &str) -> Answer {
        Answer { text: self.text.lines().collect::<Vec<_>>().join(separator) + "\n", ..self }
    }
}

/// Joins answers, for a case with several lines.
impl FromIterator<Answer> for Answer {
    fn from_iter<I: IntoIterator<Item = Answer>>(parts: I) -> Answer {
        let mut whole = Answer::default();
        for part in parts {
            whole.text += &part.text;
            whole.outcomes.extend(part.outcomes);
        }
        whole
    }
}

#[test]
fn joined_answers_are_one_line() {
    let each: Answer = [true, false].into_iter().map(|it| Answer::winner(it, "W", "L")).collect();
    assert_eq!(each.joined("").text, "WL\n");
}
