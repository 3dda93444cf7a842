//! A grid that is being read, cell by cell.

use super::lines::Line;
use crate::error::grouped;
use crate::grid::{Kind, Layout};
use crate::limits::MAX_PARSED_CELLS;
use crate::solve::Search;
use crate::{Error, FLOOR, Maze, Result, WALL};

// What a character can stand for, after floor and wall.
pub const START: u8 = 2;
pub const EXIT: u8 = 4;
pub const UNKNOWN: u8 = 8;

// The markers that people write.
pub const STARTS: &str = "SPs";
pub const EXITS: &str = "EBGFe";

/// What each byte stands for.
pub struct Alphabet {
    meanings: [u8; 256],
    /// Completes "… is not a cell; …".
    help: &'static str,
}

impl Alphabet {
    /// From the characters for floor, wall, start and exit.
    pub fn new(groups: [&str; 4], help: &'static str) -> Self {
        let mut meanings = [UNKNOWN; 256];
        for (letters, meaning) in groups.into_iter().zip([FLOOR, WALL, START, EXIT]) {
            letters.bytes().for_each(|letter| meanings[usize::from(letter)] = meaning);
        }
        Self { meanings, help }
    }

    #[inline]
    pub fn meaning(&self, letter: u8) -> u8 {
        self.meanings[usize::from(letter)]
    }
}

pub fn check_size(cols: usize, rows: usize) -> Result<()> {
    let count = cols as u64 * rows as u64;
    if (1..=MAX_PARSED_CELLS.into()).contains(&count) {
        return Ok(());
    }
    let most = grouped(MAX_PARSED_CELLS.into());
    Err(Error::Range(format!("the grid has {cols}×{rows} cells; it must have from 1 to {most}")))
}

pub struct Sheet {
    alphabet: Alphabet,
    cols: usize,
    /// Floor until it is written.
    pub cells: Vec<u8>,
    start: Option<usize>,
    exits: Vec<usize>,
}

impl Sheet {
    pub fn new(alphabet: Alphabet, cols: usize, rows: usize) -> Result<Self> {
        check_size(cols, rows)?;
        Ok(Self { alphabet, cols, cells: vec![FLOOR; cols * rows], start: None, exits: Vec::new() })
    }

    /// Reads the character `at` a place in a line into a cell, which stays wall if it is wall.
    #[inline]
    pub fn read(&mut self, cell: usize, line: &Line, at: usize) -> Result<()> {
        let meaning = self.alphabet.meaning(line.text.as_bytes()[at]);
        self.cells[cell] |= meaning & WALL;
        if meaning > WALL { self.read_marker(meaning, cell, line, at) } else { Ok(()) }
    }

    #[cold]
    fn read_marker(&mut self, meaning: u8, cell: usize, line: &Line, at: usize) -> Result<()> {
        match meaning {
            START if self.start.is_some() => {
                return Err(line.error(at, "this is a second start; a maze has one"));
            }
            START => self.start = Some(cell),
            EXIT => self.exits.push(cell),
            _ => return Err(line.unknown(at, self.alphabet.help)),
        }
        Ok(())
    }

    /// Reads a line from `indent` on into row `y`, a cell for each character.
    pub fn read_row(
        &mut self,
        y: usize,
        line: &Line,
        indent: usize,
        may_be_short: bool,
    ) -> Result<()> {
        let letters = line.trimmed().get(indent..).unwrap_or_default();
        let (first, mut seen) = (y * self.cols, 0);
        for (cell, &letter) in self.cells[first..][..self.cols].iter_mut().zip(letters) {
            let meaning = self.alphabet.meaning(letter);
            *cell = meaning & WALL;
            seen |= meaning;
        }
        if seen > WALL {
            for x in 0..letters.len().min(self.cols) {
                self.read(first + x, line, indent + x)?;
            }
        }
        if may_be_short {
            Ok(())
        } else {
            self.check_length(line, indent + letters.len().min(self.cols), letters.len())
        }
    }

    /// Refuses a row of `count` cells that should have more or fewer, pointing `at` its end.
    pub fn check_length(&self, line: &Line, at: usize, count: usize) -> Result<()> {
        if count == self.cols {
            return Ok(());
        }
        Err(line
            .error(at, &format!("this row has {count} cells, but the maze is {} wide", self.cols)))
    }

    pub fn finish(self, kind: Kind) -> Result<Maze> {
        let Self { cols, mut cells, start, exits, .. } = self;
        // A marker written into a fence, as in `+-S-+`, is a gap in it.
        start.iter().chain(&exits).for_each(|&marked| cells[marked] = FLOOR);
        let layout = Layout::of_cells(kind, cols, cells.len() / cols);
        let is_exit = |cell| exits.binary_search(&cell).is_ok();
        let first_floor = || (0..cells.len()).find(|&cell| cells[cell] == FLOOR && !is_exit(cell));
        let start = start.or_else(first_floor).or(exits.first().copied());
        let start = start
            .ok_or_else(|| Error::Syntax("the maze is all wall; it needs some floor".into()))?;
        let mut exit = exits.first().copied();
        if exits.len() > 1 {
            let last =
                Search::new(&layout, &cells).breadth_first(start, |visit| is_exit(visit.cell()));
            exit = Some(last.cell()).filter(|&cell| is_exit(cell)).or(exit);
        }
        Ok(Maze::new(layout, cells, start, exit))
    }
}
