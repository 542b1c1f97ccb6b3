//! The statements at the start of a block. They name what it uses several times, and what takes a
//! loop to compute.

use super::expr::{Precedence, Printed};
use super::writer::{Variable, Writer};
use super::Language;
use crate::formula::{Aggregate, Binary, Expr, Query, Step, Unary};
use crate::text::joined;

impl Writer {
    /// Returns the statements, and puts their variables into `block`.
    pub fn bind(&mut self, block: &mut Expr) -> String {
        let mut statements = String::new();
        while let Some(part) = self.first_loop(head(block)) {
            let mut variable = match &part {
                Expr::Over(aggregate, steps, item) => {
                    self.bind_aggregate(*aggregate, steps, item, &mut statements)
                }
                Expr::Terms(query, parts) => self.bind_terms(*query, parts, &mut statements),
                _ => unreachable!("nothing else takes a loop"),
            };
            // Rust can return the value of its last statement without naming it.
            let declaration = format!("let {} = ", variable.text);
            if let Some(start) = statements.rfind(&declaration).filter(|_| *block == part) {
                let text =
                    statements[start + declaration.len()..].trim_end_matches([';', '\n']).into();
                variable = Printed { text, precedence: Precedence::Logic };
                statements.truncate(start);
            }
            let is_condition = part.is_condition();
            *block = block.replaced(&part, &self.add(Variable { printed: variable, is_condition }));
        }
        statements + &self.bind_repeated(block)
    }

    fn add(&mut self, variable: Variable) -> Expr {
        self.variables.push(variable);
        Expr::Variable(self.variables.len() - 1)
    }

    /// The first part of `expr` that takes a loop and holds no other such part. Text has aggregates
    /// in its expressions.
    fn first_loop(&self, expr: &Expr) -> Option<Expr> {
        let is_loop = matches!(expr, Expr::Terms(..))
            || matches!(expr, Expr::Over(..)) && self.language != Language::Text;
        let inner = expr.operands().iter().find_map(|operand| self.first_loop(operand));
        inner.or_else(|| is_loop.then(|| expr.clone()))
    }

    fn declaration(&self, name: &str, value: &str) -> String {
        match self.language {
            Language::Text => format!("with {name} = {value}:\n"),
            Language::Rust => format!("let {name} = {value};\n"),
            Language::Cpp => format!("{} {name} = {value};\n", self.integer()),
        }
    }

    /// Names the longest repeated part first. A shorter one may be needed to define it.
    fn bind_repeated(&mut self, block: &mut Expr) -> String {
        let (first, mut definitions) = (self.variables.len(), Vec::<Expr>::new());
        loop {
            let mut parts = Vec::new();
            [head(block)]
                .into_iter()
                .chain(&definitions)
                .for_each(|it| always_computed(it, &mut parts));
            extremes(block, &mut parts);
            let is_worth_naming = |part: &&Expr| {
                let all = [&*block].into_iter().chain(&definitions);
                let uses: usize = all.map(|expr| self.uses(expr, part)).sum();
                uses > 1 && part.size() > 2 && uses + part.size() > 5 && !part.is_condition()
            };
            let longest = parts.into_iter().filter(is_worth_naming).max_by_key(|part| part.size());
            let Some(part) = longest.cloned() else { break };
            let name = self.fresh(match part {
                Expr::Binary(Binary::Rem, _) => "r",
                Expr::Binary(Binary::Div, _) => "q",
                Expr::Binary(Binary::Sub | Binary::AbsDiff, _) => "d",
                Expr::Binary(Binary::Max, ref both)
                    if matches!(both[0], Expr::Binary(Binary::Min, _)) =>
                {
                    "middle"
                }
                Expr::Binary(Binary::Min, _) => "low",
                Expr::Binary(Binary::Max, _) => "high",
                _ => "y",
            });
            let variable = self.add(Variable::number(name));
            for expr in [&mut *block].into_iter().chain(&mut definitions) {
                *expr = expr.replaced(&part, &variable);
            }
            definitions.push(part);
        }
        let named = self.variables[first..].iter().zip(&definitions).rev();
        named.map(|(name, part)| self.declaration(name.text(), &self.number(part).text)).collect()
    }

    /// How often printing `expr` prints `part`.
    fn uses(&self, expr: &Expr, part: &Expr) -> usize {
        let times = match expr {
            _ if expr == part => return 1,
            Expr::Unary(Unary::Square, _) => 2,
            Expr::OneOf(numbers, _) if self.language == Language::Cpp => numbers.len(),
            _ => 1,
        };
        times * expr.operands().iter().map(|operand| self.uses(operand, part)).sum::<usize>()
    }

