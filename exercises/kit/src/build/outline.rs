//! Finding the function, block or statement that holds a place in a file. It reads tokens and
//! does not parse them, since the file may have a syntax error.

use std::ops::Range;

use rustc_lexer::TokenKind;

/// A file as a list of tokens, without its comments and white space.
pub(super) struct Outline<'a> {
    pub(super) text: &'a str,
    pub(super) tokens: Vec<Token<'a>>,
    /// Those that have a body, in the file's order.
    pub(super) functions: Vec<Function<'a>>,
}

/// A word, a literal, or one character of punctuation.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
    /// For a bracket, the index of the one that matches it.
    partner: Option<usize>,
    /// The index of the bracket that opens the group that it is in.
    parent: Option<usize>,
}

/// A function, with the ranges of its parts in the text.
pub(super) struct Function<'a> {
    pub(super) name: &'a str,
    /// From `pub` or `fn` to the end of the return type.
    pub(super) signature: Range<usize>,
    /// With its braces.
    pub(super) body: Range<usize>,
}

impl Token<'_> {
    pub(super) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub(super) fn is_word(&self) -> bool {
        let is_letter = |c: char| c.is_alphabetic() || c == '_';
        self.text.starts_with(is_letter) && !self.text.contains(['"', '\''])
    }
}

/// Each token of `text` with its start, comments and white space included.
pub(super) fn lex(text: &str) -> impl Iterator<Item = (usize, TokenKind, &str)> {
    let mut end = 0;
    rustc_lexer::tokenize(text).map(move |token| {
        let start = end;
        end += token.len;
        (start, token.kind, &text[start..end])
    })
}

/// Whether a token of this kind is a comment or white space.
pub(super) fn is_blank(kind: TokenKind) -> bool {
    use TokenKind::{BlockComment, LineComment, Whitespace};
    matches!(
        kind,
        Whitespace | LineComment | BlockComment { terminated: true }
    )
}

impl<'a> Outline<'a> {
    pub(super) fn of(text: &'a str) -> Outline<'a> {
        let mut tokens: Vec<Token> = Vec::new();
        let mut open = Vec::new();
        for (start, _, text) in lex(text).filter(|(_, kind, _)| !is_blank(*kind)) {
            let index = tokens.len();
            let partner = matches!(text, ")" | "]" | "}")
                .then(|| open.pop())
                .flatten();
            let parent = open.last().copied();
            tokens.push(Token {
                text,
                start,
                partner,
                parent,
            });
            if let Some(partner) = partner {
                tokens[partner].partner = Some(index);
            } else if matches!(text, "(" | "[" | "{") {
                open.push(index);
            }
        }
        let functions = Vec::new();
        let mut outline = Outline {
            text,
            tokens,
            functions,
        };
        for index in 0..outline.tokens.len() {
            let function = outline.function_from(index);
            outline.functions.extend(function);
        }
        outline
    }

    /// The text of the token at `index`, which is empty outside the file.
    pub(super) fn word(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The index of the token that holds `offset`, or else of the next.
    pub(super) fn index_at(&self, offset: usize) -> usize {
        self.tokens.partition_point(|token| token.end() <= offset)
    }

    /// The tokens that lie in `bytes`.
    pub(super) fn tokens_in(&self, bytes: &Range<usize>) -> &[Token<'a>] {
        &self.tokens[self.index_at(bytes.start)..self.index_at(bytes.end)]
    }

    /// The texts of the tokens in `bytes`.
    pub(super) fn words_in(&self, bytes: &Range<usize>) -> Vec<&'a str> {
        self.tokens_in(bytes)
            .iter()
            .map(|token| token.text)
            .collect()
    }

    /// The line that holds `offset`, without its ending.
    pub(super) fn line_at(&self, offset: usize) -> Range<usize> {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(offset));
        let start = before.rfind('\n').map_or(0, |index| index + 1);
        start..before.len() + after.find('\n').unwrap_or(after.len())
    }

