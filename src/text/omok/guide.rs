//! Omok's help.

use crate::text::{Phrase, Topic};

pub const AIM: Topic = Topic {
    heading: Phrase("다섯 알을 먼저 이으세요", "Be first to five in a row"),
    body: Phrase(
        "흑부터 번갈아 선이 만나는 곳에 돌을 놓아요. 가로, 세로, 대각선 어느 쪽이든 자기 돌 다섯을 끊김 없이 이으면 이겨요.",
        "Black begins, and the sides take turns placing a stone where two lines cross. Five of your stones in an unbroken row win: across, down or diagonal.",
    ),
};

pub const TACTICS: Topic = Topic {
    heading: Phrase(
        "3은 막고, 4-3을 노리세요",
        "Block threes, aim for a four-three",
    ),
    body: Phrase(
        "양쪽이 트인 열린 3은 안 막으면 열린 4가 돼요. 한 수로 4와 3을 함께 만들면 상대는 하나밖에 못 막아요.",
        "Three with both ends open becomes an open four, which cannot be stopped, so block it at once. Make a four and a three with one stone, and only one can be stopped.",
    ),
};

pub const RENJU: Topic = Topic {
    heading: Phrase("렌주 규칙의 금수", "Renju: Black's forbidden points"),
    body: Phrase(
        "먼저 두는 흑이 유리해서, 흑만 열린 3 둘(3-3), 4 둘(4-4), 여섯 알 이상(장목)을 만들 수 없어요. 그런 자리는 x로 표시되고, 커서를 올리면 이유가 나와요. 백은 여섯 알로도 이겨요.",
        "Moving first is an edge, so Black alone may not make two open threes (3-3), two fours (4-4) or six in a row (an overline). Such points show an x; put the cursor there to see why. White may win with six.",
    ),
};

pub const CASUAL: Topic = Topic {
    heading: Phrase("일반룰의 금수", "Casual: no 3-3 for either"),
    body: Phrase(
        "흑과 백 모두 열린 3 둘(3-3)을 한 번에 만들 수 없어요. 4-4와 여섯 알은 둘 수 있지만, 딱 다섯 알이어야 이겨요.",
        "Neither side may make two open threes with one stone. Two fours and six in a row are allowed, but only exactly five wins.",
    ),
};

pub const CLOCKS: Topic = Topic {
    heading: Phrase("시계와 무승부", "Clocks and draws"),
    body: Phrase(
        "시계는 첫 수부터 가고, 시간을 다 쓰면 져요. 네트워크 대국이 아니면 판이 화면에 없는 동안은 멈춰요. 6을 누르면 비기자고 할 수 있어요.",
        "A clock runs from the first move, and whoever runs out loses. Except on the network, it stops while the game is off the screen. 6 offers a draw.",
    ),
};

pub const MARKS: Topic = Topic {
    heading: Phrase("판 위의 표시", "Marks on the board"),
    body: Phrase(
        "[ ] 커서   ( )나 빨간 표시: 마지막 수\nx 금수   * 힌트   ! 상대가 노리는 자리",
        "[ ] cursor   ( ) or red: the last move\nx forbidden   * hint   ! the opponent's threat",
    ),
};

const HELPERS: Topic = Topic {
    heading: Phrase("도움받기", "Getting help"),
    body: Phrase(
        "힌트는 둘 곳과 그 이유를, 위협은 상대가 노리는 자리를 보여 줘요. 힌트, 위협, 무르기를 쓴 판은 순위에 들지 않아요. 판이 끝나면 복기에서 승부처를 짚어 줘요.",
        "A hint gives a move and its reason, and threats marks what your opponent is after. Either of them, or an undo, leaves the game unranked. Afterwards, the review shows where it turned.",
    ),
};

pub const PLAY: &[Topic] = &[
    AIM,
    TACTICS,
    RENJU,
    MARKS,
    HELPERS,
    CASUAL,
    super::opening::GUIDE,
    CLOCKS,
    super::rank::GUIDE,
];
