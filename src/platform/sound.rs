//! Short sounds, synthesised from a few notes each.

use tefuda_engine::Speed;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

/// What there is a sound for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Tap,
    /// This many cards land.
    Cards(u8),
    /// A win, from 0 for the stake back to 4 for the largest.
    Win(u8),
    /// A right guess, higher with each one of the run.
    Climb(u8),
    Tie,
    Loss,
    Coins,
}

/// The major chord that fanfares climb, in semitones above the C an octave over middle C.
const CHORD: [i8; 12] = [0, 4, 7, 12, 7, 12, 16, 19, 16, 19, 24, 28];

#[derive(Default)]
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    /// Plays `cues` one after another. Browsers allow this only in answer to a gesture.
    pub fn play(&mut self, cues: &[Cue], speed: Speed) {
        if self.0.is_none() && !cues.is_empty() {
            self.0 = AudioContext::new().ok();
        }
        let Some(audio) = &self.0 else { return };
        if audio.state() == AudioContextState::Suspended {
            let _ = audio.resume();
        }
        let pace = if speed == Speed::Normal { 1.0 } else { 0.45 };
        let mut at = audio.current_time();
        for &cue in cues {
            // Semitones, the gap between notes, each note's length, and its loudness.
            let (notes, gap, length, volume): (Vec<i8>, f64, f64, f32) = match cue {
                Cue::Tap => (vec![7], 0.0, 0.05, 0.09),
                Cue::Cards(count) => {
                    ((0..count as i8).map(|n| n - 10).collect(), 0.06 * pace, 0.04, 0.14)
                }
                Cue::Win(size) => {
                    (CHORD[..[2, 3, 4, 8, 12][usize::from(size.min(4))]].to_vec(), 0.09, 0.35, 0.12)
                }
                Cue::Climb(wins) => (vec![wins as i8, wins as i8 + 7], 0.08, 0.25, 0.12),
                Cue::Tie => (vec![0, 0], 0.12, 0.12, 0.1),
                Cue::Loss => (vec![-9, -14], 0.14, 0.28, 0.12),
                Cue::Coins => (vec![19, 24, 19, 24], 0.05, 0.14, 0.07),
            };
            for semitones in notes {
                // Silence is the worst that a failure can do.
                let _ = note(audio, semitones, at, length, volume);
                at += gap;
            }
            at += 0.2 * pace;
        }
    }
}

fn note(
    audio: &AudioContext,
    semitones: i8,
    at: f64,
    length: f64,
    volume: f32,
) -> Result<(), JsValue> {
    let (tone, gain) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    tone.frequency().set_value(523.25);
    tone.detune().set_value(f32::from(semitones) * 100.0);
    gain.gain().set_value_at_time(0.0, at)?;
    gain.gain().linear_ramp_to_value_at_time(volume, at + 0.005)?;
    gain.gain().exponential_ramp_to_value_at_time(0.001, at + length)?;
    tone.connect_with_audio_node(&gain)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(at)?;
    tone.stop_with_when(at + length)
}
