//! The operator's proxies and certificates, which every connection to a platform uses.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use reqwest::{Certificate, Client, NoProxy, Proxy};
use url::Url;

use super::env_file::EnvFile;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const PROXY_SCHEMES: [&str; 6] = ["http", "https", "socks4", "socks4a", "socks5", "socks5h"];

/// Builds the HTTP client. Proxy settings are read here because the libraries ignore `.env` and
/// silently skip a proxy that they cannot parse.
pub fn client(file: &EnvFile) -> Result<Client> {
    let setting = |name: &str| {
        let lower_case = std::env::var(name.to_lowercase()).ok().filter(|it| !it.is_empty());
        file.get(lower_case, name)
    };
    // A websocket can only be opened over HTTP/1.
    let mut client = Client::builder().connect_timeout(CONNECT_TIMEOUT).http1_only();
    let exempt = setting("NO_PROXY").and_then(|hosts| NoProxy::from_string(&hosts));
    let kinds = [Proxy::https::<Url>, Proxy::http, Proxy::all];
    for (name, kind) in ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"].into_iter().zip(kinds) {
        let Some(address) = setting(name) else { continue };
        let whole =
            if address.contains("://") { address.clone() } else { format!("http://{address}") };
        let url = whole.parse::<Url>().ok().filter(|url| PROXY_SCHEMES.contains(&url.scheme()));
        let proxy = url.and_then(|url| kind(url).ok()).with_context(|| {
            format!(
                "{} must be like http://HOST:PORT or socks5h://HOST:PORT",
                file.origin(name, &address)
            )
        })?;
        client = client.proxy(proxy.no_proxy(exempt.clone()));
    }
    if let Some(path) = file.get(None, "SSL_CERT_FILE") {
        let origin = file.origin("SSL_CERT_FILE", &path);
        let pem = std::fs::read(&path).with_context(|| format!("{origin}: cannot read {path}"))?;
        let certificates = Certificate::from_pem_bundle(&pem).unwrap_or_default();
        ensure!(!certificates.is_empty(), "{origin}: {path} holds no PEM certificate");
        client =
            certificates.into_iter().fold(client, |client, it| client.add_root_certificate(it));
    }
    client.build().context("cannot set up HTTPS")
}
