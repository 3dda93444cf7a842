//! Union-find over whole numbers.

/// Each member points toward the one that stands for its set.
///
/// Random joins defeat branch prediction, so it has almost no branches.
pub struct DisjointSets {
    /// The parent and, in a root's top bits, a rank no less than the depth below it.
    links: Vec<u32>,
}

const PARENT: u32 = (1 << 27) - 1;

impl DisjointSets {
    pub fn new(count: usize) -> Self {
        debug_assert!(count <= PARENT as usize);
        Self { links: (0..count as u32).collect() }
    }

    #[inline]
    fn above(&self, member: usize) -> usize {
        (self.links[member] & PARENT) as usize
    }

    /// The member that stands for a member's set.
    #[inline]
    pub fn root_of(&self, mut member: usize) -> usize {
        while self.above(member) != member {
            member = self.above(member);
        }
        member
    }

    /// The same, and shortens the way for next time.
    #[inline]
    fn find(&mut self, member: usize) -> usize {
        // Three steps nearly always arrive, and taking them blindly is cheaper than asking.
        let parent = self.above(member);
        let root = self.root_of(self.above(self.above(parent)));
        (self.links[member], self.links[parent]) = (self.links[root], self.links[root]);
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
        let (link_a, link_b) = (self.links[a], self.links[b]);
        let grows = (link_a ^ link_b <= PARENT) & (a != b);
        let link = link_a.max(link_b) + u32::from(grows) * (PARENT + 1);
        (self.links[a], self.links[b]) = (link, link);
        (link & PARENT) as usize
    }
}
