//! A real server on loopback, and connections to it.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use listscope::Reply;
use listscope::protocol::Protocol;

pub struct Redis {
    process: Child,
    port: u16,
    /// How long a reply may take before it counts as missing.
    pub patience: Duration,
}

impl Redis {
    pub fn start() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut process = program("redis-server")
            .args(["--bind", "127.0.0.1", "--port", &port.to_string(), "--save", "", "--enable-debug-command", "yes"])
            // SORT ALPHA follows the server's locale, and a tick of 2 ms makes timeouts nearly exact.
            .args(["--locale-collate", "C", "--hz", "500", "--sanitize-dump-payload", "yes"])
            .current_dir(std::env::temp_dir())
            .stdout(Stdio::piped())
            .spawn()
            .expect("redis-server is missing: `npm test -- rust` installs it");
        let mut log = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
        let redis = Self { process, port, patience: Duration::from_secs(10) };
        assert!(log.any(|line| line.contains("Redis version=8.8.0")), "the reference is Redis 8.8.0");
        assert!(log.any(|line| line.contains("Ready to accept connections")));
        redis
    }

    pub fn connect(&self) -> Socket {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(self.patience)).unwrap();
        Socket(BufReader::new(stream))
    }

    /// What redis-cli prints when it is fed these lines.
    pub fn cli(&self, input: &str) -> String {
        let mut cli = program("redis-cli");
        cli.args(["-h", "127.0.0.1", "-p", &self.port.to_string(), "--no-raw"]);
        let mut process = cli.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut stdin = process.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input.as_bytes()).unwrap());
            process.wait_with_output().unwrap()
        });
        assert!(output.status.success());
        String::from_utf8_lossy(&output.stdout).into()
    }
}

fn program(name: &str) -> Command {
    let mut command = Command::new(name);
    command.env("PATH", format!("{}/.tools/redis/bin:{}", env!("CARGO_MANIFEST_DIR"), std::env::var("PATH").unwrap()));
    command
}

impl Drop for Redis {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub struct Socket(BufReader<TcpStream>);

impl Socket {
    pub fn write(&mut self, bytes: &[u8]) {
        self.0.get_mut().write_all(bytes).unwrap();
    }

    /// `None` if nothing comes in time.
    pub fn read(&mut self) -> Option<Received> {
        Received::read(&mut self.0)
    }

    pub fn ask(&mut self, line: &str) -> Reply {
        self.write(&encode(&line.split(' ').collect::<Vec<_>>()));
        self.read().unwrap().reply
    }
}

pub fn encode(command: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let mut bytes = Vec::new();
    Reply::Elements(command.iter().collect()).encode(Protocol::Resp2, &mut bytes);
    bytes
}

pub struct Received {
    pub raw: Vec<u8>,
    pub reply: Reply,
}

impl Received {
    pub fn read(source: &mut impl BufRead) -> Option<Self> {
        let mut raw = Vec::new();
        read_reply(source, &mut raw).map(|reply| Self { raw, reply })
    }
}

fn read_reply(source: &mut impl BufRead, raw: &mut Vec<u8>) -> Option<Reply> {
    let start = raw.len();
    source.read_until(b'\n', raw).ok().filter(|&count| count > 0)?;
    let (kind, line) = (raw[start], raw[start + 1..raw.len() - 2].to_vec());
    let number = || String::from_utf8_lossy(&line).parse::<i64>().unwrap();
    Some(match kind {
        b'+' => Reply::Status(String::from_utf8_lossy(&line).into_owned().into()),
        b'-' => Reply::Error(line.into()),
        b':' => Reply::Integer(number()),
        b',' | b'#' | b'(' => Reply::Bulk(line),
        b'_' => Reply::Nil,
        _ if number() < 0 => Reply::Nil,
        b'$' | b'=' => {
            let start = raw.len();
            raw.resize(start + number() as usize + 2, 0);
            source.read_exact(&mut raw[start..]).ok()?;
            Reply::bulk(&raw[start..raw.len() - 2])
        }
        b'*' | b'%' | b'~' | b'>' => {
            let count = if kind == b'%' { 2 * number() } else { number() };
            Reply::Array((0..count).map(|_| read_reply(source, raw)).collect::<Option<_>>()?)
        }
        _ => panic!("unknown RESP type {}", char::from(kind)),
    })
}
