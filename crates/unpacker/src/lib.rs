//! Unpacks an archive, just as the binary does. It is built only as part of the site.
#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Unpacker(archive::Files);

#[wasm_bindgen(getter_with_clone)]
pub struct Unpacked {
    pub name: String,
    pub fault: Option<String>,
    pub bytes: Vec<u8>,
}

#[wasm_bindgen]
impl Unpacker {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Self {
        Self(archive::Files::of(bytes))
    }

    #[wasm_bindgen(getter)]
    pub fn left(&self) -> usize {
        self.0.len()
    }

    pub fn take(&mut self) -> Option<Unpacked> {
        let archive::File { name, bytes } = self.0.next()?;
        let fault = bytes.as_ref().err().map(|fault| fault.id().into());
        Some(Unpacked { name, fault, bytes: bytes.unwrap_or_default() })
    }
}
