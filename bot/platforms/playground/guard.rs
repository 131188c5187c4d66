//! Keeps other sites' pages from using the playground, which has no login.

use std::net::IpAddr;

use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::uri::Authority;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

pub async fn same_origin(State(bound): State<IpAddr>, request: Request, next: Next) -> Response {
    let sent = request.headers();
    let header = |name| sent.get(name).map(|it| it.to_str().unwrap_or_default());
    if !is_own(bound, header(HOST).unwrap_or_default(), header(ORIGIN)) {
        let why =
            "The playground answers only its own page, at the address that turnstone printed.";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let mut response = next.run(request).await;
    let policy = "default-src 'self'; frame-ancestors 'none'";
    let headers = response.headers_mut();
    headers.insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static(policy));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// Whether a request comes from the playground's own page. The only host name accepted is
/// `localhost`, because anyone can point a DNS name at this machine.
fn is_own(bound: IpAddr, host: &str, origin: Option<&str>) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let local = match authority.host().trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => ip.is_loopback() || ip == bound || bound.is_unspecified(),
        Err(_) => authority.host().eq_ignore_ascii_case("localhost"),
    };
    local && origin.is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_page_s_own_host_and_origin_pass() {
        let own = |host, origin| is_own(IpAddr::from([127, 0, 0, 1]), host, origin);
        assert!(own("127.0.0.1:8080", None) && own("[::1]:8080", None));
        assert!(own("localhost:8080", Some("http://localhost:8080")));
        for host in ["", "example.com:8080", "localhost.example.com", "192.0.2.1:8080"] {
            assert!(!own(host, None), "{host}");
        }
        for origin in ["null", "", "http://example.com", "http://localhost:9090"] {
            assert!(!own("localhost:8080", Some(origin)), "{origin}");
        }
    }
}
