FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --bin turnstone

FROM debian:bookworm-slim
# curl makes the health check.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --home-dir /data --no-create-home turnstone \
    && install --directory --owner turnstone /data
COPY --from=build /source/target/release/turnstone /usr/local/bin/turnstone
USER turnstone
WORKDIR /data
ENV TURNSTONE_DATA=/data TURNSTONE_METRICS=127.0.0.1:9100
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:9100/healthz"]
ENTRYPOINT ["turnstone"]
CMD ["run"]
