//! The strengths of 30 kyu and of every fifth rank above it, on 9 x 9 and 19 x 19, as
//! `measure/calibrate.py` finds and writes them.

#[rustfmt::skip]
pub const STRENGTHS: [[f32; 8]; 2] = [
    [-79.8, -49.0, -23.1, -2.1, 21.2, 32.8, 47.7, 61.0],
    [0.0, 5.0, 10.0, 15.0, 20.0, 25.0, 29.0, 38.5],
];
