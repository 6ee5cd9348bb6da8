//! The web board's addresses. `tests/web` plays on it in a browser.

use serde_json::json;
use ureq::Agent;
use ureq::http::Response;

use super::routes::new_game;
use super::server::Server;

const BROWSER: (&str, &str) = ("Accept", "text/html,*/*;q=0.8");

fn get(server: &Server, path: &str, (name, value): (&str, &str)) -> Response<String> {
    let config = Agent::config_builder().proxy(None);
    let agent = Agent::from(config.http_status_as_error(false).build());
    let request = agent.get(format!("http://{}{path}", server.address));
    let answer = request.header(name, value).call().unwrap();
    answer.map(|mut body| body.read_to_string().unwrap())
}

#[test]
fn a_game_opens_however_its_code_is_typed_and_that_takes_no_seat() {
    let (_home, server, curl, game) = new_game();
    let before = curl.get(&game);
    let spoken = format!("{}-{}-{}/", &game[..5], &game[5..9], &game[9..]);
    for path in [game.clone(), spoken.to_lowercase()] {
        let page = get(&server, &path, ("User-Agent", "a link preview"));
        assert!(page.body().contains(">Join</button>"), "{path}");
    }
    assert_eq!(
        get(&server, &format!("/web/games{game}"), BROWSER).status(),
        200
    );
    assert_eq!(curl.get(&game), before);
    assert_eq!(before.1["seats"], json!(["open", "open"]));
}

#[test]
fn only_a_browser_gets_a_page_for_a_wrong_address() {
    let (_home, server, ..) = new_game();
    for path in ["/000000000000", "/api"] {
        let [page, refusal] = [BROWSER, ("Accept", "*/*")].map(|it| get(&server, path, it));
        assert_eq!([page.status(), refusal.status()], [404; 2]);
        assert!(page.body().contains("<h1>There is no such game"));
        assert!(refusal.body().contains(r#""code":"no_route""#));
    }
}

#[test]
fn no_page_can_be_framed_or_reach_another_host() {
    let (_home, server, _, game) = new_game();
    let qr_code = format!("/web/games{game}/qr.svg");
    for path in ["/", &game, "/000000000000", "/web/icon.svg", &qr_code] {
        let page = get(&server, path, BROWSER);
        let policy = page.headers()["content-security-policy"].to_str().unwrap();
        let mut sources = policy.split("; ").flat_map(|rule| rule.split(' ').skip(1));
        assert!(
            sources.all(|it| it == "'self'" || it == "'none'"),
            "{policy}"
        );
        assert!(policy.contains("default-src 'none'") && policy.contains("frame-ancestors 'none'"));
        assert_eq!(page.headers()["x-content-type-options"], "nosniff");
    }
}

#[test]
fn the_language_is_the_first_of_ours_that_the_browser_lists() {
    let (_home, server, ..) = new_game();
    for (languages, lang) in [
        ("ko-KR,ko;q=0.9,en;q=0.8", "ko"),
        ("en-US, ko;q=0.5", "en"),
        ("ja, KO;q=0.9, en;q=0.8", "ko"),
        ("kok,fr", "en"),
    ] {
        let page = get(&server, "/", ("Accept-Language", languages));
        assert!(
            page.body().contains(&format!(r#"<html lang="{lang}">"#)),
            "{languages}"
        );
    }
}
