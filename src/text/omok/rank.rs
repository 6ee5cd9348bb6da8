//! Ranked play.

use crate::games::omok::rank::{DEMOTION_POINTS, PROMOTION_POINTS, Rank, Standing, Title};
use crate::text::{Lang, Phrase, Topic, say};

pub const RANKED: Phrase = Phrase("승급전", "Ranked");
pub const RANK: Phrase = Phrase("급수", "Rank");
pub const YOUR_RANK: Phrase = Phrase("내 급수", "Your rank");
pub const NEXT_GAME: Phrase = Phrase("다음 판", "next game");
pub const NOTE: Phrase = Phrase(
    "내 급수와 같은 컴퓨터와 렌주로 둬요. 흑백은 번갈아 잡고, 힌트와 무르기는 없어요. 이기면 급수가 올라요.",
    "Renju against a computer of your own rank, with colours alternating and no hints or undo. Win to climb.",
);
pub const UNFINISHED: Phrase = Phrase(
    "두던 승급전부터 마쳐야 해요.",
    "Your unfinished ranked game comes first.",
);
pub const NO_GAMES: Phrase = Phrase(
    "오목에서 승급전을 두면 급수가 오르내린 길이 여기 그려져요.",
    "Play ranked omok, and your climb is charted here.",
);

pub const GUIDE: Topic = Topic {
    heading: Phrase("18급에서 9단까지", "From 18 kyu to 9 dan"),
    body: Phrase(
        "승급전은 처음 열 판 동안 급수가 크게 오르내리며 제자리를 찾아요. 그 뒤로는 같은 급수에서 승이 패보다 2판 많으면 오르고, 패가 3판 많으면 내려가요. 두다 만 승급전은 마쳐야 다음 판을 둘 수 있어요.",
        "Your first ten ranked games move you by leaps, to find your level. After that, two more wins than losses at a rank promote you, and three more losses demote you. An unfinished ranked game must be finished before the next.",
    ),
};

pub fn name(lang: Lang, rank: Rank) -> String {
    match rank.title() {
        Title::Kyu(number) => say!(lang, "{number}급", "{number} kyu"),
        Title::Dan(number) => say!(lang, "{number}단", "{number} dan"),
    }
}

pub fn change(lang: Lang, before: Rank, after: Rank) -> String {
    match (before.title(), after.title()) {
        _ if after == before => say!(lang, "급수는 그대로예요", "Your rank stands"),
        _ if after < before => say!(lang, "급수가 내려갔어요", "Demoted"),
        (Title::Kyu(_), Title::Dan(_)) => {
            say!(lang, "★ 입단을 축하해요! ★", "★ You are a dan player! ★")
        }
        (_, Title::Dan(_)) => say!(lang, "★ 승단! ★", "★ Promoted! ★"),
        (_, Title::Kyu(_)) => say!(lang, "★ 승급! ★", "★ Promoted! ★"),
    }
}

/// What the next games can bring.
pub fn outlook(lang: Lang, standing: Standing) -> String {
    let left = standing.placements_left();
    let [wins, losses] =
        [PROMOTION_POINTS, DEMOTION_POINTS].map(|goal| goal.abs_diff(standing.points));
    let plural = |count: usize| if count == 1 { "" } else { "s" };
    if left > 0 {
        let plural = plural(left);
        say!(
            lang,
            "급수를 찾는 대국이 {left}판 남았어요.",
            "{left} placement game{plural} to go."
        )
    } else if losses == 1 && standing.rank > Rank::LOWEST {
        say!(
            lang,
            "한 판 더 지면 내려가요.",
            "One more loss demotes you."
        )
    } else if standing.rank == Rank::HIGHEST {
        say!(lang, "더 오를 곳이 없어요.", "There is no higher rank.")
    } else {
        let plural = plural(wins.into());
        say!(
            lang,
            "{wins}판 더 이기면 올라가요.",
            "{wins} more win{plural} to the next rank."
        )
    }
}

pub fn game_number(lang: Lang, games: u32) -> String {
    say!(lang, "{games}판", "game {games}")
}
