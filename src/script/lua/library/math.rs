//! `math`. Its random numbers are POSIX's `lrand48`, so a seed gives the ones that it gives in Redis.

use rilua::stdlib::math::*;

use crate::script::lua::state::prelude::*;

pub const CONSTANTS: Constants = &[("pi", |_| Val::Num(std::f64::consts::PI)), ("huge", |_| Val::Num(f64::INFINITY))];

pub const FUNCTIONS: Functions = &[
    ("abs", math_abs),
    ("acos", math_acos),
    ("asin", math_asin),
    ("atan", math_atan),
    ("atan2", math_atan2),
    ("ceil", math_ceil),
    ("cos", math_cos),
    ("cosh", math_cosh),
    ("deg", math_deg),
    ("exp", math_exp),
    ("floor", math_floor),
    ("fmod", math_fmod),
    ("frexp", math_frexp),
    ("ldexp", math_ldexp),
    ("log", math_log),
    ("log10", math_log10),
    ("max", math_max),
    ("min", math_min),
    ("mod", math_fmod),
    ("modf", math_modf),
    ("pow", math_pow),
    ("rad", math_rad),
    ("random", random),
    ("randomseed", seed),
    ("sin", math_sin),
    ("sinh", math_sinh),
    ("sqrt", math_sqrt),
    ("tan", math_tan),
    ("tanh", math_tanh),
];

fn random(lua: &mut LuaState) -> LuaResult<u32> {
    const MAX: u64 = i32::MAX as u64;
    lua.rng_state = lua.rng_state.wrapping_mul(0x5_deec_e66d).wrapping_add(0xb) & ((1 << 48) - 1);
    let fraction = ((lua.rng_state >> 17) % MAX) as f64 / MAX as f64;
    let (low, high) = match lua.argument_count() {
        0 => return lua.give(&[Val::Num(fraction)]),
        1 => (1, lua.int_argument(1, None)?),
        2 => (lua.int_argument(1, None)?, lua.int_argument(2, None)?),
        _ => return Err(runtime_error("wrong number of arguments")),
    };
    if low > high {
        return Err(lua.arg_error(lua.argument_count(), "interval is empty"));
    }
    lua.give(&[Val::Num((fraction * (high - low + 1) as f64).floor() + low as f64)])
}

fn seed(lua: &mut LuaState) -> LuaResult<u32> {
    lua.rng_state = u64::from(lua.int_argument(1, None)? as u32) << 16 | 0x330e;
    Ok(0)
}
