//! Waits for the problems that Competitive Companion sends to this machine.

use super::http;
use super::problem::Problem;
use crate::sys::failure::{Context, Failure, Result};
use crate::sys::terminal::{counted, note, say};
use std::collections::HashMap;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::mpsc::{self, Sender};
use std::sync::Arc;
use std::time::Duration;

/// The extension sends each problem to all of these.
const PORTS: [u16; 7] = [1327, 4244, 6174, 10042, 10043, 10045, 27121];
/// This many requests are read at once, so a stalled one does not delay the others.
const READERS: usize = 16;
/// How long the next problem of a contest may take to come.
const CONTEST_TIMEOUT: Duration = Duration::from_secs(60);

/// Gives `take` the problem, or each of a contest, and returns once they have all come.
pub fn receive(port: Option<u16>, mut take: impl FnMut(&Problem) -> Result<()>) -> Result<()> {
    let listener = Arc::new(first_free(port.as_ref().map_or(&PORTS, std::slice::from_ref))?);
    let address = listener.local_addr().or_cannot("listen on", "127.0.0.1")?;
    let setting = match PORTS.contains(&address.port()) {
        true => String::new(),
        false => format!("\nIts options must have {} among the custom ports.", address.port()),
    };
    say(&format!(
        "Waiting on {address}; Ctrl-C stops.\n\
         Open the problem or the contest in your browser, and click the green plus of the\n\
         Competitive Companion extension.{setting}"
    ))?;
    let (sender, problems) = mpsc::channel();
    for _ in 0..READERS {
        let (listener, sender) = (listener.clone(), sender.clone());
        std::thread::spawn(move || serve(&listener, &sender));
    }
    let mut missing = HashMap::<String, u32>::new();
    let mut timeout = Duration::MAX;
    while let Ok(problem) = problems.recv_timeout(timeout) {
        take(&problem)?;
        let left = missing.entry(problem.batch.id).or_insert(problem.batch.size);
        *left = left.saturating_sub(1);
        if missing.values().all(|&left| left == 0) {
            return Ok(());
        }
        timeout = CONTEST_TIMEOUT;
    }
    let missing = counted(missing.values().map(|&left| left as usize).sum(), "problem");
    Err(Failure::Refused(format!("{missing} of the contest did not come; send each from its page")))
}

fn first_free(ports: &[u16]) -> Result<TcpListener> {
    let addresses = ports.iter().map(|&port| (Ipv4Addr::LOCALHOST, port).into());
    let addresses: Vec<std::net::SocketAddr> = addresses.collect();
    let wanted = match ports {
        [only] => format!("port {only}"),
        _ => "any of the extension's ports (name another with --port)".into(),
    };
    TcpListener::bind(&addresses[..]).or_cannot("listen on", wanted)
}

fn serve(listener: &TcpListener, problems: &Sender<Problem>) {
    for stream in listener.incoming().flatten() {
        let body = http::read_json(&stream).map_err(|error| error.to_string());
        match body.and_then(|body| Problem::read(&body)) {
            Ok(problem) => {
                http::answer(&stream, "200 OK");
                let _ = problems.send(problem);
            }
            Err(cause) => {
                note(&format!("ignored a request: {cause}"));
                http::answer(&stream, "400 Bad Request");
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_the_first_free_port_on_loopback() {
        let any = || TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let listeners = [any(), any(), any()];
        let ports = Vec::from_iter(listeners.iter().map(|one| one.local_addr().unwrap().port()));
        assert!(first_free(&ports).is_err());
        let [_busy, second, third] = listeners;
        drop((second, third));
        let address = first_free(&ports).ok().unwrap().local_addr().unwrap();
        assert_eq!(address, (Ipv4Addr::LOCALHOST, ports[1]).into());
    }
}