    fn bind_aggregate(
        &mut self,
        aggregate: Aggregate,
        steps: &[Step],
        item: &Expr,
        statements: &mut String,
    ) -> Printed {
        let name = self.fresh(match aggregate {
            Aggregate::Length => "length",
            Aggregate::Min => "least",
            Aggregate::Max => "greatest",
            Aggregate::First => "first",
            Aggregate::Second => "second",
            Aggregate::Last => "last",
            Aggregate::Gcd => "divisor",
            Aggregate::Sum => "sum",
            Aggregate::Xor => "nim_sum",
            Aggregate::Count | Aggregate::CountUntil => "count",
            Aggregate::All => "holds_for_all",
            Aggregate::Any => "holds_for_any",
        });
        let mut list = self.list(steps);
        let is_used_twice = matches!(
            aggregate,
            Aggregate::Min
                | Aggregate::Max
                | Aggregate::First
                | Aggregate::Second
                | Aggregate::Last
        );
        if self.language == Language::Cpp && is_used_twice && !steps.is_empty() {
            let value = std::mem::replace(&mut list, self.fresh("list"));
            *statements += &format!("std::vector<long long> {list} = {value};\n");
        }
        *statements += &match self.language {
            Language::Rust => self.declaration(&name, &self.rust_aggregate(aggregate, &list, item)),
            _ => self.cpp_aggregate(aggregate, &list, item, &name),
        };
        Printed::atom(name)
    }

    fn rust_aggregate(&self, aggregate: Aggregate, list: &str, item: &Expr) -> String {
        let (integer, number) = (self.integer(), || self.number(item));
        let condition = || self.condition(item).text;
        let items = match self.is_wide && aggregate != Aggregate::Gcd {
            true => format!("{list}.iter().map(|&x| i128::from(x))"),
            false => format!("{list}.iter().copied()"),
        };
        match aggregate {
            Aggregate::Length => format!("{list}.len() as {integer}"),
            Aggregate::Min => format!("{items}.min().unwrap_or(0)"),
            Aggregate::Max => format!("{items}.max().unwrap_or(0)"),
            Aggregate::First => format!("{items}.next().unwrap_or(0)"),
            Aggregate::Second => format!("{items}.nth(1).unwrap_or(0)"),
            Aggregate::Last => format!("{items}.next_back().unwrap_or(0)"),
            Aggregate::Gcd => self.widened(format!("{items}.fold(0, gcd)")).text,
            Aggregate::Sum if *item == Expr::Item => format!("{items}.sum::<{integer}>()"),
            Aggregate::Sum => format!("{items}.map(|x| {}).sum::<{integer}>()", number().text),
            Aggregate::Xor => {
                let item = number().within(Precedence::Atom);
                format!("{items}.fold(0{integer}, |total, x| total ^ {item})")
            }
            Aggregate::Count => {
                format!("{items}.filter(|&x| {}).count() as {integer}", condition())
            }
            Aggregate::All => format!("{items}.all(|x| {})", condition()),
            Aggregate::Any => format!("{items}.any(|x| {})", condition()),
            Aggregate::CountUntil => {
                let goes_on = self.condition(&item.clone().negated().simplified()).text;
                format!("{items}.take_while(|&x| {goes_on}).count() as {integer}")
            }
        }
    }

    fn cpp_aggregate(&self, aggregate: Aggregate, list: &str, item: &Expr, name: &str) -> String {
        let (number, condition) = (|| self.number(item).text, || self.condition(item).text);
        let or_zero =
            |value: String| self.declaration(name, &format!("{list}.empty() ? 0 : {value}"));
        let extreme =
            |which| or_zero(format!("*std::{which}_element({list}.begin(), {list}.end())"));
        let (start, step) = match aggregate {
            Aggregate::Length => return self.declaration(name, &format!("{list}.size()")),
            Aggregate::Min => return extreme("min"),
            Aggregate::Max => return extreme("max"),
            Aggregate::First => return or_zero(format!("{list}.front()")),
            Aggregate::Second => {
                return self.declaration(name, &format!("{list}.size() < 2 ? 0 : {list}[1]"))
            }
            Aggregate::Last => return or_zero(format!("{list}.back()")),
            Aggregate::Gcd => (None, format!("{name} = gcd({name}, x);")),
            Aggregate::Xor => (None, format!("{name} ^= {};", number())),
            Aggregate::Sum | Aggregate::Count => (None, format!("{name} += {};", number())),
            Aggregate::All => (Some(true), format!("{name} = {name} && {};", number())),
            Aggregate::Any => (Some(false), format!("{name} = {name} || {};", number())),
            Aggregate::CountUntil => {
                (None, format!("{{\n    if ({}) break;\n    {name}++;\n}}", condition()))
            }
        };
        let start =
            start.map_or(self.declaration(name, "0"), |it| format!("bool {name} = {it};\n"));
        format!("{start}for ({} x : {list}) {step}\n", self.integer())
    }

