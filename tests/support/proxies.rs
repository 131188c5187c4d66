//! What can stand between the bot and a stand-in: TLS, and a proxy. All of it is on loopback.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

/// Serves TLS in front of this address, with a new certificate that it writes to the folder.
/// Returns its own address and the certificate's file, or `None` if the test has been skipped.
pub async fn tls(target: String, folder: &Path) -> Option<(String, PathBuf)> {
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=stand-in \
                   -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE \
                   -keyout key.pem -out certificate.pem";
    let made = Command::new("openssl").args(request.split(' ')).current_dir(folder).output();
    if !made.is_ok_and(|made| made.status.success()) {
        super::skip::missing("OpenSSL");
        return None;
    }
    let file = folder.join("certificate.pem");
    let chain = vec![CertificateDer::from_pem_file(&file).expect("a certificate")];
    let key = PrivateKeyDer::from_pem_file(folder.join("key.pem")).expect("a key");
    #[expect(deprecated, reason = "it is the provider that the bot is built with")]
    let config = ServerConfig::builder_with_provider(ring::default_provider().into());
    let config = config.with_safe_default_protocol_versions().expect("a version of TLS");
    let config = config.with_no_client_auth().with_single_cert(chain, key);
    let acceptor = TlsAcceptor::from(Arc::new(config.expect("a fitting key")));
    let address = listen(move |client| {
        let (acceptor, target) = (acceptor.clone(), target.clone());
        async move {
            let mut client = acceptor.accept(client).await?;
            copy_bidirectional(&mut client, &mut TcpStream::connect(target).await?).await
        }
    });
    Some((address.await, file))
}

/// An HTTP and SOCKS 5 proxy that takes every connection to `target`, whatever is asked for.
pub async fn proxy(target: String) -> String {
    let serve = move |client: TcpStream| {
        let target = target.clone();
        async move {
            let mut client = BufReader::new(client);
            if client.read_u8().await? == 5 {
                let mut methods = vec![0; client.read_u8().await?.into()];
                client.read_exact(&mut methods).await?;
                client.write_all(&[5, 0]).await?;
                // The request to connect to an IPv4 address, and its answer.
                client.read_exact(&mut [0; 10]).await?;
                client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).await?;
            } else {
                let mut head = String::new();
                while !head.ends_with("\r\n\r\n") && client.read_line(&mut head).await? > 0 {}
                client.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
            }
            copy_bidirectional(&mut client, &mut TcpStream::connect(target).await?).await
        }
    };
    listen(serve).await
}

async fn listen<F>(serve: impl Fn(TcpStream) -> F + Send + 'static) -> String
where
    F: Future<Output = io::Result<(u64, u64)>> + Send + 'static,
{
    let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
    let address = listener.local_addr().expect("a bound address").to_string();
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            tokio::spawn(serve(client));
        }
    });
    address
}
