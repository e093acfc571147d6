//! Numbers from the environment, which make a random test longer or give it other seeds.

pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect("a whole number"))
}
