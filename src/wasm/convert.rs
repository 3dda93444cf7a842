//! JavaScript values to Rust ones, and back.

use js_sys::{Array, Object, RangeError, Reflect, SyntaxError, TypeError};
use wasm_bindgen::prelude::*;

use super::maze::{JsMaze, byte_array};
use crate::error::grouped;
use crate::format::check_length;
use crate::grid::{check_mask_size, wrong_pixel_count};
use crate::options::query::take_until;
use crate::options::{self, Fields, OptionValue, Value};
use crate::{Error, Mask};

pub type JsResult<T> = Result<T, JsValue>;

// Whatever may run the caller's code is caught: an exception must not unwind through wasm.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    pub fn is_list(value: &JsValue) -> JsResult<bool>;

    #[wasm_bindgen(catch, js_namespace = ArrayBuffer, js_name = isView)]
    pub fn is_view(value: &JsValue) -> JsResult<bool>;

    #[wasm_bindgen(catch, js_namespace = Object)]
    fn keys(value: &JsValue) -> JsResult<Array>;

    #[wasm_bindgen(catch, js_name = String)]
    fn to_text(value: &JsValue) -> JsResult<String>;
}

#[wasm_bindgen(module = "/src/wasm/flatten.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn flatten(object: &JsValue) -> JsResult<String>;
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        match error {
            Error::Range(_) => RangeError::new(&message).into(),
            Error::Type(_) => TypeError::new(&message).into(),
            Error::Syntax(_) => SyntaxError::new(&message).into(),
            Error::GaveUp(_) => {
                let error = js_sys::Error::new(&message);
                error.set_name("GaveUpError");
                error.into()
            }
        }
    }
}

pub fn property(object: &JsValue, name: &str) -> JsResult<JsValue> {
    Reflect::get(object, &name.into())
}

/// Fills groups of options from an object, or leaves them if it is `undefined`.
pub fn read_options(object: &JsValue, groups: &mut [&mut dyn Fields]) -> JsResult<()> {
    if object.is_undefined() {
        return Ok(());
    }
    let not_options =
        |got: Value| Error::Type(format!("options must be a plain object; got {}", got.quoted()));
    if !object.is_object() {
        return Err(not_options(option_value(object)?).into());
    }
    let flat = flatten(object)?;
    if flat.is_empty() && Reflect::has(object, &js_sys::Symbol::iterator())? {
        return Err(not_options(Value::Other("a collection")).into());
    }
    let mut rest = flat.as_str();
    while !rest.is_empty() {
        let (name, field) = (take_until(&mut rest, 0), take_until(&mut rest, 0));
        let value = match field.split_at_checked(1).unwrap_or_default() {
            ("t", text) => text.into(),
            ("n", digits) => Value::Number(digits.parse::<i64>().unwrap_or_default() as f64),
            _ if name == "mask" && !crate::IS_EMBED => mask_value(&property(object, name)?)?,
            _ if name == "maze" && !crate::IS_EMBED => maze_value(&property(object, name)?)?,
            _ => option_value(&property(object, name)?)?,
        };
        options::set(groups, name, &value)?;
    }
    Ok(())
}

/// One group of options from an object.
pub fn options_of<Group: Fields + Default>(object: &JsValue) -> JsResult<Group> {
    let mut group = Group::default();
    read_options(object, &mut [&mut group])?;
    Ok(group)
}

/// Reads no deeper than an option can be, so a game's own `player` object serves as a cell.
pub fn option_value(value: &JsValue) -> JsResult<Value> {
    /// Longer than any list that an option takes.
    const LONGEST_LIST: u32 = 64;
    if !value.is_object() {
        return scalar(value);
    }
    if is_list(value)? {
        let count = property(value, "length")?.as_f64().unwrap_or_default() as u32;
        let items = (0..count.min(LONGEST_LIST)).map(|at| scalar(&Reflect::get_u32(value, at)?));
        return Ok(Value::List(items.collect::<JsResult<_>>()?));
    }
    let (x, y) = (property(value, "x")?, property(value, "y")?);
    if x.is_undefined() && y.is_undefined() {
        return scalar(value);
    }
    Ok(Value::record([("x", scalar(&x)?), ("y", scalar(&y)?)]))
}

