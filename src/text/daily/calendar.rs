//! Dates and streaks.

use chrono::Datelike;

use crate::games::daily::Day;
use crate::text::{Lang, Phrase, Topic, say};

pub const CALENDAR: Phrase = Phrase("달력", "Calendar");
pub const MONTH_BEFORE: Phrase = Phrase("이전 달", "earlier");
pub const MONTH_AFTER: Phrase = Phrase("다음 달", "later");
pub const PICK_A_DAY: Phrase = Phrase("↑↓로 날짜를 골라요", "↑↓ picks a day");
pub const CURRENT: Phrase = Phrase("연속", "Streak");
pub const BEST: Phrase = Phrase("최고 연속", "Longest");
pub const PLAYED: Phrase = Phrase("도전한 날", "Played");
pub const NO_STREAK: Phrase = Phrase("오늘부터 시작해요", "Start a streak today");

/// From Monday.
pub const WEEKDAYS: [Phrase; 7] = [
    Phrase("월", "Mon"),
    Phrase("화", "Tue"),
    Phrase("수", "Wed"),
    Phrase("목", "Thu"),
    Phrase("금", "Fri"),
    Phrase("토", "Sat"),
    Phrase("일", "Sun"),
];

pub const STREAK: Topic = Topic {
    heading: Phrase("연속 기록", "The streak"),
    body: Phrase(
        "세 종목 가운데 하나라도 끝낸 날이 며칠째 이어졌는지 보여 줘요. 져도 끝내기만 하면 돼요. 하루를 통째로 거르면 끊기고, 지난 날을 연습해도 다시 이어지지는 않아요.",
        "It counts the days in a row on which you finished at least one of the three, win or lose. It breaks when a whole day is missed, and practising that day does not mend it.",
    ),
};

pub const MARKS: Topic = Topic {
    heading: Phrase("날짜 밑의 표시", "The marks under a date"),
    body: Phrase(
        "차례로 오목, 숫자야구, RPG예요. ✓는 성공, ×는 실패, ●는 하는 중, ○는 안 한 종목이에요.",
        "They stand for omok, baseball and the RPG: ✓ won, × lost, ● under way, ○ not tried.",
    ),
};

pub const ORDER: Phrase = Phrase("오목, 숫자야구, RPG", "Omok, baseball, RPG");
pub const WON: Phrase = Phrase("성공", "won");
pub const LOST: Phrase = Phrase("실패", "lost");
pub const BEGUN: Phrase = Phrase("하는 중", "under way");
pub const UNTRIED: Phrase = Phrase("안 함", "not tried");

pub fn date(lang: Lang, day: Day) -> String {
    let weekday = WEEKDAYS[day.weekday()].of(lang);
    match lang {
        Lang::Ko => format!("{} {}일 {weekday}요일", month(lang, day), day.date().day()),
        Lang::En => day.date().format("%A %-d %B %Y").to_string(),
    }
}

pub fn month(lang: Lang, day: Day) -> String {
    let pattern = Phrase("%Y년 %-m월", "%B %Y").of(lang);
    day.date().format(pattern).to_string()
}

pub fn days(lang: Lang, count: usize) -> String {
    let plural = if count == 1 { "" } else { "s" };
    say!(lang, "{count}일", "{count} day{plural}")
}

/// For the menu's list.
pub fn short_streak(lang: Lang, count: usize) -> String {
    match lang {
        Lang::Ko => streak(lang, count),
        Lang::En => days(lang, count),
    }
}

pub fn streak(lang: Lang, days: usize) -> String {
    say!(lang, "{days}일 연속", "{days}-day streak")
}
