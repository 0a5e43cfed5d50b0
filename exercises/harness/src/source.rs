//! Questions about the student's source text, for what no call can show.
//!
//! They go by tokens, since a parser would stop at a syntax error anywhere in the file.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::program::running;

/// A field of one of the student's structs.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// Its name, without `r#`. In a tuple struct, its position.
    pub name: String,
    /// The last word of its type's path, such as `String`. Empty if the type is not a path.
    pub type_name: String,
    /// Whether it has no `pub` of any kind.
    pub is_private: bool,
}

/// The fields of the student's struct `name`. A struct that is missing has none.
pub fn fields(name: &str) -> Vec<Field> {
    let (_, body) = find_struct(name).unwrap_or_default();
    let mut fields = Vec::new();
    let mut declaration = Vec::new();
    // A comma between `<` and `>` is part of a type, and ends no field.
    let mut open_angles = 0_usize;
    for token in body {
        match token.to_string().as_str() {
            "<" => open_angles += 1,
            ">" => open_angles = open_angles.saturating_sub(1),
            "," if open_angles == 0 => {
                fields.push(field(fields.len(), &std::mem::take(&mut declaration)));
                continue;
            }
            _ => {}
        }
        declaration.push(token.to_string());
    }
    if !declaration.is_empty() {
        fields.push(field(fields.len(), &declaration));
    }
    fields
}

/// The field at `position`, from its tokens. A bracket and all that it holds are one token.
fn field(position: usize, tokens: &[String]) -> Field {
    let tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
    let mut rest = &tokens[..];
    while let ["#", _attribute, after @ ..] = rest {
        rest = after;
    }
    let is_private = rest.first() != Some(&"pub");
    rest = match rest {
        ["pub", scope, after @ ..] if scope.starts_with('(') => after,
        ["pub", after @ ..] | after => after,
    };
    let (name, type_tokens) = match rest {
        [name, ":", after @ ..] if after.first() != Some(&":") => (name.to_string(), after),
        _ => (position.to_string(), rest),
    };
    let path = type_tokens
        .split(|token| *token == "<")
        .next()
        .unwrap_or_default();
    let is_path = path
        .first()
        .is_some_and(|first| first.starts_with(char::is_alphabetic));
    let type_name = path.last().filter(|_| is_path).unwrap_or(&"");
    Field {
        name: name.trim_start_matches("r#").to_string(),
        type_name: type_name.to_string(),
        is_private,
    }
}

/// Whether the student's struct `name` derives the trait `derived`.
pub fn derives(name: &str, derived: &str) -> bool {
    let (attributes, _) = find_struct(name).unwrap_or_default();
    attributes.iter().any(|attribute| {
        let text = attribute.to_string().replace([' ', '\n'], "");
        let list = text.strip_prefix("[derive(").unwrap_or_default();
        list.split([',', ':', ')']).any(|word| word == derived)
    })
}

/// The names of the public methods that take `&mut self`, in the student's `impl name` blocks.
pub fn public_mutators(name: &str) -> Vec<String> {
    let mut mutators = Vec::new();
    for block in items(student_tokens()) {
        let [.., keyword, target, TokenTree::Group(body)] = &block[..] else {
            continue;
        };
        if !is(keyword, "impl") || !is(target, name) {
            continue;
        }
        for method in items(body.stream()) {
            let mut signature = method.iter().skip_while(|token| !is(token, "fn")).skip(1);
            let name = signature.next().map(ToString::to_string);
            let is_public = method.iter().any(|token| is(token, "pub"));
            if is_public && signature.any(takes_mut_self) {
                mutators.extend(name);
            }
        }
    }
    mutators
}

fn takes_mut_self(token: &TokenTree) -> bool {
    let text = token.to_string().replace(' ', "");
    text.starts_with("(&mutself") || text.starts_with("(self:&mut")
}

fn student_tokens() -> TokenStream {
    running().source.parse().unwrap_or_default()
}

fn is(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

/// The tokens that stand before `struct name`, and those between its brackets.
fn find_struct(name: &str) -> Option<(Vec<TokenTree>, TokenStream)> {
    for item in items(student_tokens()) {
        let is_header = |pair: &[TokenTree]| is(&pair[0], "struct") && is(&pair[1], name);
        let Some(start) = item.windows(2).position(is_header) else {
            continue;
        };
        let body = item[start..].iter().find_map(|token| match token {
            TokenTree::Group(body) => Some(body.stream()),
            _ => None,
        });
        return Some((item[..start].to_vec(), body.unwrap_or_default()));
    }
    None
}

/// Splits the tokens of a file or block into items, each of which ends in `;` or `{...}`.
/// Unlike a parser, this copes with a syntax error inside a function.
fn items(tokens: TokenStream) -> Vec<Vec<TokenTree>> {
    let ends_item = |token: &TokenTree| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        TokenTree::Punct(punct) => punct.as_char() == ';',
        _ => false,
    };
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let items = tokens.split_inclusive(ends_item);
    items.map(<[TokenTree]>::to_vec).collect()
}
