//! Move lists as people type them: `h8i9i7`, `1. H8 2. I9` or `h8, i9`, after an
//! optional `15x15 renju` and before an optional result, which ends the game.

use std::iter::Peekable;

use unicode_normalization::UnicodeNormalization;

use super::collection::Drafts;
use super::draft::{Claim, Draft, Notation};
use super::{BadRecord, Cause, Ending, Record, Verdict, words};
use crate::games::omok::Stone;

/// Longer than the longest game written without a space.
const WORD_BYTES: usize = 1 << 14;
/// What stands before or after a move in Korean, Chinese or Japanese: a colour, or "move".
const SYLLABLES: [std::ops::RangeInclusive<char>; 2] =
    ['\u{4e00}'..='\u{9fff}', '\u{ac00}'..='\u{d7a3}'];

enum Token {
    Score(Verdict),
    Number(String),
    /// In lower case.
    Word(String),
    /// Of [`SYLLABLES`].
    Label(String),
}

pub fn read(text: &str, drafts: &mut Drafts) -> Result<(), BadRecord> {
    let lines = words::lines(text).filter(|line| !line.starts_with('#'));
    let mut tokens = lines
        .flat_map(str::split_whitespace)
        .flat_map(tokens)
        .peekable();
    while tokens.peek().is_some() {
        let draft = read_game(&mut tokens);
        let has_heading = draft.size.is_some() || draft.rule.is_some();
        let is_unreadable = matches!(draft.fault(), Some(BadRecord::NotAMove { number: 1, .. }));
        if drafts.is_empty() && is_unreadable && !has_heading {
            return Err(BadRecord::UnknownFormat);
        }
        // A bad game runs to its score. Words after the last result are no game.
        let was_scored = draft.fault().is_some() && tokens.any(|it| matches!(it, Token::Score(_)));
        if drafts.is_empty() || was_scored || !draft.turns().is_empty() {
            drafts.add(draft)?;
        }
    }
    Ok(())
}

/// A score, or the runs of letters and of digits. Full-width ones count as plain.
fn tokens(word: &str) -> Vec<Token> {
    if word.len() > WORD_BYTES {
        return vec![Token::Word(words::excerpt(word) + "…")];
    }
    let word = word
        .nfkc()
        .collect::<String>()
        .to_lowercase()
        .replace('×', "x");
    if let Some(verdict) = words::score(word.trim_matches(|c: char| !c.is_alphanumeric())) {
        return vec![Token::Score(verdict)];
    }
    // `1.` and `1)` number a move, and are no row for a letter before them.
    let unnumbered = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let letters: Vec<_> = unnumbered
        .strip_prefix(['.', ')'])
        .unwrap_or(&word)
        .chars()
        .collect();
    let kind = |c: &char| (c.is_ascii_digit(), c.is_ascii(), c.is_alphanumeric());
    let is_syllable = |c: &char| SYLLABLES.iter().any(|it| it.contains(c));
    let runs = letters.chunk_by(|one, next| kind(one) == kind(next));
    runs.filter(|run| run[0].is_alphanumeric())
        .map(|run| match run[0] {
            '0'..='9' => Token::Number(run.iter().collect()),
            _ if run.iter().all(is_syllable) => Token::Label(run.iter().collect()),
            _ => Token::Word(run.iter().collect()),
        })
        .collect()
}

fn read_game(tokens: &mut Peekable<impl Iterator<Item = Token>>) -> Draft {
    let mut draft = Draft::new(Notation::Names);
    // A label that no move follows may be a result in words, and must not be lost unseen.
    let mut label = None;
    while draft.claim.is_none()
        && draft.fault().is_none()
        && let Some(token) = tokens.next()
    {
        let played = draft.turns().len();
        match token {
            Token::Score(verdict) => draft.claim = Some(Claim::Verdict(verdict)),
            Token::Number(width) if played == 0 && skip(tokens, "x") => {
                draft.read_size(&format!("{width}x{}", number(tokens).unwrap_or_default()));
            }
            // A move's number may stand before it, but two numbers together are no move.
            Token::Number(first) => {
                if number(tokens).is_some() {
                    draft.not_a_move(&first);
                }
            }
            Token::Label(mut word) => {
                while let Some(more) = label_word(tokens) {
                    word += &more;
                }
                draft.claim = korean_verdict(&word).map(Claim::Verdict);
                label.get_or_insert(word);
            }
            Token::Word(word) => read_word(&word, tokens, &mut draft),
        }
        if draft.turns().len() > played {
            label = None;
        }
    }
    if let Some(label) = label.filter(|_| draft.claim.is_none()) {
        draft.not_a_move(&label);
    }
    draft
}

