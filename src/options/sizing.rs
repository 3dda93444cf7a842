//! Turns the options of size and shape into a layout, and fills in their defaults.

use super::{Options, Purpose};
use crate::generate::Needs;
use crate::grid::{Kind, Layout, Tiling, rooms_in_ring};
use crate::limits::MAX_SIDE;
use crate::{Algorithm, Error, Mask, Result, Shape};

pub fn lay_out(options: &mut Options, algorithm: Algorithm, purpose: Purpose) -> Result<Layout> {
    if algorithm.is_map() {
        let (cols, rows) = (*options.cols.get_or_insert(51), *options.rows.get_or_insert(31));
        purpose.check_size(
            &|| format!("cols {cols} × rows {rows}"),
            u64::from(cols) * u64::from(rows),
            true,
        )?;
        return Ok(Layout::of_cells(Kind::Map, cols as usize, rows as usize));
    }
    let shape = options.shape.unwrap_or_default();
    if algorithm.needs() == Needs::Rows && (shape != Shape::Square || options.mask.is_some()) {
        let (what, others) = (
            if options.mask.is_some() { "a mask" } else { shape.name() },
            Algorithm::list(&Algorithm::takes_any_shape),
        );
        return Err(Error::Range(format!(
            "{algorithm} needs whole rows of squares; with {what}, algorithm must be one of {others}"
        )));
    }
    let tiling = if shape == Shape::Circle {
        circle(options, purpose)
    } else {
        rectangle(options, shape, purpose)
    }?;
    Ok(Layout::of_rooms(tiling, options.border == Some(true)))
}

fn circle(options: &mut Options, purpose: Purpose) -> Result<Tiling> {
    if options.width.or(options.height).is_some() || options.mask.is_some() {
        return Err(Error::Type(
            "width, height and mask do not apply to a circle; it is sized with rings".into(),
        ));
    }
    let rings = *options.rings.get_or_insert(12) as usize;
    let rooms = (0..rings).map(rooms_in_ring).sum::<usize>();
    purpose.check_size(&|| format!("rings {rings}"), rooms as u64, false)?;
    Ok(Tiling { shape: Shape::Circle, width: rooms_in_ring(rings - 1), height: rings })
}

fn rectangle(options: &mut Options, shape: Shape, purpose: Purpose) -> Result<Tiling> {
    if options.rings.is_some() {
        return Err(Error::Type(format!(
            "rings is for shape circle; {shape} is sized with width and height"
        )));
    }
    let (usual_width, usual_height) = match (&options.mask, shape) {
        (Some(mask), _) => size_of_mask(mask, shape, options.width, options.height),
        (_, Shape::Hex) => (25, 18),
        (_, Shape::Triangle) => (34, 12),
        _ => (26, 16),
    };
    let (width, height) =
        (*options.width.get_or_insert(usual_width), *options.height.get_or_insert(usual_height));
    purpose.check_size(
        &|| format!("width {width} × height {height}"),
        u64::from(width) * u64::from(height),
        false,
    )?;
    if width.max(height) > MAX_SIDE {
        super::check(options)?;
    }
    if shape == Shape::Triangle && width == 1 && height > 2 {
        return Err(Error::Range(
            "width must be at least 2 for triangles over 2 high, or they do not touch; got 1"
                .into(),
        ));
    }
    Ok(Tiling { shape, width: width as usize, height: height as usize })
}

/// A room for each character or pixel or, given one side, whatever keeps the picture's proportions.
fn size_of_mask(mask: &Mask, shape: Shape, width: Option<u32>, height: Option<u32>) -> (u32, u32) {
    let room_aspect = match shape {
        Shape::Hex => 1.155,
        Shape::Triangle => 0.577,
        _ => 1.0,
    };
    let aspect = mask.width as f64 / mask.height as f64 / room_aspect;
    let rooms = |count: f64| ((count + 0.5) as u32).max(1);
    (
        height.map_or(mask.width as u32, |height| rooms(f64::from(height) * aspect)),
        width.map_or(mask.height as u32, |width| rooms(f64::from(width) / aspect)),
    )
}
