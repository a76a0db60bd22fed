//! Whatever network loads must run.
#![no_main]

use net::{Input, Kernel, Network, Runner};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(network) = Network::read(std::io::Cursor::new(bytes), 1 << 20) {
        Runner::new(network.into(), Kernel::best()).run(3, &[Input::typical()]);
    }
});
