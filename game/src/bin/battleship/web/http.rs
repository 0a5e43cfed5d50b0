//! Just enough HTTP for one page: one bounded request a connection.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;

/// The longest request, in bytes. Cookies that other programs set for localhost count too.
const MAX_REQUEST: usize = 64 * 1024;
/// How long a client has to send its request, and to take the response.
const PATIENCE: Duration = Duration::from_secs(10);

/// Lets the page load nothing from outside, and lets no other page frame it or keep a copy.
const COMMON_HEADERS: &str = "\
Content-Security-Policy: default-src 'self'; img-src data:; frame-ancestors 'none'\r\n\
X-Content-Type-Options: nosniff\r\n\
Cache-Control: no-store\r\n\
Connection: close\r\n";

/// A whole request.
pub struct Request {
    pub method: String,
    pub target: String,
    pub body: Vec<u8>,
    headers: Vec<(String, String)>,
}

impl Request {
    /// The value of the header `name`, in any letter case.
    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.headers.iter();
        let found = headers.find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }
}

/// The statuses that the server uses.
#[derive(Clone, Copy)]
pub enum Status {
    Ok,
    BadRequest,
    Forbidden,
    NotFound,
    Conflict,
    TooLarge,
}

/// A whole response.
pub struct Response {
    status: Status,
    kind: &'static str,
    body: String,
}

impl Response {
    /// A response whose `body` is of the media type `kind`.
    pub fn new(status: Status, kind: &'static str, body: String) -> Response {
        Response { status, kind, body }
    }

    /// One line of plain text.
    pub fn text(status: Status, line: &str) -> Response {
        Response::new(status, "text/plain", format!("{line}\n"))
    }

    /// `value` as JSON.
    pub fn json(status: Status, value: &impl Serialize) -> Response {
        let body = serde_json::to_string(value).expect("the page's state has only string keys");
        Response::new(status, "application/json", body)
    }

    fn to_bytes(&self) -> Vec<u8> {
        let Response { status, kind, body } = self;
        let status = match status {
            Status::Ok => "200 OK",
            Status::BadRequest => "400 Bad Request",
            Status::Forbidden => "403 Forbidden",
            Status::NotFound => "404 Not Found",
            Status::Conflict => "409 Conflict",
            Status::TooLarge => "413 Content Too Large",
        };
        let length = body.len();
        format!(
            "HTTP/1.1 {status}\r\nContent-Type: {kind}; charset=utf-8\r\n\
             Content-Length: {length}\r\n{COMMON_HEADERS}\r\n{body}"
        )
        .into_bytes()
    }
}

/// A request, and where to send its response.
type Exchange = (Request, Sender<Response>);

/// Every request that arrives at `listener`. Each connection is read on a thread of its own,
/// because browsers open spare connections and leave them silent.
pub fn requests(listener: TcpListener) -> Receiver<Exchange> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        for stream in listener.incoming() {
            let sender = sender.clone();
            let spawn = |stream| thread::Builder::new().spawn(move || converse(stream, &sender));
            if stream.and_then(spawn).is_err() {
                // Out of sockets or threads: give some connections time to end.
                thread::sleep(Duration::from_millis(100));
            }
        }
    });
    receiver
}

fn converse(mut stream: TcpStream, game: &Sender<Exchange>) -> io::Result<()> {
    let deadline = Instant::now() + PATIENCE;
    let mut bytes = Vec::new();
    let response = loop {
        match parse(&bytes) {
            Progress::Incomplete => bytes.extend(read_some(&mut stream, deadline)?),
            Progress::Refused(response) => break response,
            Progress::Complete(request) => {
                let (reply, answer) = mpsc::channel();
                game.send((request, reply)).map_err(io::Error::other)?;
                break answer.recv().map_err(io::Error::other)?;
            }
        }
    };
    stream.set_write_timeout(Some(PATIENCE))?;
    stream.write_all(&response.to_bytes())?;
    stream.shutdown(Shutdown::Write)?;
    // Closing with bytes unread would reset the connection, and the response could be lost.
    while read_some(&mut stream, deadline).is_ok() {}
    Ok(())
}

/// At least one more byte, before `deadline`.
fn read_some(stream: &mut TcpStream, deadline: Instant) -> io::Result<Vec<u8>> {
    // Past the deadline this is zero, which is refused with an error.
    stream.set_read_timeout(Some(deadline.saturating_duration_since(Instant::now())))?;
    let mut chunk = [0; 4096];
    match stream.read(&mut chunk)? {
        0 => Err(io::ErrorKind::UnexpectedEof.into()),
        count => Ok(chunk[..count].to_vec()),
    }
}

enum Progress {
    Incomplete,
    Complete(Request),
    Refused(Response),
}

fn parse(bytes: &[u8]) -> Progress {
    let refuse = |status, reason| Progress::Refused(Response::text(status, reason));
    let too_large = || refuse(Status::TooLarge, "A request may have at most 64 KiB.");
    let mut headers = [httparse::EMPTY_HEADER; 100];
    let mut head = httparse::Request::new(&mut headers);
    let body_start = match head.parse(bytes) {
        Ok(httparse::Status::Complete(length)) => length,
        Ok(httparse::Status::Partial) if bytes.len() > MAX_REQUEST => return too_large(),
        Ok(httparse::Status::Partial) => return Progress::Incomplete,
        Err(_) => return refuse(Status::BadRequest, "That is not an HTTP request."),
    };
    let owned = |header: &httparse::Header| {
        let value = String::from_utf8_lossy(header.value);
        (header.name.to_string(), value.into_owned())
    };
    let request = Request {
        method: head.method.unwrap_or_default().to_string(),
        target: head.path.unwrap_or_default().to_string(),
        headers: head.headers.iter().map(owned).collect(),
        body: Vec::new(),
    };
    let Ok(length) = request.header("content-length").map_or(Ok(0), str::parse) else {
        return refuse(Status::BadRequest, "Content-Length is not a number.");
    };
    let end = body_start.saturating_add(length);
    match bytes.get(body_start..end) {
        _ if end > MAX_REQUEST => too_large(),
        None => Progress::Incomplete,
        Some(body) => Progress::Complete(Request {
            body: body.to_vec(),
            ..request
        }),
    }
}
