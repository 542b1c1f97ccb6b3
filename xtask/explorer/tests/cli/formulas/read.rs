//! Reads the text of a formula back, as the README explains it.

use sg_explore::formula::{
    Aggregate, Binary, Class, Exception, Expr, Progression, Query, Step, Unary,
};
use std::collections::HashMap;

/// The operators, from those that bind least.
const LEVELS: [&[(&str, Binary)]; 6] = {
    use Binary::*;
    [
        &[("or", Or)],
        &[("and", And)],
        &[("==", Eq), ("!=", Ne), ("<", Lt), ("<=", Le), (">", Lt), (">=", Le)],
        &[("xor", Xor), ("&", BitAnd), ("|", BitOr), (">>", Shr), ("<<", Mul)],
        &[("+", Add), ("-", Sub)],
        &[("*", Mul), ("/", Div), ("%", Rem)],
    ]
};
const COMPARISON: usize = 2;
const SUM: usize = 4;

/// What the names of one block mean.
#[derive(Clone, Default)]
struct Reader<'a> {
    /// The lines under each "where NAME is".
    definitions: HashMap<&'a str, &'a [&'a str]>,
    function: String,
    names: HashMap<String, Expr>,
    sequence: Option<Progression>,
    /// The rest of the line, its first token last.
    tokens: Vec<String>,
}

