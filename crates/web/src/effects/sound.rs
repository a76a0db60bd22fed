//! The sound of a stone, which is synthesised, and whether the device can vibrate.

use std::cell::OnceCell;

use tachys::dom::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

/// In seconds.
const CLICK: f64 = 0.06;
const STONE_HERTZ: f32 = 900.0;
const CAPTURE_HERTZ: f32 = 1900.0;
const MOST_CAPTURE_CLICKS: usize = 4;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub fn play_stone(captured: usize) {
    // A browser without sound plays on without it.
    _ = AUDIO.with(|audio| {
        let audio = audio.get_or_init(|| AudioContext::new().ok()).as_ref().ok_or(JsValue::NULL)?;
        _ = audio.resume()?;
        click(audio, 0.0, STONE_HERTZ)?;
        (0..captured.min(MOST_CAPTURE_CLICKS))
            .try_for_each(|stone| click(audio, (2 + stone) as f64 * CLICK, CAPTURE_HERTZ))
    });
}

/// Safari has no such function.
pub fn can_vibrate() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"vibrate".into()).unwrap_or(false)
}

/// A tone that falls and dies at once, as slate on wood does.
fn click(audio: &AudioContext, delay: f64, hertz: f32) -> Result<(), JsValue> {
    let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    let start = audio.current_time() + delay;
    tone.set_type(OscillatorType::Triangle);
    for (parameter, from, to) in
        [(tone.frequency(), hertz, hertz / 4.0), (volume.gain(), 0.4, 0.001)]
    {
        parameter.set_value_at_time(from, start)?;
        parameter.exponential_ramp_to_value_at_time(to, start + CLICK)?;
    }
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + CLICK)
}
