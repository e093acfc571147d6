//! What the page asks the parser and the log, instead of reading text itself.

#![cfg(not(target_arch = "wasm32"))]

use listscope::inspect::ErrorView;
use listscope::protocol::Error;
use listscope::transcript::{first_client_block, is_saved_session};

#[test]
fn a_client_block_is_taken_apart() {
    let block = first_client_block("DEL q\n@client task x5\n  rounds 2\n  LPOP q\n@end\n").unwrap();
    assert_eq!((block.setup.as_str(), block.name.as_str(), block.count), ("DEL q\n", "task", Some(5)));
    assert_eq!((block.source.as_str(), block.steps), ("  rounds 2\n  LPOP q\n", vec!["LPOP q".to_owned()]));
    assert_eq!(first_client_block("RPUSH q @client"), None);
}

#[test]
fn a_saved_session_is_known_by_its_first_line() {
    assert!(is_saved_session("@session 1 seed 0 clock 0\n> PING"));
    assert!(is_saved_session("@session 999 anything"));
    assert!(!is_saved_session("> PING\n@session 1 seed 0 clock 0"));
}

/// The errors are in the words of Redis 8.8.0.
#[test]
fn an_error_names_its_line_in_a_script() {
    let read = |text: &str| {
        let view = ErrorView::of(&Error::from(text.to_owned()));
        (view.script_line, view.message)
    };
    let after = " script: 0123456789012345678901234567890123456789, on @user_script:3.";
    let compiling = "ERR Error compiling script (new function): user_script:2: 'then' expected near 'return'";
    assert_eq!(read(compiling), (Some(2), "'then' expected near 'return'".into()));
    assert_eq!(read(&format!("ERR user_script:1: boom{after}")), (Some(1), "boom".into()));
    assert_eq!(read(&format!("ERR no such key{after}")), (Some(3), "ERR no such key".into()));
    assert_eq!(read("ERR syntax error"), (None, "ERR syntax error".into()));
}
