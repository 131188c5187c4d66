//! Discord's error bodies.

use serde_json::json;

use crate::support::flood::Refusal;
use crate::support::http::Reply;

pub fn error(status: u16, code: u32, message: &str) -> Reply {
    Reply::new(status, json!({"message": message, "code": code}))
}

pub fn unknown_message() -> Reply {
    error(404, 10008, "Unknown Message")
}

/// A 50035 for the field at a dotted path. No right bot gets one.
pub fn invalid(field: &str, code: &str, message: &str) -> Reply {
    let leaf = json!({"_errors": [{"code": code, "message": message}]});
    let errors = field.rsplit('.').fold(leaf, |inner, key| json!({key: inner}));
    let body = json!({"message": "Invalid Form Body", "code": 50035, "errors": errors});
    Reply::new(400, body).blaming(format!("{field}: {message}"))
}

pub fn check_length(field: &str, length: usize, least: usize, most: usize) -> Result<(), Reply> {
    if (least..=most).contains(&length) {
        return Ok(());
    }
    Err(match least {
        0 => invalid(field, "BASE_TYPE_MAX_LENGTH", &format!("Must be {most} or fewer in length.")),
        _ => {
            let message = format!("Must be between {least} and {most} in length.");
            invalid(field, "BASE_TYPE_BAD_LENGTH", &message)
        }
    })
}

pub fn refused(refusal: Refusal) -> Reply {
    let Refusal::Wait { time, impatient } = refusal else {
        return error(500, 0, "500: Internal Server Error");
    };
    let seconds = (time.as_secs_f64() * 1000.0).ceil() / 1000.0;
    let body =
        json!({"message": "You are being rate limited.", "retry_after": seconds, "global": false});
    Reply::new(429, body)
        .header("retry-after", seconds.ceil())
        .header("x-ratelimit-scope", "user")
        .header("x-ratelimit-remaining", 0)
        .header("x-ratelimit-reset-after", seconds)
        .blaming_if(impatient, "a retry before retry_after had passed")
}
