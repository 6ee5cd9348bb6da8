use proptest::prelude::*;

use super::*;
use crate::games::omok::{Foul, Outcome};

/// Size, rule and moves, as our own export has them.
fn read(text: &str) -> String {
    let record = Record::parse(text).unwrap_or_else(|error| panic!("{error:?} in {text:?}"));
    record.to_list().trim_end().replace('\n', ": ")
}

#[test]
fn move_lists_are_read_as_people_type_them() {
    for text in [
        "h8i9i7",
        "H8 I9 I7\r\n",
        "1. H8 2. I9 3. I7",
        "1.h8 i9 2.i7",
        "h8, i9,i7;",
        "1) H8\n2) I9\n\n3) I7",
        "h8-i9-i7",
        "H 8, I 9, I 7",
        "\u{feff}\"h8\"\t\"i9\"\u{a0}i7",
        "# my game\nh8 i9 i7",
    ] {
        assert_eq!(read(text), "19x19 renju: H8 I9 I7", "{text:?}");
    }
    assert_eq!(read("15×15, Standard\r\nh8i9"), "15x15 standard: H8 I9");
}

#[test]
fn sgf_is_read_as_programs_write_it() {
    for text in [
        "(;GM[4]SZ[15];B[hh];W[ig];B[ai])",
        "(;GM[4];B[hh];W[ig];B[ai])",
        "\u{feff}( ;GM[1]SZ[15:15]RU[Japanese]\r\n;B[hh]\r\n;W[ig];B[ai];W[tt])\r\n\u{1a}",
        "(;GM[5]SZ[15]RU[Soosyrv-8]B[hh]W[ig]B[ai])",
        "(;SZ[15];B[hh]C[a \\] ) ( ;\\\\](;W[ig](;B[ai])(;B[aa]))(;W[bb]))",
    ] {
        assert_eq!(read(text), "15x15 renju: H8 I9 A7", "{text:?}");
    }
    assert_eq!(read("(;GM[1]SZ[20]RU[0];B[tt])"), "20x20 freestyle: T1");
}

#[test]
fn the_first_of_several_games_is_taken_with_its_words() {
    let record =
        Record::parse("(;GM[4]PB[흑\\]]PW[ ]RE[W+R];B[hh]C[good])\n(;B[aa])(;B[bb])").unwrap();
    assert_eq!(record.other_games, 2);
    assert_eq!(record.names, ["흑]", ""]);
    assert_eq!(record.comments, [(1, "good".to_owned())].into());
    assert_eq!(
        record.game.outcome(),
        Some(Outcome::Resignation {
            winner: Stone::White
        })
    );
}

#[test]
fn psq_counts_columns_then_rows_from_the_top_left() {
    let text = "Piskvorky 20x20, 11:11, 0\r\n1,1,0\r\n20,3,45\r\n\r\none.exe\r\ntwo.zip\r\n-1\r\n";
    assert_eq!(read(text), "20x20 renju: A20 T18");
    assert_eq!(Record::parse(text).unwrap().names, ["one.exe", "two.zip"]);
}

#[test]
fn a_rule_that_is_not_named_is_one_that_the_moves_satisfy() {
    let black_six = "g10 a1 h10 c1 i10 e1 k10 g1 l10 i1 j10";
    for (moves, rule) in [
        ("h10 a1 i10 c1 j8 e1 j9 g1 j10".to_owned(), Rule::Standard),
        (black_six.to_owned(), Rule::Freestyle),
        (format!("{black_six} k1"), Rule::Standard),
    ] {
        assert_eq!(Record::parse(&moves).unwrap().game.rule(), rule, "{moves}");
    }
}

