//! Reads the values that another program has computed.

use anyhow::{bail, Context, Result};
use sg_core::Nimber;
use std::io::Read;

/// The values of the heaps up to `last` from standard input. Brackets around the list are skipped.
pub fn read_values(last: usize) -> Result<Vec<Nimber>> {
    let mut text = Vec::new();
    std::io::stdin().read_to_end(&mut text).context("cannot read standard input")?;
    // A comma that follows no value stays, and is refused: skipping it would shift every later heap.
    let mut after_value = false;
    for byte in &mut text {
        match *byte {
            b'[' | b']' | b'{' | b'}' => *byte = b' ',
            b',' if after_value => (*byte, after_value) = (b' ', false),
            other => after_value |= other.is_ascii_digit(),
        }
    }
    let mut values = Vec::new();
    let read = sg_core::io::run_on(text, |io| {
        while values.is_empty() || (values.len() <= last && io.has_more()?) {
            values.push(Nimber(io.read("a value", 0..=u64::MAX)?));
        }
        Ok(())
    });
    match read {
        Ok(_) => Ok(values),
        Err(error) => bail!("standard input, {error}"),
    }
}
