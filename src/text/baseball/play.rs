//! The words of a game on the full screen.

use super::{challenge, friends, guesses, plural, score, setup};
use crate::games::baseball::{
    Clue, Clues, Code, Contest, DuelResult, Game, Mark, Mode, Rival, Side, Skill,
};
use crate::text::{Lang, Phrase, korean, say};

pub const TYPE: Phrase = Phrase("입력", "type");
pub const DIGITS_ONLY: Phrase = Phrase("다른 글자는 받지 않아요", "others are refused");
pub const GUESS: Phrase = Phrase("던지기", "guess");
pub const ERASE: Phrase = Phrase("지우기", "erase");
pub const TO_NOTES: Phrase = Phrase("메모", "notes");
pub const TO_TOOLS: Phrase = Phrase("도구", "tools");
pub const TO_GUESS: Phrase = Phrase("입력칸", "to guess");
pub const MARK: Phrase = Phrase("표시", "mark");
pub const UNMARK: Phrase = Phrase("표시 지우기", "clear");
pub const GET_HINT: Phrase = Phrase("힌트", "hint");
pub const HIDE: Phrase = Phrase("숨기기", "hide it");
pub const PICK_FOR_ME: Phrase = Phrase("아무거나", "pick for me");
pub const COUNT: Phrase = Phrase("개수", "count");
pub const TOO_MANY: Phrase = Phrase("너무 많아요", "too many");
pub const BALL_OR_STRIKE: Phrase = Phrase("볼/스트라이크", "ball/strike");
pub const AS_BALLS: Phrase = Phrase("볼로 적기", "as balls");
pub const AS_STRIKES: Phrase = Phrase("스트라이크로", "as strikes");
pub const ANSWER: Phrase = Phrase("판정", "answer");
pub const CORRECT: Phrase = Phrase("고치기", "correct");
pub const AGAIN: Phrase = Phrase("한 판 더", "play again");
pub const REVIEW: Phrase = Phrase("복기", "review");
pub const OTHER_GAME: Phrase = Phrase("방식 바꾸기", "other game");

pub const SCOREBOARD: Phrase = Phrase("전광판", "Scoreboard");
pub const INNING: Phrase = Phrase("회", "#");
pub const PITCH: Phrase = Phrase("숫자", "GUESS");
pub const LEFT: Phrase = Phrase("후보", "LEFT");
pub const YOU: Phrase = Phrase("나", "You");
pub const COMPUTER: Phrase = Phrase("컴퓨터", "Computer");
pub const NOTEPAD: Phrase = Phrase("메모장", "Notepad");
pub const KEYPAD: Phrase = Phrase("숫자판", "Keypad");
pub const NOTE_LEGEND: Phrase = Phrase("× 없음  ○ 있음  #1 자리", "× out  ○ in  #1 its place");
pub const HINT: Phrase = Phrase("힌트", "Hint");
pub const GIVE_UP: Phrase = Phrase("포기", "Give up");
pub const YOUR_CALL: Phrase = Phrase("내 판정", "Your call");
pub const BALLS: Phrase = Phrase("볼", "Balls");
pub const STRIKES: Phrase = Phrase("스트라이크", "Strikes");
pub const GAME_OVER: Phrase = Phrase("경기 끝", "Game over");
pub const THINKING: Phrase = Phrase("생각하는 중...", "Thinking...");

pub const PLAY_BALL: Phrase = Phrase("플레이 볼!", "PLAY BALL!");
pub const HOME_RUN: Phrase = Phrase("홈런!", "HOME RUN!");
pub const NEXT_TIME: Phrase = Phrase("다음 기회에", "NEXT TIME");
pub const GOT_IT: Phrase = Phrase("맞혔다!", "GOT IT!");
pub const TIME_OUT: Phrase = Phrase("비디오 판독", "TIME OUT");

