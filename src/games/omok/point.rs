//! Intersections, their names, and the four lines through them.

use super::Size;

/// An intersection, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub row: u8,
    pub column: u8,
}

/// Why input names no point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPoint {
    Unreadable,
    OffBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Down,
    Falling,
    Rising,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Across, Self::Down, Self::Falling, Self::Rising];

    /// One step, as rows and columns.
    const fn step(self) -> (i8, i8) {
        match self {
            Self::Across => (0, 1),
            Self::Down => (1, 0),
            Self::Falling => (1, 1),
            Self::Rising => (-1, 1),
        }
    }
}

impl Point {
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The point `steps` away along a line. Past the top or left edge it wraps
    /// to a coordinate that no board contains.
    pub const fn along(self, direction: Direction, steps: i8) -> Self {
        let (rows, columns) = direction.step();
        Self::new(
            self.row.wrapping_add_signed(rows * steps),
            self.column.wrapping_add_signed(columns * steps),
        )
    }

    /// In steps along lines, diagonals included.
    pub fn distance(self, other: Self) -> u8 {
        self.row
            .abs_diff(other.row)
            .max(self.column.abs_diff(other.column))
    }

    /// The name Renju players use: columns from A (I included), rows from 1 at the bottom.
    pub fn name(self, size: Size) -> String {
        format!("{}{}", self.column_letter(), self.row_number(size))
    }

    pub fn column_letter(self) -> char {
        char::from(b'A'.saturating_add(self.column))
    }

    pub fn row_number(self, size: Size) -> u8 {
        size.get().saturating_sub(self.row)
    }

    /// A row and a column from outside, each counted from 0.
    pub fn on(size: Size, row: i64, column: i64) -> Result<Self, BadPoint> {
        let line = |number| u8::try_from(number).ok().filter(|&line| line < size.get());
        let (row, column) = line(row).zip(line(column)).ok_or(BadPoint::OffBoard)?;
        Ok(Self::new(row, column))
    }

    /// Reads a name such as `J10` or `j 10`.
    pub fn from_name(name: &str, size: Size) -> Result<Self, BadPoint> {
        let mut letters = name.trim().chars();
        let letter = letters.next().filter(char::is_ascii_alphabetic);
        let column = letter.ok_or(BadPoint::Unreadable)?.to_ascii_uppercase() as u8 - b'A';
        let number = letters.as_str().trim_start();
        if number.is_empty() || !number.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(BadPoint::Unreadable);
        }
        let number: i64 = number.parse().map_err(|_| BadPoint::OffBoard)?;
        Self::on(size, i64::from(size.get()) - number, column.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_count_rows_from_the_bottom_and_include_i() {
        for (name, row, column) in [("A19", 0, 0), ("J10", 9, 9), ("I1", 18, 8), ("S1", 18, 18)] {
            assert_eq!(Point::new(row, column).name(Size::FULL), name);
            assert_eq!(
                Point::from_name(name, Size::FULL),
                Ok(Point::new(row, column))
            );
        }
    }

    #[test]
    fn names_are_read_as_people_type_them() {
        for name in ["j10", " J10 ", "j 10"] {
            assert_eq!(Point::from_name(name, Size::FULL), Ok(Size::FULL.centre()));
        }
        for name in ["", "j", "10", "j+1", "ㅓ10", "j1x"] {
            assert_eq!(
                Point::from_name(name, Size::FULL),
                Err(BadPoint::Unreadable),
                "{name}"
            );
        }
        for name in ["a0", "a20", "t5", "a999", "a99999999999999999999"] {
            assert_eq!(
                Point::from_name(name, Size::FULL),
                Err(BadPoint::OffBoard),
                "{name}"
            );
        }
    }
}
