//! What the title screen, the settings and the records say.

use chrono::{DateTime, Local};

use super::{Lang, Phrase, Topic, badges, baseball, say};
use crate::games::{GameKind, Graphics, Saved, SavedGame, ThemeName};

pub const ARCADE: Phrase = Phrase("오락실", "oraksil");
pub const WELCOME: Phrase = Phrase("어서 오세요", "the terminal arcade");
pub const SLOGAN: Phrase = Phrase("동전은 필요 없어요", "NO COINS NEEDED");

pub const RECORDS: Phrase = Phrase("기록", "Records");
pub const SETTINGS: Phrase = Phrase("설정", "Settings");
pub const QUIT: Phrase = Phrase("나가기", "Quit");
pub const CONTINUE: Phrase = Phrase("이어 하기", "Continue");
pub const NEW_GAME: Phrase = Phrase("새 게임", "New game");
pub const IN_PROGRESS: Phrase = Phrase("하던 게임", "in progress");

pub const OPEN: Phrase = Phrase("열기", "open");
pub const STRAIGHT_IN: Phrase = Phrase("바로 가기", "jump in");
pub const CONTINUE_OR_NEW: Phrase = Phrase("이어/새로", "continue/new");
pub const TO_QUIT: Phrase = Phrase("나가기 선택", "go to Quit");

pub fn name(kind: GameKind) -> Phrase {
    match kind {
        GameKind::Omok => Phrase("오목", "Omok"),
        GameKind::Baseball => Phrase("숫자야구", "Number baseball"),
        GameKind::Rpg => Phrase("RPG", "RPG"),
    }
}

pub fn short_name(kind: GameKind) -> Phrase {
    match kind {
        GameKind::Baseball => Phrase("숫자야구", "Baseball"),
        other => name(other),
    }
}

pub fn pitch(kind: GameKind) -> Phrase {
    match kind {
        GameKind::Omok => Phrase("다섯 알을 먼저 이어요", "Be first to five in a row"),
        GameKind::Baseball => Phrase("숨은 숫자를 추리해요", "Work out the hidden digits"),
        GameKind::Rpg => Phrase("목숨 하나로 열 고개 넘기", "Ten stages, one life"),
    }
}

pub fn blurb(kind: GameKind) -> Phrase {
    match kind {
        GameKind::Omok => Phrase(
            "18급에서 9단까지 오르거나 친구와 한 판. 복기도 하고 묘수도 풀어 봐요.",
            "Climb the ranks or play a friend. Review every game, and solve puzzles.",
        ),
        GameKind::Baseball => Phrase(
            "스트라이크와 볼이 유일한 단서예요. 혼자 풀거나 컴퓨터, 친구와 겨뤄요.",
            "Strikes and balls are your only clues. Play alone, the computer or a friend.",
        ),
        GameKind::Rpg => Phrase(
            "도깨비와 구미호가 길을 막아요. 다음 수를 읽고 숫자 키로 맞서요.",
            "Dokkaebi and gumiho bar the road. Read their next move, and answer it.",
        ),
    }
}

pub const RECORDS_BLURB: Phrase = Phrase(
    "끝낸 게임과 순위를 보고, 미뤄 둔 게임을 이어서 해요.",
    "Every finished game, the rankings, and the games you set aside.",
);
pub const SETTINGS_BLURB: Phrase = Phrase(
    "언어와 색을 바꿔요. 선이 어긋나 보이면 ASCII를 켜 보세요.",
    "Language and colours. If lines look crooked, turn ASCII on.",
);
pub const QUIT_BLURB: Phrase = Phrase(
    "또 오세요! 하던 게임은 다음에 그대로 이어져요.",
    "Come again! Your games will be just as you left them.",
);

