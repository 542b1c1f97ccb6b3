//! The names and types of one function that is being printed.

use super::expr::Printed;
use super::{Function, Kind, Language, Parameters};
use crate::formula::{helpers, Expr};
use crate::text::{indented, joined, mentions, wrapped};
use std::cell::RefCell;
use std::rc::Rc;

/// Words of C++ and its library's macros, which Rust allows as the name of a parameter.
const CPP_WORDS: &str = "alignas alignof and and_eq asm assert auto bitand bitor bool case catch \
    char char16_t char32_t class compl concept const_cast consteval constexpr constinit decltype \
    default delete double dynamic_cast errno explicit export float friend goto inline int linux \
    long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected \
    public register reinterpret_cast requires short signed sizeof static_assert static_cast switch \
    template this thread_local throw typedef typeid typename union unix unsigned using void volatile \
    wchar_t xor xor_eq EOF INFINITY NAN NULL";

#[derive(Clone)]
pub struct Writer {
    pub language: Language,
    /// Whether it computes in 128 bits.
    pub is_wide: bool,
    pub name: String,
    /// The parameters, as a call lists them.
    pub arguments: String,
    pub kind: Kind,
    /// Whether the user calls it, so that its signature has 64 bits even if it is wide.
    pub is_outermost: bool,
    pub takes_heaps: bool,
    /// The parameters, and then what has been given a name.
    pub variables: Vec<Variable>,
    /// The names of the sequence and of its index, within its terms.
    pub sequence: [String; 2],
    /// The names that cannot be given again.
    pub taken: Vec<String>,
    pub definitions: Rc<RefCell<Vec<Definition>>>,
}

#[derive(Clone)]
pub struct Variable {
    pub printed: Printed,
    pub is_condition: bool,
}

/// An array or a function that stands outside the function that uses it.
pub struct Definition {
    /// The expression that it is for, without its operands.
    key: Expr,
    name: String,
    source: String,
}

impl Variable {
    pub fn number(name: String) -> Variable {
        Variable { printed: Printed::atom(name), is_condition: false }
    }

    pub fn text(&self) -> &str {
        &self.printed.text
    }
}

impl Writer {
    pub fn new(function: &Function, language: Language, is_wide: bool) -> Writer {
        let name = match language {
            _ if function.kind.is_condition() => "loses",
            Language::Text => "g",
            _ => "value",
        };
        let mut writer = Writer {
            language,
            is_wide,
            name: name.into(),
            arguments: String::new(),
            kind: function.kind,
            is_outermost: true,
            takes_heaps: function.parameters == Parameters::Heaps,
            variables: Vec::new(),
            sequence: Default::default(),
            taken: function.parameters.names(),
            definitions: Rc::default(),
        };
        for name in function.parameters.names() {
            let is_reserved = name == "loses"
                || helpers::ALL.iter().any(|helper| helper.name == name)
                || language == Language::Cpp && mentions(CPP_WORDS, &name);
            let is_renamed = is_reserved && language != Language::Text;
            let name = if is_renamed { writer.fresh(&format!("{name}_")) } else { name };
            writer.variables.push(Variable::number(name));
        }
        writer.arguments = joined(writer.variables.iter().map(Variable::text), ", ");
        writer
    }

    /// Takes `wanted`, or a name like it, that hides no other.
    pub fn fresh(&mut self, wanted: &str) -> String {
        let name = unused(wanted, |name| self.taken.contains(name));
        self.taken.push(name.clone());
        name
    }

