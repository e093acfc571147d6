//! What the library needs of a Lua state, in fewer words than `rilua` takes.

use std::borrow::Cow;

use rilua::error::chunkid;
use rilua::vm::callinfo::CallInfo;
use rilua::vm::closure::{Closure, RustClosure};
use rilua::vm::gc::arena::GcRef;
use rilua::vm::proto::Proto;
use rilua::vm::string::LuaString;
use rilua::vm::table::Table;
use rilua::{LuaError, RustFn};

use self::prelude::*;
use super::numerals;

pub mod prelude {
    pub use rilua::vm::state::LuaState;
    pub use rilua::{LuaResult, Val, runtime_error};

    pub use super::{Constants, Functions, State, TableRef, until_zero};
    pub use crate::script::Limit;
    pub(in crate::script::lua) use crate::script::lua::budget;
}

pub type TableRef = GcRef<Table>;
pub type Functions = &'static [(&'static str, RustFn)];
pub type Constants = &'static [(&'static str, fn(&mut LuaState) -> Val)];

/// As in Lua, for what a library function may return.
const MAX_RESULTS: i64 = 8000;

/// As much of a string as C sees.
pub fn until_zero(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == 0).next().unwrap_or_default()
}

/// Arguments are counted from 1. Garbage is collected only while Lua code runs, so a function must keep a value on the
/// stack only if it needs it after a [`State::call`].
pub trait State {
    fn argument_count(&self) -> usize;
    fn argument(&self, place: usize) -> Val;
    fn any_argument(&self, place: usize) -> LuaResult<Val>;
    /// A number is turned into a string where it stands.
    fn string_argument(&mut self, place: usize) -> LuaResult<GcRef<LuaString>>;
    fn table_argument(&self, place: usize) -> LuaResult<TableRef>;
    /// In place of `check_number`, which traps in wasm at a string that is not ASCII.
    fn number_argument(&self, place: usize) -> LuaResult<f64>;
    /// Cut to 32 bits, as C does.
    fn int_argument(&self, place: usize, default: Option<i64>) -> LuaResult<i64>;
    fn upvalues(&mut self) -> &mut [Val];

    fn bytes(&self, string: GcRef<LuaString>) -> &[u8];
    /// Of a string or a number.
    fn text_of(&self, value: Val) -> Option<Cow<'_, [u8]>>;
    /// Of a number, or a string that holds one.
    fn number_of(&self, value: Val) -> Option<f64>;
    fn table(&self, table: TableRef) -> &Table;
    fn get(&self, table: TableRef, key: Val) -> Val;
    fn item(&self, table: TableRef, index: i64) -> Val;
    /// Nil for what is no table.
    fn field(&mut self, table: Val, name: &str) -> Val;
    fn length(&self, table: TableRef) -> i64;
    fn entries(&self, table: TableRef) -> Vec<(Val, Val)>;

    fn string(&mut self, bytes: &[u8]) -> Val;
    fn function(&mut self, function: RustFn, upvalues: &[Val]) -> Val;
    fn new_table(&mut self) -> TableRef;
    fn list(&mut self, items: &[Val]) -> LuaResult<Val>;
    fn record(&mut self, fields: &[(&str, Val)]) -> LuaResult<TableRef>;
    fn set(&mut self, table: TableRef, key: Val, value: Val) -> LuaResult<()>;
    fn set_field(&mut self, table: TableRef, name: &str, value: Val) -> LuaResult<()>;

    /// Gives the first result.
    fn call(&mut self, function: Val, arguments: &[Val]) -> LuaResult<Val>;
    fn has_room_for(&self, results: i64) -> bool;
    fn give(&mut self, results: &[Val]) -> LuaResult<u32>;
    fn give_string(&mut self, bytes: &[u8]) -> LuaResult<u32>;
    /// An error that is raised as it is, with no position before it.
    fn throw(&mut self, value: Val) -> LuaError;
    fn throw_text(&mut self, message: &[u8]) -> LuaError;
    fn proto_of(&self, call: &CallInfo) -> Option<&Proto>;
    /// The chunk and line of the function so many calls up, if it is written in Lua.
    fn position(&self, level: usize) -> Option<(&str, u32)>;
    /// The same as it stands before a message.
    fn error_prefix(&self, level: usize) -> String;
}

