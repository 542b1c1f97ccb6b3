//! What a Kattis package says of how its cases are graded, and where that differs from the crate.

use crate::files;
use anyhow::{bail, Context, Result};
use sg_runner::grading::Grading;
use sg_runner::Limits;
use std::path::{Path, PathBuf};
use yaml_rust2::{Yaml, YamlLoader};

const GROUP_FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];
const GROUP_KEYS: [&str; 2] = ["output_validator_args", "output_validator_flags"];

/// The settings of a package, as they apply to one of its cases.
pub struct Package {
    /// The path of its `problem.yaml`.
    file: PathBuf,
    settings: Yaml,
    /// Those of the problem, and then those of the case or its nearest group.
    pub validator_flags: Vec<String>,
    /// The last file that gave some.
    flags_file: PathBuf,
}

impl Package {
    /// The package of the case `input`, which lies under the folder `data` that the user named.
    pub fn around(input: &Path, data: &Path) -> Result<Option<Package>> {
        let (data, name) = (data.canonicalize()?, input.strip_prefix(data)?);
        let input = data.join(name);
        let is_root = |folder: &&Path| {
            (folder.starts_with(&data) || input.starts_with(folder.join("data")))
                && folder.join("problem.yaml").is_file()
        };
        let Some(root) = input.ancestors().find(is_root) else { return Ok(None) };
        let file = root.join("problem.yaml");
        let settings = read(&file)?;
        let (mut validator_flags, mut flags_file) =
            (words(&settings["validator_flags"]), file.clone());
        let groups = input.ancestors().skip(1).take_while(|folder| *folder != root);
        let groups = groups.flat_map(|folder| GROUP_FILES.map(|name| folder.join(name)));
        for path in
            [input.with_extension("yaml")].into_iter().chain(groups).filter(|it| it.is_file())
        {
            let group = read(&path)?;
            if let Some(key) = GROUP_KEYS.into_iter().find(|&key| !group[key].is_badvalue()) {
                let flags = words(&group[key]);
                flags_file = if flags.is_empty() { flags_file } else { path };
                validator_flags.extend(flags);
                break;
            }
        }
        Ok(Some(Package { file, settings, validator_flags, flags_file }))
    }

    /// Fails if the package asks for something that `grading` does not do, so that verdicts would be
    /// wrong. Otherwise returns a warning for each lesser difference.
    pub fn compare(&self, grading: &Grading, limits: Limits) -> Result<Vec<String>> {
        let file = files::shown(&self.file);
        let kinds = [words(&self.settings["validation"]), words(&self.settings["type"])].concat();
        let is = |kind: &str| kinds.iter().any(|it| it == kind);
        let has_validator = is("custom") || self.file.with_file_name("output_validator").is_dir();
        let mut warnings = self.compare_limits(limits);
        match (is("interactive"), grading.is_interactive()) {
            (true, true) => {}
            (true, false) => bail!(
                "{file} says that the problem is interactive, and the crate does not; set \
                 `interactive = true` in its metadata, and pass the package's validator as --validator"
            ),
            (false, true) => {
                warnings.push(format!("{file} does not say that the problem is interactive"))
            }
            _ if grading.checker.is_some() => {}
            _ if has_validator => bail!(
                "{file} has the output checked by the package's own validator, and the crate has no \
                 checker; pass that validator as --validator"
            ),
            _ => warnings.extend(self.compare_matching(grading)?),
        }
        Ok(warnings)
    }

    fn compare_matching(&self, grading: &Grading) -> Result<Option<String>> {
        let (file, matching) = (files::shown(&self.flags_file), grading.matching);
        if matching.ignore_case && self.validator_flags.iter().any(|it| it == "case_sensitive") {
            bail!("{file} sets case_sensitive; remove `ignore-case` from the crate's metadata");
        }
        let tolerance = |kind: &str| {
            let is_flag = |it: &&[String]| it[0] == kind || it[0] == "float_tolerance";
            let Some([flag, value]) = self.validator_flags.windows(2).rfind(is_flag) else {
                return Ok(None);
            };
            let number = value.parse::<f64>().map(Some);
            number.with_context(|| format!("{file}: {flag} needs a number, not {value:?}"))
        };
        let absolute = tolerance("float_absolute_tolerance")?;
        let relative = tolerance("float_relative_tolerance")?;
        let largest = absolute.into_iter().chain(relative).reduce(f64::max);
        Ok(match (largest, matching.tolerance) {
            (None, None) => None,
            (None, Some(own)) => {
                Some(format!("{file} sets no tolerance, and the crate has {own:e}"))
            }
            (Some(wanted), own) if own != largest => {
                let own = own.map_or("none".into(), |own| format!("{own:e}"));
                bail!(
                    "{file} sets a tolerance of {wanted:e}, and the crate has {own}; set \
                     `tolerance = {wanted:e}` in its metadata"
                )
            }
            (Some(own), _) => (absolute != relative).then(|| {
                format!(
                    "{file} bounds the absolute and the relative error differently, and the crate \
                     allows {own:e} of either"
                )
            }),
        })
    }

    fn compare_limits(&self, own: Limits) -> Vec<String> {
        let difference = |key: &str, unit: &str, own: f64| {
            let value: f64 = words(&self.settings["limits"][key]).first()?.parse().ok()?;
            let file = files::shown(&self.file);
            ((value - own).abs() >= 1e-3).then(|| {
                format!("{file} sets {key} to {value} {unit}, but the crate's {own} {unit} applies")
            })
        };
        let time = difference("time_limit", "s", own.time.as_secs_f64());
        time.into_iter().chain(difference("memory", "MiB", own.memory.0 as f64 / 1024.0)).collect()
    }
}

fn read(path: &Path) -> Result<Yaml> {
    let parse = || {
        let text = super::with_plain_spaces(&std::fs::read_to_string(path)?);
        let documents = YamlLoader::load_from_str(text.trim_start_matches('\u{feff}'))?;
        anyhow::Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
    };
    parse().with_context(|| format!("cannot read {}", files::shown(path)))
}

/// The words of a setting. The versions of the format write it as text, as a list, or as a table of
/// switches.
fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => {
            text.split_whitespace().map(String::from).collect()
        }
        Yaml::Integer(number) => vec![number.to_string()],
        Yaml::Array(items) => items.iter().flat_map(words).collect(),
        Yaml::Hash(table) => table
            .iter()
            .filter(|(_, it)| it.as_bool() == Some(true))
            .flat_map(|(key, _)| words(key))
            .collect(),
        _ => Vec::new(),
    }
}
