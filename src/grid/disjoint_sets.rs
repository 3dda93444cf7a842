//! Union-find over whole numbers.

/// Each member points to a higher member of its set, or to itself.
pub struct DisjointSets {
    parents: Vec<u32>,
}

impl DisjointSets {
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect() }
    }

    /// The highest member of a member's set, which stands for it.
    #[inline]
    pub fn find(&mut self, mut member: usize) -> usize {
        loop {
            let above = self.parents[member] as usize;
            let higher = self.parents[above];
            if above == higher as usize {
                return above;
            }
            self.parents[member] = higher;
            member = higher as usize;
        }
    }

    /// Hangs the set that `root` stands for below a member that is no lower.
    #[inline]
    pub fn attach(&mut self, root: usize, member: usize) {
        self.parents[root] = member as u32;
    }

    /// Joins two members' sets, or returns false if they were one already.
    ///
    /// Rem's algorithm: it climbs from both members at once, and stops where they meet.
    #[inline]
    pub fn join(&mut self, mut a: usize, mut b: usize) -> bool {
        let parents = self.parents.as_mut_slice();
        loop {
            let (above_a, above_b) = (parents[a] as usize, parents[b] as usize);
            if above_a == above_b {
                return false;
            }
            let (low, other) = if above_a < above_b { (a, b) } else { (b, a) };
            let above_low = above_a.min(above_b);
            parents[low] = above_a.max(above_b) as u32;
            if above_low == low {
                return true;
            }
            (a, b) = (above_low, other);
        }
    }
}