impl State for LuaState {
    fn argument_count(&self) -> usize {
        self.top - self.base
    }

    fn argument(&self, place: usize) -> Val {
        if place <= self.argument_count() { self.stack_get(self.base + place - 1) } else { Val::Nil }
    }

    fn any_argument(&self, place: usize) -> LuaResult<Val> {
        if place <= self.argument_count() {
            Ok(self.argument(place))
        } else {
            Err(self.arg_error(place, "value expected"))
        }
    }

    fn string_argument(&mut self, place: usize) -> LuaResult<GcRef<LuaString>> {
        if let number @ Val::Num(_) = self.argument(place) {
            let text = self.text_of(number).unwrap_or_default().into_owned();
            let string = self.string(&text);
            self.stack_set(self.base + place - 1, string);
        }
        if let Val::Str(string) = self.argument(place) { Ok(string) } else { Err(self.type_error(place, "string")) }
    }

    fn table_argument(&self, place: usize) -> LuaResult<TableRef> {
        if let Val::Table(table) = self.argument(place) { Ok(table) } else { Err(self.type_error(place, "table")) }
    }

    fn number_argument(&self, place: usize) -> LuaResult<f64> {
        self.number_of(self.argument(place)).ok_or_else(|| self.type_error(place, "number"))
    }

    fn int_argument(&self, place: usize, default: Option<i64>) -> LuaResult<i64> {
        match default {
            Some(default) if self.argument(place).is_nil() => Ok(default),
            _ => Ok((self.number_argument(place)? as i64 as i32).into()),
        }
    }

    fn upvalues(&mut self) -> &mut [Val] {
        let Val::Function(running) = self.stack_get(self.ci().func) else { return &mut [] };
        if let Some(Closure::Rust(closure)) = self.gc.closures.get_mut(running) {
            &mut closure.upvalues
        } else {
            &mut []
        }
    }

    fn bytes(&self, string: GcRef<LuaString>) -> &[u8] {
        self.gc.string_arena.get(string).map_or(&[], LuaString::data)
    }

