//! The monsters' names, lore and art, from `assets/rpg/bestiary.toml`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::games::rpg::{Foe, Species};
use crate::text::{Lang, say};

static ENTRIES: LazyLock<HashMap<String, Entry>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/rpg/bestiary.toml"))
        .expect("the built-in bestiary is checked by a test")
});

/// Korean, then English.
#[derive(Deserialize)]
pub struct Words(String, String);

impl Words {
    pub fn of(&self, lang: Lang) -> &str {
        match lang {
            Lang::Ko => &self.0,
            Lang::En => &self.1,
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hue {
    Red,
    Gold,
    Green,
    Blue,
    Violet,
    Earth,
    Pale,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub name: Words,
    pub lore: Words,
    pub hint: Words,
    pub hue: Hue,
    art: Vec<String>,
}

impl Entry {
    pub fn of(kind: &Species) -> &'static Self {
        &ENTRIES[&kind.id]
    }

    pub fn art(&self, phase: usize) -> &str {
        &self.art[phase]
    }
}

pub fn name(foe: Foe, lang: Lang) -> String {
    let name = Entry::of(foe.kind).name.of(lang);
    if foe.elite {
        say!(lang, "백년 묵은 {name}", "Elder {name}")
    } else {
        name.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_kind_has_words_and_art_of_its_own_that_fits() {
        assert_eq!(ENTRIES.len(), Species::all().len());
        let mut pictures = HashSet::new();
        for kind in Species::all() {
            let (id, entry) = (&kind.id, Entry::of(kind));
            for words in [&entry.name, &entry.lore, &entry.hint] {
                assert!(!words.0.is_ascii() && words.1.is_ascii(), "{id}");
            }
            assert_eq!(entry.art.len(), kind.patterns.len(), "{id}");
            for art in &entry.art {
                let fits = |row: &str| row.len() <= 26 && row.bytes().all(|b| matches!(b, 32..127));
                assert!(art.lines().count() <= 8 && art.lines().all(fits), "{id}");
                assert!(pictures.insert(art), "{id}");
            }
        }
    }
}
