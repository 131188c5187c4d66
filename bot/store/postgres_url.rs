//! Parses a Postgres URL. No message quotes the URL, since a typo can put the password anywhere in
//! it.

use anyhow::{Result, anyhow, bail, ensure};
use sqlx::postgres::PgConnectOptions;
use url::Url;

/// The known URL parameters. They are checked here because sqlx's warning about an unknown one
/// would print its value.
const PARAMETERS: &str = "application_name dbname host hostaddr options password port ssl-ca \
    ssl-cert ssl-key ssl-mode ssl-root-cert sslcert sslkey sslmode sslrootcert \
    statement-cache-capacity user";

pub fn has_scheme(text: &str) -> bool {
    text.starts_with("postgres://") || text.starts_with("postgresql://")
}

pub fn parse(text: &str, setting: &str) -> Result<PgConnectOptions> {
    if !has_scheme(text) {
        bail!("{setting} must start with postgres://; leave it unset to use SQLite");
    }
    let invalid =
        || anyhow!("{setting} is not valid; percent-encode any / ? # or @ in the password");
    let url: Url = text.parse().map_err(|_| invalid())?;
    // An @ after the host means that an unescaped password was parsed as the host, port or
    // database.
    let is_stray = |key: &str, value: &str| {
        key.contains('@') || (value.contains('@') && !["user", "password"].contains(&key))
    };
    let is_split = url.path().contains('@')
        || url.fragment().is_some_and(|fragment| fragment.contains('@'))
        || url.query().is_some_and(|query| {
            query
                .split('&')
                .any(|it| it.split_once('=').map_or(it.contains('@'), |(k, v)| is_stray(k, v)))
        });
    ensure!(!is_split, invalid());

    for (number, (key, _)) in (1..).zip(url.query_pairs()) {
        if !PARAMETERS.split(' ').any(|known| key.split('[').next() == Some(known)) {
            tracing::warn!("parameter {number} of {setting} is unknown, and is ignored");
        }
    }
    let options: PgConnectOptions = text.parse().map_err(|_| {
        anyhow!("{setting} is not valid; look at its port, its sslmode and each % in it")
    })?;
    // PgBouncer refuses this start-up parameter, and the bot stores no floats.
    Ok(options.extra_float_digits(None))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_with_signs_that_end_it_early_is_refused_unquoted() {
        for password in ["/k2?Tail", "12/Tail", "?Tail", "?a=Tail", "1#Tail", "a@Tail/b", "Tail/x"]
        {
            let error = parse(&format!("postgres://bot:{password}@db/games"), "URL").unwrap_err();
            assert!(error.to_string().contains("percent-encode"), "{password}");
            assert!(!format!("{error:#}").contains("Tail"));
        }
    }

    #[test]
    fn an_at_sign_may_stand_in_a_user_or_a_password() {
        for url in ["postgres://a@b:c@d@db/games", "postgres://db/games?user=a@b&password=c@d"] {
            assert_eq!(parse(url, "URL").unwrap().get_host(), "db", "{url}");
        }
    }
}