fn read_word(word: &str, tokens: &mut Peekable<impl Iterator<Item = Token>>, draft: &mut Draft) {
    if word.len() == 1
        && let Some(row) = number(tokens)
    {
        draft.place_named(&format!("{word}{row}"));
    } else if let Some(stone) = Stone::BOTH.into_iter().find(|&it| word == colour_word(it)) {
        // A colour that begins no result only says whose move comes next.
        draft.claim = verdict(stone, tokens).map(Claim::Verdict);
    } else if word == "draw" {
        draft.claim = Some(Claim::Verdict(Verdict::Drawn));
    } else if let Some(rule) = words::rule(word).filter(|_| draft.turns().is_empty()) {
        draft.rule = Some(rule);
    } else {
        draft.place_named(word);
    }
}

/// What follows a colour in `black resigns` or `white wins on time`.
fn verdict(stone: Stone, tokens: &mut Peekable<impl Iterator<Item = Token>>) -> Option<Verdict> {
    if skip(tokens, "resigns") || skip(tokens, "resigned") {
        return Some(Verdict::Won(stone.other(), Some(Cause::Resignation)));
    }
    if !(skip(tokens, "wins") || skip(tokens, "won") || skip(tokens, "win")) {
        return None;
    }
    let _ = skip(tokens, "on") || skip(tokens, "by");
    let causes = [
        ("time", Cause::Time),
        ("forfeit", Cause::Forfeit),
        ("resignation", Cause::Resignation),
    ];
    let cause = causes.into_iter().find(|it| skip(tokens, it.0));
    Some(Verdict::Won(stone, cause.map(|it| it.1)))
}

/// Of `흑 승` or `백 기권`, with the spaces taken out.
fn korean_verdict(words: &str) -> Option<Verdict> {
    let (stone, how) = match words.split_at_checked('흑'.len_utf8())? {
        ("흑", how) => (Stone::Black, how),
        ("백", how) => (Stone::White, how),
        _ => return (words == "무승부").then_some(Verdict::Drawn),
    };
    Some(match how {
        "승" | "승리" => Verdict::Won(stone, None),
        "불계승" | "기권승" => Verdict::Won(stone, Some(Cause::Resignation)),
        "기권" | "기권패" => Verdict::Won(stone.other(), Some(Cause::Resignation)),
        "시간승" => Verdict::Won(stone, Some(Cause::Time)),
        "시간패" => Verdict::Won(stone.other(), Some(Cause::Time)),
        _ => return None,
    })
}

fn label_word(tokens: &mut Peekable<impl Iterator<Item = Token>>) -> Option<String> {
    tokens.next_if_map(|token| match token {
        Token::Label(word) => Ok(word),
        other => Err(other),
    })
}

fn skip(tokens: &mut Peekable<impl Iterator<Item = Token>>, word: &str) -> bool {
    let is_word = |token: &Token| matches!(token, Token::Word(next) if next == word);
    tokens.next_if(is_word).is_some()
}

fn number(tokens: &mut Peekable<impl Iterator<Item = Token>>) -> Option<String> {
    tokens.next_if_map(|token| match token {
        Token::Number(digits) => Ok(digits),
        other => Err(other),
    })
}

fn colour_word(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "black",
        Stone::White => "white",
    }
}

pub fn write(record: &Record) -> String {
    let ending = match record.ending {
        Some(Ending::Declared(Verdict::Won(winner, cause))) => {
            let (loser, winner) = (colour_word(winner.other()), colour_word(winner));
            match cause {
                Some(Cause::Resignation) => format!("{loser} resigns\n"),
                Some(Cause::Time) => format!("{winner} wins on time\n"),
                Some(Cause::Forfeit) => format!("{winner} wins by forfeit\n"),
                None => format!("{winner} wins\n"),
            }
        }
        Some(Ending::Declared(Verdict::Drawn)) => "draw\n".to_owned(),
        _ => String::new(),
    };
    let (size, rule) = (record.size().get(), record.rule().word());
    format!("{size}x{size} {rule}\n{}\n{ending}", record.move_names())
}
