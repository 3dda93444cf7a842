//! Mazes as text and JSON, in and out.

mod fences;
mod json;
mod lines;
mod moving_ai;
mod sheet;
mod symbols;
mod text;

pub(crate) use json::read_chambers;
pub(crate) use lines::line_end;
pub(crate) use sheet::check_size;
pub use text::TextOptions;

use crate::error::grouped;
use crate::limits::MAX_TEXT_BYTES;
use crate::options::{Bounds, Fault, OptionValue, Value};
use crate::{Error, FLOOR, IS_EMBED, Maze, Result, host};

/// Reads a maze from [`Maze::to_text`] or [`Maze::to_json`], a hand-drawn grid, a `+--+` or
/// `o---o` drawing, or a Moving AI map.
///
/// With no markers, the start is the first floor cell and the exit is the farthest from it.
///
/// ```
/// let maze = maze_animator::parse("S.#\n#.E")?;
/// assert_eq!(maze.solve().map(|route| route.cells().len()), Some(4));
/// # Ok::<(), maze_animator::Error>(())
/// ```
pub fn parse(text: &str) -> Result<Maze> {
    check_length(text.len())?;
    let text = text.trim_start_matches('\u{feff}');
    if json::is_json(text) {
        let broken = |reason| Error::Syntax(format!("the JSON is broken: {reason}"));
        return json::read(&host::json_to_value(text).map_err(broken)?);
    }
    parse_drawing(text)
}

fn parse_drawing(text: &str) -> Result<Maze> {
    let text = lines::plain(text);
    let lines = lines::split(&text)?;
    moving_ai::read(&lines)
        .or_else(|| fences::read(&lines))
        .unwrap_or_else(|| symbols::read(&lines))
}

pub(crate) fn check_length(bytes: usize) -> Result<()> {
    if bytes <= MAX_TEXT_BYTES as usize {
        return Ok(());
    }
    let (bytes, most) = (grouped(bytes as u64), grouped(MAX_TEXT_BYTES.into()));
    Err(Error::Range(format!("the text has {bytes} bytes; the most to read is {most}")))
}

impl std::str::FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        parse(text)
    }
}

impl OptionValue for Maze {
    fn read(value: &Value, _: Bounds) -> std::result::Result<Self, Fault> {
        match value {
            Value::Text(text) if IS_EMBED => symbols::read_exact(text).map_err(Fault::Within),
            _ if IS_EMBED => Err(Fault::Type),
            Value::Text(text) => parse(text).map_err(Fault::Within),
            Value::Record(_) | Value::List(_) => json::read(value).map_err(Fault::Within),
            _ => Err(Fault::Type),
        }
    }

    fn write(&self) -> Value {
        // Text is shorter, and all that the embed reads, but cannot show everything.
        let has_ends = self.start != self.exit_cell()
            && self.cells[self.start] | self.cells[self.exit_cell()] == FLOOR;
        match self.to_text() {
            Ok(text) if has_ends && self.options.is_none() || IS_EMBED => text.into(),
            _ if IS_EMBED => "".into(),
            _ => self.to_json().into(),
        }
    }

    fn allowed(_: Bounds) -> String {
        "a maze, or text that parse() reads".into()
    }
}
