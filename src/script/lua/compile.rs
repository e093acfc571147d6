//! From source text to a function. Bytecode is never loaded, and neither is what would overwhelm the compiler.

use rilua::LuaApiMut;
use rilua::compiler::lexer::Lexer;
use rilua::compiler::token::Token;

use super::meter;
use super::state::prelude::*;

const MAX_SOURCE_BYTES: usize = 512 << 10;
/// The compiler recurses once for each link of a chain like `a + b + c` or `a.b().c`, and sets itself no limit.
const MAX_CHAIN: usize = 500;
const STEPS_PER_BYTE: usize = 24;

/// A script may start with a shebang line, which the server has read.
pub fn script(lua: &mut LuaState, source: &[u8], name: &str) -> LuaResult<Val> {
    let shebang = source.iter().position(|&byte| byte == b'\n').filter(|_| source.starts_with(b"#!"));
    chunk(lua, &source[shebang.unwrap_or(0)..], name)
}

pub fn chunk(lua: &mut LuaState, source: &[u8], name: &str) -> LuaResult<Val> {
    if source.len() > MAX_SOURCE_BYTES {
        return Err(runtime_error("the source is over this playground's limit of 512 KB"));
    }
    budget::charge(100 + source.len() * STEPS_PER_BYTE)?;
    meter::allocate(lua, source.len() * 8)?;
    // Behind a space, `rilua` takes nothing for bytecode or for a line to skip.
    let source = [b" ", source].concat();
    if has_long_chain(lua, &source)? {
        return Err(runtime_error("an expression is over this playground's limit of 500 operations in a row"));
    }
    Ok(Val::Function(lua.load_bytes(&source, name)?.gc_ref()))
}

/// Errs on the long side. It also shows the meter the string constants.
fn has_long_chain(lua: &mut LuaState, source: &[u8]) -> LuaResult<bool> {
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
            Str(constant) => {
                lua.string(&constant)?;
                chain += 1;
            }
            Name(_) | Number(_) => {}
            _ => chain += 1,
        }
        if chain > MAX_CHAIN {
            return Ok(true);
        }
    }
    Ok(false)
}