    fn text_of(&self, value: Val) -> Option<Cow<'_, [u8]>> {
        match value {
            Val::Str(string) => Some(self.bytes(string).into()),
            // `rilua` prints whole numbers the slow way too.
            Val::Num(number) if number != 0.0 && f64::from(number as i32) == number => {
                Some(itoa::Buffer::new().format(number as i32).as_bytes().to_vec().into())
            }
            Val::Num(_) => Some(value.to_string().into_bytes().into()),
            _ => None,
        }
    }

    fn number_of(&self, value: Val) -> Option<f64> {
        if let Val::Str(text) = value { numerals::in_decimal(self.bytes(text)) } else { value.as_number() }
    }

    fn table(&self, table: TableRef) -> &Table {
        self.gc.tables.get(table).expect("a table in use is not collected")
    }

    fn get(&self, table: TableRef, key: Val) -> Val {
        self.table(table).get(key, &self.gc.string_arena)
    }

    fn item(&self, table: TableRef, index: i64) -> Val {
        self.table(table).get_int(index)
    }

    fn field(&mut self, table: Val, name: &str) -> Val {
        let Val::Table(table) = table else { return Val::Nil };
        let key = Val::Str(self.gc.intern_string(name.as_bytes()));
        self.get(table, key)
    }

    fn length(&self, table: TableRef) -> i64 {
        self.table(table).len(&self.gc.string_arena) as i64
    }

    fn entries(&self, table: TableRef) -> Vec<(Val, Val)> {
        let table = self.table(table);
        let items = (1..).map(|index| Val::Num(index.into())).zip(table.array_slice().iter().copied());
        items.chain(table.hash_entries()).filter(|(_, value)| !value.is_nil()).collect()
    }

    fn string(&mut self, bytes: &[u8]) -> Val {
        Val::Str(self.gc.intern_string(bytes))
    }

    fn function(&mut self, func: RustFn, upvalues: &[Val]) -> Val {
        let closure = RustClosure { func, upvalues: upvalues.to_vec(), name: String::new(), env: None };
        Val::Function(self.gc.alloc_closure(Closure::Rust(closure)))
    }

    fn new_table(&mut self) -> TableRef {
        self.gc.alloc_table(Table::new())
    }

    fn list(&mut self, items: &[Val]) -> LuaResult<Val> {
        // The size that it would grow to. Growing is slow, but any other size could change `#` once there is a hole.
        let unbroken = items.iter().take_while(|item| !item.is_nil()).count();
        let list =
            self.gc.alloc_table(Table::with_sizes(if unbroken == 0 { 0 } else { unbroken.next_power_of_two() }, 0));
        (1..).zip(items).try_for_each(|(index, &item): (u32, _)| self.set(list, Val::Num(index.into()), item))?;
        Ok(Val::Table(list))
    }

    fn record(&mut self, fields: &[(&str, Val)]) -> LuaResult<TableRef> {
        // Most have one field. With more room, the others could be in another order.
        let record = self.gc.alloc_table(Table::with_sizes(0, 1));
        fields.iter().try_for_each(|&(name, value)| self.set_field(record, name, value))?;
        Ok(record)
    }

    fn set(&mut self, table: TableRef, key: Val, value: Val) -> LuaResult<()> {
        let table = self.gc.tables.get_mut(table).expect("a table in use is not collected");
        let before = table.estimated_memory();
        table.raw_set(key, value, &self.gc.string_arena)?;
        // `rilua` counts only the growth that its own instructions cause.
        self.gc.gc_state.total_bytes += table.estimated_memory().saturating_sub(before);
        Ok(())
    }

    fn set_field(&mut self, table: TableRef, name: &str, value: Val) -> LuaResult<()> {
        let key = Val::Str(self.gc.intern_string(name.as_bytes()));
        self.set(table, key, value)
    }

    fn call(&mut self, function: Val, arguments: &[Val]) -> LuaResult<Val> {
        let place = self.top;
        self.push(function);
        self.give(arguments)?;
        self.call_function(place, 1)?;
        self.top = place;
        Ok(self.stack_get(place))
    }

    fn has_room_for(&self, results: i64) -> bool {
        results + self.argument_count() as i64 <= MAX_RESULTS
    }

    fn give(&mut self, results: &[Val]) -> LuaResult<u32> {
        results.iter().for_each(|&result| self.push(result));
        Ok(results.len() as u32)
    }

    fn give_string(&mut self, bytes: &[u8]) -> LuaResult<u32> {
        let string = self.string(bytes);
        self.give(&[string])
    }

    fn throw(&mut self, value: Val) -> LuaError {
        self.error_object = Some(value);
        runtime_error("")
    }

    fn throw_text(&mut self, message: &[u8]) -> LuaError {
        let message = self.string(message);
        self.throw(message)
    }

    fn proto_of(&self, call: &CallInfo) -> Option<&Proto> {
        let Val::Function(function) = self.stack_get(call.func) else { return None };
        if let Closure::Lua(closure) = self.gc.closures.get(function)? { Some(&closure.proto) } else { None }
    }

    fn error_prefix(&self, level: usize) -> String {
        self.position(level).map(|(chunk, line)| format!("{}:{line}: ", chunkid(chunk))).unwrap_or_default()
    }

    fn position(&self, level: usize) -> Option<(&str, u32)> {
        let call = &self.call_stack[self.ci.checked_sub(level).filter(|&place| place > 0)?];
        let proto = self.proto_of(call)?;
        Some((&proto.source, *proto.line_info.get(call.saved_pc.saturating_sub(1))?))
    }
}
