//! What the instruction under the hook will cost.

use rilua::vm::instructions::{Instruction, OpCode, index_k, is_k};
use rilua::vm::metatable::TMS;
use rilua::vm::proto::Proto;

use super::state::prelude::*;
use super::{access, collisions, lookahead, numerals};

/// The Lua function under the hook, and the instruction that it is about to run.
pub struct Frame<'a> {
    lua: &'a LuaState,
    proto: &'a Proto,
    base: usize,
    varargs: usize,
    at: usize,
    next: Instruction,
}

impl<'a> Frame<'a> {
    pub fn interrupted(lua: &'a LuaState) -> Self {
        let call = &lua.call_stack[lua.ci - 1];
        let proto = lua.proto_of(call).expect("only Lua functions are interrupted");
        let at = call.saved_pc - 1;
        let next = Instruction::from_raw(proto.code[at]);
        Self { lua, proto, base: call.base, varargs: call.base - call.func, at, next }
    }

    pub fn must_be_seen(&self) -> bool {
        lookahead::must_be_seen(self.next)
    }

    pub fn clear_run(&self) -> usize {
        lookahead::clear_run(&self.proto.code, self.at)
    }

    fn operand(&self, field: u32) -> Val {
        if is_k(field) {
            self.proto.constants[index_k(field) as usize]
        } else {
            self.lua.stack_get(self.base + field as usize)
        }
    }

    /// What the instruction costs beyond a plain one.
    pub fn steps(&self) -> usize {
        use OpCode::*;
        let (a, b, c) = (self.next.a(), self.next.b(), self.next.c());
        let text = |field| if let Val::Str(string) = self.operand(field) { Some(self.lua.bytes(string)) } else { None };
        let scan = |field| text(field).map_or(0, budget::steps_to_scan);
        let read = |field| text(field).map_or(0, numerals::steps_to_read);
        match self.next.opcode() {
            Lt | Le => scan(b) + scan(c),
            Add | Sub | Mul | Div => read(b) + read(c),
            Mod | Pow => 2 + read(b) + read(c),
            Unm => read(b),
            ForPrep => read(a) + read(a + 1) + read(a + 2),
            GetTable | OpSelf => access::steps(self.lua, self.operand(b), TMS::Index),
            SetTable => {
                let table = self.operand(a);
                let rehashing = if let Val::Table(table) = table {
                    access::rehash_share(self.lua, table, self.operand(b))
                } else {
                    0
                };
                1 + rehashing + access::steps(self.lua, table, TMS::NewIndex)
            }
            Eq => match (self.operand(b), self.operand(c)) {
                (Val::Str(left), Val::Str(right)) if left != right => {
                    self.lua.bytes(left).len().min(self.lua.bytes(right).len()) / 32
                }
                _ => 0,
            },
            GetGlobal => 2,
            Len => 2 + if let Val::Table(table) = self.operand(b) { access::length_steps(self.lua, table) } else { 0 },
            Call | TailCall | TForLoop => 4 + collisions::steps_per_name(),
            Return => self.proto.max_stack_size as usize / 8,
            NewTable => 8,
            Closure => {
                // Opening an upvalue shifts the list of those that are open, and so does closing it.
                let upvalues = usize::from(self.proto.protos[self.next.bx() as usize].num_upvalues);
                8 + upvalues * (self.lua.open_upvalues.len() / 128)
            }
            LoadNil => (b - a) as usize / 8,
            VarArg => self.varargs,
            Concat => (b..=c).map(|field| steps_to_join(self.operand(field))).sum(),
            _ => 0,
        }
    }

    /// The table that the instruction is about to store into, and the key.
    pub fn store(&self) -> Option<(TableRef, Val)> {
        if self.next.opcode() != OpCode::SetTable {
            return None;
        }
        let last = access::handlers(self.lua, self.operand(self.next.a()), TMS::NewIndex).last();
        if let Val::Table(table) = last? { Some((table, self.operand(self.next.b()))) } else { None }
    }

    /// The string that the instruction is about to make, if it is a concatenation.
    pub fn concatenation(&self) -> LuaResult<Option<Vec<u8>>> {
        if self.next.opcode() != OpCode::Concat {
            return Ok(None);
        }
        let parts: Vec<_> =
            (self.next.b()..=self.next.c()).filter_map(|field| self.lua.text_of(self.operand(field))).collect();
        let length = parts.iter().fold(0, |sum: usize, part| sum.saturating_add(part.len()));
        budget::allow_string(length)?;
        Ok(Some(parts.concat()))
    }
}

fn steps_to_join(part: Val) -> usize {
    match part {
        Val::Str(_) => 2,
        Val::Num(_) => 2 * STEPS_PER_NUMBER,
        // Around a metamethod, the machine makes strings that cannot be foreseen.
        _ => 2 + 2 * collisions::steps_per_string(),
    }
}
