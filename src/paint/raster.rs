//! Turns an outline into pixels.

use std::ops::Range;

use crate::grid::Spot;

/// Calls `fill` with each run of pixels whose middles lie inside a small polygon. Polygons that
/// share an edge share no pixel and leave none out.
pub fn fill_polygon(
    corners: &[Spot],
    [width, height]: [usize; 2],
    mut fill: impl FnMut(usize, Range<usize>),
) {
    let pixel = |at: f64, count: usize| ((at + 0.5) as usize).min(count);
    let (mut top, mut bottom) = (height, 0);
    for &[_, y] in corners {
        (top, bottom) = (top.min(pixel(y, height)), bottom.max(pixel(y, height)));
    }
    for y in top..bottom {
        let (mut crossings, mut count, middle) = ([0; 8], 0, y as f64 + 0.5);
        let mut before = corners[corners.len() - 1];
        for &corner in corners {
            // Always from the top, so that both polygons on an edge round alike.
            let [[x0, y0], [x1, y1]] =
                if before[1] < corner[1] { [before, corner] } else { [corner, before] };
            if y0 < middle && middle <= y1 && count < crossings.len() {
                let (x, mut at) = (pixel(x0 + (x1 - x0) * (middle - y0) / (y1 - y0), width), count);
                while at > 0 && crossings[at - 1] > x {
                    crossings[at] = crossings[at - 1];
                    at -= 1;
                }
                crossings[at] = x;
                count += 1;
            }
            before = corner;
        }
        for &[left, right] in crossings[..count].as_chunks().0 {
            if left < right {
                fill(y, left..right);
            }
        }
    }
}