pub const HINT_NOTE_VERSUS: Phrase = Phrase(
    "가장 좋은 숫자와 그 이유를 알려 줘요. 쓰면 이겨도 전적에 안 남아요.",
    "Offers the best guess, and why. A win then does not count.",
);
pub const ASSIST_NOTE_VERSUS: Phrase = Phrase(
    "남은 후보를 세고, 답이 아닌 숫자를 알려 줘요. 쓰면 이겨도 전적에 안 남아요.",
    "Counts the secrets left and warns of ruled-out guesses. A win then won't count.",
);
pub const HINT_NOTE: Phrase = Phrase(
    "가장 좋은 숫자와 그 이유를 알려 줘요. 쓰면 순위에서 빠져요.",
    "Offers the best guess, and why. The game is then unranked.",
);
pub const ASSIST_NOTE: Phrase = Phrase(
    "남은 후보를 세고, 답이 될 수 없는 숫자를 알려 줘요. 쓰면 순위에서 빠져요.",
    "Counts the secrets left and warns of ruled-out guesses. Unranks the game.",
);
pub const GIVE_UP_NOTE: Phrase = Phrase(
    "경기를 끝내고 정답을 봐요.",
    "Ends the game and shows the secret.",
);
pub const NOTES_NOTE: Phrase = Phrase(
    "숫자를 누를 때마다 표시가 바뀌어요: 없음, 있음, 자리.",
    "Press a digit to step its mark: out, in, then each place.",
);
pub const REALLY_GIVE_UP: Phrase = Phrase(
    "정말 포기할까요? 한 번 더 누르면 정답을 보여 줘요.",
    "Really give up? Press it once more to see the secret.",
);
pub const GUESS_ANYWAY: Phrase = Phrase(
    "그래도 던지려면 Enter를 한 번 더 누르세요.",
    "Press Enter once more to guess it anyway.",
);
pub const HOW_SCORED: Phrase = Phrase(
    "숫자와 자리가 다 맞으면 스트라이크, 숫자만 맞으면 볼이에요.",
    "A strike is a digit in its right place. A ball is in the secret elsewhere.",
);
pub const ONLY_SCORES: Phrase = Phrase(
    "컴퓨터는 판정만 볼 수 있어요. 그냥 Enter를 누르면 대신 골라 줘요.",
    "The computer sees only the scores. Enter alone picks a secret for you.",
);
pub const CONFLICT: Phrase = Phrase(
    "판정이 서로 모순돼요. 표시(!)된 판정을 모두 만족하는 숫자는 없어요.",
    "The scores contradict each other: no secret fits all the marked (!) rows.",
);
pub const PICK_SCORE: Phrase = Phrase("고칠 판정을 고르세요.", "Pick the score to correct.");

pub fn assist(on: bool) -> Phrase {
    if on {
        Phrase("도우미 켬", "Assist on")
    } else {
        Phrase("도우미 끔", "Assist off")
    }
}

pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::Blank => "·".to_owned(),
        Mark::Out => "×".to_owned(),
        Mark::In => "○".to_owned(),
        Mark::At(place) => format!("#{}", place + 1),
    }
}

pub fn rival(lang: Lang, skill: Skill, secret: Option<Code>) -> String {
    let name = setup::skill(skill).of(lang);
    match secret {
        Some(secret) => say!(
            lang,
            "{name} · 내 숫자 {secret}",
            "{name} · your secret: {secret}"
        ),
        None => name.to_owned(),
    }
}

/// The title of one side's board.
pub fn side(lang: Lang, contest: &Contest, side: Side) -> String {
    let name = match contest {
        Contest::Solo(_) => SCOREBOARD,
        Contest::Challenge(_, None) => challenge::NAME,
        Contest::Challenge(_, Some(count)) => return challenge::to_beat(lang, *count),
        Contest::Duel(duel) => match (duel.rival(), side) {
            (Rival::Friend, _) => friends::name(side),
            (Rival::Computer(_), Side::Top) => YOU,
            (Rival::Computer(skill), Side::Bottom) => setup::skill(skill),
        },
    };
    name.of(lang).to_owned()
}

/// Each side's title and guesses.
pub fn sides(lang: Lang, game: &Game) -> Vec<(String, &Clues)> {
    let Some(contest) = game.contest() else {
        return vec![(COMPUTER.of(lang).to_owned(), game.clues())];
    };
    let mut own = side(lang, contest, Side::Top);
    if contest.is_over() && !game.clues().solved() && contest.challenge().is_none() {
        let secret = contest.player().secret();
        own = say!(lang, "{own} · 정답 {secret}", "{own} · secret {secret}");
    }
    let bottom = contest.duel().map(|duel| duel.side(Side::Bottom).clues());
    let bottom = bottom.map(|clues| (side(lang, contest, Side::Bottom), clues));
    [(own, game.clues())].into_iter().chain(bottom).collect()
}

