//! Receives problems from the Competitive Companion browser extension.

use super::Statement;
use crate::terminal;
use anyhow::{bail, ensure, Context, Result};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// The extension sends each problem to all of these.
const PORTS: [u16; 7] = [27121, 10045, 10043, 10042, 6174, 4244, 1327];
const LARGEST_HEAD: u64 = 64 << 10;
const LARGEST_BODY: usize = 16 << 20;
const READ_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Listener {
    pub address: SocketAddr,
    bodies: Receiver<String>,
}

impl Listener {
    /// Listens on loopback: on `port`, or else on the first of the extension's ports that is free.
    pub fn start(port: Option<u16>) -> Result<Listener> {
        let ports = port.map_or(PORTS.to_vec(), |port| vec![port]);
        let addresses: Vec<SocketAddr> =
            ports.iter().map(|&it| (Ipv4Addr::LOCALHOST, it).into()).collect();
        let socket = TcpListener::bind(&addresses[..]).with_context(|| match port {
            Some(port) => format!("cannot listen on port {port}"),
            None => format!("cannot listen on any of the ports {PORTS:?}"),
        })?;
        let (address, (sender, bodies)) = (socket.local_addr()?, mpsc::channel());
        std::thread::spawn(move || {
            for stream in socket.incoming().flatten() {
                // A connection that stays silent must not hold up the next.
                let sender = sender.clone();
                std::thread::spawn(move || answer(&stream).map(|body| sender.send(body)));
            }
        });
        Ok(Listener { address, bodies })
    }

    /// Gives `receive` each problem of the first batch, or the reason why it cannot be read.
    pub fn receive_batch(
        &self,
        mut receive: impl FnMut(Result<Statement>) -> Result<()>,
    ) -> Result<()> {
        let (mut first, mut count) = (None, 0);
        loop {
            sg_common::interrupt::check()?;
            let Ok(body) = self.bodies.recv_timeout(Duration::from_millis(50)) else { continue };
            let Ok(batch) = Statement::batch(&body).inspect_err(|why| {
                terminal::warn(&format!(
                    "ignored a request that is not a problem statement: {why:#}"
                ));
            }) else {
                continue;
            };
            receive(Statement::parse(&body))?;
            count += usize::from(*first.get_or_insert(batch.clone()) == batch);
            if count >= first.iter().flatten().map(|batch| batch.size).sum() {
                return Ok(());
            }
        }
    }
}

/// Replies at once, since the extension gives up after half a second. Returns an accepted body.
fn answer(mut stream: &TcpStream) -> Option<String> {
    let body = read_request(stream);
    let status = if body.is_ok() { "200 OK" } else { "400 Bad Request" };
    let _ = write!(stream, "HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    body.inspect_err(|why| terminal::warn(&format!("a request was refused: {why:#}"))).ok()
}

fn read_request(stream: &TcpStream) -> Result<String> {
    stream.set_read_timeout(Some(READ_TIMEOUT))?;
    let (mut reader, mut head) = (BufReader::new(stream).take(LARGEST_HEAD), Vec::new());
    while reader.read_until(b'\n', &mut head)? > "\r\n".len() {}
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    ensure!(request.parse(&head)?.is_complete(), "its headers are incomplete");
    let header = |name: &str| {
        let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        found.map(|header| String::from_utf8_lossy(header.value).to_ascii_lowercase())
    };
    ensure!(request.method == Some("POST"), "it is not a POST");
    // A page cannot send JSON without a CORS preflight, nor hide its origin. That of a sandboxed
    // page or a local file is `null`.
    let media_type = header("content-type").unwrap_or_default();
    ensure!(
        media_type.split(';').next().map(str::trim) == Some("application/json"),
        "it is not JSON"
    );
    if let Some(origin) = header("origin").filter(|it| it.starts_with("http") || it == "null") {
        bail!("it comes from the web page {origin:?}");
    }
    let length: usize =
        header("content-length").and_then(|it| it.parse().ok()).context("it states no length")?;
    ensure!(length <= LARGEST_BODY, "it has more than {} MiB", LARGEST_BODY >> 20);
    let mut body = vec![0; length];
    reader.into_inner().read_exact(&mut body).context("its body is incomplete")?;
    Ok(String::from_utf8(body)?)
}
