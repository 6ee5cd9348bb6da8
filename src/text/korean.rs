//! Korean particles, whose form follows the last sound of the word before them,
//! and the keys behind Korean letters.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Vowel,
    Rieul,
    Consonant,
}

fn ending(word: &str) -> Ending {
    match word.chars().next_back() {
        // Syllables are laid out in runs of 28 final consonants, the first being none.
        Some(syllable @ '가'..='힣') => match (u32::from(syllable) - u32::from('가')) % 28 {
            0 => Ending::Vowel,
            8 => Ending::Rieul,
            _ => Ending::Consonant,
        },
        Some('1' | '7' | '8') => Ending::Rieul,
        Some('0' | '3' | '6') => Ending::Consonant,
        _ => Ending::Vowel,
    }
}

fn attach(word: &str, after_consonant: &str, after_vowel: &str) -> String {
    let particle = if ending(word) == Ending::Vowel {
        after_vowel
    } else {
        after_consonant
    };
    format!("{word}{particle}")
}

/// The word with 이 or 가.
pub fn subject(word: &str) -> String {
    attach(word, "이", "가")
}

/// The word with 을 or 를.
pub fn object(word: &str) -> String {
    attach(word, "을", "를")
}

/// The word with 은 or 는.
pub fn topic(word: &str) -> String {
    attach(word, "은", "는")
}

/// The word with 이에요 or 예요.
pub fn is(word: &str) -> String {
    attach(word, "이에요", "예요")
}

/// The word with 이었어요 or 였어요.
pub fn was(word: &str) -> String {
    attach(word, "이었어요", "였어요")
}

/// The word with 이었겠죠 or 였겠죠.
pub fn would_have_been(word: &str) -> String {
    attach(word, "이었겠죠", "였겠죠")
}

/// The word with 으로 or 로.
pub fn toward(word: &str) -> String {
    let particle = if ending(word) == Ending::Consonant {
        "으로"
    } else {
        "로"
    };
    format!("{word}{particle}")
}

/// The keys of the standard keyboard for ㄱ to ㅣ, in Unicode's order.
const JAMO_KEYS: [&str; 51] = [
    "r", "r", "rt", "s", "sw", "sg", "e", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "q", "qt", "t", "t", "d", "w", "w", "c", "z", "x", "v", "g", "k", "o", "i", "o", "j", "p",
    "u", "p", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b", "m", "ml", "l",
];
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINALS: &str = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";

/// The Latin keys that were pressed to type a Korean letter or syllable; none for other text.
pub fn keys_behind(typed: char) -> String {
    match typed {
        'ㄱ'..='ㅣ' => JAMO_KEYS[typed as usize - 'ㄱ' as usize].to_owned(),
        '가'..='힣' => {
            let index = typed as usize - '가' as usize;
            let parts = [
                INITIALS.chars().nth(index / (21 * 28)),
                ('ㅏ'..='ㅣ').nth(index / 28 % 21),
                FINALS.chars().nth(index % 28),
            ];
            parts.into_iter().flatten().map(keys_behind).collect()
        }
        _ => String::new(),
    }
}

/// What would have been typed had Korean input been off.
pub fn latin(text: &str) -> String {
    let keys = |typed| Some(keys_behind(typed)).filter(|keys| !keys.is_empty());
    text.chars()
        .map(|typed| keys(typed).unwrap_or_else(|| typed.into()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_letters_give_back_their_keys() {
        let cases = [
            ('ㅂ', "q"),
            ('ㅃ', "q"),
            ('ㅘ', "hk"),
            ('ㅣ', "l"),
            ('닭', "ekfr"),
            ('q', ""),
        ];
        for (typed, keys) in cases {
            assert_eq!(keys_behind(typed), keys, "{typed}");
        }
    }

    #[test]
    fn particles_follow_syllables_and_digits() {
        assert_eq!(subject("도깨비"), "도깨비가");
        assert_eq!(subject("흑"), "흑이");
        assert_eq!(object("J10"), "J10을");
        assert_eq!(topic("425"), "425는");
        assert_eq!(topic("137"), "137은");
        assert_eq!(toward("칼"), "칼로");
        assert_eq!(toward("K6"), "K6으로");
    }
}
