//! As much of HTTP as it takes to receive one JSON document.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

const MAX_HEAD: u64 = 16 << 10;
const MAX_BODY_MEGABYTES: usize = 16;
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

/// The body of a `POST` of JSON, or why there is none.
pub fn read_json(stream: &TcpStream) -> io::Result<Vec<u8>> {
    let require = |holds: bool, cause: &str| holds.then_some(()).ok_or(io::Error::other(cause));
    stream.set_read_timeout(Some(LONGEST_SILENCE))?;
    let mut reader = BufReader::new(stream);
    let mut lines = reader.by_ref().take(MAX_HEAD).lines();
    let mut next_line = || lines.next().unwrap_or(Err(io::ErrorKind::UnexpectedEof.into()));
    require(next_line()?.starts_with("POST "), "it is not a POST")?;
    let mut fields = HashMap::<String, String>::new();
    while let Some((name, value)) = next_line()?.to_ascii_lowercase().split_once(':') {
        fields.insert(name.into(), value.trim().into());
    }
    let field = |name: &str| fields.get(name).map_or("", String::as_str);
    let length = field("content-length").parse().unwrap_or(usize::MAX);
    let too_long = format!("its length is not stated, or is over {MAX_BODY_MEGABYTES} MB");
    require(length <= MAX_BODY_MEGABYTES << 20, &too_long)?;
    let mut body = vec![0; length];
    reader.read_exact(&mut body)?;
    // A browser asks for permission before a web page may send this type, unless the page's own
    // host name points to 127.0.0.1. In that case the `Origin` header shows that it is a page.
    let media_type = field("content-type").split(';').next().map(str::trim);
    require(media_type == Some("application/json"), "it is not application/json")?;
    let is_from_page = field("origin").starts_with("http");
    require(!is_from_page, "it comes from a web page, not from the extension")?;
    Ok(body)
}

/// It is no error if the sender has gone.
pub fn answer(mut stream: &TcpStream, status: &str) {
    let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(reply.as_bytes());
}
