//! `offset-lab run --json`. Every line lists all the pending offsets, so a long run prints the same
//! numbers thousands of times. Each is formatted once here, and a span of them is one copy.

use std::io::{self, Write};

use crate::keyword::Keyword;
use crate::model::{Offset, OffsetSet, Span};
use crate::playback::Playback;
use crate::readings::{Reading, Value};
use crate::scenario::Scenario;

pub struct JsonLines<'a> {
    scenario: &'a Scenario,
    /// `,40,41,42` and so on, for every offset that the log has had.
    digits: Vec<u8>,
    /// Where each offset begins in `digits`, and where the last one ends.
    starts: Vec<usize>,
}

impl JsonLines<'_> {
    pub fn new(scenario: &Scenario) -> JsonLines<'_> {
        JsonLines { scenario, digits: Vec::new(), starts: vec![0] }
    }

    /// Writes the moment's [`Report`](crate::playback::Report) as one line.
    pub fn write(&mut self, out: &mut dyn Write, now: &Playback) -> io::Result<()> {
        let history = now.world.log().history();
        for offset in Span::new(history.start.plus(self.starts.len() as u64 - 1), history.end).iter() {
            write!(self.digits, ",{}", offset.0)?;
            self.starts.push(self.digits.len());
        }
        let report = now.report(self.scenario);
        write!(out, "{{\"step\":{},\"action\":", report.step)?;
        serde_json::to_writer(&mut *out, &report.action)?;
        for reading in Reading::ALL {
            write!(out, ",\"{}\":", reading.name())?;
            match report.readings.get(*reading) {
                Value::Offsets(offsets) => self.write_list(out, &offsets, history.start)?,
                value => serde_json::to_writer(&mut *out, &value)?,
            }
        }
        out.write_all(b"}\n")
    }

    fn write_list(&self, out: &mut dyn Write, offsets: &OffsetSet, first: Offset) -> io::Result<()> {
        let place = |offset: Offset| self.starts[offset.minus(first) as usize];
        out.write_all(b"[")?;
        for (index, span) in offsets.spans().iter().enumerate() {
            out.write_all(&self.digits[place(span.start) + usize::from(index == 0)..place(span.end)])?;
        }
        out.write_all(b"]")
    }
}
