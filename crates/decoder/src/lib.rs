//! Unpacks an archive and decodes its files, just as the binary does. It is built only as part of the site.
#![cfg(target_arch = "wasm32")]

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Unpacker(archive::Files);

/// What the page makes an `app::UnpackedFile` of.
#[wasm_bindgen(getter_with_clone)]
pub struct Unpacked {
    pub name: String,
    pub text: String,
    pub bytes: Option<Vec<u8>>,
    pub fault: Option<String>,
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
        let text = bytes.as_deref().map(sgf::encoding::decode).unwrap_or_default();
        let fault = bytes.as_ref().err().map(|fault| fault.id().into());
        Some(Unpacked {
            name,
            bytes: bytes.ok().filter(|bytes| bytes != text.as_bytes()),
            text,
            fault,
        })
    }
}
