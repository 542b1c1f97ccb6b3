//! Says from its path what a file in a folder of cases is.

/// The part that a file plays in its case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Input,
    Answer,
    Snapshot,
}

/// The ways in which judges name a case's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    /// `NAME.in` with `NAME.out`, `NAME.ans` or `NAME.snap`.
    Extensions,
    /// `in/NAME` with `out/NAME`, or `test_in/` with `test_out/`.
    Folders,
    /// `NAME_input.txt` with `NAME_output.txt`.
    Suffixes,
    /// `01` with `01.a`.
    Polygon,
}

#[derive(Debug, PartialEq, Eq)]
pub enum File {
    OfCase {
        name: String,
        layout: Layout,
        role: Role,
    },
    /// It looks like part of a case, or like an archive of cases, but fits no layout.
    Unknown,
    Other,
}

const EXTENSIONS: [(&str, Role); 4] = [
    (".in", Role::Input),
    (".out", Role::Answer),
    (".ans", Role::Answer),
    (".snap", Role::Snapshot),
];
const SUFFIXES: [(&str, Role); 2] = [("_input.txt", Role::Input), ("_output.txt", Role::Answer)];

/// `path` is relative to the folder of cases, with `/` between its parts.
pub fn classify(path: &str) -> File {
    let mut folders: Vec<&str> = path.split('/').collect();
    let file = folders.pop().unwrap_or_default();
    let lower = file.to_ascii_lowercase();
    let ending_in = |endings: &[(&str, Role)]| {
        let (ending, role) = endings.iter().find(|(ending, _)| lower.ends_with(ending))?;
        Some((&file[..file.len() - ending.len()], *role))
    };
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let side = folders.iter().enumerate().rev().find_map(|(at, it)| Some((at, folder_role(it)?)));
    let (layout, (stem, role)) = if lower.ends_with(".snap.new") || is_code_or_prose(&lower) {
        return File::Other;
    } else if let Some((at, role)) = side {
        folders.remove(at);
        let named =
            ending_in(&EXTENSIONS).or(ending_in(&SUFFIXES)).or(ending_in(&[(".txt", role)]));
        (Layout::Folders, named.unwrap_or((file, role)))
    } else if let Some(named) = ending_in(&EXTENSIONS) {
        (Layout::Extensions, named)
    } else if let Some(named) = ending_in(&SUFFIXES) {
        (Layout::Suffixes, named)
    } else if is_number(file) {
        (Layout::Polygon, (file, Role::Input))
    } else if let Some(stem) = file.strip_suffix(".a").filter(|stem| is_number(stem)) {
        (Layout::Polygon, (stem, Role::Answer))
    } else {
        return if looks_like_a_case(&lower) { File::Unknown } else { File::Other };
    };
    folders.push(stem);
    File::OfCase { name: folders.join("/"), layout, role }
}

/// Whether `path` lies where a Kattis package keeps files that are not for solvers.
pub fn is_beside_the_cases(path: &str) -> bool {
    const FOLDERS: [&str; 7] = [
        "attachments",
        "generators",
        "invalid_input",
        "invalid_inputs",
        "invalid_output",
        "problem_statement",
        "submissions",
    ];
    let folders = path.rsplit_once('/').map_or("", |(folders, _)| folders).split('/');
    let mut outside = folders.take_while(|folder| !["sample", "secret"].contains(folder));
    let is_validator = |folder: &str| folder.trim_end_matches('s').ends_with("_validator");
    outside.any(|folder| FOLDERS.contains(&folder) || is_validator(folder))
}

/// Whether `path` is among Polygon's tests of a checker or a validator.
pub fn tests_a_checker(path: &str) -> bool {
    path.split('/').any(|part| ["checker-tests", "validator-tests"].contains(&part))
}

/// Whether `name` lies where Polygon or Library Checker keeps what its cases are generated from.
pub fn is_for_a_generator(name: &str) -> bool {
    name.rsplit('/').skip(1).any(|folder| ["gen", "stresses"].contains(&folder))
}

fn folder_role(folder: &str) -> Option<Role> {
    match &*folder.to_ascii_lowercase() {
        "in" | "test_in" | "input" | "inputs" => Some(Role::Input),
        "out" | "test_out" | "output" | "outputs" => Some(Role::Answer),
        _ => None,
    }
}

fn is_code_or_prose(file: &str) -> bool {
    let extensions = ["c", "cc", "cpp", "h", "java", "md", "py", "rs", "sh", "tex", "yaml"];
    file.rsplit_once('.').is_some_and(|(_, extension)| extensions.contains(&extension))
}

fn looks_like_a_case(file: &str) -> bool {
    const WORDS: [&str; 7] = ["in", "input", "out", "output", "ans", "answer", "expected"];
    const OTHER_JUDGES: [&str; 6] = ["a", "dat", "exp", "i", "res", "sol"];
    const ARCHIVES: [&str; 6] = ["zip", "gz", "tgz", "xz", "7z", "rar"];
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let has_word = file.split(|it: char| !it.is_ascii_alphabetic()).any(|it| WORDS.contains(&it));
    let is_numbered = extension == "txt" && stem.ends_with(|it: char| it.is_ascii_digit());
    has_word || is_numbered || OTHER_JUDGES.contains(&extension) || ARCHIVES.contains(&extension)
}

#[cfg(test)]
mod tests {
    use super::{classify, File, Role};

    #[test]
    fn an_input_and_its_answer_share_a_name() {
        for (input, answer, expected) in [
            ("v1.2.in", "v1.2.OUT", "v1.2"),
            ("data/secret/g1/1.in", "data/secret/g1/1.ans", "data/secret/g1/1"),
            ("in/max_00.in", "out/max_00.out", "max_00"),
            ("A/in/01.txt", "A/out/01.txt", "A/01"),
            ("in/g/random", "out/g/random", "g/random"),
            ("test_in/01_sample.txt", "test_out/01_sample.txt", "01_sample"),
            ("tests/01", "tests/01.a", "tests/01"),
            ("ts1_input.txt", "ts1_output.txt", "ts1"),
        ] {
            let File::OfCase { name, layout, role: Role::Input } = classify(input) else {
                panic!("{input}")
            };
            assert_eq!(name, expected);
            assert_eq!(classify(answer), File::OfCase { name, layout, role: Role::Answer });
        }
    }

    #[test]
    fn what_only_looks_like_a_case_is_told_from_other_files() {
        for file in ["input1.txt", "1.in.txt", "1.txt", "cases.zip", "g/expected", "t1.a", "a.dat"]
        {
            assert_eq!(classify(file), File::Unknown, "{file}");
        }
        for file in ["problem.yaml", "a.snap.new", "main.cpp", "check_output.py", "in/README.md"] {
            assert_eq!(classify(file), File::Other, "{file}");
        }
    }
}
