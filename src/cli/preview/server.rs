//! Serving pages from memory, to this computer alone. No request ever reaches the file system.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use tiny_http::{HTTPVersion, Header, Method, Request, Response};
use worksheet::{File, PreviewPage, Problem};

/// Answer keys and pupils' names must reach no cache and no other site.
const SAFEGUARDS: [(&str, &str); 5] = [
    ("Cache-Control", "no-store"),
    ("Content-Security-Policy", "frame-ancestors 'self'"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
];

pub(super) struct Resource {
    headers: Vec<(&'static str, String)>,
    body: Vec<u8>,
}

pub(super) type ByAddress = BTreeMap<String, Arc<Resource>>;

/// Everything that is served.
pub(super) struct Served {
    pub(super) resources: ByAddress,
    /// It draws the documents' pages as they are asked for.
    pub(super) page: PreviewPage,
}

impl Served {
    fn at(&self, address: &str) -> Option<Arc<Resource>> {
        let drawn = || self.page.file(address).map(|file| Arc::new(Resource::of(&file)));
        self.resources.get(address).cloned().or_else(drawn)
    }
}

impl Resource {
    fn new(media_type: &str, body: Vec<u8>) -> Self {
        Self { headers: vec![("Content-Type", media_type.to_owned())], body }
    }

    pub(super) fn text(text: &str) -> Self {
        Self::new("text/plain; charset=utf-8", text.into())
    }

    pub(super) fn html(body: Vec<u8>) -> Self {
        Self::new("text/html; charset=utf-8", body)
    }

    pub(super) fn of(file: &File) -> Self {
        let body = file.bytes().to_vec();
        match file.name().rsplit('.').next() {
            Some("pdf") => Self::pdf(file.name(), body),
            Some("svg") => Self::new("image/svg+xml", body),
            _ => Self::html(body),
        }
    }

    /// `name` is what the browser offers to save it as.
    fn pdf(name: &str, body: Vec<u8>) -> Self {
        const UNSAFE: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');
        let name = utf8_percent_encode(name, UNSAFE);
        let mut page = Self::new("application/pdf", body);
        page.headers.push(("Content-Disposition", format!("inline; filename*=UTF-8''{name}")));
        page
    }
}

#[derive(Clone)]
pub(super) struct Server {
    http: Arc<tiny_http::Server>,
    port: u16,
    served: Arc<Mutex<Option<Arc<Served>>>>,
}

impl Server {
    pub(super) fn bind(port: Option<u16>) -> Result<Self, Problem> {
        let bind = || -> io::Result<Self> {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port.unwrap_or(0)))?;
            let port = listener.local_addr()?.port();
            let http =
                tiny_http::Server::from_listener(listener, None).map_err(io::Error::other)?;
            Ok(Self { http: Arc::new(http), port, served: Arc::default() })
        };
        bind().map_err(|error| {
            let Some(port) = port else {
                return Problem::new(format!("cannot start the preview: {error}"));
            };
            let message = match error.kind() {
                ErrorKind::AddrInUse => format!("port {port} is already in use"),
                ErrorKind::PermissionDenied => format!("you are not allowed to use port {port}"),
                _ => format!("cannot use port {port}: {error}"),
            };
            Problem::new(message)
                .hint("choose another, or leave out --port to use any that is free")
        })
    }

    pub(super) fn publish(&self, served: Served) {
        *self.served.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(served));
    }

    /// Answers requests from now on, and gives the address of the front page.
    pub(super) fn start(&self) -> String {
        let server = self.clone();
        thread::spawn(move || {
            for request in server.http.incoming_requests() {
                let server = server.clone();
                // A thread each, so that a slow client delays no other. One that hangs up is ignored.
                thread::spawn(move || {
                    let (status, page) = server.answer(&request);
                    send(request, status, &page).ok()
                });
            }
        });
        format!("http://{}:{}/", Ipv4Addr::LOCALHOST, self.port)
    }

    fn answer(&self, request: &Request) -> (u16, Arc<Resource>) {
        let refuse = |status: u16| {
            (
                status,
                Arc::new(Resource::text(tiny_http::StatusCode(status).default_reason_phrase())),
            )
        };
        if !self.is_addressed_by(request) {
            return refuse(403);
        }
        if !matches!(request.method(), Method::Get | Method::Head) {
            return refuse(405);
        }
        let address = request.url().split('?').next().unwrap_or_default();
        let served = self.served.lock().unwrap_or_else(PoisonError::into_inner).clone();
        served.and_then(|served| served.at(address)).map_or_else(|| refuse(404), |page| (200, page))
    }

    /// Guards against DNS rebinding: another site can point its own name at this computer, but the
    /// `Host` header then holds that name.
    fn is_addressed_by(&self, request: &Request) -> bool {
        let mut hosts = request.headers().iter().filter(|header| header.field.equiv("Host"));
        let (Some(host), None) = (hosts.next(), hosts.next()) else { return false };
        let host = host.value.as_str();
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
            && port == self.port.to_string()
    }
}

/// The reply is in HTTP/1.0 so that the browser hangs up after it. Each open connection ties up one
/// of `tiny_http`'s threads, and a new one can be left waiting behind those that are idle.
fn send(request: Request, status: u16, page: &Resource) -> io::Result<()> {
    let own = page.headers.iter().map(|(name, value)| (*name, value.as_str()));
    let headers =
        own.chain(SAFEGUARDS).filter_map(|(name, value)| Header::from_bytes(name, value).ok());
    let response = Response::new(
        status.into(),
        headers.collect(),
        &page.body[..],
        Some(page.body.len()),
        None,
    );
    let headers_only = *request.method() == Method::Head;
    let mut writer = request.into_writer();
    response.raw_print(&mut writer, HTTPVersion(1, 0), &[], headers_only, None)?;
    writer.flush()
}