    /// The type in which it computes.
    pub fn integer(&self) -> &'static str {
        self.integer_of(self.is_wide)
    }

    fn integer_of(&self, is_wide: bool) -> &'static str {
        match (self.language, is_wide) {
            (Language::Cpp, false) => "long long",
            (Language::Cpp, true) => "__int128",
            (_, false) => "u64",
            (_, true) => "i128",
        }
    }

    pub fn result_type(&self) -> &'static str {
        match self.kind {
            Kind::Loses | Kind::LosesOrIsOne => "bool",
            Kind::WideValue if self.language == Language::Rust => "u128",
            Kind::Value if self.is_outermost => self.integer_of(false),
            _ => self.integer(),
        }
    }

    /// The whole definition of the function.
    pub fn function(&self, body: &Expr) -> String {
        let block = self.clone().block(body, true);
        match self.language {
            Language::Text => block,
            _ => self.with_signature(&block),
        }
    }

    pub fn with_signature(&self, block: &str) -> String {
        let (name, result, integer) = (&self.name, self.result_type(), self.integer());
        let names = || self.variables.iter().map(Variable::text);
        let is_rust = self.language == Language::Rust;
        let parameter = |name: &str| {
            let kind = match (is_rust, self.takes_heaps) {
                (true, true) => "&[u64]",
                (true, false) if self.is_outermost => "u64",
                (false, true) => "const std::vector<long long>&",
                _ => integer,
            };
            match (is_rust, mentions(block, name)) {
                (true, true) => format!("{name}: {kind}"),
                (true, false) => format!("_{name}: {kind}"),
                (false, true) => format!("{kind} {name}"),
                (false, false) => format!("{kind} /* {name} */"),
            }
        };
        let parameters = joined(names().map(parameter), ", ");
        if !is_rust {
            return format!("{result} {name}({parameters}) {{\n{}}}\n", indented(block, 4));
        }
        let is_widened = self.is_wide && self.is_outermost && !self.takes_heaps;
        let widened = names().filter(|name| is_widened && mentions(block, name));
        let widened: String = widened.map(|it| format!("let {it} = i128::from({it});\n")).collect();
        format!("fn {name}({parameters}) -> {result} {{\n{}}}\n", indented(&(widened + block), 4))
    }

    /// The name of the function that `body` defines.
    pub fn called(&self, body: &Rc<Expr>, is_condition: bool) -> String {
        let key = Expr::Call(body.clone(), Box::new(i64::from(is_condition).into()));
        self.define(key, "f", |name| {
            let mut inner = Writer {
                name: name.into(),
                kind: if is_condition { Kind::Loses } else { Kind::Value },
                is_outermost: false,
                takes_heaps: false,
                variables: Vec::new(),
                ..self.clone()
            };
            inner.arguments = inner.fresh("x");
            inner.variables = vec![Variable::number(inner.arguments.clone())];
            match self.language {
                Language::Text => {
                    format!("where {name} is\n{}", indented(&inner.function(body), 2))
                }
                _ => inner.function(body),
            }
        })
    }

    /// The name of an array with one index or two.
    pub fn array(&self, rows: &Rc<[Vec<i64>]>, is_grid: bool) -> String {
        let wanted = match (self.language, is_grid) {
            (Language::Text, false) => "cycle",
            (Language::Text, true) => "tile",
            (_, false) => "CYCLE",
            (_, true) => "TILE",
        };
        let list = |separator: &str, [open, close]: [&str; 2]| match is_grid {
            true => {
                let row = |row| format!("{open}{}{close}", joined(row, separator));
                joined(rows.iter().map(row), &format!("{}\n", separator.trim()))
            }
            false => wrapped(&rows[0], separator),
        };
        let within = |list: String| match list.len() > 40 || is_grid {
            true => format!("\n{}", indented(&format!("{list},"), 4)),
            false => list,
        };
        let (integer, height, width) = (self.integer(), rows.len(), rows[0].len());
        let key = Expr::Lookup(rows.clone(), vec![i64::from(is_grid).into()]);
        self.define(key, wanted, |name| match self.language {
            Language::Text => format!("where {name} is\n{}", indented(&list(" ", ["", ""]), 2)),
            Language::Rust => {
                let row = format!("[{integer}; {width}]");
                let kind = if is_grid { format!("[{row}; {height}]") } else { row };
                format!("static {name}: {kind} = [{}];\n", within(list(", ", ["[", "]"])))
            }
            Language::Cpp => {
                let height = if is_grid { format!("[{height}]") } else { String::new() };
                let list = within(list(", ", ["{", "}"]));
                format!("const {integer} {name}{height}[{width}] = {{{list}}};\n")
            }
        })
    }

    /// Each comes after those that it uses.
    pub fn shared_definitions(&self) -> Vec<String> {
        self.definitions.take().into_iter().map(|definition| definition.source).collect()
    }

    fn define(&self, key: Expr, wanted: &str, source: impl FnOnce(&str) -> String) -> String {
        let definitions = self.definitions.borrow();
        if let Some(known) = definitions.iter().find(|definition| definition.key == key) {
            return known.name.clone();
        }
        let name = unused(wanted, |name| {
            *name == self.name
                || self.taken.contains(name)
                || definitions.iter().any(|it| it.name == *name)
        });
        drop(definitions);
        let source = source(&name);
        self.definitions.borrow_mut().push(Definition { key, name: name.clone(), source });
        name
    }
}

fn unused(wanted: &str, is_taken: impl Fn(&String) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{wanted}{number}"));
    let mut choices = std::iter::once(wanted.to_string()).chain(numbered);
    choices.find(|name| !is_taken(name)).expect("there are endlessly many")
}
