//! The sounds of a stone and of a clock, which are synthesised, and whether the device can vibrate.

use std::cell::OnceCell;

use tachys::dom::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

/// In seconds.
const CLICK: f64 = 0.06;
const BEEP: f64 = 0.25;
const BEEP_HERTZ: f32 = 1050.0;
const STONE_HERTZ: f32 = 900.0;
const CAPTURE_HERTZ: f32 = 1900.0;
const MOST_CAPTURE_CLICKS: usize = 4;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// A browser without sound plays on without it.
fn play(sound: impl FnOnce(&AudioContext) -> Result<(), JsValue>) {
    _ = AUDIO.with(|audio| {
        let audio = audio.get_or_init(|| AudioContext::new().ok()).as_ref().ok_or(JsValue::NULL)?;
        _ = audio.resume()?;
        sound(audio)
    });
}

pub fn play_stone(captured: usize) {
    play(|audio| {
        click(audio, 0.0, STONE_HERTZ)?;
        (0..captured.min(MOST_CAPTURE_CLICKS))
            .try_for_each(|stone| click(audio, (2 + stone) as f64 * CLICK, CAPTURE_HERTZ))
    });
}

/// Two beeps.
pub fn play_warning() {
    play(|audio| {
        [0.0, BEEP].into_iter().try_for_each(|delay| tone(audio, delay, BEEP, [BEEP_HERTZ; 2]))
    });
}

/// Safari has no such function.
pub fn can_vibrate() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"vibrate".into()).unwrap_or(false)
}

/// A tone that falls and dies at once, as slate on wood does.
fn click(audio: &AudioContext, delay: f64, hertz: f32) -> Result<(), JsValue> {
    tone(audio, delay, CLICK, [hertz, hertz / 4.0])
}

fn tone(
    audio: &AudioContext,
    delay: f64,
    length: f64,
    [first, last]: [f32; 2],
) -> Result<(), JsValue> {
    let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    let start = audio.current_time() + delay;
    tone.set_type(OscillatorType::Triangle);
    for (parameter, from, to) in [(tone.frequency(), first, last), (volume.gain(), 0.4, 0.001)] {
        parameter.set_value_at_time(from, start)?;
        parameter.exponential_ramp_to_value_at_time(to, start + length)?;
    }
    tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(start + length)
}