#[test]
fn a_refusal_names_the_move_and_the_cause() {
    let impossible = |number, written: &str, refusal| BadRecord::Impossible {
        number,
        written: written.into(),
        refusal,
    };
    let not_a_move = |number, text: &str| BadRecord::NotAMove {
        number,
        text: text.into(),
    };
    let cases = [
        ("h8 i9 h8", impossible(3, "H8", IllegalMove::Occupied)),
        ("h8 z9", impossible(2, "Z9", IllegalMove::OffBoard)),
        (
            "a1 b1 a2 b2 a3 b3 a4 b4 a5 b5",
            impossible(10, "B5", IllegalMove::Finished),
        ),
        (
            "19x19 renju h10 a1 i10 c1 j8 e1 j9 g1 j10",
            impossible(9, "J10", IllegalMove::Forbidden(Foul::DoubleThree)),
        ),
        ("h8 hello", not_a_move(2, "hello")),
        ("9 9\n10 10", not_a_move(1, "9")),
        ("9x9 renju\na1", BadRecord::Size("9x9".into())),
        (" \n", BadRecord::NoMoves),
        (
            "(;SZ[15];B[hh];B[ii])",
            BadRecord::OutOfTurn {
                number: 2,
                stone: Stone::Black,
            },
        ),
        (
            "(;SZ[15];B[hh];W[zz])",
            impossible(2, "zz", IllegalMove::OffBoard),
        ),
        ("(;GM[4];B[h8])", not_a_move(1, "h8")),
        ("(;SZ[15:19];B[hh])", BadRecord::Size("15:19".into())),
        ("(;AB[hh];W[ii])", BadRecord::SetUpStones),
        ("(;B[hh];W[i", BadRecord::BrokenSgf),
        (
            "Piskvorky 15x15, 0:0, 0\n0,1,0",
            impossible(1, "0,1,0", IllegalMove::OffBoard),
        ),
        (
            "Piskvorky 15x15, 0:0, 0\n1,1,0\nx,2,0\n3,3,0",
            not_a_move(2, "x,2,0"),
        ),
        ("Piskvorky 15x15, 0:0, 0\n1,1,0\n2,", not_a_move(2, "2,")),
    ];
    for (text, error) in cases {
        assert_eq!(Record::parse(text), Err(error), "{text:?}");
    }
}

#[test]
fn absurd_files_are_refused_and_the_deepest_allowed_is_read() {
    assert_eq!(
        Record::parse(&" ".repeat(MOST_BYTES + 1)),
        Err(BadRecord::TooLarge)
    );
    assert_eq!(
        Record::parse(&"(;".repeat(100_000)),
        Err(BadRecord::TooDeep)
    );
    assert_eq!(
        Record::parse(&format!("({})", ";".repeat(100_000))),
        Err(BadRecord::TooDeep)
    );
    assert_eq!(
        read(&format!("({}B[jj])", ";".repeat(sgf::DEEPEST))),
        "19x19 renju: J10"
    );
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn what_is_exported_is_imported_unchanged(
        lines in 15..=20u8,
        rule in prop::sample::select(&Rule::ALL[..]),
        points in prop::collection::vec((12..20u8, 12..20u8), 0..80),
        resigns in any::<bool>(),
        name in r"[가-힣a-z\[\]\\:;()]{0,8}",
    ) {
        let mut game = Game::new(Size::new(lines).unwrap(), rule);
        for (row, column) in points {
            let _ = game.play(Point::new(row, column));
        }
        if resigns {
            let _ = game.resign(game.to_move());
        }
        let comments = [(game.moves().len(), format!("{name}!\n{name}."))].into();
        let record = Record { names: [name, "백".into()], comments, ..game.into() };
        prop_assert_eq!(Record::parse(&record.to_list()).map(|read| read.game), Ok(record.game.clone()));
        prop_assert_eq!(Record::parse(&record.to_sgf()), Ok(record));
    }

    #[test]
    fn no_text_panics(start in "(\\(;|Piskvorky 15x15\n|)", text in "[();\\[\\]\\\\BWSZah1-9x×흑, \n]{0,40}") {
        if let Ok(record) = Record::parse(&format!("{start}{text}")) {
            prop_assert!(record.game.moves().len() <= text.len());
        }
    }
}
