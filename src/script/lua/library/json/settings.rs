//! cjson's settings. Those of `cjson` itself outlive the script, and each result of `cjson.new` has its own.

use std::cell::RefCell;
use std::ops::Index;

use crate::script::lua::library::redis;
use crate::script::lua::state::prelude::*;

#[derive(Clone, Copy)]
pub enum Setting {
    SparseAsObject,
    /// How many times its count of items an array's last index may be. 0 allows any.
    SparseRatio,
    /// An array up to this index is never too sparse.
    SparseSafe,
    EncodeDepth,
    DecodeDepth,
    Precision,
    KeepBuffer,
    /// [`OFF`], [`ON`] or [`AS_NULL`].
    EncodeInvalid,
    DecodeInvalid,
    MarkArrays,
}

pub const OFF: i32 = 0;
pub const ON: i32 = 1;
pub const AS_NULL: i32 = 2;

#[derive(Clone, Copy)]
pub struct Settings([i32; 10]);

const DEFAULTS: Settings = Settings([OFF, 2, 10, 1000, 1000, 14, ON, OFF, ON, OFF]);

impl Index<Setting> for Settings {
    type Output = i32;

    fn index(&self, setting: Setting) -> &i32 {
        &self.0[setting as usize]
    }
}

thread_local! {
    /// The first is `cjson`'s. A function of another instance has that one's place as its upvalue.
    static INSTANCES: RefCell<Vec<Settings>> = const { RefCell::new(Vec::new()) };
}

/// Takes what [`save`] gave after the last script, or nothing for the defaults.
pub fn load(saved: &[u8]) {
    let mut settings = DEFAULTS;
    settings.0.iter_mut().zip(saved.as_chunks().0).for_each(|(value, &bytes)| *value = i32::from_le_bytes(bytes));
    INSTANCES.set(vec![settings]);
}

pub fn save() -> Vec<u8> {
    INSTANCES.take()[0].0.map(i32::to_le_bytes).as_flattened().into()
}

/// Gives the upvalue for its functions.
pub fn new_instance() -> Val {
    INSTANCES.with_borrow_mut(|instances| {
        instances.push(DEFAULTS);
        Val::Num((instances.len() - 1) as f64)
    })
}

fn instance(lua: &mut LuaState) -> usize {
    lua.upvalues().first().and_then(|place| place.as_number()).map_or(0, |place| place as usize)
}

/// Those that the running function goes by.
pub fn current(lua: &mut LuaState) -> Settings {
    INSTANCES.with_borrow(|instances| instances[instance(lua)])
}

/// Sets each of `settings` whose argument is not nil, and gives them all.
pub fn configure(lua: &mut LuaState, settings: &[Setting]) -> LuaResult<u32> {
    redis::require(lua, crate::script::CONFIGURING_JSON)?;
    if lua.argument_count() > settings.len() {
        return Err(lua.arg_error(settings.len() + 1, "found too many arguments"));
    }
    let mut values = Vec::new();
    for (place, &setting) in (1..).zip(settings) {
        if !lua.argument(place).is_nil() {
            let value = setting.read(lua, place)?;
            INSTANCES.with_borrow_mut(|instances| instances[instance(lua)].0[setting as usize] = value);
        }
        values.push(match (setting.range(), current(lua)[setting]) {
            (Some(_), number) => Val::Num(number.into()),
            (None, AS_NULL) => lua.string(b"null"),
            (None, switch) => Val::Bool(switch == ON),
        });
    }
    lua.give(&values)
}

impl Setting {
    /// The least and the most of a number. A switch has none.
    fn range(self) -> Option<(i32, i32)> {
        match self {
            Self::SparseRatio | Self::SparseSafe => Some((0, i32::MAX)),
            Self::EncodeDepth | Self::DecodeDepth => Some((1, i32::MAX)),
            Self::Precision => Some((1, 14)),
            _ => None,
        }
    }

    fn read(self, lua: &LuaState, place: usize) -> LuaResult<i32> {
        if let Some((least, most)) = self.range() {
            let number = Some(lua.int_argument(place, None)? as i32).filter(|number| (least..=most).contains(number));
            // Redis blames the first argument, whichever it was.
            return number.ok_or_else(|| lua.arg_error(1, &format!("expected integer between {least} and {most}")));
        }
        if let Val::Bool(is_on) = lua.argument(place) {
            return Ok(is_on.into());
        }
        match (until_zero(&lua.check_string(place)?), self) {
            (b"off", _) => Ok(OFF),
            (b"on", _) => Ok(ON),
            (b"null", Self::EncodeInvalid) => Ok(AS_NULL),
            (other, _) => Err(lua.arg_error(place, &format!("invalid option '{}'", String::from_utf8_lossy(other)))),
        }
    }
}
