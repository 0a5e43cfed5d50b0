//! Questions about the student's source text, for what no call can show.

use grading::items;
use proc_macro2::{TokenStream, TokenTree};
use syn::ext::IdentExt;

use super::child::context;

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
    let Some(syn::Data::Struct(data)) = find_struct(name).map(|item| item.data) else {
        return Vec::new();
    };
    let describe = |(position, field): (usize, &syn::Field)| Field {
        name: match &field.ident {
            Some(name) => name.unraw().to_string(),
            None => position.to_string(),
        },
        type_name: match &field.ty {
            syn::Type::Path(ty) => last_word(&ty.path),
            _ => String::new(),
        },
        is_private: matches!(field.vis, syn::Visibility::Inherited),
    };
    data.fields.iter().enumerate().map(describe).collect()
}

/// Whether the student's struct `name` derives the trait `derived`.
pub fn derives(name: &str, derived: &str) -> bool {
    let attributes = find_struct(name).map_or(Vec::new(), |item| item.attrs);
    let mut found = false;
    for list in attributes.iter().filter(|a| a.path().is_ident("derive")) {
        let _ = list.parse_nested_meta(|entry| {
            found |= last_word(&entry.path) == derived;
            Ok(())
        });
    }
    found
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
    context().source.parse().unwrap_or_default()
}

fn is(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

fn last_word(path: &syn::Path) -> String {
    let last = path.segments.last();
    last.map_or(String::new(), |segment| segment.ident.to_string())
}

fn find_struct(name: &str) -> Option<syn::DeriveInput> {
    items(student_tokens()).into_iter().find_map(|mut item| {
        // The file's own `//!` and `#![...]` lines come before its first item.
        while matches!(item.get(1), Some(TokenTree::Punct(bang)) if bang.as_char() == '!') {
            item.drain(..item.len().min(3));
        }
        let parsed: syn::DeriveInput = syn::parse2(item.into_iter().collect()).ok()?;
        (parsed.ident == name).then_some(parsed)
    })
}
