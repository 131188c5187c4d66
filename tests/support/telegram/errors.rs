//! Telegram's error bodies.

use serde_json::json;

use crate::support::flood::Refusal;
use crate::support::http::Reply;

pub fn error(status: u16, description: &str) -> Reply {
    Reply::new(status, json!({"ok": false, "error_code": status, "description": description}))
}

/// A 400 that a right bot can run into.
pub fn bad_request(why: &str) -> Reply {
    error(400, &format!("Bad Request: {why}"))
}

/// A 400 that no right bot gets.
pub fn invalid(why: &str) -> Reply {
    bad_request(why).blaming(why)
}

pub fn forbidden(why: &str) -> Reply {
    error(403, &format!("Forbidden: {why}"))
}

pub fn refused(refusal: Refusal) -> Reply {
    let Refusal::Wait { time, impatient } = refusal else {
        return error(500, "Internal Server Error");
    };
    let seconds = time.as_secs() + u64::from(time.subsec_nanos() > 0);
    let mut reply = error(429, &format!("Too Many Requests: retry after {seconds}"));
    reply.body["parameters"] = json!({"retry_after": seconds});
    reply
        .header("retry-after", seconds)
        .blaming_if(impatient, "a retry before retry_after had passed")
}
