//! Text, lines and boxes at their places: all that the PDF and SVG writers know.

/// From 0, black, to 255, white. Sheets get photocopied, so there is no colour.
pub(super) type Grey = u8;

pub(super) const BLACK: Grey = 0;
/// For words that matter less.
pub(super) const MUTED: Grey = 85;
/// For the boxes that are written in.
pub(super) const FAINT: Grey = 140;
pub(super) const TINT: Grey = 234;

/// Half the height of a capital, as a share of the type's size.
const MIDDLE: f32 = 0.365;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pen {
    pub(super) size: f32,
    pub(super) bold: bool,
    pub(super) grey: Grey,
}

impl Pen {
    pub(super) const fn plain(size: f32) -> Self {
        Self {
            size,
            bold: false,
            grey: BLACK,
        }
    }

    pub(super) const fn bold(size: f32) -> Self {
        Self {
            size,
            bold: true,
            grey: BLACK,
        }
    }

    pub(super) const fn muted(size: f32) -> Self {
        Self {
            size,
            bold: false,
            grey: MUTED,
        }
    }

    /// From one line of text to the next.
    pub(super) fn leading(self) -> f32 {
        self.size * 1.38
    }
}

/// From the top left.
pub(super) type Point = (f32, f32);

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// `at` is on the baseline: at the text's start, or its middle if it is `centred`.
    Text {
        at: Point,
        text: String,
        pen: Pen,
        centred: bool,
    },
    /// It is closed if it ends where it starts.
    Path {
        points: Vec<Point>,
        stroke: Option<(f32, Grey)>,
        fill: Option<Grey>,
    },
}

#[derive(Clone, Debug, Default)]
pub(super) struct Drawing {
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) shapes: Vec<Shape>,
}

impl Drawing {
    pub(super) fn sized(width: f32, height: f32) -> Self {
        Self {
            width,
            height,
            shapes: Vec::new(),
        }
    }

    /// Text that starts at a point, level with the middle of its capitals.
    pub(super) fn text(&mut self, (x, y): Point, text: impl Into<String>, pen: Pen) {
        let text: String = text.into();
        if !text.is_empty() {
            self.shapes.push(Shape::Text {
                at: (x, y + pen.size * MIDDLE),
                text,
                pen,
                centred: false,
            });
        }
    }

    pub(super) fn centred(&mut self, (x, y): Point, text: impl Into<String>, pen: Pen) {
        self.shapes.push(Shape::Text {
            at: (x, y + pen.size * MIDDLE),
            text: text.into(),
            pen,
            centred: true,
        });
    }

    pub(super) fn line(&mut self, points: &[Point], weight: f32, grey: Grey) {
        self.shapes.push(Shape::Path {
            points: points.to_vec(),
            stroke: Some((weight, grey)),
            fill: None,
        });
    }

    pub(super) fn rectangle(
        &mut self,
        (x, y): Point,
        (width, height): Point,
        stroke: Option<(f32, Grey)>,
        fill: Option<Grey>,
    ) {
        let points = vec![
            (x, y),
            (x + width, y),
            (x + width, y + height),
            (x, y + height),
            (x, y),
        ];
        self.shapes.push(Shape::Path {
            points,
            stroke,
            fill,
        });
    }

    /// Adds another drawing with its top left at a point, and grows to hold it.
    pub(super) fn place(&mut self, other: &Self, x: f32, y: f32, scale: f32) {
        let moved = |&(a, b): &Point| (x + a * scale, y + b * scale);
        self.shapes
            .extend(other.shapes.iter().map(|shape| match shape {
                Shape::Text {
                    at,
                    text,
                    pen,
                    centred,
                } => Shape::Text {
                    at: moved(at),
                    text: text.clone(),
                    pen: Pen {
                        size: pen.size * scale,
                        ..*pen
                    },
                    centred: *centred,
                },
                Shape::Path {
                    points,
                    stroke,
                    fill,
                } => Shape::Path {
                    points: points.iter().map(moved).collect(),
                    stroke: stroke.map(|(weight, grey)| (weight * scale, grey)),
                    fill: *fill,
                },
            }));
        self.width = self.width.max(x + other.width * scale);
        self.height = self.height.max(y + other.height * scale);
    }

    /// Adds another drawing beneath, after a gap if there is anything to part it from.
    pub(super) fn stack(&mut self, other: Self, gap: f32) {
        if other.height > 0.0 {
            self.place(
                &other,
                0.0,
                if self.height > 0.0 {
                    self.height + gap
                } else {
                    0.0
                },
                1.0,
            );
        }
    }

    /// Sets drawings side by side, in as many rows as it takes to keep within a width.
    pub(super) fn flow(
        pieces: impl IntoIterator<Item = Self>,
        width: f32,
        (across, down): Point,
    ) -> Self {
        let (mut all, mut x, mut y) = (Self::default(), 0.0, 0.0);
        for piece in pieces {
            if x > 0.0 && x + piece.width > width + 0.01 {
                (x, y) = (0.0, all.height + down);
            }
            all.place(&piece, x, y, 1.0);
            x += piece.width + across;
        }
        all
    }
}

/// A user's text on one line, with no control characters and no marks of direction.
pub(super) fn plain(text: &str) -> String {
    let text = text.replace(super::direction::is_mark, "");
    let words = text.split(|c: char| {
        c.is_control() || c.is_whitespace() || matches!(c, '\u{fffe}' | '\u{ffff}')
    });
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}
