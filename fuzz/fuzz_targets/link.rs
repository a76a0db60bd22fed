//! Whatever link opens must make a link to the same game.
#![no_main]

libfuzzer_sys::fuzz_target!(|link: &str| {
    let Ok(first) = sgf::link::decode(link) else { return };
    let Some(link) = sgf::link::encode(&first, sgf::ROOT) else { return };
    let second = sgf::link::decode(&link).expect("our own link opens");
    assert_eq!(first.replay(first.end()).game.board(), second.replay(second.end()).game.board());
});
