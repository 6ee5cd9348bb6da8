//! Opening and exporting records.

use std::io::ErrorKind;
use std::path::Path;

use crate::games::errors::OpenError;
use crate::games::omok::record::{BadRecord, MOST_BYTES, MOST_GAMES, MOST_MOVES, Record};
use crate::games::omok::{IllegalMove, Stone};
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

pub const GAMES: Phrase = Phrase("대국 고르기", "Choose a game");
pub const FIND: Phrase = Phrase("찾기", "find");
pub const FIND_PROMPT: Phrase = Phrase(
    "이름, 날짜, 대국 번호를 입력해 찾을 수 있어요.",
    "Type a name, a date or a game's number to find it.",
);
pub const NONE_FOUND: Phrase = Phrase("맞는 대국이 없어요.", "No game matches.");
pub const DATE: Phrase = Phrase("날짜", "Date");
pub const LENGTH: Phrase = Phrase("수", "Moves");
pub const RESULT: Phrase = Phrase("결과", "Result");
pub const WILL_NOT_OPEN: Phrase = Phrase("열 수 없음", "unreadable");
pub const PAGE_UP: Phrase = Phrase("앞쪽으로", "page up");
pub const PAGE_DOWN: Phrase = Phrase("뒤쪽으로", "page down");
pub const FIRST_GAME: Phrase = Phrase("첫 판으로", "first game");
pub const LAST_GAME: Phrase = Phrase("마지막 판으로", "last game");

const FORMATS: Phrase = Phrase(
    "SGF, Piskvork의 .psq와 .rec, PlayOK 기보, renju.net의 XML, Yixin-Board의 .sav, 그리고 h8 i9 i7처럼 적은 수순",
    "SGF, Piskvork's .psq and .rec, PlayOK's text, renju.net's XML, Yixin-Board's .sav, and move lists such as h8 i9 i7",
);

pub const GUIDE: &[Topic] = &[
    Topic {
        heading: Phrase("열 수 있는 기보", "What can be opened"),
        body: FORMATS,
    },
    Topic {
        heading: Phrase("여러 판이 든 파일", "A file of many games"),
        body: Phrase(
            "목록에서 한 판을 골라 복기해요. 복기하다 Esc를 누르면 목록으로 돌아와요.",
            "It opens as a list to choose from. Esc comes back to the list from a review.",
        ),
    },
    Topic {
        heading: Phrase("판 크기와 규칙", "Size and rule"),
        body: Phrase(
            "크기가 적혀 있지 않으면 15×15로 읽고, 판을 벗어나거나 J10에서 시작하면 19×19로 읽어요. 규칙이 없으면 수순에 맞는 규칙으로 열어요. 복기 화면에서 바꾸거나, 수순 앞에 '19x19 renju'처럼 적으세요.",
            "With no size given, a record is 15×15 unless it does not fit or starts on J10. With no rule given, it opens under one that its moves satisfy. Change either in the review, or start a move list with something like '19x19 renju'.",
        ),
    },
];

pub fn exported(lang: Lang, sgf: &Path, record: &Record) -> String {
    let path = inert(&sgf.display().to_string());
    if record.to_list().is_none() {
        return path;
    }
    say!(
        lang,
        "{path}\n수순 목록은 같은 이름의 .txt에 있어요.",
        "{path}\nThe move list is beside it, as .txt."
    )
}

pub fn game_count(lang: Lang, games: usize) -> String {
    let plural = if games == 1 { "" } else { "s" };
    say!(lang, "{games}판", "{games} game{plural}")
}

/// Game `number`, from 1, of a file that holds several.
pub fn one_of(lang: Lang, number: usize, games: usize) -> String {
    say!(
        lang,
        "파일에 든 {games}판 가운데 {number}번째 판이에요. 다른 판은 --game N으로 고르세요.",
        "The file holds {games} games; this is game {number}. --game N chooses another."
    )
}

/// A line for each guess, with the flag that overrules it.
pub fn assumptions(lang: Lang, record: &Record) -> Vec<String> {
    let (lines, rule) = (record.size().get(), super::rule(record.rule()).of(lang));
    let size = record.assumed().filter(|it| it.size).map(|_| {
        say!(
            lang,
            "판 크기가 적혀 있지 않아 {lines}x{lines} 판으로 추정했어요. --size로 바꿀 수 있어요.",
            "The record names no size, so {lines}x{lines} is assumed. --size changes it."
        )
    });
    let rule = record.assumed().filter(|it| it.rule).map(|_| {
        say!(
            lang,
            "규칙이 적혀 있지 않아 {rule} 규칙으로 추정했어요. --rule로 바꿀 수 있어요.",
            "The record names no rule, so {rule} is assumed. --rule changes it."
        )
    });
    size.into_iter().chain(rule).collect()
}

pub fn set_up(lang: Lang, stone: Stone, points: &str) -> String {
    let colour = super::colour(stone).of(lang);
    say!(
        lang,
        "미리 놓인 {colour}돌: {points}",
        "Set up for {colour}: {points}"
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
        OpenError::NotAFile => say!(
            lang,
            "파이프나 장치는 열 수 없어요. 일반 파일만 열려요.",
            "That is a pipe or a device, and only a regular file opens here."
        ),
        OpenError::NoWriter => say!(
            lang,
            "이 파이프에 기보를 보내는 프로그램이 없어요.",
            "Nothing is writing to that pipe."
        ),
        OpenError::Bad(it) => bad_record(lang, it),
    }
}

pub fn bad_record(lang: Lang, bad_record: &BadRecord) -> String {
    let (megabytes, formats) = (MOST_BYTES >> 20, FORMATS.of(lang));
    inert(&match bad_record {
        BadRecord::TooLarge => say!(
            lang,
            "{megabytes}MB가 넘는 기보는 열 수 없어요.",
            "The record is too large: the limit is {megabytes} MB."
        ),
        BadRecord::TooManyGames => say!(
            lang,
            "대국이나 선수가 너무 많아요. 한 파일에 {MOST_GAMES}판까지 열려요.",
            "The file lists too many games or players: the limit is {MOST_GAMES}."
        ),
        BadRecord::TooManyMoves => say!(
            lang,
            "한 판에 {MOST_MOVES}수가 넘는 기보는 열 수 없어요.",
            "The game is too long: the limit is {MOST_MOVES} moves."
        ),
        BadRecord::UnknownFormat => say!(
            lang,
            "모르는 형식이에요. {formats}을 열 수 있어요.",
            "That is no format that opens here. These do: {formats}."
        ),
        BadRecord::NoMoves => say!(lang, "수가 하나도 없어요.", "There are no moves in it."),
        BadRecord::Broken => say!(
            lang,
            "기보가 중간에 끊겼거나 괄호가 맞지 않아요.",
            "The record is cut short, or its brackets do not match.",
        ),
        BadRecord::NoSuchGame { games } => {
            let games = game_count(lang, *games);
            say!(
                lang,
                "이 파일에는 {games}뿐이에요.",
                "The file holds only {games}."
            )
        }
        BadRecord::LateSetUp => say!(
            lang,
            "대국 도중에 돌을 놓거나 들어낸(AB, AW, AE) 기보는 열 수 없어요.",
            "It adds or lifts stones (AB, AW, AE) after play has begun.",
        ),
        BadRecord::SetUpStone(text) => say!(
            lang,
            "미리 놓은 돌이 판 위에 있지 않아요: '{text}'",
            "A set-up stone is not on the board: '{text}'",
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
    })
}
