//! `hoshi serve`: the embedded site over HTTP.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::{Context, bail};
use axum::Router;
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::net::TcpListener;

const SECURITY_HEADERS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; \
         connect-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; \
         form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
];

#[derive(clap::Args)]
pub struct Options {
    /// The address to listen on. 0.0.0.0 lets other devices in
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on. 0 takes any free one
    #[arg(long, default_value = "8361")]
    port: u16,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

#[tokio::main]
pub async fn run(options: &Options) -> anyhow::Result<()> {
    let Options { host, port, .. } = options;
    let listener = match TcpListener::bind((&host[..], *port)).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!("port {port} is already in use on {host}. Choose another with --port")
        }
        bound => bound.with_context(|| format!("cannot listen on {host}, port {port}"))?,
    };
    let url = url(listener.local_addr()?);
    println!("Hoshi is at {url}");
    if !options.no_open && has_desktop() {
        // The address is printed, so a browser that fails to open costs nothing.
        _ = open::that_detached(&url);
    }
    Ok(axum::serve(listener, Router::new().fallback_service(get(respond))).await?)
}

fn url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(IpAddr::V4(Ipv4Addr::LOCALHOST));
    }
    format!("http://{address}/")
}

/// Without a display, an opener would start a text browser in our terminal.
fn has_desktop() -> bool {
    let has_display =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
    has_display || cfg!(any(windows, target_os = "macos"))
}

async fn respond(uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let Some(file) = site::FILES.iter().find(|file| file.path == path) else {
        return (StatusCode::NOT_FOUND, SECURITY_HEADERS, "Not found\n").into_response();
    };
    let caching =
        if file.is_immutable() { "public, max-age=31536000, immutable" } else { "no-cache" };
    // Weak, because it stands for every encoding of the file.
    let tag = format!("W/\"{}\"", file.hash);
    let validators =
        [(header::CACHE_CONTROL, caching), (header::ETAG, &tag), (header::VARY, "Accept-Encoding")];
    let is_known = |known: &str| known == "*" || known.trim_start_matches("W/") == &tag[2..];
    if list(&request, header::IF_NONE_MATCH).any(is_known) {
        return (StatusCode::NOT_MODIFIED, SECURITY_HEADERS, validators).into_response();
    }
    let mut encodings = [("br", file.brotli), ("gzip", file.gzip)].into_iter();
    let (encoding, body) = encodings.find(|(name, _)| accepts(&request, name)).unzip();
    let encoding = encoding.map(|name| [(header::CONTENT_ENCODING, name)]);
    let media_type = [(header::CONTENT_TYPE, file.media_type)];
    (SECURITY_HEADERS, validators, media_type, encoding, body.unwrap_or(file.plain)).into_response()
}

/// The items of a comma-separated header.
fn list(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}

/// Whether the client lists an encoding, and does not refuse it with `q=0`.
fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    list(request, header::ACCEPT_ENCODING).any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        let weight = weight.trim().get(2..).and_then(|weight| weight.parse::<f32>().ok());
        name.trim().eq_ignore_ascii_case(encoding) && weight.is_some_and(|weight| weight > 0.0)
    })
}
