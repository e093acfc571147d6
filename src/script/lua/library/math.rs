//! `math`. Its random numbers are POSIX's `lrand48`, so a seed gives the ones that it gives in Redis.

use rilua::stdlib::math::*;

use crate::script::lua::state::prelude::*;

pub const CONSTANTS: Constants =
    &[("pi", |_| Ok(Val::Num(std::f64::consts::PI))), ("huge", |_| Ok(Val::Num(f64::INFINITY)))];

pub const FUNCTIONS: Functions = &[
    ("abs", metered!(math_abs)),
    ("acos", metered!(math_acos)),
    ("asin", metered!(math_asin)),
    ("atan", metered!(math_atan)),
    ("atan2", metered!(math_atan2)),
    ("ceil", metered!(math_ceil)),
    ("cos", metered!(math_cos)),
    ("cosh", metered!(math_cosh)),
    ("deg", metered!(math_deg)),
    ("exp", metered!(math_exp)),
    ("floor", metered!(math_floor)),
    ("fmod", remainder),
    ("frexp", metered!(math_frexp)),
    ("ldexp", metered!(math_ldexp)),
    ("log", metered!(math_log)),
    ("log10", metered!(math_log10)),
    ("max", metered!(math_max)),
    ("min", metered!(math_min)),
    ("mod", remainder),
    ("modf", metered!(math_modf)),
    ("pow", metered!(math_pow)),
    ("rad", metered!(math_rad)),
    ("random", random),
    ("randomseed", seed),
    ("sin", metered!(math_sin)),
    ("sinh", metered!(math_sinh)),
    ("sqrt", metered!(math_sqrt)),
    ("tan", metered!(math_tan)),
    ("tanh", metered!(math_tanh)),
];

/// It takes longer the further apart the exponents are.
fn remainder(lua: &mut LuaState) -> LuaResult<u32> {
    let (dividend, divisor) = (lua.number_argument(1)?, lua.number_argument(2)?);
    let exponent = |number: f64| (number.abs().to_bits() >> 52) as usize;
    budget::charge(exponent(dividend).saturating_sub(exponent(divisor)) / 8)?;
    lua.give(&[Val::Num(dividend % divisor)])
}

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
