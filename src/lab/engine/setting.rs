//! A `NAME=VALUE` argument.

use std::str::FromStr;

use anyhow::{Context, Error, Result};

use crate::games::omok::engine::internals::Tuning;

#[derive(Clone)]
pub struct Setting {
    pub name: String,
    pub value: String,
}

impl FromStr for Setting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, value) = text.split_once('=').context("expected NAME=VALUE")?;
        let [name, value] = [name, value].map(|part| part.trim().to_owned());
        Ok(Self { name, value })
    }
}

impl Setting {
    /// Changes the search figure of this name.
    pub fn apply(&self, tuning: &mut Tuning) -> Result<()> {
        let mut figures = tuning.parameters().into_iter();
        let figure = figures.find(|it| it.0 == self.name);
        *figure.context("no such setting")?.1 = self.value.parse::<i16>()?.into();
        Ok(())
    }
}
