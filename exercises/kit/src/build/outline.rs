//! Finding the item that holds a place in a file. It reads tokens and does not parse them, since
//! the file may have a syntax error.

use std::ops::Range;

use grading::items;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

/// How many `impl` and `mod` blocks are entered, one inside another.
const MAX_DEPTH: usize = 8;

/// The innermost function or other item around a place.
pub(super) struct Item {
    /// All of it, with its attributes.
    pub(super) whole: Range<usize>,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    /// A function with this body, braces included.
    Function(Range<usize>),
    /// An `impl` with this block, braces included.
    Impl(Range<usize>),
    /// One name of a `use` list, or a whole `use`.
    Import,
    /// Something inside an `impl` that is not a function.
    Member,
    /// A type, a constant or the like, which the rest cannot do without.
    Definition,
}

/// The item of `text` that holds the byte at `offset`. `None` if brackets or quotes do not match.
pub(super) fn item_at(text: &str, offset: usize) -> Option<Item> {
    let item = text.parse().ok().and_then(|tokens| find(tokens, offset, 0));
    // The lexer would otherwise keep every file that it has seen.
    proc_macro2::extra::invalidate_current_thread_spans();
    item
}

/// Whether `text` holds nothing but comments and white space.
pub(super) fn is_blank(text: &str) -> bool {
    // A doc comment is lexed as an attribute: a `#`, perhaps a `!`, and a group.
    let is_code = |token| matches!(token, TokenTree::Ident(_));
    let tokens = text.parse::<TokenStream>();
    tokens.is_ok_and(|tokens| !tokens.into_iter().any(is_code))
}

fn find(tokens: TokenStream, offset: usize, depth: usize) -> Option<Item> {
    let mut siblings = items(tokens).into_iter();
    let item = siblings.find(|item| offset < extent(item).end)?;
    let mut whole = extent(&item);
    let block = item.last().and_then(braces);
    let inside = block.filter(|block| {
        let range = block.span().byte_range();
        range.start < offset && offset < range.end - 1
    });
    let keywords = [
        "fn", "impl", "mod", "use", "struct", "enum", "trait", "type",
    ];
    let mut words = item.iter().filter_map(|token| match token {
        TokenTree::Ident(word) => keywords.into_iter().find(|keyword| word == keyword),
        _ => None,
    });

    let kind = match (words.next(), block, inside) {
        (Some("fn"), Some(body), _) => Kind::Function(body.span().byte_range()),
        (Some(keyword @ ("impl" | "mod")), _, Some(block)) if depth < MAX_DEPTH => {
            let mut inner = find(block.stream(), offset, depth + 1)?;
            if keyword == "impl" && matches!(inner.kind, Kind::Definition) {
                inner.kind = Kind::Member;
            }
            return Some(inner);
        }
        (Some("impl"), Some(block), _) => Kind::Impl(block.span().byte_range()),
        (Some("use"), _, Some(list)) => {
            let tokens: Vec<TokenTree> = list.stream().into_iter().collect();
            let mut names = tokens.split_inclusive(|token| token.to_string() == ",");
            whole = extent(names.find(|name| offset < extent(name).end)?);
            Kind::Import
        }
        (Some("use"), list, None) => {
            // After a list, the `;` has been taken for an item of its own.
            if list.is_some() {
                whole.end = extent(&siblings.next()?).end;
            }
            Kind::Import
        }
        _ => Kind::Definition,
    };
    Some(Item { whole, kind })
}

fn extent(tokens: &[TokenTree]) -> Range<usize> {
    let start = tokens.first().map_or(0, |t| t.span().byte_range().start);
    start..tokens.last().map_or(0, |t| t.span().byte_range().end)
}

fn braces(token: &TokenTree) -> Option<&Group> {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => Some(group),
        _ => None,
    }
}
