//! Cuts C into tokens, and joins tokens into compact lines.

/// Lines are broken before this column, unless one token is longer.
pub const WIDTH: usize = 120;
/// The operators of more than one character, the longest first.
const OPERATORS: [&str; 21] = [
    "<<=", ">>=", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=", "*=",
    "/=", "%=", "&=", "|=", "^=", "->",
];

/// The tokens of `code`, without comments. A whole line that starts with `#` is one token.
pub fn split(code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest));
        tokens.extend((!token.starts_with("/*")).then_some(token));
        rest = after.trim_start();
    }
    tokens
}

fn token_length(code: &str) -> usize {
    let length = match code.as_bytes()[0] {
        b'#' => code.find('\n'),
        b'/' if code.starts_with("/*") => code.find("*/").map(|end| end + 2),
        b'"' => {
            let mut escaped = false;
            let closes = |byte| {
                let closes = byte == b'"' && !escaped;
                escaped = byte == b'\\' && !escaped;
                closes
            };
            code.bytes().skip(1).position(closes).map(|inside| inside + 2)
        }
        b'0'..=b'9' => code.bytes().position(|byte| !is_word_byte(byte) && byte != b'.'),
        first if is_word_byte(first) => code.bytes().position(|byte| !is_word_byte(byte)),
        b'(' | b')' | b',' | b';' => Some(1),
        _ => Some(OPERATORS.iter().find(|it| code.starts_with(*it)).map_or(1, |it| it.len())),
    };
    length.unwrap_or(code.len())
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Whether `token` is a name, a keyword or a number. Two of those need a space between them.
pub fn is_word(token: &str) -> bool {
    token.bytes().next().is_some_and(is_word_byte)
}

/// `tokens` in lines of at most `width`, with a space only where two would be read as one.
pub fn join<'a>(tokens: impl IntoIterator<Item = &'a str>, width: usize) -> String {
    let (mut text, mut column, mut previous) = (String::new(), 0, "");
    for token in tokens {
        let space = column > 0 && would_merge(previous, token);
        let is_full = column + usize::from(space) + token.len() > width;
        if column > 0 && (is_full || token.starts_with('#') || previous.starts_with('#')) {
            text.push('\n');
            column = 0;
        } else if space {
            text.push(' ');
            column += 1;
        }
        text += token;
        column += token.len();
        previous = token;
    }
    text + "\n"
}

fn would_merge(left: &str, right: &str) -> bool {
    if is_word(left) || is_word(right) {
        // A word before a string would be a prefix, as in `L"text"`.
        return is_word(left) && (is_word(right) || right.starts_with('"'));
    }
    token_length(&format!("{left}{right}")) != left.len()
}

#[cfg(test)]
mod tests {
    use super::{join, split};

    #[test]
    fn comments_and_spaces_go_and_nothing_else_changes() {
        let code = "int a = b - -1 /* c */ , *d;\n#if x > 1\n  a <<= 2. / *d; L \"/* \\\" \\\\\" ;";
        let joined = join(split(code), 120);
        assert_eq!(joined, "int a=b- -1,*d;\n#if x > 1\na<<=2./ *d;L \"/* \\\" \\\\\";\n");
    }

    #[test]
    fn lines_break_between_tokens() {
        assert_eq!(join(split("return alpha>>=beta;"), 8), "return\nalpha>>=\nbeta;\n");
    }
}
