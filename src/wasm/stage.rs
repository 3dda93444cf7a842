//! One animation on one canvas, for the page and the embed.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::convert::{JsResult, options_to_js, read_options, to_js};
use crate::animate::Subject;
use crate::game::Game;
use crate::options::{Value, closest, names, to_record};
use crate::paint::rgb;
use crate::view::View;
use crate::{Animation, MazeAnimator, Options, Palette, Role, Screen};

#[wasm_bindgen]
pub struct Stage {
    animator: MazeAnimator,
    screen: Option<Screen>,
    game: Option<Game>,
}

/// Whether an attribute is one of the player's options, or a slip of the keys away from one.
#[wasm_bindgen(js_name = resemblesOption)]
pub fn resembles_option(name: &str) -> bool {
    closest(name, &names(&[&Options::new(), &Animation::new(), &View::new()])).is_some()
}

fn read_all(options: &JsValue) -> JsResult<(Options, Animation, View)> {
    let (mut read, mut animation, mut view) = (Options::new(), Animation::new(), View::new());
    read_options(options, &mut [&mut read, &mut animation, &mut view])?;
    Ok((read, animation, view))
}

/// Checks options without recording anything. Returns the maze's width over its height, and the
/// options of the view.
#[wasm_bindgen]
pub fn preview(options: &JsValue) -> JsResult<JsValue> {
    let (read, animation, view) = read_all(options)?;
    let [across, down] = Subject::new(&read, &animation)?.layout().extent();
    let view = to_record(&[&view]);
    Ok(to_js(&Value::record([("aspect", Value::Number(across / down)), ("view", view)])))
}

#[wasm_bindgen]
impl Stage {
    pub fn record(options: &JsValue) -> JsResult<Stage> {
        let (read, animation, _) = read_all(options)?;
        Ok(Self { animator: MazeAnimator::with(&read, &animation)?, screen: None, game: None })
    }

    pub fn options(&self) -> JsValue {
        options_to_js(&self.animator.recipe())
    }

    pub fn steps(&self) -> usize {
        self.animator.steps()
    }

    #[wasm_bindgen(js_name = makingSteps)]
    pub fn making_steps(&self) -> usize {
        self.animator.making_steps()
    }

    /// The drawing's width and height, then the middles of the start and the exit.
    pub fn landmarks(&self) -> Vec<f64> {
        let (maze, layout) = (self.animator.maze(), &self.animator.maze().layout);
        [layout.extent(), layout.centre(maze.start), layout.centre(maze.exit_cell())].concat()
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&mut self) {
        self.game = Some(Game::new(self.animator.maze()));
    }

    pub fn walk(&mut self, across: f64, down: f64, runs: bool) {
        if let Some(game) = &mut self.game {
            game.walk(self.animator.maze(), [across, down], runs);
        }
    }

    /// The score, and the middles of the player's cell and the hint's.
    pub fn game(&self) -> JsValue {
        let (Some(game), maze) = (&self.game, self.animator.maze()) else { return JsValue::NULL };
        let centre = |cell| Value::List(maze.layout.centre(cell).map(Value::Number).into());
        to_js(&Value::record([
            ("moves", game.moves.into()),
            ("shortest", game.shortest.map_or(Value::Other("null"), Value::from)),
            ("isWon", Value::Bool(game.is_won())),
            ("ahead", Value::List(game.hint(maze).into_iter().map(centre).collect())),
        ]))
    }

    pub fn seek(&mut self, step: usize) {
        self.animator.seek(step);
    }

    #[wasm_bindgen(js_name = timeAt)]
    pub fn time_at(&self, step: usize) -> f64 {
        self.animator.pace().time_at(step)
    }

    #[wasm_bindgen(js_name = stepAt)]
    pub fn step_at(&self, ms: f64) -> usize {
        self.animator.pace().step_at(ms)
    }

    /// Prepares a picture for a box of device pixels, and returns the size for its canvas.
    /// `colors` holds `0xRRGGBB` for each role, or -1 to keep the theme's.
    pub fn fit(
        &mut self,
        width: u32,
        height: u32,
        theme: &str,
        colors: &[i32],
    ) -> JsResult<Vec<u32>> {
        let mut palette = Palette::new(theme.parse()?).fitted_to(&self.animator);
        for (&role, &color) in Role::ALL.iter().zip(colors).filter(|(_, color)| **color >= 0) {
            palette.colors[role as usize] = rgb(color as u32);
        }
        self.screen = None;
        let screen = self.screen.insert(Screen::new(&self.animator, palette, [width, height]));
        Ok(screen.size().map(|pixels| pixels as u32).into())
    }

    /// Hands the canvas whatever has changed since the last call.
    pub fn draw(&mut self, context: &CanvasRenderingContext2d) -> JsResult<()> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        let Some(changed) = screen.update(&self.animator) else { return Ok(()) };
        let [left, top, width, height] = changed.map(|pixels| pixels as f64);
        let pixels = Clamped(screen.pixels().as_flattened());
        let frame = ImageData::new_with_u8_clamped_array(pixels, screen.size()[0] as u32)?;
        context.put_image_data_with_dirty_x_and_dirty_y_and_dirty_width_and_dirty_height(
            &frame, 0.0, 0.0, left, top, width, height,
        )
    }
}
