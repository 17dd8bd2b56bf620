//! Vectors turned so that each uses one more axis than the one before, in fixed-point numbers.
//! Turning keeps lengths and angles, up to rounding.

/// What 1 is as a fixed-point number.
pub(super) const UNIT: i64 = 1 << 24;
/// No entry of a vector may be larger, which keeps a dot product within 64 bits and its fixed-point form within 128.
pub(super) const LARGEST_ENTRY: i64 = 1 << 24;

pub(super) fn product(one: i64, other: i64) -> i128 {
    i128::from(one) * i128::from(other)
}

/// The dot product of two vectors, as that of their fixed-point forms would be.
pub(super) fn exact_dot(one: &[i64], other: &[i64]) -> i128 {
    let dot: i64 = one.iter().zip(other).map(|(a, b)| a * b).sum();
    i128::from(dot) * product(UNIT, UNIT)
}

/// The dot product of two rows of a triangle, over the axes that both have.
pub(super) fn dot(one: &[i64], other: &[i64]) -> i128 {
    one.iter().zip(other).map(|(&a, &b)| product(a, b)).sum()
}

/// A row for each vector, of one number for the first, two for the second and so on: the Cholesky
/// factor of their dot products. A vector's margin comes off the square of its length. `None` if
/// rounding leaves a vector no axis of its own.
pub(super) fn triangle_of(vectors: &[&[i64]], margins: &[i128]) -> Option<Vec<Vec<i64>>> {
    let mut rows: Vec<Vec<i64>> = Vec::with_capacity(vectors.len());
    for (vector, margin) in vectors.iter().zip(margins) {
        let mut row = Vec::with_capacity(vectors.len());
        let mut square_left = exact_dot(vector, vector) - margin;
        for (axis, earlier) in rows.iter().enumerate() {
            let along = exact_dot(vector, vectors[axis]) - dot(&row, earlier);
            let coordinate = i64::try_from(along / i128::from(earlier[axis])).ok()?;
            square_left -= product(coordinate, coordinate);
            if square_left <= 0 {
                return None;
            }
            row.push(coordinate);
        }
        let height = i64::try_from(square_left.checked_isqrt()?).ok()?;
        if height == 0 {
            return None;
        }
        row.push(height);
        rows.push(row);
    }
    Some(rows)
}