pub fn function(text: &str) -> Expr {
    let text = text.replace(",\n", ", ").replace("[", " [");
    let is_explanation = |line: &&str| line.split_once("): ").is_some_and(|it| it.1.ends_with('.'));
    let lines: Vec<&str> = text.lines().filter(|line| !is_explanation(line)).collect();
    let mut parts = lines.chunk_by(|_, next| !next.starts_with("where "));
    let main = parts.next().unwrap();
    let definitions = parts.map(|part| (part[0].split(' ').nth(1).unwrap(), &part[1..])).collect();
    let body = Reader { definitions, ..Reader::default() }.function(main);
    let has_classes = body.contains(&|part| matches!(part, Expr::Classes(..)));
    if has_classes {
        body.called(Expr::Variable(0))
    } else {
        body
    }
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

impl Reader<'_> {
    /// The parameters are named by the left side of the first equation.
    fn function(&self, lines: &[&str]) -> Expr {
        let equation = lines.iter().find(|line| !line.ends_with(':')).unwrap();
        let (function, rest) =
            equation.rsplit(": ").next().unwrap().trim().split_once('(').unwrap();
        let parameters = rest.split(')').next().unwrap().trim_start_matches(char::is_numeric);
        let parameters = parameters.split(" + ").next().unwrap().split(", ");
        let names =
            parameters.enumerate().map(|(at, name)| (name.into(), Expr::Variable(at))).collect();
        Reader { function: function.into(), names, ..self.clone() }.block(lines)
    }

    fn block(mut self, lines: &[&str]) -> Expr {
        let (first, last) = (lines[0].trim(), lines[lines.len() - 1]);
        if last.trim().starts_with("except ") && indentation(last) == indentation(lines[0]) {
            self.start(last);
            let mut exceptions = Vec::new();
            while self.take("except") || self.take(",") {
                let position =
                    self.left_side().iter().map(|it| it.value(&[]).unwrap() as i64).collect();
                exceptions
                    .push(Exception { position, value: self.expr(0).value(&[]).unwrap() as i64 });
            }
            return Expr::Except(
                exceptions.into(),
                Box::new(self.block(&lines[..lines.len() - 1])),
            );
        }
        self.start(first.trim_start_matches("else "));
        if self.take("with") {
            self.binding();
            return self.block(&lines[1..]);
        }
        if self.take("if") || self.take("otherwise") {
            let condition = if first.starts_with("otherwise") { 1.into() } else { self.expr(0) };
            let length = 1 + lines[1..]
                .iter()
                .take_while(|it| indentation(it) > indentation(lines[0]))
                .count();
            let yes = match first.split_once(": ") {
                Some((_, equation)) => self.clone().block(&[equation]),
                None => self.clone().block(&lines[1..length]),
            };
            return if length == lines.len() {
                yes
            } else {
                condition.choose(yes, self.block(&lines[length..]))
            };
        }
        let (mut classes, mut values) = (Vec::new(), Vec::new());
        for line in lines {
            self.start(line);
            let argument = self.left_side().remove(0);
            values.push(self.expr(0).signed());
            assert!(self.tokens.is_empty(), "{line}");
            if lines.len() == 1 {
                return values.remove(0);
            }
            let [residue, next] = [0, 1].map(|m| argument.value(&[m]).unwrap() as i64);
            classes.push(Class { modulus: next - residue, residue });
        }
        Expr::Classes(classes, values)
    }

    fn binding(&mut self) {
        let (name, mut start) = (self.next(), Vec::new());
        if self.take("=") {
            start.push(self.expr(0));
            if self.take(":") {
                return drop(self.names.insert(name, start.remove(0)));
            }
            while self.take(",") && !self.take("and then") {
                start.push(self.expr(0));
            }
            assert_eq!(self.next(), name);
        }
        self.expect("(");
        let index = self.next();
        self.names.extend([(index, Expr::Index), (name, Expr::Earlier(0))]);
        self.expect(") =");
        self.sequence = Some(Progression { start, term: self.expr(0) });
    }

    fn left_side(&mut self) -> Vec<Expr> {
        assert_eq!(self.next(), self.function);
        self.expect("(");
        let arguments = self.arguments();
        assert!(self.take("=") || self.take("iff"));
        arguments
    }

    fn start(&mut self, line: &str) {
        let continues = |token: &str, c: char| match token.chars().next().unwrap() {
            '0'..='9' => c.is_numeric(),
            'a'..='z' => c.is_alphanumeric() || c == '_',
            first => "<>=!".contains(first) && "<>=".contains(c),
        };
        self.tokens.clear();
        for word in line.split_whitespace() {
            for (at, c) in word.char_indices() {
                match self.tokens.last_mut().filter(|_| at > 0) {
                    Some(token) if continues(token, c) => token.push(c),
                    Some(token) if token.starts_with(char::is_numeric) && c.is_alphabetic() => {
                        self.tokens.extend(["*".into(), c.into()])
                    }
                    _ => self.tokens.push(c.into()),
                }
            }
        }
        self.tokens.reverse();
    }

    fn next(&mut self) -> String {
        self.tokens.pop().unwrap()
    }

    fn take(&mut self, words: &str) -> bool {
        let count = words.split(' ').count();
        let is_next = self.tokens.iter().rev().take(count).eq(words.split(' '));
        self.tokens.truncate(self.tokens.len() - if is_next { count } else { 0 });
        is_next
    }

    fn expect(&mut self, words: &str) {
        assert!(self.take(words), "no {words:?} at the end of {:?}", self.tokens);
    }

    fn arguments(&mut self) -> Vec<Expr> {
        let mut arguments = vec![self.expr(0)];
        while self.take(",") {
            arguments.push(self.expr(0));
        }
        self.next();
        arguments
    }

    fn expr(&mut self, level: usize) -> Expr {
        let Some(operators) = LEVELS.get(level) else { return self.atom() };
        let mut left = self.expr(level + 1);
        if level == COMPARISON && self.take("is a term of") {
            self.next();
            return self.sequence.as_ref().unwrap().ask(Query::IsTerm, left);
        } else if level == COMPARISON && self.take("is one of {") {
            let numbers = self.arguments().into_iter().map(|it| it.value(&[]).unwrap() as i64);
            return Expr::OneOf(numbers.collect(), Box::new(left));
        }
        while let Some(&(sign, operator)) = operators.iter().find(|(sign, _)| self.take(sign)) {
            left = match (sign, self.expr(level + 1)) {
                (">" | ">=", right) => right.binary(operator, left),
                ("<<", right) => left * right.unary(Unary::PowerOfTwo),
                (_, right) => left.binary(operator, right),
            };
        }
        left
    }

    fn atom(&mut self) -> Expr {
        let token = self.next();
        match &*token {
            "(" | "[" => self.arguments().remove(0),
            "-" => Expr::Number(0) - self.atom(),
            "not" => self.atom().equals(0),
            "true" | "false" => Expr::Number((token == "true").into()),
            _ if token.starts_with(char::is_numeric) => Expr::Number(token.parse().unwrap()),
            _ if self.take("(") => self.call(&token),
            _ if self.definitions.contains_key(&*token) => {
                let row =
                    |line: &&str| line.split_whitespace().map(|it| it.parse().unwrap()).collect();
                let rows = self.definitions[&*token].iter().map(row).collect();
                Expr::Lookup(
                    rows,
                    std::iter::from_fn(|| self.take("[").then(|| self.arguments().remove(0)))
                        .collect(),
                )
            }
            _ => self.names.get(&token).cloned().unwrap_or(Expr::Item),
        }
    }

    /// After the opening bracket.
    fn call(&mut self, name: &str) -> Expr {
        if name == "count" && self.take("terms of") {
            self.next();
            self.expect("below");
            let number = self.expr(SUM);
            self.expect(")");
            return self.sequence.as_ref().unwrap().ask(Query::CountBelow, number);
        }
        if let Some(steps) = self.list() {
            return self.aggregate(name, &steps, Expr::Item);
        }
        let x = self.expr(0);
        if self.take("for x in") {
            let steps = self.list().unwrap();
            return self.aggregate(name, &steps, x);
        }
        if self.take(",") {
            use Binary::*;
            let all = [Min, Max, AbsDiff, Gcd, DigitSum, Multiplicity, Fractal, Log];
            return x.binary(
                named(name.trim_start_matches("floor_"), &all).unwrap(),
                self.arguments().remove(0),
            );
        }
        self.expect(")");
        match self.definitions.get(name) {
            _ if name == self.function => Expr::Recursive(Box::new(x)),
            Some(lines) => self.function(lines).called(x),
            None if self.names.contains_key(name) => {
                Expr::Earlier(x.operands()[1].value(&[]).unwrap() as usize)
            }
            None => x.unary(
                named(name.replace("isqrt", "sqrt").trim_end_matches("_factor"), &Unary::ALL)
                    .unwrap(),
            ),
        }
    }

    fn aggregate(&mut self, name: &str, steps: &[Step], item: Expr) -> Expr {
        use Aggregate::*;
        self.expect(")");
        let all =
            [Length, Min, Max, First, Second, Last, Gcd, Sum, Xor, Count, All, Any, CountUntil];
        named(name, &all).unwrap().over(steps, item)
    }

    fn list(&mut self) -> Option<Vec<Step>> {
        if self.take("heaps") {
            return Some(Vec::new());
        }
        let step = named(self.tokens.last()?, &Step::ALL)?;
        self.next();
        self.expect("(");
        let steps = [self.list()?, vec![step]].concat();
        self.expect(")");
        Some(steps)
    }
}

/// The choice whose name in Rust is `name` in another case.
fn named<T: Copy + std::fmt::Debug>(name: &str, choices: &[T]) -> Option<T> {
    choices
        .iter()
        .copied()
        .find(|it| format!("{it:?}").eq_ignore_ascii_case(&name.replace('_', "")))
}
