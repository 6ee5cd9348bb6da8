//! A running `oraksil serve`, and a caller as plain as curl. The benchmark uses them too.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;
use ureq::Agent;

/// Killed when dropped, with no chance to tidy up.
pub struct Server {
    pub child: Child,
    pub address: String,
}

impl Server {
    pub fn start(home: &Path) -> Self {
        Self::through(Command::new(env!("CARGO_BIN_EXE_oraksil")), home)
    }

    /// `command` ends with the binary.
    pub fn through(mut command: Command, home: &Path) -> Self {
        let command = command.args(["serve", "--bind", "127.0.0.1:0"]);
        let command = command.env("ORAKSIL_HOME", home).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let line = output.lines().next().unwrap().unwrap();
        let address = line.split_once("http://").unwrap().1.to_owned();
        Self { child, address }
    }

    pub fn caller(&self) -> Caller {
        self.caller_named("curl")
    }

    pub fn caller_named(&self, user_agent: &str) -> Caller {
        let config = Agent::config_builder()
            .user_agent(user_agent)
            .proxy(None)
            .http_status_as_error(false)
            .input_buffer_size(8 << 10)
            .output_buffer_size(8 << 10)
            .timeout_recv_response(Some(Duration::from_secs(60)));
        Caller {
            agent: config.build().into(),
            base: format!("http://{}/api/games", self.address),
            token: None,
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Keeps one connection. Its paths follow `/api/games`.
pub struct Caller {
    agent: Agent,
    base: String,
    pub token: Option<String>,
}

impl Caller {
    pub fn get(&self, path: &str) -> (u16, Value) {
        self.call("GET", path, "")
    }

    pub fn post(&self, path: &str, body: &str) -> (u16, Value) {
        self.call("POST", path, body)
    }

    fn call(&self, method: &str, path: &str, body: &str) -> (u16, Value) {
        let mut request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.base))
            .header("Content-Type", "application/x-www-form-urlencoded");
        if let Some(token) = &self.token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        let mut answer = self.agent.run(request.body(body).unwrap()).unwrap();
        let bytes = answer.body_mut().read_to_vec().unwrap();
        (
            answer.status().as_u16(),
            serde_json::from_slice(&bytes).unwrap(),
        )
    }

    /// The path of a new game.
    pub fn create(&self) -> String {
        self.create_with("")
    }

    pub fn create_with(&self, options: &str) -> String {
        let (status, game) = self.post("", options);
        assert_eq!(status, 200, "{game}");
        format!("/{}", game["gameId"].as_str().unwrap())
    }

    pub fn play(&self, game: &str, (x, y): (u8, u8)) -> (u16, Value) {
        self.post(&format!("{game}/moves"), &format!(r#"{{"x":{x},"y":{y}}}"#))
    }

    pub fn seated(mut self, game: &str) -> Self {
        let (_, answer) = self.post(&format!("{game}/seats"), "");
        self.token = Some(answer["token"].as_str().unwrap().to_owned());
        self
    }

    /// The game once it differs from `seen`.
    pub fn wait(&self, game: &str, seen: &Value) -> (u16, Value) {
        self.get(&format!("{game}?seen={}", seen["tag"]))
    }
}
