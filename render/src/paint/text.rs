//! Text that takes more than one line, or must stand out from a busy picture.

use super::{Canvas, Font, Rect, Rgb, Style};

impl Font {
    /// Breaks `text` at spaces, and between the characters of scripts that have none. A word wider
    /// than `max_width` has a line to itself.
    pub fn wrap(&self, text: &str, max_width: i32) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        for word in text.split_ascii_whitespace() {
            for (nth, piece) in word.split_inclusive(is_ideograph_or_kana).enumerate() {
                let space = if nth == 0 { " " } else { "" };
                match lines.last_mut() {
                    Some(line) if self.width(&format!("{line}{space}{piece}")) <= max_width => {
                        line.extend([space, piece]);
                    }
                    _ => lines.push(piece.to_owned()),
                }
            }
        }
        lines
    }
}

fn is_ideograph_or_kana(character: char) -> bool {
    ('\u{3000}'..='\u{9fff}').contains(&character)
}

impl Canvas<'_> {
    /// Writes lines `leading` apart from the top of `area`, and cuts the text at the last line that
    /// fits. Returns the height of the lines.
    pub fn paragraph(&mut self, text: &str, area: Rect, leading: i32, style: Style<'_>) -> i32 {
        let mut lines = style.font.wrap(text, area.width);
        let most = (area.height / leading).max(1) as usize;
        if lines.len() > most {
            let rest = lines.split_off(most - 1).join(" ");
            lines.push(rest);
        }
        for (nth, line) in (0..).zip(&lines) {
            self.write(line, Rect { y: area.y + nth * leading, height: leading, ..area }, style);
        }
        lines.len() as i32 * leading
    }

    /// As [`Canvas::write`], with a border of 2 pixels.
    pub fn write_outlined(&mut self, text: &str, area: Rect, style: Style<'_>, border: Rgb) -> i32 {
        for (right, down) in [(-2, -1), (2, -1), (-2, 2), (2, 2), (0, -2), (0, 3)] {
            self.write(text, area.shifted(right, down), Style { colour: border, ..style });
        }
        self.write(text, area, style)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::Face;

    #[test]
    fn lines_take_as_many_words_as_fit() {
        let font = Font::new(Face::Sans, 21);
        let lines = font.wrap("one two  three\nincomprehensibly so", font.width("one two"));
        assert_eq!(lines, ["one two", "three", "incomprehensibly", "so"]);
        assert_eq!(font.wrap("一二三四五", font.width("一二")), ["一二", "三四", "五"]);
    }
}
