//! Colours, and which of them can be read on which.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Color(pub [u8; 3]);

impl Color {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const INK: Self = Self::hex(0x22252a);
    pub const GREY: Self = Self::hex(0x62666d);
    pub const PAPER: Self = Self::hex(0xfffdf7);
    /// Behind a value that is not as printed.
    pub const HIGHLIGHT: Self = Self::hex(0xffd54a);

    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
    }

    /// Colours that can be told apart, with the common kinds of colour blindness too for the first few.
    pub fn nth(index: usize) -> Self {
        const PALETTE: [u32; 8] = [0x1f6fb2, 0xc8501e, 0x1b7f5c, 0x8a4a9e, 0xb98600, 0x2a8a99, 0xb03060, 0x56606e];
        let color = Self::hex(PALETTE[index % PALETTE.len()]);
        if (index / PALETTE.len()).is_multiple_of(2) { color } else { color.darker(0.4) }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let color: svgtypes::Color = text.parse().ok()?;
        Some(Self([color.red, color.green, color.blue]))
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|i| (f32::from(self.0[i]) * (1. - share) + f32::from(other.0[i]) * share).round() as u8))
    }

    pub fn lighter(self, share: f32) -> Self {
        self.mix(Self::WHITE, share)
    }

    pub fn darker(self, share: f32) -> Self {
        self.mix(Self::hex(0), share)
    }

    /// What to write with on this colour.
    pub fn ink(self) -> Self {
        if self.is_light() { Self::INK } else { Self::WHITE }
    }

    /// Black or white, whichever stands out more. Small print needs that on a colour that is neither light nor dark.
    pub fn starkest_ink(self) -> Self {
        if self.luminance() > 0.18 { Self([0; 3]) } else { Self::WHITE }
    }

    /// This colour, dark enough to be read on paper.
    pub fn deep(self) -> Self {
        if self.is_light() { self.darker(0.5) } else { self }
    }

    fn is_light(self) -> bool {
        self.luminance() > 0.3
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|part| (f32::from(part) / 255.).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

pub(super) fn not_a_color(text: &str) -> String {
    format!("`{text}` is not a colour; write a name such as `teal`, or `\"#1b7f5c\"` in quotes")
}