/// Beside a guess: the secrets that it left.
pub fn left(lang: Lang, count: usize) -> String {
    say!(lang, "후보 {count}", "{count} left")
}

pub fn find_it(lang: Lang, mode: Mode) -> String {
    let rule = setup::rule(mode).of(lang);
    say!(lang, "맞혀 보세요: {rule}", "Guess the secret: {rule}.")
}

pub fn hide_one(lang: Lang, mode: Mode) -> String {
    let rule = setup::rule(mode).of(lang);
    say!(
        lang,
        "내 숫자를 정하세요: {rule}",
        "Choose your secret: {rule}."
    )
}

pub fn think_of_one(lang: Lang, mode: Mode) -> String {
    let rule = setup::rule(mode).of(lang);
    say!(lang, "마음속으로 정하세요: {rule}", "Think of {rule}.")
}

/// The umpire's call: `123: 1 ball`.
pub fn call(lang: Lang, clue: Clue) -> String {
    format!("{}: {}", clue.guess, score(lang, clue.score))
}

pub fn rivals_call(lang: Lang, clue: Clue) -> String {
    let call = call(lang, clue);
    say!(lang, "컴퓨터 {call}", "The computer tried {call}")
}

pub fn secrets_left(lang: Lang, count: usize) -> String {
    let s = plural(count);
    say!(lang, "남은 후보 {count}개", "{count} secret{s} left")
}

pub fn ruled_out(lang: Lang, code: Code, clue: Clue) -> String {
    let (topic, guess) = (korean::topic(&code.to_string()), clue.guess);
    let was = score(lang, clue.score).to_lowercase();
    say!(
        lang,
        "{topic} 답이 될 수 없어요. {guess}의 판정({was})과 맞지 않아요.",
        "{code} cannot be the secret, since {guess} scored {was}."
    )
}

pub fn solved(lang: Lang, count: usize) -> String {
    let count = guesses(lang, count);
    say!(
        lang,
        "홈런! {count} 만에 맞혔어요.",
        "Home run! You got it in {count}."
    )
}

pub fn secret_was(lang: Lang, secret: Code) -> String {
    let was = korean::was(&secret.to_string());
    say!(lang, "정답은 {was}.", "The secret was {secret}.")
}

pub fn par(lang: Lang, par: f64) -> String {
    say!(
        lang,
        "가장 잘 던지면 평균 {par:.1}번이 걸려요.",
        "The best play takes {par:.1} on average."
    )
}

pub fn duel_result(lang: Lang, duel_result: DuelResult, innings: usize) -> String {
    let count = guesses(lang, innings);
    match duel_result {
        DuelResult::Won => say!(
            lang,
            "이겼어요! {count} 만에 먼저 맞혔어요.",
            "You win! You got it first, in {count}."
        ),
        DuelResult::Tied => say!(
            lang,
            "비겼어요! 둘 다 {count} 만에 맞혔어요.",
            "A tie! You both got it in {count}."
        ),
        DuelResult::Lost => say!(
            lang,
            "졌어요. 컴퓨터가 {count} 만에 맞혔어요.",
            "You lose. The computer got it in {count}."
        ),
    }
}

pub fn how_is(lang: Lang, guess: Code) -> String {
    let topic = korean::topic(&guess.to_string());
    say!(
        lang,
        "{topic} 몇 볼 몇 스트라이크인가요?",
        "How many balls and strikes is {guess}?"
    )
}

pub fn correcting(lang: Lang, number: usize) -> String {
    say!(
        lang,
        "{number}번째 답을 고쳐요",
        "Correcting answer {number}"
    )
}

pub fn found(lang: Lang, secret: Code, count: usize) -> String {
    let count = guesses(lang, count);
    say!(
        lang,
        "생각한 숫자는 {secret}! 컴퓨터가 {count} 만에 맞혔어요.",
        "Your secret is {secret}! The computer got it in {count}."
    )
}
