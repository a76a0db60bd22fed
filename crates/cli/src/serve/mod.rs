//! `hoshi serve`: the embedded site over HTTP. This file has the connections and their limits.

mod response;

use std::convert::Infallible;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, bail};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

/// For a request's head to arrive, and so also for an idle connection.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// In bytes. Cookies of other programs on the same host make a head long.
const LARGEST_HEAD: usize = 32 << 10;
/// A connection this old takes no more requests, and has as long again to read its last response.
const LONGEST_CONNECTION: Duration = Duration::from_secs(150);
/// For the responses that are under way when the server is told to stop.
const GRACE: Duration = Duration::from_secs(3);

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
    let mut stop_signal = pin!(stop_signal()?);
    let url = url(listener.local_addr()?);
    println!("Hoshi is at {url}");
    if !options.no_open && has_desktop() {
        // The address is printed, so a browser that fails to open costs nothing.
        _ = open::that_detached(&url);
    }
    let (stop, _) = watch::channel(());
    loop {
        tokio::select! {
            () = &mut stop_signal => break,
            accepted = listener.accept() => match accepted {
                Ok((stream, _)) => _ = tokio::spawn(converse(stream, stop.subscribe())),
                // Out of file descriptors, until some connection ends.
                Err(_) => sleep(Duration::from_millis(50)).await,
            },
        }
    }
    drop(listener);
    stop.send_replace(());
    _ = timeout(GRACE, stop.closed()).await;
    Ok(())
}

/// A client that fails affects only itself, so its errors are dropped.
async fn converse(stream: TcpStream, mut stop: watch::Receiver<()>) {
    _ = stream.set_nodelay(true);
    let service = service_fn(async |request| Ok::<_, Infallible>(response::to(&request)));
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(LONGEST_WAIT).max_buf_size(LARGEST_HEAD);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(stream), service));
    tokio::select! {
        _ = &mut connection => return,
        _ = timeout(LONGEST_CONNECTION, stop.changed()) => {}
    }
    connection.as_mut().graceful_shutdown();
    _ = timeout(LONGEST_CONNECTION, connection).await;
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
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
