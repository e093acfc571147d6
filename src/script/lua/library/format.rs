//! `string.format`, which follows C's `printf`.

use crate::script::lua::convert::{to_integer, to_unsigned};
use crate::script::lua::state::prelude::*;

const FLAGS: &[u8] = b"-+ #0";

pub fn format(lua: &mut LuaState) -> LuaResult<u32> {
    let template = lua.check_string(1)?;
    let (mut rest, mut out, mut place) = (&template[..], Vec::new(), 1);
    while let Some(&byte) = rest.split_off_first() {
        if byte != b'%' || rest.starts_with(b"%") {
            rest = &rest[usize::from(byte == b'%')..];
            out.push(byte);
            continue;
        }
        place += 1;
        if place > lua.argument_count() {
            return Err(lua.arg_error(place, "no value"));
        }
        let converted = Specifier::read(&mut rest)?.convert(lua, place)?;
        out.extend_from_slice(&converted);
    }
    lua.give_string(&out)
}

/// As `%g` writes it with so many significant digits.
pub fn with_digits(number: f64, digits: usize) -> Vec<u8> {
    Specifier { flags: &[], width: 0, precision: Some(digits), letter: b'g' }.float(number)
}

struct Specifier<'a> {
    flags: &'a [u8],
    width: usize,
    precision: Option<usize>,
    letter: u8,
}

impl<'a> Specifier<'a> {
    fn read(rest: &mut &'a [u8]) -> LuaResult<Self> {
        let flags = take_while(rest, |byte| FLAGS.contains(byte));
        if flags.len() > FLAGS.len() {
            return Err(runtime_error("invalid format (repeated flags)"));
        }
        let width = small_number(rest)?;
        let precision = rest.starts_with(b".").then(|| {
            rest.split_off_first();
            small_number(rest)
        });
        Ok(Self {
            flags,
            width,
            precision: precision.transpose()?,
            letter: rest.split_off_first().copied().unwrap_or(0),
        })
    }

    fn has(&self, flag: u8) -> bool {
        self.flags.contains(&flag)
    }

    fn convert(&self, lua: &mut LuaState, place: usize) -> LuaResult<Vec<u8>> {
        Ok(match self.letter {
            b'c' => until_zero(&self.pad("", &[lua.int_argument(place, None)? as u8], false)).to_vec(),
            b'd' | b'i' => {
                let integer = to_integer(lua.number_argument(place)?);
                self.integer(self.sign(integer < 0), integer.unsigned_abs().to_string())
            }
            b'o' | b'u' | b'x' | b'X' => self.unsigned(lua.number_argument(place)?),
            b'e' | b'E' | b'f' | b'g' | b'G' => self.float(lua.number_argument(place)?),
            b'q' => quote(&lua.check_string(place)?),
            b's' => {
                let string = lua.check_string(place)?;
                // Lua hands only short strings to C.
                let shown = if self.precision.is_none() && string.len() >= 100 { &string } else { until_zero(&string) };
                self.pad("", &shown[..shown.len().min(self.precision.unwrap_or(usize::MAX))], false)
            }
            other => {
                let letter = String::from_utf8_lossy(until_zero(&[other])).into_owned();
                return Err(runtime_error(format!("invalid option '%{letter}' to 'format'")));
            }
        })
    }

    fn sign(&self, is_negative: bool) -> &'static str {
        let signs = [(is_negative, "-"), (self.has(b'+'), "+"), (self.has(b' '), " ")];
        signs.into_iter().find(|(applies, _)| *applies).map_or("", |(_, sign)| sign)
    }

    fn unsigned(&self, number: f64) -> Vec<u8> {
        let value = to_unsigned(number);
        let (prefix, digits) = match self.letter {
            b'o' => ("0", format!("{value:o}")),
            b'x' => ("0x", format!("{value:x}")),
            b'X' => ("0X", format!("{value:X}")),
            _ => ("", value.to_string()),
        };
        self.integer(if self.has(b'#') && value != 0 { prefix } else { "" }, digits)
    }

    fn integer(&self, prefix: &str, digits: String) -> Vec<u8> {
        let digits = format!("{:0>1$}", digits.trim_start_matches('0'), self.precision.unwrap_or(1));
        self.pad(prefix, digits.as_bytes(), self.precision.is_none())
    }

    fn float(&self, number: f64) -> Vec<u8> {
        let (size, precision) = (number.abs(), self.precision.unwrap_or(6));
        let mut digits = match self.letter.to_ascii_lowercase() {
            _ if number.is_nan() => "nan".into(),
            _ if number.is_infinite() => "inf".into(),
            b'f' => self.with_point(format!("{size:.precision$}")),
            b'e' => {
                let (mantissa, exponent) = scientific(size, precision);
                format!("{}e{exponent:+03}", self.with_point(mantissa))
            }
            _ => self.general(size, precision.max(1)),
        };
        if self.letter.is_ascii_uppercase() {
            digits.make_ascii_uppercase();
        }
        self.pad(
            self.sign(number < 0.0 || number.is_nan() || number.is_sign_negative()),
            digits.as_bytes(),
            number.is_finite(),
        )
    }

    fn general(&self, size: f64, significant: usize) -> String {
        let trim = |digits: String| match digits.contains('.') && !self.has(b'#') {
            true => digits.trim_end_matches('0').trim_end_matches('.').into(),
            false => self.with_point(digits),
        };
        match scientific(size, significant - 1) {
            (_, exponent) if (-4..significant as i32).contains(&exponent) => {
                trim(format!("{size:.0$}", (significant as i32 - 1 - exponent) as usize))
            }
            (mantissa, exponent) => format!("{}e{exponent:+03}", trim(mantissa)),
        }
    }

    fn with_point(&self, digits: String) -> String {
        if self.has(b'#') && !digits.contains('.') { digits + "." } else { digits }
    }

    fn pad(&self, prefix: &str, body: &[u8], may_use_zeros: bool) -> Vec<u8> {
        let (prefix, missing) = (prefix.as_bytes(), self.width.saturating_sub(prefix.len() + body.len()));
        if self.has(b'-') {
            [prefix, body, &b" ".repeat(missing)].concat()
        } else if self.has(b'0') && may_use_zeros {
            [prefix, &b"0".repeat(missing), body].concat()
        } else {
            [&b" ".repeat(missing), prefix, body].concat()
        }
    }
}

pub fn take_while<'a>(rest: &mut &'a [u8], belongs: impl Fn(&u8) -> bool) -> &'a [u8] {
    let length = rest.iter().take_while(|byte| belongs(byte)).count();
    rest.split_off(..length).unwrap_or_default()
}

fn small_number(rest: &mut &[u8]) -> LuaResult<usize> {
    match take_while(rest, u8::is_ascii_digit) {
        [_, _, _, ..] => Err(runtime_error("invalid format (width or precision too long)")),
        digits => Ok(digits.iter().fold(0, |sum, digit| sum * 10 + usize::from(digit - b'0'))),
    }
}

fn scientific(size: f64, precision: usize) -> (String, i32) {
    let text = format!("{size:.precision$e}");
    let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
    (mantissa.into(), exponent.parse().unwrap_or_default())
}

fn quote(string: &[u8]) -> Vec<u8> {
    let mut quoted = vec![b'"'];
    for &byte in string {
        match byte {
            b'"' | b'\\' | b'\n' => quoted.extend([b'\\', byte]),
            b'\r' => quoted.extend(b"\\r"),
            0 => quoted.extend(b"\\000"),
            _ => quoted.push(byte),
        }
    }
    quoted.push(b'"');
    quoted
}
