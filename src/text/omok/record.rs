//! Opening and exporting records.

use std::io::ErrorKind;
use std::path::Path;

use crate::games::errors::OpenError;
use crate::games::omok::IllegalMove;
use crate::games::omok::record::BadRecord;
use crate::text::{Lang, Phrase, Topic, inert, korean, say};

pub const OPEN_TITLE: Phrase = Phrase("기보 열기", "Open a record");
pub const OPEN_PROMPT: Phrase = Phrase(
    "수순이나 SGF를 붙여 넣거나, 파일 경로를 입력하세요.",
    "Paste or type a move list or SGF, or the path of a file.",
);
pub const OPEN_EXAMPLES: Phrase = Phrase(
    "예: h8i9i7   1. H8 2. I9   games/final.sgf   match.psq",
    "For example: h8i9i7   1. H8 2. I9   games/final.sgf   match.psq",
);
pub const OPENING: Phrase = Phrase("여는 중이에요", "Opening");
pub const OPEN: Phrase = Phrase("열기", "open");
pub const TYPE: Phrase = Phrase("입력", "type");
pub const ERASE: Phrase = Phrase("지우기", "erase");
pub const CLEAR: Phrase = Phrase("모두 지우기", "clear");
pub const EXPORTED: Phrase = Phrase("기보를 저장했어요", "Exported");
pub const NOT_EXPORTED: Phrase = Phrase("기보를 저장하지 못했어요", "Could not export");

pub const GUIDE: &[Topic] = &[
    Topic {
        heading: Phrase("열 수 있는 기보", "What can be opened"),
        body: Phrase(
            "SGF, Gomocup의 .psq, 그리고 h8i9i7이나 1. H8 2. I9처럼 적은 수순이에요. 파일은 4MB까지 열려요.",
            "SGF, Gomocup's .psq, and move lists such as h8i9i7 or 1. H8 2. I9. A file may be up to 4 MB.",
        ),
    },
    Topic {
        heading: Phrase("판 크기와 규칙", "Size and rule"),
        body: Phrase(
            "수순만 있으면 19×19로 읽어요. 다른 판은 앞에 '15x15 renju'처럼 적으세요. 규칙이 없으면 수순에 맞는 규칙으로 열어요.",
            "A move list means 19×19, unless it starts with something like '15x15 renju'. With no rule given, it opens under one that its moves satisfy.",
        ),
    },
];

pub fn exported(lang: Lang, sgf: &Path) -> String {
    let path = inert(&sgf.display().to_string());
    say!(
        lang,
        "{path}\n수순 목록은 같은 이름의 .txt에 있어요.",
        "{path}\nThe move list is beside it, as .txt."
    )
}

pub fn first_of(lang: Lang, other_games: usize) -> String {
    let games = other_games + 1;
    say!(
        lang,
        "파일에 든 {games}판 가운데 첫 판이에요.",
        "The file holds {games} games; this is the first."
    )
}

pub fn open_error(lang: Lang, why: &OpenError) -> String {
    match why {
        OpenError::Unreadable(ErrorKind::NotFound) => {
            say!(lang, "그런 파일이 없어요.", "There is no such file.")
        }
        OpenError::Unreadable(ErrorKind::IsADirectory) => {
            say!(lang, "파일이 아니라 폴더예요.", "That is a folder.")
        }
        OpenError::Unreadable(cause) => say!(
            lang,
            "파일을 읽을 수 없어요 ({cause}).",
            "The file cannot be read ({cause})."
        ),
        OpenError::Bad(it) => inert(&bad_record(lang, it)),
    }
}

fn bad_record(lang: Lang, bad_record: &BadRecord) -> String {
    match bad_record {
        BadRecord::TooLarge => say!(
            lang,
            "4MB가 넘는 기보는 열 수 없어요.",
            "The record is too large: the limit is 4 MB."
        ),
        BadRecord::TooDeep => say!(
            lang,
            "기보가 터무니없이 깊게 중첩돼 있어요.",
            "The record is nested too deep to be a game."
        ),
        BadRecord::NoMoves => say!(lang, "수가 하나도 없어요.", "There are no moves in it."),
        BadRecord::BrokenSgf => say!(
            lang,
            "SGF가 중간에 끊겼거나 괄호가 맞지 않아요.",
            "The SGF is cut short, or its brackets do not match.",
        ),
        BadRecord::SetUpStones => say!(
            lang,
            "미리 놓은 돌(AB, AW)이 있는 기보는 열 수 없어요. 첫 수부터 둔 기보여야 해요.",
            "It has set-up stones (AB, AW). Only games played from an empty board can be opened.",
        ),
        BadRecord::Size(size) => say!(
            lang,
            "판은 15줄에서 20줄 사이의 정사각형이어야 하는데, 이 기보는 '{size}'라고 적혀 있어요.",
            "The board size is '{size}', and must be a square of 15 to 20 lines.",
        ),
        BadRecord::NotAMove { number, text } => say!(
            lang,
            "{number}번째 수를 읽을 수 없어요: '{text}'",
            "Move {number} is not a point on a board: '{text}'",
        ),
        BadRecord::OutOfTurn { number, stone } => {
            let colour = super::colour(*stone).of(lang);
            let subject = korean::subject(colour);
            say!(
                lang,
                "{number}번째 수: {subject} 둘 차례가 아니에요.",
                "Move {number}: it is not {colour}'s turn."
            )
        }
        BadRecord::Impossible {
            number,
            written,
            refusal,
        } => {
            let cause = match refusal {
                IllegalMove::Occupied => say!(
                    lang,
                    "이미 돌이 놓인 자리예요",
                    "That point is already occupied"
                ),
                other => super::illegal(lang, *other),
            };
            say!(
                lang,
                "{number}번째 수({written}): {cause}.",
                "Move {number} ({written}): {cause}."
            )
        }
    }
}
