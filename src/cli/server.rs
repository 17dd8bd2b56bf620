//! The local server: the embedded page, and `api` behind one route. It touches no files.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::Router;
use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::sync::Semaphore;

use sumsmith_locales::InEnglish;
use sumsmith_model::{Budget, ErrorKind, Message, message};
use sumsmith_page as api;

#[derive(rust_embed::Embed)]
#[folder = "web/"]
struct Page;

const JSON: &str = "application/json";
const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "no-referrer"),
    ("cache-control", "no-cache"),
];
/// For a request's header to arrive, and again for its body.
const UPLOAD_TIME: Duration = Duration::from_secs(10);
/// Requests past this many wait their turn, before their bodies are read.
const AT_ONCE: u32 = 8;
/// A request longer than this takes half of the turns.
const LARGE_BYTES: u64 = 64 << 10;
const CONNECTIONS: usize = 256;
const STACK_BYTES: usize = 16 << 20;
const BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// Serves until the budget is spent. `start` is the JSON that the page reads first.
pub(super) fn serve(listener: TcpListener, start: String, budget: &Budget) -> io::Result<()> {
    let router = Router::new()
        .route(
            "/api",
            post(answer).with_state(Arc::new(Semaphore::new(AT_ONCE as usize))),
        )
        .route("/start.json", get(([(header::CONTENT_TYPE, JSON)], start)))
        .fallback(get(asset))
        .layer(middleware::from_fn_with_state(
            listener.local_addr()?.port(),
            guard,
        ));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(AT_ONCE as usize)
        .thread_stack_size(STACK_BYTES)
        .build()?;
    let served = runtime.block_on(async {
        let server = tokio::spawn(accept(tokio::net::TcpListener::from_std(listener)?, router));
        while budget.stop().is_none() && !server.is_finished() {
            tokio::time::sleep(BETWEEN_LOOKS).await;
        }
        Ok(())
    });
    runtime.shutdown_background();
    served
}

async fn accept(listener: tokio::net::TcpListener, router: Router) {
    let places = Arc::new(Semaphore::new(CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // The system may be out of file handles for a while.
            tokio::time::sleep(BETWEEN_LOOKS).await;
            continue;
        };
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(UPLOAD_TIME)
            .serve_connection(
                TokioIo::new(stream),
                TowerToHyperService::new(router.clone()),
            );
        tokio::spawn(async move { (connection.await, place) });
    }
}

/// Another site can point a name of its own at loopback, or post to it from a page. The first shows
/// in the Host header, the second in Origin.
fn is_own(headers: &HeaderMap, port: u16) -> bool {
    let Some(host) = headers
        .get(header::HOST)
        .and_then(|host| host.to_str().ok())
    else {
        return false;
    };
    let (name, named_port) = host.split_once(':').unwrap_or((host, "80"));
    (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
        && named_port == port.to_string()
        && headers
            .get(header::ORIGIN)
            .is_none_or(|origin| *origin == format!("http://{host}"))
}

async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let mut response = if is_own(request.headers(), port) {
        next.run(request).await
    } else {
        plain_refusal(StatusCode::FORBIDDEN, &message!("cli-only-own-page"))
    };
    for (name, value) in HEADERS {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}

fn plain_refusal(status: StatusCode, message: &Message) -> Response {
    (status, message.english() + "\n").into_response()
}

async fn asset(uri: Uri) -> Response {
    let path = Some(&uri.path()[1..])
        .filter(|path| !path.is_empty())
        .unwrap_or("index.html");
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => JSON,
    };
    match Page::get(path) {
        Some(file) => ([(header::CONTENT_TYPE, kind)], file.data).into_response(),
        None => plain_refusal(StatusCode::NOT_FOUND, &message!("cli-no-such-page")),
    }
}

/// Stops a search when its request is dropped, as it is when the page cancels.
struct Cancel(Arc<AtomicBool>);

impl Drop for Cancel {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

async fn answer(State(turns): State<Arc<Semaphore>>, body: Body) -> Response {
    let reply = |status: StatusCode, json: String| {
        (status, [(header::CONTENT_TYPE, JSON)], json).into_response()
    };
    let refuse = |status: StatusCode, message: Message| {
        reply(status, api::refusal(ErrorKind::System.because(message)))
    };
    let is_small = body
        .size_hint()
        .upper()
        .is_some_and(|length| length <= LARGE_BYTES);
    let turn = turns
        .acquire_many_owned(if is_small { 1 } else { AT_ONCE / 2 })
        .await;
    let request = match tokio::time::timeout(UPLOAD_TIME, to_bytes(body, api::REQUEST_BYTES)).await
    {
        Ok(Ok(bytes)) => bytes,
        Ok(Err(_)) => {
            return reply(
                StatusCode::PAYLOAD_TOO_LARGE,
                api::refusal(api::too_large()),
            );
        }
        Err(_) => {
            return refuse(
                StatusCode::REQUEST_TIMEOUT,
                message!("cli-request-too-slow"),
            );
        }
    };
    let cancel = Cancel(Arc::default());
    let budget = Budget::default().flag(cancel.0.clone());
    // The work keeps its turn to the end, even if the page has stopped waiting for it.
    match tokio::task::spawn_blocking(move || (api::respond(&request, &budget), turn)).await {
        Ok((json, _)) => reply(StatusCode::OK, json),
        Err(_) => refuse(
            StatusCode::INTERNAL_SERVER_ERROR,
            message!("cli-request-failed"),
        ),
    }
}
