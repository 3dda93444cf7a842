//! Options as `name=value&name=value` text.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Entry, Fields, Value, set};
use crate::{Error, Result};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b',');

pub fn write(entries: &[Entry]) -> String {
    let mut query = String::with_capacity(96);
    for (name, value) in entries {
        if !query.is_empty() {
            query.push('&');
        }
        query.push_str(name);
        query.push('=');
        query.extend(utf8_percent_encode(&value.to_text(), ESCAPED));
    }
    query
}

pub fn read(query: &str, groups: &mut [&mut dyn Fields]) -> Result<()> {
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (name, escaped) = pair.split_once('=').unwrap_or((pair, ""));
        let text = percent_decode_str(escaped).decode_utf8().map_err(|_| {
            let (name, escaped) = (Value::from(name).quoted(), Value::from(escaped).quoted());
            Error::Range(format!("{name} has a broken %-escape; got {escaped}"))
        })?;
        set(groups, name, &Value::Text(text.into_owned()))?;
    }
    Ok(())
}
