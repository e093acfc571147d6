//! The HELP subcommands, such as XGROUP HELP. They list the rows that share their first word.

use crate::commands::families::prelude::*;

pub const fn row(name: &'static str) -> Command {
    Command {
        name,
        syntax: "",
        arity: 0..=0,
        summary: "Lists the subcommands.",
        cost: "O(1)",
        example: name,
        keys: NoKeys,
        flags: &[Unrepeatable],
        handler: Plain(help),
    }
}

fn help(_: &mut Server, request: &mut Request) -> Result<Reply> {
    let parent = request.name.trim_end_matches(" HELP");
    let mut lines = vec![format!("{parent} <subcommand> [argument ...], where the subcommand is one of:")];
    for command in super::Topic(parent).subcommands().filter_map(super::Topic::row) {
        lines.push(format!("{} {}", &command.name[parent.len() + 1..], command.syntax).trim_end().into());
        lines.push(format!("    {}", command.summary));
    }
    Ok(Reply::Array(lines.into_iter().map(|line| Reply::Status(line.into())).collect()))
}
