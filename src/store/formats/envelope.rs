//! `{"version": N, "data": …}`: what every stored document looks like from outside.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The contents of one file, or of one line of a file. Each kind counts its own versions.
pub trait Document: Serialize + DeserializeOwned {
    /// The version that it is written as. Raise it when an older release would misread the document.
    fn version(&self) -> u64;

    /// The highest version that this release reads, of the kind that `data` is.
    fn version_of(data: &Value) -> u64;

    /// Drops from data that did not parse whatever the document can do without.
    fn salvage(_data: &mut Value) {}
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unusable {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

fn seal<T: Document>(data: &T) -> Envelope<&T> {
    Envelope {
        version: data.version(),
        data,
    }
}

fn line(value: &impl Serialize) -> serde_json::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(value)?;
    bytes.push(b'\n');
    Ok(bytes)
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))
}

/// One line of JSON, with its line end.
pub fn encode(document: &impl Document) -> serde_json::Result<Vec<u8>> {
    line(&seal(document))
}

pub fn decode<T: Document>(bytes: &[u8]) -> Result<T, Unusable> {
    if let Ok(Envelope { version, data }) = parse::<Envelope<T>>(bytes)
        && (1..=data.version()).contains(&version)
    {
        return Ok(data);
    }
    let mut stored: Value = parse(bytes).map_err(|_| Unusable::Damaged)?;
    let version = stored["version"].as_u64().filter(|&version| version > 0);
    if version.ok_or(Unusable::Damaged)? > T::version_of(&stored["data"]) {
        return Err(Unusable::Newer);
    }
    T::salvage(&mut stored["data"]);
    T::deserialize(&stored["data"]).map_err(|_| Unusable::Damaged)
}

/// Like [`encode`], but keeps whatever this release did not understand in the `former` bytes.
pub fn rewrite<T: Document>(document: &T, former: &[u8]) -> serde_json::Result<Vec<u8>> {
    let Ok(understood) = decode::<T>(former) else {
        return encode(document);
    };
    if encode(&understood)? == former {
        return encode(document);
    }
    let understood = serde_json::to_value(seal(&understood))?;
    let mut merged = merge(
        parse(former)?,
        &understood,
        serde_json::to_value(seal(document))?,
    );
    merged["version"] = document.version().into();
    line(&merged)
}

/// Makes in `stored` the changes that lead from `understood` to `new`, and no others.
fn merge(stored: Value, understood: &Value, new: Value) -> Value {
    match (stored, understood, new) {
        (stored, understood, new) if *understood == new => stored,
        (Value::Object(mut stored), Value::Object(understood), Value::Object(new)) => {
            stored.retain(|key, _| new.contains_key(key) || !understood.contains_key(key));
            for (key, new) in new {
                let merged = match stored.remove(&key).zip(understood.get(&key)) {
                    Some((stored, understood)) => merge(stored, understood, new),
                    None => new,
                };
                stored.insert(key, merged);
            }
            Value::Object(stored)
        }
        (.., new) => new,
    }
}
