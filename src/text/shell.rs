//! Words that every screen shares: common keys, and warnings.

use std::io::ErrorKind;

use super::{Lang, Phrase, badges, inert, say};
use crate::games::Slot;
use crate::games::badges::Badge;
use crate::games::errors::StoreError;

pub const BACK: Phrase = Phrase("뒤로", "back");
pub const PAGE_UP: Phrase = Phrase("이전 쪽", "page up");
pub const PAGE_DOWN: Phrase = Phrase("다음 쪽", "page down");
pub const CANCEL: Phrase = Phrase("취소", "cancel");
pub const CHANGE: Phrase = Phrase("바꾸기", "change");
pub const CHOOSE: Phrase = Phrase("선택", "choose");
pub const CLOSE: Phrase = Phrase("닫기", "close");
pub const HELP: Phrase = Phrase("도움말", "help");
pub const MENU: Phrase = Phrase("메뉴", "menu");
pub const MOVE: Phrase = Phrase("이동", "move");
pub const QUIT: Phrase = Phrase("끝내기", "quit");
pub const SCROLL: Phrase = Phrase("넘기기", "scroll");
pub const START: Phrase = Phrase("시작", "start");

pub const HELP_TITLE: Phrase = Phrase("도움말", "Help");
pub const KEYS: Phrase = Phrase("조작", "Keys");

pub const NEEDS_TERMINAL: Phrase = Phrase(
    "전체 화면은 터미널에서만 열려요. 한 줄씩 즐기려면 `oraksil baseball --plain`처럼 --plain을 붙이세요.",
    "the full screen needs a terminal; to play line by line, add --plain, as in `oraksil baseball --plain`",
);

/// What Esc is called in a game that is still on.
pub fn way_out(slot: Slot) -> Phrase {
    slot.daily.map_or(MENU, |_| BACK)
}

pub fn too_small(lang: Lang, (columns, rows): (u16, u16), (width, height): (u16, u16)) -> String {
    say!(
        lang,
        "창을 {columns}x{rows} 이상으로 키워 주세요. 지금은 {width}x{height} 크기예요.\n하던 게임은 그대로 있어요.",
        "The arcade needs {columns}x{rows}, and this window is {width}x{height}.\nYour game is waiting.",
    )
}

/// A warning, or good news, that lies over whatever screen is showing.
pub enum Notice {
    NewBadges(Vec<Badge>),
    Store(StoreError),
    OpenElsewhere,
    StudyOpenElsewhere,
    ImpossibleRecord,
    RankedGameGone,
    TryGone,
}

impl Notice {
    pub fn text(&self, lang: Lang) -> String {
        match self {
            Self::NewBadges(earned) => badges::announcement(lang, earned),
            Self::Store(error) => inert(&store_error(lang, error)),
            Self::OpenElsewhere => say!(
                lang,
                "그 게임은 다른 창에서 이어 하는 중이거나 이미 끝났어요.",
                "That game is open in another window, or has ended there.",
            ),
            Self::StudyOpenElsewhere => say!(
                lang,
                "그 연구는 다른 창에 열려 있어서 여기서는 바꿀 수 없어요.",
                "That study is open in another window, so it cannot be changed from here.",
            ),
            Self::RankedGameGone => say!(
                lang,
                "두던 승급전의 저장 파일이 없어져서 그 판은 진 것으로 쳤어요.",
                "The save of your unfinished ranked game is gone, so it counts as lost."
            ),
            Self::TryGone => say!(
                lang,
                "이미 한 도전인데, 저장 파일을 열 수 없어요.",
                "You have had this try, but its save cannot be opened.",
            ),
            Self::ImpossibleRecord => say!(
                lang,
                "이 기록은 규칙에 맞지 않아서 열 수 없어요.",
                "This record breaks the game's rules, so it cannot be opened.",
            ),
        }
    }
}

fn store_error(lang: Lang, error: &StoreError) -> String {
    match error {
        StoreError::Damaged { kept_at } => {
            let path = kept_at.display();
            say!(
                lang,
                "손상된 파일을 그대로 보관해 두었어요: {path}",
                "A damaged file is kept intact at {path}"
            )
        }
        StoreError::Newer { path } => {
            let path = path.display();
            say!(
                lang,
                "더 새로운 버전이 저장한 파일이라 건드리지 않았어요: {path}",
                "A newer oraksil wrote this file, so it is left alone: {path}",
            )
        }
        StoreError::Unreadable { path } => {
            let path = path.display();
            say!(
                lang,
                "파일을 읽을 수 없어 건너뛰었어요: {path}",
                "This file cannot be read, so it is skipped: {path}"
            )
        }
        StoreError::Unwritable { folder, cause } => {
            let path = folder.display();
            let why = match cause {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                    Phrase("디스크가 꽉 차서", "the disk is full")
                }
                _ => Phrase("폴더에 쓸 수 없어서", "the folder is not writable"),
            }
            .of(lang);
            say!(
                lang,
                "{why} {path}에 저장하지 못해요. 게임은 계속할 수 있어요.",
                "Cannot save to {path}, because {why}. Play goes on.",
            )
        }
    }
}
