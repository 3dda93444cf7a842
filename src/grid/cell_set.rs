//! A set of cells that gives up its lowest quickly.

/// A bit for each cell, then a bit for each word of those that is not empty, and so on up.
pub struct CellSet {
    levels: [Vec<u64>; 5],
}

impl CellSet {
    pub fn new(cell_count: usize) -> Self {
        Self { levels: std::array::from_fn(|level| vec![0; (cell_count >> (6 * level + 6)) + 1]) }
    }

    #[inline]
    pub fn insert(&mut self, mut index: usize) {
        for level in &mut self.levels {
            level[index / 64] |= 1 << (index % 64);
            index /= 64;
        }
    }

    #[inline]
    pub fn pop_first(&mut self) -> Option<usize> {
        let mut first = 0;
        for level in self.levels.iter().rev() {
            first = 64 * first + std::num::NonZero::new(level[first])?.trailing_zeros() as usize;
        }
        let (mut index, mut is_emptied) = (first, true);
        for level in &mut self.levels {
            level[index / 64] &= !(u64::from(is_emptied) << (index % 64));
            (is_emptied, index) = (level[index / 64] == 0, index / 64);
        }
        Some(first)
    }
}
