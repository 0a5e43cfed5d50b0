//! Blackboard's names: `Title_user_attempt_2026-01-31-23-59-59`, then `_file`, or `.txt` for notes.

use std::collections::HashMap;

use super::item::Item;
use super::site::Label;

/// Reads `name`, if it is Blackboard's. The label's name still starts with the assignment's title.
pub fn label(name: &str) -> Option<Label> {
    name.match_indices("_attempt_").find_map(|(index, word)| {
        let (time, rest) = name[index + word.len()..].split_at_checked(19)?;
        let parts: Vec<&str> = time.split('-').collect();
        let order = parts.concat().parse().ok().filter(|_| parts.len() == 6)?;
        let file = match rest {
            "" | ".txt" => "",
            _ => rest.strip_prefix('_')?,
        };
        Some(Label {
            name: name[..index].to_string(),
            file: file.to_string(),
            order,
            ..Label::default()
        })
    })
}

/// Parts the assignment's title from each user name. Either may hold a `_`, so the site's notes
/// decide, which start with `Name: Jane Doe (jdoe)`. Without them, the title is what all share.
pub fn name_users(files: &mut [(Label, Item)]) {
    let noted = |(label, item): &(Label, Item)| {
        let line = label.file.is_empty().then(|| item.first_line())??;
        let (name, user) = line.split_once(':')?.1.trim().rsplit_once(" (")?;
        let user = user.strip_suffix(')')?;
        let who = (name.to_string(), user.to_string());
        (label.name.ends_with(&format!("_{user}"))).then(|| (label.name.clone(), who))
    };
    let known: HashMap<String, (String, String)> = files.iter().filter_map(noted).collect();

    let first = files.first().map_or("", |(label, _)| &label.name);
    let mut titles = first.rmatch_indices('_').map(|(index, _)| &first[..=index]);
    let is_shared = |title: &&str| files.iter().all(|(l, _)| l.name.starts_with(title));
    let title_length = titles.find(is_shared).map_or(0, str::len);
    for (label, _) in files {
        let user = label.name[title_length..].to_string();
        let who = known.get(&label.name).cloned();
        (label.name, label.id) = who.unwrap_or((user.clone(), user));
    }
}
