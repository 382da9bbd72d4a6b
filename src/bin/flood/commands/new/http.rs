//! As much of HTTP as it takes to receive one JSON document.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

const MAX_HEAD: u64 = 16 << 10;
const MAX_BODY_MEGABYTES: u64 = 16;
/// For a whole request, however slowly it arrives.
const TIMEOUT: Duration = Duration::from_secs(5);

pub struct Rejection {
    pub status: &'static str,
    pub cause: String,
}

impl Rejection {
    pub fn bad_request(cause: impl Into<String>) -> Rejection {
        Rejection { status: "400 Bad Request", cause: cause.into() }
    }
}

impl From<io::Error> for Rejection {
    fn from(error: io::Error) -> Rejection {
        match error.kind() {
            io::ErrorKind::TimedOut | io::ErrorKind::WouldBlock => {
                Rejection { status: "408 Request Timeout", cause: "it stalled".into() }
            }
            _ => Rejection::bad_request("it is not HTTP, or was cut short"),
        }
    }
}

/// The body of a `POST` of JSON.
pub fn read_json(stream: &TcpStream) -> Result<Vec<u8>, Rejection> {
    let reject = |status, cause: &str| Err(Rejection { status, cause: cause.into() });
    let mut reader = BufReader::new(DeadlineReader { stream, deadline: Instant::now() + TIMEOUT });
    let head = Head::read(reader.by_ref().take(MAX_HEAD))?;
    if !head.first_line.starts_with("POST ") {
        return reject("405 Method Not Allowed", "it is not a POST");
    }
    let Ok(length) = head.field("content-length").parse::<u64>() else {
        return reject("411 Length Required", "it does not state its length");
    };
    if length > MAX_BODY_MEGABYTES << 20 {
        return reject("413 Content Too Large", &format!("it is over {MAX_BODY_MEGABYTES} MB"));
    }
    if head.field("expect") == "100-continue" {
        (&mut &*stream).write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    let mut body = vec![0; length as usize];
    reader.read_exact(&mut body)?;
    // A browser asks for permission before a web page may send this type, unless the page's own
    // host name points to 127.0.0.1. In that case the `Origin` header shows that it is a page.
    if head.field("content-type").split(';').next().map(str::trim) != Some("application/json") {
        reject("415 Unsupported Media Type", "it is not application/json")
    } else if head.field("origin").starts_with("http") {
        reject("403 Forbidden", "it comes from a web page, not from the extension")
    } else {
        Ok(body)
    }
}

/// It is no error if the sender has gone.
pub fn answer(mut stream: &TcpStream, status: &str) {
    let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(reply.as_bytes());
}

struct Head {
    first_line: String,
    /// In small letters.
    fields: HashMap<String, String>,
}

impl Head {
    fn read(reader: impl BufRead) -> io::Result<Head> {
        let mut lines = reader.lines();
        let mut next = || lines.next().unwrap_or(Err(io::ErrorKind::UnexpectedEof.into()));
        let mut head = Head { first_line: next()?, fields: HashMap::new() };
        while let Some((name, value)) = next()?.to_ascii_lowercase().split_once(':') {
            head.fields.insert(name.into(), value.trim().into());
        }
        Ok(head)
    }

    fn field(&self, name: &str) -> &str {
        self.fields.get(name).map_or("", String::as_str)
    }
}

struct DeadlineReader<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for DeadlineReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}
