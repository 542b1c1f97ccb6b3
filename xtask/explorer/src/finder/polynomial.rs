//! The polynomial through some points.

/// The coefficients, the constant first, of the polynomial of least degree with `ys[i]` at
/// `xs[i]`, if they are whole and moderate. The `xs` must differ.
pub fn through(xs: &[i128], ys: &[i128]) -> Option<Vec<i64>> {
    // Newton's divided differences. They are whole if the coefficients are.
    let mut differences = ys.to_vec();
    for order in 1..xs.len() {
        for at in (order..xs.len()).rev() {
            let (rise, run) = (differences[at] - differences[at - 1], xs[at] - xs[at - order]);
            differences[at] = (rise % run == 0).then_some(rise / run)?;
        }
    }
    let mut coefficients = vec![0i128; xs.len()];
    for (&x, &difference) in xs.iter().zip(&differences).rev() {
        // Multiplies by (X - x), and adds the difference.
        let mut carried = difference;
        for coefficient in &mut coefficients {
            let next = carried.checked_sub(coefficient.checked_mul(x)?)?;
            carried = std::mem::replace(coefficient, next);
        }
    }
    coefficients.into_iter().map(moderate).collect()
}

/// `number`, if it is small enough to be a constant of a pattern.
pub fn moderate(number: i128) -> Option<i64> {
    i32::try_from(number).ok().map(i64::from)
}
