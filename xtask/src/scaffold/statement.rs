//! What a judge says of a problem, read from the JSON that Competitive Companion sends.

use super::address::Address;
use crate::cases::with_plain_spaces;
use crate::judges::{self, Judge};
use anyhow::{anyhow, ensure, Context, Result};
use serde::de::DeserializeOwned;
use serde::Deserialize;
use serde_json::{Map, Value};
use sg_runner::{Kib, Limits};
use std::time::Duration;

const DEFAULT_LIMITS: Limits = Limits { time: Duration::from_secs(1), memory: Kib(64 << 10) };

pub struct Statement {
    pub name: String,
    /// The judge, then ` - ` and the contest.
    pub group: String,
    pub url: String,
    pub limits: Limits,
    pub limits_are_assumed: bool,
    /// `None` if there is no judge's statement, or if its samples are dialogues.
    pub samples: Option<Vec<Sample>>,
    pub is_interactive: bool,
    /// The files that the judge has in place of the standard streams.
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    /// What was missing from the JSON, or could not be used.
    pub warnings: Vec<String>,
}

#[derive(Deserialize)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

/// The problems that one click sends.
#[derive(Clone, Deserialize, PartialEq)]
pub struct Batch {
    id: Value,
    pub size: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    r#type: String,
    file_name: Option<String>,
    /// A regular expression for the name, in place of the name.
    pattern: Option<String>,
}

impl Default for Statement {
    fn default() -> Statement {
        Statement {
            name: String::new(),
            group: String::new(),
            url: String::new(),
            limits: DEFAULT_LIMITS,
            limits_are_assumed: false,
            samples: None,
            is_interactive: false,
            input_file: None,
            output_file: None,
            warnings: Vec::new(),
        }
    }
}

impl Statement {
    pub fn parse(text: &str) -> Result<Statement> {
        let json = object(text)?;
        let mut statement = Statement {
            name: field(&json, "name")?.context("it has no name")?,
            group: field(&json, "group")?.unwrap_or_default(),
            url: field(&json, "url")?.unwrap_or_default(),
            is_interactive: field(&json, "interactive")?.unwrap_or_default(),
            ..Statement::default()
        };
        statement.read_limits(&json).map_err(|why| anyhow!("{why:#}, in {:?}", statement.name))?;
        statement.read_samples(field(&json, "tests")?.unwrap_or_default());
        statement.input_file = statement.read_file_name(&json, "input", "stdin")?;
        statement.output_file = statement.read_file_name(&json, "output", "stdout")?;
        Ok(statement)
    }

    /// The batch of the JSON `text`, which may be wrong in its other fields.
    pub fn batch(text: &str) -> Result<Option<Batch>> {
        field(&object(text)?, "batch")
    }

    pub fn title<'a>(&'a self, id: &'a str) -> &'a str {
        if self.name.is_empty() {
            id
        } else {
            &self.name
        }
    }

    /// The judge that the URL names, or else the group.
    pub fn judge(&self) -> Option<&'static Judge> {
        let by_url = Address::parse(&self.url).judge();
        by_url.map(|judge| judge.in_group(&self.group)).or(judges::of_group(&self.group))
    }

    /// The judge that the URL, the group or `id` names, or else the group's first part.
    pub fn judge_name(&self, id: &str) -> &str {
        match self.judge().or(judges::of_problem(id)) {
            Some(judge) => judge.name,
            None => self.group.split(" - ").next().unwrap_or_default(),
        }
    }

    fn read_limits(&mut self, json: &Map<String, Value>) -> Result<()> {
        // A mirror states the limits in its own way.
        let judge = if self.group.starts_with("Virtual") { "" } else { self.judge_name("") };
        let judge = judge.to_owned();
        let mut limit = |name: &str, unit: &str, default: String| {
            let limit: Option<f64> = field(json, name)?;
            ensure!(
                limit.is_none_or(|it| (1.0..=1e9).contains(&it)),
                "{name} must be from 1 to 10^9 {unit}"
            );
            if limit.is_none() {
                self.limits_are_assumed = true;
                self.warnings.push(format!("{name} is not given, so {default} is assumed"));
            }
            Ok(limit)
        };
        let time = limit("timeLimit", "ms", format!("{} ms", DEFAULT_LIMITS.time.as_millis()))?;
        let memory = limit("memoryLimit", "MB", DEFAULT_LIMITS.memory.to_string())?;
        let kib_per_unit = match (&*judge, memory) {
            // No judge gives 4 GB. The new contest pages of HDU send their kilobytes undivided.
            ("HDU", Some(4096.0..)) => 1.0,
            // These two state kilobytes, which the extension divides by 1000.
            ("POJ" | "HDU", _) => 1000.0,
            _ => 1024.0,
        };
        self.limits = Limits {
            time: time.map_or(DEFAULT_LIMITS.time, |ms| Duration::from_millis(ms.round() as u64)),
            memory: memory
                .map_or(DEFAULT_LIMITS.memory, |it| Kib((it * kib_per_unit).round() as u64)),
        };
        let doubt = match (&*judge, time, memory) {
            (_, Some(1000.0), Some(1024.0)) => {
                "sends 1000 ms and 1024 MB for a page without limits"
            }
            ("HDU", ..) => "takes HDU's limits for Java, which are often twice those for C",
            ("UVa", ..) => "always sends 32 MB for UVa",
            _ => return Ok(()),
        };
        self.limits_are_assumed = true;
        self.warnings.push(format!(
            "the limits are assumed, since Competitive Companion {doubt}; check them on the page"
        ));
        Ok(())
    }

    /// The file that the judge has in place of the `standard` stream for the `role`.
    fn read_file_name(
        &mut self,
        json: &Map<String, Value>,
        role: &str,
        standard: &str,
    ) -> Result<Option<String>> {
        let stream = field::<Stream>(json, role)?.filter(|stream| stream.r#type != standard);
        let Some(Stream { file_name, pattern, .. }) = stream else { return Ok(None) };
        let warning = format!("the judge's {role} is a file, but xtask uses {standard}");
        self.warnings.push(warning + ", so `bundle` will refuse this problem");
        Ok(Some(file_name.or(pattern).unwrap_or(role.into())))
    }

    fn read_samples(&mut self, samples: Vec<Sample>) {
        if self.is_interactive {
            let warning = "it is interactive, so its tests are dialogues; the template's case stands in for them";
            self.warnings.push(warning.into());
            return;
        }
        if samples.is_empty() {
            self.warnings.push("it has no tests, so there is no sample to verify".into());
        }
        let plain = |Sample { input, output }| Sample {
            input: with_plain_spaces(&input),
            output: with_plain_spaces(&output),
        };
        self.samples = Some(samples.into_iter().map(plain).collect());
    }
}

fn object(text: &str) -> Result<Map<String, Value>> {
    Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?)
}

/// A field that is `null` counts as missing.
fn field<T: DeserializeOwned>(json: &Map<String, Value>, name: &str) -> Result<Option<T>> {
    Option::deserialize(json.get(name).unwrap_or(&Value::Null))
        .with_context(|| format!("in {name}"))
}
