//! The handle behind JavaScript's `MazeAnimator`.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use super::convert::{JsResult, options_to_js, read_options, scalar};
use super::maze::MazeClass;
use crate::options;
use crate::paint::css_color;
use crate::{Animation, MazeAnimator, Options, Palette, Theme};

#[wasm_bindgen]
pub struct Animator {
    inner: MazeAnimator,
}

/// A number of steps. `Infinity` and other large numbers mean all of them.
fn step_count(name: &str, value: &JsValue) -> JsResult<usize> {
    let value = match value.as_f64() {
        Some(number) if number > f64::from(u32::MAX) => return Ok(usize::MAX),
        _ => scalar(value)?,
    };
    Ok(options::read::<u32>(name, &value, options::ANY_COUNT)? as usize)
}

#[wasm_bindgen]
impl Animator {
    pub fn record(options: &JsValue) -> JsResult<Animator> {
        let (mut read, mut animation) = (Options::new(), Animation::new());
        read_options(options, &mut [&mut read, &mut animation])?;
        Ok(Self { inner: MazeAnimator::with(&read, &animation)? })
    }

    pub fn maze(&self, class: &MazeClass) -> JsValue {
        class.wrap(self.inner.maze())
    }

    pub fn options(&self) -> JsValue {
        options_to_js(&self.inner.recipe())
    }

    pub fn cols(&self) -> usize {
        self.inner.maze().cols()
    }

    pub fn step(&self) -> usize {
        self.inner.step()
    }

    pub fn steps(&self) -> usize {
        self.inner.steps()
    }

    pub fn seek(&mut self, step: &JsValue) -> JsResult<()> {
        self.inner.seek(step_count("step", step)?);
        Ok(())
    }

    pub fn advance(&mut self, steps: &JsValue) -> JsResult<Uint32Array> {
        Ok(self.inner.advance(step_count("steps", steps)?).as_flattened().into())
    }

    /// The next few events, without moving past them.
    pub fn peek(&self, count: usize) -> Uint32Array {
        let remaining = self.inner.remaining();
        remaining[..count.min(remaining.len())].as_flattened().into()
    }

    pub fn skip(&mut self, count: usize) {
        if let Some(before_last) = count.checked_sub(1) {
            self.inner.nth(before_last);
        }
    }

    pub fn caption(&self, language: &JsValue) -> JsResult<Option<String>> {
        Ok(self.inner.caption(options::read("language", &scalar(language)?, options::ANY_COUNT)?))
    }

    /// The classic colour of an event's second word.
    pub fn color(&self, paint: u32) -> String {
        let palette = Palette::new(Theme::Classic).fitted_to(&self.inner);
        css_color(palette.colors[usize::from(palette.shade(paint))])
    }
}
