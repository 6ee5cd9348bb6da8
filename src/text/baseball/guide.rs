//! What `?` teaches.

use crate::text::{Phrase, Topic};

const RULES: Topic = Topic {
    heading: Phrase("숫자야구란", "The game"),
    body: Phrase(
        "서로 다른 숫자 몇 개가 숨어 있어요. 숫자를 던질 때마다 판정이 나와요.\n\
         S 스트라이크: 숫자도 자리도 맞아요\n\
         B 볼: 숫자는 있는데 자리가 달라요\n\
         O 낫싱(아웃): 맞는 숫자가 하나도 없어요\n\
         모두 스트라이크면 정답이에요.",
        "The secret is a few different digits. Every guess at it gets a score.\n\
         S strike: right digit, right place\n\
         B ball: right digit, wrong place\n\
         O out: none of these digits (nothing)\n\
         All strikes wins.",
    ),
};

const EXAMPLE: Topic = Topic {
    heading: Phrase("정답이 425라면", "If the secret is 425"),
    body: Phrase(
        "123  1스트라이크: 2가 제자리예요\n\
         456  1볼 1스트라이크: 5는 볼, 4는 스트라이크\n\
         789  낫싱: 7, 8, 9는 지워도 돼요",
        "123  1 strike: the 2 is in place\n\
         456  1 ball (the 5), 1 strike (the 4)\n\
         789  nothing: forget 7, 8 and 9",
    ),
};

const NOTEPAD: Topic = Topic {
    heading: Phrase("메모장", "The notepad"),
    body: Phrase(
        "→ 키로 메모장에 가서 숫자를 누르면 없음, 있음, 자리 순으로 표시돼요. 입력하던 숫자는 그대로 있어요. 마우스로는 숫자를 누르면 입력되고, 그 아래 칸을 누르면 표시가 바뀌어요.",
        "→ goes to the notepad, where a digit's key marks it out, in, or fixed to a place. A half-typed guess waits. With the mouse, click a digit to type it, and the spot under it to mark it.",
    ),
};

const TOOLS: Topic = Topic {
    heading: Phrase("막혔을 때", "When you are stuck"),
    body: Phrase(
        "↓ 키로 힌트, 도우미, 포기를 골라요. 힌트는 가장 좋은 숫자를 채워 주고, 도우미는 남은 후보를 세어 줘요. 둘 중 하나라도 쓴 경기는 순위에서 빠지고, 진 것은 전적에 그대로 남아요.",
        "↓ goes to the hint, the assist and giving up. A hint fills in the best guess, and the assist counts the secrets left. A game that uses either is not ranked, though a loss still counts.",
    ),
};

const DUEL: Topic = Topic {
    heading: Phrase("맞대결", "The duel"),
    body: Phrase(
        "서로 숫자를 숨기고 한 회에 한 번씩 던져요. 내가 맞혀도 컴퓨터가 그 회를 마치니, 같은 회에 둘 다 맞히면 비겨요. 컴퓨터는 내 숫자를 못 보고 판정만 봐요.",
        "Both sides hide a secret and guess once an inning. The computer always finishes the inning, so if you both hit in the same one it is a tie. It sees the scores, never your secret.",
    ),
};

const TWO_PLAYERS: Topic = Topic {
    heading: Phrase("둘이서", "Two players"),
    body: Phrase(
        "한 사람씩 숫자를 숨기는 동안 다른 사람은 키보드를 보지 마세요. 선공이 초에, 후공이 말에 던지고 판정은 컴퓨터가 해요. 후공은 언제나 그 회를 마치니, 같은 회에 둘 다 맞히면 비겨요. 메모장은 각자 따로 써요.",
        "Look away from the keyboard while the other hides a secret. Player 1 guesses in the top of each inning and Player 2 in the bottom, which is always played: if both hit in the same inning it is a tie. Each has a notepad.",
    ),
};

const CODES: Topic = Topic {
    heading: Phrase("도전장", "Challenge codes"),
    body: Phrase(
        "아홉 자리 번호에 난이도와 정답, 보낸 사람의 기록이 들어 있어요. 그 기록보다 적게 던져서 맞히면 이겨요. 경기가 끝난 뒤 5를 누르거나 숫자를 직접 골라서 만들어요. 번호만 봐서는 답을 모르지만 마음먹으면 알아낼 수 있어서, 순위에는 들지 않아요.",
        "Nine digits carry the mode, the secret and the sender's count. Find the secret in fewer guesses to win. Make one with 5 after a game, or from a secret of your own. A code stops a glance and not a cheat, so a challenge is never ranked.",
    ),
};

const SCORING: Topic = Topic {
    heading: Phrase("컴퓨터가 맞히기", "The computer guesses"),
    body: Phrase(
        "숫자를 마음속으로 정하고 컴퓨터의 추측을 판정해 줘요. 볼 개수, 스트라이크 개수를 차례로 누르고 Enter를 누르세요. 2s처럼 적어도 돼요. 판정끼리 어긋나면 어느 것인지 보여 주니 하나를 고치면 돼요.",
        "Keep a secret in your head and score each guess: type the balls, then the strikes, then Enter. 2s works too. If your scores contradict each other, it shows which, and you correct one.",
    ),
};

const SKILL: Topic = Topic {
    heading: Phrase("실력", "Skill"),
    body: Phrase(
        "그때까지 나온 판정만 놓고 보았을 때 얼마나 좋은 숫자였는지예요. 정답이 무엇이었는지와는 상관없어요. 막대가 꽉 차면 최선이고, 비어 있으면 한 번을 그냥 버린 셈이에요.",
        "How good a guess was, going only by the clues before it and never by the secret. A full bar is the best there was. An empty one is a turn thrown away.",
    ),
};

const LUCK: Topic = Topic {
    heading: Phrase("운", "Luck"),
    body: Phrase(
        "같은 숫자를 던져도 판정에 따라 후보가 많이 남기도, 적게 남기도 해요. 막대가 반이면 보통이고, 길수록 판정이 잘 나온 거예요.",
        "The same guess can leave many secrets or few, depending on its score. Half a bar is even luck. The longer the bar, the kinder the score.",
    ),
};

pub const SETUP: &[Topic] = &[RULES, EXAMPLE, DUEL, SCORING, TWO_PLAYERS, CODES];
pub const SOLO: &[Topic] = &[RULES, EXAMPLE, NOTEPAD, TOOLS];
pub const UNAIDED: &[Topic] = &[RULES, EXAMPLE, NOTEPAD];
pub const VERSUS: &[Topic] = &[RULES, DUEL, EXAMPLE, NOTEPAD, TOOLS];
pub const FRIENDS: &[Topic] = &[RULES, TWO_PLAYERS, EXAMPLE, NOTEPAD];
pub const CHALLENGE: &[Topic] = &[CODES, RULES, EXAMPLE, NOTEPAD, TOOLS];
pub const CODE: &[Topic] = &[CODES];
pub const REVERSE: &[Topic] = &[SCORING, RULES, EXAMPLE];
pub const REVIEW: &[Topic] = &[SKILL, LUCK];