    /// The innermost function whose signature or body holds `offset`.
    pub(super) fn function_at(&self, offset: usize) -> Option<&Function<'a>> {
        let holds_it = |f: &&Function| (f.signature.start..f.body.end).contains(&offset);
        self.functions.iter().rfind(holds_it)
    }

    /// Whether `offset` is inside a function's body.
    pub(super) fn is_in_body(&self, offset: usize) -> bool {
        self.function_at(offset)
            .is_some_and(|f| offset > f.body.start)
    }

    /// The blocks of statements around `offset`, from the innermost to the function's body.
    pub(super) fn blocks_around(&self, offset: usize) -> Vec<Range<usize>> {
        let Some(function) = self.function_at(offset) else {
            return Vec::new();
        };
        let mut blocks = Vec::new();
        let index = self.index_at(offset);
        let token = self.tokens[index];
        let mut group = token.partner.filter(|&open| open < index).or(token.parent);
        while let Some(open) = group.filter(|&i| self.tokens[i].start > function.body.start) {
            if self.opens_block(open) {
                blocks.push(self.bytes(open, self.last_of(open)));
            }
            group = self.tokens[open].parent;
        }
        blocks.push(function.body.clone());
        blocks
    }

    /// The statement or item that holds `offset`, among those directly inside `within`.
    pub(super) fn statement_at(
        &self,
        offset: usize,
        within: &Range<usize>,
    ) -> Option<Range<usize>> {
        let end = self.index_at(within.end);
        let mut first = self.index_at(within.start);
        let mut index = first;
        while index < end {
            index = self.last_of(index);
            let goes_on = matches!(self.word(index + 1), "else" | ";" | "." | "=" | "in");
            let is_end = self.word(index) == ";" || (self.word(index) == "}" && !goes_on);
            if is_end || index + 1 == end {
                if offset < self.tokens[index].end() {
                    return Some(self.bytes(first, index));
                }
                first = index + 1;
            }
            index += 1;
        }
        None
    }

    /// The innermost statement that holds `offset`, if that is in a function.
    pub(super) fn statement_around(&self, offset: usize) -> Option<Range<usize>> {
        let block = self.blocks_around(offset).into_iter().next()?;
        self.statement_at(offset, &(block.start + 1..block.end - 1))
    }

    /// The items that hold `offset`, such as a constant and then its `impl`, from the innermost.
    pub(super) fn items_around(&self, offset: usize) -> Vec<Range<usize>> {
        let mut items = Vec::new();
        let mut group = self
            .tokens
            .get(self.index_at(offset))
            .and_then(|t| t.parent);
        while let Some(open) = group {
            if matches!(self.keyword_of(open), "impl" | "mod" | "trait") {
                let whole = self.bytes(open, self.last_of(open));
                items.extend(self.statement_at(offset, &(whole.start + 1..whole.end - 1)));
            }
            group = self.tokens[open].parent;
        }
        items.extend(self.statement_at(offset, &(0..self.text.len())));
        items
    }

    /// The last token of the group that `index` opens, or else `index` itself.
    fn last_of(&self, index: usize) -> usize {
        self.tokens[index].partner.unwrap_or(index).max(index)
    }

    fn bytes(&self, first: usize, last: usize) -> Range<usize> {
        self.tokens[first].start..self.tokens[last].end()
    }

    fn function_from(&self, keyword: usize) -> Option<Function<'a>> {
        if self.word(keyword) != "fn" || !self.tokens.get(keyword + 1)?.is_word() {
            return None;
        }
        let mut open = keyword + 1;
        while self.word(open) != "{" {
            if matches!(self.word(open), ";" | "}" | "fn" | "") {
                return None;
            }
            open = self.last_of(open) + 1;
        }
        let mut first = keyword;
        while first > 0 && matches!(self.word(first - 1), "pub" | "const" | ")") {
            first = self.tokens[first - 1].partner.unwrap_or(first - 1);
        }
        Some(Function {
            name: self.word(keyword + 1),
            signature: self.bytes(first, open - 1),
            body: self.bytes(open, self.tokens[open].partner?),
        })
    }

    /// Whether the bracket at `open` starts statements, and not fields or the arms of a `match`.
    fn opens_block(&self, open: usize) -> bool {
        let is_pattern = matches!(self.word(self.last_of(open) + 1), "=" | "in");
        let keyword = self.keyword_of(open);
        matches!(keyword, "if" | "else" | "while" | "for" | "loop" | "=>") && !is_pattern
    }

    /// The keyword that the brace at `open` belongs to. It is empty if there is none.
    fn keyword_of(&self, open: usize) -> &'a str {
        if self.word(open) != "{" {
            return "";
        }
        let mut keyword = "";
        let mut index = open;
        while index > 0 {
            index -= 1;
            match (self.word(index), self.word(index + 1)) {
                ("=", ">") if index + 2 == open => return "=>",
                ("=", ">") | (";" | "{" | "(" | "[", _) => break,
                ("}", next) if next != "=" && next != "in" => break,
                // This may yet be the `for` of an `impl`.
                ("for", _) => keyword = "for",
                (word @ ("if" | "else" | "while" | "loop" | "match"), _) => return word,
                (word @ ("fn" | "impl" | "mod" | "trait" | "struct" | "enum"), _) => return word,
                _ => index = self.tokens[index].partner.unwrap_or(index).min(index),
            }
        }
        keyword
    }
}
