//! What help teaches.

use crate::text::{Phrase, Topic};

pub const RUN: &[Topic] = &[
    Topic {
        heading: Phrase("목표", "The goal"),
        body: Phrase(
            "목숨 하나로 열 단계를 지나 이무기를 물리쳐요. 5단계의 해태도 이겨야 지나갈 수 있어요. 체력은 다음 싸움으로 이어져요.",
            "Cross ten stages with one life and slay the Imugi. The Haetae at stage 5 must be beaten too. Your HP carries over from fight to fight.",
        ),
    },
    Topic {
        heading: Phrase("요괴의 수를 읽어요", "Read the monster"),
        body: Phrase(
            "가운데 칸에 요괴가 이번 턴에 할 일과, 방어력을 뺀 피해가 나와요. 내가 먼저 움직이고 그다음이 요괴예요. 체력 막대의 붉은 끝은 이번에 맞으면 잃을 만큼이에요.\n\
             1 공격: 반드시 한 대 맞혀요.\n\
             2 연속 공격: 두 대 아니면 헛손질이에요. 웅크리기와 술수를 끊고, 휘청이는 요괴에게는 빗나가지 않아요.\n\
             3 방어: 공격을 막고 방어력의 1.5배를 되돌려 줘요(반탄). 강타를 막으면 요괴가 휘청여요.\n\
             4 도망: 경험치 없이 싸움을 끝내요. 요괴가 힘을 모을 때는 반드시 성공해요.",
            "The middle card shows what the monster will do this turn, and its damage after your armour. You move first. The red end of your HP bar is what that blow would cost.\n\
             1 Attack: one sure hit.\n\
             2 Double attack: two hits or none. It breaks a guard or a spell, and cannot miss a staggered monster.\n\
             3 Defend: stops the blow, which rebounds for 1.5 times your armour. Stopping a heavy blow staggers the monster.\n\
             4 Flee: ends the fight with no experience. It is sure while the monster winds up.",
        ),
    },
    Topic {
        heading: Phrase("오래 끌면 져요", "Long fights are lost"),
        body: Phrase(
            "요괴는 턴마다 분노해서 더 세게 때려요. 막을 때마다 팔이 지쳐 그 싸움의 방어 확률이 내려가고, 잇달아 도망가면 도망 확률이 내려가요.",
            "Fury makes the monster hit harder every turn. Each blow you stop lowers your defence chance for that fight, and each fight fled in a row lowers your flee chance.",
        ),
    },
    Topic {
        heading: Phrase("레벨과 경지", "Levels and ranks"),
        body: Phrase(
            "레벨이 오를 때마다 여섯 가지 중 하나를 닦아요. 공격력과 방어력은 일찍, 체력은 늦게 올릴수록 이득이에요. 도망 확률은 기습하거나 막은 뒤 휘청이게 할 확률이기도 해요. 세 레벨마다 경지가 올라 공격력과 체력이 늘어요.",
            "Each level brings one of six gains. Attack and armour count for most early, and HP late. Your flee chance is also your chance to ambush, and to stagger with any stopped blow. Every third level is a new rank, with attack and HP of its own.",
        ),
    },
    Topic {
        heading: Phrase("길과 날", "The road and the days"),
        body: Phrase(
            "머무르거나 돌아가면 쉬고 경험치도 더 얻지만 하루가 가고, 날이 갈수록 모든 요괴가 세져요. 사나흘은 약이고 스무 날은 독이에요. 백년 묵은 요괴는 훨씬 세니, 달아나는 것도 실력이에요.",
            "Staying or going back brings rest and experience, but costs a day, and every day makes all monsters stronger. A few days help; twenty are ruin. Elders are far stronger than their kin, and there is no shame in running.",
        ),
    },
    Topic {
        heading: Phrase("여섯 갈래 길", "Six roads"),
        body: Phrase(
            "한 길에서 이기면 다음 길이 열려요. 뒤의 길에는 앞선 길의 어려움이 모두 쌓여요.",
            "A win on one road opens the next. Each road keeps every hardship of those before it.",
        ),
    },
];

pub const BESTIARY: &[Topic] = &[Topic {
    heading: super::pages::BESTIARY,
    body: Phrase(
        "만난 요괴는 모습과 내력이, 물리친 요괴는 수의 차례와 공략까지 적혀요. 도감은 모험이 끝나도 남아요.",
        "Meeting a monster records its likeness and its story. Beating it adds its pattern of moves, and how to answer it. The bestiary outlasts every run.",
    ),
}];
