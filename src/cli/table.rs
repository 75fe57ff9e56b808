//! Aligned columns for a terminal.

use std::io::{self, Write};

pub fn write(out: &mut dyn Write, rows: &[Vec<String>]) -> io::Result<()> {
    // One very long cell should not push every other row off the screen.
    const WIDEST: usize = 40;
    let mut widths = vec![0; rows.first().map_or(0, Vec::len)];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.chars().count().min(WIDEST).max(*width);
        }
    }
    for row in rows {
        let line: String = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  ")).collect();
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
