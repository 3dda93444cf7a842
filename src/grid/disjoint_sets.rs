//! Union-find over whole numbers.

use std::hint::select_unpredictable as select;

/// Each member points toward the one that stands for its set.
///
/// It has almost no branches, so a processor can work on several joins at once and their cache
/// misses overlap.
pub struct DisjointSets {
    parents: Vec<u32>,
    /// No less than the depth below each root.
    ranks: Vec<u8>,
}

impl DisjointSets {
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect(), ranks: vec![0; count] }
    }

    /// The member that stands for a member's set.
    #[inline]
    pub fn find(&mut self, member: usize) -> usize {
        let above = |member: usize| self.parents[member] as usize;
        // Three steps nearly always arrive, and taking them blindly is cheaper than asking.
        let parent = above(member);
        let mut root = above(above(parent));
        while above(root) != root {
            root = above(root);
        }
        (self.parents[member], self.parents[parent]) = (root as u32, root as u32);
        root
    }

    /// Joins two members' sets, or returns false if they were one already.
    #[inline]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.join_roots(a, b);
        a != b
    }

    /// Returns whichever of two roots now stands for both.
    #[inline]
    pub fn join_roots(&mut self, a: usize, b: usize) -> usize {
        let (rank_a, rank_b) = (self.ranks[a], self.ranks[b]);
        let deeper = select(rank_a < rank_b, b, a);
        self.parents[a ^ b ^ deeper] = deeper as u32;
        self.ranks[deeper] = rank_a.max(rank_b) + u8::from((rank_a == rank_b) & (a != b));
        deeper
    }
}