/// Text as it is, or pixels in the mask's compact form.
fn mask_value(value: &JsValue) -> JsResult<Value> {
    let data = if value.is_object() { byte_array(property(value, "data")?)? } else { None };
    let Some(data) = data else { return scalar(value) };
    let size =
        |name, label| argument::<u32>(label, &property(value, name)?).map(|size| size as usize);
    let (width, height) = (size("width", "mask.width")?, size("height", "mask.height")?);
    // An array of the wrong length is not copied, however long it is.
    let is_whole = data.length() as usize == 4 * check_mask_size(width, height)?;
    if !is_whole {
        return Err(wrong_pixel_count(width, height, data.length() as usize).into());
    }
    Ok(Mask::from_pixels(width, height, &data.to_vec())?.write())
}

/// A maze, its saved form or its text.
pub fn maze_value(value: &JsValue) -> JsResult<Value> {
    if value.is_object() && property(value, "recipe")?.is_string() {
        return Ok(value.unchecked_ref::<JsMaze>().whole()?.to_record());
    }
    document(value)
}

/// Reads plain data, as deep as a saved maze goes.
pub fn document(value: &JsValue) -> JsResult<Value> {
    /// Bounds the work on an array that is sparse or holds itself.
    const MOST_VALUES: usize = 1 << 24;
    fn read(value: &JsValue, depth: usize, left: &mut usize) -> JsResult<Value> {
        if !value.is_object() || depth == 0 || is_view(value)? {
            return scalar(value);
        }
        let names = if is_list(value)? { None } else { Some(keys(value)?) };
        let count = property(names.as_ref().map_or(value, AsRef::as_ref), "length")?;
        let count = count.as_f64().unwrap_or_default() as u32;
        let too_many =
            || Error::Range(format!("the most values to read is {}", grouped(MOST_VALUES as u64)));
        *left = left.checked_sub(count as usize).ok_or_else(too_many)?;
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        for at in 0..count {
            match names.as_ref().and_then(|names| names.get(at).as_string()) {
                None => items.push(read(&Reflect::get_u32(value, at)?, depth - 1, left)?),
                Some(name) => {
                    let item = read(&property(value, &name)?, depth - 1, left)?;
                    entries.push((name.into(), item));
                }
            }
        }
        Ok(if names.is_some() { Value::Record(entries) } else { Value::List(items) })
    }
    read(value, 3, &mut { MOST_VALUES })
}

pub fn scalar(value: &JsValue) -> JsResult<Value> {
    Ok(if let Some(number) = value.as_f64() {
        Value::Number(number)
    } else if let Some(text) = value.dyn_ref::<js_sys::JsString>() {
        check_length(text.length() as usize)?;
        String::from(text).into()
    } else if let Some(flag) = value.as_bool() {
        Value::Bool(flag)
    } else if value.is_bigint() {
        Value::Text(to_text(value)?.into())
    } else if value.is_null() {
        Value::Other("null")
    } else if value.is_undefined() {
        Value::Other("undefined")
    } else if value.is_object() {
        Value::Other("an object")
    } else {
        Value::Other("a function or symbol")
    })
}

/// Reads an argument as if it were an option called `name`.
pub fn argument<T: options::OptionValue>(name: &str, value: &JsValue) -> JsResult<T> {
    Ok(options::read(name, &option_value(value)?, options::ANY_COUNT)?)
}

pub fn to_js(value: &Value) -> JsValue {
    match value {
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => (*number).into(),
        Value::Text(text) => JsValue::from_str(text),
        Value::List(items) => items.iter().map(to_js).collect::<Array>().into(),
        Value::Record(entries) => {
            let object = Object::new();
            for (name, value) in entries {
                // Setting a property of a new plain object cannot fail.
                let _ = Reflect::set(&object, &JsValue::from_str(name), &to_js(value));
            }
            object.into()
        }
        Value::Other(_) => JsValue::NULL,
    }
}

pub fn options_to_js(groups: &[&dyn Fields]) -> JsValue {
    to_js(&options::to_record(groups))
}
