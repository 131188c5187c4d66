//! Splits a config into the content that many matches share, and the few keys that are one match's
//! own. The content is stored once, and parsed once in each process.

use std::collections::VecDeque;
use std::sync::{Arc, PoisonError, RwLock};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::{LoadError, Snapshot};

/// How many versions of one game's content stay parsed.
const MOST_CACHED: usize = 32;

/// Takes all but `match_keys` out of a config's JSON, and returns it as the content. A config that
/// names no such keys is small, and stays whole.
pub fn take_content(config: &mut Value, match_keys: &[&str]) -> Option<String> {
    let fields = config.as_object_mut().filter(|_| !match_keys.is_empty())?;
    let (own, content): (Map<_, _>, _) =
        std::mem::take(fields).into_iter().partition(|(key, _)| match_keys.contains(&key.as_str()));
    *fields = own;
    Some(Value::Object(content).to_string())
}

/// The whole config that [`take_content`] took `content` from.
pub fn with_content(own: &Value, content: &str) -> serde_json::Result<Value> {
    let mut fields: Map<_, _> = serde_json::from_str(content)?;
    fields.extend(own.as_object().into_iter().flatten().map(|(key, it)| (key.clone(), it.clone())));
    Ok(fields.into())
}

/// A config that is stored in two parts. Implement it with [`match_keys!`].
pub(crate) trait SplitConfig:
    Clone + PartialEq + Serialize + DeserializeOwned + 'static
{
    const MATCH_KEYS: &[&str];

    fn match_values(&self) -> Value;

    fn read_match_values(&mut self, values: &Value) -> serde_json::Result<()>;

    fn copy_match_values(&mut self, from: &Self);

    fn cache() -> &'static ContentCache<Self>;
}

/// Names the fields of a config that differ from match to match.
macro_rules! match_keys {
    ($config:ty: $($field:ident),+) => {
        impl $crate::split_config::SplitConfig for $config {
            const MATCH_KEYS: &[&str] = &[$(stringify!($field)),+];

            fn match_values(&self) -> serde_json::Value {
                serde_json::json!({ $(stringify!($field): self.$field),+ })
            }

            fn read_match_values(&mut self, values: &serde_json::Value) -> serde_json::Result<()> {
                $(self.$field = serde::Deserialize::deserialize(&values[stringify!($field)])?;)+
                Ok(())
            }

            fn copy_match_values(&mut self, from: &Self) {
                $(self.$field.clone_from(&from.$field);)+
            }

            fn cache() -> &'static $crate::split_config::ContentCache<Self> {
                static CACHE: $crate::split_config::ContentCache<$config> =
                    $crate::split_config::ContentCache::new();
                &CACHE
            }
        }
    };
}
pub(crate) use match_keys;

/// The versions of a game's content that were last added, the newest first.
pub(crate) struct ContentCache<C>(RwLock<VecDeque<Arc<Parsed<C>>>>);

struct Parsed<C> {
    /// A config with this content, and with the values of the first match that had it.
    config: C,
    /// The content as this release writes it.
    written: String,
    /// The content as it was read, if another release wrote it differently.
    read: Option<String>,
}

impl<C: SplitConfig> ContentCache<C> {
    pub const fn new() -> Self {
        Self(RwLock::new(VecDeque::new()))
    }

    fn find(&self, mut fits: impl FnMut(&Parsed<C>) -> bool) -> Option<Arc<Parsed<C>>> {
        let cached = self.0.read().unwrap_or_else(PoisonError::into_inner);
        cached.iter().find(|parsed| fits(parsed)).cloned()
    }

    fn insert(&self, config: C, read: Option<&str>) -> Arc<Parsed<C>> {
        let mut json = serde_json::to_value(&config).expect("a config is plain data");
        let written = take_content(&mut json, C::MATCH_KEYS).expect("a config is a table");
        let read = read.filter(|read| *read != written).map(str::to_owned);
        let parsed = Arc::new(Parsed { config, written, read });
        let mut cached = self.0.write().unwrap_or_else(PoisonError::into_inner);
        cached.truncate(MOST_CACHED - 1);
        cached.push_front(Arc::clone(&parsed));
        parsed
    }
}

impl Snapshot {
    /// Adds the config's content, and its other keys as the part `name`.
    pub(crate) fn with_config<C: SplitConfig>(mut self, name: &str, config: &C) -> Self {
        let mut probe = config.clone();
        let found = C::cache().find(|parsed| {
            probe.copy_match_values(&parsed.config);
            probe == parsed.config
        });
        let parsed = found.unwrap_or_else(|| C::cache().insert(probe, None));
        self.parts.insert(Self::CONTENT.to_owned(), parsed.written.clone());
        self.with(name, &config.match_values())
    }

    /// Reads what [`Self::with_config`] added, or the whole config that the part `name` holds in a
    /// snapshot with no content.
    pub(crate) fn config<C: SplitConfig>(&self, name: &str) -> Result<C, LoadError> {
        let Some(content) = self.parts.get(Self::CONTENT) else { return self.part(name) };
        let (own, damaged) = (self.part::<Value>(name)?, |cause| LoadError::damaged(name, cause));
        let parse =
            || with_content(&own, content).and_then(serde_json::from_value).map_err(damaged);
        let keys = own.as_object().into_iter().flat_map(Map::keys);
        // Another release may have split the config at other keys.
        if keys.clone().count() != C::MATCH_KEYS.len()
            || !keys.clone().all(|key| C::MATCH_KEYS.contains(&key.as_str()))
        {
            return parse();
        }
        let is_it = |it: &Parsed<C>| it.written == *content || it.read.as_ref() == Some(content);
        let parsed = match C::cache().find(is_it) {
            Some(parsed) => parsed,
            None => C::cache().insert(parse()?, Some(content)),
        };
        let mut config = parsed.config.clone();
        config.read_match_values(&own).map_err(damaged)?;
        Ok(config)
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    struct Config {
        seats: Vec<u8>,
        health: u32,
        #[serde(default)]
        added_later: u32,
    }
    match_keys!(Config: seats);

    fn saved(seats: &[u8], health: u32) -> (Config, Snapshot) {
        let config = Config { seats: seats.into(), health, added_later: 0 };
        (config.clone(), Snapshot::new(1).with_config("config", &config))
    }

    #[test]
    fn matches_share_their_content_and_keep_their_own_values_however_many_versions_there_are() {
        let all: Vec<_> = (0..200).map(|nth| saved(&[nth], u32::from(nth / 2))).collect();
        for (config, snapshot) in &all {
            assert_eq!(snapshot.config::<Config>("config").unwrap(), *config);
        }
        let content = |nth: usize| &all[nth].1.parts[Snapshot::CONTENT];
        assert!(content(0) == content(1) && content(1) != content(2));
        assert_eq!(all[1].1.parts["config"], r#"{"seats":[1]}"#);
    }

    #[test]
    fn a_config_that_is_whole_or_was_split_elsewhere_reads_the_same() {
        let (config, mut snapshot) = saved(&[1], 500);
        let whole = Snapshot::new(1).with("config", &config);
        assert_eq!(whole.config::<Config>("config").unwrap(), config);

        snapshot.parts.insert(Snapshot::CONTENT.into(), r#"{"health":500}"#.into());
        assert_eq!(snapshot.config::<Config>("config").unwrap(), config);
        snapshot.parts.insert("config".into(), r#"{"seats":[1],"health":7}"#.into());
        assert_eq!(snapshot.config::<Config>("config").unwrap().health, 7);
    }
}