pub const HOME_GUIDE: &[Topic] = &[
    Topic {
        heading: Phrase("오락실에 어서 오세요", "Welcome to the arcade"),
        body: Phrase(
            "화살표로 고르고 Enter를 누르거나, 앞에 적힌 숫자를 누르세요. 마우스로 눌러도 돼요. 어느 화면에서든 ?를 누르면 그 게임을 하는 법이 나와요.",
            "Pick with the arrows and Enter, press the number beside a game, or click it. In every game, ? teaches how it is played.",
        ),
    },
    Topic {
        heading: super::daily::NAME,
        body: Phrase(
            "0을 누르면 오늘 모두에게 똑같이 나오는 세 종목에 도전해요. 이기든 지든 하루에 하나만 끝내면 연속 기록이 이어져요.",
            "0 opens three games that are the same for everyone today. Finish any one each day, win or lose, to keep your streak.",
        ),
    },
    Topic {
        heading: Phrase("저장은 저절로 돼요", "Nothing is lost"),
        body: Phrase(
            "한 수마다 저장하니 언제든 꺼도 괜찮아요. 하던 게임은 숫자 키 하나로 이어지고, 새 게임을 시작해도 기록의 '미뤄 둔 게임'에 남아요.",
            "Every move is saved, so leave whenever you like. A game's number continues it. Start a new one, and the old one waits under Records.",
        ),
    },
    Topic {
        heading: Phrase("한글 입력 중이어도", "With Korean input on"),
        body: Phrase(
            "화살표, 숫자, Enter, Esc만으로 모두 할 수 있어요. 글자 키는 지름길일 뿐이에요.",
            "Arrows, digits, Enter and Esc reach everything. Letters are only shortcuts.",
        ),
    },
];

pub const LANGUAGE: Phrase = Phrase("언어", "Language");
pub const THEME: Phrase = Phrase("색", "Theme");
pub const ASCII: Phrase = Phrase("ASCII", "ASCII");
pub const GRAPHICS: Phrase = Phrase("그래픽", "Graphics");
pub const ANIMATION: Phrase = Phrase("애니메이션", "Animation");
pub const MOUSE: Phrase = Phrase("마우스", "Mouse");

pub const NAME: Phrase = Phrase("이름", "Name");
pub const TYPE_NAME: Phrase = Phrase("입력", "type");
pub const ERASE: Phrase = Phrase("지우기", "erase");
pub const NO_NAME: Phrase = Phrase("없음", "none");
pub const NAME_NOTE: Phrase = Phrase(
    "오목 친구에게 보이고 기록에도 남아요. 12자까지 쓸 수 있어요.",
    "Your omok friend sees it, and the records keep it. Up to 12 characters.",
);
pub const NAME_TOO_LONG: Phrase = Phrase(
    "이름은 12자까지만 쓸 수 있어요.",
    "A name has at most 12 characters.",
);

pub const LANGUAGE_NOTE: Phrase = Phrase(
    "화면에 나오는 말을 골라요.",
    "The language of every screen.",
);
pub const THEME_NOTE: Phrase = Phrase(
    "흑백은 터미널의 색을 그대로 써요.",
    "Monochrome keeps your terminal's own colours.",
);
pub const ASCII_NOTE: Phrase = Phrase(
    "선과 돌을 ASCII 문자로만 그려요. 바둑판이 어긋나 보일 때 켜세요.",
    "Draws lines and stones in ASCII. Turn it on if the board looks crooked.",
);
pub const ANIMATION_NOTE: Phrase = Phrase(
    "번쩍이는 효과와 줄어드는 막대를 보여 줘요.",
    "Flashes and draining bars. They never delay a key.",
);
pub const MOUSE_NOTE: Phrase = Phrase(
    "끄면 마우스로 화면의 글자를 긁어 복사할 수 있어요.",
    "Turn it off to select and copy text with the mouse.",
);

/// Each language names itself, unless its letters cannot be shown.
pub fn language(named: Lang, latin_only: bool) -> &'static str {
    match named {
        Lang::Ko if latin_only => "Korean",
        Lang::Ko => "한국어",
        Lang::En => "English",
    }
}

pub fn theme(name: ThemeName) -> Phrase {
    match name {
        ThemeName::Dark => Phrase("어둡게", "Dark"),
        ThemeName::Light => Phrase("밝게", "Light"),
        ThemeName::Mono => Phrase("흑백", "Monochrome"),
    }
}

/// Its name, and a note on what it does.
pub fn graphics(graphics: Graphics) -> (Phrase, Phrase) {
    match graphics {
        Graphics::Auto => (
            Phrase("자동", "Auto"),
            Phrase(
                "터미널이 그림을 띄울 수 있으면 바둑판을 그림으로 그려요.",
                "Draws the omok board as a picture if the terminal says it can show one.",
            ),
        ),
        Graphics::On => (
            switch(true),
            Phrase(
                "터미널에 묻지 않고 식셀(sixel) 그림을 보내요. 바둑판이 안 보이면 자동으로 바꾸세요.",
                "Sends sixel pictures without asking. If the board is blank, choose Auto.",
            ),
        ),
        Graphics::Off => (
            switch(false),
            Phrase(
                "바둑판을 늘 글자로 그려요.",
                "Always draws the omok board in text.",
            ),
        ),
    }
}

