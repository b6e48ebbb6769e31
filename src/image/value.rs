//! A tag's value, in every spelling that people and gateways give it.

use super::board::BoardReader;
use serde_json::{Number, Value};

/// What a value should have been, to follow the words "must be".
pub type Expected = &'static str;

/// The type of a tag.
pub trait TagValue: Clone {
    fn read(value: &Value, boards: &mut BoardReader) -> Result<Self, Expected>;

    /// A value that reads back as this one.
    fn write(&self) -> Value;
}

/// A whole number, written `30`, `30.0` or `"30"`.
pub(super) fn integer(value: &Value) -> Option<i128> {
    let number: Number = match value {
        Value::Number(number) => number.clone(),
        Value::String(text) => match text.trim().parse() {
            Ok(integer) => return Some(integer),
            // "1.000" is a thousand in half the world, and one in the other half.
            Err(_) if text.trim().ends_with(".000") => return None,
            Err(_) => text.trim().parse().ok()?,
        },
        _ => return None,
    };
    let whole = || number.as_f64().filter(|real| real.fract() == 0.0).map(|real| real as i128);
    number.as_i128().or_else(whole)
}

/// Whether the value is this word, in any letter case.
pub(super) fn is_word(value: &Value, word: &str) -> bool {
    value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
}

impl TagValue for bool {
    fn read(value: &Value, _: &mut BoardReader) -> Result<Self, Expected> {
        let says = |truth: bool, words: [&str; 2]| {
            value.as_bool() == Some(truth)
                || integer(value) == Some(truth.into())
                || words.iter().any(|word| is_word(value, word))
        };
        if says(true, ["true", "on"]) {
            Ok(true)
        } else if says(false, ["false", "off"]) {
            Ok(false)
        } else {
            Err("true or false")
        }
    }

    fn write(&self) -> Value {
        (*self).into()
    }
}

/// A cell's value or a player's number. The block judges its range, so beyond 16 bits it saturates.
pub(super) fn code(value: &Value) -> Option<i16> {
    integer(value).map(|code| code.clamp(i16::MIN.into(), i16::MAX.into()) as i16)
}

impl TagValue for i16 {
    fn read(value: &Value, _: &mut BoardReader) -> Result<Self, Expected> {
        code(value).ok_or("a whole number")
    }

    fn write(&self) -> Value {
        (*self).into()
    }
}

macro_rules! counts {
    ($($count:ty: $max:literal),*) => {$(
        impl TagValue for $count {
            fn read(value: &Value, _: &mut BoardReader) -> Result<Self, Expected> {
                let count = integer(value).and_then(|count| count.try_into().ok());
                count.ok_or(concat!("a whole number from 0 to ", $max))
            }

            fn write(&self) -> Value {
                (*self).into()
            }
        }
    )*};
}

counts!(u16: "65535", u32: "4294967295", u64: "18446744073709551615");
