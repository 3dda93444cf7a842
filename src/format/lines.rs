//! Cuts text into numbered lines, as people save it.

use std::borrow::Cow;

use crate::error::grouped;
use crate::limits::MAX_SIDE;
use crate::options::Value;
use crate::{Error, Result};

/// Enough for the tallest maze, double-spaced.
const MOST_LINES: usize = 5 * MAX_SIDE as usize;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// Without its line end.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn is_blank(&self) -> bool {
        self.trimmed().is_empty()
    }

    /// Without trailing space.
    pub fn trimmed(&self) -> &'a [u8] {
        self.text.as_bytes().trim_ascii_end()
    }

    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_ascii_start().len()
    }

    /// `at` counts from 0. Whatever comes before a fault is ASCII, so bytes and columns agree.
    pub fn error(&self, at: usize, problem: &str) -> Error {
        Error::Syntax(format!("line {}, column {}: {problem}", self.number, at + 1))
    }

    pub fn unknown(&self, at: usize, allowed: &str) -> Error {
        let letter = self.text.get(at..).and_then(|rest| rest.chars().next()).unwrap_or('?');
        let name = match letter {
            '\t' => "a tab".into(),
            '\0' | '\u{fffd}' => return self.error(at, "this is not UTF-8 text; save it as UTF-8"),
            _ => Value::from(letter.to_string()).quoted(),
        };
        self.error(at, &format!("{name} is not a cell; {allowed}"))
    }
}

/// The text with block characters as `#`, and no-break spaces as spaces.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let plain = |letter| match letter {
        '█' | '■' => '#',
        '\u{a0}' => ' ',
        other => other,
    };
    text.chars().map(plain).collect()
}

/// A line feed, unless the text has only carriage returns.
pub fn line_end(text: &str) -> char {
    if text.trim_ascii_end().as_bytes().contains(&b'\n') { '\n' } else { '\r' }
}

pub fn split(text: &str) -> Result<Vec<Line<'_>>> {
    if text.trim_ascii().is_empty() {
        return Err(Error::Syntax("the text is empty".into()));
    }
    let numbered = (1..).zip(text.split(line_end(text))).take(MOST_LINES + 1);
    let lines: Vec<Line> = numbered
        .map(|(number, text)| Line { number, text: text.trim_end_matches(['\r', '\n']) })
        .collect();
    if lines.len() > MOST_LINES {
        return Err(Error::Range(format!(
            "the most lines to read is {}",
            grouped(MOST_LINES as u64)
        )));
    }
    Ok(lines)
}
