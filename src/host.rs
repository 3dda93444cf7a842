//! Services that JavaScript has built in. `wasm::host` replaces this module in the npm
//! package, which then carries no Unicode tables, float printer, sines or JSON parser.

use serde_json::Value as Json;
use unicode_normalization::UnicodeNormalization;

use crate::options::{Value, whole};

pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

pub fn number_to_text(number: f64) -> String {
    number.to_string()
}

pub fn text_to_number(text: &str) -> Option<f64> {
    text.parse().ok()
}

pub fn json_to_value(text: &str) -> Result<Value, String> {
    fn convert(json: Json) -> Value {
        match json {
            Json::Null => Value::Other("null"),
            Json::Bool(flag) => Value::Bool(flag),
            Json::Number(number) => Value::Number(number.as_f64().unwrap_or(f64::NAN)),
            Json::String(text) => text.into(),
            Json::Array(items) => Value::List(items.into_iter().map(convert).collect()),
            Json::Object(entries) => Value::Record(
                entries.into_iter().map(|(name, it)| (name.into(), convert(it))).collect(),
            ),
        }
    }
    serde_json::from_str(text).map(convert).map_err(|error| error.to_string())
}

pub fn value_to_json(value: &Value) -> String {
    fn convert(value: &Value) -> Json {
        match value {
            Value::Other(_) => Json::Null,
            Value::Bool(flag) => (*flag).into(),
            Value::Number(number) => whole(*number).map_or_else(|| (*number).into(), Json::from),
            Value::Text(text) => text.as_ref().into(),
            Value::List(items) => items.iter().map(convert).collect(),
            Value::Record(entries) => {
                entries.iter().map(|(name, it)| (name.as_ref(), convert(it))).collect()
            }
        }
    }
    convert(value).to_string()
}

pub fn sin_cos(angle: f64) -> (f64, f64) {
    angle.sin_cos()
}
