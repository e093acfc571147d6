//! From source text to a function. Bytecode is never loaded, and neither is what would overwhelm the compiler.

use std::rc::Rc;

use rilua::compiler::lexer::Lexer;
use rilua::compiler::token::Token;
use rilua::vm::closure::{Closure, LuaClosure};
use rilua::vm::proto::{Proto, ProtoRef};

use super::cache::{self, Script};
use super::state::prelude::*;
use super::{counter, numerals};
use crate::script::Withheld;

const STEPS_PER_BYTE: u64 = 100;

/// The strings of some code in the order in which they were made, each with its value in a state.
pub type Strings = Vec<(Vec<u8>, Val)>;

/// A script may start with a shebang line, which the server has read.
pub fn script(source: &[u8], withheld: Withheld) -> LuaResult<Rc<Script>> {
    let shebang = source.starts_with(b"#!").then(|| source.iter().position(|&byte| byte == b'\n')).flatten();
    let source = &source[shebang.unwrap_or(0)..];
    let known = counter::paused(|| cache::find(source, withheld));
    let price = counter::paused(|| known.as_ref().map_or_else(|| price_of(source), |script| Ok(script.price)))?;
    at_fixed_price(price, || known.map_or_else(|| cache::add(source, withheld, price), Ok))
}

pub fn chunk(lua: &mut LuaState, source: &[u8], name: &str) -> LuaResult<Val> {
    // `rilua` does not count code, and would never collect it.
    lua.gc.gc_state.total_bytes += source.len() * 8;
    let code = at_fixed_price(price_of(source)?, || translate(source, name))?;
    let code = bind(lua, &code, &mut Vec::new());
    Ok(function(lua, code))
}

/// The real work depends on earlier scripts, through the cache and through the seeds of the compiler's hash maps.
fn at_fixed_price<T>(price: u64, compile: impl FnOnce() -> LuaResult<T>) -> LuaResult<T> {
    budget::charge(price)?;
    counter::paused(compile)
}

fn price_of(source: &[u8]) -> LuaResult<u64> {
    if source.len() > Limit::SOURCE_BYTES {
        return Err(budget::exceed(Limit::Source));
    }
    Ok(500 + source.len() as u64 * STEPS_PER_BYTE + numerals::steps_to_reject(source))
}

/// Gives code that belongs to no state.
pub fn translate(source: &[u8], name: &str) -> LuaResult<ProtoRef> {
    // Behind a space, `rilua` takes nothing for a line to skip.
    let source = numerals::without_hex([b" ", source].concat());
    if has_long_chain(&source) {
        return Err(budget::exceed(Limit::Expression));
    }
    rilua::compiler::compile(&source, name)
}

pub fn function(lua: &mut LuaState, code: ProtoRef) -> Val {
    let closure = LuaClosure::new(code, lua.global);
    Val::Function(lua.gc.alloc_closure(Closure::Lua(closure)))
}

/// A copy whose strings are those of this state.
pub fn bind(lua: &mut LuaState, code: &Proto, strings: &mut Strings) -> ProtoRef {
    let mut constants = code.constants.clone();
    for (place, bytes) in &code.string_pool {
        constants[*place as usize] = lua.string(bytes);
        strings.push((bytes.clone(), constants[*place as usize]));
    }
    ProtoRef::new(Proto {
        constants,
        string_pool: Vec::new(),
        protos: code.protos.iter().map(|inner| bind(lua, inner, strings)).collect(),
        code: code.code.clone(),
        line_info: code.line_info.clone(),
        local_vars: code.local_vars.clone(),
        upvalue_names: code.upvalue_names.clone(),
        source: code.source.clone(),
        ..*code
    })
}

/// The compiler recurses once for each link of a chain like `a + b + c` or `a.b().c`, and sets itself no limit.
/// This errs on the long side.
fn has_long_chain(source: &[u8]) -> bool {
    use Token::*;
    let mut lexer = Lexer::new(source, "");
    // The chain under way and the longest finished one, here and in the brackets and blocks around.
    let (mut chain, mut longest, mut around) = (0, 0, Vec::new());
    let mut follows_operand = false;
    while let Some((token, _)) = lexer.next().ok().filter(|(token, _)| *token != Eos) {
        let starts_afresh = match token {
            Name(_) => follows_operand,
            Char(b',' | b';' | b'=') | Local | Return | If | Then | Else | ElseIf | While | For | Do | Repeat => true,
            _ => false,
        };
        if starts_afresh {
            (chain, longest) = (0, longest.max(chain));
        }
        follows_operand = matches!(token, Name(_) | Number(_) | Str(_) | Char(b')' | b']' | b'}') | End);
        match token {
            Char(b'(' | b'[' | b'{') | Function | If | Do | Repeat => {
                around.push((chain, longest));
                (chain, longest) = (0, 0);
            }
            Char(b')' | b']' | b'}') | End | Until => {
                let outer = around.pop().unwrap_or_default();
                (chain, longest) = (outer.0.max(chain).max(longest) + 1, outer.1);
            }
            Name(_) | Number(_) => {}
            _ => chain += 1,
        }
        if chain > Limit::OPERATIONS_IN_A_ROW {
            return true;
        }
    }
    false
}
