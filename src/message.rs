//! Our own messages, as opposed to Redis's replies. Each leaves the crate as a code with arguments, so that a page can
//! put it in other words, and with its English text.

use std::borrow::Cow;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Message(Vec<MessagePart>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MessagePart {
    /// The name of the function below that made it.
    code: Cow<'static, str>,
    arguments: Vec<MessageArgument>,
    text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MessageArgument {
    name: Cow<'static, str>,
    text: String,
    /// Other languages write a number in their own way, and choose a plural form by it.
    is_number: bool,
}

impl Message {
    pub fn and(mut self, more: impl IntoIterator<Item = Self>) -> Self {
        self.0.extend(more.into_iter().flat_map(|message| message.0));
        self
    }
}

impl Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.iter().map(|part| part.text.as_str()).collect::<Vec<_>>().join(" "))
    }
}

fn message(code: &'static str, arguments: &[(&'static str, &dyn Display, bool)], text: fmt::Arguments) -> Message {
    let arguments = arguments.iter().map(|&(name, value, is_number)| MessageArgument {
        name: name.into(),
        text: value.to_string(),
        is_number,
    });
    Message(vec![MessagePart { code: code.into(), arguments: arguments.collect(), text: text.to_string() }])
}

/// Makes a function of each row. Other languages have these in their `engine.ftl`.
macro_rules! messages {
    ($($code:ident($($name:ident $(: $number:ident)?),*) = $text:literal;)*) => {$(
        pub fn $code($($name: impl Display),*) -> Message {
            let arguments = &[$((stringify!($name), &$name as &dyn Display, stringify!($($number)?) == "number")),*];
            message(stringify!($code), arguments, format_args!($text))
        }
    )*};
}

