//! Which globals a script can reach. Making the others would take most of a short script's time.

use rilua::vm::instructions::{Instruction, OpCode, index_k, is_k};
use rilua::vm::proto::Proto;

/// Through these, a script reaches globals that it does not name.
const GATEWAYS: [&[u8]; 3] = [b"_G", b"load", b"loadstring"];
/// A script that names more is given everything.
const MAX_PATHS: usize = 64;

pub enum Needs {
    Everything,
    Only(Vec<Path>),
}

#[derive(PartialEq)]
pub struct Path {
    global: Vec<u8>,
    /// Where the global is only a way to one of its fields, as in `redis.call`.
    field: Option<Vec<u8>>,
}

impl Needs {
    /// Of a function as the compiler gives it, with its strings still in a pool.
    pub fn of(script: &Proto) -> Self {
        let mut paths = Vec::new();
        gather(script, &mut paths).map_or(Self::Everything, |()| Self::Only(paths))
    }

    pub fn global(&self, name: &str) -> bool {
        self.any(|path| path.global == name.as_bytes())
    }

    /// Whether the script can get hold of the global itself.
    pub fn whole(&self, name: &str) -> bool {
        self.any(|path| path.global == name.as_bytes() && path.field.is_none())
    }

    pub fn field(&self, global: &str, name: &str) -> bool {
        self.any(|path| {
            path.field.as_ref().is_none_or(|field| field == name.as_bytes()) && path.global == global.as_bytes()
        })
    }

    fn any(&self, matches: impl Fn(&Path) -> bool) -> bool {
        if let Self::Only(paths) = self { paths.iter().any(matches) } else { true }
    }
}

/// Gives up where a script needs everything.
fn gather(function: &Proto, paths: &mut Vec<Path>) -> Option<()> {
    let string = |constant: u32| {
        let place = function.string_pool.binary_search_by_key(&constant, |&(constant, _)| constant).ok()?;
        Some(function.string_pool[place].1.clone())
    };
    let mut code = function.code.iter().map(|&raw| Instruction::from_raw(raw)).peekable();
    while let Some(instruction) = code.next() {
        match instruction.opcode() {
            OpCode::GetGlobal => {
                let global = string(instruction.bx()).filter(|name| !GATEWAYS.contains(&&name[..]))?;
                let replaces_it = |next: &&Instruction| {
                    next.opcode() == OpCode::GetTable && [next.a(), next.b()] == [instruction.a(); 2] && is_k(next.c())
                };
                let path =
                    Path { global, field: code.peek().filter(replaces_it).and_then(|next| string(index_k(next.c()))) };
                if !paths.contains(&path) {
                    (paths.len() < MAX_PATHS).then(|| paths.push(path))?;
                }
            }
            // What follows is a plain number.
            OpCode::SetList if instruction.c() == 0 => drop(code.next()),
            _ => {}
        }
    }
    function.protos.iter().try_for_each(|inner| gather(inner, paths))
}
