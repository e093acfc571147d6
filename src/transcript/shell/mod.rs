//! Shell lines: `$ redis-cli -p 6380 LLEN q`.

mod words;

use self::words::{ShellLine, ShellWord};
use super::mistakes::{self, Mistake};
use super::words::{accepted, excerpt, first_word, is_one_of, starts_with_command, trim_start};
use super::{CommandLine, PromptState, command, typography};
use crate::protocol::quoting::{Word, join_arguments};

pub use self::words::unfinished;

use crate::message;

const PROGRAMS: &str = "redis-cli redis-cli.exe valkey-cli keydb-cli";
const LAUNCHERS: &str = "sudo docker docker-compose podman kubectl";
/// Redis commands that, in lower case at a shell's prompt, are the shell's.
const NAMESAKES: &str = "echo set sort time type exec ping watch wait command shutdown sync info";

const OPTIONS_WITH_VALUE: &str = "-h -p -s -a -u -n -r -i -d -t --user --pass --sni --cacert --cacertdir --cert --key";
/// They change how redis-cli connects or prints, not what it sends.
const HARMLESS_FLAGS: &str =
    "-c -e -2 -3 -4 -6 --raw --no-raw --csv --json --quoted-json --tls --insecure --askpass --no-auth-warning";

/// What follows a shell's prompt: `$`, `%`, `me@host:~$`, `root@4f2a:/data#`.
pub fn after_prompt(line: &str) -> Option<&str> {
    let line = trim_start(line);
    let (label, rest) = line.split_once(['$', '%', '#', '❯'])?;
    let (first, _) = first_word(label);
    let names_host = first.split_once('@').is_some_and(|(user, _)| !user.is_empty() && !user.contains('"'));
    let is_label = names_host || first.starts_with('~') || first.starts_with("/data") || first.starts_with("bash-");
    let is_prompt = if label.is_empty() { !line.starts_with('#') } else { is_label };
    let stands_apart = rest.is_empty() || rest.starts_with(char::is_whitespace) || runs_redis_cli(rest);
    (is_prompt && stands_apart).then(|| trim_start(rest))
}

/// Whether `text`, found after a shell's prompt, is a Redis command all the same: some authors use `$` for both.
pub fn is_redis_command(text: &str) -> bool {
    let (name, _) = first_word(text);
    starts_with_command(name) && !(name.starts_with(char::is_lowercase) && is_one_of(name, NAMESAKES))
}

pub fn runs_redis_cli(text: &str) -> bool {
    let (first, rest) = first_word(text);
    is_redis_cli(first.as_bytes())
        || is_one_of(first, LAUNCHERS) && rest.split_whitespace().any(|word| is_redis_cli(word.as_bytes()))
}

/// `echo PING | redis-cli` is for a shell, though ECHO is a command.
pub fn pipes_into_redis_cli(text: &str) -> bool {
    let is_target = |(_, last): (&str, &str)| runs_redis_cli(last);
    let has_pipe = |word: &Word| !word.quoted && word.value.contains(&b'|');
    let is_all_data = || matches!(super::words::split(text), (words, None) if !words.iter().any(has_pipe));
    !is_redis_command(text)
        && !text.starts_with(['"', '('])
        && text.rsplit_once('|').is_some_and(is_target)
        && !is_all_data()
}

fn is_redis_cli(path: &[u8]) -> bool {
    path.rsplit(|&byte| byte == b'/').next().is_some_and(|name| is_one_of(name, PROGRAMS))
}

/// The command that a shell line gives redis-cli. `None` if it only starts redis-cli.
pub fn read(text: &str) -> Result<Option<CommandLine>, Mistake> {
    let ShellLine { words, comment, unfinished } = words::split(text);
    let program = words.iter().position(|word| is_redis_cli(&word.word.value)).filter(|_| runs_redis_cli(text));
    let Some(program) = program else {
        return Err(Mistake::new(message::shell_command()));
    };
    if let (Some(_), [.., last]) = (unfinished, &words[..]) {
        typography::check(text, &[], Some(last.word.span.start))?;
    }
    match unfinished {
        Some('\\') => return Err(Mistake::new(message::last_backslash())),
        Some(quote) => return Err(mistakes::open_quote(quote)),
        None => {}
    }
    let (repeat, database, words) = skip_options(text, &words[program + 1..])?;
    let plain: Vec<Word> = words.iter().take_while(|word| !word.has_syntax).map(|word| word.word.clone()).collect();
    if let Some(ShellWord { word, .. }) = words.get(plain.len()) {
        // `<your item>` is a placeholder before it is a redirection.
        let all: Vec<Word> = words.iter().map(|word| word.word.clone()).collect();
        typography::check(text, &all, None)?;
        let source = &text[word.span.clone()];
        if source.contains('<') {
            mistakes::check(text, &all)?;
        }
        let ends_command = source.starts_with(['|', '>', '&', ';']) && accepted(&plain);
        let values: Vec<_> = plain.iter().map(|word| &word.value).collect();
        return Err(mistakes::shell_syntax(source).offering(ends_command.then(|| join_arguments(&values))));
    }
    if plain.is_empty() {
        return Ok(None);
    }
    let command = command::from_words(text, plain)?;
    Ok(Some(CommandLine {
        text: join_arguments(&command.arguments),
        comment: comment.map(Into::into),
        prompt: PromptState { database: Some(database), is_queuing: false },
        repeat,
        ..command
    }))
}

/// The repeat count, the database, and the words after redis-cli's options.
fn skip_options<'a>(text: &str, mut words: &'a [ShellWord]) -> Result<(u32, u32, &'a [ShellWord]), Mistake> {
    let (mut repeat, mut database) = (1, 0);
    while let [ShellWord { word: option, .. }, rest @ ..] = words
        && option.value.starts_with(b"-")
    {
        words = match rest {
            [value, rest @ ..] if is_one_of(&option.value, OPTIONS_WITH_VALUE) => {
                if option.value == b"-r" {
                    repeat = command::repeat_count(&value.word.value)?;
                } else if is_one_of(&option.value, "-n -u") {
                    // An address such as `redis://host/2` ends in its database.
                    let number = value.word.value.rsplit(|&byte| byte == b'/').next().unwrap_or_default();
                    database = String::from_utf8_lossy(number).parse().unwrap_or(database);
                }
                rest
            }
            _ if is_one_of(&option.value, HARMLESS_FLAGS) => rest,
            _ => {
                let option = excerpt(&text[option.span.clone()]);
                return Err(Mistake::new(message::redis_cli_option(option)));
            }
        };
    }
    Ok((repeat, database, words))
}
