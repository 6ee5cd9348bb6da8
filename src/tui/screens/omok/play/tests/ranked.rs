use insta::assert_snapshot;

use crate::games::omok::rank::{Ladder, Rank, Standing};
use crate::games::omok::{Game, Match, Player, Rule, Stone};
use crate::games::{Progress, SavedGame};
use crate::text::Lang;
use crate::tui::Launch;
use crate::tui::testing::Arcade;

fn newcomer(lang: Lang) -> Arcade {
    let mut arcade = Arcade::with_seed(Launch::Menu, lang, None);
    arcade.press("1 Enter");
    arcade
}

fn games(arcade: &Arcade) -> u32 {
    arcade.store().progress().ladder.standing.games
}

#[test]
fn a_newcomer_starts_at_the_bottom_without_help_and_the_colours_alternate() {
    let mut arcade = newcomer(Lang::En);
    arcade
        .shows("ranked, 18 kyu")
        .shows("Black: You")
        .lacks("hint")
        .lacks("undo");
    arcade
        .press("Enter")
        .settle()
        .paste("h8 i9 g7")
        .shows("Your move");
    arcade
        .press("5 Enter")
        .shows("Your rank stands")
        .shows("9 placement games");
    arcade.press("3").settle().shows("White: You");
}

#[test]
fn a_win_is_a_promotion_that_the_menu_and_the_records_show() {
    for lang in [Lang::En, Lang::Ko] {
        let mut arcade = newcomer(lang);
        let mut saved = arcade.saved();
        let about_to_win = Game::from_names(Rule::Renju, "f10 a1 g10 c1 h10 e1 i10 g1");
        let state = Match::against(
            Player::Ranked(Standing::default()),
            Stone::Black,
            about_to_win,
        );
        saved.game = SavedGame::Omok(state.into(), None);
        arcade.press("Esc").store().save(&saved);
        let promoted = arcade.press("1 j10 Enter").picture();
        let mut arcade = arcade.restart(Launch::Menu);
        arcade.shows(if lang == Lang::En { "16 kyu" } else { "16급" });
        let charted = arcade.press("4 6").settle().screen();
        assert_snapshot!(
            format!("promotion_{lang:?}"),
            [promoted, charted].join("\n")
        );
    }
}

#[test]
fn an_abandoned_game_comes_back_and_a_deleted_one_is_lost() {
    let mut arcade = newcomer(Lang::En);
    arcade
        .press("Up Enter")
        .settle()
        .press("4 Right Enter Enter")
        .settle();
    arcade
        .press("4 Left")
        .shows("unfinished ranked game")
        .press("Enter");
    arcade.shows("ranked, 18 kyu").shows("1 J11");
    assert_eq!(games(&arcade), 0);

    std::fs::remove_dir_all(arcade.store().home().join("playing")).unwrap();
    let mut arcade = arcade.restart(Launch::Menu);
    arcade
        .press("1 Left Enter")
        .shows("White: You")
        .shows("counts as lost");
    assert_eq!(games(&arcade), 1);
}

#[test]
fn high_ranks_are_dealt_and_a_seeded_game_does_not_count() {
    let mut arcade = Arcade::new(Launch::Menu, Lang::En);
    let standing = Standing {
        rank: Rank::new(18).unwrap(),
        games: 20,
        ..Standing::default()
    };
    let ladder = Ladder {
        standing,
        playing: None,
    };
    arcade.store().achieve(Progress {
        ladder,
        ..Progress::default()
    });
    arcade
        .press("1 Enter")
        .shows("Dealt · ranked, 1 dan")
        .press("5 Enter")
        .shows("White wins");
    assert_eq!(arcade.store().progress().ladder, ladder);
}
