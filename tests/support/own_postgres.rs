//! A Postgres server for one test alone, which it can crash.

use std::io::{Read, Write};

use super::postgres::{Cluster, programs};

/// `None` after reporting the test as skipped.
pub fn start(options: &str) -> Option<Cluster> {
    let cluster = programs().map(|programs| Cluster::start(programs, options));
    if cluster.is_none() {
        super::skip::missing("Postgres");
    }
    cluster
}

/// Stops it as a power cut would, and blocks until it has recovered.
pub fn crash(cluster: &mut Cluster) {
    let (keeper, mut report) = (&mut cluster._keeper, [0; 6]);
    keeper.stdin.as_mut().expect("stdin is piped").write_all(b"\n").expect("the shell listens");
    let output = keeper.stdout.as_mut().expect("stdout is piped");
    output.read_exact(&mut report).expect("the shell reports");
    assert_eq!(&report, b"ready\n");
}
