//! No input stops the engine.
#![no_main]

use clap::Parser;

#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    options: hoshi::gtp::Options,
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // These two would touch files. The engine drops control characters before it reads a command.
    let printed = String::from_utf8_lossy(bytes).replace(|c: char| !c.is_ascii_graphic(), "");
    if !printed.contains("sgf") {
        let options = Arguments::parse_from(["gtp", "--visits=2", "--seed=1"]).options;
        let input = std::io::Cursor::new([b"boardsize 3\n", bytes].concat());
        hoshi::gtp::serve(&options, input, &mut std::io::sink()).expect("memory can be read");
    }
});
