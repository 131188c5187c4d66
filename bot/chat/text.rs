//! Formatted text with no markup in it, so that only adapters ever need to escape.

use serde::Serialize;
pub use turnstone_render::shortened as clip;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Text(Vec<Span>);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Span {
    Plain {
        text: String,
    },
    Bold {
        text: String,
    },
    /// Monospace lines. They must never hold text from a user.
    Block {
        text: String,
    },
    /// A mention of a user. No other span notifies anyone.
    Mention {
        text: String,
        user: String,
    },
    /// A live countdown to `until`, in Unix seconds. Clients without countdowns show `text`.
    Countdown {
        text: String,
        until: i64,
    },
}

impl Span {
    pub fn text(&self) -> &str {
        let (Self::Plain { text }
        | Self::Bold { text }
        | Self::Block { text }
        | Self::Mention { text, .. }
        | Self::Countdown { text, .. }) = self;
        text
    }
}

impl Text {
    pub fn titled(title: impl Into<String>) -> Self {
        Self(vec![Span::Bold { text: title.into() }])
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    /// Appends a span to the current line.
    pub fn push(&mut self, span: Span) -> &mut Self {
        self.0.push(span);
        self
    }

    pub fn span_line(&mut self, span: Span) -> &mut Self {
        if !self.0.is_empty() {
            self.push(Span::Plain { text: "\n".into() });
        }
        self.push(span)
    }

    pub fn line(&mut self, text: impl Into<String>) -> &mut Self {
        self.span_line(Span::Plain { text: text.into() })
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item = String>) -> &mut Self {
        lines.into_iter().fold(self, Self::line)
    }

    pub fn heading(&mut self, text: impl Into<String>) -> &mut Self {
        self.span_line(Span::Bold { text: text.into() })
    }

    /// Starts a line with these spans, separated by commas.
    pub fn list(&mut self, spans: impl IntoIterator<Item = Span>) -> &mut Self {
        for (nth, span) in spans.into_iter().enumerate() {
            match nth {
                0 => self.span_line(span),
                _ => self.push(Span::Plain { text: ", ".into() }).push(span),
            };
        }
        self
    }

    pub fn gap(&mut self) -> &mut Self {
        self.line("")
    }

    pub fn append(&mut self, other: Self) -> &mut Self {
        let mut spans = other.0.into_iter();
        if let Some(first) = spans.next() {
            self.span_line(first).0.extend(spans);
        }
        self
    }

    /// The start of the text, at most `limit` characters of it.
    pub fn clipped(&self, limit: usize) -> Self {
        let mut left = limit;
        let mut kept = Vec::new();
        for span in &self.0 {
            let length = span.text().chars().count();
            if length > left {
                kept.push(Span::Plain { text: clip(span.text(), left) });
                break;
            }
            left -= length;
            kept.push(span.clone());
        }
        Self(kept)
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self(vec![Span::Plain { text }])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_counts_characters_across_spans() {
        let mut text = Text::titled("Дуэль");
        text.line("раз два три");
        let shown = |limit| text.clipped(limit).spans().iter().map(Span::text).collect::<String>();
        assert_eq!(shown(17), "Дуэль\nраз два три");
        assert_eq!(shown(10), "Дуэль\nраз…");
        assert_eq!(shown(6), "Дуэль\n");
    }
}
