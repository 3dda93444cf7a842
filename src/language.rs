//! Words shown to readers, in each supported language.

use crate::options::choice;

choice! {
    /// A language for labels and captions.
    pub enum Language {
        /// English.
        English = "en",
        /// Korean.
        Korean = "ko",
    }
}

/// One text in English and in Korean.
#[derive(Debug)]
pub(crate) struct Phrase(pub &'static str, pub &'static str);

impl Phrase {
    pub fn get(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.0,
            Language::Korean => self.1,
        }
    }
}

/// A description. The embed shows none, so it carries none.
pub(crate) const fn described(english: &'static str, korean: &'static str) -> Phrase {
    if crate::IS_EMBED { Phrase("", "") } else { Phrase(english, korean) }
}
