//! The response to a request. A path is only ever looked up in the table of embedded files.

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use hyper::{Method, Request, StatusCode};
use site::File;

type Response = hyper::Response<Full<Bytes>>;

const SECURITY_HEADERS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; \
         connect-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
];

/// Hyper leaves the body out for `HEAD`.
pub fn to(request: &Request<Incoming>) -> Response {
    let path = request.uri().path().strip_prefix('/').filter(|path| !path.is_empty());
    let file = site::FILES.iter().find(|file| file.path == path.unwrap_or("index.html"));
    match (request.method(), file) {
        (&Method::GET | &Method::HEAD, Some(file)) => serve(file, request.headers()),
        (&Method::GET | &Method::HEAD, None) => {
            let plain_text = (header::CONTENT_TYPE, "text/plain; charset=utf-8");
            response(StatusCode::NOT_FOUND, [plain_text], b"Not found\n")
        }
        _ => response(StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "GET, HEAD")], b""),
    }
}

fn response(
    status: StatusCode,
    headers: impl IntoIterator<Item = (HeaderName, &'static str)>,
    body: &'static [u8],
) -> Response {
    let mut response = Response::new(Bytes::from_static(body).into());
    *response.status_mut() = status;
    response.headers_mut().reserve(10);
    for (name, value) in SECURITY_HEADERS.into_iter().chain(headers) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn serve(file: &File, request: &HeaderMap) -> Response {
    let caching =
        if file.is_immutable() { "public, max-age=31536000, immutable" } else { "no-cache" };
    let validators = [
        (header::CACHE_CONTROL, caching),
        (header::ETAG, file.tag),
        (header::VARY, "Accept-Encoding"),
    ];
    let is_known = |known: &str| known == "*" || known.trim_start_matches("W/") == &file.tag[2..];
    if list(request, header::IF_NONE_MATCH).any(is_known) {
        return response(StatusCode::NOT_MODIFIED, validators, b"");
    }
    let form = file.compressed().find(|form| accepts(request, form.encoding));
    let (encoding, body) =
        form.map(|form| ((header::CONTENT_ENCODING, form.encoding), form.bytes)).unzip();
    let headers = validators.into_iter().chain([(header::CONTENT_TYPE, file.media_type)]);
    response(StatusCode::OK, headers.chain(encoding), body.unwrap_or(file.plain))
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