pub fn switch(on: bool) -> Phrase {
    if on {
        Phrase("켬", "On")
    } else {
        Phrase("끔", "Off")
    }
}

pub const SETTINGS_GUIDE: &[Topic] = &[Topic {
    heading: SETTINGS,
    body: Phrase(
        "위아래로 항목을 고르고 좌우로 바꿔요. 바꾸는 즉시 적용되고 다음에도 그대로예요. 실행할 때 붙인 --lang, --ascii, --graphics는 그때 한 번만 적용돼요.",
        "Up and down pick a setting; left and right change it. A change applies at once and is remembered. The flags --lang, --ascii and --graphics last for one run only.",
    ),
}];

pub const ALL_GAMES: Phrase = Phrase("전체", "All");
pub const UNFINISHED: Phrase = Phrase("미뤄 둔 게임", "Unfinished");
pub const TAB: Phrase = Phrase("탭", "tab");
pub const PICK_TAB: Phrase = Phrase("탭 고르기", "pick a tab");
pub const LOOK_BACK: Phrase = Phrase("다시 보기", "look back");
pub const RESUME: Phrase = Phrase("이어 하기", "continue");
pub const NO_RECORDS: Phrase = Phrase(
    "아직 끝낸 게임이 없어요. 한 판 하고 오세요!",
    "No finished games yet. Go and play one!",
);
pub const NO_UNFINISHED: Phrase = Phrase("미뤄 둔 게임이 없어요.", "No game is waiting for you.");

pub const IMPOSSIBLE: Phrase = Phrase("규칙에 맞지 않는 기록", "A record that breaks the rules");

pub fn game_counts(lang: Lang, finished: usize, unfinished: usize) -> String {
    let plural = if finished == 1 { "" } else { "s" };
    let finished = say!(
        lang,
        "끝낸 게임 {finished}판",
        "{finished} finished game{plural}"
    );
    match unfinished {
        0 => finished,
        _ => say!(
            lang,
            "{finished} · 미뤄 둔 게임 {unfinished}판",
            "{finished} · {unfinished} unfinished"
        ),
    }
}

/// A moment in local time.
pub fn date(seconds: i64) -> String {
    let moment = DateTime::from_timestamp(seconds, 0).unwrap_or_default();
    moment
        .with_timezone(&Local)
        .format("%Y-%m-%d %H:%M")
        .to_string()
}

/// Why a game is not ranked.
pub fn unranked(lang: Lang, Saved { slot, game, .. }: &Saved) -> String {
    let reasons = [
        (slot.aids.hints, Phrase("힌트", "hints")),
        (slot.aids.undo, Phrase("무르기", "undo")),
        (slot.aids.seeded, Phrase("시드 지정", "a chosen seed")),
    ];
    let used = match game {
        SavedGame::Baseball(game) => baseball::records::aids(game, slot.aids),
        _ => Vec::from_iter(
            reasons
                .into_iter()
                .filter_map(|(used, why)| used.then_some(why)),
        ),
    };
    let used = Vec::from_iter(used.iter().map(|why| why.of(lang)));
    let used = used.join(Phrase(", ", " and ").of(lang));
    if matches!(game, SavedGame::Baseball(game) if game.is_loss()) {
        return baseball::records::loss_counts(lang, &used);
    }
    say!(
        lang,
        "* 순위에서 빠져요: {used}",
        "* Not ranked: played with {used}"
    )
}

pub const RECORDS_GUIDE: &[Topic] = &[
    Topic {
        heading: RECORDS,
        body: Phrase(
            "'전체'에는 끝낸 게임이 날짜와 함께 모두 있어요. Enter로 다시 볼 수 있어요. 게임별 탭에는 전적과 순위가 있어요.",
            "All lists every finished game with its date, and Enter looks back on one. Each game's own tab has its standings.",
        ),
    },
    Topic {
        heading: Phrase("* 표시", "The * mark"),
        body: Phrase(
            "힌트나 무르기를 썼거나 --seed로 시작한 게임이에요. 기록에는 남지만 순위에는 들지 않아요.",
            "A game played with hints, undo or --seed. It is kept, but not ranked.",
        ),
    },
    Topic {
        heading: UNFINISHED,
        body: Phrase(
            "끝내지 않고 새 게임을 시작해도 하던 게임은 여기 남아요. Enter로 이어서 해요.",
            "Starting another game never destroys an unfinished one. It waits here, and Enter continues it.",
        ),
    },
    badges::GUIDE,
    super::daily::calendar::STREAK,
    super::daily::calendar::MARKS,
];
