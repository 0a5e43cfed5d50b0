//! The `#[test]` of stage 8. Rust's own keeps a test only in a program that it runs itself, and
//! the checks must run each test many times.

use proc_macro::{TokenStream, TokenTree};

/// Makes a function an ordinary test, and lists a copy of it with `planted::list_test!`.
#[proc_macro_attribute]
pub fn test(_arguments: TokenStream, function: TokenStream) -> TokenStream {
    let mut output = code("#[::core::prelude::v1::test]");
    output.extend(function.clone());

    let mut tokens = function.clone().into_iter();
    let before_fn = tokens.by_ref().take_while(|token| !is(token, "fn"));
    let attributes: Vec<TokenTree> = before_fn.filter_map(attribute_name).collect();
    let has = |name| attributes.iter().any(|attribute| is(attribute, name));
    if let Some(name) = tokens.next()
        && !has("ignore")
    {
        // The function keeps its own tokens, so that an error in it points at the student's line.
        let mut arguments = code(&format!("{name}, {},", has("should_panic")));
        arguments.extend(function);
        let arguments = proc_macro::Group::new(proc_macro::Delimiter::Brace, arguments);
        output.extend(code("::planted::list_test!"));
        output.extend([TokenTree::Group(arguments)]);
    }
    output
}

/// The first word between an attribute's brackets.
fn attribute_name(token: TokenTree) -> Option<TokenTree> {
    match token {
        TokenTree::Group(brackets) => brackets.stream().into_iter().next(),
        _ => None,
    }
}

fn is(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident.to_string() == word)
}

fn code(text: &str) -> TokenStream {
    text.parse().expect("the text is valid Rust")
}
