//! A page of text, and fitting it on a screen.

use std::fmt;

use grading::printable;

/// How a line is coloured, where there is colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    Plain,
    Heading,
    Good,
    Attention,
}

type Text = (Tone, String);

/// On a small screen the body is cut, so that the score above and the keys below always show.
#[derive(Default)]
pub(super) struct Page {
    pub(super) header: Vec<Text>,
    pub(super) body: Vec<Text>,
    pub(super) footer: Vec<Text>,
}

impl Page {
    /// The page as lines of at most `width` characters, cut to `height` where it can be.
    pub(super) fn fit(&self, width: usize, height: usize) -> Vec<Text> {
        // The last column is left free, since writing there makes some terminals scroll.
        let wrapped = |texts| wrap(texts, width.saturating_sub(1).max(10));
        let (header, footer) = (wrapped(&self.header), wrapped(&self.footer));
        let mut body = wrapped(&self.body);
        let room = height.saturating_sub(header.len() + footer.len()).max(1);
        if body.len() > room {
            body.truncate(room - 1);
            let notice = "[cut: make the window taller, or run `cargo kit grade`]";
            body.push((Tone::Attention, notice.to_string()));
        }
        [header, body, footer].concat()
    }
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut texts = self.header.iter().chain(&self.body).chain(&self.footer);
        texts.try_for_each(|(_, text)| writeln!(f, "{text}"))
    }
}

fn wrap(texts: &[Text], width: usize) -> Vec<Text> {
    let mut lines = Vec::new();
    for (tone, text) in texts {
        for mut rest in printable(text).replace('\t', "    ").split('\n') {
            while let Some((limit, _)) = rest.char_indices().nth(width) {
                let space = rest[..limit].rfind(' ').filter(|&at| at > limit / 2);
                let (line, after) = rest.split_at(space.map_or(limit, |at| at + 1));
                lines.push((*tone, line.to_string()));
                rest = after;
            }
            lines.push((*tone, rest.to_string()));
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_body_gives_way_to_the_score_and_the_keys() {
        let page = Page {
            header: vec![(Tone::Heading, "6/10".to_string())],
            body: vec![(Tone::Plain, "é word \x1b[2J ".repeat(200))],
            footer: vec![(Tone::Plain, "q quit".to_string())],
        };
        let lines: Vec<String> = page.fit(60, 8).into_iter().map(|(_, l)| l).collect();
        assert_eq!((lines.len(), &*lines[0], &*lines[7]), (8, "6/10", "q quit"));
        assert!(lines[6].starts_with("[cut"));
        assert!(
            lines
                .iter()
                .all(|l| l.chars().count() < 60 && !l.contains('\x1b'))
        );
    }
}
