//! How far a function can run before it may make a key or a string. This holds only where no metamethod is Lua code.

use rilua::vm::instructions::Instruction;
use rilua::vm::instructions::OpCode::*;

/// How many instructions one search may read.
const REACH: usize = 24;

/// Whether it may make a key or a string, or go on in another function.
pub fn must_be_seen(instruction: Instruction) -> bool {
    matches!(instruction.opcode(), SetTable | Concat | Call | TailCall | TForLoop | Return)
}

/// How many instructions, from the one at `start`, are sure to run before the next that must be seen.
pub fn clear_run(code: &[u32], start: usize) -> usize {
    run_from(code, start, &mut { REACH })
}

fn run_from(code: &[u32], at: usize, reach: &mut usize) -> usize {
    let target = |jump: usize| (jump + 1).wrapping_add_signed(Instruction::from_raw(code[jump]).sbx() as isize);
    let instruction = Instruction::from_raw(code[at]);
    let (next, branch) = match instruction.opcode() {
        Jmp | ForPrep => (target(at), None),
        ForLoop => (target(at), Some(at + 1)),
        Eq | Lt | Le | Test | TestSet => (at + 2, Some(target(at + 1))),
        LoadBool if instruction.c() != 0 => (at + 2, None),
        SetList if instruction.c() == 0 => (at + 2, None),
        Call | TailCall | TForLoop | Return | Closure => return 1,
        _ => (at + 1, None),
    };
    let mut run = |at: usize| {
        *reach = reach.saturating_sub(1);
        if *reach == 0 || must_be_seen(Instruction::from_raw(code[at])) { 0 } else { run_from(code, at, reach) }
    };
    let straight = run(next);
    1 + branch.map_or(straight, |branch| straight.min(run(branch)))
}
