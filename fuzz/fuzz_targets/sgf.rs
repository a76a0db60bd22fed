//! Whatever opens, as SGF, GIB, NGF or UGF, must save, and open again as the same game.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(opened) = sgf::read(&sgf::encoding::decode(bytes)) else { return };
    let again = sgf::read(&opened.write()).expect("our own file opens");
    assert_eq!(opened.games.len(), again.games.len());
    for (first, second) in opened.games.iter().zip(&again.games) {
        first[first.end()].labels(first.size());
        assert_eq!(
            first.replay(first.end()).game.board(),
            second.replay(second.end()).game.board()
        );
    }
});
