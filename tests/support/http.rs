//! Requests and replies in the form that both stand-ins work with.

use axum::extract::{FromRequest, Multipart, Request};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use serde_json::{Map, Value};

use super::world::Id;

pub(super) struct Incoming {
    pub method: String,
    pub path: String,
    pub authorization: Option<String>,
    /// The JSON body, or the form's text fields; null if the body cannot be read.
    pub body: Value,
    pub uploads: Vec<Upload>,
}

pub(super) struct Upload {
    pub field: String,
    pub filename: String,
    pub bytes: Bytes,
}

impl Incoming {
    pub async fn read(request: Request) -> Self {
        let headers = request.headers().clone();
        let header = |name| Some(headers.get(name)?.to_str().ok()?.to_owned());
        let content_type = header(header::CONTENT_TYPE).unwrap_or_default();
        let query = request.uri().query().unwrap_or_default().to_owned();
        let mut incoming = Self {
            method: request.method().to_string(),
            path: request.uri().path().to_owned(),
            authorization: header(header::AUTHORIZATION),
            body: Value::Null,
            uploads: Vec::new(),
        };
        let body = if content_type.starts_with("multipart/") {
            incoming.read_multipart(request).await
        } else {
            Bytes::from_request(request, &()).await.ok().and_then(|bytes| match &*bytes {
                [] => Some(form(query.as_bytes())),
                json if content_type.contains("json") => serde_json::from_slice(json).ok(),
                fields if content_type.contains("urlencoded") => Some(form(fields)),
                _ => None,
            })
        };
        incoming.body = body.unwrap_or_default();
        incoming
    }

    async fn read_multipart(&mut self, request: Request) -> Option<Value> {
        let mut parts = Multipart::from_request(request, &()).await.ok()?;
        let mut fields = Map::new();
        while let Some(part) = parts.next_field().await.ok()? {
            let field = part.name()?.to_owned();
            if let Some(filename) = part.file_name().map(str::to_owned) {
                self.uploads.push(Upload { field, filename, bytes: part.bytes().await.ok()? });
            } else {
                fields.insert(field, part.text().await.ok()?.into());
            }
        }
        Some(fields.into())
    }
}

fn form(encoded: &[u8]) -> Value {
    url::form_urlencoded::parse(encoded).collect()
}

pub(super) struct Reply {
    pub status: u16,
    pub body: Value,
    pub headers: Vec<(&'static str, String)>,
    /// What the bot did that a right bot never would.
    pub breach: Option<Box<str>>,
}

impl Reply {
    pub fn new(status: u16, body: Value) -> Self {
        Self { status, body, headers: Vec::new(), breach: None }
    }

    pub fn blaming(self, breach: impl Into<Box<str>>) -> Self {
        self.blaming_if(true, breach)
    }

    pub fn blaming_if(mut self, guilty: bool, breach: impl Into<Box<str>>) -> Self {
        if guilty {
            self.breach = Some(breach.into());
        }
        self
    }

    pub fn header(mut self, name: &'static str, value: impl ToString) -> Self {
        self.headers.push((name, value.to_string()));
        self
    }
}

impl IntoResponse for Reply {
    fn into_response(self) -> Response {
        let mut response = match StatusCode::from_u16(self.status).expect("a status code") {
            StatusCode::NO_CONTENT => StatusCode::NO_CONTENT.into_response(),
            status => (status, axum::Json(self.body)).into_response(),
        };
        for (name, value) in self.headers {
            response.headers_mut().insert(name, HeaderValue::try_from(value).expect("ASCII"));
        }
        response
    }
}

/// Lenient readers for a bot's JSON, in which a missing field counts as an empty one.
pub(super) trait Fields {
    fn text(&self) -> &str;
    fn items(&self) -> &[Value];
    /// Both platforms take a number in a string, too.
    fn number(&self) -> Option<Id>;

    fn length(&self) -> usize {
        self.text().chars().count()
    }
}

impl Fields for Value {
    fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn number(&self) -> Option<Id> {
        self.as_i64().or_else(|| self.as_str()?.parse().ok())
    }
}
