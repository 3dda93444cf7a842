//! Places the exit.

use crate::grid::{rooms_in_ring, with_grid};
use crate::rng::{Rng, Stream};
use crate::solve::{Search, Visit};
use crate::{Exit, Maze, Seed, Shape};

impl Maze {
    pub(super) fn find_exit(&self) -> usize {
        let layout = &self.layout;
        let usual = if layout.mask.is_some() { Exit::Corner } else { Exit::Farthest };
        match self.options().and_then(|options| options.exit).unwrap_or(usual) {
            Exit::Farthest => self.farthest_from(self.start).cell(),
            Exit::Outline => with_grid!(layout, |grid| {
                Search::new(grid, &self.cells)
                    .farthest(self.start, |cell| layout.is_on_outline(cell))
                    .cell()
            }),
            Exit::Corner => self.opposite_corner(),
            Exit::Random => self.random_room(),
            Exit::At(point) => point.y as usize * layout.cols + point.x as usize,
        }
    }

    pub(super) fn farthest_from(&self, cell: usize) -> Visit {
        with_grid!(&self.layout, |grid| Search::new(grid, &self.cells).farthest(cell, |_| true))
    }

    fn opposite_corner(&self) -> usize {
        let far_end = |at: usize, count: usize| if 2 * at < count { count - 1 } else { 0 };
        let (layout, (x, y)) = (&self.layout, self.layout.room_position(self.start));
        if layout.is_plain() {
            return layout.room_cell(far_end(x, layout.width), far_end(y, layout.height));
        } else if layout.shape == Shape::Circle {
            // Whole numbers only: sines differ a little between platforms.
            let outward = x * (layout.width / rooms_in_ring(y));
            return layout
                .room_cell((outward + layout.width / 2) % layout.width, layout.height - 1);
        }
        let ([from_x, from_y], mut best) = (layout.centre(self.start), (0.0, self.start));
        layout.each_room(|room| {
            let [across, down] = layout.centre(room);
            let squared = (across - from_x) * (across - from_x) + (down - from_y) * (down - from_y);
            if squared > best.0 {
                best = (squared, room);
            }
        });
        best.1
    }

    fn random_room(&self) -> usize {
        let mut others = Vec::new();
        self.layout.each_room(|room| others.extend((room != self.start).then_some(room as u32)));
        if others.is_empty() {
            return self.start;
        }
        let mut rng = Rng::new(self.seed().map_or(0, Seed::key), Stream::Exit);
        others[rng.below(others.len())] as usize
    }
}