messages! {
    // Lines that are not run
    quote_in_word(quote, word) =
        "The {quote} in {word} opens a quote that is never closed. If it is data, put the whole value in quotes.";
    text_after_quote(word) =
        "A closing quote must be followed by a space, and in {word} it is not. If the quotes are data, put the \
         whole value in the other kind of quotes.";
    open_quote(quote) = "A quote is left open: the closing {quote} is missing.";
    shell_syntax(word) = "{word} is shell syntax, and there is no shell here: only Redis commands run.";
    no_command() = "There is no command here.";
    placeholder(word) =
        "{word} is a placeholder, as in a syntax line. Replace it with your own value, or quote it if it is data.";
    syntax(command, arguments) = "The syntax is: {command} {arguments}";
    list_item() = "A list's bullet or number stands before the command.";
    curly_quotes() =
        "Curly quotes do not quote: Redis would store them, and split the value at its spaces. Use straight quotes \
         in their place, or around them if they are data.";
    dash(word) = "The dash in {word} is not a minus sign. Use the plain - of the keyboard.";
    invisible_character(word) = "An invisible character hides in {word}. If it is data, put the value in quotes.";
    library_code() =
        "This is code for a client library. Here, write the command itself, with spaces between its arguments.";
    shell_command() = "This is a shell command, and there is no shell here: only Redis commands run.";
    last_backslash() = "The line ends in a \\, but no line follows.";
    redis_cli_option(option) = "redis-cli's option {option} does not work here: only commands do.";
    run_together() = "Several commands and replies have run together. Put each on its own line.";
    repeat_count() = "A command can be repeated from 1 to 100,000 times. To make a long list, use @fill KEY COUNT.";
    stray_reply() = "This looks like a reply, not a command. Try one such as RPUSH jobs a, or HELP.";
    too_many_bytes() = "This text is over the limit of 256 MB. To make a long list, use @fill KEY COUNT.";
    too_many_lines() = "This text is over the limit of 2,000,000 lines. To make a long list, use @fill KEY COUNT.";
    newer_session() = "This session was saved by a newer listscope. Open it with the latest one.";
    damaged_session() = "The first line of this session is damaged, so none of it was played.";
    session_needs_lua() = "This session has scripts, so it was not opened. Nothing of it is lost.";
    not_logged() = "This is not a whole line of a MONITOR log, so it was left out.";
    left_out_of_transaction() = "This playground lacks this command, so its transaction was played without it.";
    is_log() = "This is the output of MONITOR.";

    // Hints beside a line that runs
    repeated(times: number) = "As in redis-cli, the number in front runs the command {times} times.";
    reply_on_line(reply) = "{reply} was taken for the printed reply. If it is data, put it in quotes.";
    semicolon_stored(word) = "The semicolon was stored as part of \"{word}\". Redis commands end with the line.";
    semicolon_sent(word) = "The semicolon was sent as part of \"{word}\". Redis commands end with the line.";
    comma_stored(word) = "The comma is part of \"{word}\". Only spaces separate arguments.";
    comment_stored(word) = "{word} and the words after it were stored. A comment starts with # and a space.";
    quotation_split(word) = "The value ended at the space after {word}. Only straight quotes keep words together.";
    long_timeout(minutes: number) = "Timeouts are in seconds, not milliseconds: this one is about {minutes} minutes.";
    missing_prompt(line: number) = "Line {line} has no prompt, so it was taken for a reply. To run it, put > before it.";
    did_you_mean(name) = "Did you mean {name}?";
    full_width() =
        "These are full-width characters, which Redis does not read as letters or digits. Switch the input method \
         to half-width.";
    russian_layout() = "This was typed on the Russian keyboard layout.";
    try_help() = "HELP lists the commands.";
    help_left_out() = "That is real Redis, but not in this playground.";
    help_unknown() = "There is no such command.";
    wait_dropped(name) = "{name} disconnected, and waits no longer.";
    held_commands_dropped(name) = "{name} disconnected. It waits no longer, and its held commands did not run.";
    client_stopped(name) = "{name} stopped:";

    // Directives
    end_without_client() = "This @end has no @client before it.";
    unknown_directive(word, names) = "{word} is not a directive. These are: {names}.";
    directive_usage(directive) = "Write {directive} NAME.";
    fill_count() = "@fill pushes at most 100,000,000 elements.";
    fill_bytes() = "An element of @fill has at most 64 MB.";
    fill_usage() = "Write @fill KEY COUNT [BYTES] with whole numbers, such as @fill jobs 1000 64.";
    client_without_end() = "This @client has no @end. Send the whole block at once.";
    client_without_steps() = "This @client has no steps before its @end.";
    default_client(name) = "{name} is the default client. Give the simulated one another name.";
    client_usage() = "Write @client NAME, or @client NAME xN for N clients, from x1 to x1000.";
    backward_range(range) = "The range {range} runs backwards. Put the shorter time first.";
    duration_too_long(duration) = "{duration} is too long: the limit is 10 years.";
    duration_missing() = "A duration is missing. Write one such as 400ms, 1.5s or 2m.";
    not_a_duration(word) = "{word} is not a duration. Write one such as 400ms, 1.5s or 2m.";
    name_not_a_word() = "A client's name is one word of letters, digits, - and _, such as worker-1.";
    name_too_long(most: number) = "A client's name has at most {most} characters.";
    name_is_a_prompt(name) = "{name}> is a prompt of the default client. Choose another name.";
    not_simulated(name) = "{name} is not a simulated client, so it cannot be paused.";
    no_such_client(name) = "There is no client called {name}.";

    // Simulated clients
    count_usage(verb) = "Write {verb} and a whole number, such as {verb} 10.";
    crash_usage() = "Write crash every ~30s, or restart after 2s.";
    unknown_step(verb) = "{verb} is not a command. A step is a Redis command, sleep or work.";
    built_in_variable(name) = "{{{name}}} is built in. Give the variable another name.";
    too_many_variables(most: number) = "A client has at most {most} variables.";
    unknown_variable(name) =
        "{{{name}}} is not a variable. Use {{n}}, {{name}}, or one that an earlier step assigns. If the braces are \
         data, double them: {{{{{name}}}}}.";
    too_many_clients(most: number) = "There can be at most {most} simulated clients.";
    spinning() = "it goes round and round without letting time pass. Add a sleep or a work step";

    // A served page
    disturbs_programs() =
        "Nothing was sent. This line would reset the server or change its clock or features, and programs are using it.";
    not_at_present() = "Nothing was sent, because the view is not at the present. Go back to now first.";
    server_has_gone() = "Nothing was sent, because this page is no longer connected to the server.";
    only_a_copy() = "This is a copy of a served engine. Programs must connect to the server itself.";
    fell_behind() = "The page fell behind the programs, so it skipped ahead. Its timeline starts again here.";
    damaged_feed() = "What passed between the page and the server is damaged.";

    // Why a block of a page is not simply right
    marked_skip() = "It is marked with listscope: skip.";
    unknown_mark(word) = "listscope: {word} is not a mark. Write skip, fresh, continue or setup.";
    no_replies() = "It prints no replies.";
    not_a_command(name) = "{name} is not a command of Redis 8.8.";
    too_much_work() = "It takes too long to play.";
    reply_differs() = "Redis 8.8 answers otherwise.";
    reply_varies() = "This reply differs from one run or server to the next.";
    unseen_data(key) = "It may rest on data in {key} that the page does not show.";
    unplayed_change(key) = "{key} may have been changed by something on the page that was not played.";
    earlier_difference(key) = "An earlier reply about {key} already differs.";
    no_single_start(key) = "The replies about {key} hold from another start, but no one start fits the whole block.";
    left_to_chance(key) = "Chance decides what {key} holds.";
    left_to_time(key) = "{key} expires, so the time decides this reply.";
    other_client() = "Another client, which the page does not show here, may have had a part in it.";
    other_server() = "The server's version, settings or other keys decide this reply.";
    several_servers() = "The block uses several servers, or an output option such as --csv.";
    unclear_command() = "The command may not be read as its author meant.";
    unclear_reply() = "What is printed does not read as a reply.";

    // Why a wrong reply is not rewritten
    may_rest_on_unseen_data() = "It may be right for data that the page does not show.";
    may_rest_on_earlier_block() = "It may be right after an earlier block, or without one.";
    may_rest_on_circumstances() = "Settings, the time, a transaction or a script may have had a part in it.";
    involves_error() = "It involves an error, so the command may be at fault.";
    cannot_rewrite() = "Rewriting it would lose text or change its style.";

    // An error reply, in the server's own words
    error_reply(error) = "{error}";
}