    /// Declares the sequence, and returns the expression that answers `query`.
    fn bind_terms(&mut self, query: Query, parts: &[Expr], statements: &mut String) -> Printed {
        self.sequence = [self.fresh("t"), self.fresh("i")];
        let [t, i] = self.sequence.clone();
        let (n, term) =
            (self.number(&parts[0]).within(Precedence::Sum), self.number(&parts[1]).text);
        let start = joined(parts[2..].iter().map(|term| self.number(term).text), ", ");
        *statements += &match (self.language, start.is_empty()) {
            (Language::Text, true) => format!("with {t}({i}) = {term} for {i} >= 0:\n"),
            (Language::Text, false) => format!("with {t} = {start}, and then {t}({i}) = {term}:\n"),
            (Language::Rust, true) => format!("let {t} = |{i}: i128| {term};\n"),
            (Language::Cpp, true) => format!("auto {t} = [&](__int128 {i}) {{ return {term}; }};\n"),
            (Language::Rust, false) => format!(
                "let mut {t}: Vec<i128> = vec![{start}];\nwhile {t}[{t}.len() - 1] < {n} {{\n    \
                 let {i} = {t}.len();\n    {t}.push({term});\n}}\n"
            ),
            (Language::Cpp, false) => format!(
                "std::vector<__int128> {t} = {{{start}}};\n\
                 for (std::size_t {i} = {t}.size(); {t}.back() < {n}; {i}++) {t}.push_back({term});\n"
            ),
        };
        let count = match self.language {
            Language::Rust => format!("count_while(|{i}| {t}({i}) < {n})"),
            _ => format!("count_while([&](__int128 {i}) {{ return {t}({i}) < {n}; }})"),
        };
        let (all, atom) = (format!("{t}.begin(), {t}.end()"), Printed::atom);
        let loose = |text, precedence| Printed { text, precedence };
        match (self.language, query, start.is_empty()) {
            (Language::Text, Query::IsTerm, _) => {
                loose(format!("{n} is a term of {t}"), Precedence::Comparison)
            }
            (Language::Text, Query::CountBelow, _) => {
                atom(format!("count(terms of {t} below {n})"))
            }
            (_, Query::IsTerm, true) => {
                loose(format!("{t}({count}) == {n}"), Precedence::Comparison)
            }
            (_, Query::CountBelow, true) => atom(count),
            (Language::Rust, Query::IsTerm, _) => {
                atom(format!("{t}.contains(&{})", self.number(&parts[0]).within(Precedence::Atom)))
            }
            (Language::Rust, Query::CountBelow, _) => {
                let term = self.fresh("term");
                atom(format!("({t}.partition_point(|&{term}| {term} < {n}) as i128)"))
            }
            (Language::Cpp, Query::IsTerm, _) => atom(format!("std::binary_search({all}, {n})")),
            (Language::Cpp, Query::CountBelow, _) => {
                atom(format!("__int128(std::lower_bound({all}, {n}) - {t}.begin())"))
            }
        }
    }
}

/// What a block computes first.
fn head(block: &Expr) -> &Expr {
    match block {
        Expr::If(parts) => &parts[0],
        _ => block,
    }
}

/// Adds the operations that are computed whenever `expr` is. No other may be computed early, since
/// it may be undefined.
fn always_computed<'a>(expr: &'a Expr, parts: &mut Vec<&'a Expr>) {
    let operands = match expr {
        Expr::Binary(Binary::And | Binary::Or, _) | Expr::If(_) => &expr.operands()[..1],
        Expr::Over(..) => &[],
        _ => expr.operands(),
    };
    if !matches!(expr, Expr::Number(_) | Expr::Signed(_) | Expr::Recursive(_) | Expr::Call(..)) {
        parts.push(expr);
    }
    operands.iter().for_each(|operand| always_computed(operand, parts));
}

/// Adds the minima and maxima of variables, which are defined everywhere.
fn extremes<'a>(expr: &'a Expr, parts: &mut Vec<&'a Expr>) {
    let is_other =
        |it: &Expr| !matches!(it, Expr::Variable(_) | Expr::Binary(Binary::Min | Binary::Max, _));
    parts.extend(Some(expr).filter(|expr| !expr.contains(&is_other)));
    expr.operands().iter().for_each(|operand| extremes(operand, parts));
}
