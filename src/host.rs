//! Text services that JavaScript has built in. `wasm::host` replaces this module in the npm
//! package, which then carries no Unicode tables, float printer or JSON parser.

use unicode_normalization::UnicodeNormalization;

pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

pub fn number_to_text(number: f64) -> String {
    number.to_string()
}

pub fn text_to_number(text: &str) -> Option<f64> {
    text.parse().ok()
}
