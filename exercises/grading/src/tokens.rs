//! Reading a student's file that may not parse.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Splits the tokens of a file or block into items, each of which ends in `;` or `{...}`.
/// Unlike a parser, this copes with a syntax error inside a function.
pub fn items(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let ends_item = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        TokenTree::Punct(punct) => punct.as_char() == ';',
        _ => false,
    };
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let items = tokens.split_inclusive(ends_item);
    items.map(<[TokenTree]>::to_vec).collect()
}
