//! Writes the body of a function: its cases, exceptions and results.

use super::expr::Precedence;
use super::writer::{Variable, Writer};
use super::Language;
use crate::formula::{Class, Exception, Expr};
use crate::text::{indented, joined, wrapped};

impl Writer {
    /// Lines that give the function the value of `expr`. If `is_last`, nothing follows them.
    pub fn block(mut self, expr: &Expr, is_last: bool) -> String {
        match (self.language, expr) {
            (Language::Text, Expr::Except(exceptions, rest)) => {
                return self.clone().block(rest, is_last) + &self.exceptions(exceptions);
            }
            (Language::Text, Expr::Classes(classes, values)) => {
                return self.classes(classes, values)
            }
            (_, Expr::Except(..) | Expr::Classes(..)) => {
                return self.block(&expr.as_cases().simplified(), is_last);
            }
            _ => {}
        }
        let mut expr = expr.clone();
        let statements = self.bind(&mut expr);
        let Expr::If(parts) = &expr else { return statements + &self.result(&expr, is_last) };
        let condition = self.condition(&parts[0]).text;
        let yes = self.clone().block(&parts[1], false);
        let no = self.clone().block(&parts[2], is_last);
        let is_one_line = |block: &str| block.lines().count() == 1;
        let cases = match self.language {
            Language::Text => {
                let case = |heading: &str, block: &str| match is_one_line(block) {
                    true => format!("{heading}: {block}"),
                    false => format!("{heading}:\n{}", indented(block, 2)),
                };
                let is_chain = matches!(parts[2], Expr::If(_)) && no.starts_with("if ");
                let rest = if is_chain { format!("else {no}") } else { case("otherwise", &no) };
                case(&format!("if {condition}"), &yes) + &rest
            }
            Language::Rust => format!("if {condition} {{\n{}}}\n{no}", indented(&yes, 4)),
            Language::Cpp if is_one_line(&yes) => format!("if ({condition}) {yes}{no}"),
            Language::Cpp => format!("if ({condition}) {{\n{}}}\n{no}", indented(&yes, 4)),
        };
        statements + &cases
    }

    fn result(&self, expr: &Expr, is_last: bool) -> String {
        let is_narrowed = self.language == Language::Rust && self.is_wide && self.is_outermost;
        let value = match expr {
            _ if self.kind.is_condition() => self.condition(expr).text,
            Expr::Number(number) => number.to_string(),
            _ if is_narrowed => {
                format!("{} as {}", self.number(expr).within(Precedence::Atom), self.result_type())
            }
            _ => self.number(expr).text,
        };
        match self.language {
            Language::Text => {
                format!("{}\n", self.equation(&self.arguments, &value))
            }
            Language::Rust if is_last => format!("{value}\n"),
            _ => format!("return {value};\n"),
        }
    }

    fn equation(&self, arguments: &str, value: &str) -> String {
        let is_condition = self.kind.is_condition() && !matches!(value, "true" | "false");
        format!("{}({arguments}) {} {value}", self.name, if is_condition { "iff" } else { "=" })
    }

    fn exceptions(&self, exceptions: &[Exception]) -> String {
        let equation = |Exception { position, value }: &Exception| {
            self.equation(&joined(position, ", "), &self.value(&(*value).into()))
        };
        let lines = indented(&wrapped(exceptions.iter().map(equation), ", "), "except ".len());
        format!("except {}", lines.trim_start())
    }

    fn classes(mut self, classes: &[Class], values: &[Expr]) -> String {
        self.variables = vec![Variable::number(self.fresh("m"))];
        let argument = |class: &Class| {
            self.number(&(Expr::Variable(0) * class.modulus + class.residue).simplified()).text
        };
        let width = classes.iter().map(|class| argument(class).len()).max().unwrap_or(0);
        let line = |(class, value)| {
            let (argument, value) = (argument(class), self.value(value));
            let padded = format!("){:1$}", "", width - argument.len());
            self.equation(&argument, &value).replacen(')', &padded, 1) + "\n"
        };
        classes.iter().zip(values).map(line).collect()
    }

    /// `expr` as a condition or as a number, whichever the function returns.
    fn value(&self, expr: &Expr) -> String {
        if self.kind.is_condition() { self.condition(expr) } else { self.number(expr) }.text
    }
}
