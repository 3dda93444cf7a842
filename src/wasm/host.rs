//! The services of `crate::host`, borrowed from JavaScript.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    pub fn number_to_text(number: f64) -> String;

    #[wasm_bindgen(js_name = Number)]
    fn to_number(text: &str) -> f64;
}

pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

pub fn text_to_number(text: &str) -> Option<f64> {
    // `Number` also takes blank text and hexadecimal, which Rust does not.
    let is_decimal = text.bytes().all(|byte| b"0123456789.+-eE".contains(&byte));
    Some(to_number(text)).filter(|number| is_decimal && !text.is_empty() && !number.is_nan())
}
