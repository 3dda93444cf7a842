//! The one reader and validator that every group of options goes through.

use super::value::{Bounds, Entry, Fault, OptionValue, Value};
use crate::{Error, Result};

/// One option of any type, set or not.
pub trait Slot {
    fn fill(&mut self, name: &str, value: &Value, bounds: Bounds) -> Result<()>;
    fn check(&self, name: &str, bounds: Bounds) -> Result<()>;
    fn value(&self) -> Option<Value>;
}

impl<T: OptionValue> Slot for Option<T> {
    fn fill(&mut self, name: &str, value: &Value, bounds: Bounds) -> Result<()> {
        *self = Some(read(name, value, bounds)?);
        Ok(())
    }

    fn check(&self, name: &str, bounds: Bounds) -> Result<()> {
        match self {
            Some(set) if !set.fits(bounds) => {
                Err(refusal(Fault::Range, name, &T::allowed(bounds), &set.write()))
            }
            _ => Ok(()),
        }
    }

    fn value(&self) -> Option<Value> {
        self.as_ref().map(T::write)
    }
}

/// Reads one named value.
pub fn read<T: OptionValue>(name: &str, value: &Value, bounds: Bounds) -> Result<T> {
    T::read(value, bounds).map_err(|fault| refusal(fault, name, &T::allowed(bounds), value))
}

fn refusal(fault: Fault, name: &str, allowed: &str, value: &Value) -> Error {
    let message = format!("{name} must be {allowed}; got {}", value.quoted());
    match fault {
        Fault::Type => Error::Type(message),
        Fault::Range => Error::Range(message),
    }
}

/// A group of options, as `options!` declares it.
pub trait Fields {
    fn table(&self) -> &'static [(&'static str, Bounds)];
    fn slot(&self, index: usize) -> &dyn Slot;
    fn slot_mut(&mut self, index: usize) -> &mut dyn Slot;
}

pub fn check(group: &dyn Fields) -> Result<()> {
    let mut rows = group.table().iter().enumerate();
    rows.try_for_each(|(index, (name, bounds))| group.slot(index).check(name, *bounds))
}

/// The options that are set.
pub fn entries(groups: &[&dyn Fields]) -> Vec<Entry> {
    let mut entries = Vec::new();
    for group in groups {
        for (index, (name, _)) in group.table().iter().enumerate() {
            entries.extend(group.slot(index).value().map(|value| ((*name).into(), value)));
        }
    }
    entries
}

pub fn names(groups: &[&dyn Fields]) -> Vec<&'static str> {
    groups.iter().flat_map(|group| group.table()).map(|(name, _)| *name).collect()
}

/// Sets the option called `name` in whichever group has it.
pub fn set(groups: &mut [&mut dyn Fields], name: &str, value: &Value) -> Result<()> {
    for group in groups.iter_mut() {
        let table = group.table();
        if let Some(index) = table.iter().position(|(known, _)| *known == name) {
            return group.slot_mut(index).fill(name, value, table[index].1);
        }
    }
    let known = names(&groups.iter().map(|group| &**group).collect::<Vec<_>>());
    let hint = closest(name, &known).map(|near| format!(" (did you mean {near}?)"));
    Err(Error::Type(format!(
        "unknown option {}{}, set to {}; the options are {}",
        Value::from(name).quoted(),
        hint.unwrap_or_default(),
        value.quoted(),
        known.join(", ")
    )))
}

/// The known name that `name` is a misspelling of: one slip in a short name, two in a long one.
pub fn closest(name: &str, known: &[&'static str]) -> Option<&'static str> {
    known.iter().copied().find(|known| {
        let slips = if known.len() > 6 { 2 } else { 1 };
        name.len().abs_diff(known.len()) <= slips && strsim::osa_distance(name, known) <= slips
    })
}
